//! What a run is worth.

use super::{Mode, Outcome, World};

/// A run's result, comparable with others of the same [`Setup::fingerprint`](super::Setup::fingerprint).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Score {
    /// What the value measures.
    pub mode: Mode,
    /// Pixels run, questions answered right, or seconds to the goal.
    pub value: f64,
}

impl Score {
    /// Whether this is better than a `value` of the same kind.
    pub fn beats(&self, value: f64) -> bool {
        if self.mode == Mode::Level { self.value < value } else { self.value > value }
    }
}

impl World {
    /// The score so far. A level has one only once it is finished.
    pub fn score(&self) -> Option<Score> {
        let mode = self.setup().mode();
        let value = match mode {
            Mode::Runner => self.body.position.x,
            Mode::Ninja => f64::from(self.quiz()?.score()),
            Mode::Level if self.outcome == Outcome::Finished => self.seconds(),
            Mode::Level => return None,
        };
        Some(Score { mode, value })
    }
}
