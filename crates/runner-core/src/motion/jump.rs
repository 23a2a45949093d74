//! The jump as a closed form of time, so that no tick rate changes it.

use strum::{IntoStaticStr, VariantArray};

use crate::tuning::{Key, Tuning, whole_ticks};

/// Which part of a jump the player is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum State {
    /// Standing, with full fuel.
    Grounded,
    /// Rising at a constant `jumpSpeed`, burning fuel.
    Boosting,
    /// On the parabola up.
    Rising,
    /// On the parabola down.
    Falling,
    /// Falling at `terminalVelocity`.
    Terminal,
}

impl State {
    /// Every state, in the order of a jump.
    pub const ALL: &[State] = Self::VARIANTS;

    /// The name in traces and scenarios.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_upward(self) -> bool {
        matches!(self, Self::Boosting | Self::Rising)
    }

    pub(crate) fn is_downward(self) -> bool {
        matches!(self, Self::Falling | Self::Terminal)
    }
}

/// A tuning's jump, in pixels and ticks.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Jump {
    pub height: f64,
    pub speed: f64,
    pub rise_ticks: f64,
    pub fuel_ticks: f64,
    pub terminal_speed: f64,
    /// Half the acceleration on the way up, and on the way down.
    rise_curve: f64,
    fall_curve: f64,
    /// How long a fall takes to reach terminal velocity.
    fall_ticks: f64,
}

impl Jump {
    pub fn new(tuning: &Tuning) -> Self {
        let rate = tuning[Key::TickRate];
        let height = tuning[Key::JumpHeight];
        let rise_ticks = tuning[Key::TimeToJumpApex] * rate;
        let rise_curve = height / (rise_ticks * rise_ticks);
        let fall_curve = rise_curve * tuning[Key::FallGravityScale];
        let terminal_speed = tuning[Key::TerminalVelocity] / rate;
        Self {
            height,
            speed: 2.0 * height / rise_ticks,
            rise_ticks,
            fuel_ticks: tuning[Key::Fuel] * rate,
            terminal_speed,
            rise_curve,
            fall_curve,
            fall_ticks: terminal_speed / (2.0 * fall_curve),
        }
    }

    /// How long `state` lasts if nothing cuts it short.
    #[inline]
    pub fn duration(&self, state: State) -> f64 {
        match state {
            State::Boosting => self.fuel_ticks,
            State::Rising => self.rise_ticks,
            State::Falling => self.fall_ticks,
            State::Grounded | State::Terminal => f64::INFINITY,
        }
    }

    /// The height gained after `ticks` in `state`.
    #[inline]
    pub fn gain(&self, state: State, ticks: f64) -> f64 {
        match state {
            State::Grounded => 0.0,
            State::Boosting => self.speed * ticks,
            // Measured back from the apex, so that the apex is `height` to the bit.
            State::Rising => self.height - self.rise_curve * (self.rise_ticks - ticks) * (self.rise_ticks - ticks),
            State::Falling => -self.fall_curve * ticks * ticks,
            State::Terminal => -self.terminal_speed * ticks,
        }
    }

    /// The inverse of [`Self::gain`].
    pub fn ticks_to_gain(&self, state: State, gain: f64) -> f64 {
        match state {
            State::Grounded => 0.0,
            State::Boosting => gain / self.speed,
            State::Rising => self.rise_ticks - ((self.height - gain).max(0.0) / self.rise_curve).sqrt(),
            State::Falling => ((-gain).max(0.0) / self.fall_curve).sqrt(),
            State::Terminal => -gain / self.terminal_speed,
        }
    }

    /// The upward speed after `ticks` in `state`.
    pub fn velocity(&self, state: State, ticks: f64) -> f64 {
        match state {
            State::Grounded => 0.0,
            State::Boosting => self.speed,
            State::Rising => 2.0 * self.rise_curve * (self.rise_ticks - ticks),
            // Taken from zero, so that the apex gives 0 and not -0.
            State::Falling => 0.0 - 2.0 * self.fall_curve * ticks,
            State::Terminal => -self.terminal_speed,
        }
    }

    /// The shortest hold that burns all the fuel.
    pub fn full_hold(&self) -> u64 {
        whole_ticks(self.fuel_ticks)
    }

    fn boost_ticks(&self, hold: u64) -> f64 {
        self.fuel_ticks.min(hold as f64)
    }

    /// The top of a jump held for `hold` ticks.
    pub fn peak(&self, hold: u64) -> f64 {
        self.height + self.speed * self.boost_ticks(hold)
    }

    /// When that jump first reaches `height`; the apex if it never does.
    pub fn up_at(&self, hold: u64, height: f64) -> f64 {
        let boost = self.boost_ticks(hold);
        let above_boost = height - self.speed * boost;
        if above_boost > 0.0 {
            boost + self.ticks_to_gain(State::Rising, above_boost)
        } else {
            height.max(0.0) / self.speed
        }
    }

    /// When that jump comes down through `height`; the apex if it never gets above it.
    pub fn down_at(&self, hold: u64, height: f64) -> f64 {
        self.boost_ticks(hold) + self.rise_ticks + self.ticks_to_fall(self.peak(hold) - height)
    }

    /// How long a fall of `drop` pixels takes from rest.
    pub fn ticks_to_fall(&self, drop: f64) -> f64 {
        let at_terminal_speed = drop + self.gain(State::Falling, self.fall_ticks);
        if at_terminal_speed > 0.0 {
            self.fall_ticks + at_terminal_speed / self.terminal_speed
        } else {
            self.ticks_to_gain(State::Falling, -drop)
        }
    }
}
