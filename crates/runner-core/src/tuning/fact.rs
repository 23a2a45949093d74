//! The sums that a quiz can ask, and the ways in which people write them.

use std::fmt;

use strum::VariantArray;

use crate::text::same_name;

const LARGEST_OPERAND: i32 = 9999;

/// One of the four kinds of sum. It displays as its school sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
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

/// The ways to write one operation.
struct Spellings {
    keyboard: &'static str,
    school: &'static str,
    other_signs: &'static [&'static str],
    /// These match in any letter case.
    words: &'static [&'static str],
}

impl Spellings {
    fn include(&self, text: &str) -> bool {
        let is_sign = text == self.keyboard || text == self.school || self.other_signs.contains(&text);
        // Names ignore a dash, but here it would be a minus.
        is_sign || !text.contains('-') && self.words.iter().any(|word| same_name(word, text))
    }
}

impl Operation {
    /// Every operation.
    pub const ALL: &[Operation] = Self::VARIANTS;

    fn spellings(self) -> Spellings {
        match self {
            Self::Add => {
                Spellings { keyboard: "+", school: "+", other_signs: &["＋"], words: &["plus", "add", "addition"] }
            }
            Self::Subtract => Spellings {
                keyboard: "-",
                school: "−",
                other_signs: &["–", "—"],
                words: &["minus", "subtract", "subtraction"],
            },
            Self::Multiply => Spellings {
                keyboard: "*",
                school: "×",
                other_signs: &["·", "⋅", "∗", "✕", "✖"],
                words: &["x", "times", "multiply", "multiplication"],
            },
            Self::Divide => Spellings {
                keyboard: "/",
                school: "÷",
                other_signs: &[":", "∶", "∕"],
                words: &["divided by", "divide", "division"],
            },
        }
    }

    /// The sign as a keyboard types it.
    pub fn ascii(self) -> &'static str {
        self.spellings().keyboard
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|operation| operation.spellings().include(text.trim()))
    }
}

impl fmt::Display for Operation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.spellings().school)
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
        match operation {
            Operation::Add | Operation::Multiply => Self { left: table, operation, right: row },
            Operation::Subtract => Self { left: table + row, operation, right: table },
            Operation::Divide => Self { left: table * row, operation, right: table },
        }
    }

    /// Reads `7 x 8`; the error says what is wrong with it.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let text = text.trim();
        let not_digit = |c: char| !c.is_ascii_digit();
        let (left, rest) = text.split_at(text.find(not_digit).unwrap_or(text.len()));
        let (sign, right) = rest.split_at(rest.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let operation = match Operation::parse(sign) {
            Some(operation) if !left.is_empty() && !right.is_empty() => operation,
            _ => return Err("is not two whole numbers with a sign between them"),
        };
        let operand = |digits: &str| match digits.parse() {
            Ok(number) if number <= LARGEST_OPERAND => Ok(number),
            _ => Err("has a number above 9999"),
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
