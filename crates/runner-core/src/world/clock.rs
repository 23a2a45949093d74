//! Turns elapsed seconds into ticks.

use crate::tuning::{Key, Tuning};

/// The most game time that one frame may play. After a stall, catching up would kill the player unseen.
const LONGEST_FRAME_SECONDS: f64 = 1.0 / 15.0;

/// Tells a frontend how many ticks to play in each frame, and where between two ticks to draw.
#[derive(Debug, Clone)]
pub struct Clock {
    tick_rate: f64,
    /// The part of a tick left over from the last frame.
    owed: f64,
    dropped: f64,
}

impl Clock {
    /// A clock at the `tickRate` of `tuning`.
    pub fn new(tuning: &Tuning) -> Self {
        Self { tick_rate: tuning[Key::TickRate], owed: 0.0, dropped: 0.0 }
    }

    /// Follows a change of `tickRate`.
    pub fn retune(&mut self, tuning: &Tuning) {
        self.tick_rate = tuning[Key::TickRate];
    }

    /// The ticks to play now that `seconds` have passed. For slow motion, pass fewer seconds.
    pub fn advance(&mut self, seconds: f64) -> u32 {
        let seconds = seconds.max(0.0);
        let played = seconds.min(LONGEST_FRAME_SECONDS);
        self.dropped += (seconds - played) * self.tick_rate;
        self.owed += played * self.tick_rate;
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// Where to draw, from 0 at the tick before last to 1 at the last.
    pub fn blend(&self) -> f64 {
        self.owed
    }

    /// Ticks given up so far because frames took too long.
    pub fn dropped_ticks(&self) -> u64 {
        self.dropped as u64
    }
}
