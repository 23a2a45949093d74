//! Plays a lost run again, to find the jumps that may be to blame.

use glam::DVec2;

use crate::check::slice::Slice;
use crate::course::{Feature, ObstacleKind};
use crate::events::Event;
use crate::motion::{Controls, Input};
use crate::replay::{Cursor, Run, Script};
use crate::world::{Outcome, World};

/// The most that the advice reaches back from the death.
const MEMORY_SECONDS: f64 = 20.0;
/// The last jump may have been past saving because of the ones before it.
const MOST_SUSPECTS: usize = 3;

/// A part of the run from one landing to the next.
#[derive(Debug)]
pub(super) struct Stretch {
    pub start: World,
    /// The tick of its first jump.
    pub jumped_at: Option<u64>,
}

/// On a course, the next thing to jump.
#[derive(Debug, Clone, Copy)]
pub(super) struct NextJump {
    pub feature: Feature,
    /// The last tick at which the one after it can be jumped.
    pub deadline: u64,
}

impl NextJump {
    pub fn ahead_in(world: &World) -> Option<Self> {
        let front = world.player().area().right;
        let mut ahead = world.road().filter(|feature| feature.area.right > front);
        let feature = *ahead.next()?;
        let next_window = ahead.next().and_then(|next| next.window);
        Some(Self { feature, deadline: next_window.map_or(u64::MAX, |window| window.last_tick) })
    }
}

/// What the player did, and how it ended.
#[derive(Debug)]
pub(super) struct Review {
    pub inputs: Script,
    pub death_tick: u64,
    pub death_position: DVec2,
    pub fatal: Option<ObstacleKind>,
    /// The earliest tick that the advice looks at.
    pub first_tick: u64,
    /// The inputs from `first_tick` on.
    recent_keys: Vec<Controls>,
}

impl Review {
    /// What the player pressed; past the death, the last keys again.
    pub fn controls(&self, tick: u64) -> Controls {
        let keys = self.recent_keys.get((tick - self.first_tick) as usize);
        keys.or(self.recent_keys.last()).copied().unwrap_or_default()
    }

    /// Those keys, for a look at the jump.
    pub fn keys(&self, tick: u64) -> Input {
        self.controls(tick).as_played()
    }

    /// The player's own keys, with no jump.
    pub fn steering(&self, tick: u64) -> Controls {
        self.controls(tick).with_press(Input::NONE)
    }

    /// The first tick from `tick` on at which the jump key went down.
    pub fn next_press(&self, tick: u64) -> Option<u64> {
        (tick..self.death_tick).find(|&tick| {
            let was_down = tick > self.first_tick && self.keys(tick - 1).jump;
            self.keys(tick).tap || self.keys(tick).jump && !was_down
        })
    }

    /// The tick since which the jump key had been left alone, at `tick`.
    pub fn last_release(&self, tick: u64) -> u64 {
        let last_down = (self.first_tick..tick).rfind(|&tick| self.keys(tick).jump || self.keys(tick).tap);
        last_down.map_or(self.first_tick, |tick| tick + 1)
    }
}

#[derive(Debug)]
pub(super) struct Reviewer {
    review: Review,
    world: World,
    /// The last few, oldest first.
    stretches: Vec<Stretch>,
}

impl Reviewer {
    pub fn new(run: &Run) -> Self {
        let end = run.world();
        let review = Review {
            inputs: run.inputs().clone(),
            death_tick: end.tick(),
            death_position: end.body().position,
            fatal: end.fatal_obstacle(),
            first_tick: end.tick().saturating_sub((MEMORY_SECONDS * end.physics().tick_rate) as u64),
            recent_keys: Vec::new(),
        };
        Self { review, world: run.start().clone().into_trial(), stretches: Vec::new() }
    }

    /// The review, and the stretches that may be to blame, with the likeliest last.
    pub async fn play(mut self, slice: &mut Slice) -> (Review, Vec<Stretch>) {
        let mut cursor = Cursor::default();
        while let Some(controls) = self.review.inputs.next_controls(&mut cursor) {
            if self.world.tick() < self.review.first_tick {
                self.world.step_with(controls);
            } else {
                self.watch(controls);
            }
            slice.spend(1);
            slice.pause().await;
        }
        (self.review, suspects_among(self.stretches))
    }

    fn watch(&mut self, controls: Controls) {
        if self.stretches.is_empty() {
            self.begin_stretch();
        }
        self.review.recent_keys.push(controls);
        let tick = self.world.tick();
        let events = self.world.step_with(controls);
        if events.contains(Event::Jumped)
            && let Some(stretch) = self.stretches.last_mut()
        {
            stretch.jumped_at.get_or_insert(tick);
        }
        if events.contains(Event::Landed) && self.world.outcome() == Outcome::Running {
            self.begin_stretch();
        }
    }

    fn begin_stretch(&mut self) {
        // One more than the suspects is kept, since the last may be let off.
        if self.stretches.len() > MOST_SUSPECTS {
            self.stretches.remove(0);
        }
        self.stretches.push(Stretch { start: self.world.clone(), jumped_at: None });
    }
}

fn suspects_among(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    if let [.., before, last] = &stretches[..]
        && came_down_short(before, last)
    {
        stretches.pop();
    }
    stretches.split_off(stretches.len().saturating_sub(MOST_SUSPECTS))
}

/// A jump that comes down just short of the danger, with no time for another, was itself the mistake.
fn came_down_short(before: &Stretch, last: &Stretch) -> bool {
    if before.jumped_at.is_none() || last.jumped_at.is_some() {
        return false;
    }
    let Some(aimed_at) = NextJump::ahead_in(&before.start) else { return false };
    let is_still_ahead = NextJump::ahead_in(&last.start).is_some_and(|ahead| ahead.feature == aimed_at.feature);
    is_still_ahead && aimed_at.feature.window.is_some_and(|window| last.start.tick() > window.first_tick)
}
