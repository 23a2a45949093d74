//! The tables of a diff's levels.

use super::Pair;
use super::level::LevelChange;
use super::table::{Style, Table};
use crate::exam::{Exam, words};

pub fn verdicts(changes: &[LevelChange], style: Style) -> Table {
    let mut table = Table::new("level", "verdict");
    for change in changes {
        let without_an_exam = if change.own_config().is_some() { "skipped" } else { "cannot start" };
        let verdicts = change.exams.map(|exam| exam.as_ref().map_or(without_an_exam.to_owned(), Exam::verdict));
        table.push(&style.literal(&change.origin.to_string()), verdicts, &remark(change, style));
    }
    table
}

fn remark(change: &LevelChange, style: Style) -> String {
    if let Some(config) = change.own_config() {
        format!("has its own config, {}", style.literal(&config))
    } else if change.is_broken() {
        style.strong("BROKEN")
    } else if matches!(change.winnable(), Pair { old: Some(false), new: Some(false) }) {
        "was broken already".to_owned()
    } else if change.falls_short() {
        style.strong("FAILS")
    } else if !change.setbacks().is_empty() {
        "worse".to_owned()
    } else {
        String::new()
    }
}

/// Of the levels that have one under either tuning.
pub fn windows(changes: &[LevelChange], style: Style) -> Table {
    let mut table = Table::new("window of level", "traps");
    for change in changes {
        let windows = change.exams.map(|exam| exam.as_ref()?.window_seconds());
        if windows.old.or(windows.new).is_none() {
            continue;
        }
        let traps = match change.exams.map(|exam| exam.as_ref().map_or(0, |exam| exam.traps().len())) {
            Pair { old: 0, new: 0 } => String::new(),
            Pair { old, new } if old == new || windows.new.is_none() => old.to_string(),
            Pair { old, new } => format!("{old} → {new}"),
        };
        let windows = windows.map(|window| window.map_or("none".to_owned(), words::window));
        table.push(&style.literal(&change.origin.to_string()), windows, &traps);
    }
    table
}
