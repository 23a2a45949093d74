//! Where the game keeps things.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use runner_core::{Problem, Problems, Tuning};

use crate::{shown, write_atomic};

pub(crate) const USE_ANOTHER_HOME: &str = "set RUNNER_HOME to a folder where you may write";

#[derive(Debug, Clone)]
pub struct Home {
    /// What the user edits.
    pub config: PathBuf,
    /// What the game writes for itself.
    pub data: PathBuf,
}

impl Home {
    pub fn at(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into() }
    }

    /// `RUNNER_HOME`, else the system's folders for this user, if it has any.
    pub fn find() -> Option<Self> {
        match std::env::var_os("RUNNER_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Self::at(Path::new(&home))),
            None => ProjectDirs::from("", "", "runner")
                .map(|folders| Self { config: folders.config_dir().into(), data: folders.data_dir().into() }),
        }
    }

    /// The user's own tuning file, which starts as a commented copy of the defaults.
    pub fn tuning_file(&self) -> Result<PathBuf, Problems> {
        let path = self.config.join("tuning.toml");
        if path.symlink_metadata().is_err() {
            make_folder(&self.config)?;
            write_atomic(&path, Tuning::commented_file())?;
        }
        Ok(path)
    }
}

pub(crate) fn make_folder(path: &Path) -> Result<(), Problems> {
    std::fs::create_dir_all(path).map_err(|error| {
        Problem::new(&shown(path), format!("cannot create this folder: {error}"), USE_ANOTHER_HOME).into()
    })
}
