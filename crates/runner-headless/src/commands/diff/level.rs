//! What a change of tuning does to one level.

use std::sync::Arc;

use runner_core::check::{Trap, window_in_words};
use runner_core::{Level, Problems, Setup, Tuning, printable};
use runner_io::{LevelFile, Origin};
use serde::{Serialize, Serializer};

use super::table::Style;
use super::{Break, Flags, Pair};
use crate::exam::{CheckedZone, Exam, ExamJson, Nearest, words};
use crate::layout::fault_and_cure;
use crate::markup::shell;
use crate::notes::{NoteJson, differences};
use crate::plot;
use crate::ruler::Ruler;

/// A window that falls to this share of what it was, or less, is worth a word. Less than that may be the search's luck.
const NOTABLE_FALL: f64 = 0.8;

pub struct LevelChange {
    pub origin: Origin,
    level: Arc<Level>,
    /// `None` where the player does not fit at the start, or the level has a `config` of its own.
    pub exams: Pair<Option<Exam>>,
    /// Of `--min-window` and `--no-traps`, under the new tuning.
    shortfalls: Vec<String>,
    pub gave_up: bool,
}

impl LevelChange {
    /// Fails if the level cannot start under either tuning, which is then a fault of the level.
    pub fn of(file: LevelFile, tunings: &Pair<Tuning>, flags: &Flags) -> Result<Self, Problems> {
        let level = Arc::new(file.level);
        let take = |tuning: &Tuning| {
            Exam::take(Setup::in_level(tuning.clone(), level.clone()), &flags.effort, flags.standards.depth())
        };
        let exams = if level.config().is_some() {
            Pair::default()
        } else {
            match rayon::join(|| take(&tunings.old), || take(&tunings.new)) {
                (Err(problems), Err(_)) => return Err(problems),
                (old, new) => Pair { old: old.ok(), new: new.ok() },
            }
        };
        let shortfalls_of = |exam: &Exam| {
            let mut shortfalls = flags.standards.shortfalls(exam);
            shortfalls.extend(flags.standards.lack_of_a_route(exam));
            shortfalls
        };
        let mut shortfalls = exams.new.as_ref().map(shortfalls_of).unwrap_or_default();
        if exams.old.as_ref().is_some_and(|exam| shortfalls_of(exam) == shortfalls) {
            for shortfall in &mut shortfalls {
                *shortfall += ", as before this change";
            }
        }
        let gave_up = exams.old.iter().chain(&exams.new).any(Exam::gave_up)
            || exams.new.iter().any(|exam| flags.standards.are_in_doubt(exam));
        Ok(Self { origin: file.origin, level, exams, shortfalls, gave_up })
    }

    /// The tuning that it names, which is neither of the two.
    pub fn own_config(&self) -> Option<String> {
        self.level.config().map(printable)
    }

