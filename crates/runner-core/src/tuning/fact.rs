//! The sums that a quiz can ask, and the ways in which people write them.

use std::fmt;

use crate::text::same_name;

const LARGEST_OPERAND: i32 = 9999;

/// One of the four kinds of sum. It displays as its school sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Operation {
    /// `+`
    Add,
    /// `−`
    Subtract,
    /// `×`
    Multiply,
    /// `÷`
    Divide,
}

impl Operation {
    /// Every operation.
    pub const ALL: &[Operation] = &[Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The keyboard's sign, then the school's, then the other usual spellings.
    fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Add => &["+", "+", "＋", "plus", "add", "addition"],
            Self::Subtract => &["-", "−", "–", "—", "minus", "subtract", "subtraction"],
            Self::Multiply => &["*", "×", "x", "·", "⋅", "∗", "✕", "✖", "times", "multiply", "multiplication"],
            Self::Divide => &["/", "÷", ":", "∶", "∕", "divided by", "divide", "division"],
        }
    }

    /// The sign as a keyboard types it.
    pub fn ascii(self) -> &'static str {
        self.spellings()[0]
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let spells = |spelling: &&str| {
            *spelling == text
                || spelling.starts_with(char::is_alphabetic) && same_name(spelling, text) && !text.contains('-')
        };
        Self::ALL.iter().copied().find(|operation| operation.spellings().iter().any(spells))
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings()[1])
    }
}

/// A sum with a whole answer. It displays as `7 × 8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fact {
    pub(crate) left: i32,
    pub(crate) operation: Operation,
    pub(crate) right: i32,
}

impl Fact {
    /// The right answer.
    pub fn answer(self) -> i32 {
        match self.operation {
            Operation::Add => self.left + self.right,
            Operation::Subtract => self.left - self.right,
            Operation::Multiply => self.left * self.right,
            Operation::Divide => self.left / self.right,
        }
    }

    /// Row `row` of the `table` table. Subtraction and division undo a sum, so they are never negative or broken.
    pub(crate) fn from_table(table: i32, operation: Operation, row: i32) -> Self {
        let (left, right) = match operation {
            Operation::Add | Operation::Multiply => (table, row),
            Operation::Subtract => (table + row, table),
            Operation::Divide => (table * row, table),
        };
        Self { left, operation, right }
    }

    /// Reads `7 x 8`; the error says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let text = text.trim();
        let not_digit = |c: char| !c.is_ascii_digit();
        let (left, rest) = text.split_at(text.find(not_digit).unwrap_or(text.len()));
        let (sign, right) = rest.split_at(rest.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let operation = Operation::parse(sign).filter(|_| !left.is_empty() && !right.is_empty());
        let operation = operation.ok_or("is not two whole numbers with a sign between them")?;
        let operand = |digits: &str| {
            digits.parse().ok().filter(|&number| number <= LARGEST_OPERAND).ok_or("has a number above 9999")
        };
        let fact = Self { left: operand(left)?, operation, right: operand(right)? };
        match operation {
            Operation::Divide if fact.right == 0 => Err("divides by zero"),
            Operation::Divide if fact.left % fact.right != 0 => Err("does not come out whole"),
            _ => Ok(fact),
        }
    }

    pub(crate) fn ascii(self) -> String {
        format!("{} {} {}", self.left, self.operation.ascii(), self.right)
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.left, self.operation, self.right)
    }
}
