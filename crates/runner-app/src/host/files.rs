//! The levels and tunings that a host finds for the game.

use std::ffi::OsString;

use runner_core::Problems;

/// The text of a tuning or a level.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document {
    /// What messages call it.
    pub name: String,
    pub text: String,
}

/// The text of a file, or why it has none.
pub type Reading = Result<String, Problems>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelId {
    /// By its name. The host may have an edited copy.
    BuiltIn(&'static str),
    /// By whatever the host finds it with.
    File(OsString),
}

/// The levels that belong together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Collection {
    Campaign,
    /// The other built-in ones.
    Extras,
    /// The user's.
    Own,
}

/// What is known of a level before it is read.
#[derive(Debug, Clone)]
pub struct ListedLevel {
    pub id: LevelId,
    /// For the menu, if the level is not read or cannot be.
    pub file_name: String,
    pub bytes: u64,
}

impl ListedLevel {
    /// For a host that has the level's `text` in memory.
    pub fn of_text(id: LevelId, file_name: &str, text: &str) -> Self {
        Self { id, file_name: file_name.to_owned(), bytes: text.len() as u64 }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TuningId {
    /// The tuning file that the game started with.
    Main,
    /// A preset that has no file, by its name.
    BuiltIn(&'static str),
    /// The same for one file, whichever level names it and wherever the game is started from.
    File(OsString),
}

/// The tuning that a level names as its `config`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelTuning {
    pub id: TuningId,
    pub document: Document,
}
