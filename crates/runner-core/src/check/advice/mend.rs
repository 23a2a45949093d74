//! Tries other jumps in each suspect stretch, until one survives.

use super::Advice;
use super::order::{Baseline, Timing, Timings};
use super::review::{NextJump, Review, Stretch};
use super::trial::{Chances, Retake};
use crate::check::slice::Slice;
use crate::world::World;

/// Ticks of trials, after which the search stops: advice is of use only soon after the death.
const MOST_TRIAL_TICKS: u64 = 3_000_000;
/// How long before the jump a retry begins.
const RUN_UP_SECONDS: f64 = 1.0;

/// The likeliest of the `suspects` is last.
pub(super) async fn mend(suspects: Vec<Stretch>, review: &Review, slice: &mut Slice) -> Option<Advice> {
    let mut trial_ticks_left = MOST_TRIAL_TICKS;
    for stretch in suspects.into_iter().rev() {
        let advice = Case::new(stretch, review).search(review, &mut trial_ticks_left, slice).await;
        if advice.is_some() || trial_ticks_left == 0 {
            return advice;
        }
    }
    None
}

/// The search of one stretch.
#[derive(Debug)]
struct Case {
    start: World,
    next_jump: Option<NextJump>,
    /// The player's own press, if there was one.
    press_tick: Option<u64>,
    held_ticks: u64,
    baseline: Baseline,
}

impl Case {
    fn new(Stretch { start, jumped_at }: Stretch, review: &Review) -> Self {
        let full_hold = start.physics().full_hold();
        let press_tick = jumped_at.or_else(|| review.next_press(start.tick()));
        // A key still down at the death would have stayed down.
        let released_after = press_tick.and_then(|tick| (0..full_hold).find(|held| !review.keys(tick + held).jump));
        let held_ticks = released_after.unwrap_or(full_hold);

        let next_jump = NextJump::ahead_in(&start);
        let window = next_jump.and_then(|next_jump| next_jump.feature.window);
        let timing = match (press_tick, window) {
            (Some(press_tick), _) => Timing { press_tick, hold_ticks: held_ticks },
            (None, Some(window)) => Timing { press_tick: window.middle(), hold_ticks: window.hold_ticks },
            (None, None) => Timing { press_tick: review.death_tick, hold_ticks: 0 },
        };
        let is_on_time = match (press_tick, window) {
            (Some(tick), Some(window)) => (window.first_tick..=window.last_tick).contains(&tick),
            _ => false,
        };
        let baseline = Baseline { timing, is_on_time };
        Self { start, next_jump, press_tick, held_ticks, baseline }
    }

    async fn search(&self, review: &Review, trial_ticks_left: &mut u64, slice: &mut Slice) -> Option<Advice> {
        let chances = Chances::gather(&self.start, review, slice).await;
        for timing in Timings::new(self.baseline, chances.ticks.clone(), self.start.physics().full_hold()) {
            let mut trial = chances.trial(timing, review, slice);
            while !trial.is_over() {
                *trial_ticks_left = trial_ticks_left.checked_sub(1)?;
                trial.step(review);
                slice.spend(1);
                slice.pause().await;
            }
            if trial.is_safe(review, self.next_jump.as_ref()) {
                let retake = Retake::of(&trial, &self.start, review, slice).await;
                return Some(self.advice(timing, retake, review));
            }
        }
        None
    }

    fn advice(&self, Timing { press_tick, hold_ticks }: Timing, retake: Retake, review: &Review) -> Advice {
        let rate = self.start.physics().tick_rate;
        Advice {
            late_seconds: self.press_tick.map(|own| (own as f64 - press_tick as f64) / rate),
            hold_longer_seconds: (hold_ticks as f64 - self.held_ticks as f64) / rate,
            inputs: retake.inputs,
            path: retake.path,
            fatal: review.fatal,
            retry_tick: self.retry_tick(press_tick, review),
        }
    }

    fn retry_tick(&self, saving_press_tick: u64, review: &Review) -> u64 {
        // On a course the retry may begin in the last jump's flight, once that no longer needs the key.
        let is_course = self.start.track().is_some();
        let earliest = if is_course { review.last_release(self.start.tick()) } else { self.start.tick() };
        let run_up_ticks = (RUN_UP_SECONDS * self.start.physics().tick_rate) as u64;
        saving_press_tick.min(self.baseline.timing.press_tick).saturating_sub(run_up_ticks).max(earliest)
    }
}
