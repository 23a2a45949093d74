//! Gamepads, as presses and releases. The left stick counts as the direction pad.

use gilrs::{Axis, Button, EventType, Gilrs};

use crate::controls::Control;
use crate::game::Signal;

/// A stick presses past the first of these, and lets go inside the second, so that it does not flutter.
const PRESS: f32 = 0.55;
const RELEASE: f32 = 0.35;

#[derive(Default)]
struct Stick {
    /// The direction held along x and along y.
    held: [Option<Button>; 2],
}

impl Stick {
    fn moved(&mut self, axis: Axis, value: f32) -> Vec<Signal> {
        let (held, ways) = match axis {
            Axis::LeftStickX => (&mut self.held[0], [Button::DPadLeft, Button::DPadRight]),
            Axis::LeftStickY => (&mut self.held[1], [Button::DPadDown, Button::DPadUp]),
            _ => return Vec::new(),
        };
        let way = ways[usize::from(value > 0.0)];
        let now = (value.abs() > if *held == Some(way) { RELEASE } else { PRESS }).then_some(way);
        let before = std::mem::replace(held, now);
        let signals = [before.map(Control::Pad).map(Signal::Up), now.map(Control::Pad).map(Signal::Down)];
        signals.into_iter().flatten().filter(|_| before != now).collect()
    }
}

pub struct Pads {
    service: Gilrs,
    stick: Stick,
}

impl Pads {
    /// `None` if the system has no gamepad service.
    pub fn open() -> Option<Self> {
        Some(Self { service: Gilrs::new().ok()?, stick: Stick::default() })
    }

    pub fn signals(&mut self) -> Vec<Signal> {
        let mut signals = Vec::new();
        while let Some(event) = self.service.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => signals.push(Signal::Down(Control::Pad(button))),
                EventType::ButtonReleased(button, _) => signals.push(Signal::Up(Control::Pad(button))),
                EventType::AxisChanged(axis, value, _) => signals.extend(self.stick.moved(axis, value)),
                // Its buttons will never come up, and its player cannot play.
                EventType::Disconnected => signals.push(Signal::FocusLost),
                _ => {}
            }
        }
        signals
    }
}

#[test]
fn a_stick_presses_once_and_does_not_flutter() {
    let mut stick = Stick::default();
    let signals: Vec<_> =
        [0.2, 0.6, 0.5, 0.6, -0.9, 0.0].into_iter().flat_map(|value| stick.moved(Axis::LeftStickX, value)).collect();
    let (left, right) = (Control::Pad(Button::DPadLeft), Control::Pad(Button::DPadRight));
    assert_eq!(signals, [Signal::Down(right), Signal::Up(right), Signal::Down(left), Signal::Up(left)]);
}
