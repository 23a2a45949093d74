//! The numbers that give a course its feel. They are wishes: the fairness rule has the last word.
//!
//! Each is part of every seed's course, so changing one changes them all. Sizes in pixels scale with `viewHeight`.

use std::ops::RangeInclusive;

use super::Fairness;
use crate::random::between;

/// The values that a random draw from 0 to 1 chooses among.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spread {
    from: f64,
    to: f64,
}

const fn spread(from: f64, to: f64) -> Spread {
    Spread { from, to }
}

impl Spread {
    pub fn at(self, draw: f64) -> f64 {
        between(self.from, self.to, draw)
    }
}

/// Something that goes from `easy` to `hard` as the difficulty goes from 0 to 1.
#[derive(Debug, Clone, Copy)]
pub(super) struct Graded<T> {
    pub easy: T,
    pub hard: T,
}

impl Graded<f64> {
    pub fn at(self, difficulty: f64) -> f64 {
        between(self.easy, self.hard, difficulty)
    }
}

impl Graded<Spread> {
    pub fn at(self, difficulty: f64, draw: f64) -> f64 {
        between(self.easy.at(draw), self.hard.at(draw), difficulty)
    }
}

// The whole course.

/// The first platform starts out of view, behind the player.
pub(super) const FIRST_LEFT: f64 = -2000.0;
/// Its top, from 0 at `minPlatformHeight` to 1 at `maxPlatformHeight`.
pub(super) const FIRST_TOP: f64 = 0.5;
/// No window opens sooner.
pub(super) const OPENING_SECONDS: f64 = 2.0;
pub(super) const NARROWEST_PLATFORM: f64 = 40.0;
/// The difficulty is full at top speed, but no sooner and no later than this.
pub(super) const FULL_DIFFICULTY_SECONDS: RangeInclusive<f64> = 30.0..=120.0;

// Leeway: how much longer than `minJumpWindow` a window is.

/// The leeway of the easiest windows.
pub(super) const EASY_LEEWAY_SECONDS: f64 = 0.35;
/// The leeway that stays the same through a phrase, as a share of the easiest.
pub(super) const STEADY_LEEWAY: Graded<f64> = Graded { easy: 0.7, hard: 0.35 };
/// At full difficulty, a tight leeway is up to this share of `minJumpWindow`, or of the easiest leeway if that is less.
pub(super) const TIGHT_LEEWAY: f64 = 0.6;

// The gaps between free platforms.

/// Running before the window opens.
pub(super) const FREE_REST_SECONDS: Graded<Spread> = Graded { easy: spread(0.3, 0.9), hard: spread(0.05, 0.45) };
/// As a share of the easiest.
pub(super) const FREE_LEEWAY: Graded<Spread> = Graded { easy: spread(0.8, 1.0), hard: spread(0.1, 0.7) };
/// The longest hold, as a share of the fuel.
pub(super) const FREE_LONGEST_HOLD: Graded<f64> = Graded { easy: 0.5, hard: 1.0 };
/// At full difficulty, the share of these that take a full hold with a tight leeway instead.
pub(super) const HARD_SHARE: f64 = 0.55;

// The gaps of set phrases.

#[derive(Debug, Clone, Copy)]
pub(super) enum Slack {
    Easy,
    Steady,
    Tight,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct SetJump {
    /// Running before the window opens.
    pub rest_seconds: f64,
    pub leeway: Slack,
    /// How much of that leeway it gets.
    pub leeway_share: f64,
    /// As a share of the fuel.
    pub hold: f64,
}

pub(super) const STAIR: SetJump = SetJump { rest_seconds: 0.1, leeway: Slack::Steady, leeway_share: 1.0, hold: 0.3 };
pub(super) const HOP: SetJump = SetJump { rest_seconds: 0.0, leeway: Slack::Steady, leeway_share: 0.6, hold: 0.0 };
pub(super) const LEAP: SetJump = SetJump { rest_seconds: 1.0, leeway: Slack::Tight, leeway_share: 0.6, hold: 1.0 };
pub(super) const REST: SetJump = SetJump { rest_seconds: 2.2, leeway: Slack::Easy, leeway_share: 1.0, hold: 0.0 };

/// The most that one stair goes up or down, as a share of `jumpHeight`.
pub(super) const STEEPEST_STAIR: f64 = 0.6;

// The gate of a district.

/// Running before it, and after it.
pub(super) const BEFORE_GATE_SECONDS: f64 = 0.7;
pub(super) const AFTER_GATE_SECONDS: f64 = 1.7;

// Hazards. Sizes are in pixels.

/// Running before the window opens.
pub(super) const HAZARD_REST_SECONDS: Spread = spread(0.1, 0.5);
/// As a share of the easiest.
pub(super) const HAZARD_LEEWAY: Graded<f64> = Graded { easy: 0.6, hard: 0.3 };

pub(super) const LOW_HAZARD_WIDTH: Spread = spread(30.0, 70.0);
/// As a share of `jumpHeight`.
const LOW_HAZARD_HEIGHT: f64 = 0.3;
const LOW_HAZARD_MOST_HEIGHT: f64 = 36.0;

pub(super) fn low_hazard_height(rule: &Fairness) -> f64 {
    (LOW_HAZARD_HEIGHT * rule.jump.height).min(LOW_HAZARD_MOST_HEIGHT * rule.scale)
}

/// The share of hazards that are tall, where the jump allows one.
pub(super) const TALL_HAZARD_CHANCE: f64 = 0.35;
pub(super) const TALL_HAZARD_WIDTH: f64 = 26.0;
/// From 0 at the top of a tap to 1 at the top of a full hold.
pub(super) const TALL_HAZARD_HEIGHT: Spread = spread(0.3, 0.6);
/// As a multiple of `jumpHeight`. Any lower, it would look as if a tap could clear it.
pub(super) const TALL_HAZARD_LEAST_HEIGHT: f64 = 1.1;
pub(super) const TALL_HAZARD_MOST_HEIGHT: f64 = 300.0;
