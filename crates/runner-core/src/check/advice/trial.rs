//! Plays one stretch of a run with another jump in it.

use std::ops::Range;

use glam::DVec2;

use super::order::Timing;
use super::review::{NextJump, Review};
use crate::check::Sample;
use crate::check::slice::Slice;
use crate::motion::{Controls, Input, State};
use crate::replay::Script;
use crate::world::{Outcome, World};

/// A world is kept for one chance in this many, and the rest are played up to.
const CHANCES_PER_WORLD: u64 = 8;
/// Copying a world into fresh memory takes about as long as this many ticks.
const TICKS_TO_COPY: usize = 16;
/// A press may come this long after the death.
const GRACE_SECONDS: f64 = 1.0;

/// The player's steering, with one press in place of its own jumps.
fn controls(review: &Review, timing: Timing, tick: u64) -> Controls {
    let jump = tick.checked_sub(timing.press_tick).is_some_and(|elapsed| elapsed < timing.hold_ticks);
    review.controls(tick).with_press(Input { jump, tap: tick == timing.press_tick, ..Input::NONE })
}

/// The moments of a stretch at which a press would still have jumped. They follow one another.
#[derive(Debug)]
pub(super) struct Chances {
    pub ticks: Range<u64>,
    worlds: Vec<World>,
}

impl Chances {
    /// Follows a player who never jumps from `start`.
    pub async fn gather(start: &World, review: &Review, slice: &mut Slice) -> Self {
        let end_tick = review.death_tick + (GRACE_SECONDS * start.physics().tick_rate) as u64;
        let mut ticks = 0..0;
        let mut worlds = Vec::new();
        let mut walker = start.clone();
        while walker.outcome() == Outcome::Running && walker.tick() < end_tick {
            let tick = walker.tick();
            if walker.body().has_footing() {
                if ticks.is_empty() {
                    ticks.start = tick;
                    worlds.reserve_exact((end_tick - tick).div_ceil(CHANCES_PER_WORLD) as usize);
                }
                ticks.end = tick + 1;
                if (tick - ticks.start).is_multiple_of(CHANCES_PER_WORLD) {
                    worlds.push(walker.clone());
                    slice.spend(TICKS_TO_COPY);
                }
            } else if !ticks.is_empty() {
                break;
            }
            walker.step_with(review.steering(tick));
            slice.spend(1);
            slice.pause().await;
        }
        Self { ticks, worlds }
    }

    /// A trial whose press is at one of these chances.
    pub fn trial(&self, timing: Timing, review: &Review, slice: &mut Slice) -> Trial {
        let mut world = self.worlds[((timing.press_tick - self.ticks.start) / CHANCES_PER_WORLD) as usize].clone();
        while world.tick() < timing.press_tick {
            world.step_with(review.steering(world.tick()));
        }
        slice.spend(TICKS_TO_COPY + CHANCES_PER_WORLD as usize);
        Trial { timing, take_off: world.body().position, world }
    }
}

/// One jump, from its press to its end.
#[derive(Debug)]
pub(super) struct Trial {
    timing: Timing,
    take_off: DVec2,
    world: World,
}

impl Trial {
    pub fn step(&mut self, review: &Review) {
        self.world.step_with(controls(review, self.timing, self.world.tick()));
    }

    pub fn is_over(&self) -> bool {
        let has_landed = self.world.tick() > self.timing.press_tick && self.world.body().state() == State::Grounded;
        has_landed || self.world.outcome() != Outcome::Running
    }

    /// Whether it ended past the danger, with the next jump still possible.
    pub fn is_safe(&self, review: &Review, next_jump: Option<&NextJump>) -> bool {
        if self.world.outcome() != Outcome::Running {
            return self.world.outcome() == Outcome::Finished;
        }
        if let Some(next_jump) = next_jump {
            let is_past = self.world.player().area().right >= next_jump.feature.area.right;
            return is_past && self.world.tick() <= next_jump.deadline;
        }
        let landing = self.world.body().position;
        let toward_death = review.death_position.x - self.take_off.x;
        let is_past_death = (landing.x - review.death_position.x) * toward_death > 0.0;
        let is_on_the_way = (landing.x - self.take_off.x) * toward_death > 0.0;
        is_past_death || is_on_the_way && landing.y != self.take_off.y
    }
}

/// The trial that worked, played once more to write it down.
#[derive(Debug)]
pub(super) struct Retake {
    /// From the start of the run.
    pub inputs: Script,
    /// From the press.
    pub path: Vec<Sample>,
}

impl Retake {
    /// `start` is the start of the trial's stretch.
    pub async fn of(trial: &Trial, start: &World, review: &Review, slice: &mut Slice) -> Self {
        let end_tick = trial.world.tick();
        let mut inputs = review.inputs.truncated(start.tick());
        let mut path = Vec::with_capacity((end_tick - trial.timing.press_tick) as usize + 1);
        let mut world = start.clone();
        loop {
            let tick = world.tick();
            if tick >= trial.timing.press_tick {
                path.push(Sample::of(&world));
            }
            if tick == end_tick {
                return Self { inputs, path };
            }
            let controls = controls(review, trial.timing, tick);
            world.step_with(controls);
            inputs.push_controls(controls);
            slice.spend(1);
            slice.pause().await;
        }
    }
}
