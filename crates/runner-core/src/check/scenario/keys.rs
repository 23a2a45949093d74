//! The keys of a scenario file, for reading and writing alike.

use strum::IntoStaticStr;

pub const NAME: &str = "name";
pub const MODE: &str = "mode";
pub const SEED: &str = "seed";
pub const LEVEL: &str = "level";
pub const CONFIG: &str = "config";
pub const TUNING: &str = "tuning";
pub const SCRIPT: &str = "script";
pub const BOT: &str = "bot";
pub const TICKS: &str = "ticks";
pub const EXPECT: &str = "expect";

// The keys of an `[[expect]]`, with one more for each `Figure` and each `Count`.
pub const TICK: &str = "tick";
pub const TOLERANCE: &str = "tolerance";
pub const STATE: &str = "state";
pub const EVENT: &str = "event";
pub const OUTCOME: &str = "outcome";

/// A number that a scenario can check.
#[derive(Debug, Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Figure {
    X,
    Y,
    Vx,
    Vy,
    /// The highest point so far, above the start.
    PeakHeight,
}

impl Figure {
    pub const ALL: [Self; 5] = [Self::X, Self::Y, Self::Vx, Self::Vy, Self::PeakHeight];

    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// A whole number that a scenario can check. No tolerance applies to it.
#[derive(Debug, Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Count {
    Coins,
    Respawns,
}

impl Count {
    pub const ALL: [Self; 2] = [Self::Coins, Self::Respawns];

    pub fn key(self) -> &'static str {
        self.into()
    }
}
