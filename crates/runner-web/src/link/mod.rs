//! What follows the `#` of a link: the game's own flags, and packed text in place of files.

mod read;
#[cfg(test)]
mod tests;
mod write;

use runner_app::{Document, Driver, Start};
use runner_core::Script;
use runner_io::Shipped;
pub use write::{to, to_homework};

/// The most that one packed part may unpack to.
pub const MOST_BYTES: usize = 2 << 20;
/// A replay is played through as it opens, so a link cannot hold the page up with an endless one.
pub const MOST_REPLAY_TICKS: u64 = 5_000_000;

/// What a link asks for.
#[derive(Debug, Clone)]
pub struct Link {
    /// With none, it is the level's own or the visitor's.
    pub tuning: Option<Document>,
    pub settings: Vec<String>,
    pub start: Start,
    pub driver: Driver,
    pub rival: Option<Script>,
    pub opens_lab: bool,
    pub last_tick: Option<u64>,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            tuning: None,
            settings: Vec::new(),
            start: Start::Unsaid,
            driver: Driver::Person,
            rival: None,
            opens_lab: false,
            last_tick: None,
        }
    }
}

/// A built-in file, under the name that a link gives it.
pub fn document_of(file: &Shipped) -> Document {
    Document { name: file.name.to_owned(), text: file.text.to_owned() }
}
