//! Loads what the flags name.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use runner_core::{Problem, Problems, Tuning, World, check, printable};
use runner_io::{EVERY_LEVEL, LevelFile, Origin, TuningFlags, level_files_in, say, shown};

use crate::layout::fault_and_cure;
use crate::markup::shell;
use crate::notes;

/// The tuning and where it came from, which is also said on stderr.
pub fn tuning(flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    load_tuning(flags, flags.origin())
}

/// The same for a level, which may name its own.
pub fn tuning_of(file: &LevelFile, flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    let Some(own) = flags.origin_for_level(&file.origin, &file.level)? else { return tuning(flags) };
    let config = printable(file.level.config().unwrap_or_default());
    say!("note: {} is played with its own `config`, {config}; --config replaces that", file.origin);
    load_tuning(flags, own)
}

/// The tuning for each of `levels`. Each is loaded once, and only if a level needs it.
pub fn tunings_of(levels: &[LevelFile], flags: &TuningFlags) -> Result<Vec<(Tuning, Origin)>, Problems> {
    let shared = LazyCell::new(|| flags.origin());
    let mut tunings: Vec<(Tuning, Origin)> = Vec::new();
    for file in levels {
        let origin = flags.origin_for_level(&file.origin, &file.level)?.unwrap_or_else(|| shared.clone());
        let tuning = match tunings.iter().find(|(_, loaded)| *loaded == origin) {
            Some(loaded) => loaded.clone(),
            None => load_tuning(flags, origin)?,
        };
        tunings.push(tuning);
    }
    Ok(tunings)
}

fn load_tuning(flags: &TuningFlags, origin: Origin) -> Result<(Tuning, Origin), Problems> {
    let tuning = origin.tuning(&flags.settings)?;
    say!("tuning: {}", flags.describe(&origin));
    Ok((tuning, origin))
}

/// One level. What there is to know of how it was read is said on stderr.
pub fn level(origin: Origin) -> Result<LevelFile, Problems> {
    let file = LevelFile::read(origin)?;
    notes::say_all([&file]);
    Ok(file)
}

/// What `--level` names.
#[derive(Default)]
pub struct Levels {
    pub files: Vec<LevelFile>,
    /// Maps in a folder, and levels in a project, that cannot be checked.
    pub without_a_start: Vec<Origin>,
}

/// The level that each of `paths` names, and all that are in each folder or `project#*`.
pub fn levels(paths: &[PathBuf]) -> Result<Levels, Problems> {
    let mut levels = Levels::default();
    for path in paths {
        match Origin::find_level(Path::new(""), path) {
            _ if path.is_dir() => levels.add_folder(path)?,
            Origin::InProject(project, name) if name == EVERY_LEVEL => levels.add_all(&[project])?,
            origin => {
                let file = LevelFile::read(origin)?;
                say_if_one_of_many(&file);
                levels.files.push(file);
            }
        }
    }
    for origin in &levels.without_a_start {
        say!("warning: {origin} is not checked, as it has no start");
    }
    notes::say_all(&levels.files);
    Ok(levels)
}

impl Levels {
    fn add_folder(&mut self, folder: &Path) -> Result<(), Problems> {
        let paths = level_files_in(folder)?;
        if paths.is_empty() {
            let cure = "name a folder that holds level files, which end in .toml, or maps";
            return Err(Problem::new(&shown(folder), "there is no level in this folder", cure).into());
        }
        self.add_all(&paths)
    }

    /// Every level of these files that has a start. If none has, the first says how to give one.
    fn add_all(&mut self, paths: &[PathBuf]) -> Result<(), Problems> {
        let mut files = Vec::new();
        let mut without_a_start = Vec::new();
        for path in paths {
            let whole = Origin::File(path.clone());
            let mut names = Vec::new();
            for entry in whole.entries()? {
                match (entry.name, entry.has_start) {
                    (Some(name), true) => names.push(name),
                    (Some(name), false) => without_a_start.push(Origin::InProject(path.clone(), name)),
                    (None, true) => files.push(LevelFile::read(whole.clone())?),
                    (None, false) => without_a_start.push(whole.clone()),
                }
            }
            if !names.is_empty() {
                files.extend(LevelFile::read_each(path, &names)?);
            }
        }
        if files.is_empty() {
            files = paths.iter().map(|path| LevelFile::read(Origin::File(path.clone()))).collect::<Result<_, _>>()?;
        }
        self.files.extend(files);
        self.without_a_start.extend(without_a_start);
        Ok(())
    }
}

/// Somebody who names a project may take the verdict for that of all its levels.
fn say_if_one_of_many(file: &LevelFile) {
    if let Origin::File(path) = &file.origin
        && file.level.drawing().is_some()
        && let entries = file.origin.project_entries()
        && entries.len() > 1
    {
        let name = file.level.name();
        let all = shell(&format!("{}#{EVERY_LEVEL}", path.to_string_lossy()));
        say!(
            "note: {} has {} levels, and only `{name}` is checked; --level {all} checks them all",
            file.origin,
            entries.len()
        );
    }
}

/// Says on stderr what the author of a level can hardly mean.
pub fn warn_of_doubtful_parts(origin: &Origin, start: &World) {
    for warning in check::warnings(start) {
        let line = warning.line().map(|line| format!(":{line}")).unwrap_or_default();
        say!("warning: {origin}{line}: {}", fault_and_cure(&warning));
    }
}

/// `--config` and `--set` as they would be typed again, each after a space.
pub fn tuning_words(config: Option<&Path>, settings: &[String]) -> String {
    let mut words = String::new();
    if let Some(path) = config {
        words += &format!(" --config {}", shell(&path.to_string_lossy()));
    }
    for setting in settings {
        words += &format!(" --set {}", shell(setting));
    }
    words
}
