//! `verify --level`.

use std::fmt;
use std::path::PathBuf;

use runner_core::check::Finding;
use runner_core::{Problem, Problems, World};
use runner_io::{Origin, refuse_overwrite, warn_ignored};
use serde::Serialize;

use super::Flags;
use super::level::CheckedLevel;
use crate::exam::CheckedZone;
use crate::output::{Report, Status};
use crate::{inputs, plot, progress};

impl Flags {
    pub(super) fn verify_levels(&self) -> Result<impl Report, Problems> {
        let inputs::Levels { files, without_a_start } = inputs::levels(&self.level)?;
        let tunings = inputs::tunings_of(&files, &self.tuning)?;
        let of_levels = files.iter().flat_map(|file| &file.paths).map(PathBuf::as_path);
        let read = of_levels.chain(tunings.iter().filter_map(|(_, origin)| origin.path()));
        refuse_overwrite(read, &[("--record", &self.record), ("--plot", &self.plot)])?;
        if self.record.is_some() && files.len() > 1 {
            let fault = format!("one replay cannot hold {} levels", files.len());
            return Err(Problem::new("--record", fault, "name a single level").into());
        }

        if self.medals && files.iter().all(|file| file.level.medals().is_none()) {
            warn_ignored("--medals", "as no level here has `medals`");
        }

        let tasks = files.into_iter().zip(tunings).collect();
        let levels = progress::for_each_level(tasks, |(file, (tuning, _))| CheckedLevel::new(file, tuning, self))?;
        for level in &levels {
            inputs::warn_of_doubtful_parts(&level.origin, &World::new(level.exam.setup.clone())?);
        }
        if let Some(path) = &self.plot {
            plot::save(path, plot::levels(levels.iter().map(CheckedLevel::for_plot)))?;
        }
        if let Some(path) = &self.record {
            levels[0].record_route(path)?;
        }
        Ok(CheckedLevels::new(levels, &without_a_start, self))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CheckedLevels {
    /// Of them all; `None` if that is not known, or none has a goal.
    winnable: Option<bool>,
    levels: Vec<CheckedLevel>,
    /// With `--medals`, the files whose route earns less than gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    short_of_gold: Option<Vec<String>>,
    /// Those that were passed over, as they have no start.
    unchecked: Vec<String>,
    /// What `--strict` fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<String>>,
    /// What `--min-window` and `--no-traps` fail.
    shortfalls: Vec<Shortfall>,
    #[serde(skip)]
    status: Status,
}

#[derive(Serialize)]
struct Shortfall {
    file: String,
    reason: String,
}

impl CheckedLevels {
    fn new(levels: Vec<CheckedLevel>, without_a_start: &[Origin], flags: &Flags) -> Self {
        let demands_gold = flags.medals;
        let unchecked: Vec<_> = without_a_start.iter().map(Origin::to_string).collect();
        let startless = unchecked.iter().map(|origin| format!("{origin}: it has no start"));
        let doubts: Option<Vec<_>> =
            flags.strict.then(|| startless.chain(levels.iter().flat_map(CheckedLevel::doubts)).collect());
        let any = |finding: Finding| levels.iter().any(|level| level.exam.search.finding == finding);
        let (winnable, mut status) = if any(Finding::NoRoute) {
            (Some(false), Status::Failed)
        } else if any(Finding::GaveUp) {
            (None, Status::GaveUp)
        } else {
            (levels.iter().find_map(|level| level.exam.search.winnable()), Status::Fine)
        };
        let slow = levels.iter().filter(|level| level.is_short_of_gold());
        let slow_files: Vec<_> = slow.map(|level| level.origin.to_string()).collect();
        let zones = || levels.iter().flat_map(|level| level.exam.zones());
        let shortfalls_of = |level: &CheckedLevel| {
            let shortfalls = flags.standards.shortfalls(&level.exam).into_iter();
            shortfalls.map(|reason| Shortfall { file: level.origin.to_string(), reason }).collect::<Vec<_>>()
        };
        let shortfalls: Vec<_> = levels.iter().flat_map(shortfalls_of).collect();
        let is_in_doubt = |level: &CheckedLevel| level.exam.gave_up() || flags.standards.are_in_doubt(&level.exam);
        if demands_gold && !slow_files.is_empty()
            || zones().any(CheckedZone::fails)
            || !shortfalls.is_empty()
            || doubts.iter().flatten().count() > 0
        {
            status = Status::Failed;
        } else if status == Status::Fine && levels.iter().any(is_in_doubt) {
            status = Status::GaveUp;
        }
        Self {
            winnable,
            levels,
            short_of_gold: demands_gold.then_some(slow_files),
            unchecked,
            doubts,
            shortfalls,
            status,
        }
    }
}

impl Report for CheckedLevels {
    fn status(&self) -> Status {
        self.status
    }
}

impl fmt::Display for CheckedLevels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for level in &self.levels {
            write!(f, "{level}")?;
        }
        for Shortfall { file, reason } in &self.shortfalls {
            writeln!(f, "FAIL {file}: {reason}")?;
        }
        for doubt in self.doubts.iter().flatten() {
            writeln!(f, "FAIL {doubt}")?;
        }
        for file in self.short_of_gold.iter().flatten() {
            writeln!(
                f,
                "FAIL {file}: the route found does not show that gold is possible; allow more time in `medals`"
            )?;
        }
        Ok(())
    }
}
