use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use runner_core::{Problem, Problems};

use crate::host::{Storage, Stored};

/// Its clones share it, as copies of the game share a folder.
#[derive(Clone, Default)]
pub struct Memory {
    /// Names and texts, the last written last.
    files: Rc<RefCell<Vec<(String, String)>>>,
    is_full: Rc<Cell<bool>>,
}

impl Memory {
    pub fn text(&self, name: &str) -> Option<String> {
        self.files.borrow().iter().find(|(other, _)| other == name).map(|(_, text)| text.clone())
    }

    pub fn fill_up(&self) {
        self.is_full.set(true);
    }

    pub fn make_room(&self) {
        self.is_full.set(false);
    }
}

impl Storage for Memory {
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }

    fn read(&self, name: &str) -> Result<Stored, Problems> {
        Ok(self.text(name).map_or(Stored::Nothing, Stored::Text))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Problems> {
        if self.is_full.get() {
            return Err(Problem::new(name, "cannot write: no space left", "free some").into());
        }
        self.remove(name)?;
        self.files.borrow_mut().push((name.to_owned(), text.to_owned()));
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problems> {
        self.write(new_name, &self.text(name).unwrap())?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> Result<(), Problems> {
        self.files.borrow_mut().retain(|(other, _)| other != name);
        Ok(())
    }

    fn newest_first(&self, folder: &str) -> Result<Vec<String>, Problems> {
        let files = self.files.borrow();
        Ok(files.iter().rev().map(|(name, _)| name.clone()).filter(|name| name.starts_with(folder)).collect())
    }

    fn lock(&self) -> Result<Box<dyn Any>, Problems> {
        Ok(Box::new(()))
    }
}
