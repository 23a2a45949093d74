//! Loads what the flags name.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use runner_core::{Level, Problem, Problems, Tuning, World, check, printable};
use runner_io::{LEVELS, Origin, TuningFlags, files_in, is_a_companion, say, shown};

use crate::markup::shell;
use crate::search::fault_and_cure;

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

pub struct LevelFile {
    pub origin: Origin,
    pub level: Level,
}

impl LevelFile {
    pub fn read(origin: Origin) -> Result<Self, Problems> {
        Ok(Self { level: origin.level()?, origin })
    }
}

/// The level in each file of `paths`, and in each `.toml` file under each folder that is no tuning or scenario.
pub fn levels(paths: &[PathBuf]) -> Result<Vec<LevelFile>, Problems> {
    let mut origins = Vec::new();
    for path in paths {
        if path.is_dir() {
            origins.extend(level_files_in(path)?.into_iter().map(Origin::File));
        } else {
            origins.push(Origin::find(path, LEVELS));
        }
    }
    origins.into_iter().map(LevelFile::read).collect()
}

fn level_files_in(folder: &Path) -> Result<Vec<PathBuf>, Problems> {
    let mut files = files_in(folder, &["toml"])?;
    files.retain(|file| !is_a_companion(file));
    if files.is_empty() {
        let cure = "name a folder that holds level files, which end in .toml";
        return Err(Problem::new(&shown(folder), "there is no level in this folder", cure).into());
    }
    Ok(files)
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
