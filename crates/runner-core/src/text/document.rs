//! A TOML file being read, which gathers every problem instead of stopping at the first.

use std::cell::OnceCell;
use std::ops::Range;

use glam::DVec2;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Lines, Place, Problem, Problems, brief, same_name, size, suggest, syntax};

pub(crate) type Table<'a> = DeTable<'a>;
pub(crate) type Item<'a> = Spanned<DeValue<'a>>;

/// More than anybody reads; it keeps a file of the wrong kind from flooding the screen.
const MOST_PROBLEMS: usize = 100;

/// Keys that people add at the end of a level or scenario, where TOML puts them in the last table.
const TOP_KEYS: [&str; 8] = ["name", "hint", "start", "goal", "script", "config", "seed", "ticks"];

pub(crate) struct Document<'a> {
    name: &'a str,
    text: &'a str,
    problems: Vec<Problem>,
    /// Lines that are not TOML. What the parser salvaged from them is not worth a second message.
    broken_lines: Vec<Range<usize>>,
    /// How many lines end before each chunk of the text.
    lines_before: OnceCell<Vec<usize>>,
}

impl<'a> Document<'a> {
    pub fn parse(name: &'a str, text: &'a str) -> (Self, Table<'a>) {
        let mut document =
            Self { name, text, problems: Vec::new(), broken_lines: Vec::new(), lines_before: OnceCell::new() };
        if let Some((offset, fault, cure)) = size::excess(text) {
            document.report(offset, fault, cure);
            document.broken_lines.push(0..text.len());
            return (document, Table::new());
        }
        let (table, errors) = syntax::parse(text, 10 * MOST_PROBLEMS);
        for (offset, message) in errors {
            if !document.is_broken_at(offset) {
                let line = document.line_at(offset);
                let (fault, cure) = syntax::explain(&text[line.clone()], &message);
                document.report(offset, fault, cure);
                // After a table that is opened twice, each key in it would be an error too.
                let is_header = text[line.clone()].trim_start().starts_with('[') && message.contains("duplicate key");
                document.broken_lines.push(if is_header { line.start..text.len() } else { line });
            }
        }
        (document, table)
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
        const CHUNK: usize = 4096;
        let (bytes, offset) = (self.text.as_bytes(), offset.min(self.text.len()));
        let count = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte == b'\n').count();
        let lines_before = self.lines_before.get_or_init(|| {
            let mut totals = vec![0];
            bytes.chunks(CHUNK).for_each(|chunk| totals.push(totals[totals.len() - 1] + count(chunk)));
            totals
        });
        1 + lines_before[offset / CHUNK] + count(&bytes[offset - offset % CHUNK..offset])
    }

    pub fn place(&self, offset: usize) -> Place {
        Place::line(self.name, self.line_number(offset), &self.text[self.line_at(offset)])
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
        if self.broken_lines.is_empty() {
            self.report(offset, fault, cure);
        }
    }

    /// The value of a check made elsewhere, whose problems become this file's.
    pub fn take<T>(&mut self, result: Result<T, Problems>) -> Option<T> {
        result.map_err(|problems| self.problems.extend(problems.within(self.name).iter().cloned())).ok()
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(Problem::line);
        if self.is_full() {
            self.problems.push(Problem::new(
                self.name,
                format!("stopped after {MOST_PROBLEMS} problems"),
                "mend these, and check that this is the right file",
            ));
        }
        self.problems
    }

    /// `value`, if nothing was reported. Readers return `None` only after a report.
    pub fn finish<T>(self, value: Option<T>) -> Result<T, Problems> {
        let name = self.name;
        Problems::check(self.into_problems())?;
        value.ok_or_else(|| Problem::new(name, "the file is incomplete", "compare it with one that works").into())
    }

    /// The values of the `known` keys of `table`, in that order. Any other key, or one given twice, is reported.
    pub fn fields<'t, const N: usize>(&mut self, table: &'t Table<'a>, known: [&str; N]) -> [Option<&'t Item<'a>>; N] {
        let mut found: [Option<&Item>; N] = [None; N];
        for (key, item) in table {
            let (name, offset) = (key.get_ref(), key.span().start);
            match known.iter().position(|known| same_name(known, name)) {
                _ if self.is_full() => break,
                None if TOP_KEYS.iter().any(|top| same_name(top, name)) && self.text[..offset].contains("\n[") => {
                    self.report(
                        offset,
                        format!("`{name}` does not belong in this table"),
                        "move it above the first [table] or [[table]] of the file",
                    );
                }
                None => self.report(offset, format!("unknown key `{name}`"), suggest(name, &known)),
                Some(index) => {
                    if let Some(other) = found[index].replace(item) {
                        let (first, second) = (offset.min(other.span().start), offset.max(other.span().start));
                        let fault = format!("`{}` is given twice, in two spellings", known[index]);
                        self.report(
                            second,
                            fault,
                            format!("spell it as at {}, or keep only one of the two", self.place(first)),
                        );
                    }
                }
            }
        }
        found
    }

    /// Reports that `item` is not of the kind that `name` takes.
    pub fn mismatch<T>(&mut self, name: &str, item: &Item, wanted: &str) -> Option<T> {
        let found = match item.get_ref() {
            DeValue::String(_) => "text",
            DeValue::Integer(_) | DeValue::Float(_) => "a number",
            DeValue::Boolean(_) => "true or false",
            DeValue::Datetime(_) => "a date or time",
            DeValue::Array(_) => "a list",
            DeValue::Table(_) => "a table",
        };
        self.report(item.span().start, format!("`{name}` cannot be {found}"), format!("give it {wanted}"));
        None
    }

    pub fn number(&mut self, name: &str, item: &Item) -> Option<f64> {
        let offset = item.span().start;
        let value = match item.get_ref() {
            _ if self.is_broken_at(offset) => return None,
            DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str().parse().ok(),
            DeValue::Integer(whole) => {
                u64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            DeValue::String(text) if syntax::number_cure(text.trim()).is_some() => {
                let cure = text
                    .trim()
                    .parse::<f64>()
                    .map_or("write the number alone, with a decimal point and no quotes".to_owned(), |number| {
                        format!("remove the quotes: {number}")
                    });
                self.report(offset, format!("`{name}` is a number in quotes"), cure);
                return None;
            }
            _ => return self.mismatch(name, item, "a number"),
        };
        // Adding zero turns -0 into 0, so that both give the same bits.
        Some(value.unwrap_or(f64::NAN) + 0.0)
    }

    pub fn number_in(&mut self, name: &str, item: &Item, least: f64, most: f64) -> Option<f64> {
        let value = self.number(name, item)?;
        if !(least..=most).contains(&value) {
            let cure = format!("use a number from {} to {}", brief(least), brief(most));
            self.report(item.span().start, format!("`{name}` = {} is out of range", brief(value)), cure);
            return None;
        }
        Some(value)
    }

    pub fn whole(&mut self, name: &str, item: &Item, least: u64, most: u64) -> Option<u64> {
        let value = self.number_in(name, item, least as f64, most as f64)?;
        if value.fract() != 0.0 {
            self.report(
                item.span().start,
                format!("`{name}` = {value} is not a whole number"),
                format!("use a whole number from {least} to {most}"),
            );
            return None;
        }
        Some(value as u64)
    }

    pub fn string<'t>(&mut self, name: &str, item: &'t Item<'a>) -> Option<&'t str> {
        item.get_ref().as_str().or_else(|| self.mismatch(name, item, "text in \"straight quotes\""))
    }

    pub fn boolean(&mut self, name: &str, item: &Item) -> Option<bool> {
        item.get_ref().as_bool().or_else(|| self.mismatch(name, item, "true or false, with no quotes"))
    }

    pub fn table<'t>(&mut self, name: &str, item: &'t Item<'a>) -> Option<&'t Table<'a>> {
        item.get_ref().as_table().or_else(|| self.mismatch(name, item, "a table of keys"))
    }

    /// The one of `choices` that `item` names.
    pub fn choice<T: Copy>(
        &mut self,
        name: &str,
        item: &Item<'a>,
        choices: &[T],
        name_of: fn(T) -> &'static str,
    ) -> Option<T> {
        let word = self.string(name, item)?.trim();
        let found = choices.iter().copied().find(|&choice| same_name(name_of(choice), word));
        if found.is_none() {
            let names: Vec<_> = choices.iter().copied().map(name_of).collect();
            self.report(item.span().start, format!("unknown {name} `{word}`"), suggest(word, &names));
        }
        found
    }

    /// `[x, y]` or `{ x, y }`, with x from 0 and neither past `furthest`.
    pub fn point(&mut self, name: &str, item: &Item<'a>, furthest: f64) -> Option<DVec2> {
        let [x, y] = match (Self::list(item), item.get_ref().as_table()) {
            ([x, y], _) => [Some(x), Some(y)],
            (_, Some(table)) => self.fields(table, ["x", "y"]),
            _ => [None, None],
        };
        let Some((x, y)) = x.zip(y) else {
            self.report(
                item.span().start,
                format!("`{name}` is not two numbers"),
                format!("write it like {name} = [100, 100], with a point for decimals"),
            );
            return None;
        };
        let (x, y) = (
            self.number_in(&format!("{name} x"), x, 0.0, furthest),
            self.number_in(&format!("{name} y"), y, -furthest, furthest),
        );
        Some(DVec2::new(x?, y?))
    }

    /// Reads a string that holds one record a line, so that its errors have their own lines in this file.
    pub fn records<T>(
        &mut self,
        name: &str,
        item: &Item<'a>,
        read: impl FnOnce(Lines) -> Result<T, Problems>,
    ) -> Option<T> {
        let (text, start) = (self.string(name, item)?, item.span().start);
        // TOML drops a line end that comes straight after the opening quotes.
        let skips_a_line = self.text.get(start + 3..).is_some_and(|rest| rest.starts_with(['\r', '\n']));
        let result =
            read(Lines { name: self.name, text, first_line: self.line_number(start) + usize::from(skips_a_line) });
        self.take(result)
    }

    /// The items of a list. One value alone counts as a list of one.
    pub fn list<'t>(item: &'t Item<'a>) -> &'t [Item<'a>] {
        item.get_ref().as_array().map_or(std::slice::from_ref(item), |items| items)
    }
}
