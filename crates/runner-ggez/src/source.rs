//! A tuning or level file that the game follows while it runs.

use runner_core::Problems;
use runner_io::{FileKind, Origin};

use crate::watch::{Reading, Watch};

pub struct Source {
    pub origin: Origin,
    /// As it was last saved.
    reading: Reading,
    watch: Option<Watch>,
    /// Why the last save is not the one in play.
    pub problems: Option<Problems>,
}

impl Source {
    pub fn open(origin: Origin, kind: FileKind) -> Result<Self, Problems> {
        let text = origin.text(kind)?;
        let watch =
            origin.path().filter(|path| path.is_file()).map(|path| Watch::start(path.to_owned(), kind, text.clone()));
        Ok(Self { origin, reading: Ok(text), watch, problems: None })
    }

    pub fn name(&self) -> String {
        self.origin.to_string()
    }

    pub fn text(&self) -> Result<&str, Problems> {
        self.reading.as_deref().map_err(Problems::clone)
    }

    /// Takes in a new save, if there is one.
    pub fn was_saved(&mut self) -> bool {
        self.watch.as_ref().and_then(Watch::saved).map(|reading| self.reading = reading).is_some()
    }
}
