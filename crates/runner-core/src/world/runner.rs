//! The endless runner's rules.

use std::sync::Arc;

use glam::DVec2;

use super::{Outcome, Setup, camera};
use crate::course::{Fairness, Generator, Pace, Section, Source, Track};
use crate::motion::{Body, Events, Input, Moved, Physics, State};
use crate::text::Problems;
use crate::tuning::Key;

fn pace(setup: &Setup) -> (Pace, Key) {
    let tuning = setup.tuning();
    (Pace::rising(tuning), if tuning[Key::RunAcceleration] > 0.0 { Key::MaxRunSpeed } else { Key::RunSpeed })
}

fn source(setup: &Setup) -> Result<Source, Problems> {
    let (pace, speed_key) = pace(setup);
    let rule = Fairness::new(setup.tuning(), pace, speed_key)?;
    Ok(Source::Seeded(Arc::new(Generator::new(setup.tuning(), rule, setup.seed().unwrap_or_default()))))
}

impl Setup {
    /// The whole course, section by section, or why the tuning allows none. It never ends.
    pub fn course(&self) -> Result<impl Iterator<Item = Section> + use<>, Problems> {
        source(self)
    }
}

pub(super) fn track(setup: &Setup) -> Result<Track, Problems> {
    let in_view = camera::widest_view(setup.tuning());
    Ok(Track::new(source(setup)?, pace(setup).0, Physics::new(setup.tuning()).size, (in_view, in_view)))
}

pub(super) fn start(track: &Track) -> Body {
    let top = track.sections().next().map_or(0.0, |section| section.platform.top);
    let mut body = Body::new(DVec2::new(0.0, top), State::Grounded);
    body.speed_x = track.pace.speed(0.0);
    body
}

/// Runs to where the pace puts the player after `tick` ticks.
#[inline]
pub(super) fn run(track: &mut Track, body: &mut Body, physics: &Physics, tick: u64, input: Input) -> Moved {
    let to_x = track.pace.x(tick as f64);
    track.reach(body.position.x, to_x);
    let moved = body.step(physics, input, to_x, track);
    body.speed_x = track.pace.speed(tick as f64);
    moved
}

pub(super) fn crashed(moved: &Moved, body: &Body, physics: &Physics) -> bool {
    moved.stopped_by.is_some() || body.position.y + physics.size.y < 0.0
}

pub(super) fn step(
    track: &mut Track,
    body: &mut Body,
    physics: &Physics,
    tick: u64,
    input: Input,
) -> (Events, Outcome) {
    let moved = run(track, body, physics, tick, input);
    (moved.events, if crashed(&moved, body, physics) { Outcome::Died } else { Outcome::Running })
}
