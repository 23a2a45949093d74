//! One simulation for every mode, and what a frontend needs around it.

mod bot;
mod camera;
mod clock;
mod latch;
mod player;
mod runner;
mod setup;

use std::sync::Arc;

pub use bot::Bot;
pub use camera::{Camera, VIEW};
pub use clock::Clock;
pub use latch::{Button, Latch};
pub use player::Player;
pub(crate) use setup::Ground;
pub use setup::{Mode, Setup};

use crate::course::{Feature, Section, Track};
use crate::motion::{Body, Event, Events, Input, Physics};
use crate::text::Problems;

/// How a run stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Not over.
    Running,
    /// Lost.
    Died,
    /// Won.
    Finished,
}

impl Outcome {
    /// Every outcome.
    pub const ALL: &[Outcome] = &[Self::Running, Self::Died, Self::Finished];

    /// The name in JSON, replays and scenarios.
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Died => "died",
            Self::Finished => "finished",
        }
    }
}

#[derive(Debug)]
struct Rules {
    setup: Setup,
    physics: Physics,
}

#[derive(Debug, Clone)]
enum Stage {
    Runner(Track),
}

/// A run at one moment. Only [`World::step`] changes it, and a clone is a saved game.
#[derive(Debug, Clone)]
pub struct World {
    rules: Arc<Rules>,
    tick: u64,
    outcome: Outcome,
    body: Body,
    stage: Stage,
}

impl World {
    /// The world before its first step, or why this setup cannot be played.
    pub fn new(setup: Setup) -> Result<Self, Problems> {
        let physics = Physics::new(setup.tuning());
        let (body, stage) = match &setup.ground {
            Ground::Course { .. } => {
                let track = runner::track(&setup)?;
                (runner::start(&track), Stage::Runner(track))
            }
        };
        Ok(Self { rules: Arc::new(Rules { setup, physics }), tick: 0, outcome: Outcome::Running, body, stage })
    }

    /// Plays one tick. Once the run is over, it does nothing.
    pub fn step(&mut self, input: Input) -> Events {
        if self.outcome != Outcome::Running {
            return Events::default();
        }
        self.tick += 1;
        let (body, physics) = (&mut self.body, &self.rules.physics);
        let (mut events, outcome) = match &mut self.stage {
            Stage::Runner(track) => runner::step(track, body, physics, self.tick, input),
        };
        match outcome {
            Outcome::Running => {}
            Outcome::Died => events.add(Event::Died),
            Outcome::Finished => events.add(Event::Finished),
        }
        self.outcome = outcome;
        events
    }

    /// What the run was made from.
    pub fn setup(&self) -> &Setup {
        &self.rules.setup
    }

    /// Steps taken.
    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Game time.
    pub fn seconds(&self) -> f64 {
        self.tick as f64 / self.rules.physics.tick_rate
    }

    /// How the run stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The player.
    pub fn player(&self) -> Player {
        Player::new(&self.body, &self.rules.physics)
    }

    /// The course around the player, from left to right: at least all that a [`Camera`] shows. Empty in a level.
    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        self.track().into_iter().flat_map(Track::sections)
    }

    /// The gaps, hazards and numbers of [`World::sections`].
    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.sections().flat_map(|section| &section.features)
    }

    pub(crate) fn track(&self) -> Option<&Track> {
        match &self.stage {
            Stage::Runner(track) => Some(track),
        }
    }

    pub(crate) fn body(&self) -> &Body {
        &self.body
    }

    pub(crate) fn physics(&self) -> &Physics {
        &self.rules.physics
    }
}
