//! The flags that both programs take.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use runner_core::{Mode, Setup, Tuning};

#[derive(Debug, Clone, Default, Args)]
pub struct TuningFlags {
    /// The tuning file, or a preset: classic, workshop, floaty, snappy, celeste-like, mario-like, sonic-like,
    /// campaign [default: a level's own `config`, or else configs/tuning.toml, if it is there]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Set one tuning key, over the file; may be repeated
    #[arg(long = "set", value_name = "KEY=VALUE")]
    pub settings: Vec<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum CourseMode {
    /// The endless runner
    #[default]
    Runner,
    /// Math Ninja
    Ninja,
}

impl From<CourseMode> for Mode {
    fn from(mode: CourseMode) -> Self {
        match mode {
            CourseMode::Runner => Self::Runner,
            CourseMode::Ninja => Self::Ninja,
        }
    }
}

impl CourseMode {
    pub fn setup(self, tuning: Tuning, seed: u32) -> Setup {
        match self {
            Self::Runner => Setup::runner(tuning, seed),
            Self::Ninja => Setup::ninja(tuning, seed),
        }
    }
}

#[derive(Debug, Clone, Default, Args)]
pub struct CourseFlags {
    /// Which game to play on the course [default: runner]
    #[arg(long, ignore_case = true)]
    pub mode: Option<CourseMode>,
    /// Which course to run, from 0 to 4294967295 [default: 0 without a window; a new one each run in the game]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u32>,
}

impl CourseFlags {
    pub fn setup(&self, tuning: Tuning) -> Setup {
        self.mode.unwrap_or_default().setup(tuning, self.seed.unwrap_or(0))
    }
}

#[derive(Debug, Clone, Default, Args)]
pub struct PlayFlags {
    #[command(flatten)]
    pub course: CourseFlags,
    /// Play a level: a level file, a Tiled, LDtk or text map, or the name of a built-in one such as 01-rolling-hills
    #[arg(long, value_name = "FILE", conflicts_with = "mode")]
    pub level: Option<PathBuf>,
}

/// Says on stderr that a flag was given to no purpose. `when` goes on from "is ignored".
pub fn warn_ignored(flag: &str, when: &str) {
    crate::say!("warning: {flag} is ignored {when}");
}
