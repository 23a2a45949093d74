//! What can be played.

use std::sync::Arc;

use runner_core::{Level, Problems, Replay, Setup, Tuning};

use crate::host::{Document, Host};
use crate::records::Settings;
use crate::workbench::{Basis, FollowedFile};

/// The height of the practice ground's floor, from which its marks count.
pub const PRACTICE_FLOOR: f64 = 120.0;
/// Fresh seeds are below this: short enough to read out to a friend.
const FRESH_SEEDS: u32 = 1_000_000;

pub enum Venue {
    /// The bot, behind the title screen.
    Demo,
    /// With no seed, each run has a new one.
    Runner(Option<u32>),
    /// Math Ninja as the tuning file sets it.
    Ninja(Option<u32>),
    /// Math Ninja as picked in its menu.
    PickedQuiz,
    Level {
        level: Arc<Level>,
        file: FollowedFile,
    },
    PracticeGround(Arc<Level>),
    Replay {
        replay: Box<Replay>,
        name: String,
    },
}

impl Venue {
    pub fn level_file(document: Document) -> Result<Self, Problems> {
        let level = Level::parse(&document.name, &document.text)?.into();
        Ok(Self::Level { level, file: FollowedFile::new(document) })
    }

    pub fn practice_ground() -> Self {
        let level = Level::parse("practice ground", include_str!("practice.toml"));
        Self::PracticeGround(level.expect("the level is built in").into())
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        match self {
            Self::Level { level, .. } | Self::PracticeGround(level) => Some(level),
            _ => None,
        }
    }

    /// Where its tuning comes from.
    pub fn basis(&self, settings: &Settings) -> Basis {
        match self {
            Self::PickedQuiz => Basis::Picked(settings.picks()),
            Self::Replay { replay, name } => {
                Basis::Borrowed { name: format!("the replay {name}"), tuning: replay.setup().tuning().clone().into() }
            }
            _ => Basis::File,
        }
    }

    pub fn setup(&self, tuning: &Tuning, host: &mut dyn Host) -> Setup {
        let tuning = tuning.clone();
        let mut fresh_seed = || host.random() % FRESH_SEEDS;
        match self {
            Self::Demo => Setup::runner(tuning, fresh_seed()),
            Self::Runner(seed) => Setup::runner(tuning, seed.unwrap_or_else(fresh_seed)),
            Self::Ninja(seed) => Setup::ninja(tuning, seed.unwrap_or_else(fresh_seed)),
            Self::PickedQuiz => Setup::ninja(tuning, fresh_seed()),
            Self::Level { level, .. } | Self::PracticeGround(level) => Setup::in_level(tuning, level.clone()),
            Self::Replay { replay, .. } if *replay.setup().tuning() == tuning => replay.setup().clone(),
            Self::Replay { replay, .. } => replay.setup().with_tuning(tuning),
        }
    }
}
