//! Everything that decides a run, apart from the keys.

use std::sync::Arc;

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use crate::course::Section;
use crate::level::Level;
use crate::quiz::{History, Question};
use crate::tuning::Tuning;

/// Which game is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Mode {
    /// The endless runner.
    Runner,
    /// Math Ninja.
    Ninja,
    /// A level, walked left and right.
    Level,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Mode] = Self::VARIANTS;

    /// The name in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a recorded run met. It stands in for the generators, so that a replay outlives any change to them.
#[derive(Debug, Clone)]
pub(crate) struct Listed {
    pub sections: Arc<[Section]>,
    pub questions: Arc<[Question]>,
}

#[derive(Debug, Clone)]
pub(crate) enum Ground {
    Course {
        mode: Mode,
        seed: u32,
        listed: Option<Listed>,
    },
    /// `from` is where a player who carries on last stood.
    Level {
        level: Arc<Level>,
        from: Option<DVec2>,
    },
}

/// A tuning and what to play with it. With the inputs, it is a whole run.
#[derive(Debug, Clone)]
pub struct Setup {
    pub(crate) tuning: Tuning,
    pub(crate) ground: Ground,
    /// Of the pupil who plays. It changes only which facts are asked.
    pub(crate) history: Option<Arc<History>>,
}

impl Setup {
    pub(crate) fn new(tuning: Tuning, ground: Ground) -> Self {
        Self { tuning, ground, history: None }
    }

    /// The endless runner on the course of `seed`.
    pub fn runner(tuning: Tuning, seed: u32) -> Self {
        Self::new(tuning, Ground::Course { mode: Mode::Runner, seed, listed: None })
    }

    /// Math Ninja on the course of `seed`.
    pub fn ninja(tuning: Tuning, seed: u32) -> Self {
        Self::new(tuning, Ground::Course { mode: Mode::Ninja, seed, listed: None })
    }

    /// The same game for one pupil. In Math Ninja it leans on the facts that they miss or are slow at, and lets those
    /// that they know rest for longer and longer. The course and the fingerprint stay as they are.
    #[must_use]
    pub fn for_pupil(self, history: &History) -> Self {
        Self { history: Some(Arc::new(history.clone())), ..self }
    }

    /// A level.
    pub fn in_level(tuning: Tuning, level: impl Into<Arc<Level>>) -> Self {
        Self::new(tuning, Ground::Level { level: level.into(), from: None })
    }

    /// The same mode, seed or level with another tuning.
    pub fn with_tuning(&self, tuning: Tuning) -> Self {
        Self { tuning, ..self.with_seed(self.seed().unwrap_or_default()) }
    }

    /// The same mode and tuning on the course of another seed. A level has none, and stays as it is.
    pub fn with_seed(&self, seed: u32) -> Self {
        let ground = match &self.ground {
            &Ground::Course { mode, .. } => Ground::Course { mode, seed, listed: None },
            level @ Ground::Level { .. } => level.clone(),
        };
        Self { ground, ..self.clone() }
    }

    /// The tuning.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        match self.ground {
            Ground::Course { mode, .. } => mode,
            Ground::Level { .. } => Mode::Level,
        }
    }

    /// The seed, unless this is a level.
    pub fn seed(&self) -> Option<u32> {
        match self.ground {
            Ground::Course { seed, .. } => Some(seed),
            Ground::Level { .. } => None,
        }
    }

    /// The level, if this is one.
    pub fn level(&self) -> Option<&Level> {
        match &self.ground {
            Ground::Course { .. } => None,
            Ground::Level { level, .. } => Some(level),
        }
    }

    pub(crate) fn listed(&self) -> Option<&Listed> {
        match &self.ground {
            Ground::Course { listed, .. } => listed.as_ref(),
            Ground::Level { .. } => None,
        }
    }

    /// Moves the start of a level; `None` puts it back.
    pub(crate) fn starting_from(mut self, position: Option<DVec2>) -> Self {
        if let Ground::Level { from, .. } = &mut self.ground {
            *from = position;
        }
        self
    }
}
