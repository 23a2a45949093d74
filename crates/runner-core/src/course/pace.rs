//! How far along a course the player is at each tick.

use crate::tuning::{Key, Tuning};

/// A speed that rises steadily to a top speed, in pixels and ticks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    first_speed: f64,
    acceleration: f64,
    pub top_speed: f64,
    /// When the top speed is reached, and where.
    pub ramp_ticks: f64,
    ramp_length: f64,
}

impl Pace {
    pub fn rising(tuning: &Tuning) -> Self {
        let rate = tuning[Key::TickRate];
        let first_speed = tuning[Key::RunSpeed] / rate;
        let top_speed = tuning[Key::MaxRunSpeed] / rate;
        let acceleration = tuning[Key::RunAcceleration] / (rate * rate);
        if acceleration == 0.0 {
            return Self::steady(first_speed);
        }
        let ramp_ticks = (top_speed - first_speed) / acceleration;
        Self {
            first_speed,
            acceleration,
            top_speed,
            ramp_ticks,
            ramp_length: (first_speed + top_speed) / 2.0 * ramp_ticks,
        }
    }

    pub fn steady(speed: f64) -> Self {
        Self { first_speed: speed, acceleration: 0.0, top_speed: speed, ramp_ticks: 0.0, ramp_length: 0.0 }
    }

    pub fn speed(&self, tick: f64) -> f64 {
        (self.first_speed + self.acceleration * tick).min(self.top_speed)
    }

    /// The position after a whole number of ticks.
    pub fn x(&self, tick: f64) -> f64 {
        if tick < self.ramp_ticks {
            (self.first_speed + 0.5 * self.acceleration * tick) * tick
        } else {
            self.ramp_length + self.top_speed * (tick - self.ramp_ticks)
        }
    }

    /// The position at any moment. Within a tick the step moves at one speed, so this does too.
    pub fn x_within(&self, ticks: f64) -> f64 {
        let whole = ticks.floor();
        let from = self.x(whole);
        from + (self.x(whole + 1.0) - from) * (ticks - whole)
    }

    /// The first whole tick at which the player is at or past `x`.
    pub fn tick_at(&self, x: f64) -> u64 {
        let ticks = if x < self.ramp_length {
            let speed_there = (self.first_speed * self.first_speed + 2.0 * self.acceleration * x.max(0.0)).sqrt();
            2.0 * x / (self.first_speed + speed_there)
        } else {
            self.ramp_ticks + (x - self.ramp_length) / self.top_speed
        };
        ticks.ceil().max(0.0) as u64
    }
}
