//! The tuning files that levels name as their `config`. A browser tells a page no folders, so each goes by its file's name.

use std::collections::BTreeMap;

use runner_app::{Document, LevelTuning, Storage, TuningId};
use runner_core::{Level, Problem, Problems, file_name_of, printable};
use runner_io::{PRESETS, Shipped};

use super::storage::Locker;
use crate::link::document_of;

const STORED: &str = "level-tunings/";

/// The name of the file that `config` means, unless it is a preset.
fn file_name(config: &str) -> Option<String> {
    Shipped::named(config, PRESETS).is_none().then(|| printable(file_name_of(config)))
}

/// The name of the file that the level in `text` names, if it names one.
pub fn named_by(text: &str) -> Option<String> {
    file_name(Level::parse("", text).ok()?.config()?)
}

pub struct LevelTunings {
    locker: Locker,
    /// From a saved page, or opened with no level that names them. By name.
    guests: BTreeMap<String, String>,
}

impl LevelTunings {
    pub fn new(locker: Locker, guests: BTreeMap<String, String>) -> Self {
        Self { locker, guests }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.guests.get(name).cloned().or_else(|| self.locker.text(&format!("{STORED}{name}")))
    }

    /// What `config` means in the level called `level`.
    pub fn find(&self, level: &str, config: &str) -> Result<LevelTuning, Problems> {
        if let Some(preset) = Shipped::named(config, PRESETS) {
            return Ok(LevelTuning { id: TuningId::BuiltIn(preset.name), document: document_of(preset) });
        }
        let name = file_name(config).unwrap_or_default();
        let Some(text) = self.text(&name) else {
            let fault =
                format!("`config` names `{config}`, but that is no preset, and no such file has been opened here");
            let cure = format!("drop {name} on the game too, or open it under Files and links, and the level starts");
            return Err(Problem::new(level, fault, cure).into());
        };
        Ok(LevelTuning { id: TuningId::File(name.as_str().into()), document: Document { name, text } })
    }

    /// A level that is opened later in this visit may name it.
    pub fn add_guest(&mut self, tuning: &Document) {
        self.guests.insert(tuning.name.clone(), tuning.text.clone());
    }

    /// Stores it. If it does not fit, nothing changes.
    pub fn keep(&mut self, name: &str, text: &str) -> Result<(), Problems> {
        self.locker.write(&format!("{STORED}{name}"), text)?;
        self.guests.remove(name);
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<(), Problems> {
        self.locker.remove(&format!("{STORED}{name}"))
    }
}
