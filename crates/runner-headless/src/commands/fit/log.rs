//! Reads a game's log: CSV, as an engine prints it or a spreadsheet saves it.

use std::path::PathBuf;

use runner_core::check::fit::{Frame, Log, Presses};
use runner_core::import::Place;
use runner_core::{Controls, Input, Problem, Problems, State};
use runner_io::{FileKind, read_text, say, shown};

/// In all logs together. It is over five minutes at 60 frames a second, and the time of a fit grows with it.
const MOST_ROWS: usize = 20_000;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// With frames this far apart, the times cannot be seconds.
const LONGEST_FRAME: f64 = 0.5;
const ROWS_TO_TELL_BY: usize = 20;
const LARGEST_NUMBER: f64 = 1e12;
const NEEDED: &str = "start the file with a row that names the columns `time`, `y` and `jump`";

/// Which way y goes in a jump.
#[derive(Clone, Copy)]
pub enum Upward {
    More,
    Less,
}

pub fn read_all(paths: &[PathBuf], upward: Upward) -> Result<Vec<Log>, Problems> {
    let mut logs = Vec::new();
    let mut room = MOST_ROWS;
    for path in paths {
        let log = read(&shown(path), &read_text(path, FileKind::Log)?.text, upward, room)?;
        room -= log.frames().len();
        logs.push(log);
    }
    Ok(logs)
}

fn read(name: &str, text: &str, upward: Upward, room: usize) -> Result<Log, Problems> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = (1..).zip(text.lines());
    // Whatever comes before the header is passed over, such as an engine's greeting.
    let Some(header) = lines.by_ref().find_map(|(_, line)| Header::of(line)) else {
        return Err(Problem::new(name, "this log has no header with `time` and `y`", NEEDED).into());
    };
    let presses = header.presses(name)?;
    let time = header.names.iter().position(|name| name == "time").unwrap_or_default();
    let first_rows: Vec<_> =
        lines.clone().take(ROWS_TO_TELL_BY).map(|(_, line)| cells(line, header.delimiter)).collect();
    let mark = DecimalMark::of(first_rows.iter().filter_map(|row| Some(row.get(time)?.as_str())));
    let mut frames: Vec<Frame> = Vec::new();
    for (number, line) in lines {
        let cells = cells(line, header.delimiter);
        let is_a_header = || Header::of(line).is_some_and(|again| again.names == header.names);
        if cells.iter().all(String::is_empty) || line.trim_start().starts_with('#') || is_a_header() {
            continue;
        }
        let row = Row { header: &header, mark, cells, place: Place::line(name, number, line) };
        let frame = row.frame(number, presses, upward)?;
        match frames.last() {
            Some(last) if (last.seconds, last.x, last.y) == (frame.seconds, frame.x, frame.y) => {}
            Some(last) if frame.seconds <= last.seconds => {
                let cure =
                    "log a time that grows with each frame, with enough decimals; give each run a file of its own";
                return Err(row.place.problem(format!("the time does not go on from {}", last.seconds), cure).into());
            }
            _ if frames.len() == room => {
                let fault = format!("the logs pass the limit of {MOST_ROWS} rows");
                return Err(row.place.problem(fault, "cut them down; half a minute of jumps is plenty").into());
            }
            _ => frames.push(frame),
        }
    }
    if frames.len() > 1 && frames.windows(2).all(|pair| pair[1].seconds - pair[0].seconds > LONGEST_FRAME) {
        let cure = "log the time in seconds, not in milliseconds or frames";
        return Err(Problem::new(name, format!("its rows are all over {LONGEST_FRAME} s apart"), cure).into());
    }
    Log::new(name, frames, presses)
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).delimiter(delimiter).buffer_capacity(line.len() + 1);
    let record = reader.from_reader(line.as_bytes()).into_records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().trim_matches('"').trim().to_owned()).collect()
}

struct Header {
    delimiter: u8,
    /// In small letters, and without a unit such as `(s)`.
    names: Vec<String>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        if !line.to_lowercase().contains("time") {
            return None;
        }
        let name = |cell: &String| {
            let without_unit = cell.split(['(', '[']).next().unwrap_or_default();
            without_unit.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase()
        };
        let header = |delimiter| Self { delimiter, names: cells(line, delimiter).iter().map(name).collect() };
        DELIMITERS.map(header).into_iter().find(|header| header.has("time") && header.has("y"))
    }

    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    fn presses(&self, name: &str) -> Result<Presses, Problem> {
        for column in ["time", "x", "y", "jump", "left", "right", "sprint"] {
            if self.names.iter().filter(|&own| own == column).count() > 1 {
                return Err(Problem::new(name, format!("two columns are called `{column}`"), "rename or remove one"));
            }
        }
        if !self.has("x") && (self.has("left") || self.has("right")) {
            say!("warning: {name} has no `x`, so its `left` and `right` are not used");
        }
        if self.has("jump") {
            Ok(Presses::Keys)
        } else if self.has("state") && self.has("fuel") {
            Ok(Presses::Boosts)
        } else {
            let cure = "add one, with 1 for each frame in which the key is down and 0 for the others";
            Err(Problem::new(name, "this log has no `jump` column", cure))
        }
    }
}

