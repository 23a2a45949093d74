//! The apex of the tap's arc, in the hand. Up is height, and along the arc is time.

use glam::Vec2;
use runner_core::Key;

use super::arcs::speed_x;
use crate::play::Play;
use crate::workbench::Edit;

/// A drag sets the time to a whole number of these parts of a second, and to at least a few.
const TIME_STEPS_A_SECOND: f64 = 200.0;
const LEAST_TIME_STEPS: f64 = 4.0;

pub struct Grip {
    /// The pointer, height and time when it was taken.
    from: Vec2,
    height: f64,
    seconds: f64,
    has_moved: bool,
}

impl Grip {
    pub fn new(pointer: Vec2, play: &Play) -> Self {
        let tuning = play.tuning();
        Self { from: pointer, height: tuning[Key::JumpHeight], seconds: tuning[Key::TimeToJumpApex], has_moved: false }
    }

    /// The edit for the pointer's place now. A click that never moves must not round anything.
    pub fn drag_to(&mut self, pointer: Vec2, play: &Play) -> Option<Edit> {
        self.has_moved |= pointer != self.from;
        if !self.has_moved {
            return None;
        }
        let moved = ((pointer - self.from) / play.session().scene().lens().scale).as_dvec2();
        let seconds = self.seconds + moved.x / speed_x(play.session(), play.tuning());
        Some(Edit::Apex {
            height: (self.height - moved.y).round().max(1.0),
            seconds: (seconds * TIME_STEPS_A_SECOND).round().max(LEAST_TIME_STEPS) / TIME_STEPS_A_SECOND,
        })
    }
}
