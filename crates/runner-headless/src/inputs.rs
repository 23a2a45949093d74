//! Loads what the flags name.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use runner_core::{Level, Problem, Problems, Tuning};
use runner_io::{LEVELS, Origin, TuningFlags, files_in, say, shown};

use crate::markup::shell;

/// The tuning and where it came from, which is also said on stderr.
pub fn tuning(flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    load_tuning(flags, flags.origin())
}

/// The same for a `level` that brings its own preset, as it does in the game; `None` for any other, or with `--config`.
pub fn own_tuning_of(level: Option<&Origin>, flags: &TuningFlags) -> Result<Option<(Tuning, Origin)>, Problems> {
    let Some(origin) = level else { return Ok(None) };
    flags.origin_for_level(origin, &origin.level()?)?.map(|own| load_tuning(flags, own)).transpose()
}

/// The tuning for each of `levels`. The one that they share is loaded once, and only if a level needs it.
pub fn tunings_of(levels: &[LevelFile], flags: &TuningFlags) -> Result<Vec<(Tuning, Origin)>, Problems> {
    let shared = LazyCell::new(|| tuning(flags));
    let tuning_of = |file: &LevelFile| match own_tuning_of(Some(&file.origin), flags)? {
        Some(own) => Ok(own),
        None => (*shared).clone(),
    };
    levels.iter().map(tuning_of).collect()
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

/// The level in each file of `paths`, and in each `.toml` file under each folder.
pub fn levels(paths: &[PathBuf]) -> Result<Vec<LevelFile>, Problems> {
    let mut origins = Vec::new();
    for path in paths {
        if path.is_dir() {
            origins.extend(level_files_in(path)?.into_iter().map(Origin::File));
        } else {
            origins.push(Origin::find(path, LEVELS));
        }
    }
    origins.into_iter().map(|origin| Ok(LevelFile { level: origin.level()?, origin })).collect()
}

fn level_files_in(folder: &Path) -> Result<Vec<PathBuf>, Problems> {
    let files = files_in(folder, &["toml"])?;
    if files.is_empty() {
        let cure = "name a folder that holds .toml files";
        return Err(Problem::new(&shown(folder), "there is no level in this folder", cure).into());
    }
    Ok(files)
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
