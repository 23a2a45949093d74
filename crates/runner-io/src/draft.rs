//! The hidden file that an atomic write fills before it takes its destination's place.
//!
//! A writer locks its draft, and the system lets go of the lock however the writer ends. So a draft that is not locked
//! was left by a program that was killed.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

const PREFIX: &str = ".runner-";
const RANDOM_CHARACTERS: usize = 6;

/// Dropped, it is removed.
pub struct Draft {
    file: File,
    path: TempPath,
    destination: PathBuf,
}

impl Draft {
    /// An empty draft in the folder of `destination`, with the permissions of the file that is there.
    pub fn beside(destination: PathBuf) -> io::Result<Self> {
        let folder = destination.parent().unwrap_or(Path::new("."));
        remove_stale_drafts(folder);
        let draft = tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_CHARACTERS).make_in(folder, create)?;
        let (file, path) = draft.into_parts();
        if let Ok(old) = destination.metadata() {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, path, destination })
    }

    pub fn replace_destination(mut self) -> io::Result<()> {
        self.file.sync_all()?;
        // Not `TempPath::persist`. On Windows that only calls `MoveFileExW`, which is refused while anyone has the
        // destination open. `fs::rename` then tries again with POSIX semantics.
        fs::rename(&self.path, &self.destination)?;
        self.path.disable_cleanup(true);
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// A new, locked file. `AlreadyExists` makes `tempfile` try another name.
fn create(path: &Path) -> io::Result<File> {
    if !has_draft_name(path) {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let file = File::create_new(path)?;
    if claim(&file, path) { Ok(file) } else { Err(ErrorKind::AlreadyExists.into()) }
}

/// Locks a new draft. Until then it looks stale, so this is false if another program has begun to remove it.
fn claim(file: &File, path: &Path) -> bool {
    match file.try_lock() {
        Ok(()) => path.exists(),
        Err(TryLockError::WouldBlock) => false,
        // This file system has no locks, so nothing is removed from it either.
        Err(TryLockError::Error(_)) => true,
    }
}

/// `.runner-x7KpQ2` is a draft's name. `.runner-config`, `.runner-Backup` and `.runner-README` are a person's, so the
/// random part must have a small letter, and a capital that is not its first character.
fn has_draft_name(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let Some(random) = name.strip_prefix(PREFIX.as_bytes()) else { return false };
    random.len() == RANDOM_CHARACTERS
        && random.iter().all(u8::is_ascii_alphanumeric)
        && random.iter().any(u8::is_ascii_lowercase)
        && random[1..].iter().any(u8::is_ascii_uppercase)
}

/// Removes the drafts that killed programs left in `folder`, such as `.runner-x7KpQ2`. It leaves a draft that is still
/// being written, a name that reads as a word, and whatever it may not remove.
pub fn remove_stale_drafts(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let path = entry.path();
        if has_draft_name(&path) && entry.file_type().is_ok_and(|kind| kind.is_file()) {
            _ = remove_unless_locked(&path);
        }
    }
}

fn remove_unless_locked(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    // Held until the file is gone, so that a writer that has only just created it cannot claim it.
    file.try_lock_shared()?;
    fs::remove_file(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::write_atomic;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_write_removes_a_stale_draft_and_nothing_of_the_users() {
        let folder = tempfile::tempdir().unwrap();
        let own = [".runner-Backup", ".runner-README", ".runner-config", ".runner-test01", ".runner-x7KpQ2.txt"];
        for name in own {
            fs::write(folder.path().join(name), "mine").unwrap();
        }
        fs::write(folder.path().join(".runner-x7KpQ2"), "half a sa").unwrap();

        write_atomic(&folder.path().join("scores"), "new").unwrap();
        assert_eq!(names_in(folder.path()), [&own[..], &["scores"]].concat());
    }

    #[test]
    fn a_draft_that_is_being_written_stays() {
        let folder = tempfile::tempdir().unwrap();
        let destination = folder.path().join("scores");
        let mut draft = Draft::beside(destination.clone()).unwrap();
        draft.write_all(b"new").unwrap();

        remove_stale_drafts(folder.path());
        draft.replace_destination().unwrap();
        assert_eq!(fs::read_to_string(destination).unwrap(), "new");
        assert_eq!(names_in(folder.path()), ["scores"]);
    }

    #[test]
    fn a_draft_that_is_taken_for_stale_before_it_is_locked_is_not_used() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".runner-x7KpQ2");
        let file = File::create_new(&path).unwrap();

        let remover = File::open(&path).unwrap();
        remover.lock_shared().unwrap();
        assert!(!claim(&file, &path), "it is about to be removed");
        drop(remover);

        remove_stale_drafts(folder.path());
        assert!(!claim(&file, &path), "it has been removed");
    }

    #[test]
    fn a_file_that_a_reader_has_open_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tuning.toml");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();

        write_atomic(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
    }
}
