//! The four kinds of sum, and the ways in which people write their signs.

use std::fmt;

use strum::VariantArray;

use crate::text::same_name;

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
