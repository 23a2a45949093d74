//! Checks the keys against each other, once the last layer is laid.

use super::keys::{FUEL_KEYS, HOLD_KEYS, JUMP_KEYS, LIST_KEYS};
use super::{Key, Tuning};
use crate::limits;

/// A fault of several keys together.
pub(super) struct Conflict {
    pub keys: Vec<Key>,
    pub fault: String,
    pub cure: String,
}

pub(super) fn find(tuning: &Tuning) -> Vec<Conflict> {
    let checks = [
        check_order(tuning, Key::RunSpeed, Key::MaxRunSpeed),
        check_order(tuning, Key::MinPlatformHeight, Key::MaxPlatformHeight),
        check_quiz(tuning),
        check_fall(tuning),
    ];
    checks.into_iter().filter_map(Result::err).collect()
}

fn check_order(tuning: &Tuning, low: Key, high: Key) -> Result<(), Conflict> {
    if tuning[low] <= tuning[high] {
        return Ok(());
    }
    Err(Conflict {
        keys: vec![low, high],
        fault: format!("`{low}` ({}) is above `{high}` ({})", low.amount(tuning[low]), high.amount(tuning[high])),
        cure: format!("lower `{low}` or raise `{high}`"),
    })
}

fn check_quiz(tuning: &Tuning) -> Result<(), Conflict> {
    let has_sums = !tuning.facts.is_empty() || !tuning.tables.is_empty() || !tuning.focus.is_empty();
    if has_sums && !tuning.operations.is_empty() {
        return Ok(());
    }
    Err(Conflict {
        keys: LIST_KEYS.to_vec(),
        fault: "the quiz has nothing to ask".to_owned(),
        cure: "give `tables` and `operations` at least one item each, or remove them and list `facts`".to_owned(),
    })
}

fn check_fall(tuning: &Tuning) -> Result<(), Conflict> {
    let highest = tuning[Key::FullJumpHeight] * tuning[Key::RunningJumpScale].max(1.0);
    let fall_seconds = highest / tuning[Key::TerminalVelocity];
    if fall_seconds <= limits::AIR_SECONDS {
        return Ok(());
    }
    Err(Conflict {
        keys: [JUMP_KEYS, FUEL_KEYS, HOLD_KEYS, &[Key::RunningJumpScale, Key::TerminalVelocity]].concat(),
        fault: format!(
            "a full jump would take {} s to come down; the limit is {} s",
            fall_seconds.round(),
            limits::AIR_SECONDS
        ),
        cure: "raise `terminalVelocity`, or lower `jumpHeight` or `fuel`".to_owned(),
    })
}
