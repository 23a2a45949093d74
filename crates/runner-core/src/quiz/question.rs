//! One question, its numbers and how it was answered.

use crate::tuning::Fact;

/// A floating number and its value for one question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Which number: the index in [`Target::Number`](crate::Target::Number).
    pub number: u32,
    /// What it shows.
    pub value: i32,
}

/// How a question stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// Nothing is touched or typed yet, and there is time.
    Open,
    /// The player touched this number, which is right.
    Right(Offer),
    /// The player touched this number, which is wrong.
    Wrong(Offer),
    /// Time ran out.
    Missed,
    /// The player typed this number, which is right.
    TypedRight(i32),
    /// The player typed this number, which is wrong.
    TypedWrong(i32),
    /// Time ran out after a crash. That costs nothing, and the same sum is asked again.
    Excused,
}

impl Reply {
    /// Whether the right number was touched or typed.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right(_) | Self::TypedRight(_))
    }

    /// The number that was touched or typed.
    pub fn given(self) -> Option<i32> {
        match self {
            Self::Right(offer) | Self::Wrong(offer) => Some(offer.value),
            Self::TypedRight(value) | Self::TypedWrong(value) => Some(value),
            Self::Open | Self::Missed | Self::Excused => None,
        }
    }
}

/// A question that was asked.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The sum.
    pub fact: Fact,
    /// The numbers that can answer it, from left to right. There are none if it is to be typed.
    pub offers: Vec<Offer>,
    /// How it stands.
    pub reply: Reply,
    /// The world's tick when it appeared.
    pub first_tick: u64,
    /// The world's tick when its time runs out.
    pub last_tick: u64,
}

impl Question {
    pub(crate) fn new(fact: Fact, offers: Vec<Offer>) -> Self {
        Self { fact, offers, reply: Reply::Open, first_tick: 0, last_tick: 0 }
    }

    /// What a floating number shows for this question, if anything.
    pub fn value_of(&self, number: u32) -> Option<i32> {
        self.offers.iter().find(|offer| offer.number == number).map(|offer| offer.value)
    }
}
