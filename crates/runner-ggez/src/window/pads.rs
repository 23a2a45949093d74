//! Gamepads, as the game's signals.

use gilrs::{Button, EventType, Gilrs};
use runner_app::{Axis, Control, Pad, Signal};

pub struct Pads(Gilrs);

impl Pads {
    /// `None` if the system has no gamepad service.
    pub fn open() -> Option<Self> {
        Gilrs::new().ok().map(Self)
    }

    /// Since the last call.
    pub fn signals(&mut self) -> Vec<Signal> {
        std::iter::from_fn(|| self.0.next_event()).filter_map(|event| signal(event.event)).collect()
    }
}

fn signal(event: EventType) -> Option<Signal> {
    Some(match event {
        EventType::ButtonPressed(button, _) => Signal::Down(Control::Pad(pad(button)?)),
        EventType::ButtonReleased(button, _) => Signal::Up(Control::Pad(pad(button)?)),
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => Signal::Stick(Axis::X, value),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => Signal::Stick(Axis::Y, value),
        // Its buttons will never come up, and its player cannot play.
        EventType::Disconnected => Signal::FocusLost,
        _ => return None,
    })
}

fn pad(button: Button) -> Option<Pad> {
    Some(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftShoulder,
        Button::RightTrigger => Pad::RightShoulder,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::LeftThumb => Pad::LeftStick,
        Button::RightThumb => Pad::RightStick,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        _ => return None,
    })
}
