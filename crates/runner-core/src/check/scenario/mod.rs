//! A designer's own test: a setup, some keys, and what must hold.

mod expect;
mod read;
mod write;

use std::sync::Arc;

pub use expect::Miss;
use expect::{Expectation, Seen};

use super::route;
use crate::level::Level;
use crate::motion::Events;
use crate::replay::Script;
use crate::text::Problems;
use crate::tuning::{Key, Layer, Layers};
use crate::world::{Bot, Mode, Outcome, Setup, World};

/// How long the bot plays a course when the scenario does not say.
const BOT_SECONDS: f64 = 60.0;

/// A file that a scenario names, by the path as written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted<'a> {
    /// Its tuning file.
    Tuning(&'a str),
    /// Its level file.
    Level(&'a str),
}

#[derive(Debug, Clone)]
enum Place {
    Course(Mode, u32),
    LevelFile(String),
    Level(Arc<Level>),
}

/// A checked scenario file.
#[derive(Debug, Clone)]
pub struct Scenario {
    name: Option<String>,
    place: Place,
    config: Option<String>,
    tuning: Layer,
    /// `None` is the bot.
    script: Option<Script>,
    ticks: Option<u64>,
    /// By tick, with those for the end last.
    expectations: Vec<Expectation>,
}

impl Scenario {
    /// The `name` in the file.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What it plays, with `settings` over its tuning. `open` returns the name and text of each file that it needs.
    pub fn setup(
        &self,
        settings: &[impl AsRef<str>],
        mut open: impl FnMut(Wanted) -> Result<(String, String), Problems>,
    ) -> Result<Setup, Problems> {
        let mut layers = Layers::default();
        if let Some(path) = &self.config {
            let (name, text) = open(Wanted::Tuning(path))?;
            layers = layers.file(&name, &text);
        }
        let tuning = layers.layer(&self.tuning).settings(settings).finish()?;
        Ok(match &self.place {
            &Place::Course(Mode::Ninja, seed) => Setup::ninja(tuning, seed),
            &Place::Course(_, seed) => Setup::runner(tuning, seed),
            Place::Level(level) => Setup::in_level(tuning, level.clone()),
            Place::LevelFile(path) => {
                Setup::in_level(tuning, open(Wanted::Level(path)).and_then(|(name, text)| Level::parse(&name, &text))?)
            }
        })
    }

    /// Plays it on `setup`, and returns everything that did not hold.
    pub fn run(&self, setup: Setup) -> Result<Vec<Miss>, Problems> {
        let found = (self.script.is_none() && setup.level().is_some()).then(|| route(&setup).unwrap_or_default());
        let script = self.script.as_ref().or(found.as_ref());
        let last_checked = self.expectations.iter().filter_map(|expectation| expectation.tick).max().unwrap_or(0);
        let length = script.map_or((BOT_SECONDS * setup.tuning()[Key::TickRate]) as u64, Script::ticks);
        let ticks = self.ticks.unwrap_or(length.max(last_checked));

        let mut world = World::new(setup)?;
        let mut inputs = script.map(Script::inputs);
        let mut seen = Seen { start_y: world.body().position.y, this_tick: Events::default(), ever: Events::default() };
        let mut misses = Vec::new();
        for expectation in &self.expectations {
            while world.tick() < expectation.tick.unwrap_or(ticks) && world.outcome() == Outcome::Running {
                seen.this_tick = world.step(
                    inputs
                        .as_mut()
                        .map_or_else(|| Bot::Perfect.input(&world), |inputs| inputs.next().unwrap_or_default()),
                );
                seen.ever.add_all(seen.this_tick);
            }
            expectation.check(&world, &seen, &mut misses);
        }
        Ok(misses)
    }
}
