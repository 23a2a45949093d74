//! Running along a course, which the endless runner and Math Ninja share.

use glam::DVec2;

use super::{Outcome, Tally};
use crate::course::Track;
use crate::events::Events;
use crate::motion::{Body, Input, Moved, Physics};

pub(super) fn start(track: &Track) -> Body {
    let top = track.sections().next().map_or(0.0, |section| section.platform.top);
    let mut body = Body::standing(DVec2::new(0.0, top));
    body.speed_x = track.pace.speed(0.0);
    body
}

/// Runs to where the pace puts the player after `tick` ticks.
#[inline(always)]
pub(super) fn run(track: &mut Track, body: &mut Body, physics: &Physics, tick: u64, input: Input) -> Moved {
    let to_x = track.pace.x(tick as f64);
    track.reach(body.position.x, to_x);
    let moved = body.run(physics, input, to_x, track);
    body.speed_x = track.pace.speed(tick as f64);
    moved
}

pub(super) fn crashed(moved: &Moved, body: &Body, physics: &Physics) -> bool {
    moved.stopped_by.is_some() || body.position.y + physics.size.y < 0.0
}

/// The endless runner's own state.
#[derive(Debug, Clone)]
pub(super) struct Runner {
    pub track: Track,
    pub tally: Option<Box<Tally>>,
}

impl Runner {
    #[inline]
    pub fn step(&mut self, body: &mut Body, physics: &Physics, tick: u64, input: Input) -> (Events, Outcome) {
        let from = body.position;
        let mut moved = run(&mut self.track, body, physics, tick, input);
        if crashed(&moved, body, physics) {
            return (moved.events, Outcome::Died);
        }
        if let Some(tally) = &mut self.tally {
            tally.follow(&self.track, from, body, physics, &mut moved.events);
        }
        (moved.events, Outcome::Running)
    }
}
