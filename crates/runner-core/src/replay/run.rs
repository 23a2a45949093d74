//! A world together with the inputs that led to it.

use glam::DVec2;

use super::Script;
use crate::motion::{Event, Events, Input, State};
use crate::text::Problems;
use crate::world::{Bot, Ground, Mode, Outcome, Setup, World};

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
    /// `None` until the player has been anywhere but the start.
    last_stood: Option<DVec2>,
}

impl Run {
    /// A run at its start, or why this setup cannot be played.
    pub fn new(setup: Setup) -> Result<Self, Problems> {
        World::new(setup).map(Self::from_start)
    }

    fn from_start(start: World) -> Self {
        let last_stood = if let Ground::Level { from, .. } = start.setup().ground { from } else { None };
        Self {
            world: start.clone(),
            start,
            inputs: Script::default(),
            is_practice: last_stood.is_some(),
            lead_seconds: 0.0,
            last_stood,
        }
    }

    /// Plays and records one tick. Once the run is over, it does nothing.
    pub fn step(&mut self, input: Input) -> Events {
        if self.world.outcome() == Outcome::Running {
            self.inputs.push(input);
        }
        let events = self.world.step(input);
        let body = self.world.body();
        if body.state() == State::Grounded && self.world.outcome() == Outcome::Running {
            self.last_stood = Some(body.position);
        }
        events
    }

    /// The world now.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn start(&self) -> &World {
        &self.start
    }

    /// The inputs so far.
    pub fn inputs(&self) -> &Script {
        &self.inputs
    }

    /// Whether the run was rewound or carried on from another, and so sets no record.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The same game from its very start, even if this run carried on from the middle of a level.
    pub fn restarted(&self) -> Self {
        let moved_start = matches!(self.start.setup().ground, Ground::Level { from: Some(_), .. });
        let true_start = moved_start.then(|| World::new(self.start.setup().clone().starting_from(None)).ok()).flatten();
        Self::from_start(true_start.unwrap_or_else(|| self.start.clone()))
    }

    /// Makes this run one that sets no record.
    pub fn make_practice(&mut self) {
        self.is_practice = true;
    }

    /// This run without the standing about before and after it, which a level allows; `None` if no key was pressed.
    pub fn trimmed(&self) -> Option<Self> {
        let (before, after) = self.inputs.idle_ends()?;
        if self.world.setup().mode() != Mode::Level {
            return Some(self.clone());
        }
        let (mut run, pause) = (self.rewound(0), self.world.physics().tick_rate as u64 / 4);
        let is_still = |run: &Self| {
            run.world.body().state() == State::Grounded && run.world.body().ticks_in_state() >= pause as f64
        };
        for (tick, input) in (0..).zip(self.inputs.inputs()) {
            if (before..self.inputs.ticks() - after).contains(&tick) || !is_still(&run) {
                run.step(input);
            }
        }
        // A jump that was cut off comes down.
        while run.world.body().state() != State::Grounded
            && run.world.outcome() == Outcome::Running
            && run.world.tick() < self.world.tick() + 40 * pause
        {
            run.step(Input::NONE);
        }
        Some(run)
    }

    /// This run as it was after `tick` ticks, to play on from as practice.
    pub fn rewound(&self, tick: u64) -> Self {
        let mut run = Self { is_practice: true, ..Self::from_start(self.start.clone()) };
        for (_, input) in (0..tick).zip(self.inputs.inputs()) {
            run.step(input);
        }
        run
    }

    /// A run of `setup` in which the player carries on from this one, as practice.
    ///
    /// In a level it starts where the player last stood. On a course, the bot plays the new one up to the same moment
    /// and hands over at a landing. A course that is over, a level that is won, and a run not yet begun start afresh.
    pub fn carried_into(&self, setup: Setup) -> Result<Self, Problems> {
        if setup.mode() == Mode::Level {
            // Whoever moves the start wants to see it.
            let start_of = |setup: &Setup| setup.level().map(|level| level.start());
            let goes_on = start_of(self.world.setup()) == start_of(&setup) && self.world.outcome() != Outcome::Finished;
            return Self::new(setup.starting_from(self.last_stood.filter(|_| goes_on)));
        }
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
        let goes_on = |world: &World, last_landing: u64| {
            world.outcome() == Outcome::Running && (if in_run_up { world.tick() } else { last_landing }) < moment
        };
        // A drag in the lab does this every frame, so the bot is asked only when its keys can change.
        while goes_on(&self.world, last_landing) {
            let (input, from) = (Bot::Perfect.input(&self.world), self.world.tick());
            let until = from + Bot::steady_ticks(&self.world);
            while self.world.tick() < until && goes_on(&self.world, last_landing) {
                if self.world.step(input).contains(Event::Landed) && self.world.outcome() == Outcome::Running {
                    last_landing = self.world.tick();
                }
            }
            self.inputs.hold(input, (self.world.tick() - from) as u32);
        }
        if self.world.outcome() != Outcome::Running {
            *self = self.rewound(last_landing);
        }
        self.lead_seconds = (self.world.seconds() - seconds).max(0.0);
    }
}
