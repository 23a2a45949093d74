//! Writes an export into a folder, around whatever has been edited there.

use std::path::{Path, PathBuf};

use runner_core::Problems;
use runner_export::{Export, File, Found};

use crate::home::make_folder;
use crate::{FileKind, read_text, shown, write_atomic};

/// What became of one file of an export.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Placed {
    Written(PathBuf),
    /// It was edited, and the export has nothing new for it.
    Kept(PathBuf),
    /// It was edited, so the export's went beside it.
    Beside {
        kept: PathBuf,
        new: PathBuf,
    },
}

impl Placed {
    /// What its owner should know, if anything.
    pub fn warning(&self) -> Option<String> {
        let Self::Beside { kept, new } = self else { return None };
        Some(format!("{} is not as it was exported, so it is kept; the new one is {}", shown(kept), shown(new)))
    }
}

pub fn write_export(folder: &Path, export: &Export) -> Result<Vec<Placed>, Problems> {
    make_folder(folder, "name a folder where you may write")?;
    export.files.iter().map(|file| place(folder.join(file.name), file)).collect()
}

fn place(path: PathBuf, file: &File) -> Result<Placed, Problems> {
    match found_at(&path, file) {
        Found::Unedited => write_atomic(&path, &file.text).map(|()| Placed::Written(path)),
        Found::EditedSinceTheSame => Ok(Placed::Kept(path)),
        Found::SomebodysOwn => {
            // With this ending, no engine takes it for a second copy of the code.
            let mut new = path.with_added_extension("new");
            while found_at(&new, file) != Found::Unedited {
                new.add_extension("new");
            }
            write_atomic(&new, &file.text)?;
            Ok(Placed::Beside { kept: path, new })
        }
    }
}

/// Where there is nothing, nothing can be lost.
fn found_at(path: &Path, file: &File) -> Found {
    if path.symlink_metadata().is_err() {
        return Found::Unedited;
    }
    read_text(path, FileKind::Exported).map_or(Found::SomebodysOwn, |old| file.compare(&old.text))
}
