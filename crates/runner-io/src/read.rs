//! Reads a file, and says what to do when that fails.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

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
    match kind {
        FileKind::Tuning => format!("check the path, or name a preset: {}", names(PRESETS)),
        FileKind::Level => format!("check the path, or name a built-in level: {}", names(LEVELS)),
        FileKind::Map => format!("put it at {}, or change the path that names it", shown(path)),
        _ => "check the path; a relative one starts at the working directory".to_owned(),
    }
}

pub(crate) fn names(files: &[Shipped]) -> String {
    let names: Vec<_> = files.iter().map(|file| file.name).collect();
    names.join(", ")
}
