//! On foot: how left, right and sprint change the speed along x. Only levels use it.

use super::Controls;
use super::stride::Stride;
use super::way::Way;
use crate::tuning::{Key, Tuning};

/// How much the speed changes in a tick, for each reason to change it. Infinity is at once.
#[derive(Debug, Clone, Copy)]
struct Rates {
    to_walk: f64,
    to_sprint: f64,
    stop: f64,
    turn: f64,
    overspeed: f64,
}

/// A quicker rate counts as at once: it would be over within the rounding of a tick's moments.
const QUICKEST_RATE: f64 = 1e9;

/// A multiple of 0 wins over a rate of at once.
fn times(rate: f64, multiple: f64) -> f64 {
    if multiple == 0.0 {
        0.0
    } else if rate * multiple > QUICKEST_RATE {
        f64::INFINITY
    } else {
        rate * multiple
    }
}

/// What left, right, sprint and down ask for in one tick.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Steering {
    /// `None` for neither or both.
    pub way: Option<Way>,
    sprints: bool,
    /// Whether one-way boxes let the player through.
    pub drops: bool,
}

/// A tuning's footwork, in pixels and ticks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Foot {
    pub walk_speed: f64,
    /// `walk_speed` if there is no sprint.
    sprint_speed: f64,
    ground: Rates,
    air: Rates,
    jump_boost: f64,
    running_jump_scale: f64,
    pub can_drop: bool,
}

impl Foot {
    pub fn new(tuning: &Tuning) -> Self {
        let tick_rate = tuning[Key::TickRate];
        let walk_speed = tuning[Key::WalkSpeed] / tick_rate;
        let sprint_speed =
            if tuning.is_on(Key::SprintSpeed) { tuning[Key::SprintSpeed] / tick_rate } else { walk_speed };
        let rate =
            |speed: f64, time: Key| if tuning.is_on(time) { speed / (tuning[time] * tick_rate) } else { f64::INFINITY };
        let rates = |control: f64, friction: f64| {
            let stop = times(rate(walk_speed, Key::TimeToStop), friction);
            Rates {
                to_walk: times(rate(walk_speed, Key::TimeToTopSpeed), control),
                to_sprint: times(rate(sprint_speed, Key::TimeToTopSpeed), control),
                stop,
                turn: times(rate(walk_speed, Key::TimeToTurn), control),
                overspeed: times(stop, tuning[Key::OverspeedFriction]),
            }
        };
        Self {
            walk_speed,
            sprint_speed,
            ground: rates(1.0, 1.0),
            air: rates(tuning[Key::AirControl], tuning[Key::AirFriction]),
            jump_boost: tuning[Key::JumpBoost] / tick_rate,
            running_jump_scale: tuning[Key::RunningJumpScale],
            can_drop: tuning.is_on(Key::DropThrough),
        }
    }

    pub fn can_sprint(&self) -> bool {
        self.sprint_speed != self.walk_speed
    }

    pub fn sprint_is_faster(&self) -> bool {
        self.sprint_speed > self.walk_speed
    }

    /// The higher of the two top speeds.
    pub fn highest_top_speed(&self) -> f64 {
        self.walk_speed.max(self.sprint_speed)
    }

    /// The most that the keys and a jump's boost can give.
    pub fn highest_speed(&self) -> f64 {
        self.highest_top_speed() + self.jump_boost
    }

    /// Whether any change of speed takes time.
    pub fn has_momentum(&self) -> bool {
        let takes_time = |Rates { to_walk, stop, turn, overspeed, .. }: Rates| {
            [to_walk, stop, turn, overspeed].iter().any(|rate| rate.is_finite())
        };
        takes_time(self.ground) || takes_time(self.air)
    }

    /// Whether stopping, or turning, takes time in the air and none on the ground.
    pub fn grips_at_once_only_on_the_ground(&self) -> bool {
        let ground = self.ground;
        let air = self.air;
        ground.stop.is_infinite() && air.stop.is_finite() || ground.turn.is_infinite() && air.turn.is_finite()
    }

    /// The top speed.
    #[inline]
    pub fn speed_with(&self, sprint: bool) -> f64 {
        if sprint { self.sprint_speed } else { self.walk_speed }
    }

    pub fn ticks_to_top_speed(&self) -> f64 {
        self.walk_speed / self.ground.to_walk
    }

    /// On the ground, with no key.
    pub fn ticks_to_stop(&self, speed: f64) -> f64 {
        speed.abs() / self.ground.stop
    }

    pub fn stopping_distance(&self, speed: f64) -> f64 {
        speed.abs() * self.ticks_to_stop(speed) / 2.0
    }

    /// Whether a run-up changes a jump's height.
    pub fn scales_jumps(&self) -> bool {
        self.running_jump_scale != 1.0
    }

    #[inline]
    pub(super) fn steering(&self, controls: Controls) -> Steering {
        Steering { way: controls.way(), sprints: controls.sprint(), drops: self.can_drop && controls.down() }
    }

    /// How a player with this `speed` goes on.
    #[inline]
    pub(super) fn stride(&self, mut speed: f64, steering: Steering, is_grounded: bool) -> Stride {
        let rates = if is_grounded { &self.ground } else { &self.air };
        let Some(way) = steering.way else { return change(speed, 0.0, rates.stop) };
        let top_speed = self.speed_with(steering.sprints);
        if way.along(speed) < 0.0 {
            if rates.turn.is_finite() {
                return change(speed, 0.0, rates.turn);
            }
            speed = 0.0;
        }
        let rate = if way.along(speed) > top_speed {
            rates.overspeed
        } else if steering.sprints {
            rates.to_sprint
        } else {
            rates.to_walk
        };
        change(speed, way.along(top_speed), rate)
    }

    /// How far `ticks` of these keys take a player on open ground, or in the air over it. It brings `speed` up to date.
    pub fn travel(&self, speed: &mut f64, controls: Controls, is_grounded: bool, mut ticks: f64) -> f64 {
        let mut distance = 0.0;
        while ticks > 0.0 {
            let stride = self.stride(*speed, self.steering(controls), is_grounded);
            let span = ticks.min(stride.ticks);
            distance += stride.gain(span);
            *speed = stride.speed_after(span);
            ticks -= span;
        }
        distance
    }

    /// [`Self::boosted`], for the keys as they are held.
    pub fn boosted_by(&self, speed: f64, controls: Controls) -> f64 {
        self.boosted(speed, self.steering(controls))
    }

    /// The speed after a jump from the ground. It never takes any away.
    pub(super) fn boosted(&self, speed: f64, steering: Steering) -> f64 {
        let Some(way) = steering.way else { return speed };
        let onward = way.along(speed);
        let boosted = (onward + self.jump_boost).min(self.speed_with(steering.sprints) + self.jump_boost);
        way.along(boosted.max(onward))
    }

    /// What a jump's speeds and gravities are multiplied by, at this speed along x.
    pub fn jump_scale(&self, speed: f64) -> f64 {
        1.0 + (self.running_jump_scale - 1.0) * (speed.abs() / self.highest_top_speed()).min(1.0)
    }

    pub fn largest_jump_scale(&self) -> f64 {
        self.jump_scale(f64::INFINITY).max(1.0)
    }
}

#[inline]
fn change(speed: f64, end_speed: f64, rate: f64) -> Stride {
    if speed == end_speed || rate.is_infinite() {
        Stride::steady(end_speed)
    } else {
        Stride::toward(speed, end_speed, rate)
    }
}
