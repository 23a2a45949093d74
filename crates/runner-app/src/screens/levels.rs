//! The list of levels.

use runner_core::{Level, Mode, Setup, Tuning};

use super::Command;
use super::menu::{Item, Sheet};
use crate::host::ListedLevel;
use crate::services::Services;
use crate::view::cards::{Prose, TITLE};
use crate::view::hud;

/// Each level's name and best time, as of when the list was opened.
pub struct LevelList(Vec<Item>);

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
        Self(services.host.levels().into_iter().map(item).collect())
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::new(Prose::new("Levels", TITLE)).list(self.0.clone()).list([Item::back()])
    }
}
