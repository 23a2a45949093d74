//! The figures of a jump's flight, as `jump` and `diff` report them.

use runner_core::check::Flight;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

pub struct Figure {
    /// Its name in JSON.
    field: &'static str,
    /// Its name for people.
    pub name: &'static str,
    pub unit: Unit,
    pub of: fn(&Flight) -> f64,
}

pub const FIGURES: [Figure; 4] = [
    Figure { field: "height", name: "height", unit: Unit::Pixels, of: |flight| flight.height },
    Figure { field: "timeToApex", name: "time to apex", unit: Unit::Seconds, of: |flight| flight.time_to_apex },
    Figure { field: "airTime", name: "air time", unit: Unit::Seconds, of: |flight| flight.air_time },
    Figure { field: "distance", name: "distance", unit: Unit::Pixels, of: |flight| flight.distance },
];

#[derive(Clone, Copy)]
pub enum Unit {
    Pixels,
    Seconds,
}

impl Unit {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Pixels => "px",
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

    /// Enough to show a change that a player could feel.
    pub fn felt_decimals(self) -> usize {
        match self {
            Self::Pixels => 1,
            Self::Seconds => 3,
        }
    }
}

/// A flight that serializes as its [`FIGURES`].
pub struct Figures(pub Flight);

impl Serialize for Figures {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for figure in FIGURES {
            object.serialize_entry(figure.field, &(figure.of)(&self.0))?;
        }
        object.end()
    }
}