    /// `None` if a search cannot say.
    pub fn winnable(&self) -> Pair<Option<bool>> {
        let without_an_exam = self.own_config().is_none().then_some(false);
        self.exams.map(|exam| exam.as_ref().map_or(without_an_exam, |exam| exam.search.winnable()))
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.winnable(), Pair { old: Some(true), new: Some(false) })
    }

    fn nearest(&self) -> Option<Nearest> {
        self.exams.new.as_ref().and_then(|exam| Nearest::of(&exam.setup, &exam.search))
    }

    pub fn for_plot(&self) -> Option<plot::Examined<'_>> {
        let exam = self.exams.new.as_ref()?;
        let windows = self.exams.map(|exam| exam.as_ref()?.window_seconds().map(window_in_words));
        let change = match (windows, &self.exams.old) {
            (Pair { old: Some(old), new: Some(new) }, _) => format!("window {old} → {new}; dashed is the old route"),
            (_, Some(before)) => format!("{} → {}", before.verdict(), exam.verdict()),
            (_, None) => exam.verdict(),
        };
        Some(plot::Examined {
            title: format!("{}: {change}", self.level.name()),
            exam,
            before: self.exams.old.as_ref(),
        })
    }

    pub fn flaw_in_words(&self, style: Style) -> Option<String> {
        let flaw = fault_and_cure(&self.level.flaw()?);
        Some(format!("No tuning can win {}: {flaw}.", style.literal(&self.origin.to_string())))
    }

    /// What its map has that the level lacks, if it cannot be won under either tuning.
    pub fn differences_in_words(&self, style: Style) -> Option<String> {
        let notes = differences(&self.level);
        let lines: Vec<_> = notes.iter().map(|note| format!("\n- {}", style.literal(&note.to_string()))).collect();
        let Pair { old, new } = self.winnable();
        let file = style.literal(&self.origin.to_string());
        (!lines.is_empty() && [old, new].contains(&Some(false)))
            .then(|| format!("{file} may yet be winnable as it is drawn:{}", lines.concat()))
    }

    /// `new_tuning_flags` go into the command that shows where.
    pub fn breaks(&self, style: Style, new_tuning_flags: &str) -> Vec<Break> {
        let mut reasons = Vec::from_iter(self.is_broken().then(|| self.why_it_is_lost()));
        // A level that is lost has nothing more to lose.
        if reasons.is_empty() {
            reasons.extend(
                self.broken_zones().map(|zone| style.literal(&zone.to_string())).chain(self.shortfalls.iter().cloned()),
            );
        }
        let level = shell(&self.origin.argument());
        let command = format!("runner-headless verify --level {level}{new_tuning_flags} --plot level.svg");
        let as_break = |reason: String| Break {
            name: style.literal(self.level.name()),
            reason: format!("{}.\n  To see where: {}", reason, style.literal(&command)),
        };
        reasons.into_iter().map(as_break).collect()
    }

    /// Whether it fails a zone that held, `--min-window` or `--no-traps`.
    pub fn falls_short(&self) -> bool {
        !self.shortfalls.is_empty() || self.broken_zones().next().is_some()
    }

    fn why_it_is_lost(&self) -> String {
        let (Some(exam), Some(nearest)) = (&self.exams.new, self.nearest()) else {
            return "the goal is out of reach; the player no longer fits at the start".to_owned();
        };
        let verdict = if exam.search.proved { "the goal is out of reach" } else { "no route was found" };
        match &exam.search.missed {
            Some(missed) => {
                format!("{verdict}; the player misses {}", words::missed(missed, exam))
            }
            None => format!("{verdict}; {}", nearest.in_words()),
        }
    }

    /// Those that held before, and do not now.
    fn broken_zones(&self) -> impl Iterator<Item = &CheckedZone> {
        let [old, new] = [&self.exams.old, &self.exams.new].map(|exam| exam.iter().flat_map(Exam::zones));
        old.zip(new).filter(|(old, new)| old.holds() && new.fails()).map(|(_, new)| new)
    }

    /// How it got worse while it can still be won, in words.
    pub fn setbacks(&self) -> Vec<String> {
        let Pair { old: Some(old), new: Some(new) } = &self.exams else { return Vec::new() };
        let (Some(before), Some(route)) = (old.window_seconds(), &new.route) else { return Vec::new() };
        let ruler = Ruler::of_setup(&new.setup);
        let mut setbacks = Vec::new();
        if let Some(hardest) = route.hardest().filter(|hardest| hardest.window_seconds <= NOTABLE_FALL * before) {
            let [from, to] = [before, hardest.window_seconds].map(words::window);
            setbacks.push(format!("its window fell from {from} to {to}, for {}", words::a_move(hardest, ruler)));
        }
        // A player of another size stands a little to one side.
        let is_new = |trap: &&Trap| {
            !old.traps().iter().any(|other| other.y == trap.y && other.left <= trap.right && trap.left <= other.right)
        };
        setbacks.extend(
            new.traps().iter().filter(is_new).map(|trap| format!("a new trap, {}", words::trap(trap, &new.setup))),
        );
        if let (Some((_, lost_before)), Some((total, lost))) = (old.coins(), new.coins())
            && lost.len() > lost_before.len()
        {
            setbacks.push(format!(
                "{} of its {total} coins can be reached, down from {}",
                total - lost.len(),
                total - lost_before.len()
            ));
        }
        setbacks
    }

    pub fn name(&self) -> &str {
        self.level.name()
    }
}

impl Serialize for LevelChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let config = self.own_config();
        let winnable = self.winnable();
        let note =
            |config| format!("skipped, as it has its own `config`, {config}; `verify --level` checks it under that");
        let json = ChangeJson {
            file: self.origin.to_string(),
            name: self.level.name(),
            before: winnable.old,
            after: winnable.new,
            broken: self.is_broken(),
            skipped: config.is_some() || self.level.goal().is_none(),
            note: config.as_ref().map(note),
            config,
            nearest: self.nearest(),
            flaw: self.level.flaw().as_ref().map(fault_and_cure),
            notes: NoteJson::all_of(&self.level),
            old: self.exams.old.as_ref().map(Exam::json),
            new: self.exams.new.as_ref().map(Exam::json),
            setbacks: self.setbacks(),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    file: String,
    name: &'a str,
    /// Whether it can be won; `None` if a search cannot say.
    before: Option<bool>,
    after: Option<bool>,
    broken: bool,
    /// It has no goal, or a `config` of its own.
    skipped: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    config: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    /// Under the new tuning.
    nearest: Option<Nearest>,
    /// Why no tuning could win it.
    #[serde(skip_serializing_if = "Option::is_none")]
    flaw: Option<String>,
    /// On how its map was read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<NoteJson>,
    old: Option<ExamJson<'a>>,
    new: Option<ExamJson<'a>>,
    setbacks: Vec<String>,
}
