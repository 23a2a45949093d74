//! How a game is asked to start.

use runner_core::{Mode, Problems, Replay, Script};

use crate::host::{Document, Host, LevelId};
use crate::input::Device;
use crate::play::{Driver, Venue};

/// What to play first.
#[derive(Debug, Clone)]
pub enum Start {
    /// The title; or the practice ground, for the lab; or a run, if nobody is there to choose.
    Unsaid,
    /// With no seed, each run has a new one.
    Runner(Option<u32>),
    Ninja(Option<u32>),
    Level(LevelId, Document),
    Replay(Document),
    /// The game plays nothing else, and its lab is locked.
    Homework(Document),
}

impl Start {
    /// What a mode and a seed ask for, either of which may be unsaid.
    pub fn of_course(mode: Option<Mode>, seed: Option<u32>) -> Self {
        match (mode, seed) {
            (None, None) => Self::Unsaid,
            (Some(Mode::Ninja), _) => Self::Ninja(seed),
            _ => Self::Runner(seed),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Launch {
    pub tuning: Document,
    /// The same for a tuning file wherever the game is started from. With none, unsaved changes are not kept.
    pub draft_name: Option<String>,
    /// Somebody asked for this tuning, so it is played whatever feel the settings remember.
    pub is_tuning_named: bool,
    /// It was named with the level of `start`, and so is played in place of that level's `config`.
    pub replaces_config: bool,
    /// As `--set` takes them.
    pub settings: Vec<String>,
    pub start: Start,
    pub driver: Driver,
    /// Somebody else's keys for this start, to race as a ghost.
    pub rival: Option<Script>,
    pub opens_lab: bool,
    /// What hints speak of until the first press.
    pub device: Device,
    /// The game ends after this many ticks, or with its run.
    pub last_tick: Option<u64>,
}

impl Launch {
    /// Whether the game runs by itself: it neither waits for a first press nor pauses when it loses focus.
    pub(super) fn is_unattended(&self) -> bool {
        self.driver == Driver::Bot || matches!(self.start, Start::Replay(_)) || self.last_tick.is_some()
    }

    pub(super) fn venue(&self, host: &dyn Host) -> Result<Venue, Problems> {
        match self.start {
            Start::Unsaid if self.opens_lab && self.driver == Driver::Person => Ok(Venue::practice_ground()),
            Start::Unsaid if self.is_unattended() => Ok(Venue::Runner(None)),
            _ => self.start.venue(self.replaces_config, host),
        }
    }
}

impl Start {
    pub(super) fn venue(&self, replaces_config: bool, host: &dyn Host) -> Result<Venue, Problems> {
        Ok(match self {
            Self::Unsaid | Self::Homework(_) => Venue::Demo,
            &Self::Runner(seed) => Venue::Runner(seed),
            &Self::Ninja(seed) => Venue::Ninja(seed),
            Self::Level(id, document) => Venue::level_file(id.clone(), document.clone(), replaces_config, host)?,
            Self::Replay(Document { name, text }) => {
                Venue::Replay { replay: Replay::parse(name, text)?.into(), name: name.clone() }
            }
        })
    }
}
