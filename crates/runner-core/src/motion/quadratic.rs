//! A distance that changes with a constant acceleration, such as that between the player and something that moves.

use std::ops::{Neg, Sub};

use arrayvec::ArrayVec;

use super::TICK_SLACK;
use super::contact::SKIN;

/// After `t` ticks it is `value + speed · t + curve · t²`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Quadratic {
    pub value: f64,
    pub speed: f64,
    pub curve: f64,
}

impl Quadratic {
    pub fn line(value: f64, speed: f64) -> Self {
        Self { value, speed, curve: 0.0 }
    }

    pub fn at(&self, ticks: f64) -> f64 {
        self.value + (self.speed + self.curve * ticks) * ticks
    }

    /// The same, counted from `ticks` later.
    pub fn after(&self, ticks: f64) -> Self {
        Self { value: self.at(ticks), speed: self.speed + 2.0 * self.curve * ticks, curve: self.curve }
    }

    /// When it passes through 0, in no order.
    pub fn roots(&self) -> ArrayVec<f64, 2> {
        [self.falls_through_zero(), (-*self).falls_through_zero()].into_iter().flatten().collect()
    }

    /// As a height above a floor: when it lands, if that is within `ticks`. One that rounding left just under the floor
    /// is on it.
    pub fn lands_within(&self, ticks: f64) -> Option<f64> {
        let value = if (-SKIN..0.0).contains(&self.value) { 0.0 } else { self.value };
        if value == 0.0 && self.speed == 0.0 {
            return (self.curve < 0.0).then_some(0.0);
        }
        let landing = Self { value, ..*self }.falls_through_zero()?;
        (0.0..=ticks + TICK_SLACK).contains(&landing).then_some(landing.min(ticks))
    }

    /// Each form adds two numbers of one sign, and so loses no digits.
    fn falls_through_zero(&self) -> Option<f64> {
        let squared_speed = self.speed * self.speed - 4.0 * self.curve * self.value;
        if squared_speed <= 0.0 {
            None
        } else if self.speed < 0.0 {
            Some(2.0 * self.value / (squared_speed.sqrt() - self.speed))
        } else if self.curve != 0.0 {
            Some(-(self.speed + squared_speed.sqrt()) / (2.0 * self.curve))
        } else {
            None
        }
    }
}

impl Neg for Quadratic {
    type Output = Self;

    fn neg(self) -> Self {
        Self { value: -self.value, speed: -self.speed, curve: -self.curve }
    }
}

impl Sub for Quadratic {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { value: self.value - other.value, speed: self.speed - other.speed, curve: self.curve - other.curve }
    }
}
