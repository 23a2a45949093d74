//! What was guessed, approximated and left out when a map was read.

use std::collections::HashSet;

use runner_core::import::HAS_NO_ROLE;
use runner_core::{Level, Note};
use runner_io::{LevelFile, say};
use serde::Serialize;

/// Says them all on stderr. The levels of one project mostly share their guesses, which are said once.
pub fn say_all<'a>(files: impl IntoIterator<Item = &'a LevelFile>) {
    let mut said = HashSet::new();
    for file in files {
        for note in file.level.notes() {
            if said.insert((file.origin.path(), &note.text)) {
                say!(
                    "{}: {}: {note}",
                    if note.kind == runner_core::NoteKind::Unused { "warning" } else { "note" },
                    file.origin
                );
            }
        }
    }
    if said.iter().any(|(_, text)| text.contains(HAS_NO_ROLE)) {
        say!("note: to give something a role, rename it or list it under [roles] in a level file that wraps the map");
    }
}

/// Those that may make a verdict on the level wrong for its map.
pub fn differences(level: &Level) -> Vec<&Note> {
    level.drawing().iter().flat_map(|drawing| drawing.differences()).collect()
}

#[derive(Serialize)]
pub struct NoteJson {
    kind: &'static str,
    text: String,
}

impl NoteJson {
    pub fn all_of(level: &Level) -> Vec<Self> {
        level.notes().iter().map(|note| Self { kind: note.kind.name(), text: note.text.clone() }).collect()
    }
}
