//! Speeding up, stopping and turning, as `jump` and `diff` report them.

use runner_core::check::{Footwork, Ramp};
use runner_core::{Key, Tuning};
use serde::Serialize;
use serde_json::json;

/// One of the two top speeds of a level.
#[derive(Clone, Copy)]
pub enum Gait {
    Walk,
    Sprint,
}

impl Gait {
    pub const ALL: [Self; 2] = [Self::Walk, Self::Sprint];

    /// In JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Sprint => "sprint",
        }
    }

    fn key(self) -> Key {
        match self {
            Self::Walk => Key::WalkSpeed,
            Self::Sprint => Key::SprintSpeed,
        }
    }

    /// `None` for a sprint that is off.
    pub fn footwork(self, tuning: &Tuning) -> Option<Footwork> {
        match self {
            Self::Walk => Some(Footwork::walking(tuning)),
            Self::Sprint => Footwork::sprinting(tuning),
        }
    }

    pub fn json(self, tuning: &Tuning) -> Option<impl Serialize + use<>> {
        let Footwork { top_speed, speed_up, stop, turn, .. } = self.footwork(tuning)?;
        let ramp = |ramp: Ramp| json!({ "time": ramp.seconds, "distance": ramp.distance });
        Some(json!({ "topSpeed": top_speed, "speedUp": ramp(speed_up), "stop": ramp(stop), "turn": ramp(turn) }))
    }
}

/// A change between rest and a top speed.
pub struct SpeedChange {
    /// In JSON.
    pub name: &'static str,
    /// It goes on with the key of that speed.
    words: &'static str,
    pub of: fn(&Footwork) -> Ramp,
}

impl SpeedChange {
    pub const ALL: [Self; 3] = [
        Self { name: "speedUp", words: "speeding up to", of: |footwork| footwork.speed_up },
        Self { name: "stop", words: "stopping from", of: |footwork| footwork.stop },
        Self { name: "turn", words: "turning from", of: |footwork| footwork.turn },
    ];

    pub fn label(&self, gait: Gait) -> String {
        format!("{} {}", self.words, gait.key())
    }
}
