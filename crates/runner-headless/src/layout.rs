//! Numbers and tables for people.

use std::fmt::{self, Write};

use runner_core::Problem;

const BETWEEN_COLUMNS: &str = "   ";
const ONE_MORE_DECIMAL_BELOW: [f64; 2] = [100.0, 10.0];
pub const MILLISECONDS_PER_SECOND: f64 = 1000.0;

/// At most `decimals` decimals, and no trailing zeros.
pub fn rounded(value: f64, decimals: usize) -> String {
    let fixed = format!("{value:.decimals$}");
    let trimmed = if fixed.contains('.') { fixed.trim_end_matches('0').trim_end_matches('.') } else { &fixed };
    if trimmed == "-0" { "0".to_owned() } else { trimmed.to_owned() }
}

/// `decimals`, and more for a small value: whole pixels do for a gap of 300, but not for a jump of 5.69.
pub fn decimals_for(value: f64, decimals: usize) -> usize {
    decimals + ONE_MORE_DECIMAL_BELOW.iter().filter(|&&size| value.abs() < size).count()
}

/// A length, rounded by [`decimals_for`].
pub fn length(value: f64, decimals: usize) -> String {
    rounded(value, decimals_for(value, decimals))
}

/// Aligned columns: the first to the left, the others to the right. One that is wholly empty is left out.
pub struct Columns<const N: usize> {
    widths: [usize; N],
}

impl<const N: usize> Columns<N> {
    /// Just wide enough for every one of `rows`.
    pub fn fitting(rows: impl IntoIterator<Item = [String; N]>) -> Self {
        let mut widths = [0; N];
        for row in rows {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.chars().count().max(*width);
            }
        }
        Self { widths }
    }

    pub fn write_row(&self, f: &mut fmt::Formatter<'_>, row: &[String; N]) -> fmt::Result {
        let mut line = String::new();
        for (column, (cell, width)) in row.iter().zip(self.widths).enumerate() {
            if column == 0 {
                write!(line, "{cell:<width$}")?;
            } else if width > 0 {
                write!(line, "{BETWEEN_COLUMNS}{cell:>width$}")?;
            }
        }
        writeln!(f, "{}", line.trim_end())
    }
}

/// Writes `rows` in [`Columns`].
pub fn write_table<const N: usize>(f: &mut fmt::Formatter<'_>, rows: &[[String; N]]) -> fmt::Result {
    let columns = Columns::fitting(rows.iter().cloned());
    for row in rows {
        columns.write_row(f, row)?;
    }
    Ok(())
}

/// A problem as one line of a report.
pub fn fault_and_cure(problem: &Problem) -> String {
    format!("{}; {}", problem.fault(), problem.cure())
}
