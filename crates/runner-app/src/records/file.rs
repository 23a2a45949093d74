//! A TOML file that the game keeps for itself, with a format version. It is never overwritten unless it was understood.

use runner_core::{Problem, Problems};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::host::{Storage, Stored};

const FORMAT: i64 = 1;

pub trait OwnFile: Serialize + DeserializeOwned + Default {
    const NAME: &'static str;

    /// Leaves out values that the game could not have written. True if there were any.
    fn drop_impossible_values(&mut self) -> bool {
        false
    }
}

/// The file's contents, or the defaults if there is none. A damaged one is set aside, which is added to `news`.
pub fn read<T: OwnFile>(storage: &dyn Storage, news: &mut Vec<String>) -> Result<T, Problems> {
    let place = storage.place(T::NAME);
    let mut table = match storage.read(T::NAME)? {
        Stored::Nothing => return Ok(T::default()),
        Stored::Text(text) => text.parse().unwrap_or_default(),
        Stored::Junk => toml::Table::new(),
    };
    let contents = match table.remove("format").and_then(|format| format.as_integer()) {
        Some(FORMAT) => table.try_into::<T>().ok(),
        Some(format) if format > FORMAT => {
            let fault = format!("it is in the later format {format}, and is left as it is");
            return Err(Problem::new(&place, fault, "use the newer release of Runner").into());
        }
        _ => None,
    };
    let Some(mut contents) = contents else {
        let aside = set_aside(storage, T::NAME)?;
        news.push(format!("{place} was damaged. It is kept as {aside}, and the game starts a new one."));
        return Ok(T::default());
    };
    if contents.drop_impossible_values() {
        let aside = set_aside(storage, T::NAME)?;
        news.push(format!("{place} held an impossible value. It is kept as {aside}, and the game keeps the rest."));
        write(storage, &contents)?;
    }
    Ok(contents)
}

pub fn write<T: OwnFile>(storage: &dyn Storage, contents: &T) -> Result<(), Problems> {
    let text = toml::to_string(contents).expect("the game's own files hold only tables, text and numbers");
    storage.write(T::NAME, &format!("format = {FORMAT}\n{text}"))
}

/// Renames a file to the first free name for a damaged one, and returns its new place.
fn set_aside(storage: &dyn Storage, name: &str) -> Result<String, Problems> {
    let mut number = 1;
    loop {
        let aside = format!("{name}.damaged-{number}");
        if storage.read(&aside)? == Stored::Nothing {
            storage.rename(name, &aside)?;
            return Ok(storage.place(&aside));
        }
        number += 1;
    }
}
