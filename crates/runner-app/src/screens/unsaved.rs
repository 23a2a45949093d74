//! The question before quitting with changes in the lab.

use super::Command;
use super::menu::{Item, Sheet};
use crate::view::cards::{HINT, Prose, TITLE};
use crate::workbench::{Workbench, words};

pub fn sheet(workbench: &Workbench) -> Sheet {
    let changes = format!("{} in {}", words::names(&workbench.unsaved()), workbench.name());
    Sheet::new(Prose::new("The lab has unsaved changes", TITLE).and(changes, HINT)).list([
        Item::new("Save and quit", Command::SaveAndQuit),
        Item::new("Quit without saving", Command::QuitAnyway),
        Item::back(),
    ])
}
