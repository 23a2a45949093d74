//! One simulation for every mode, and what a frontend needs around it.

mod bot;
mod camera;
mod clock;
#[cfg(test)]
mod coast_tests;
mod haul;
mod keypad;
mod latch;
mod layout;
mod mission;
mod ninja;
mod outcome;
mod places;
mod player;
mod road;
mod runner;
mod score;
mod setup;
mod tally;
mod trial;
mod walk;

use std::sync::Arc;

use glam::DVec2;

pub use bot::Bot;
pub use camera::{Camera, VIEW};
pub use clock::Clock;
pub use keypad::{Keypad, PadKey};
pub use latch::{Button, Latch};
pub use mission::Mission;
pub use outcome::Outcome;
pub use player::Player;
pub use score::Score;
pub(crate) use setup::{Ground, Listed};
pub use setup::{Mode, Setup};
pub use tally::{Crossing, Tally};
pub(crate) use trial::Moment;

use self::haul::Haul;
use self::layout::Layout;
use self::ninja::Ninja;
use self::runner::Runner;
use self::walk::Walk;
use crate::course::{Feature, Section, Track};
use crate::events::{Event, Events};
use crate::level::{Map, Material, Piece};
use crate::motion::{Body, Controls, Input, Physics};
use crate::quiz::Quiz;
use crate::rect::Rect;
use crate::text::Problems;

/// What no step changes. Clones of a world share it.
#[derive(Debug)]
struct Rules {
    setup: Setup,
    physics: Physics,
}

/// What each mode keeps beside the player.
#[derive(Debug, Clone)]
enum ModeState {
    Runner(Runner),
    Ninja(Box<Ninja>),
    Level(Walk),
}

/// A run at one moment. Only [`World::step`] changes it, and a clone is a saved game.
#[derive(Debug, Clone)]
pub struct World {
    rules: Arc<Rules>,
    tick: u64,
    outcome: Outcome,
    body: Body,
    mode: ModeState,
}

impl World {
    /// The world before its first step, or why this setup cannot be played.
    pub fn new(setup: Setup) -> Result<Self, Problems> {
        let physics = Physics::new(setup.tuning());
        let (body, mode) = match &setup.ground {
            &Ground::Course { mode: Mode::Ninja, seed, .. } => {
                let ninja = Ninja::new(&setup, seed, &physics)?;
                (runner::start(&ninja.track), ModeState::Ninja(Box::new(ninja)))
            }
            Ground::Course { .. } => {
                let track = Layout::of(&setup)?.into_track(&setup, &physics);
                let tally = Tally::new(setup.tuning(), &track).map(Box::new);
                (runner::start(&track), ModeState::Runner(Runner { track, tally }))
            }
            Ground::Level { level, from } => {
                let walk = Walk::new(level, &physics)?;
                (walk.body_at(&physics, from.unwrap_or(walk.start)), ModeState::Level(walk))
            }
        };
        Ok(Self { rules: Arc::new(Rules { setup, physics }), tick: 0, outcome: Outcome::Running, body, mode })
    }

    /// Plays one tick. Once the run is over, it does nothing.
    #[inline]
    pub fn step(&mut self, input: Input) -> Events {
        self.step_with(input.into())
    }

