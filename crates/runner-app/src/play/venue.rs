//! What can be played.

use std::sync::Arc;

use runner_core::{Level, Problems, Replay, Setup, Tuning};

use super::{Config, PracticeGround, Refit, demo};
use crate::host::{Document, Host, LevelId};
use crate::records::Feel;
use crate::services::Services;
use crate::workbench::{Basis, FollowedFile, Source};

/// Fresh seeds are below this: short enough to read out to a friend.
const FRESH_SEEDS: u32 = 1_000_000;

/// What is played again after the practice of a game's misses.
#[derive(Debug, Clone, Copy)]
pub enum WholeQuiz {
    /// With its seed, if one was asked for.
    OfTheFile(Option<u32>),
    /// The homework, or else what the menu has picked.
    Chosen,
}

pub enum Venue {
    /// The bot, behind the title screen.
    Demo,
    /// With no seed, each run has a new one.
    Runner(Option<u32>),
    /// Math Ninja as the tuning file sets it.
    Ninja(Option<u32>),
    /// Math Ninja as picked in its menu.
    PickedQuiz,
    Homework(Box<Tuning>),
    /// What the last game of Math Ninja missed.
    Misses(Box<Tuning>, WholeQuiz),
    Level {
        id: LevelId,
        level: Arc<Level>,
        file: FollowedFile,
        config: Config,
    },
    PracticeGround(Box<PracticeGround>),
    Replay {
        replay: Box<Replay>,
        name: String,
    },
}

impl Venue {
    /// With `replaces_config`, the level is not played with a tuning of its own.
    pub fn level_file(
        id: LevelId,
        document: Document,
        replaces_config: bool,
        host: &dyn Host,
    ) -> Result<Self, Problems> {
        let level = Level::parse(&document.name, &document.text)?;
        let config = Config::of(&id, &level, replaces_config, host)?;
        Ok(Self::Level { id, level: level.into(), file: FollowedFile::new(document), config })
    }

    /// The quiz that this is, or is the practice for.
    pub fn whole_quiz(&self) -> WholeQuiz {
        match *self {
            Self::Ninja(seed) => WholeQuiz::OfTheFile(seed),
            Self::Misses(_, whole) => whole,
            _ => WholeQuiz::Chosen,
        }
    }

    /// It is fitted to the tuning when play starts on it.
    pub fn practice_ground() -> Self {
        Self::PracticeGround(PracticeGround::new(&Tuning::default()).into())
    }

    /// Tells a practice ground of the tuning in play. True if it was made anew.
    pub(super) fn follow(&mut self, tuning: &Tuning, refit: Refit) -> bool {
        let Self::PracticeGround(ground) = self else { return false };
        ground.follow(tuning, refit)
    }

    pub fn level(&self) -> Option<&Arc<Level>> {
        match self {
            Self::Level { level, .. } => Some(level),
            Self::PracticeGround(ground) => Some(ground.level()),
            _ => None,
        }
    }

    /// Where its tuning comes from.
    pub fn source(&self, services: &Services) -> Source {
        let feel = services.feel.as_ref().map(Feel::preset).cloned();
        Source::Main(match self {
            Self::Level { config, .. } => return config.source(services),
            Self::PickedQuiz => Self::picked_quiz_basis(services),
            Self::Homework(tuning) => Basis::Borrowed { name: "the homework".to_owned(), tuning: tuning.clone() },
            Self::Misses(tuning, _) => Basis::Borrowed { name: "the misses".to_owned(), tuning: tuning.clone() },
            Self::Replay { replay, name } => {
                Basis::Borrowed { name: format!("the replay {name}"), tuning: replay.setup().tuning().clone().into() }
            }
            _ => feel.map_or(Basis::File, Basis::Preset),
        })
    }

    pub fn picked_quiz_basis(services: &Services) -> Basis {
        let settings = services.settings();
        Basis::Picked {
            preset: services.feel.as_ref().map(Feel::preset).cloned(),
            picks: settings.picks(),
            over: settings.picked_over().map(str::to_owned),
        }
    }

    /// Asks the host to report the saves of a level, and of its own tuning.
    pub(super) fn follow_files(&self, host: &mut dyn Host) {
        let Self::Level { id, file, config, .. } = self else { return };
        host.follow_level(id, file.text());
        if let Config::Own(own) = config {
            host.follow_level_tuning(own);
        }
    }

    pub fn setup(&self, tuning: &Tuning, services: &mut Services) -> Setup {
        let tuning = tuning.clone();
        let mut fresh_seed = || services.host.random() % FRESH_SEEDS;
        match self {
            Self::Demo => demo::setup(tuning, fresh_seed()),
            Self::Runner(seed) => Setup::runner(tuning, seed.unwrap_or_else(fresh_seed)),
            // A seed that was asked for has the same questions for everybody.
            &Self::Ninja(Some(seed)) => Setup::ninja(tuning, seed),
            Self::Ninja(None) | Self::PickedQuiz | Self::Homework(_) | Self::Misses(..) => {
                Setup::ninja(tuning, fresh_seed()).for_pupil(services.records.pupils().history())
            }
            Self::Level { level, .. } => Setup::in_level(tuning, level.clone()),
            Self::PracticeGround(ground) => Setup::in_level(tuning, ground.level().clone()),
            Self::Replay { replay, .. } if *replay.setup().tuning() == tuning => replay.setup().clone(),
            Self::Replay { replay, .. } => replay.setup().with_tuning(tuning),
        }
    }
}
