//! Keeps an output flag from destroying a file by a slip of the hand.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use runner_core::{Problem, Problems, Replay};

use crate::write::resolved;
use crate::{FileKind, has_extension, read_text, shown};

/// Its output is TOML.
const RECORD_FLAG: &str = "--record";

/// Refuses an output flag that names one of the command's inputs, the same file as another output, or somebody's own
/// TOML file. Each of `outputs` is a flag and its value.
pub fn refuse_overwrite<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: &[(&str, &Option<PathBuf>)],
) -> Result<(), Problems> {
    let mut uses = HashMap::new();
    for path in inputs {
        uses.insert(resolved(path), "this command reads".to_owned());
    }
    for &(flag, path) in outputs {
        let Some(path) = path else { continue };
        let is_device_or_folder = path.exists() && !path.is_file();
        if is_device_or_folder {
            continue;
        }
        let place = resolved(path);
        if let Some(other_use) = uses.get(&place) {
            let fault = format!("{flag} would overwrite a file that {other_use}");
            return Err(Problem::new(&shown(path), fault, format!("give {flag} another file name")).into());
        }
        // A forgotten name makes the next argument the output, and that is usually somebody's own file.
        if path.is_file() && has_extension(path, "toml") && !replaces_a_replay(flag, path) {
            let fault = format!("{flag} would overwrite a TOML file");
            return Err(Problem::new(&shown(path), fault, format!("give {flag} a file name of its own")).into());
        }
        uses.insert(place, format!("{flag} writes"));
    }
    Ok(())
}

fn replaces_a_replay(flag: &str, path: &Path) -> bool {
    flag == RECORD_FLAG && read_text(path, FileKind::Replay).is_ok_and(|file| Replay::is_meant(&file.text))
}
