//! What a course is made of.

use strum::IntoStaticStr;

use crate::motion::Input;
use crate::rect::Rect;

/// A rooftop, solid all the way down.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// The x of its near edge.
    pub left: f64,
    /// The x of its far edge.
    pub right: f64,
    /// The y of its surface.
    pub top: f64,
}

/// A promise that a jump works. Press after any number of ticks from `first_tick` to `last_tick`, and let go after
/// `hold_ticks` or up to `minJumpWindow` later: the player lands safely before the next window opens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Window {
    /// The earliest press.
    pub first_tick: u64,
    /// The latest press.
    pub last_tick: u64,
    /// The shortest hold; 0 is a tap.
    pub hold_ticks: u64,
}

impl Window {
    /// The press that the bot makes.
    pub fn middle(&self) -> u64 {
        self.first_tick.midpoint(self.last_tick)
    }

    /// The keys after `tick` ticks, for a press in the middle with the shortest hold.
    pub(crate) fn input(&self, tick: u64) -> Input {
        match tick.checked_sub(self.middle()) {
            Some(elapsed) => Input::of_press(elapsed, self.hold_ticks),
            None => Input::NONE,
        }
    }
}

/// What a jump is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Target {
    /// Crossing to the next platform.
    Gap,
    /// Clearing a hazard.
    Hazard,
    /// Touching the number with this index, in Math Ninja. The course does not demand it.
    Number(u32),
}

impl Target {
    /// The name in listings.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a player who skips this jump crashes.
    pub fn is_demanded(self) -> bool {
        !matches!(self, Self::Number(_))
    }
}

/// Something to jump over or at.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Feature {
    /// What it is.
    pub target: Target,
    /// Where it is. A gap reaches from the bottom of the view to the top of the platform after it.
    pub area: Rect,
    /// When to jump. `None` in a replay, which stores no windows.
    pub window: Option<Window>,
}

/// A platform and its features, from left to right. The last feature is the gap after it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Section {
    /// The platform.
    pub platform: Platform,
    /// Its hazards and numbers, and the gap after it.
    pub features: Vec<Feature>,
}
