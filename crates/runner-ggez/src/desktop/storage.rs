//! The game's storage, as a folder.

use std::any::Any;

use runner_app::{Storage, Stored};
use runner_core::Problems;
use runner_io::Store;

pub struct Folder(pub Store);

impl Storage for Folder {
    fn place(&self, name: &str) -> String {
        self.0.place(name)
    }

    fn read(&self, name: &str) -> Result<Stored, Problems> {
        if !self.0.has(name)? {
            return Ok(Stored::Nothing);
        }
        Ok(self.0.read(name).map_or(Stored::Junk, Stored::Text))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Problems> {
        self.0.write(name, text)
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problems> {
        self.0.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> Result<(), Problems> {
        self.0.remove(name)
    }

    fn newest_first(&self, folder: &str) -> Result<Vec<String>, Problems> {
        self.0.newest_first(folder)
    }

    fn lock(&self) -> Result<Box<dyn Any>, Problems> {
        Ok(Box::new(self.0.lock()?))
    }
}
