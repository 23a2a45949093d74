//! The report for a spreadsheet: a row for each fact of each pupil.

use super::Report;

/// With it, Excel reads names as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COLUMNS: [&str; 6] = ["pupil", "fact", "asked", "right", "slow", "seconds"];

impl Report {
    pub fn csv(&self) -> String {
        let mut writer =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from(BYTE_ORDER_MARK));
        let in_memory = "writing text to memory cannot fail";
        writer.write_record(COLUMNS).expect(in_memory);
        for pupil in &self.pupils {
            for (fact, marks) in &pupil.facts {
                let figures = [marks.asked.into(), marks.right.into(), marks.slow.into(), marks.seconds()];
                let words = [as_text(&pupil.name), fact.to_string()];
                writer
                    .write_record(words.into_iter().chain(figures.map(|figure| figure.to_string())))
                    .expect(in_memory);
            }
        }
        String::from_utf8(writer.into_inner().expect(in_memory)).expect(in_memory)
    }
}

/// A spreadsheet makes a formula, a number or a date of a cell that does not start with a letter, unless it starts with
/// an apostrophe. In much of Europe it also starts a new cell at a semicolon.
fn as_text(name: &str) -> String {
    let guarded = |cell: &str| {
        let is_plain = cell.trim_start().chars().next().is_none_or(char::is_alphabetic);
        if is_plain { cell.to_owned() } else { format!("'{cell}") }
    };
    name.split(';').map(guarded).collect::<Vec<_>>().join(";")
}
