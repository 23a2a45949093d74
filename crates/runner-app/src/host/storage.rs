//! Where the game keeps things between sittings.

use std::any::Any;

use runner_core::Problems;

/// What is kept under a name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    Nothing,
    Text(String),
    /// Something that is not text, or is far too long.
    Junk,
}

/// Texts by name, such as `scores.toml` or `replays/last.replay`. Other copies of the game may share it.
pub trait Storage {
    /// Where `name` is, as messages show it.
    fn place(&self, name: &str) -> String;

    /// An error means that it may be whole, and cannot be reached.
    fn read(&self, name: &str) -> Result<Stored, Problems>;

    /// It either finishes or leaves the old text whole.
    fn write(&self, name: &str, text: &str) -> Result<(), Problems>;

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problems>;

    fn remove(&self, name: &str) -> Result<(), Problems>;

    /// The whole names of what is in `folder`, the last written first.
    fn newest_first(&self, folder: &str) -> Result<Vec<String>, Problems>;

    /// Keeps other copies of the game from writing until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, Problems>;
}
