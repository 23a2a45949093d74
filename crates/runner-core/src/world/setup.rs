//! Everything that decides a run, apart from the keys.

use crate::tuning::Tuning;

/// Which game is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// The endless runner.
    Runner,
}

impl Mode {
    /// The name in flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Runner => "runner",
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Ground {
    Course { mode: Mode, seed: u32 },
}

/// A tuning and what to play with it. With the inputs, it is a whole run.
#[derive(Debug, Clone)]
pub struct Setup {
    tuning: Tuning,
    pub(crate) ground: Ground,
}

impl Setup {
    /// The endless runner on the course of `seed`.
    pub fn runner(tuning: Tuning, seed: u32) -> Self {
        Self { tuning, ground: Ground::Course { mode: Mode::Runner, seed } }
    }

    /// The same game with another tuning.
    pub fn with_tuning(&self, tuning: Tuning) -> Self {
        Self { tuning, ground: self.ground.clone() }
    }

    /// The tuning.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        match self.ground {
            Ground::Course { mode, .. } => mode,
        }
    }

    /// The seed, unless this is a level.
    pub fn seed(&self) -> Option<u32> {
        match self.ground {
            Ground::Course { seed, .. } => Some(seed),
        }
    }
}
