//! The jump as a chain of phases, each a closed form of time, so that no tick rate changes it.

use super::State;
use super::phase::Phase;
use crate::tuning::{Key, Tuning};

/// A tuning's jump, in pixels and ticks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Jump {
    /// Of a tap.
    pub height: f64,
    pub speed: f64,
    pub rise_ticks: f64,
    pub fuel_ticks: f64,
    pub terminal_speed: f64,
    /// What a held jump starts with.
    pub boost_speed: f64,
    /// Half the acceleration in the boost, on the rest of the way up, and on the way down.
    boost_curve: f64,
    rise_curve: f64,
    pub(super) fall_curve: f64,
    /// 0 if there is no hang.
    pub(super) hang_speed: f64,
    pub(super) hang_scale: f64,
}

/// What one flight keeps from its take-off.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Leap {
    /// Multiplies its speeds and gravities.
    pub scale: f64,
    /// The tuning has a hang, and the jump's own press is still held.
    pub hangs: bool,
}

impl Leap {
    /// A standing tap, or a fall from a ledge.
    pub const PLAIN: Self = Self { scale: 1.0, hangs: false };
}

impl Jump {
    pub fn new(tuning: &Tuning) -> Self {
        let rate = tuning[Key::TickRate];
        let height = tuning[Key::JumpHeight];
        let rise_ticks = tuning[Key::TimeToJumpApex] * rate;
        let rise_curve = height / (rise_ticks * rise_ticks);
        let speed = 2.0 * height / rise_ticks;
        Self {
            height,
            speed,
            rise_ticks,
            fuel_ticks: tuning[Key::Fuel] * rate,
            terminal_speed: tuning[Key::TerminalVelocity] / rate,
            boost_speed: speed * tuning[Key::BoostSpeedScale],
            boost_curve: rise_curve * tuning[Key::BoostGravityScale],
            rise_curve,
            fall_curve: rise_curve * tuning[Key::FallGravityScale],
            hang_speed: if tuning.has_hang() { tuning[Key::ApexSpeed] / rate } else { 0.0 },
            hang_scale: tuning[Key::ApexGravityScale],
        }
    }

    /// Whether a held jump differs from a tap at all.
    pub fn rewards_holding(&self) -> bool {
        self.fuel_ticks > 0.0 || self.hang_speed > 0.0
    }

    /// How long a held jump boosts before more of the boost would change nothing.
    pub fn useful_boost_ticks(&self) -> f64 {
        // Under full gravity, a boost that has slowed to `jumpSpeed` is a plain rise.
        let last_speed = if self.boost_curve == self.rise_curve { self.speed } else { 0.0 };
        self.fuel_ticks.min((self.boost_speed - last_speed) / (2.0 * self.boost_curve))
    }

    /// The first phase of a jump, and what it keeps.
    pub(super) fn take_off(&self, scale: f64, is_held: bool) -> (Phase, Leap) {
        let leap = Leap { scale, hangs: is_held && self.hang_speed > 0.0 };
        if is_held && self.fuel_ticks > 0.0 {
            let to_apex = Phase::between(State::Boosting, scale * self.boost_speed, 0.0, scale * self.boost_curve);
            return (to_apex.cut_to(self.fuel_ticks), leap);
        }
        (self.rise(scale * self.speed, leap), leap)
    }

    /// A plain rise of exactly `height`.
    pub(super) fn bounce(&self, height: f64) -> Phase {
        Phase::toward_peak(height, (height / self.rise_curve).sqrt(), 0.0, self.rise_curve)
    }

    /// The speed that such a rise starts with.
    pub fn speed_to_reach(&self, height: f64) -> f64 {
        self.bounce(height).velocity(0.0)
    }

    /// The phase of a player in open air with this upward speed, once any boost is over.
    pub(super) fn fly(&self, speed: f64, leap: Leap) -> Phase {
        if speed > 0.0 {
            return self.rise(speed.min(leap.scale * self.speed), leap);
        }
        if -speed >= self.terminal_speed {
            return Phase::steady(State::Terminal, -self.terminal_speed);
        }
        self.fall(State::Falling, speed, self.terminal_speed, leap)
    }

    /// The same, going down a wall that allows no more than `slide_speed`.
    pub(super) fn slide(&self, speed: f64, slide_speed: f64, leap: Leap) -> Phase {
        let fastest = slide_speed.min(self.terminal_speed);
        if -speed >= fastest {
            return Phase::steady(State::Sliding, -fastest);
        }
        self.fall(State::Sliding, speed, fastest, leap)
    }

    fn rise(&self, speed: f64, leap: Leap) -> Phase {
        let curve = leap.scale * self.rise_curve;
        let hang_speed = self.hang_speed_of(leap);
        if speed <= hang_speed {
            return Phase::between(State::Rising, speed, 0.0, curve * self.hang_scale);
        }
        // Exactly 1 for a whole rise, which so keeps the very height and time that were typed.
        let share = speed / (leap.scale * self.speed);
        Phase::toward_peak(leap.scale * self.height * share * share, self.rise_ticks * share, hang_speed, curve)
    }

    fn fall(&self, state: State, speed: f64, fastest: f64, leap: Leap) -> Phase {
        let curve = leap.scale * self.fall_curve;
        let hang_speed = self.hang_speed_of(leap);
        if -speed < hang_speed {
            return Phase::between(state, speed, -hang_speed.min(fastest), curve * self.hang_scale);
        }
        Phase::between(state, speed, -fastest, curve)
    }

    fn hang_speed_of(&self, leap: Leap) -> f64 {
        if leap.hangs { leap.scale * self.hang_speed } else { 0.0 }
    }
}
