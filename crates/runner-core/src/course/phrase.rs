//! The rhythm of a course: stretches of free platforms, with a set phrase between them.

use std::ops::RangeInclusive;

use crate::random::{Purpose, Stream};

/// The set phrases are drawn evenly from these. Stairs then turn to lead away from the nearer limit.
const SET_PHRASES: [Phrase; 5] = [Phrase::StairsUp, Phrase::StairsDown, Phrase::Hops, Phrase::Leap, Phrase::Rest];
/// Between the lowest top, at 0, and the highest, at 1.
const MIDDLE_HEIGHT: f64 = 0.5;
/// A course opens with this many free platforms.
const OPENING_PLATFORMS: usize = 4;
/// A phrase's length is drawn below this, which each count of lengths divides, so that all are as likely.
const LENGTH_DRAWS: usize = 6;
/// The same for a platform's count of numbers.
pub(super) const NUMBER_DRAWS: usize = 2;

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

impl Phrase {
    /// How many platforms it lasts.
    fn platforms(self, draw: usize) -> usize {
        let lengths = match self {
            Self::Free => 4..=9,
            Self::StairsUp | Self::StairsDown | Self::Hops => 3..=4,
            Self::Leap | Self::Rest => 1..=1,
        };
        one_of(lengths, draw)
    }

    /// How many numbers float over one of its platforms, in Math Ninja.
    pub fn numbers(self, draw: usize) -> usize {
        let counts = match self {
            Self::Free | Self::Leap => 3..=4,
            Self::StairsUp | Self::StairsDown | Self::Hops => 2..=2,
            Self::Rest => 6..=6,
        };
        one_of(counts, draw)
    }
}

fn one_of(counts: RangeInclusive<usize>, draw: usize) -> usize {
    counts.start() + draw % (counts.end() - counts.start() + 1)
}

/// One platform's place in the rhythm.
#[derive(Debug, Clone, Copy)]
pub(super) struct Beat {
    pub phrase: Phrase,
    /// How many platforms the phrase has left, with this one.
    pub platforms_left: usize,
}

#[derive(Debug, Clone)]
pub(super) struct Phrases {
    stream: Stream,
    phrase: Phrase,
    platforms_left: usize,
}

impl Phrases {
    pub fn new(seed: u32) -> Self {
        Self { stream: Stream::new(seed, Purpose::Phrases), phrase: Phrase::Free, platforms_left: OPENING_PLATFORMS }
    }

    /// The beat of the next platform, whose `height` is 0 at the lowest top and 1 at the highest.
    pub fn next(&mut self, height: f64) -> Beat {
        if self.platforms_left == 0 {
            self.begin_phrase(height);
        }
        let beat = Beat { phrase: self.phrase, platforms_left: self.platforms_left };
        self.platforms_left -= 1;
        beat
    }

    /// Whether the platform after the last one asked for is a free one. Free and set phrases take turns.
    pub fn is_next_free(&self) -> bool {
        (self.phrase == Phrase::Free) == (self.platforms_left > 0)
    }

    fn begin_phrase(&mut self, height: f64) {
        let set_phrase = SET_PHRASES[self.stream.below(SET_PHRASES.len())];
        let length_draw = self.stream.below(LENGTH_DRAWS);
        self.phrase = match set_phrase {
            _ if self.phrase != Phrase::Free => Phrase::Free,
            Phrase::StairsUp | Phrase::StairsDown if height < MIDDLE_HEIGHT => Phrase::StairsUp,
            Phrase::StairsUp | Phrase::StairsDown => Phrase::StairsDown,
            other => other,
        };
        self.platforms_left = self.phrase.platforms(length_draw);
    }
}
