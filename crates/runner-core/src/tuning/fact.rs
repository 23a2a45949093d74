//! The sums that a quiz can ask, and the ways in which people write them.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Operation;
use super::keys::{FIRST_TABLE, LAST_TABLE};

const LARGEST_OPERAND: i32 = 9999;
/// The ways to mark a missing number.
const BLANKS: &str = "?_□☐？";
const BROKEN: &str = "does not come out whole";

/// Which of a sum's three numbers is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Blank {
    Result,
    Left,
    Right,
}

/// A sum with a whole answer. It displays as `7 × 8`, or if it asks for a missing number, as `? × 8 = 56`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    left: i32,
    operation: Operation,
    right: i32,
    blank: Blank,
}

impl Fact {
    /// The rows of every table.
    pub const ROWS: RangeInclusive<i32> = 1..=12;

    /// The right answer.
    pub fn answer(self) -> i32 {
        match self.blank {
            Blank::Result => self.result(),
            Blank::Left => self.left,
            Blank::Right => self.right,
        }
    }

    /// The numbers on either side of the sign, whether or not one of them is asked for.
    pub fn terms(self) -> (i32, Operation, i32) {
        (self.left, self.operation, self.right)
    }

    /// What the terms come to.
    pub fn result(self) -> i32 {
        match self.operation {
            Operation::Add => self.left + self.right,
            Operation::Subtract => self.left - self.right,
            Operation::Multiply => self.left * self.right,
            Operation::Divide => self.left / self.right,
        }
    }

    /// The whole sum, with `filler` in place of the answer: `7 × 8 = ?`.
    pub fn with_blank(self, filler: &str) -> String {
        let shown = |number: i32, place| if self.blank == place { filler.to_owned() } else { number.to_string() };
        let [left, right] = [shown(self.left, Blank::Left), shown(self.right, Blank::Right)];
        format!("{left} {} {right} = {}", self.operation, shown(self.result(), Blank::Result))
    }

    /// The whole sum, with its answer: `7 × 8 = 56`.
    pub fn solved(self) -> String {
        self.with_blank(&self.answer().to_string())
    }

    /// Row `row` of the `table` table, if that is a sum that a quiz can ask. Subtraction and division undo a sum, so
    /// they are never negative or broken.
    pub fn in_table(table: i32, operation: Operation, row: i32) -> Option<Self> {
        if !Self::ROWS.contains(&row) || !(FIRST_TABLE as i32..=LAST_TABLE as i32).contains(&table) {
            return None;
        }
        let (left, right) = match operation {
            Operation::Add | Operation::Multiply => (table, row),
            Operation::Subtract => (table + row, table),
            Operation::Divide => (table * row, table),
        };
        Some(Self { left, operation, right, blank: Blank::Result })
    }

    /// The table and the row that [`Fact::in_table`] makes this from, if there are any.
    pub fn table_and_row(self) -> Option<(i32, i32)> {
        let (table, row) = match self.operation {
            Operation::Add | Operation::Multiply => (self.left, self.right),
            Operation::Subtract | Operation::Divide => (self.right, self.result()),
        };
        (Self::in_table(table, self.operation, row) == Some(self)).then_some((table, row))
    }

    /// Whether it asks for one of its terms, as `? × 8 = 56` does.
    pub fn has_a_missing_term(self) -> bool {
        self.blank != Blank::Result
    }

    /// Reads `7 x 8` or `? x 8 = 56`; the error says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let (sum, result) = text.split_once('=').unwrap_or((text, "?"));
        let (left, operation, right) = split_at_the_sign(sum.trim())?;
        let result = match result.trim() {
            blank if is_a_blank(blank) => None,
            digits => Some(digits.replace('−', "-").parse::<i32>().map_err(|_| "has no whole number after its `=`")?),
        };
        let (left, right, blank) = match (left, right, result) {
            (Some(left), Some(right), None) => (left, right, Blank::Result),
            (None, Some(right), Some(result)) => (missing_left(operation, right, result)?, right, Blank::Left),
            (Some(left), None, Some(result)) => (left, missing_right(operation, left, result)?, Blank::Right),
            (Some(_), Some(_), Some(_)) => return Err("gives its own answer"),
            _ => return Err("has more than one number missing"),
        };
        match operation {
            Operation::Divide if right == 0 => Err("divides by zero"),
            Operation::Divide if left % right != 0 => Err(BROKEN),
            _ => Ok(Self { left, operation, right, blank }),
        }
    }

    /// As a tuning file has it, in the signs of a keyboard.
    pub(crate) fn ascii(self) -> String {
        self.to_string().replace(&self.operation.to_string(), self.operation.ascii())
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.blank {
            Blank::Result => write!(f, "{} {} {}", self.left, self.operation, self.right),
            Blank::Left | Blank::Right => f.write_str(&self.with_blank("?")),
        }
    }
}

/// As in a tuning file. The error goes on from the text: "does not come out whole".
impl FromStr for Fact {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text)
    }
}

fn is_a_blank(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| BLANKS.contains(c))
}

/// A term is `None` if it is missing.
fn split_at_the_sign(sum: &str) -> Result<(Option<i32>, Operation, Option<i32>), &'static str> {
    const NOT_A_SUM: &str = "is not two whole numbers with a sign between them";
    let is_of_a_term = |c: char| c.is_ascii_digit() || BLANKS.contains(c);
    let (left, rest) = sum.split_at(sum.find(|c| !is_of_a_term(c)).unwrap_or(sum.len()));
    let (sign, right) = rest.split_at(rest.trim_end_matches(is_of_a_term).len());
    let operation = Operation::parse(sign).ok_or(NOT_A_SUM)?;
    let term = |text: &str| match text.parse() {
        _ if is_a_blank(text) => Ok(None),
        _ if text.is_empty() || text.contains(|c| BLANKS.contains(c)) => Err(NOT_A_SUM),
        Ok(number) if number <= LARGEST_OPERAND => Ok(Some(number)),
        _ => Err("has a number above 9999"),
    };
    Ok((term(left)?, operation, term(right)?))
}

fn missing_left(operation: Operation, right: i32, result: i32) -> Result<i32, &'static str> {
    let [right, result] = [right, result].map(i64::from);
    missing_term(match operation {
        Operation::Add => result - right,
        Operation::Subtract => result + right,
        Operation::Multiply => exact_quotient(result, right)?,
        Operation::Divide => result * right,
    })
}

fn missing_right(operation: Operation, left: i32, result: i32) -> Result<i32, &'static str> {
    let [left, result] = [left, result].map(i64::from);
    missing_term(match operation {
        Operation::Add => result - left,
        Operation::Subtract => left - result,
        Operation::Multiply => exact_quotient(result, left)?,
        Operation::Divide => exact_quotient(left, result)?,
    })
}

fn exact_quotient(number: i64, by: i64) -> Result<i64, &'static str> {
    match number.checked_rem(by) {
        None => Err("does not have exactly one answer"),
        Some(0) => Ok(number / by),
        Some(_) => Err(BROKEN),
    }
}

fn missing_term(number: i64) -> Result<i32, &'static str> {
    let term = i32::try_from(number).ok().filter(|term| (0..=LARGEST_OPERAND).contains(term));
    term.ok_or("has a missing number that is not from 0 to 9999")
}
