//! Opens a level on a disk, whether it is a level file, a map or one of a project's levels.

use std::path::{Path, PathBuf};

use runner_core::check::Scenario;
use runner_core::{Level, Problems};
use runner_maps::{Entry, File, Files, Format, Source, split_level_name};

use crate::{FileKind, LEVELS, Origin, read_text, shown};

/// After the `#`, it stands for each level of a project that has a start.
pub const EVERY_LEVEL: &str = "*";

/// A level, and where it came from.
pub struct LevelFile {
    pub origin: Origin,
    pub level: Level,
    /// Its own, and those of any map, tilesets and templates.
    pub paths: Vec<PathBuf>,
}

/// Finds the files that one file names, and remembers which were asked for.
struct Neighbours {
    folder: PathBuf,
    asked: Vec<PathBuf>,
}

impl Neighbours {
    fn of(path: Option<&Path>) -> Self {
        let folder = path.and_then(Path::parent).unwrap_or(Path::new("")).to_owned();
        Self { folder, asked: path.into_iter().map(Path::to_owned).collect() }
    }
}

impl Files for Neighbours {
    fn read(&mut self, path: &str) -> Result<File, Problems> {
        let path = self.folder.join(path);
        if !self.asked.contains(&path) {
            self.asked.push(path.clone());
        }
        Ok(File::new(shown(&path), read_text(&path, FileKind::Map)?.text))
    }
}

impl LevelFile {
    pub fn read(origin: Origin) -> Result<Self, Problems> {
        let (level, paths) = origin.with_source(|source, _| source.level(origin.level_name()));
        Ok(Self { level: level?, origin, paths })
    }

    /// Those of `names` in the project at `path`, which is parsed once for them all.
    pub fn read_each(path: &Path, names: &[String]) -> Result<Vec<Self>, Problems> {
        let open_all = |source: &mut Source, _: &File| names.iter().map(|name| source.level(Some(name))).collect();
        let (levels, paths): (Result<Vec<_>, _>, _) = Origin::File(path.to_owned()).with_source(open_all);
        let file = |(level, name): (Level, &String)| Self {
            origin: Origin::InProject(path.to_owned(), name.clone()),
            level,
            paths: paths.clone(),
        };
        Ok(levels?.into_iter().zip(names).map(file).collect())
    }
}

impl Origin {
    /// The level that `name` means, starting at `folder`: a file, `project#Name`, or one that is built in.
    pub fn find_level(folder: &Path, name: &Path) -> Self {
        match Self::of_level_path(&folder.join(name)) {
            Self::File(path) if !path.is_file() => Self::find_in(folder, name, LEVELS),
            origin => origin,
        }
    }

    /// A file, or `project#Name`.
    pub fn of_level_path(path: &Path) -> Self {
        match path.to_str().filter(|_| !path.is_file()).map(split_level_name) {
            Some((file, Some(name))) => Self::InProject(file.into(), name.to_owned()),
            Some((file, None)) => Self::File(file.into()),
            None => Self::File(path.to_owned()),
        }
    }

    pub(crate) fn level_name(&self) -> Option<&str> {
        if let Self::InProject(_, name) = self { Some(name) } else { None }
    }

    /// With the result of `work` come the paths of all the files that it asked for, found or not.
    fn with_source<T>(
        &self,
        work: impl FnOnce(&mut Source, &File) -> Result<T, Problems>,
    ) -> (Result<T, Problems>, Vec<PathBuf>) {
        let mut neighbours = Neighbours::of(self.path());
        let name = self.path().map_or_else(|| self.to_string(), shown);
        let result = self.text(FileKind::Level).and_then(|text| {
            let file = File::new(name, text);
            work(&mut Source::new(&file, &mut neighbours), &file)
        });
        (result, neighbours.asked)
    }

    /// A text that the core alone reads as this level: the file's own, or else its map as it was read.
    pub fn level_text(&self) -> (Result<String, Problems>, Vec<PathBuf>) {
        self.with_source(|source, file| match (Format::of(file), self.level_name()) {
            (Format::Toml, None) => Ok(file.text.clone()),
            (_, name) => Ok(source.level(name)?.to_text()),
        })
    }

    /// What [`Origin::of_level_path`] finds it by, with no byte of its path changed.
    pub fn level_path(&self) -> std::ffi::OsString {
        let mut path = self.path().unwrap_or(Path::new("")).as_os_str().to_owned();
        if let Some(name) = self.level_name() {
            path.push(format!("#{name}"));
        }
        path
    }

    /// The levels that its file holds.
    pub fn entries(&self) -> Result<Vec<Entry>, Problems> {
        self.with_source(|source, _| Ok(source.entries())).0
    }

    /// The same if it is a project, and otherwise none. A pipe, which can be read only once, has none.
    pub fn project_entries(&self) -> Vec<Entry> {
        if !self.path().is_some_and(Path::is_file) {
            return Vec::new();
        }
        self.with_source(|source, _| Ok(source.project_entries())).0.ok().flatten().unwrap_or_default()
    }

    /// The map that its file wraps.
    pub(crate) fn wrapped_map(&self) -> Option<PathBuf> {
        let path = self.with_source(|source, _| Ok(source.wrapped_path())).0.ok()??;
        Some(Neighbours::of(self.path()).folder.join(path))
    }
}

/// The scenario in `text`, from the file at `path`, with the paths of any map that is part of it.
pub fn parse_scenario(path: &Path, text: &str) -> (Result<Scenario, Problems>, Vec<PathBuf>) {
    let mut neighbours = Neighbours::of(Some(path));
    let scenario = Source::new(&File::new(shown(path), text), &mut neighbours).scenario();
    (scenario, neighbours.asked)
}
