//! A gamepad's stick, which counts as the direction pad.

use super::{Control, Pad, Signal};

/// A stick presses past the first of these, and lets go inside the second, so that it does not flutter.
const PRESS: f32 = 0.55;
const RELEASE: f32 = 0.35;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// The direction held along each axis.
#[derive(Debug, Default)]
pub struct Stick {
    x: Option<Pad>,
    y: Option<Pad>,
}

impl Stick {
    /// The releases and presses that this movement makes.
    pub fn moved(&mut self, axis: Axis, value: f32) -> Vec<Signal> {
        let (held, way) = match axis {
            Axis::X => (&mut self.x, if value > 0.0 { Pad::Right } else { Pad::Left }),
            Axis::Y => (&mut self.y, if value > 0.0 { Pad::Up } else { Pad::Down }),
        };
        let threshold = if *held == Some(way) { RELEASE } else { PRESS };
        let now = (value.abs() > threshold).then_some(way);
        let mut signals = Vec::new();
        if now != *held {
            if let Some(before) = *held {
                signals.push(Signal::Up(Control::Pad(before)));
            }
            if let Some(now) = now {
                signals.push(Signal::Down(Control::Pad(now)));
            }
        }
        *held = now;
        signals
    }
}

#[test]
fn a_stick_presses_once_and_does_not_flutter() {
    let mut stick = Stick::default();
    let signals: Vec<_> =
        [0.2, 0.6, 0.5, 0.6, -0.9, 0.0].into_iter().flat_map(|value| stick.moved(Axis::X, value)).collect();
    let left = Control::Pad(Pad::Left);
    let right = Control::Pad(Pad::Right);
    assert_eq!(signals, [Signal::Down(right), Signal::Up(right), Signal::Down(left), Signal::Up(left)]);
}
