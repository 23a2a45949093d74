//! A piece of the motion along y, with a constant acceleration.

use super::State;

/// After `t` ticks it has gained `peak + speed · t − curve · (peak_ticks − t)²`.
///
/// A phase is measured either back from its apex, so that a tap peaks at `jumpHeight` to the bit, or on from its start.
/// So `speed` is 0, or `peak` and `peak_ticks` both are.
#[derive(Debug, Clone, Copy)]
pub(super) struct Phase {
    pub state: State,
    peak: f64,
    peak_ticks: f64,
    speed: f64,
    /// Half the downward acceleration.
    pub curve: f64,
    /// How long it lasts if nothing cuts it short.
    pub ticks: f64,
    /// The upward speed by then. It is the very threshold that ends the phase, so the next one is never in doubt.
    pub end_speed: f64,
}

impl Phase {
    pub const STANDING: Self = Self::steady(State::Grounded, 0.0);
    /// The ladder moves the player, as the ground does.
    pub const CLIMBING: Self = Self::steady(State::Climbing, 0.0);

    /// One that lasts until something ends it.
    pub const fn steady(state: State, speed: f64) -> Self {
        Self { state, peak: 0.0, peak_ticks: 0.0, speed, curve: 0.0, ticks: f64::INFINITY, end_speed: speed }
    }

    /// From one upward speed to a lower one. With no curve it never gets there.
    pub fn between(state: State, speed: f64, end_speed: f64, curve: f64) -> Self {
        Self { state, peak: 0.0, peak_ticks: 0.0, speed, curve, ticks: (speed - end_speed) / (2.0 * curve), end_speed }
    }

    /// A rise that would gain `peak` in `peak_ticks`, until it has slowed to `end_speed`.
    pub fn toward_peak(peak: f64, peak_ticks: f64, end_speed: f64, curve: f64) -> Self {
        let ticks = peak_ticks - end_speed / (2.0 * curve);
        Self { state: State::Rising, peak, peak_ticks, speed: 0.0, curve, ticks, end_speed }
    }

    /// This phase, ended after `ticks` if it would last longer.
    pub fn cut_to(self, ticks: f64) -> Self {
        if ticks < self.ticks { Self { ticks, end_speed: self.velocity(ticks), ..self } } else { self }
    }

    /// The height gained after `ticks`.
    #[inline]
    pub fn gain(&self, ticks: f64) -> f64 {
        let to_peak = self.peak_ticks - ticks;
        self.peak + self.speed * ticks - self.curve * to_peak * to_peak
    }

    /// The inverse of [`Self::gain`]. A height above the apex gives the apex.
    pub fn ticks_to_gain(&self, gain: f64) -> f64 {
        if self.speed == 0.0 {
            if self.curve == 0.0 {
                return 0.0;
            }
            let from_peak = ((self.peak - gain).max(0.0) / self.curve).sqrt();
            return if self.state.is_upward() { self.peak_ticks - from_peak } else { from_peak };
        }
        if self.curve == 0.0 {
            return gain / self.speed;
        }
        let squared_speed = self.speed * self.speed - 4.0 * self.curve * gain;
        if squared_speed <= 0.0 {
            return self.speed / (2.0 * self.curve);
        }
        // Distance over mean speed, which loses no digits however slight the curve.
        2.0 * gain / (self.speed + squared_speed.sqrt().copysign(self.speed))
    }

    /// The upward speed after `ticks`.
    pub fn velocity(&self, ticks: f64) -> f64 {
        self.speed + 2.0 * self.curve * (self.peak_ticks - ticks)
    }

    /// How long after its start its parabola peaks, and how much higher. `None` if it is straight.
    pub fn vertex(&self) -> Option<(f64, f64)> {
        if self.curve == 0.0 {
            return None;
        }
        let ticks = self.speed / (2.0 * self.curve);
        Some((self.peak_ticks + ticks, self.peak + 0.5 * self.speed * ticks))
    }
}
