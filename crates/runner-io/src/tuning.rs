//! Finds the file that a flag means, and loads a tuning from it.

use std::fmt;
use std::path::{Path, PathBuf};

use runner_core::{Layers, Problems, Tuning};

use crate::{FileKind, PRESETS, Shipped, TuningFlags, read_text, shown};

/// The tuning file under the working directory.
pub const LOCAL_TUNING: &str = "configs/tuning.toml";

/// Where the text of a tuning or level comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    BuiltIn(Shipped),
    Defaults,
}

impl Origin {
    /// The file at `path`, or, if there is none, the one of `shipped` that it names.
    pub fn find(path: &Path, shipped: &[Shipped]) -> Self {
        let built_in = shipped.iter().find(|file| path.as_os_str().eq_ignore_ascii_case(file.name) && !path.is_file());
        built_in.map_or_else(|| Self::File(path.to_owned()), |file| Self::BuiltIn(*file))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) => Some(path),
            Self::BuiltIn(_) | Self::Defaults => None,
        }
    }

    pub fn text(&self, kind: FileKind) -> Result<String, Problems> {
        match self {
            Self::File(path) => Ok(read_text(path, kind)?.text),
            Self::BuiltIn(file) => Ok(file.text.to_owned()),
            Self::Defaults => Ok(String::new()),
        }
    }

    /// The defaults, then this text, then `settings`.
    pub fn tuning(&self, settings: &[String]) -> Result<Tuning, Problems> {
        Layers::default().file(&self.to_string(), &self.text(FileKind::Tuning)?).settings(settings).finish()
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => f.write_str(&shown(path)),
            Self::BuiltIn(file) => write!(f, "{} (built in)", file.name),
            Self::Defaults => f.write_str("the defaults"),
        }
    }
}

impl TuningFlags {
    /// `--config`, else the file under the working directory, else the defaults.
    pub fn origin(&self) -> Origin {
        match &self.config {
            Some(path) => Origin::find(path, PRESETS),
            None if Path::new(LOCAL_TUNING).symlink_metadata().is_ok() => Origin::File(LOCAL_TUNING.into()),
            None => Origin::Defaults,
        }
    }
}
