//! The fairness rule: how much time a jump leaves to press, and where things must stand for that to hold.
//!
//! A longer hold is at least as high at every moment, and x does not depend on the jump. So a window holds for every
//! press and hold if it holds at its corners, which the closed form of the jump gives without any search.

mod refusals;

use glam::DVec2;

use super::feel::EASY_LEEWAY_SECONDS;
use super::{Pace, Window};
use crate::motion::{Jump, Physics};
use crate::text::Problems;
use crate::tuning::{Key, Tuning};

/// A window opens only once the far side is this close, in pixels. Every frontend shows at least this much.
///
/// It is for the default `viewHeight`: multiply it by [`Tuning::view_scale`].
pub const SIGHT: f64 = 960.0;
/// Kept clear at each end of a window, in ticks, so that no press depends on rounding.
pub(super) const MARGIN: f64 = 1.0 / 64.0;
/// A gap's window keeps a margin at each end, and one more for the climb past the far edge.
const GAP_MARGINS: f64 = 3.0 * MARGIN;
/// The far side of a gap stays this far inside [`SIGHT`], in pixels, so that rounding never puts it outside.
const SIGHT_MARGIN: f64 = 1e-6;
/// Halvings in the search for the highest fair step: they leave it within a millionth of a millionth.
const RISE_HALVINGS: u32 = 40;
/// A gap should be at least this long to cross, in seconds, to look like one.
const VISIBLE_GAP_SECONDS: f64 = 0.14;

/// Running off an edge should miss the far side by this much, in pixels: more than the usual corner correction. It is
/// not that key itself, so that no forgiving key changes a course.
const LIP: f64 = 8.0;

/// The most time that any one jump may take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Caps {
    pub rest_ticks: u64,
    pub window_ticks: u64,
    pub hold_ticks: u64,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Fairness {
    pub pace: Pace,
    pub(super) physics: Physics,
    pub(super) jump: Jump,
    /// The longest hold that is worth asking for.
    pub(super) full_hold: u64,
    /// What each size that the course fixes in pixels is multiplied by.
    pub(super) scale: f64,
    /// `minJumpWindow`, in ticks.
    pub min_window: u64,
    pub(super) lowest_top: f64,
    pub(super) highest_top: f64,
    pub(super) view_height: f64,
}

impl Fairness {
    /// The rule for a tuning, or why it allows no course. `speed_key` sets the top speed.
    pub fn new(tuning: &Tuning, pace: Pace, speed_key: Key) -> Result<Self, Problems> {
        let physics = Physics::new(tuning);
        let mut rule = Self {
            pace,
            physics,
            jump: physics.jump,
            full_hold: physics.full_hold(),
            scale: tuning.view_scale(),
            min_window: tuning.ticks(tuning[Key::MinJumpWindow]).max(1),
            lowest_top: tuning[Key::MinPlatformHeight],
            highest_top: tuning[Key::MaxPlatformHeight],
            view_height: tuning[Key::ViewHeight],
        };
        // A hang can outlast the flight.
        rule.full_hold = rule.full_hold.min(rule.longest_flight().ceil() as u64);
        rule.check(tuning, speed_key)?;
        Ok(rule)
    }

    /// A full jump to the lowest platform that can follow.
    fn longest_flight(&self) -> f64 {
        self.jump.arc(self.full_hold).down_at(-self.largest_step())
    }

    pub(super) fn sight(&self) -> f64 {
        SIGHT * self.scale
    }

    /// Unlike [`Tuning::ticks`], it rounds up even a rounding error. That is part of every seed's course.
    pub(super) fn ticks(&self, seconds: f64) -> u64 {
        (seconds * self.physics.tick_rate).ceil() as u64
    }

    /// The most that the height rule lets one top differ from the last.
    pub(super) fn largest_step(&self) -> f64 {
        self.jump.height.min(self.highest_top - self.lowest_top)
    }

    /// Ticks that the player takes to cover the ground in sight.
    fn sight_ticks(&self, speed: f64) -> f64 {
        (self.sight() - self.physics.size.x) / speed
    }

    /// The longest window that any gap offers to a platform `rise` higher, for this hold and speed.
    pub(super) fn gap_room(&self, hold: u64, rise: f64, speed: f64) -> f64 {
        // The earliest press must still be airborne past the near edge, and the latest high enough at the far one.
        let arc = self.jump.arc(hold);
        let airborne = arc.down_at(rise.max(0.0)).min(self.sight_ticks(speed));
        airborne - arc.up_at(rise) - GAP_MARGINS
    }

