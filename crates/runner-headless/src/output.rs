//! A command's result, and how it reaches stdout.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use runner_core::{Problem, Problems};
use serde::Serialize;

/// The exit status.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    Failed = 1,
    BadInput = 2,
    GaveUp = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// What a command found. It displays as whole lines of text for people, and serializes as the object of `--json`.
pub trait Report: Display + Serialize {
    fn status(&self) -> Status {
        Status::Fine
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Writes `report` to stdout piece by piece, so that a long one need not fit in memory.
    pub fn print(self, report: &impl Report) -> Result<Status, Problems> {
        match self.write(report, BufWriter::new(io::stdout().lock())) {
            Ok(()) => Ok(report.status()),
            // A reader such as `head` has all that it wants.
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(report.status()),
            Err(error) => {
                let cure = "free some space, or send the output elsewhere";
                Err(Problem::new("stdout", format!("cannot write: {error}"), cure).into())
            }
        }
    }

    fn write(self, report: &impl Report, mut out: impl Write) -> io::Result<()> {
        match self {
            Self::Text => write!(out, "{report}")?,
            Self::Json => {
                serde_json::to_writer(&mut out, report)?;
                writeln!(out)?;
            }
        }
        out.flush()
    }
}
