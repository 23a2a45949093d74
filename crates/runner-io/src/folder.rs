//! Finds the files of one kind in a folder.

use std::path::{Path, PathBuf};

use runner_core::{Problem, Problems};
use walkdir::{DirEntry, WalkDir};

use crate::shown;

/// Whether `path` ends in the extension `wanted`, in any letter case.
pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The files with these extensions in `folder` and below it, in order of name. Hidden ones, such as an editor's, are
/// left out.
pub fn files_in(folder: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Problems> {
    files_where(folder, |entry| is_saved_as(entry, extensions))
}

/// The same, with any extension or none.
pub fn every_file_in(folder: &Path) -> Result<Vec<PathBuf>, Problems> {
    files_where(folder, |_| true)
}

fn files_where(folder: &Path, is_wanted: impl Fn(&DirEntry) -> bool) -> Result<Vec<PathBuf>, Problems> {
    let mut files = Vec::new();
    for entry in walk(folder).filter_entry(|entry| !is_hidden(entry)) {
        let entry = entry.map_err(|error| {
            let fault = format!("cannot list this folder: {error}");
            Problem::new(&shown(folder), fault, "check its links, and that you may read it")
        })?;
        if entry.file_type().is_file() && is_wanted(&entry) {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

pub(crate) fn walk(folder: &Path) -> walkdir::IntoIter {
    WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter()
}

/// The folder that was asked for is never hidden, whatever its name.
pub(crate) fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

pub(crate) fn is_saved_as(entry: &DirEntry, extensions: &[&str]) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    // Notepad adds `.txt` to whatever it saves.
    let has_one = |name: &str| name.rsplit_once('.').is_some_and(|(_stem, extension)| extensions.contains(&extension));
    has_one(name.trim_end_matches(".txt")) || has_one(&name)
}
