//! The list of levels.

use runner_core::{Level, Mode, Setup, Tuning};

use super::Command;
use super::menu::{Item, Sheet};
use crate::host::ListedLevel;
use crate::services::Services;
use crate::view::cards::{Prose, TITLE};
use crate::view::hud;

const LEVELS_A_PAGE: usize = 8;

/// Each level's name and best time, as of when the list was opened.
pub struct LevelList {
    levels: Vec<Item>,
    page: usize,
}

impl LevelList {
    pub fn new(tuning: &Tuning, services: &Services) -> Self {
        let item = |ListedLevel { id, document }| {
            let Ok(level) = document.and_then(|document| Level::parse(&document.name, &document.text)) else {
                return Item::new(format!("{id} (has errors)"), Command::Level(id));
            };
            let item = Item::new(level.name(), Command::Level(id));
            match services.records.best(&Setup::in_level(tuning.clone(), level)) {
                Some(best) => item.with_value(hud::score(Mode::Level, best)),
                None => item,
            }
        };
        Self { levels: services.host.levels().into_iter().map(item).collect(), page: 0 }
    }

    fn pages(&self) -> usize {
        self.levels.len().div_ceil(LEVELS_A_PAGE).max(1)
    }

    /// From the last page it goes round to the first.
    pub fn turn_page(&mut self) {
        self.page = (self.page + 1) % self.pages();
    }

    pub fn sheet(&self) -> Sheet {
        let shown = self.levels.iter().skip(self.page * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
        let mut sheet = Sheet::new(Prose::new("Levels", TITLE)).list(shown.cloned());
        if self.pages() > 1 {
            sheet = sheet.list([Item::new("More", Command::More).with_value(format!(
                "{} of {}",
                self.page + 1,
                self.pages()
            ))]);
        }
        sheet.list([Item::back()])
    }
}
