//! Who played a game that is handed in, and when.

use crate::text::{Problem, Problems, printable};

/// In characters.
const LONGEST_NAME: usize = 40;

/// A pupil's name and a date. With one, a [`Replay`](super::Replay) is a hand-in.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signature {
    pupil: String,
    date: String,
}

impl Signature {
    /// `date` is written as `2026-12-29`. The problems have no place.
    pub fn new(pupil: &str, date: &str) -> Result<Self, Problems> {
        let pupil = Self::tidy_name(pupil)?;
        if !is_a_date(date.trim()) {
            return Err(Problem::new("", format!("`{date}` is not a date"), "write it like 2026-12-29").into());
        }
        Ok(Self { pupil, date: date.trim().to_owned() })
    }

    /// `name` with single spaces, or why no pupil can have it. Any script will do.
    pub fn tidy_name(name: &str) -> Result<String, Problems> {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        let (fault, cure) = match name.chars().count() {
            0 => ("the name is empty".to_owned(), "type a name"),
            length if length > LONGEST_NAME => {
                (format!("the name is longer than {LONGEST_NAME} letters"), "use a first name and an initial")
            }
            _ if printable(&name) != name => ("the name has a hidden character in it".to_owned(), "type it again"),
            _ => return Ok(name),
        };
        Err(Problem::new("", fault, cure).into())
    }

    /// The pupil's name.
    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// Such as `2026-12-29`, so that dates sort as text.
    pub fn date(&self) -> &str {
        &self.date
    }
}

fn is_a_date(text: &str) -> bool {
    let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else { return false };
    let is = |digits: &str, length, most: u16| {
        digits.len() == length
            && digits.bytes().all(|digit| digit.is_ascii_digit())
            && digits.parse().is_ok_and(|number| (1..=most).contains(&number))
    };
    is(year, 4, 9999) && is(month, 2, 12) && is(day, 2, 31)
}
