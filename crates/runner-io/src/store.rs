//! The folder of scores, settings and replays, whose files are named by their paths within it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use runner_core::{Problem, Problems};

use crate::draft::remove_stale_drafts;
use crate::home::{USE_ANOTHER_HOME, make_folder};
use crate::{FileKind, has_extension, read_text, shown, write_atomic};

#[derive(Debug, Clone)]
pub struct Store(PathBuf);

impl Store {
    /// It also clears away what a killed game left half written.
    pub fn open(folder: PathBuf) -> Self {
        for entry in walkdir::WalkDir::new(folder.join("replays")).into_iter().flatten() {
            if entry.file_type().is_dir() {
                remove_stale_drafts(entry.path());
            }
        }
        remove_stale_drafts(&folder);
        Self(folder)
    }

    pub fn place(&self, name: &str) -> String {
        shown(&self.0.join(name))
    }

    fn failure(&self, name: &str, what: &str, error: &io::Error, cure: &str) -> Problems {
        Problem::new(&self.place(name), format!("cannot {what}: {error}"), cure).into()
    }

    /// Whether there is such a file. One that cannot be opened is an error, since it may be whole.
    pub fn has(&self, name: &str) -> Result<bool, Problems> {
        match File::open(self.0.join(name)) {
            Ok(_) => Ok(true),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(false),
            Err(error) => Err(self.failure(name, "read", &error, "check that you may read it")),
        }
    }

    pub fn read(&self, name: &str) -> Result<String, Problems> {
        let path = self.0.join(name);
        let kind = if has_extension(&path, "replay") { FileKind::Replay } else { FileKind::Store };
        Ok(read_text(&path, kind)?.text)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), Problems> {
        let path = self.0.join(name);
        make_folder(path.parent().unwrap_or(&self.0), USE_ANOTHER_HOME)?;
        write_atomic(&path, text)
    }

    pub fn rename(&self, name: &str, new_name: &str) -> Result<(), Problems> {
        fs::rename(self.0.join(name), self.0.join(new_name))
            .map_err(|error| self.failure(name, "set this damaged file aside", &error, "move it yourself"))
    }

    pub fn remove(&self, name: &str) -> Result<(), Problems> {
        fs::remove_file(self.0.join(name)).map_err(|error| self.failure(name, "remove", &error, USE_ANOTHER_HOME))
    }

    /// The files directly in `folder`, the last written first.
    pub fn newest_first(&self, folder: &str) -> Result<Vec<String>, Problems> {
        let entries = fs::read_dir(self.0.join(folder))
            .map_err(|error| self.failure(folder, "list this folder", &error, "check that you may read it"))?;
        let mut files: Vec<_> = entries.flatten().filter(|entry| entry.path().is_file()).collect();
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|metadata| metadata.modified()).ok()));
        Ok(files.iter().map(|file| format!("{folder}/{}", file.file_name().to_string_lossy())).collect())
    }

    /// Waits for other copies of the game, and keeps them waiting until the result is dropped.
    pub fn lock(&self) -> Result<File, Problems> {
        const LOCK: &str = "lock";
        make_folder(&self.0, USE_ANOTHER_HOME)?;
        let locked = File::create(self.0.join(LOCK)).and_then(|file| file.lock().map(|()| file));
        locked.map_err(|error| self.failure(LOCK, "write", &error, USE_ANOTHER_HOME))
    }
}
