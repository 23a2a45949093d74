//! A setup and its inputs are a whole run: scripts, recordings, and replays.

mod checkpoint;
mod read;
mod records;
mod run;
mod script;
mod write;

use checkpoint::Checkpoint;
pub use checkpoint::Divergence;
pub use run::Run;
pub(crate) use script::Cursor;
pub use script::Script;

use crate::motion::{Event, Events};
use crate::quiz::Question;
use crate::text::Problems;
use crate::tuning::{Group, Key, Tuning};
use crate::world::{Ground, Listed, Mode, Outcome, Setup, World};

/// The newest version of the file format, which is the one written.
const FORMAT: u64 = 1;
/// There is a checkpoint each second, or in a long run about this many.
const CHECKPOINTS: u64 = 10_000;

/// A run that needs nothing else to play again. It displays as the text that [`Replay::parse`] reads.
#[derive(Debug, Clone)]
pub struct Replay {
    start: World,
    inputs: Script,
    checkpoints: Vec<Checkpoint>,
    checksum: String,
}

impl Replay {
    /// The replay of a run so far.
    pub fn of(run: &Run) -> Self {
        let (mut world, inputs) = (run.start().clone(), run.inputs().clone());
        let interval = (world.physics().tick_rate as u64).max(inputs.ticks() / CHECKPOINTS);
        let (mut checkpoints, mut questions) = (vec![Checkpoint::of(&world)], Vec::new());
        for input in inputs.inputs() {
            if world.step(input).contains(Event::PreTimerElapsed) {
                questions.extend(
                    world
                        .quiz()
                        .and_then(|quiz| quiz.question())
                        .map(|asked| Question::new(asked.fact, asked.offers.clone())),
                );
            }
            if world.tick().is_multiple_of(interval) || world.tick() == inputs.ticks() {
                checkpoints.push(Checkpoint::of(&world));
            }
        }

        let mut setup = world.setup().clone();
        let last_left = world.sections().last().map_or(f64::MIN, |section| section.platform.left);
        let sections =
            setup.course().into_iter().flatten().take_while(|section| section.platform.left <= last_left).collect();
        if let Ground::Course { listed, .. } = &mut setup.ground {
            *listed = Some(Listed { sections, questions: questions.into() });
        }
        let start = World::new(setup).expect("the same setup made the run's own world");
        Self { start, inputs, checkpoints, checksum: world.checksum() }
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        self.start.setup()
    }

    /// The world before the first input.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The keys that were pressed.
    pub fn inputs(&self) -> &Script {
        &self.inputs
    }

    /// Plays to the end, or to the first checkpoint that differs, and returns the world there. `watch` sees each
    /// tick, and may stop the replay with an error of its own.
    pub fn play(
        &self,
        mut watch: impl FnMut(&World, Events) -> Result<(), Problems>,
    ) -> Result<(World, Option<Divergence>), Problems> {
        let (mut world, mut inputs) = (self.start.clone(), self.inputs.inputs());
        for (index, checkpoint) in self.checkpoints.iter().enumerate() {
            // The last checkpoint is for the end of the inputs, however many there are.
            let until = if index + 1 == self.checkpoints.len() { u64::MAX } else { checkpoint.tick };
            while world.tick() < until
                && world.outcome() == Outcome::Running
                && let Some(input) = inputs.next()
            {
                let events = world.step(input);
                watch(&world, events)?;
            }
            if let Some(divergence) = checkpoint.compare(&world) {
                return Ok((world, Some(divergence)));
            }
        }
        let (recorded, played) = (self.checksum.clone(), world.checksum());
        let divergence = (!recorded.eq_ignore_ascii_case(&played)).then(|| Divergence {
            tick: world.tick(),
            field: "checksum",
            recorded,
            played,
        });
        Ok((world, divergence))
    }
}

impl Setup {
    /// Sixteen hex digits for everything that affects this game except the seed, so that scores are compared only
    /// with their like. A key at its default is left out, which keeps the digits the same when a key is added.
    pub fn fingerprint(&self) -> String {
        let matters = |key: Key| match (self.mode(), key.group()) {
            (Mode::Level, Group::Course | Group::Quiz) | (Mode::Runner, Group::Quiz) => false,
            (Mode::Ninja, _) => {
                !matches!(key, Key::WalkSpeed | Key::RunSpeed | Key::MaxRunSpeed | Key::RunAcceleration)
            }
            (mode, _) => mode == Mode::Level || key != Key::WalkSpeed,
        };
        let changed =
            Tuning::default().changes(self.tuning()).into_iter().map(|change| change.key).filter(|&key| matters(key));
        let mut text: String = changed.map(|key| format!("{key}={} ", self.tuning().text(key))).collect();
        text += self.mode().name();
        if let Some(level) = self.level() {
            text += &format!(" {} {} {}", level.start().x, level.start().y, level.to_records());
        }
        checkpoint::fnv(&text)
    }
}
