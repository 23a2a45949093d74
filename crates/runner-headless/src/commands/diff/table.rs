//! Tables of old beside new, as plain text or Markdown.

use std::fmt;

use super::Pair;
use crate::layout::{rounded, write_table};
use crate::markup::markdown;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Plain,
    Markdown,
}

impl Style {
    /// A name or value from a user's file.
    pub fn literal(self, text: &str) -> String {
        match self {
            Self::Plain => text.to_owned(),
            Self::Markdown => markdown(text),
        }
    }

    pub fn strong(self, text: &str) -> String {
        match self {
            Self::Plain => text.to_owned(),
            Self::Markdown => format!("**{text}**"),
        }
    }
}

/// Each row is a name, the old value, the new one and a remark.
pub struct Table {
    heading: [String; 4],
    rows: Vec<[String; 4]>,
}

impl Table {
    pub fn new(name_heading: &str, remark_heading: &str) -> Self {
        Self { heading: [name_heading, "old", "new", remark_heading].map(String::from), rows: Vec::new() }
    }

    pub fn push(&mut self, name: &str, values: Pair<String>, remark: &str) {
        self.rows.push([name.to_owned(), values.old, values.new, remark.to_owned()]);
    }

    /// A row whose remark is the change, if there is one at this many decimals.
    pub fn push_figure(&mut self, name: &str, figure: Pair<f64>, decimals: usize) {
        let difference = figure.new - figure.old;
        let change = if rounded(difference, decimals) == "0" {
            String::new()
        } else if figure.old == 0.0 {
            "new".to_owned()
        } else {
            format!("{:+.1}%", 100.0 * difference / figure.old)
        };
        self.push(name, figure.map(|&value| rounded(value, decimals)), &change);
    }

    pub fn write_plain(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = vec![self.heading.clone()];
        rows.extend_from_slice(&self.rows);
        write_table(f, &rows)
    }

    pub fn write_markdown(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| {} |", self.heading.join(" | "))?;
        writeln!(f, "| --- | ---: | ---: | --- |")?;
        for row in &self.rows {
            writeln!(f, "| {} |", row.join(" | "))?;
        }
        Ok(())
    }
}
