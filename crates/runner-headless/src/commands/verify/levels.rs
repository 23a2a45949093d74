//! `verify --level`.

use std::fmt;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use runner_core::check::{Finding, Search};
use runner_core::{
    Level, Medal, Note, NoteKind, Problem, Problems, Replay, Run, Script, Setup, Tuning, World, printable,
};
use runner_io::{LevelFile, Origin, refuse_overwrite, say, warn_ignored, write_atomic};
use serde::{Serialize, Serializer};

use super::parts::PartsUsed;
use super::zones::CheckedZone;
use super::{Flags, moves};
use crate::award::Award;
use crate::inputs;
use crate::notes::{NoteJson, differences};
use crate::output::{Report, Status};
use crate::plot;
use crate::search::{Nearest, fault_and_cure, route_seconds, verdict};

const HOW_TO_GIVE_A_GOAL: &str =
    "to check it, put something called `goal` in the map (in text, a `G`), or wrap it with goal = \"right\"";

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

        // One level is a task, as their searches differ much in length. The first error is the first level's that has one.
        let tasks = files.into_par_iter().zip(tunings).with_max_len(1);
        let searches: Vec<_> = tasks.map(|(file, (tuning, _))| SearchedLevel::new(file, tuning, self)).collect();
        let levels = searches.into_iter().collect::<Result<Vec<_>, _>>()?;
        for level in &levels {
            inputs::warn_of_doubtful_parts(&level.origin, &World::new(level.setup.clone())?);
        }
        if let Some(path) = &self.plot {
            write_atomic(path, plot::searches(levels.iter().map(SearchedLevel::for_plot)))?;
        }
        if let Some(path) = &self.record {
            levels[0].record_route(path)?;
        }
        Ok(Levels::new(levels, &without_a_start, self))
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Levels {
    /// Of them all; `None` if that is not known, or none has a goal.
    winnable: Option<bool>,
    levels: Vec<SearchedLevel>,
    /// With `--medals`, the files whose route earns less than gold.
    #[serde(skip_serializing_if = "Option::is_none")]
    short_of_gold: Option<Vec<String>>,
    /// Those that were passed over, as they have no start.
    unchecked: Vec<String>,
    /// What `--strict` fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<String>>,
    #[serde(skip)]
    status: Status,
}

impl Levels {
    fn new(levels: Vec<SearchedLevel>, without_a_start: &[Origin], flags: &Flags) -> Self {
        let demands_gold = flags.medals;
        let unchecked: Vec<_> = without_a_start.iter().map(Origin::to_string).collect();
        let startless = unchecked.iter().map(|origin| format!("{origin}: it has no start"));
        let doubts: Option<Vec<_>> =
            flags.strict.then(|| startless.chain(levels.iter().flat_map(SearchedLevel::doubts)).collect());
        let any = |finding: Finding| levels.iter().any(|level| level.search.finding == finding);
        let (winnable, mut status) = if any(Finding::NoRoute) {
            (Some(false), Status::Failed)
        } else if any(Finding::GaveUp) {
            (None, Status::GaveUp)
        } else {
            (levels.iter().find_map(|level| level.search.winnable()), Status::Fine)
        };
        let slow = levels.iter().filter(|level| level.is_short_of_gold());
        let slow_files: Vec<_> = slow.map(|level| level.origin.to_string()).collect();
        let zones = || levels.iter().flat_map(|level| &level.zones);
        if demands_gold && !slow_files.is_empty()
            || zones().any(CheckedZone::fails)
            || doubts.iter().flatten().count() > 0
        {
            status = Status::Failed;
        } else if status == Status::Fine && zones().any(CheckedZone::gave_up) {
            status = Status::GaveUp;
        }
        Self { winnable, levels, short_of_gold: demands_gold.then_some(slow_files), unchecked, doubts, status }
    }
}

