//! The page's tunings and levels: the visitor's own, which are stored, and those that are only passing through.

use std::collections::BTreeMap;

use runner_app::{Document, Reading, Storage};
use runner_core::{Problem, Problems};
use runner_io::{LEVELS, TUNING, has_same_lines, is_first_tuning};

use super::level_tunings::{self, LevelTunings};
use super::storage::Locker;

pub const OWN_TUNING: &str = "tuning.toml";
const OWN_LEVELS: &str = "levels/";

#[derive(Clone)]
pub enum TuningFile {
    /// It is stored at each change.
    Own,
    /// From a link, a file or a saved page. It is stored only if the visitor asks to keep it.
    Guest(Document),
}

pub struct Library {
    locker: Locker,
    pub tuning: TuningFile,
    /// From a link or a saved page, or too large to store. By name.
    guest_levels: BTreeMap<String, String>,
    pub level_tunings: LevelTunings,
    /// A change of the tuning's text that the game has yet to hear of.
    pub tuning_change: Option<Reading>,
}

impl Library {
    pub fn new(
        locker: Locker,
        guest_levels: BTreeMap<String, String>,
        guest_tunings: BTreeMap<String, String>,
    ) -> Self {
        let level_tunings = LevelTunings::new(locker.clone(), guest_tunings);
        Self { locker, tuning: TuningFile::Own, guest_levels, level_tunings, tuning_change: None }
    }

    pub fn locker(&self) -> &Locker {
        &self.locker
    }

    /// Until the visitor changes it, their own is the one that the game ships with.
    pub fn document(&self, file: &TuningFile) -> Document {
        match file {
            TuningFile::Own => {
                let edited = self.locker.text(OWN_TUNING).filter(|text| !is_first_tuning(text));
                let text = edited.unwrap_or_else(|| TUNING.text.to_owned());
                Document { name: "your tuning".to_owned(), text }
            }
            TuningFile::Guest(document) => document.clone(),
        }
    }

    /// The tuning file, if the lab may save to it.
    pub fn own_tuning(&self) -> Reading {
        match &self.tuning {
            TuningFile::Own => Ok(self.document(&TuningFile::Own).text),
            TuningFile::Guest(guest) => {
                let cure = "under Files and links, download it, or keep it as your own";
                Err(Problem::new(&guest.name, "this is not your own tuning, so it is not stored", cure).into())
            }
        }
    }

    /// Makes `text` that of the tuning file in use.
    pub fn write_tuning(&mut self, text: &str) -> Result<(), Problems> {
        match &mut self.tuning {
            TuningFile::Own => self.store_own_tuning(text),
            TuningFile::Guest(guest) => {
                guest.text = text.to_owned();
                Ok(())
            }
        }
    }

    /// The shipped text is never stored, so that it gives way to that of a later release.
    pub fn store_own_tuning(&self, text: &str) -> Result<(), Problems> {
        if has_same_lines(text, TUNING.text) {
            self.locker.remove(OWN_TUNING)
        } else {
            self.locker.write(OWN_TUNING, text)
        }
    }

    pub fn own_level_names(&self) -> Vec<String> {
        self.locker.names().iter().filter_map(|name| name.strip_prefix(OWN_LEVELS)).map(str::to_owned).collect()
    }

    /// Every level that is not built in. A guest hides one of the visitor's own with the same name.
    pub fn added_levels(&self) -> BTreeMap<String, String> {
        let text = |name: String| self.locker.text(&format!("{OWN_LEVELS}{name}")).map(|text| (name, text));
        self.own_level_names().into_iter().filter_map(text).chain(self.guest_levels.clone()).collect()
    }

    pub fn added_level(&self, name: &str) -> Option<String> {
        self.guest_levels.get(name).cloned().or_else(|| self.locker.text(&format!("{OWN_LEVELS}{name}")))
    }

    /// The added levels whose `config` is the file with this name.
    pub fn levels_naming(&self, tuning_name: &str) -> Vec<Document> {
        let names_it = |level: &Document| level_tunings::named_by(&level.text).is_some_and(|name| name == tuning_name);
        self.added_levels().into_iter().map(|(name, text)| Document { name, text }).filter(names_it).collect()
    }

    /// The tuning files that the added levels name, by name.
    pub fn tunings_of_added_levels(&self) -> BTreeMap<String, String> {
        let names = self.added_levels().into_values().filter_map(|text| level_tunings::named_by(&text));
        names.filter_map(|name| self.level_tunings.text(&name).map(|text| (name, text))).collect()
    }

    pub fn add_guest_level(&mut self, level: &Document) {
        if LEVELS.iter().all(|built_in| built_in.text != level.text) {
            self.guest_levels.insert(level.name.clone(), level.text.clone());
        }
    }

    /// Stores a level, and the tuning file that it names. If it does not fit, it stays for as long as the page does.
    pub fn keep_level(&mut self, level: &Document) -> Result<(), Problems> {
        self.guest_levels.remove(&level.name);
        let stored = self.store_level(level);
        if stored.is_err() {
            self.add_guest_level(level);
        }
        stored
    }

    /// The tuning goes first, so that no level is stored without it.
    fn store_level(&mut self, level: &Document) -> Result<(), Problems> {
        if let Some(name) = level_tunings::named_by(&level.text)
            && let Some(text) = self.level_tunings.text(&name)
        {
            self.level_tunings.keep(&name, &text)?;
        }
        self.locker.write(&format!("{OWN_LEVELS}{}", level.name), &level.text)
    }

    /// Its tuning file goes with it, unless another level names that too.
    pub fn remove_level(&mut self, name: &str) -> Result<(), Problems> {
        let tuning_name = self.added_level(name).and_then(|text| level_tunings::named_by(&text));
        self.locker.remove(&format!("{OWN_LEVELS}{name}"))?;
        match tuning_name {
            Some(name) if self.levels_naming(&name).is_empty() => self.level_tunings.remove(&name),
            _ => Ok(()),
        }
    }
}
