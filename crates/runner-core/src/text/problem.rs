//! Errors that name a place and a cure.
//!
//! They are laid out here, and not by `annotate-snippets`: that puts `file:line` on a line of its own, and scripts and
//! editors read ours from the same line as the fault. A [`Problem`] also keeps no source text or columns to draw.

use std::fmt;

/// In characters.
const LONGEST_QUOTE: usize = 100;
pub(crate) const LONGEST_MESSAGE: usize = 600;

/// Where a value came from: a line of a file, or a flag.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Place {
    pub(crate) source: String,
    pub(crate) line: Option<usize>,
    pub(crate) quote: String,
}

impl Place {
    /// A whole file or flag.
    pub fn named(source: &str) -> Self {
        Self { source: clipped(source, LONGEST_MESSAGE), ..Self::default() }
    }

    /// A line, counted from 1, that holds `text`.
    pub fn line(source: &str, line: usize, text: &str) -> Self {
        let quote = clipped(text.trim_start_matches('\u{feff}').trim(), LONGEST_QUOTE);
        Self { line: Some(line), quote, ..Self::named(source) }
    }

    /// A problem here.
    pub fn problem(self, fault: impl AsRef<str>, cure: impl AsRef<str>) -> Problem {
        Problem {
            place: self,
            fault: clipped(fault.as_ref(), LONGEST_MESSAGE),
            cure: clipped(cure.as_ref(), LONGEST_MESSAGE),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        Ok(())
    }
}

/// One thing that is wrong with some input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    place: Place,
    fault: String,
    cure: String,
}

impl Problem {
    /// A problem with a whole file or flag, which `source` names.
    pub fn new(source: &str, fault: impl AsRef<str>, cure: impl AsRef<str>) -> Self {
        Place::named(source).problem(fault, cure)
    }

    /// Ends a list of problems that was cut short after `count`.
    pub(super) fn too_many(source: &str, count: usize) -> Self {
        Self::new(
            source,
            format!("stopped after {count} problems"),
            "mend these, and check that this is the right file",
        )
    }

    /// The line, counted from 1, if the problem has one.
    pub fn line(&self) -> Option<usize> {
        self.place.line
    }

    /// What is wrong.
    pub fn fault(&self) -> &str {
        &self.fault
    }

    /// What to do about it.
    pub fn cure(&self) -> &str {
        &self.cure
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.source.is_empty() {
            write!(f, "{}: ", self.place)?;
        }
        writeln!(f, "{}", self.fault)?;
        if !self.place.quote.is_empty() {
            writeln!(f, "    | {}", self.place.quote)?;
        }
        write!(f, "    help: {}", self.cure)
    }
}

/// Everything that is wrong with some input, in the order of its lines. Never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problems(Vec<Problem>);

impl Problems {
    /// These, and then `problem`.
    pub fn and(mut self, problem: Problem) -> Self {
        self.0.push(problem);
        self
    }

    /// The problems, one by one.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter()
    }

    /// Names `source` as the place of each problem that has none, such as a tuning that allows no course.
    pub fn within(mut self, source: &str) -> Self {
        for problem in self.0.iter_mut().filter(|problem| problem.place.source.is_empty()) {
            problem.place = Place::named(source);
        }
        self
    }

    /// The same faults and cures, with no place.
    pub(crate) fn unplaced(mut self) -> Self {
        for problem in &mut self.0 {
            problem.place = Place::default();
        }
        self
    }

    pub(crate) fn check(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.iter().map(|problem| format!("error: {problem}")).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A user's text made safe to show on one line: control characters, which a terminal would obey, become `\u{..}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_no_character = matches!(c, '\u{fffe}' | '\u{ffff}');
        match c {
            '\t' => safe.push(' '),
            _ if c.is_control() || reorders || is_no_character => safe.extend(c.escape_unicode()),
            _ => safe.push(c),
        }
    }
    safe
}

/// The first `longest` characters of a user's text, safe to show.
pub(crate) fn clipped(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
