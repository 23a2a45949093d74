//! A TOML file being read, which gathers every problem instead of stopping at the first.

use std::cell::OnceCell;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::syntax::{self, SyntaxError};
use super::{ListOf, Place, Problem, Problems, size};

pub(crate) type Table<'a> = DeTable<'a>;
pub(crate) type Item<'a> = Spanned<DeValue<'a>>;

/// More than anybody reads; it keeps a file of the wrong kind from flooding the screen.
const MOST_PROBLEMS: usize = 100;

/// One broken line can give the parser many errors.
const MOST_SYNTAX_ERRORS: usize = 10 * MOST_PROBLEMS;
/// Lines are counted once for each chunk of this many bytes, so that finding one costs the same in any length of file.
const CHUNK: usize = 4096;

/// A syntax error that was reported. It is kept, since a reader that knows its key can word it better.
struct Reported {
    error: SyntaxError,
    /// Its index in the document's problems.
    problem: usize,
}

pub(crate) struct Document<'a> {
    pub(super) name: &'a str,
    pub(super) text: &'a str,
    problems: Vec<Problem>,
    syntax_errors: Vec<Reported>,
    /// Lines that are not TOML. What the parser salvaged from them is not worth a second message.
    broken_lines: Vec<Range<usize>>,
    /// How many lines end before each chunk of the text.
    lines_before: OnceCell<Vec<usize>>,
}

impl<'a> Document<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> (Self, Table<'a>) {
        let mut document = Self {
            name,
            text,
            problems: Vec::new(),
            syntax_errors: Vec::new(),
            broken_lines: Vec::new(),
            lines_before: OnceCell::new(),
        };
        if let Some(excess) = size::excess(text) {
            document.report(excess.offset, excess.explanation.fault, excess.explanation.cure);
            document.broken_lines.push(0..text.len());
            return (document, Table::new());
        }
        let (table, errors) = syntax::parse(text, MOST_SYNTAX_ERRORS);
        for error in errors {
            document.report_syntax(error);
        }
        (document, table)
    }

    fn report_syntax(&mut self, error: SyntaxError) {
        if self.is_broken_at(error.offset) {
            return;
        }
        let line = self.line_at(error.offset);
        // After a table that is opened twice, each key in it would be an error too.
        let reopens_a_table = error.is_duplicate() && self.text[line.clone()].trim_start().starts_with('[');
        self.broken_lines.push(if reopens_a_table { line.start..self.text.len() } else { line });
        if !self.is_full() {
            self.problems.push(self.syntax_problem(&error, None));
            self.syntax_errors.push(Reported { error, problem: self.problems.len() - 1 });
        }
    }

    fn syntax_problem(&self, error: &SyntaxError, list: Option<ListOf>) -> Problem {
        let explanation = error.explain(&self.text[self.line_at(error.offset)], list);
        self.place(error.offset).problem(explanation.fault, explanation.cure)
    }

    /// Says that the key `name` takes a list, so that the cure for `name = 6,7` is brackets and not a decimal point.
    pub fn expect_list(&mut self, name: &str, list: ListOf) {
        for Reported { error, problem } in &self.syntax_errors {
            if syntax::assigns(&self.text[self.line_at(error.offset)], name) {
                self.problems[*problem] = self.syntax_problem(error, Some(list));
            }
        }
    }

    fn line_at(&self, offset: usize) -> Range<usize> {
        let offset = self.text.floor_char_boundary(offset);
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length)
    }

    pub fn is_broken_at(&self, offset: usize) -> bool {
        self.broken_lines.iter().any(|line| (line.start..=line.end).contains(&offset))
    }

    pub fn line_number(&self, offset: usize) -> usize {
        let bytes = self.text.as_bytes();
        let offset = offset.min(bytes.len());
        let chunk = offset / CHUNK;
        let lines_before = self.lines_before.get_or_init(|| lines_before_each_chunk(bytes));
        1 + lines_before[chunk] + line_ends(&bytes[chunk * CHUNK..offset])
    }

    pub fn place(&self, offset: usize) -> Place {
        Place::line(self.name, self.line_number(offset), &self.text[self.line_at(offset)])
    }

    pub fn whole_place(&self) -> Place {
        Place::named(self.name)
    }

    pub fn problem_count(&self) -> usize {
        self.problems.len()
    }

    pub fn has_broken_lines(&self) -> bool {
        !self.broken_lines.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.problems.len() >= MOST_PROBLEMS
    }

    pub fn report(&mut self, offset: usize, fault: impl AsRef<str>, cure: impl AsRef<str>) {
        if !self.is_full() && !self.is_broken_at(offset) {
            self.problems.push(self.place(offset).problem(fault, cure));
        }
    }

    /// Reports that something is absent, unless a line that could not be read may have held it.
    pub fn report_missing(&mut self, offset: usize, fault: impl AsRef<str>, cure: impl AsRef<str>) {
        if !self.has_broken_lines() {
            self.report(offset, fault, cure);
        }
    }

    /// The value of a check made elsewhere, whose problems become this file's.
    pub fn take<T>(&mut self, result: Result<T, Problems>) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(problems) => {
                self.problems.extend(problems.within(self.name).iter().cloned());
                None
            }
        }
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(Problem::line);
        if self.is_full() {
            self.problems.push(Problem::too_many(self.name, MOST_PROBLEMS));
        }
        self.problems
    }

    /// `value`, if nothing was reported. Readers return `None` only after a report.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Problems> {
        let name = self.name;
        Problems::check(self.into_problems())?;
        value.ok_or_else(|| Problem::new(name, "the file is incomplete", "compare it with one that works").into())
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}

fn lines_before_each_chunk(bytes: &[u8]) -> Vec<usize> {
    let mut totals = vec![0];
    let mut total = 0;
    for chunk in bytes.chunks(CHUNK) {
        total += line_ends(chunk);
        totals.push(total);
    }
    totals
}
