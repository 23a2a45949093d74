//! Reads a file, and says what to do when that fails.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use runner_core::import::is_one_slip_from;
use runner_core::{Problem, Problems, Replay};

use crate::{FileKind, LEVELS, PRESETS, Shipped, TextFile, decode_text, shown};

/// Extensions that a file manager hides, so that people leave them off a name.
const HIDDEN_EXTENSIONS: [&str; 6] = ["toml", "txt", "replay", "tmx", "tmj", "ldtk"];

/// The text of the file at `path`, in any encoding that [`decode_text`] knows.
pub fn read_text(path: &Path, kind: FileKind) -> Result<TextFile, Problems> {
    let name = shown(path);
    if path.is_dir() {
        let fault = format!("this is a folder, not a {}", kind.name());
        return Err(Problem::new(&name, fault, "name a file inside it").into());
    }
    // One byte past the limit is enough to refuse, even a file that has no end.
    match read_at_most(path, kind.limit_bytes() + 1) {
        Ok(bytes) => decode_text(&name, bytes, kind),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let fault = format!("there is no such {}", kind.name());
            Err(Problem::new(&name, fault, cure_for_missing(path, kind)).into())
        }
        Err(error) => {
            let fault = format!("cannot read this {}: {error}", kind.name());
            Err(Problem::new(&name, fault, "check the path, and that you may read the file").into())
        }
    }
}

/// The recording in the file at `path`.
pub fn read_replay(path: &Path) -> Result<Replay, Problems> {
    Replay::parse(&shown(path), &read_text(path, FileKind::Replay)?.text)
}

fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn cure_for_missing(path: &Path, kind: FileKind) -> String {
    for extension in HIDDEN_EXTENSIONS {
        let longer = path.with_added_extension(extension);
        if longer.is_file() {
            return format!("did you mean {}?", shown(&longer));
        }
    }
    if let Some((file, _)) = path.to_str().and_then(|path| path.rsplit_once('#'))
        && Path::new(file).is_file()
    {
        return "only an LDtk project holds levels that have names; remove the `#` and what follows it".to_owned();
    }
    if let Some(near) = near_neighbour(path) {
        return format!("did you mean {}?", shown(&near));
    }
    match kind {
        FileKind::Tuning => format!("check the path, or name a preset: {}", names(PRESETS)),
        FileKind::Level => format!("check the path, or name a built-in level: {}", names(LEVELS)),
        FileKind::Map => format!("put it at {}, or change the path that names it", shown(path)),
        _ => "check the path; a relative one starts at the working directory".to_owned(),
    }
}

/// The only file in the same folder whose name is one slip of the hand away.
fn near_neighbour(path: &Path) -> Option<PathBuf> {
    /// A larger folder is not one that somebody keeps by hand.
    const MOST_FILES: usize = 1000;
    let name = path.file_name()?.to_str()?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let names = folder.read_dir().ok()?.take(MOST_FILES).filter_map(|entry| entry.ok()?.file_name().into_string().ok());
    let mut near = names.filter(|other| is_one_slip_from(other, name));
    let only = near.next().filter(|_| near.next().is_none())?;
    Some(path.with_file_name(only)).filter(|other| other.is_file())
}

pub(crate) fn names(files: &[Shipped]) -> String {
    let names: Vec<_> = files.iter().map(|file| file.name).collect();
    names.join(", ")
}
