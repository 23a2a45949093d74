//! Tries other jumps in each suspect stretch, until one survives.

use std::task::{Poll, ready};

use super::Advice;
use super::order::{Aim, Timing, Timings};
use super::review::{Obstacle, Review, Stretch};
use super::trial::{Chances, Retake, Trial};
use crate::check::slice::Slice;
use crate::world::World;

/// Ticks of trials, after which the search stops: advice is of use only soon after the death.
const MOST_TRIAL_TICKS: u64 = 3_000_000;
/// How long before the jump a retry begins.
const RUN_UP_SECONDS: f64 = 1.0;

#[derive(Debug)]
pub(super) struct Mender {
    /// Those not yet tried, with the likeliest last.
    suspects: Vec<Stretch>,
    case: Option<Case>,
    trial_ticks_left: u64,
}

impl Mender {
    pub fn new(suspects: Vec<Stretch>) -> Self {
        Self { suspects, case: None, trial_ticks_left: MOST_TRIAL_TICKS }
    }

    pub fn advance(&mut self, review: &Review, slice: &mut Slice) -> Poll<Option<Advice>> {
        loop {
            if let Some(case) = &mut self.case {
                let advice = ready!(case.advance(review, &mut self.trial_ticks_left, slice));
                if advice.is_some() || self.trial_ticks_left == 0 {
                    return Poll::Ready(advice);
                }
            }
            let Some(stretch) = self.suspects.pop() else { return Poll::Ready(None) };
            self.case = Some(Case::new(stretch, review));
        }
    }
}

/// The search of one stretch.
#[derive(Debug)]
struct Case {
    start: World,
    obstacle: Option<Obstacle>,
    /// The player's own press, if there was one.
    press_tick: Option<u64>,
    held_ticks: u64,
    aim: Aim,
    chances: Chances,
    progress: Mending,
}

#[derive(Debug)]
enum Mending {
    Gathering,
    /// `trial` is `None` between two trials.
    Trying {
        timings: Timings,
        trial: Option<Trial>,
    },
    Retaking(Retake),
}

impl Case {
    fn new(Stretch { start, jumped_at }: Stretch, review: &Review) -> Self {
        let full_hold = start.physics().full_hold();
        let press_tick = jumped_at.or_else(|| review.next_press(start.tick()));
        // A key still down at the death would have stayed down.
        let released_after = press_tick.and_then(|tick| (0..full_hold).find(|held| !review.keys(tick + held).jump));
        let held_ticks = released_after.unwrap_or(full_hold);

        let obstacle = Obstacle::ahead_in(&start);
        let window = obstacle.and_then(|obstacle| obstacle.feature.window);
        let timing = match (press_tick, window) {
            (Some(press_tick), _) => Timing { press_tick, hold_ticks: held_ticks },
            (None, Some(window)) => Timing { press_tick: window.middle(), hold_ticks: window.hold_ticks },
            (None, None) => Timing { press_tick: review.death_tick, hold_ticks: 0 },
        };
        let is_on_time = match (press_tick, window) {
            (Some(tick), Some(window)) => (window.first_tick..=window.last_tick).contains(&tick),
            _ => false,
        };
        let aim = Aim { timing, is_on_time };
        let chances = Chances::new(&start);
        Self { start, obstacle, press_tick, held_ticks, aim, chances, progress: Mending::Gathering }
    }

    fn advance(&mut self, review: &Review, trial_ticks_left: &mut u64, slice: &mut Slice) -> Poll<Option<Advice>> {
        while slice.has_room() {
            match &mut self.progress {
                Mending::Gathering => {
                    let press_ticks = ready!(self.chances.gather(review, slice));
                    let timings = Timings::new(self.aim, press_ticks, self.start.physics().full_hold());
                    self.progress = Mending::Trying { timings, trial: None };
                }
                Mending::Trying { trial: Some(trial), .. } if !trial.is_over() => {
                    if *trial_ticks_left == 0 {
                        return Poll::Ready(None);
                    }
                    *trial_ticks_left -= 1;
                    trial.step(review);
                    slice.spend(1);
                }
                Mending::Trying { trial: Some(trial), .. } if trial.is_safe(review, self.obstacle.as_ref()) => {
                    self.progress = Mending::Retaking(Retake::new(trial, &self.start, review));
                }
                Mending::Trying { timings, trial } => {
                    let Some(timing) = timings.next() else { return Poll::Ready(None) };
                    *trial = Some(self.chances.trial(timing, review, slice));
                }
                Mending::Retaking(retake) => {
                    ready!(retake.advance(review, slice));
                    let Timing { press_tick, hold_ticks } = retake.timing;
                    let rate = self.start.physics().tick_rate;
                    return Poll::Ready(Some(Advice {
                        late_seconds: self.press_tick.map(|own| (own as f64 - press_tick as f64) / rate),
                        hold_longer_seconds: (hold_ticks as f64 - self.held_ticks as f64) / rate,
                        inputs: std::mem::take(&mut retake.inputs),
                        path: std::mem::take(&mut retake.path),
                        fatal: review.fatal,
                        retry_tick: self.retry_tick(press_tick, review),
                    }));
                }
            }
        }
        Poll::Pending
    }

    fn retry_tick(&self, saving_press_tick: u64, review: &Review) -> u64 {
        // On a course the retry may begin in the last jump's flight, once that no longer needs the key.
        let is_course = self.start.track().is_some();
        let earliest = if is_course { review.last_release(self.start.tick()) } else { self.start.tick() };
        let run_up_ticks = (RUN_UP_SECONDS * self.start.physics().tick_rate) as u64;
        saving_press_tick.min(self.aim.timing.press_tick).saturating_sub(run_up_ticks).max(earliest)
    }
}
