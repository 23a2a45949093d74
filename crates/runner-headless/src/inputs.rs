//! Loads what the flags name.

use std::path::{Path, PathBuf};

use runner_core::{Level, Problem, Problems, Tuning};
use runner_io::{LEVELS, Origin, TuningFlags, files_in, say, shown};

use crate::markup::shell;

/// The tuning and where it came from, which is also said on stderr.
pub fn tuning(flags: &TuningFlags) -> Result<(Tuning, Origin), Problems> {
    let origin = flags.origin();
    let tuning = origin.tuning(&flags.settings)?;
    say!("tuning: {}", flags.describe(&origin));
    Ok((tuning, origin))
}

/// The level in each file of `paths`, and in each `.toml` file under each folder.
pub fn levels(paths: &[PathBuf]) -> Result<Vec<(Origin, Level)>, Problems> {
    let mut origins = Vec::new();
    for path in paths {
        if !path.is_dir() {
            origins.push(Origin::find(path, LEVELS));
            continue;
        }
        let files = files_in(path, &["toml"])?;
        if files.is_empty() {
            return Err(Problem::new(
                &shown(path),
                "there is no level in this folder",
                "name a folder that holds .toml files",
            )
            .into());
        }
        origins.extend(files.into_iter().map(Origin::File));
    }
    origins.into_iter().map(|origin| origin.level().map(|level| (origin, level))).collect()
}

/// `--config` and `--set` as they would be typed again.
pub fn tuning_words(config: Option<&Path>, settings: &[String]) -> String {
    let config = config.map(|path| format!(" --config {}", shell(&path.to_string_lossy())));
    config.into_iter().chain(settings.iter().map(|setting| format!(" --set {}", shell(setting)))).collect()
}
