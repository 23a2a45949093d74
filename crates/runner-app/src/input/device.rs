//! What the player is playing with, which is what hints speak of.

use super::{Control, Signal};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Device {
    /// With a mouse.
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

impl Device {
    /// The device that made a press.
    pub fn of(signal: Signal) -> Option<Self> {
        match signal {
            Signal::Key(_) | Signal::Down(Control::Key(_) | Control::Mouse(_)) => Some(Self::Keyboard),
            Signal::Down(Control::Pad(_)) => Some(Self::Gamepad),
            Signal::Touch(..) => Some(Self::Touch),
            _ => None,
        }
    }
}
