//! Writes that either finish or leave the old file whole.

use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, ErrorKind, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use runner_core::{Problem, Problems};

use crate::draft::Draft;
use crate::shown;

/// A file written beside its destination, which takes its place on [`AtomicFile::commit`]. Dropped, it leaves no trace.
pub struct AtomicFile {
    name: String,
    sink: Sink,
}

enum Sink {
    Draft(BufWriter<Draft>),
    /// A stream, pipe or device, which cannot be replaced.
    Direct(BufWriter<Box<dyn Write>>),
}

impl AtomicFile {
    /// Starts a file for `path`. A path of `-` is stdout.
    pub fn create(path: &Path) -> Result<Self, Problems> {
        let name = shown(path);
        let sink = Sink::open(path).map_err(|error| failure(&name, &error))?;
        Ok(Self { name, sink })
    }

    /// Adds whatever `write` writes.
    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problems> {
        let result = match &mut self.sink {
            Sink::Draft(writer) => write(writer),
            Sink::Direct(writer) => write(writer),
        };
        outcome(&self.name, result)
    }

    /// Puts the file in its place.
    pub fn commit(self) -> Result<(), Problems> {
        outcome(&self.name, self.sink.finish())
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        if let Some(stream) = own_stream(path) {
            return Ok(Self::Direct(BufWriter::new(stream)));
        }
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let old = fs::metadata(path).ok();
        if path.starts_with("/dev/fd") || old.as_ref().is_some_and(|old| !old.is_file()) {
            let device = OpenOptions::new().append(true).open(path)?;
            return Ok(Self::Direct(BufWriter::new(Box::new(device))));
        }
        if old.is_some_and(|old| old.permissions().readonly()) {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        // Through a symbolic link, replace the file and keep the link.
        let draft = Draft::beside(resolved(path))?;
        Ok(Self::Draft(BufWriter::new(draft)))
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Draft(writer) => writer.into_inner().map_err(IntoInnerError::into_error)?.replace_destination(),
            Self::Direct(mut writer) => writer.flush(),
        }
    }
}

/// Makes `bytes` the whole of the file at `path`, or leaves it as it was.
pub fn write_atomic(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problems> {
    let mut file = AtomicFile::create(path)?;
    file.write(|writer| writer.write_all(bytes.as_ref()))?;
    file.commit()
}

/// The program's own stream of that name. Opened a second time, a redirected one would write over itself.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    match path.to_str()? {
        "-" | "/dev/stdout" | "/dev/fd/1" => Some(Box::new(io::stdout())),
        "/dev/stderr" | "/dev/fd/2" => Some(Box::new(io::stderr())),
        _ => None,
    }
}

fn outcome(name: &str, result: io::Result<()>) -> Result<(), Problems> {
    match result {
        Ok(()) => Ok(()),
        // A reader that closed its pipe has all that it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(failure(name, &error)),
    }
}

fn failure(name: &str, error: &io::Error) -> Problems {
    let cure = match error.kind() {
        ErrorKind::NotFound => "create its folder first",
        ErrorKind::IsADirectory => "name a file, not a folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            "free some space; the old file is unchanged"
        }
        _ => "choose a place where you may write; the old file is unchanged",
    };
    Problem::new(name, format!("cannot write: {error}"), cure).into()
}

/// One spelling for every path to the same place, whether or not a file is there yet.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    if let Ok(existing) = path.canonicalize() {
        return existing;
    }
    in_resolved_folder(path).unwrap_or_else(|| path.to_owned())
}

fn in_resolved_folder(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let folder = path.parent()?.canonicalize().ok()?;
    Some(folder.join(path.file_name()?))
}
