//! The files that a map is made of, and the paths by which they name each other.

use runner_core::import::Place;
use runner_core::{Problems, file_name_of};

/// Extensions of the files that may hold several levels.
const PROJECTS: [&str; 3] = [".ldtk", ".json", ".toml"];

/// A text file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    /// What messages call it. Its extension helps to tell its format.
    pub name: String,
    /// All of it.
    pub text: String,
}

impl File {
    /// A file with this name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Without a byte-order mark.
    pub(crate) fn content(&self) -> &str {
        self.text.trim_start_matches('\u{feff}')
    }

    /// Its name without folders.
    pub(crate) fn short_name(&self) -> &str {
        file_name_of(&self.name)
    }

    /// Its name without folders or extensions.
    pub(crate) fn stem(&self) -> &str {
        let name = self.short_name();
        let name = name.strip_suffix(".txt").filter(|rest| rest.contains('.')).unwrap_or(name);
        name.rsplit_once('.').map_or(name, |(stem, _extension)| stem)
    }

    /// A line, counted from 1, or else the whole file.
    pub(crate) fn place(&self, line: Option<usize>) -> Place {
        let quote = |line: usize| self.content().lines().nth(line.saturating_sub(1)).unwrap_or_default();
        line.map_or_else(|| Place::named(&self.name), |line| Place::line(&self.name, line, quote(line)))
    }
}

/// Finds the files that another one names: a wrapper's map, and a map's tilesets, templates and levels.
pub trait Files {
    /// `path` starts at the folder of the file that was opened, unless it is absolute. It has `/` on every system.
    fn read(&mut self, path: &str) -> Result<File, Problems>;
}

impl<F: FnMut(&str) -> Result<File, Problems>> Files for F {
    fn read(&mut self, path: &str) -> Result<File, Problems> {
        self(path)
    }
}

/// Reads the file at `path`. A failure is reported at `place`, which names it as a `noun`.
pub(crate) fn read_named(
    files: &mut dyn Files,
    path: &str,
    noun: &str,
    place: impl FnOnce() -> Place,
) -> Result<File, Problems> {
    files.read(path).map_err(|problems| match problems.iter().next() {
        Some(why) => place().problem(format!("cannot open the {noun} `{path}`: {}", why.fault()), why.cure()).into(),
        None => problems.clone(),
    })
}

/// The path of what the file at `from` calls `written`.
pub(crate) fn beside(from: &str, written: &str) -> String {
    let written = written.replace('\\', "/");
    let has_a_drive = written.as_bytes().get(1) == Some(&b':');
    if written.starts_with('/') || has_a_drive {
        return written;
    }
    let mut steps: Vec<_> = from.split('/').collect();
    steps.pop();
    for step in written.split('/') {
        match step {
            "" | "." => {}
            ".." if steps.last().is_some_and(|&last| last != ".." && !last.is_empty()) => _ = steps.pop(),
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// Splits `world.ldtk#Top` into the project's path and the level's name. Any other `#` is part of the path.
pub fn split_level_name(path: &str) -> (&str, Option<&str>) {
    match path.rsplit_once('#') {
        Some((file, name)) if PROJECTS.iter().any(|extension| file.to_lowercase().ends_with(extension)) => {
            (file, Some(name).filter(|name| !name.is_empty()))
        }
        _ => (path, None),
    }
}

#[test]
fn a_path_starts_at_the_folder_of_the_file_that_names_it() {
    assert_eq!(beside("maps/a.tmx", "../sets/b.tsx"), "sets/b.tsx");
    assert_eq!(beside("../a.tmx", "..\\b.tsx"), "../../b.tsx");
    assert_eq!(beside("", "./b.tsx"), "b.tsx");
    assert_eq!(beside("/maps/a.tmx", "b.tsx"), "/maps/b.tsx");
    assert_eq!(beside("maps/a.tmx", "C:\\sets\\b.tsx"), "C:/sets/b.tsx");
    assert_eq!(split_level_name("C#/world.LDTK#Top"), ("C#/world.LDTK", Some("Top")));
    assert_eq!(split_level_name("level#2.tmx"), ("level#2.tmx", None));
}
