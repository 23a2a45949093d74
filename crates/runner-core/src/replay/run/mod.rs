//! A world together with the inputs that led to it.

mod carry;

use glam::DVec2;

use super::Script;
use crate::events::{Event, Events};
use crate::motion::{Controls, Input, State};
use crate::quiz::{Answer, Quiz};
use crate::text::Problems;
use crate::world::{Ground, Mode, Outcome, Setup, World};

/// How long a trimmed run still stands before and after its keys.
const PAUSE_SECONDS: f64 = 0.25;
/// How many such pauses a trimmed run waits for a landing.
const PAUSES_TO_LAND: u64 = 40;

/// A run that records itself, and so can be rewound, saved as a replay, or carried into a new tuning.
#[derive(Debug, Clone)]
pub struct Run {
    start: World,
    world: World,
    inputs: Script,
    answers: Vec<Answer>,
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
            answers: Vec::new(),
            is_practice: last_stood.is_some(),
            lead_seconds: 0.0,
            last_stood,
        }
    }

    /// Plays and records one tick. Once the run is over, it does nothing.
    pub fn step(&mut self, input: Input) -> Events {
        self.step_with(input.into())
    }

    /// [`Run::step`], with any of the keys.
    pub fn step_with(&mut self, controls: Controls) -> Events {
        if self.world.outcome() == Outcome::Running {
            self.inputs.push_controls(controls);
        }
        let events = self.world.step_with(controls);
        if events.contains(Event::PlayerActionEvaluated) {
            self.answers.extend(self.world.quiz().and_then(Quiz::last_answer));
        }
        let body = self.world.body();
        // A new run would find a platform somewhere else.
        if body.state() == State::Grounded && body.riding.is_none() && self.world.outcome() == Outcome::Running {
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

    /// In Math Ninja, each question that has been judged, in order.
    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// Whether the run was rewound or carried on from another, and so sets no record.
    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// The same game from its very start, even if this run carried on from the middle of a level.
    pub fn restarted(&self) -> Self {
        let setup = self.start.setup();
        if let Ground::Level { from: Some(_), .. } = setup.ground
            && let Ok(run) = Self::new(setup.clone().starting_from(None))
        {
            return run;
        }
        Self::from_start(self.start.clone())
    }

    /// Makes this run one that sets no record.
    pub fn make_practice(&mut self) {
        self.is_practice = true;
    }

    /// This run without the standing about before and after it, which a level with no moving part allows; `None` if no key was pressed.
    pub fn trimmed(&self) -> Option<Self> {
        let busy_ticks = self.inputs.busy_ticks()?;
        if self.world.setup().mode() != Mode::Level {
            return Some(self.clone());
        }
        let mut run = self.rewound(0);
        let pause_ticks = (PAUSE_SECONDS * self.world.physics().tick_rate) as u64;
        let is_timed = self.world.has_moving_parts();
        let is_still = |run: &Self| {
            let body = run.world.body();
            !is_timed
                && body.state() == State::Grounded
                && body.ticks_in_phase() >= pause_ticks as f64
                && !run.is_skidding()
        };
        for (tick, controls) in (0..).zip(self.inputs.controls()) {
            if busy_ticks.contains(&tick) || !is_still(&run) {
                run.step_with(controls);
            }
        }
        // A jump that was cut off comes down.
        while run.world.body().state().is_in_flight()
            && run.world.outcome() == Outcome::Running
            && run.world.tick() < self.world.tick() + PAUSES_TO_LAND * pause_ticks
        {
            run.step(Input::NONE);
        }
        Some(run)
    }

    /// Whether the player would go on moving with no key.
    fn is_skidding(&self) -> bool {
        self.world.physics().foot.has_momentum() && self.world.body().momentum != 0.0
    }

    /// This run as it was after `tick` ticks, to play on from as practice.
    pub fn rewound(&self, tick: u64) -> Self {
        let mut run = Self { is_practice: true, ..Self::from_start(self.start.clone()) };
        for (_, controls) in (0..tick).zip(self.inputs.controls()) {
            run.step_with(controls);
        }
        run
    }
}
