//! The ways in which the player can be moving.

use strum::{IntoStaticStr, VariantArray};

/// Which part of a jump the player is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum State {
    /// Standing, with full fuel.
    Grounded,
    /// Rising with the key held, burning fuel.
    Boosting,
    /// On the parabola up.
    Rising,
    /// On the parabola down.
    Falling,
    /// Falling at `terminalVelocity`.
    Terminal,
    /// Going down a wall and pushing against it, no faster than `wallSlideSpeed`.
    Sliding,
    /// Holding on to a ladder.
    Climbing,
}

impl State {
    /// The five states of a jump on open ground, in its order.
    pub const ALL: &[State] = &[Self::Grounded, Self::Boosting, Self::Rising, Self::Falling, Self::Terminal];

    /// Those five, and then the states that need a wall or a ladder.
    pub const EVERY: &[State] = Self::VARIANTS;

    /// The name in traces and scenarios.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_in_flight(self) -> bool {
        !matches!(self, Self::Grounded | Self::Climbing)
    }

    pub(crate) fn is_upward(self) -> bool {
        matches!(self, Self::Boosting | Self::Rising)
    }

    pub(crate) fn is_downward(self) -> bool {
        matches!(self, Self::Falling | Self::Terminal | Self::Sliding)
    }
}
