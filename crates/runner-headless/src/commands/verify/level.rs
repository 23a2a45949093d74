//! One level's part of the report of `verify --level`.

use std::fmt;
use std::path::Path;

use runner_core::check::{Finding, Search};
use runner_core::{Level, Medal, Note, NoteKind, Problems, Replay, Run, Script, Setup, Tuning, World, printable};
use runner_io::{LevelFile, Origin, say, write_atomic};
use serde::{Serialize, Serializer};

use super::parts::PartsUsed;
use super::{Flags, moves};
use crate::award::Award;
use crate::exam::{CheckedZone, Exam, ExamJson, Nearest};
use crate::layout::fault_and_cure;
use crate::notes::{NoteJson, differences};
use crate::plot;

const HOW_TO_GIVE_A_GOAL: &str =
    "to check it, put something called `goal` in the map (in text, a `G`), or wrap it with goal = \"right\"";

pub struct CheckedLevel {
    pub origin: Origin,
    name: String,
    /// Its own, unless `--config` replaced that.
    config: Option<String>,
    pub exam: Exam,
    /// Why it cannot be won, where that shows without a search.
    flaw: Option<String>,
    /// What its route uses besides walking and jumping.
    uses: Vec<String>,
    /// Of its quickest route. `None` if it has none, or no `medals`.
    award: Option<Award>,
}

impl CheckedLevel {
    pub fn new(file: LevelFile, tuning: Tuning, flags: &Flags) -> Result<Self, Problems> {
        let name = file.level.name().to_owned();
        let config = file.level.config().filter(|_| flags.tuning.config.is_none()).map(printable);
        let exam = Exam::take(Setup::in_level(tuning, file.level), &flags.effort, flags.standards.depth())?;
        let flaw = exam.search.flaw.as_ref().map(fault_and_cure);
        let uses = exam.script().map(|route| uses_of(&exam.setup, route)).transpose()?.unwrap_or_default();
        let quickest = exam.quickest().map(|route| played(&exam.setup, route)).transpose()?;
        let award = quickest.and_then(|run| Award::of(run.world()));
        Ok(Self { origin: file.origin, name, config, exam, flaw, uses, award })
    }

    /// Why its verdict may say less than it seems to.
    pub fn doubts(&self) -> Vec<String> {
        let notes = self.exam.setup.level().into_iter().flat_map(Level::notes);
        let of_the_map = notes.filter(|note| matches!(note.kind, NoteKind::LeftOut | NoteKind::Unused));
        let no_goal = (self.exam.search.finding == Finding::NoGoal).then(|| "it has no goal".to_owned());
        no_goal
            .into_iter()
            .chain(of_the_map.map(Note::to_string))
            .map(|doubt| format!("{}: {doubt}", self.origin))
            .collect()
    }

    pub fn is_short_of_gold(&self) -> bool {
        self.award.is_some_and(|award| award.medal() != Some(Medal::Gold))
    }

    pub fn for_plot(&self) -> plot::Examined<'_> {
        plot::Examined { title: format!("{}: {}", self.name, self.exam.verdict()), exam: &self.exam, before: None }
    }

    pub fn record_route(&self, path: &Path) -> Result<(), Problems> {
        let Some(script) = self.exam.script() else {
            say!("no route was found, so nothing was recorded");
            return Ok(());
        };
        write_atomic(path, Replay::of(&played(&self.exam.setup, script)?).to_string())
    }

    fn write_how_it_searched(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Search { finding, places, grid, proved, .. } = &self.exam.search;
        match finding {
            Finding::NoGoal if self.exam.setup.level().is_some_and(|level| level.drawing().is_some()) => {
                writeln!(f, "    {HOW_TO_GIVE_A_GOAL}")
            }
            Finding::NoGoal => Ok(()),
            Finding::NoRoute if *proved => writeln!(f, "    proved: no play at all could win it without dying"),
            Finding::NoRoute if *places == 0 => Ok(()),
            Finding::Route(_) => writeln!(f, "    found among {places} places, on a grid of {grid}"),
            Finding::NoRoute => {
                writeln!(
                    f,
                    "    not proved: it tried all {places} places on a grid of {grid}, but a route could lie between them"
                )
            }
            _ => writeln!(f, "    gave up after {places} places, on a grid of {grid}; --effort allows more"),
        }
    }
}

fn played(setup: &Setup, route: &Script) -> Result<Run, Problems> {
    let mut run = Run::new(setup.clone())?;
    for controls in route.controls() {
        run.step_with(controls);
    }
    Ok(run)
}

fn uses_of(setup: &Setup, route: &Script) -> Result<Vec<String>, Problems> {
    let mut world = World::new(setup.clone())?;
    let mut parts = PartsUsed::default();
    for controls in route.controls() {
        let events = world.step_with(controls);
        parts.follow(&world, events);
    }
    let mut uses = moves::made(setup, route)?;
    uses.extend(parts.in_words());
    Ok(uses)
}

impl fmt::Display for CheckedLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exam = &self.exam;
        writeln!(f, "{}: {}", self.origin, exam.verdict())?;
        if exam.search.winnable() == Some(false) || exam.zones().iter().any(CheckedZone::fails) {
            for note in exam.setup.level().into_iter().flat_map(differences) {
                writeln!(f, "    {note}")?;
            }
        }
        if let Some(config) = &self.config {
            writeln!(f, "    under its own `config`, {config}")?;
        }
        for line in self.flaw.iter().chain(&exam.lines_on_the_route()) {
            writeln!(f, "    {line}")?;
        }
        match &self.uses[..] {
            [] => {}
            [only] => writeln!(f, "    the route uses {only}")?,
            [others @ .., last] => writeln!(f, "    the route uses {} and {last}", others.join(", "))?,
        }
        if let Some(award) = self.award {
            writeln!(f, "    the quickest route's medal: {award}")?;
        }
        self.write_how_it_searched(f)?;
        if let Some(nearest) = Nearest::of(&exam.setup, &exam.search) {
            writeln!(f, "    {}", nearest.in_words())?;
        }
        for line in exam.lines_on_the_rest() {
            writeln!(f, "    {line}")?;
        }
        for zone in exam.zones() {
            writeln!(f, "    {}{zone}", if zone.fails() { "FAIL " } else { "" })?;
        }
        Ok(())
    }
}

impl Serialize for CheckedLevel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Exam { setup, search, .. } = &self.exam;
        let json = LevelJson {
            file: self.origin.to_string(),
            name: &self.name,
            config: self.config.as_deref(),
            winnable: search.winnable(),
            skipped: search.finding == Finding::NoGoal,
            places: search.places,
            grid: GridJson { x: search.grid.cell.x, y: search.grid.cell.y, ticks: search.grid.ticks },
            nearest: Nearest::of(setup, search),
            flaw: self.flaw.as_deref(),
            medal: self.award.and_then(Award::medal).map(Medal::name),
            exam: self.exam.json(),
            notes: setup.level().map(NoteJson::all_of).unwrap_or_default(),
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
    medal: Option<&'static str>,
    #[serde(flatten)]
    exam: ExamJson<'a>,
    /// On how its map was read.
    notes: Vec<NoteJson>,
}

#[derive(Serialize)]
struct GridJson {
    x: f64,
    y: f64,
    ticks: u32,
}
