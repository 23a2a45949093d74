//! A command's result, and how it reaches stdout.

use std::io::{self, BufWriter, Write};

use runner_core::{Problem, Problems};
use serde::Serialize;

pub use crate::layout::rounded;
pub use crate::output::Status;

type WriteJson = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()>>;

pub struct Report {
    text: String,
    json: WriteJson,
    status: Status,
}

impl Report {
    pub fn new(text: String, json: impl Serialize + 'static) -> Self {
        Self { text, json: Box::new(move |out| Ok(serde_json::to_writer(out, &json)?)), status: Status::Fine }
    }

    pub fn with(self, status: Status) -> Self {
        Self { status, ..self }
    }

    pub fn print(self, as_json: bool) -> Result<Status, Problems> {
        let mut out = BufWriter::new(io::stdout().lock());
        let written = if as_json { (self.json)(&mut out) } else { out.write_all(self.text.trim_end().as_bytes()) };
        match written.and_then(|()| writeln!(out)).and_then(|()| out.flush()) {
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Problem::new(
                "stdout",
                format!("cannot write: {error}"),
                "free some space, or send the output elsewhere",
            )
            .into()),
            _ => Ok(self.status),
        }
    }
}

/// Rows in aligned columns: the first to the left, the others to the right.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).enumerate();
        let cells: Vec<_> = cells
            .map(
                |(index, (cell, width))| if index == 0 { format!("{cell:<width$}") } else { format!("{cell:>width$}") },
            )
            .collect();
        cells.join("   ").trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
