//! How a change of tuning is reported.

use runner_core::check::Press;
use runner_core::{Change, Key, Tuning};

/// The three heights, as every message gives them.
pub fn heights(tuning: &Tuning) -> String {
    let [tap, short, full] = Press::ALL.map(|press| (press.asked(tuning).height * 10.0).round() / 10.0);
    format!("tap {tap} px, short press {short} px, full {full} px")
}

pub fn listed(changes: &[Change]) -> String {
    changes.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub fn names(keys: &[Key]) -> String {
    keys.iter().map(|key| key.name()).collect::<Vec<_>>().join(", ")
}

/// What a reload did, and which of the file's values are not the ones in play.
pub(super) fn reloaded(old: &Tuning, new: &Tuning, by_flags: &[Change], by_lab: &[Change]) -> String {
    let changes = old.changes(new);
    let mut news = if changes.is_empty() { "no value changed".to_owned() } else { listed(&changes) };
    news += &format!("; {}", heights(new));
    if !by_flags.is_empty() {
        news += &format!(" (--set overrides the file: {})", listed(by_flags));
    }
    if !by_lab.is_empty() {
        news += &format!(" (unsaved changes in the lab override the file: {})", listed(by_lab));
    }
    news
}
