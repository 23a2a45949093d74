//! Writes that either finish or leave the old file whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use runner_core::{Problem, Problems, Replay};
use tempfile::TempPath;

use crate::{FileKind, has_extension, read_text, shown};

/// A file written beside its destination, which takes its place on [`AtomicFile::commit`]. Dropped, it leaves no trace.
pub struct AtomicFile {
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    /// `None` for a stream, pipe or device, which is written directly.
    swap: Option<Swap>,
}

struct Swap {
    file: File,
    draft: TempPath,
    destination: PathBuf,
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<Self, Problems> {
        let name = shown(path);
        let (writer, swap) = open(path).map_err(|error| failure(&name, &error))?;
        Ok(Self { name, writer: BufWriter::new(writer), swap })
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problems> {
        let result = write(&mut self.writer);
        self.outcome(result)
    }

    pub fn commit(mut self) -> Result<(), Problems> {
        let result = self.writer.flush().and_then(|()| match self.swap.take() {
            Some(Swap { file, draft, destination }) => file.sync_all().and_then(|()| Ok(draft.persist(destination)?)),
            None => Ok(()),
        });
        self.outcome(result)
    }

    /// A reader that closed its pipe has all that it wants.
    fn outcome(&self, result: io::Result<()>) -> Result<(), Problems> {
        match result {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(failure(&self.name, &error)),
            _ => Ok(()),
        }
    }
}

/// The program's own stream of that name. Opened a second time, a redirected one would write over itself.
fn own_stream(path: &Path) -> Option<Box<dyn Write>> {
    match path.to_str()? {
        "-" | "/dev/stdout" | "/dev/fd/1" => Some(Box::new(io::stdout())),
        "/dev/stderr" | "/dev/fd/2" => Some(Box::new(io::stderr())),
        _ => None,
    }
}

fn open(path: &Path) -> io::Result<(Box<dyn Write>, Option<Swap>)> {
    if let Some(stream) = own_stream(path) {
        return Ok((stream, None));
    }
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let old = fs::metadata(path).ok();
    if path.starts_with("/dev/fd") || old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok((Box::new(OpenOptions::new().append(true).open(path)?), None));
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // Through a symbolic link, replace the file and keep the link.
    let destination = resolved(path);
    let folder = destination.parent().unwrap_or(Path::new("."));
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let (file, draft) = tempfile::Builder::new().prefix(".runner-").make_in(folder, create)?.into_parts();
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    Ok((Box::new(file.try_clone()?), Some(Swap { file, draft, destination })))
}

fn failure(name: &str, error: &io::Error) -> Problems {
    let cure = match error.kind() {
        io::ErrorKind::NotFound => "create its folder first",
        io::ErrorKind::IsADirectory => "name a file, not a folder",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            "free some space; the old file is unchanged"
        }
        _ => "choose a place where you may write; the old file is unchanged",
    };
    Problem::new(name, format!("cannot write: {error}"), cure).into()
}

/// One spelling for every path to the same place, whether or not a file is there yet.
fn resolved(path: &Path) -> PathBuf {
    let in_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

pub fn write_atomic(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problems> {
    let mut file = AtomicFile::create(path)?;
    file.write(|writer| writer.write_all(bytes.as_ref()))?;
    file.commit()
}

/// Refuses an output flag that names one of the command's inputs, or the same file as another output.
pub fn refuse_overwrite<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: &[(&str, &Option<PathBuf>)],
) -> Result<(), Problems> {
    let mut taken: Vec<_> = inputs.into_iter().map(|path| (resolved(path), "this command reads".to_owned())).collect();
    for (flag, path) in outputs {
        let Some(path) = path.as_ref().filter(|path| path.is_file() || !path.exists()) else { continue };
        let place = resolved(path);
        if let Some((_, user)) = taken.iter().find(|(other, _)| *other == place) {
            return Err(Problem::new(
                &shown(path),
                format!("{flag} would overwrite a file that {user}"),
                format!("give {flag} another file name"),
            )
            .into());
        }
        // A forgotten name makes the next argument the output, and that is usually somebody's own file.
        let is_old_replay =
            || *flag == "--record" && read_text(path, FileKind::Replay).is_ok_and(|file| Replay::is_meant(&file.text));
        if path.is_file() && has_extension(path, "toml") && !is_old_replay() {
            return Err(Problem::new(
                &shown(path),
                format!("{flag} would overwrite a TOML file"),
                format!("give {flag} a file name of its own"),
            )
            .into());
        }
        taken.push((place, format!("{flag} writes")));
    }
    Ok(())
}
