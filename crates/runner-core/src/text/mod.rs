//! Reading what people wrote, and telling them what is wrong with it.

mod document;
mod lines;
mod lists;
mod names;
mod numbers;
mod problem;
mod size;
mod syntax;
mod values;

use std::fmt::Display;

pub(crate) use document::{Document, Item, Table};
pub(crate) use lines::{Lines, written_keys};
pub(crate) use lists::ListOf;
pub use names::{is_one_slip_from, same_name, suggest};
pub(crate) use problem::{LONGEST_MESSAGE, clipped};
pub use problem::{Place, Problem, Problems, printable};

/// A number with more characters than this is shown with an exponent.
const LONGEST_NUMBER: usize = 20;

/// What is wrong and what to do about it, before either has a place.
#[derive(Debug)]
#[doc(hidden)]
pub struct Explanation {
    pub fault: String,
    pub cure: String,
}

impl Explanation {
    pub fn new(fault: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { fault: fault.into(), cure: cure.into() }
    }
}

/// A number for a message: at most four decimals, and no trailing zeros.
pub fn brief(value: f64) -> String {
    let text = format!("{value:.4}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" | "0" if value != 0.0 => format!("{value:.1e}"),
        short if short.len() > LONGEST_NUMBER => format!("{value:.1e}"),
        short => short.to_owned(),
    }
}

/// The last part of a path, whichever system wrote it.
pub fn file_name_of(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// Such as `1 game` or `2 games`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `text` as a TOML string.
pub(crate) fn quoted(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        c if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        c => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
