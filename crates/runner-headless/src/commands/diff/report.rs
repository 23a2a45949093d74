//! Everything that a diff found, and its summary.

use std::fmt;

use runner_core::Tuning;
use serde::Serialize;

use super::level::LevelChange;
use super::movement::{FootworkChange, JumpChange};
use super::table::{Style, Table};
use super::tunings::{CourseChange, KeyChange, ninja_breaks};
use super::{Break, Mode, Pair, levels};
use crate::output::{Report, Status};

#[derive(Serialize)]
pub struct Diff {
    breaks: Vec<Break>,
    changed: Vec<KeyChange>,
    jump: JumpChange,
    footwork: FootworkChange,
    /// `None` if `--modes` leaves out the endless runner.
    course: Option<CourseChange>,
    #[serde(rename = "lostObstacles")]
    lost_obstacles: Vec<&'static str>,
    levels: Vec<LevelChange>,
    #[serde(skip)]
    style: Style,
}

impl Diff {
    /// `new_tuning_flags` would give another command the new tuning.
    pub fn new(
        tunings: &Pair<Tuning>,
        modes: &[Mode],
        levels: Vec<LevelChange>,
        style: Style,
        new_tuning_flags: &str,
    ) -> Self {
        let course = modes.contains(&Mode::Runner).then(|| CourseChange::of(tunings));
        let mut breaks: Vec<_> = course.iter().flat_map(CourseChange::breaks).collect();
        if modes.contains(&Mode::Ninja) {
            breaks.extend(ninja_breaks(tunings));
        }
        breaks.extend(levels.iter().flat_map(|level| level.breaks(style, new_tuning_flags)));
        Self {
            breaks,
            changed: KeyChange::all(tunings),
            jump: JumpChange::of(tunings, modes),
            footwork: FootworkChange::of(tunings),
            lost_obstacles: course.iter().flat_map(CourseChange::lost_obstacles).collect(),
            course,
            levels,
            style,
        }
    }

    fn gave_up(&self) -> bool {
        self.levels.iter().any(|level| level.gave_up)
    }

    fn tables(&self) -> Vec<Table> {
        let mut tables = Vec::new();
        if !self.changed.is_empty() {
            tables.push(KeyChange::table(&self.changed, self.style));
            tables.push(self.jump.table());
            tables.push(self.footwork.table());
            tables.extend(self.course.as_ref().map(CourseChange::table));
        }
        tables.push(levels::verdicts(&self.levels, self.style));
        tables.push(levels::windows(&self.levels, self.style));
        tables.retain(|table| !table.is_empty());
        tables
    }

    fn write_setbacks(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut heading = Some("\nStill winnable, but worse:\n");
        for level in &self.levels {
            for setback in level.setbacks() {
                writeln!(
                    f,
                    "{}- {}: {setback}.",
                    heading.take().unwrap_or_default(),
                    self.style.literal(level.name())
                )?;
            }
        }
        Ok(())
    }

    fn write_summary(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = self.levels.iter().filter(|level| level.own_config().is_some()).count();
        if !self.breaks.is_empty() {
            writeln!(f, "This change breaks:")?;
            for Break { name, reason } in &self.breaks {
                writeln!(f, "- {name}: {reason}")?;
            }
        } else if self.gave_up() {
            writeln!(f, "A search gave up, so nothing is known to be broken; --effort allows more.")?;
        } else if self.changed.is_empty() {
            writeln!(f, "No key changed.")?;
        } else if self.levels.is_empty() {
            writeln!(f, "No level was checked; --level names some.")?;
        } else if skipped == self.levels.len() {
            writeln!(f, "No level was checked.")?;
        } else if skipped > 0 {
            writeln!(f, "This change breaks no level that was checked.")?;
        } else {
            writeln!(f, "This change breaks no level.")?;
        }
        self.write_setbacks(f)?;
        if !self.lost_obstacles.is_empty() {
            let kinds = self.lost_obstacles.join(", ");
            writeln!(f, "\nThe new jump cannot clear these obstacles fairly, so its courses leave them out: {kinds}.")?;
        }
        if skipped > 0 {
            let total = self.levels.len();
            writeln!(
                f,
                "\nLevels with a `config` of their own were skipped ({skipped} of {total}); `verify --level` checks them."
            )?;
        }
        for flaw in self.levels.iter().filter_map(|level| level.flaw_in_words(self.style)) {
            writeln!(f, "\n{flaw}")?;
        }
        for differences in self.levels.iter().filter_map(|level| level.differences_in_words(self.style)) {
            writeln!(f, "\n{differences}")?;
        }
        Ok(())
    }
}

impl Report for Diff {
    fn status(&self) -> Status {
        if !self.breaks.is_empty() {
            Status::Failed
        } else if self.gave_up() {
            Status::GaveUp
        } else {
            Status::Fine
        }
    }
}

impl fmt::Display for Diff {
    /// The summary goes where the reader looks first: the end of a terminal's output, and the top of a comment.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style {
            Style::Plain => {
                for table in self.tables() {
                    table.write_plain(f)?;
                    writeln!(f)?;
                }
                self.write_summary(f)
            }
            Style::Markdown => {
                writeln!(f, "### Tuning change\n")?;
                self.write_summary(f)?;
                for table in self.tables() {
                    writeln!(f)?;
                    table.write_markdown(f)?;
                }
                Ok(())
            }
        }
    }
}
