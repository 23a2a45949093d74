//! The question before quitting with changes in the lab.

use super::Command;
use super::menu::{Item, Sheet};
use crate::view::cards::{HINT, Prose, TITLE};
use crate::workbench::{Benches, words};

pub fn sheet(benches: &Benches) -> Sheet {
    let mut prose = Prose::new("The lab has unsaved changes", TITLE);
    for bench in benches.all().filter(|bench| !bench.unsaved().is_empty()) {
        let no_file = if bench.is_built_in() { ": it has no file, so saving keeps them for next time" } else { "" };
        prose = prose.and(format!("{} in {}{no_file}", words::names(&bench.unsaved()), bench.name()), HINT);
    }
    Sheet::new(prose).list([
        Item::new("Save and quit", Command::SaveAndQuit),
        Item::new("Quit without saving", Command::QuitAnyway),
        Item::back(),
    ])
}