impl Report for Levels {
    fn status(&self) -> Status {
        self.status
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for level in &self.levels {
            write!(f, "{level}")?;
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

struct SearchedLevel {
    origin: Origin,
    name: String,
    /// Its own, unless `--config` replaced that.
    config: Option<String>,
    setup: Setup,
    search: Search,
    /// Why it cannot be won, where that shows without a search.
    flaw: Option<String>,
    /// What its route uses besides walking and jumping.
    uses: Vec<String>,
    /// `None` if it has no route, or no `medals`.
    award: Option<Award>,
    zones: Vec<CheckedZone>,
}

impl SearchedLevel {
    fn new(file: LevelFile, tuning: Tuning, flags: &Flags) -> Result<Self, Problems> {
        let name = file.level.name().to_owned();
        let config = file.level.config().filter(|_| flags.tuning.config.is_none()).map(printable);
        let setup = Setup::in_level(tuning, file.level);
        let search = flags.effort.search(&setup)?;
        let flaw = search.flaw.as_ref().map(fault_and_cure);
        let (uses, award) = match &search.finding {
            Finding::Route(route) => follow(&setup, route)?,
            _ => (Vec::new(), None),
        };
        let zones = CheckedZone::all_of(&setup, &flags.effort)?;
        Ok(Self { origin: file.origin, name, config, setup, search, flaw, uses, award, zones })
    }

    /// Why its verdict may say less than it seems to.
    fn doubts(&self) -> Vec<String> {
        let notes = self.setup.level().and_then(Level::drawing).into_iter().flat_map(|drawing| &drawing.notes);
        let of_the_map = notes.filter(|note| matches!(note.kind, NoteKind::LeftOut | NoteKind::Unused));
        let no_goal = (self.search.finding == Finding::NoGoal).then(|| "it has no goal".to_owned());
        no_goal
            .into_iter()
            .chain(of_the_map.map(Note::to_string))
            .map(|doubt| format!("{}: {doubt}", self.origin))
            .collect()
    }

    fn is_short_of_gold(&self) -> bool {
        self.award.is_some_and(|award| award.medal() != Some(Medal::Gold))
    }

    fn for_plot(&self) -> plot::LevelSearch<'_> {
        let title = format!("{}: {}", self.name, verdict(&self.setup, &self.search));
        plot::LevelSearch { title, setup: &self.setup, search: &self.search }
    }

    fn record_route(&self, path: &Path) -> Result<(), Problems> {
        let Finding::Route(script) = &self.search.finding else {
            say!("no route was found, so nothing was recorded");
            return Ok(());
        };
        let mut run = Run::new(self.setup.clone())?;
        for controls in script.controls() {
            run.step_with(controls);
        }
        write_atomic(path, Replay::of(&run).to_string())
    }
}

/// What `route` uses, and what it earns.
fn follow(setup: &Setup, route: &Script) -> Result<(Vec<String>, Option<Award>), Problems> {
    let mut world = World::new(setup.clone())?;
    let mut parts = PartsUsed::default();
    for controls in route.controls() {
        let events = world.step_with(controls);
        parts.follow(&world, events);
    }
    let mut uses = moves::made(setup, route)?;
    uses.extend(parts.in_words());
    Ok((uses, Award::of(&world)))
}

impl fmt::Display for SearchedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Search { finding, places, grid, .. } = &self.search;
        writeln!(f, "{}: {}", self.origin, verdict(&self.setup, &self.search))?;
        let level = self.setup.level();
        if self.search.winnable() == Some(false) || self.zones.iter().any(CheckedZone::fails) {
            for note in level.into_iter().flat_map(differences) {
                writeln!(f, "    {note}")?;
            }
        }
        if let Some(config) = &self.config {
            writeln!(f, "    under its own `config`, {config}")?;
        }
        if let Some(flaw) = &self.flaw {
            writeln!(f, "    {flaw}")?;
        }
        match &self.uses[..] {
            [] => {}
            [only] => writeln!(f, "    the route uses {only}")?,
            [others @ .., last] => writeln!(f, "    the route uses {} and {last}", others.join(", "))?,
        }
        if let Some(award) = self.award {
            writeln!(f, "    its medal: {award}")?;
        }
        match finding {
            Finding::NoGoal if level.is_some_and(|level| level.drawing().is_some()) => {
                writeln!(f, "    {HOW_TO_GIVE_A_GOAL}")?
            }
            Finding::NoGoal => {}
            Finding::NoRoute if *places == 0 => {}
            Finding::Route(_) => writeln!(f, "    found among {places} places, on a grid of {grid}")?,
            Finding::NoRoute => writeln!(f, "    ran out of places: it tried all {places}, on a grid of {grid}")?,
            _ => writeln!(f, "    gave up after {places} places, on a grid of {grid}; --effort allows more")?,
        }
        if let Some(nearest) = Nearest::of(&self.setup, &self.search) {
            writeln!(f, "    {}", nearest.in_words())?;
        }
        for zone in &self.zones {
            writeln!(f, "    {zone}")?;
        }
        Ok(())
    }
}

impl Serialize for SearchedLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let grid = self.search.grid;
        let json = LevelJson {
            file: self.origin.to_string(),
            name: &self.name,
            config: self.config.as_deref(),
            winnable: self.search.winnable(),
            skipped: self.search.finding == Finding::NoGoal,
            places: self.search.places,
            grid: GridJson { x: grid.cell.x, y: grid.cell.y, ticks: grid.ticks },
            nearest: Nearest::of(&self.setup, &self.search),
            flaw: self.flaw.as_deref(),
            time: route_seconds(&self.setup, &self.search),
            medal: self.award.and_then(Award::medal).map(Medal::name),
            zones: &self.zones,
            notes: self.setup.level().map(NoteJson::all_of).unwrap_or_default(),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct LevelJson<'a> {
    file: String,
    name: &'a str,
    config: Option<&'a str>,
    winnable: Option<bool>,
    skipped: bool,
    places: usize,
    grid: GridJson,
    nearest: Option<Nearest>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<&'a str>,
    /// Of the route, in seconds.
    time: Option<f64>,
    medal: Option<&'static str>,
    zones: &'a [CheckedZone],
    /// On how its map was read.
    notes: Vec<NoteJson>,
}

#[derive(Serialize)]
struct GridJson {
    x: f64,
    y: f64,
    ticks: u32,
}
