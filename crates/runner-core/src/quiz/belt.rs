//! The belts that a pupil earns by knowing facts.

use strum::{IntoStaticStr, VariantArray};

/// A pupil's rank, from the first to the highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its colour")]
pub enum Belt {
    White,
    Yellow,
    Orange,
    Green,
    Blue,
    Purple,
    Brown,
    Black,
}

impl Belt {
    /// Its colour, in small letters.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many facts must be known at once. One table earns orange, and the twelve earn black with room to spare.
    pub fn facts_needed(self) -> usize {
        match self {
            Self::White => 0,
            Self::Yellow => 5,
            Self::Orange => 12,
            Self::Green => 24,
            Self::Blue => 40,
            Self::Purple => 60,
            Self::Brown => 90,
            Self::Black => 120,
        }
    }

    /// `None` after the highest.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    pub(super) fn for_facts(known: usize) -> Self {
        Self::VARIANTS.iter().copied().rfind(|belt| belt.facts_needed() <= known).unwrap_or(Self::White)
    }
}