struct Row<'a> {
    header: &'a Header,
    mark: DecimalMark,
    cells: Vec<String>,
    place: Place,
}

impl Row<'_> {
    fn frame(&self, line: usize, presses: Presses, upward: Upward) -> Result<Frame, Problem> {
        let columns = self.header.names.len();
        if self.cells.iter().skip(columns).any(|cell| !cell.is_empty()) {
            let fault = format!("this row has {} cells, and the header {columns}", self.cells.len());
            return Err(self.problem(fault, "if the numbers have a decimal comma, separate the cells with `;`"));
        }
        let has_x = self.header.has("x");
        let [left, right] = [self.key("left")? && has_x, self.key("right")? && has_x];
        let y = self.number("y")?;
        Ok(Frame {
            line,
            seconds: self.number("time")?,
            x: if has_x { self.number("x")? } else { 0.0 },
            y: match upward {
                Upward::More => y,
                Upward::Less => -y,
            },
            jump: match presses {
                Presses::Keys => self.key("jump")?,
                Presses::Boosts => self.cell("state") == Some(State::Boosting.name()),
            },
            steering: Controls::from(Input { left, right, ..Input::NONE }).with_sprint(self.key("sprint")?),
        })
    }

    fn problem(&self, fault: String, cure: &str) -> Problem {
        self.place.clone().problem(fault, cure)
    }

    /// `None` if there is no such column.
    fn cell(&self, column: &str) -> Option<&str> {
        let index = self.header.names.iter().position(|name| name == column)?;
        Some(self.cells.get(index).map_or("", String::as_str))
    }

    fn number(&self, column: &str) -> Result<f64, Problem> {
        let cell = self.cell(column).unwrap_or_default();
        self.mark.read(cell).ok_or_else(|| match cell {
            "" => self.problem(format!("`{column}` is missing"), "fill it in, or delete the row"),
            _ => self.problem(
                format!("`{column}` is `{cell}`, which is no number"),
                "write it as the times are written, with no unit",
            ),
        })
    }

    fn key(&self, column: &str) -> Result<bool, Problem> {
        let cell = self.cell(column).unwrap_or("0");
        match cell.to_lowercase().as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ if self.mark.read(cell) == Some(1.0) => Ok(true),
            _ if self.mark.read(cell) == Some(0.0) => Ok(false),
            _ => Err(self.problem(format!("`{column}` is `{cell}`"), "write 1 while the key is down, and 0 otherwise")),
        }
    }
}

/// What stands between the whole part of a log's numbers and their decimals.
#[derive(Clone, Copy)]
enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The times tell, since they always have decimals, and `1,250` alone could mean either.
    fn of<'a>(mut times: impl Iterator<Item = &'a str>) -> Self {
        match times.find_map(|time| time.chars().rfind(|&c| c == ',' || c == '.')) {
            Some(',') => Self::Comma,
            _ => Self::Point,
        }
    }

    fn read(self, cell: &str) -> Option<f64> {
        let (own, other) = match self {
            Self::Point => ('.', ','),
            Self::Comma => (',', '.'),
        };
        let (whole, decimals) = cell.split_once(own).unwrap_or((cell, "0"));
        let groups: Vec<_> = whole.split(|c: char| c == other || c.is_whitespace()).collect();
        let plain = match groups[..] {
            [_] => cell.replace(own, "."),
            [_, ref thousands @ ..] if thousands.iter().all(|group| group.len() == 3) => {
                format!("{}.{decimals}", groups.concat())
            }
            _ => return None,
        };
        plain.replace('−', "-").parse().ok().filter(|number: &f64| number.abs() <= LARGEST_NUMBER)
    }
}

#[test]
fn the_mark_that_is_not_the_decimal_one_can_only_stand_between_thousands() {
    let cells = ["1,250", "1.250", "-1 250", "1,250.5", "12,5", "1.5e1"];
    assert_eq!(
        cells.map(|cell| DecimalMark::Point.read(cell)),
        [Some(1250.0), Some(1.25), Some(-1250.0), Some(1250.5), None, Some(15.0)]
    );
    assert_eq!(
        cells.map(|cell| DecimalMark::Comma.read(cell))[..5],
        [Some(1.25), Some(1250.0), Some(-1250.0), None, Some(12.5)]
    );
}
