//! A designer's own test: a setup, some keys, and what must hold.

mod expect;
mod keys;
mod read;
mod write;

use std::sync::Arc;

pub use expect::Miss;
use expect::{Expectation, Playback};

use super::route;
use crate::level::Level;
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
    /// The tuning that its level names, when the scenario names none.
    LevelTuning {
        /// The level file, as in [`Wanted::Level`]; `None` for a level that is written inside the scenario.
        level: Option<&'a str>,
        /// The level's `config`: a preset, or a path from the folder of the file that holds the level.
        config: &'a str,
    },
}

/// Where a scenario is played.
#[derive(Debug, Clone)]
enum Venue {
    Course { mode: Mode, seed: u32 },
    LevelFile(String),
    Level(Arc<Level>),
}

/// Who presses the keys.
#[derive(Debug, Clone)]
enum Driver {
    Script(Script),
    Bot,
}

/// A checked scenario file.
#[derive(Debug, Clone)]
pub struct Scenario {
    name: Option<String>,
    venue: Venue,
    config: Option<String>,
    tuning: Layer,
    driver: Driver,
    ticks: Option<u64>,
    /// By tick, with those for the end last.
    expectations: Vec<Expectation>,
}

impl Scenario {
    /// The `name` in the file.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its tuning file or else its level's, its own `[tuning]` and then `settings`, as [`Scenario::setup`] lays them.
    pub fn layers(
        &self,
        settings: &[impl AsRef<str>],
        mut open: impl FnMut(Wanted) -> Result<(String, String), Problems>,
    ) -> Result<Layers, Problems> {
        Ok(self.layers_and_level(settings, &mut open)?.0)
    }

    /// What it plays, with `settings` over its tuning. `open` returns the name and text of each file that it needs.
    pub fn setup(
        &self,
        settings: &[impl AsRef<str>],
        mut open: impl FnMut(Wanted) -> Result<(String, String), Problems>,
    ) -> Result<Setup, Problems> {
        let (layers, level) = self.layers_and_level(settings, &mut open)?;
        let tuning = layers.finish()?;
        Ok(match (&self.venue, level) {
            (_, Some(level)) => Setup::in_level(tuning, level),
            (&Venue::Course { mode: Mode::Ninja, seed }, _) => Setup::ninja(tuning, seed),
            (&Venue::Course { seed, .. }, _) => Setup::runner(tuning, seed),
            (Venue::Level(level), _) => Setup::in_level(tuning, level.clone()),
            (Venue::LevelFile(path), None) => Setup::in_level(tuning, open_level(path, &mut open)?),
        })
    }

    /// With them comes the level, if its file had to be read for its `config`.
    fn layers_and_level(
        &self,
        settings: &[impl AsRef<str>],
        open: &mut impl FnMut(Wanted) -> Result<(String, String), Problems>,
    ) -> Result<(Layers, Option<Level>), Problems> {
        let mut level_file = None;
        let wanted = match (&self.config, &self.venue) {
            (Some(path), _) => Some(Wanted::Tuning(path)),
            (None, Venue::Course { .. }) => None,
            (None, Venue::Level(level)) => level.config().map(|config| Wanted::LevelTuning { level: None, config }),
            (None, Venue::LevelFile(path)) => {
                let level = level_file.insert(open_level(path, open)?);
                level.config().map(|config| Wanted::LevelTuning { level: Some(path), config })
            }
        };
        let mut layers = Layers::default();
        if let Some(wanted) = wanted {
            let (name, text) = open(wanted)?;
            layers = layers.file(&name, &text);
        }
        Ok((layers.layer(&self.tuning).settings(settings), level_file))
    }

    /// Plays it on `setup`, and returns everything that did not hold.
    pub fn run(&self, setup: Setup) -> Result<Vec<Miss>, Problems> {
        let script = match &self.driver {
            Driver::Script(script) => Some(script),
            // With no route the bot stands still, and the expectations say what that misses.
            Driver::Bot if setup.level().is_some() => Some(&route(&setup).unwrap_or_default()),
            Driver::Bot => None,
        };
        let last_checked = self.expectations.iter().filter_map(|expectation| expectation.tick).max().unwrap_or(0);
        let length = script.map_or((BOT_SECONDS * setup.tuning()[Key::TickRate]) as u64, Script::ticks);
        let ticks = self.ticks.unwrap_or(length.max(last_checked));

        let mut playback = Playback::new(World::new(setup)?);
        let mut inputs = script.map(Script::controls);
        let mut misses = Vec::new();
        for expectation in &self.expectations {
            let tick = expectation.tick.unwrap_or(ticks);
            while playback.world().tick() < tick && playback.world().outcome() == Outcome::Running {
                let controls = match &mut inputs {
                    Some(inputs) => inputs.next().unwrap_or_default(),
                    None => Bot::Perfect.controls(playback.world()),
                };
                playback.step(controls);
            }
            misses.extend(expectation.misses(&playback));
        }
        Ok(misses)
    }
}

fn open_level(
    path: &str,
    open: &mut impl FnMut(Wanted) -> Result<(String, String), Problems>,
) -> Result<Level, Problems> {
    let (name, text) = open(Wanted::Level(path))?;
    Level::parse(&name, &text)
}
