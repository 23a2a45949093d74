//! What came of one question.

use crate::tuning::Fact;

/// How well a question was answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grade {
    /// Wrongly, or not in time.
    Missed,
    /// Rightly, but typed after [`Answer::QUICK_SECONDS`], or after letting the right number go by.
    Slow,
    /// Rightly, at once.
    Quick,
}

/// A question that has been judged.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// The sum.
    pub fact: Fact,
    /// The number that was touched or typed; `None` if time ran out.
    pub given: Option<i32>,
    /// Game time from the question to that number, or to the end of its round.
    pub seconds: f64,
    /// How well it went.
    pub grade: Grade,
}

impl Answer {
    /// Time to recall a fact and type it, and too little to count up to it.
    pub const QUICK_SECONDS: f64 = 4.0;

    /// Whether it was right, however slowly.
    pub fn is_right(&self) -> bool {
        self.grade != Grade::Missed
    }
}
