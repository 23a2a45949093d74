//! What a change of tuning does to a level.

use std::sync::Arc;

use runner_core::check::{Finding, Search};
use runner_core::{Problems, Setup, Tuning, printable};
use runner_io::{LevelFile, Origin};
use serde::Serialize;

use super::table::{Style, Table};
use super::{Break, Pair};
use crate::markup::shell;
use crate::notes::{NoteJson, differences};
use crate::search::{Effort, Nearest, fault_and_cure, verdict};

#[derive(Serialize)]
pub struct LevelChange {
    file: String,
    name: String,
    /// Whether it can be won; `None` if a search cannot say.
    before: Option<bool>,
    after: Option<bool>,
    broken: bool,
    /// It has no goal, or a `config` of its own.
    skipped: bool,
    /// The tuning that it names, which is neither of the two.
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
    /// Those that may make a "no" wrong for the map, in words.
    #[serde(skip)]
    differences: Vec<String>,
    #[serde(skip)]
    origin: Origin,
    #[serde(skip)]
    verdicts: Pair<String>,
    #[serde(skip)]
    gave_up: bool,
}

impl LevelChange {
    /// Fails if the level cannot start under either tuning, which is then a fault of the level.
    pub fn search(file: LevelFile, tunings: &Pair<Tuning>, effort: &Effort) -> Result<Self, Problems> {
        if let Some(config) = file.level.config() {
            return Ok(Self::with_own_config(&file, printable(config)));
        }
        let level = Arc::new(file.level);
        let attempts = tunings.map(|tuning| Attempt::new(Setup::in_level(tuning.clone(), level.clone()), effort));
        if let Err(problems) = &attempts.old.search
            && attempts.new.search.is_err()
        {
            return Err(problems.clone());
        }
        let before = attempts.old.winnable();
        let after = attempts.new.winnable();
        Ok(Self {
            file: file.origin.to_string(),
            name: level.name().to_owned(),
            before,
            after,
            broken: before == Some(true) && after == Some(false),
            skipped: level.goal().is_none(),
            config: None,
            note: None,
            nearest: attempts.new.search.as_ref().ok().and_then(|search| Nearest::of(&attempts.new.setup, search)),
            flaw: level.flaw().as_ref().map(fault_and_cure),
            notes: NoteJson::all_of(&level),
            differences: differences(&level).iter().map(ToString::to_string).collect(),
            origin: file.origin,
            verdicts: attempts.map(Attempt::verdict),
            gave_up: attempts.old.gave_up() || attempts.new.gave_up(),
        })
    }

    fn with_own_config(file: &LevelFile, config: String) -> Self {
        let verdict = "skipped".to_owned();
        Self {
            file: file.origin.to_string(),
            name: file.level.name().to_owned(),
            before: None,
            after: None,
            broken: false,
            skipped: true,
            note: Some(format!("skipped, as it has its own `config`, {config}; `verify --level` checks it under that")),
            config: Some(config),
            nearest: None,
            flaw: file.level.flaw().as_ref().map(fault_and_cure),
            notes: NoteJson::all_of(&file.level),
            differences: Vec::new(),
            origin: file.origin.clone(),
            verdicts: Pair { old: verdict.clone(), new: verdict },
            gave_up: false,
        }
    }

    pub fn has_own_config(&self) -> bool {
        self.config.is_some()
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    pub fn flaw_in_words(&self, style: Style) -> Option<String> {
        let flaw = self.flaw.as_ref()?;
        Some(format!("No tuning can win {}: {flaw}.", style.literal(&self.file)))
    }

    /// What its map has that the level lacks, if it cannot be won under either tuning.
    pub fn differences_in_words(&self, style: Style) -> Option<String> {
        let is_doubtful = !self.differences.is_empty() && [self.before, self.after].contains(&Some(false));
        let lines: Vec<_> = self.differences.iter().map(|note| format!("\n- {}", style.literal(note))).collect();
        is_doubtful
            .then(|| format!("{} may yet be winnable as it is drawn:{}", style.literal(&self.file), lines.concat()))
    }

    /// `new_tuning_flags` go into the command that shows where the player is stuck.
    pub fn as_break(&self, style: Style, new_tuning_flags: &str) -> Option<Break> {
        if !self.broken {
            return None;
        }
        let why = match &self.nearest {
            Some(nearest) => nearest.in_words(),
            None => "the player no longer fits at the start".to_owned(),
        };
        let level = shell(&self.origin.argument());
        let command = format!("runner-headless verify --level {level}{new_tuning_flags} --plot level.svg");
        Some(Break {
            name: style.literal(&self.name),
            reason: format!("the goal is out of reach; {why}.\n  To see where: {}", style.literal(&command)),
        })
    }

    pub fn table(changes: &[Self], style: Style) -> Table {
        let mut table = Table::new("level", "verdict");
        for change in changes {
            table.push(&style.literal(&change.file), change.verdicts.clone(), &change.remark(style));
        }
        table
    }

    fn remark(&self, style: Style) -> String {
        if let Some(config) = &self.config {
            format!("has its own config, {}", style.literal(config))
        } else if self.broken {
            style.strong("BROKEN")
        } else if self.before == Some(false) && self.after == Some(false) {
            "was broken already".to_owned()
        } else {
            String::new()
        }
    }
}

/// A level under one tuning.
struct Attempt {
    setup: Setup,
    /// An error if the player does not fit at the start.
    search: Result<Search, Problems>,
}

impl Attempt {
    fn new(setup: Setup, effort: &Effort) -> Self {
        Self { search: effort.search(&setup), setup }
    }

    fn winnable(&self) -> Option<bool> {
        match &self.search {
            Ok(search) => search.winnable(),
            Err(_) => Some(false),
        }
    }

    fn verdict(&self) -> String {
        match &self.search {
            Ok(search) => verdict(&self.setup, search),
            Err(_) => "cannot start".to_owned(),
        }
    }

    fn gave_up(&self) -> bool {
        self.search.as_ref().is_ok_and(|search| search.finding == Finding::GaveUp)
    }
}
