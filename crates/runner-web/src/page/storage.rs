//! The game's storage, in the browser's. Where that is refused, it lasts only as long as the page.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use runner_app::{SEED_GHOSTS, Storage, Stored};
use runner_core::{Problem, Problems};

use super::browser;
use crate::backup::StoredTexts;

/// Other pages may share the site's storage.
const PREFIX: &str = "runner/";
/// Browsers allow about five million letters in all. Ghosts never take more than this, so that scores always fit.
const MOST_GHOST_LETTERS: usize = 2_000_000;

/// Each value is the time of writing in milliseconds, a line end, and the text.
#[derive(Clone)]
pub enum Locker {
    Browser,
    Memory(Rc<RefCell<BTreeMap<String, String>>>),
}

impl Locker {
    pub fn open() -> Self {
        if browser::stored_keys().is_ok() { Self::Browser } else { Self::Memory(Rc::default()) }
    }

    pub fn is_lasting(&self) -> bool {
        matches!(self, Self::Browser)
    }

    /// The name that a key of the browser's stands for, if it is one of ours.
    pub fn name_of(key: &str) -> Option<&str> {
        key.strip_prefix(PREFIX)
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Self::Browser => {
                let keys = browser::stored_keys().unwrap_or_default();
                keys.iter().filter_map(|key| Self::name_of(key)).map(str::to_owned).collect()
            }
            Self::Memory(values) => values.borrow().keys().cloned().collect(),
        };
        names.sort();
        names
    }

    fn value(&self, name: &str) -> Option<String> {
        match self {
            Self::Browser => browser::get_item(&format!("{PREFIX}{name}")).ok()?,
            Self::Memory(values) => values.borrow().get(name).cloned(),
        }
    }

    fn set_value(&self, name: &str, value: String) -> Result<(), Problems> {
        match self {
            Self::Browser => browser::set_item(&format!("{PREFIX}{name}"), &value).map_err(|_| {
                let cure =
                    "remove levels under Files and links, or free this site's storage; what was stored is unchanged";
                Problem::new(&self.place(name), "cannot write: the browser's storage is full", cure).into()
            }),
            Self::Memory(values) => {
                values.borrow_mut().insert(name.to_owned(), value);
                Ok(())
            }
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        let value = self.value(name)?;
        Some(split(&value).1.to_owned())
    }

    pub fn all(&self) -> StoredTexts {
        self.names().into_iter().filter_map(|name| Some((name.clone(), self.text(&name)?))).collect()
    }

    /// Writes every one of `files`, or if they do not fit, none.
    pub fn write_all(&self, files: &StoredTexts) -> Result<(), Problems> {
        let before: Vec<_> = files.keys().map(|name| (name, self.value(name))).collect();
        let written = files.iter().try_for_each(|(name, text)| self.set_value(name, stamped(text)));
        if written.is_err() {
            for name in files.keys() {
                self.remove(name)?;
            }
            for (name, value) in before {
                if let Some(value) = value {
                    self.set_value(name, value)?;
                }
            }
        }
        written
    }

    fn forget_old_ghosts(&self) -> Result<(), Problems> {
        let mut letters = 0;
        for name in self.newest_first(SEED_GHOSTS)? {
            letters += self.value(&name).map_or(0, |value| value.len());
            if letters > MOST_GHOST_LETTERS {
                self.remove(&name)?;
            }
        }
        Ok(())
    }
}

fn stamped(text: &str) -> String {
    format!("{}\n{text}", js_sys::Date::now() as u64)
}

/// The time and the text of a value. One with no time is all text.
fn split(value: &str) -> (u64, &str) {
    let parts = value.split_once('\n').and_then(|(time, text)| Some((time.parse().ok()?, text)));
    parts.unwrap_or((0, value))
}

impl Storage for Locker {
    fn place(&self, name: &str) -> String {
        format!("{name} (in this browser)")
    }

    fn read(&self, name: &str) -> Result<Stored, Problems> {
        Ok(self.text(name).map_or(Stored::Nothing, Stored::Text))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Problems> {
        self.set_value(name, stamped(text))?;
        if name.starts_with(SEED_GHOSTS) { self.forget_old_ghosts() } else { Ok(()) }
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problems> {
        self.set_value(new_name, self.value(name).unwrap_or_default())?;
        self.remove(name)
    }

    fn remove(&self, name: &str) -> Result<(), Problems> {
        match self {
            Self::Browser => _ = browser::remove_item(&format!("{PREFIX}{name}")),
            Self::Memory(values) => _ = values.borrow_mut().remove(name),
        }
        Ok(())
    }

    fn newest_first(&self, folder: &str) -> Result<Vec<String>, Problems> {
        let mut names = self.names();
        names.retain(|name| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/')));
        names.sort_by_cached_key(|name| std::cmp::Reverse(self.value(name).map(|value| split(&value).0)));
        Ok(names)
    }

    /// A browser has no lock to wait on. Each file is read and written back within one turn of the page.
    fn lock(&self) -> Result<Box<dyn Any>, Problems> {
        Ok(Box::new(()))
    }
}
