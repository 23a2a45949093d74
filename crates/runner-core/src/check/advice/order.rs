//! The order in which other jumps are tried: the nearest to the player's own first.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Range;

/// The holds that are tried split a full one into about this many steps.
const HOLD_STEPS: usize = 24;

/// When the jump key goes down, and for how long.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Timing {
    pub press_tick: u64,
    pub hold_ticks: u64,
}

/// The jump that the others are measured from.
#[derive(Debug, Clone, Copy)]
pub(super) struct Baseline {
    pub timing: Timing,
    /// Whether the player pressed inside the course's window.
    pub is_on_time: bool,
}

/// The least is tried first, and the fields count in their order.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// One fault is easier to learn from than two.
    changes_both: bool,
    /// A press inside the window was not mistimed.
    moves_a_good_press: bool,
    ticks_changed: u64,
    timing: Timing,
}

impl Baseline {
    fn rank(&self, timing: Timing) -> Rank {
        let shift = timing.press_tick.abs_diff(self.timing.press_tick);
        let change = timing.hold_ticks.abs_diff(self.timing.hold_ticks);
        Rank {
            changes_both: shift > 0 && change > 0,
            moves_a_good_press: self.is_on_time && shift > 0,
            ticks_changed: shift + change,
            timing,
        }
    }
}

/// Every press with every hold, by rank. There may be a million, so they are never all listed and sorted.
///
/// For one hold, the rank only grows as the press moves away from the baseline. So the next is always among the nearest
/// untried presses, earlier and later, of each hold.
#[derive(Debug)]
pub(super) struct Timings {
    baseline: Baseline,
    press_ticks: Range<u64>,
    nearest_untried: BinaryHeap<Reverse<Rank>>,
}

impl Timings {
    pub fn new(baseline: Baseline, press_ticks: Range<u64>, full_hold: u64) -> Self {
        let first_later = (baseline.timing.press_tick + 1).clamp(press_ticks.start, press_ticks.end);
        let mut timings = Self { baseline, press_ticks, nearest_untried: BinaryHeap::new() };
        for hold_ticks in holds(baseline, full_hold) {
            timings.offer(Some(first_later), hold_ticks);
            timings.offer(first_later.checked_sub(1), hold_ticks);
        }
        timings
    }

    fn offer(&mut self, press_tick: Option<u64>, hold_ticks: u64) {
        if let Some(press_tick) = press_tick
            && self.press_ticks.contains(&press_tick)
        {
            self.nearest_untried.push(Reverse(self.baseline.rank(Timing { press_tick, hold_ticks })));
        }
    }
}

impl Iterator for Timings {
    type Item = Timing;

    fn next(&mut self) -> Option<Timing> {
        let Reverse(Rank { timing, .. }) = self.nearest_untried.pop()?;
        let away = if timing.press_tick > self.baseline.timing.press_tick { 1 } else { -1 };
        self.offer(timing.press_tick.checked_add_signed(away), timing.hold_ticks);
        Some(timing)
    }
}

fn holds(baseline: Baseline, full_hold: u64) -> BTreeSet<u64> {
    let step = (full_hold as usize / HOLD_STEPS).max(1);
    (0..full_hold).step_by(step).chain([full_hold, baseline.timing.hold_ticks]).collect()
}

#[test]
fn timings_come_as_if_all_were_listed_and_sorted() {
    for press_ticks in [0..30, 10..30, 10..10] {
        for aimed_tick in [0, 9, 10, 17, 29, 30, 50] {
            for is_on_time in [false, true] {
                let baseline = Baseline { timing: Timing { press_tick: aimed_tick, hold_ticks: 7 }, is_on_time };
                let mut sorted = Vec::new();
                for hold_ticks in holds(baseline, 60) {
                    sorted.extend(press_ticks.clone().map(|press_tick| Timing { press_tick, hold_ticks }));
                }
                sorted.sort_by_key(|&timing| baseline.rank(timing));
                assert_eq!(Timings::new(baseline, press_ticks.clone(), 60).collect::<Vec<_>>(), sorted);
            }
        }
    }
}

#[test]
fn the_players_own_hold_is_tried_once() {
    for hold_ticks in 0..=3 {
        let baseline = Baseline { timing: Timing { press_tick: 0, hold_ticks }, is_on_time: true };
        assert_eq!(Timings::new(baseline, 0..1, 3).count(), 4);
    }
}
