//! The rhythm of a course: stretches of free platforms, with a set phrase between them.

use crate::random::{Purpose, Stream};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phrase {
    /// Uniformly random tops, hazards, and any difficulty.
    Free,
    StairsUp,
    StairsDown,
    /// Short level platforms, a tap apart.
    Hops,
    /// A run-up, then the longest jump there is.
    Leap,
    /// A long platform with an easy way off.
    Rest,
}

#[derive(Debug, Clone)]
pub(super) struct Phrases {
    stream: Stream,
    phrase: Phrase,
    /// Platforms left in the phrase.
    left: usize,
}

impl Phrases {
    pub fn new(seed: u32) -> Self {
        Self { stream: Stream::new(seed, Purpose::Phrases), phrase: Phrase::Free, left: 4 }
    }

    /// The phrase of the next platform, and how many platforms it has left with that one.
    /// Stairs lead away from the nearer limit: `height` is 0 at the lowest top and 1 at the highest.
    pub fn next(&mut self, height: f64) -> (Phrase, usize) {
        if self.left == 0 {
            let (choice, length) = (self.stream.below(5), self.stream.below(6));
            (self.phrase, self.left) = match choice {
                _ if self.phrase != Phrase::Free => (Phrase::Free, 4 + length),
                0 | 1 => (if height < 0.5 { Phrase::StairsUp } else { Phrase::StairsDown }, 3 + length % 2),
                2 => (Phrase::Hops, 3 + length % 2),
                3 => (Phrase::Leap, 1),
                _ => (Phrase::Rest, 1),
            };
        }
        self.left -= 1;
        (self.phrase, self.left + 1)
    }
}