    /// [`World::step`], with sprint, down and the other keys that an [`Input`] has no room for.
    #[inline]
    pub fn step_with(&mut self, controls: Controls) -> Events {
        if self.outcome != Outcome::Running {
            return Events::default();
        }
        let controls = if self.runs_by_itself() { controls.with_press(Bot::Silent.input(self)) } else { controls };
        self.tick += 1;
        let body = &mut self.body;
        let physics = &self.rules.physics;
        let (mut events, outcome) = match &mut self.mode {
            ModeState::Runner(runner) => runner.step(body, physics, self.tick, controls.as_played()),
            ModeState::Ninja(ninja) => ninja.step(body, &self.rules, self.tick, controls),
            ModeState::Level(walk) => walk.step(body, &self.rules, self.tick, controls),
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

    /// Where a run of its level begins for a player of this size. `None` on a course.
    pub fn level_start(&self) -> Option<DVec2> {
        if let ModeState::Level(walk) = &self.mode { Some(walk.start) } else { None }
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

    /// The gaps, hazards, numbers and other jumps of [`World::sections`].
    pub fn features(&self) -> impl Iterator<Item = &Feature> {
        self.sections().flat_map(|section| &section.features)
    }

    /// The pieces of a level that lie in or next to `view`, in the level's order. Empty on a course.
    ///
    /// A moving piece is among them if any of its [path](Piece::path) is, and so is a coin that was taken.
    pub fn pieces_in(&self, view: &Rect) -> impl Iterator<Item = &Piece> + use<'_> {
        let numbers = self.map().map(|map| map.pieces_near(view, Material::EVERY)).unwrap_or_default();
        numbers.into_iter().filter_map(|number| self.piece(number))
    }

    /// How many coins the player has taken.
    pub fn coins(&self) -> usize {
        self.tally().map_or_else(|| self.haul().map_or(0, Haul::coins), |tally| tally.coins() as usize)
    }

    /// What an endless run has gathered, if its tuning gives anything to gather.
    pub fn tally(&self) -> Option<&Tally> {
        if let ModeState::Runner(runner) = &self.mode { runner.tally.as_deref() } else { None }
    }

    /// Whether `piece`, of this world's level, is a coin that the player has taken.
    pub fn has_taken(&self, piece: &Piece) -> bool {
        self.haul().is_some_and(|haul| haul.has_taken(piece.number))
    }

    /// The checkpoint that a death would go on from.
    pub fn checkpoint(&self) -> Option<&Piece> {
        self.piece(self.haul()?.checkpoint()?)
    }

    /// How many deaths have gone on from a checkpoint.
    pub fn respawns(&self) -> u64 {
        self.haul().map_or(0, |haul| haul.respawns)
    }

    /// In a level, the hazard of the latest death. `None` before any death, and after a fall.
    pub fn last_hazard(&self) -> Option<&Piece> {
        self.piece(self.haul()?.last_hazard()?)
    }

    fn piece(&self, number: u32) -> Option<&Piece> {
        self.setup().level()?.pieces().get(number as usize)
    }

    fn haul(&self) -> Option<&Haul> {
        if let ModeState::Level(walk) = &self.mode { Some(&walk.haul) } else { None }
    }

    /// The questions, lives and score, in Math Ninja.
    pub fn quiz(&self) -> Option<&Quiz> {
        if let ModeState::Ninja(ninja) = &self.mode { ninja.quiz() } else { None }
    }

    /// Whether Math Ninja is carrying the player from a crash to the next platform.
    pub fn is_carrying(&self) -> bool {
        matches!(&self.mode, ModeState::Ninja(ninja) if ninja.is_carrying())
    }

    /// Whether Math Ninja makes the jumps, since the player types the answers.
    pub fn runs_by_itself(&self) -> bool {
        matches!(&self.mode, ModeState::Ninja(ninja) if ninja.runs_by_itself)
    }

    pub(crate) fn map(&self) -> Option<&Map> {
        if let ModeState::Level(walk) = &self.mode { Some(&walk.map) } else { None }
    }

    pub(crate) fn track(&self) -> Option<&Track> {
        match &self.mode {
            ModeState::Runner(runner) => Some(&runner.track),
            ModeState::Ninja(ninja) => Some(&ninja.track),
            ModeState::Level(_) => None,
        }
    }

    /// Changes nothing that a step can see.
    pub(crate) fn build_course_until(&mut self, tick: u64) {
        match &mut self.mode {
            ModeState::Runner(runner) => runner.track.build_until(tick),
            ModeState::Ninja(ninja) => ninja.track.build_until(tick),
            ModeState::Level(_) => {}
        }
    }

    pub(crate) fn touched_number(&self) -> Option<u32> {
        if let ModeState::Ninja(ninja) = &self.mode { ninja.touched } else { None }
    }

    pub(crate) fn body(&self) -> &Body {
        &self.body
    }

    pub(crate) fn has_moving_parts(&self) -> bool {
        self.setup().level().is_some_and(|level| level.has_moving_parts())
    }

    pub(crate) fn map_with_moving_parts(&self) -> Option<&Map> {
        self.map().filter(|_| self.has_moving_parts())
    }

    pub(crate) fn physics(&self) -> &Physics {
        &self.rules.physics
    }
}
