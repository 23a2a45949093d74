//! A world together with the inputs that led to it.

use super::Script;
use crate::motion::{Event, Events, Input};
use crate::text::Problems;
use crate::world::{Bot, Outcome, Setup, World};

/// In the opening run-up, the player needs no landing to take over, only this long before the first window.
const WARNING_SECONDS: f64 = 0.5;

/// A run that records itself, and so can be rewound, saved as a replay, or carried into a new tuning.
#[derive(Debug, Clone)]
pub struct Run {
    start: World,
    world: World,
    inputs: Script,
    is_practice: bool,
    /// How far a hand-over put the world ahead of the time really played. Without it, a stream of reloads would
    /// race ahead by a landing each.
    lead_seconds: f64,
}

impl Run {
    /// A run at its start, or why this setup cannot be played.
    pub fn new(setup: Setup) -> Result<Self, Problems> {
        World::new(setup).map(Self::from_start)
    }

    fn from_start(start: World) -> Self {
        Self { world: start.clone(), start, inputs: Script::default(), is_practice: false, lead_seconds: 0.0 }
    }

    /// Plays and records one tick. Once the run is over, it does nothing.
    pub fn step(&mut self, input: Input) -> Events {
        if self.world.outcome() == Outcome::Running {
            self.inputs.push(input);
        }
        self.world.step(input)
    }

    /// The world now.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The inputs so far.
    pub fn inputs(&self) -> &Script {
        &self.inputs
    }

    /// Whether the run was rewound or carried on from another, and so sets no record.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The same setup from its start.
    pub fn restarted(&self) -> Self {
        Self::from_start(self.start.clone())
    }

    /// This run as it was after `tick` ticks, to play on from as practice.
    pub fn rewound(&self, tick: u64) -> Self {
        let mut run = Self { is_practice: true, ..self.restarted() };
        for (_, input) in (0..tick).zip(self.inputs.inputs()) {
            run.step(input);
        }
        run
    }

    /// A run of `setup` in which the player carries on from this one, as practice. On a course, the bot plays the new
    /// one up to the same moment and hands over at a landing. A run that is over, or not begun, starts afresh.
    pub fn carried_into(&self, setup: Setup) -> Result<Self, Problems> {
        let mut run = Self::new(setup)?;
        if self.world.tick() > 0 && self.world.outcome() == Outcome::Running {
            run.catch_up(self.world.seconds() - self.lead_seconds);
            run.is_practice = true;
        }
        Ok(run)
    }

    fn catch_up(&mut self, seconds: f64) {
        let rate = self.world.physics().tick_rate;
        let moment = (seconds * rate).round() as u64;
        let first_window =
            self.world.features().find_map(|feature| feature.window).map_or(u64::MAX, |window| window.first_tick);
        let in_run_up = moment + ((WARNING_SECONDS * rate) as u64) < first_window;
        let mut last_landing = 0;
        while self.world.outcome() == Outcome::Running
            && (if in_run_up { self.world.tick() } else { last_landing }) < moment
        {
            if self.step(Bot::Perfect.input(&self.world)).contains(Event::Landed)
                && self.world.outcome() == Outcome::Running
            {
                last_landing = self.world.tick();
            }
        }
        if self.world.outcome() != Outcome::Running {
            *self = self.rewound(last_landing);
        }
        self.lead_seconds = (self.world.seconds() - seconds).max(0.0);
    }
}
