//! The flags that both programs take.

use std::path::{Path, PathBuf};
use std::sync::Once;

use clap::{Args, ValueEnum};
use runner_core::{Level, Mode, Problems, Setup, Tuning, printable};

use crate::{Origin, PRESETS};

/// The tuning file under the working directory.
const LOCAL_TUNING: &str = "configs/tuning.toml";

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

impl TuningFlags {
    /// `origin` with these settings, as messages name it.
    pub fn describe(&self, origin: &Origin) -> String {
        let settings: String = self.settings.iter().map(|setting| format!(" --set {}", printable(setting))).collect();
        format!("{origin}{settings}")
    }

    /// The tuning that `level`, from `origin`, brings with it; `None` if it has no `config`, or `--config` replaces that.
    pub fn origin_for_level(&self, origin: &Origin, level: &Level) -> Result<Option<Origin>, Problems> {
        if self.config.is_some() { Ok(None) } else { origin.config_of(level) }
    }

    /// `--config`, else the file under the working directory, else the defaults.
    pub fn origin(&self) -> Origin {
        if let Some(path) = &self.config {
            return Origin::find(path, PRESETS);
        }
        let local = Path::new(LOCAL_TUNING);
        // A broken link counts, so that it is reported and not passed over.
        if local.symlink_metadata().is_ok() {
            return Origin::File(local.to_owned());
        }
        if local.with_added_extension("txt").is_file() {
            crate::say!("{LOCAL_TUNING}.txt is not read: rename it to {LOCAL_TUNING}");
        }
        Origin::Defaults
    }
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

impl PlayFlags {
    /// The level that `--level` names. The first call warns of a `--seed` beside it.
    pub fn level_origin(&self) -> Option<Origin> {
        static SEED_WARNING: Once = Once::new();

        let path = self.level.as_ref()?;
        if self.course.seed.is_some() {
            SEED_WARNING.call_once(|| warn_ignored("--seed", "with --level, as a level is the same every time"));
        }
        Some(Origin::find_level(Path::new(""), path))
    }
}

/// Says on stderr that a flag was given to no purpose. `when` goes on from "is ignored".
pub fn warn_ignored(flag: &str, when: &str) {
    crate::say!("warning: {flag} is ignored {when}");
}
