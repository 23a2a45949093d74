//! A TOML file that the game keeps for itself, with a format version. It is never overwritten unless it was understood.

use std::path::Path;

use runner_core::{Problem, Problems};
use runner_io::{FileKind, read_text, shown, write_atomic};
use serde::Serialize;
use serde::de::DeserializeOwned;

const FORMAT: i64 = 1;

/// The file's contents, or the defaults if there is none. A damaged one is set aside, which is added to `news`.
pub fn read<T: DeserializeOwned + Default>(path: &Path, news: &mut Vec<String>) -> Result<T, Problems> {
    let refuse = |fault: String, cure: &str| Problems::from(Problem::new(&shown(path), fault, cure));
    // A file that cannot be opened may be whole.
    match std::fs::File::open(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(T::default()),
        Err(error) => return Err(refuse(format!("cannot read: {error}"), "check that you may read it")),
        Ok(_) => {}
    }
    let mut table = read_text(path, FileKind::Store)
        .ok()
        .and_then(|file| file.text.parse::<toml::Table>().ok())
        .unwrap_or_default();
    match table.remove("format").and_then(|format| format.as_integer()) {
        Some(format) if format > FORMAT => {
            return Err(refuse(
                format!("it is in the later format {format}, and is left as it is"),
                "use the newer release of Runner",
            ));
        }
        Some(FORMAT) if let Ok(contents) = table.try_into() => return Ok(contents),
        _ => {}
    }
    let aside = (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    std::fs::rename(path, &aside)
        .map_err(|error| refuse(format!("it is damaged, and cannot be set aside: {error}"), "move it yourself"))?;
    news.push(format!("{} was damaged. It is kept as {}, and the game starts a new one.", shown(path), shown(&aside)));
    Ok(T::default())
}

pub fn write(path: &Path, contents: &impl Serialize) -> Result<(), Problems> {
    let text = toml::to_string(contents).expect("the store holds only tables, text and numbers");
    write_atomic(path, format!("format = {FORMAT}\n{text}"))
}
