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
    /// Nothing is touched yet, and there is time.
    Open,
    /// The player touched this number, which is right.
    Right(Offer),
    /// The player touched this number, which is wrong.
    Wrong(Offer),
    /// Time ran out.
    Missed,
}

/// A question that was asked.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The sum.
    pub fact: Fact,
    /// The numbers that can answer it, from left to right.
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
