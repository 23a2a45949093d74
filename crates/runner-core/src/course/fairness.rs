//! The fairness rule: how much time a jump leaves to press, and where things must stand for that to hold.
//!
//! A longer hold is at least as high at every moment, and x does not depend on the jump. So a window holds for every
//! press and hold if it holds at its corners, which the closed form of the jump gives without any search.

use super::{Pace, Window};
use crate::limits;
use crate::motion::{Jump, Physics};
use crate::text::{Problem, Problems, brief};
use crate::tuning::{Key, Tuning};

/// A window opens only once the far side is this close, in pixels. Every frontend shows at least this much.
pub const SIGHT: f64 = 960.0;
/// Kept clear at each end of a window, in ticks, so that no press depends on rounding.
pub(super) const MARGIN: f64 = 1.0 / 64.0;
/// A gap should be at least this long to cross, in seconds, to look like one.
const VISIBLE_GAP_SECONDS: f64 = 0.14;

/// Running off an edge should miss the far side by this much, in pixels: more than the usual corner correction. It is
/// not that key itself, so that no forgiving key changes a course.
const LIP: f64 = 8.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Fairness {
    pub pace: Pace,
    pub(super) physics: Physics,
    pub(super) jump: Jump,
    /// `minJumpWindow`, in ticks.
    pub min_window: u64,
    pub(super) lowest_top: f64,
    pub(super) highest_top: f64,
}

impl Fairness {
    /// The rule for a tuning, or why it allows no course. `speed_key` sets the top speed.
    pub fn new(tuning: &Tuning, pace: Pace, speed_key: Key) -> Result<Self, Problems> {
        let physics = Physics::new(tuning);
        let rule = Self {
            pace,
            physics,
            jump: physics.jump,
            min_window: tuning.ticks(tuning[Key::MinJumpWindow]).max(1),
            lowest_top: tuning[Key::MinPlatformHeight],
            highest_top: tuning[Key::MaxPlatformHeight],
        };
        let seconds = |ticks: f64| format!("{} s", brief(ticks / physics.tick_rate));
        let (window, full) = (rule.min_window as f64, rule.jump.full_hold());
        let (flat, longest) = (rule.jump.down_at(full, 0.0), rule.jump.down_at(full, -rule.largest_step()));
        let mut problems = Vec::new();
        let mut refuse = |fault: String, cure: &str| {
            problems.push(Problem::new("", format!("no course is possible: {fault}"), cure))
        };
        if rule.gap_room(full, 0.0, f64::MIN_POSITIVE) < window {
            let fault = format!(
                "a full jump lasts {}, which does not outlast `minJumpWindow` ({})",
                seconds(flat),
                seconds(window)
            );
            refuse(fault, "raise `timeToJumpApex` or `fuel`, or lower `minJumpWindow`");
        } else if rule.gap_room(full, 0.0, pace.top_speed) < window {
            let fastest = (SIGHT - physics.size.x) / (window + 3.0 * MARGIN) * physics.tick_rate;
            let speed = speed_key.amount(tuning[speed_key]);
            let fault = format!(
                "at `{speed_key}` ({speed}), the {SIGHT} px in sight pass in less than `minJumpWindow` ({})",
                seconds(window)
            );
            refuse(fault, &format!("lower `{speed_key}` to {} or less, or lower `minJumpWindow`", fastest.floor()));
        }
        if longest / physics.tick_rate > limits::COURSE_AIR_SECONDS {
            let fault = format!(
                "a full jump to a lower platform lasts {}, and the limit is {} s",
                seconds(longest),
                limits::COURSE_AIR_SECONDS
            );
            refuse(fault, "raise `terminalVelocity`, or lower `jumpHeight`, `timeToJumpApex` or `fuel`");
        }
        Problems::check(problems).map(|()| rule)
    }

    pub(super) fn ticks(&self, seconds: f64) -> u64 {
        (seconds * self.physics.tick_rate).ceil() as u64
    }

    /// The most that the height rule lets one top differ from the last.
    pub(super) fn largest_step(&self) -> f64 {
        self.jump.height.min(self.highest_top - self.lowest_top)
    }

