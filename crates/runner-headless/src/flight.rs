//! The jumps that `jump` and `diff` report, and the figures of each.

use runner_core::check::{Approach, Flight, Measured, Press, fit};
use runner_core::{Key, Tuning};
use serde::Serialize;

use crate::layout::decimals_for;
use crate::ruler::PIXELS;

/// The keys that shape every jump, which the text and the JSON open with.
pub const JUMP_KEYS: [Key; 6] =
    [Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel, Key::JumpSpeed, Key::Gravity, Key::TerminalVelocity];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    /// At `runSpeed`.
    OnCourse(Press),
    /// A full hold in a level, at the highest top speed with the direction held.
    Running,
}

impl Jump {
    pub const ALL: [Self; 4] =
        [Self::OnCourse(Press::Tap), Self::OnCourse(Press::Short), Self::OnCourse(Press::Full), Self::Running];

    /// In JSON, and for people.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnCourse(press) => press.name(),
            Self::Running => "running",
        }
    }

    pub fn measure(self, tuning: &Tuning) -> Measured {
        match self {
            Self::OnCourse(press) => press.measure(tuning),
            Self::Running => Press::Full.measure_on_foot(tuning, Approach::Running),
        }
    }

    /// On the real step.
    pub fn measured(self, tuning: &Tuning) -> Size {
        Size::of(self.measure(tuning).flight, tuning)
    }

    /// By the formulas.
    pub fn asked(self, tuning: &Tuning) -> Size {
        let flight = match self {
            Self::OnCourse(press) => press.asked(tuning),
            Self::Running => Press::Full.asked_running(tuning),
        };
        Size::of(flight, tuning)
    }

    /// What people are shown of it. Nobody makes a running jump at a walk, so that distance is only in JSON.
    pub fn figures(self) -> &'static [Figure] {
        match self {
            Self::OnCourse(_) => &[HEIGHT, TIME_TO_APEX, AIR_TIME, AT_RUN_SPEED, AT_WALK_SPEED],
            Self::Running => &[HEIGHT, TIME_TO_APEX, AIR_TIME, AT_TOP_SPEED],
        }
    }
}

/// The key that sets the speed of [`Jump::Running`].
pub fn top_speed_key(tuning: &Tuning) -> Key {
    if tuning[Key::SprintSpeed] > tuning[Key::WalkSpeed] { Key::SprintSpeed } else { Key::WalkSpeed }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Size {
    height: f64,
    time_to_apex: f64,
    air_time: f64,
    distance: f64,
    walk_distance: f64,
}

/// A field's name in JSON, its unit, and how to read it.
type Field = (&'static str, Unit, fn(&Size) -> f64);

impl Size {
    pub const FIELDS: [Field; 5] = [
        ("height", Unit::Pixels, |size| size.height),
        ("timeToApex", Unit::Seconds, |size| size.time_to_apex),
        ("airTime", Unit::Seconds, |size| size.air_time),
        ("distance", Unit::Pixels, |size| size.distance),
        ("walkDistance", Unit::Pixels, |size| size.walk_distance),
    ];

    fn of(flight: Flight, tuning: &Tuning) -> Self {
        let Flight { height, time_to_apex, air_time, distance, .. } = flight;
        Self { height, time_to_apex, air_time, distance, walk_distance: air_time * tuning[Key::WalkSpeed] }
    }
}

/// A row of a jump's table.
pub struct Figure {
    pub name: &'static str,
    pub unit: Unit,
    pub of: fn(&Size) -> f64,
}

const HEIGHT: Figure = Figure { name: "height", unit: Unit::Pixels, of: |size| size.height };
const TIME_TO_APEX: Figure = Figure { name: "time to apex", unit: Unit::Seconds, of: |size| size.time_to_apex };
const AIR_TIME: Figure = Figure { name: "air time", unit: Unit::Seconds, of: |size| size.air_time };
pub const AT_RUN_SPEED: Figure = Figure { name: "distance at runSpeed", unit: Unit::Pixels, of: |size| size.distance };
const AT_TOP_SPEED: Figure = Figure { name: "distance at top speed", ..AT_RUN_SPEED };
const AT_WALK_SPEED: Figure =
    Figure { name: "distance at walkSpeed", unit: Unit::Pixels, of: |size| size.walk_distance };

#[derive(Clone, Copy)]
pub enum Unit {
    Pixels,
    Seconds,
}

impl From<Unit> for fit::Unit {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Pixels => Self::Pixels,
            Unit::Seconds => Self::Seconds,
        }
    }
}

impl Unit {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Pixels => PIXELS,
            Self::Seconds => "s",
        }
    }

    /// Enough to show that a jump is the one that was asked for.
    pub fn exact_decimals(self) -> usize {
        match self {
            Self::Pixels => 3,
            Self::Seconds => 5,
        }
    }

    /// Enough to show a change that a player could feel in a figure of this `value`.
    pub fn felt_decimals(self, value: f64) -> usize {
        match self {
            Self::Pixels => decimals_for(value, 1),
            Self::Seconds => 3,
        }
    }
}
