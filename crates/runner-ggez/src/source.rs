//! A tuning or level file that the game follows while it runs.

use runner_core::{Layers, Level, Problems};
use runner_io::{FileKind, Origin};

use crate::watch::{Reading, Watch};

pub struct Source {
    pub origin: Origin,
    /// The text in play.
    good: String,
    /// The last save, which is `good` unless it was refused.
    latest: Reading,
    /// `latest` is being tried.
    is_on_trial: bool,
    watch: Option<Watch>,
    /// Why the last save is not the one in play.
    pub problems: Option<Problems>,
}

impl Source {
    pub fn open(origin: Origin, kind: FileKind) -> Result<Self, Problems> {
        let good = origin.text(kind)?;
        let watch =
            origin.path().filter(|path| path.is_file()).map(|path| Watch::start(path.to_owned(), kind, good.clone()));
        Ok(Self { origin, latest: Ok(good.clone()), good, is_on_trial: false, watch, problems: None })
    }

    pub fn name(&self) -> String {
        self.origin.to_string()
    }

    fn text(&self) -> Result<&str, Problems> {
        if self.is_on_trial { self.latest.as_deref().map_err(Problems::clone) } else { Ok(&self.good) }
    }

    pub fn layers(&self) -> Result<Layers, Problems> {
        Ok(Layers::default().file(&self.name(), self.text()?))
    }

    pub fn level(&self) -> Result<Level, Problems> {
        Level::parse(&self.name(), self.text()?)
    }

    /// True if there is a new save, which is then on trial until [`Source::settle`].
    pub fn was_saved(&mut self) -> bool {
        self.watch.as_ref().and_then(Watch::saved).is_some_and(|reading| self.offer(reading))
    }

    /// Puts `reading` on trial, unless it is nothing new.
    pub fn offer(&mut self, reading: Reading) -> bool {
        self.is_on_trial = reading != self.latest;
        self.latest = reading;
        self.is_on_trial
    }

    /// Ends a trial. With no problems, the save is now the text in play.
    pub fn settle(&mut self, problems: Option<Problems>) {
        if let (Ok(text), None) = (&self.latest, &problems) {
            self.good = text.clone();
        }
        (self.problems, self.is_on_trial) = (problems, false);
    }
}