    /// Like [`Self::gap_room`], for a gap that is also too wide to cross without jumping.
    pub(super) fn real_gap_room(&self, hold: u64, rise: f64, speed: f64) -> f64 {
        let drop = self.jump.ticks_to_fall(LIP * self.scale - rise) + 1.0;
        let crossing = drop.max(VISIBLE_GAP_SECONDS * self.physics.tick_rate);
        let reach = self.jump.arc(hold).down_at(rise).min(self.sight_ticks(speed));
        self.gap_room(hold, rise, speed).min(reach - crossing)
    }

    /// The highest step up, at most `wanted`, that leaves a fair window.
    pub(super) fn fair_rise(&self, wanted: f64, speed: f64) -> f64 {
        let is_fair = |rise: f64| self.gap_room(self.full_hold, rise, speed) >= self.min_window as f64;
        if is_fair(wanted) {
            return wanted;
        }
        let mut fair = 0.0;
        let mut unfair = wanted;
        for _ in 0..RISE_HALVINGS {
            let middle = (fair + unfair) / 2.0;
            if is_fair(middle) {
                fair = middle;
            } else {
                unfair = middle;
            }
        }
        fair
    }

    /// The longest hold up to `hold` that does not carry the player far out of sight.
    pub(super) fn hold_in_sight(&self, hold: u64, rise: f64, speed: f64) -> u64 {
        shortest_hold(0, hold, |hold| self.jump.arc(hold).down_at(rise) >= self.sight_ticks(speed))
    }

    /// Where the widest gap that `window` crosses begins: the last press is still from the ground.
    pub(super) fn near_edge(&self, window: &Window) -> f64 {
        self.pace.x_within(window.last_tick as f64 + MARGIN)
    }

    /// Where it ends: the first press still lands, and can see where.
    pub(super) fn far_edge(&self, window: &Window, rise: f64) -> f64 {
        let first = window.first_tick as f64;
        let landing = self.pace.x_within(first + self.jump.arc(window.hold_ticks).down_at(rise) - MARGIN);
        (landing + self.physics.size.x).min(self.pace.x(first) + self.sight() - SIGHT_MARGIN)
    }

    /// The speed by the end of a jump whose window opens at `first_tick`, or more.
    pub(super) fn speed_bound(&self, first_tick: u64) -> f64 {
        let longest_window = self.min_window + self.ticks(EASY_LEEWAY_SECONDS);
        self.pace.speed((first_tick + longest_window) as f64 + self.jump.arc(self.full_hold).down_at(0.0))
    }

    /// A fair window over a hazard of `size` that opens at `first_tick`, and is as near to `wished_ticks` long as it can be.
    pub(super) fn hazard_window(
        &self,
        size: DVec2,
        first_tick: u64,
        wished_ticks: f64,
        longest_hold: u64,
    ) -> Option<Window> {
        let speed = self.pace.speed(first_tick as f64);
        let top_speed = self.speed_bound(first_tick);
        let room = |hold: u64| self.hazard_room(hold, size, speed, top_speed);

        // A low hazard stays a hop whenever a tap leaves a fair window.
        let tap_is_fair = room(0) >= self.min_window as f64;
        let length = wished_ticks.min(room(if tap_is_fair { 0 } else { longest_hold })) as u64;
        if length < self.min_window {
            return None;
        }
        let hold_ticks = shortest_hold(0, longest_hold, |hold| room(hold) >= length as f64);
        Some(Window { first_tick, last_tick: first_tick + length, hold_ticks })
    }

    /// Whether the player can see as far as `x` when `window` opens.
    pub(super) fn is_in_sight(&self, x: f64, window: &Window) -> bool {
        x <= self.pace.x(window.first_tick as f64) + self.sight() - SIGHT_MARGIN
    }

    /// A tick by which the player is past `x`, whatever rounding does.
    pub(super) fn tick_past(&self, x: f64) -> u64 {
        self.pace.tick_at(x) + 1
    }

    /// The longest window for clearing a hazard of this size.
    fn hazard_room(&self, hold: u64, size: DVec2, speed: f64, top_speed: f64) -> f64 {
        let arc = self.jump.arc(hold);
        let clear = arc.down_at(size.y).min(self.sight() / top_speed);
        clear - arc.up_at(size.y) - (size.x + self.physics.size.x) / speed - 2.0 * MARGIN
    }

    /// The nearest that a hazard of `height` can stand for `window` to clear it.
    pub(super) fn hazard_left(&self, window: &Window, height: f64) -> f64 {
        let clear = window.last_tick as f64 + self.jump.arc(window.hold_ticks).up_at(height) + MARGIN;
        self.pace.x_within(clear) + self.physics.size.x
    }

    /// Ticks from a press until even the longest hold has landed `rise` higher, and let go.
    pub(super) fn recovery(&self, hold: u64, rise: f64) -> u64 {
        let longest = hold + self.min_window;
        (self.jump.arc(longest).down_at(rise).ceil() as u64).max(longest) + 1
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
