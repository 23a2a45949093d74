//! Running along a course, which the endless runner and Math Ninja share.

use std::sync::Arc;

use glam::DVec2;

use super::{Mode, Outcome, Setup, camera};
use crate::course::{Fairness, Generator, NumberPlan, Pace, Section, Source, Track};
use crate::events::Events;
use crate::motion::{Body, Input, Moved, Physics, State};
use crate::quiz::Timer;
use crate::text::Problems;
use crate::tuning::Key;

/// The pace, and the key that sets its top speed.
fn pace(setup: &Setup) -> (Pace, Key) {
    let tuning = setup.tuning();
    match setup.mode() {
        Mode::Ninja => (Pace::steady(tuning[Key::QuizRunSpeed] / tuning[Key::TickRate]), Key::QuizRunSpeed),
        _ if tuning[Key::RunAcceleration] > 0.0 => (Pace::rising(tuning), Key::MaxRunSpeed),
        _ => (Pace::rising(tuning), Key::RunSpeed),
    }
}

/// The length of a question, in Math Ninja.
fn round_ticks(setup: &Setup) -> Option<u64> {
    (setup.mode() == Mode::Ninja).then(|| Timer::new(setup.tuning()).round_ticks())
}

fn source(setup: &Setup) -> Result<(Source, Option<NumberPlan>), Problems> {
    let (Some(seed), None) = (setup.seed(), setup.listed()) else {
        return Ok((Source::Listed(setup.listed().map(|listed| listed.sections.clone()).unwrap_or_default(), 0), None));
    };
    let (pace, speed_key) = pace(setup);
    let rule = Fairness::new(setup.tuning(), pace, speed_key)?;
    let plan = round_ticks(setup).map(|ticks| NumberPlan::new(&rule, ticks)).transpose()?;
    Ok((Source::Seeded(Arc::new(Generator::new(setup.tuning(), rule, seed, plan))), plan))
}

impl Setup {
    /// On a course, the player's x after `tick` ticks, which no key changes.
    pub fn x_after(&self, tick: u64) -> Option<f64> {
        self.seed().map(|_| pace(self).0.x(tick as f64))
    }

    /// The whole course, section by section, or why the tuning allows none. A seed's never ends; a level's is empty.
    pub fn course(&self) -> Result<impl Iterator<Item = Section> + use<>, Problems> {
        Ok(source(self)?.0)
    }
}

pub(super) fn track(setup: &Setup, physics: &Physics) -> Result<(Track, Option<NumberPlan>), Problems> {
    let ((source, plan), pace, in_view) = (source(setup)?, pace(setup).0, camera::widest_view(setup.tuning()));
    // A question gives its numbers their values as it starts, so they must exist by then.
    let ahead = in_view + round_ticks(setup).unwrap_or(0) as f64 * pace.top_speed;
    Ok((Track::new(source, pace, physics.size, (in_view, ahead)), plan))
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

#[inline]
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
