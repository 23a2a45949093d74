//! A piece of the motion along x, with a constant acceleration. On the ground or a ladder, that along y is one too.

use super::TICK_SLACK;
use super::way::Way;

/// It never passes through rest, so it goes one way.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stride {
    pub speed: f64,
    /// Half the acceleration.
    pub curve: f64,
    /// How long it lasts if nothing cuts it short.
    pub ticks: f64,
    end_speed: f64,
}

impl Stride {
    #[inline]
    pub fn steady(speed: f64) -> Self {
        Self { speed, curve: 0.0, ticks: f64::INFINITY, end_speed: speed }
    }

    /// From `speed` to `end_speed`, at a finite `rate`. At a rate of 0 it keeps its speed.
    #[inline]
    pub fn toward(speed: f64, end_speed: f64, rate: f64) -> Self {
        if rate == 0.0 {
            return Self::steady(speed);
        }
        let change = end_speed - speed;
        Self { speed, curve: (0.5 * rate).copysign(change), ticks: change.abs() / rate, end_speed }
    }

    /// A steady one that ends after `ticks`.
    #[inline]
    pub fn kept_for(speed: f64, ticks: f64) -> Self {
        Self { ticks, ..Self::steady(speed) }
    }

    /// The motion along y that goes with this one on a slope of this `gradient`.
    pub fn times(&self, gradient: f64) -> Self {
        Self {
            speed: gradient * self.speed,
            curve: gradient * self.curve,
            end_speed: gradient * self.end_speed,
            ..*self
        }
    }

    /// This stride on a platform with that `speed`. It ends sooner if the sum of the two comes to rest.
    pub fn carried_at(&self, speed: f64) -> Self {
        let sum = Self { speed: self.speed + speed, end_speed: self.end_speed + speed, ..*self };
        if self.is_steady() {
            return sum;
        }
        let ticks_to_rest = -sum.speed / (2.0 * sum.curve);
        if ticks_to_rest.abs() <= TICK_SLACK {
            Self { speed: 0.0, ..sum }
        } else if 0.0 < ticks_to_rest && ticks_to_rest < sum.ticks {
            Self { ticks: ticks_to_rest, end_speed: 0.0, ..sum }
        } else {
            sum
        }
    }

    #[inline]
    pub fn is_steady(&self) -> bool {
        self.curve == 0.0
    }

    /// `None` if it stands still.
    #[inline]
    pub fn heading(&self) -> Option<Way> {
        Way::of_motion(if self.speed == 0.0 { self.curve } else { self.speed })
    }

    /// The change in x after `ticks`.
    #[inline]
    pub fn gain(&self, ticks: f64) -> f64 {
        (self.speed + self.curve * ticks) * ticks
    }

    /// The inverse of [`Self::gain`]. A place behind the start gives no time, and one past the stop gives the stop.
    pub fn ticks_to_gain(&self, gain: f64) -> f64 {
        if self.is_steady() {
            return gain / self.speed;
        }
        let Some(way) = self.heading().filter(|way| way.along(gain) > 0.0) else { return 0.0 };
        let speed_there = (self.speed * self.speed + 4.0 * self.curve * gain).max(0.0).sqrt();
        2.0 * gain / (self.speed + way.along(speed_there))
    }

    #[inline]
    pub fn speed_after(&self, ticks: f64) -> f64 {
        if ticks >= self.ticks - TICK_SLACK { self.end_speed } else { self.speed + 2.0 * self.curve * ticks }
    }
}