    /// Ticks that the player takes to cover the ground in sight.
    fn sight_ticks(&self, speed: f64) -> f64 {
        (SIGHT - self.physics.size.x) / speed
    }

    /// The longest window that any gap offers to a platform `rise` higher, for this hold and speed.
    pub(super) fn gap_room(&self, hold: u64, rise: f64, speed: f64) -> f64 {
        // The earliest press must still be airborne past the near edge, and the latest high enough at the far one.
        let airborne = self.jump.down_at(hold, rise.max(0.0)).min(self.sight_ticks(speed));
        airborne - self.jump.up_at(hold, rise) - 3.0 * MARGIN
    }

    /// Like [`Self::gap_room`], for a gap that is also too wide to cross without jumping.
    pub(super) fn real_gap_room(&self, hold: u64, rise: f64, speed: f64) -> f64 {
        let drop = self.jump.ticks_to_fall(LIP - rise) + 1.0;
        let crossing = drop.max(VISIBLE_GAP_SECONDS * self.physics.tick_rate);
        let reach = self.jump.down_at(hold, rise).min(self.sight_ticks(speed));
        self.gap_room(hold, rise, speed).min(reach - crossing)
    }

    /// The highest step up, at most `wanted`, that leaves a fair window.
    pub(super) fn fair_rise(&self, wanted: f64, speed: f64) -> f64 {
        let is_fair = |rise: f64| self.gap_room(self.jump.full_hold(), rise, speed) >= self.min_window as f64;
        if is_fair(wanted) {
            return wanted;
        }
        let (mut fair, mut unfair) = (0.0, wanted);
        for _ in 0..40 {
            let middle = (fair + unfair) / 2.0;
            *(if is_fair(middle) { &mut fair } else { &mut unfair }) = middle;
        }
        fair
    }

    /// The longest hold up to `hold` that does not carry the player far out of sight.
    pub(super) fn hold_in_sight(&self, hold: u64, rise: f64, speed: f64) -> u64 {
        shortest_hold(0, hold, |hold| self.jump.down_at(hold, rise) >= self.sight_ticks(speed))
    }

    /// The near and far edges of the widest gap that `window` crosses.
    pub(super) fn gap_edges(&self, window: &Window, rise: f64) -> (f64, f64) {
        let first = window.first_tick as f64;
        let landing = self.pace.x_within(first + self.jump.down_at(window.hold_ticks, rise) - MARGIN);
        let far = (landing + self.physics.size.x).min(self.pace.x(first) + SIGHT - 1e-6);
        (self.pace.x_within(window.last_tick as f64 + MARGIN), far)
    }

    /// The longest window for clearing a hazard of this size.
    pub(super) fn hazard_room(&self, hold: u64, width: f64, height: f64, speed: f64, top_speed: f64) -> f64 {
        let clear = self.jump.down_at(hold, height).min(SIGHT / top_speed);
        clear - self.jump.up_at(hold, height) - (width + self.physics.size.x) / speed - 2.0 * MARGIN
    }

    /// The nearest that a hazard of `height` can stand for `window` to clear it.
    pub(super) fn hazard_left(&self, window: &Window, height: f64) -> f64 {
        let clear = window.last_tick as f64 + self.jump.up_at(window.hold_ticks, height) + MARGIN;
        self.pace.x_within(clear) + self.physics.size.x
    }

    /// Ticks from a press until even the longest hold has landed `rise` higher, and let go.
    pub(super) fn recovery(&self, hold: u64, rise: f64) -> u64 {
        let longest = hold + self.min_window;
        (self.jump.down_at(longest, rise).ceil() as u64).max(longest) + 1
    }
}

/// The shortest hold from `least` to `most` that is `enough`, or `most`. Longer holds must be enough too.
pub(super) fn shortest_hold(mut least: u64, mut most: u64, enough: impl Fn(u64) -> bool) -> u64 {
    while least < most {
        let middle = least.midpoint(most);
        if enough(middle) {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    most
}
