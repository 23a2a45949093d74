//! A setup and its inputs are a whole run: scripts, recordings, and replays.

mod checkpoint;
mod digest;
mod file;
mod records;
mod run;
mod script;
mod signature;

use checkpoint::Checkpoint;
pub use checkpoint::Divergence;
pub use run::Run;
pub(crate) use script::Cursor;
pub use script::Script;
pub use signature::Signature;

use crate::course::Section;
use crate::events::{Event, Events};
use crate::quiz::{Question, Reply};
use crate::text::Problems;
use crate::tuning::Tuning;
use crate::world::{Ground, Listed, Outcome, Setup, World};

/// There is a checkpoint each second, or in a long run about this many.
const MOST_CHECKPOINTS: u64 = 10_000;

/// A run that needs nothing else to play again. It displays as the text that [`Replay::parse`] reads.
#[derive(Debug, Clone)]
pub struct Replay {
    start: World,
    inputs: Script,
    checkpoints: Vec<Checkpoint>,
    checksum: String,
    signature: Option<Signature>,
}

impl Replay {
    /// The replay of a run so far.
    pub fn of(run: &Run) -> Self {
        let mut world = run.start().clone();
        let inputs = run.inputs().clone();
        let interval = (world.physics().tick_rate as u64).max(inputs.ticks() / MOST_CHECKPOINTS);
        let mut checkpoints = vec![Checkpoint::of(&world)];
        let mut questions: Vec<Question> = Vec::new();
        for controls in inputs.controls() {
            let events = world.step_with(controls);
            // It was judged with no answer, so a crash excused it.
            if events.contains(Event::PlayerActionEvaluated)
                && world.quiz().is_some_and(|quiz| quiz.question().is_some() && quiz.last_answer().is_none())
                && let Some(judged) = questions.last_mut()
            {
                judged.reply = Reply::Excused;
            }
            if events.contains(Event::PreTimerElapsed)
                && let Some(asked) = world.quiz().and_then(|quiz| quiz.question())
            {
                questions.push(Question::new(asked.fact, asked.offers.clone()));
            }
            if world.tick().is_multiple_of(interval) || world.tick() == inputs.ticks() {
                checkpoints.push(Checkpoint::of(&world));
            }
        }

        let mut setup = world.setup().clone();
        if let Ground::Course { listed, .. } = &mut setup.ground {
            *listed = Some(Listed { sections: sections_met(&world).into(), questions: questions.into() });
        }
        let start = World::new(setup).expect("the same setup made the run's own world");
        Self { start, inputs, checkpoints, checksum: world.checksum(), signature: None }
    }

    /// This replay as a hand-in. To be small enough to paste, that keeps only its first and last checkpoints.
    #[must_use]
    pub fn signed(mut self, signature: Signature) -> Self {
        let last = self.checkpoints.len() - 1;
        self.checkpoints.drain(1.min(last)..last);
        Self { signature: Some(signature), ..self }
    }

    /// Who handed it in and when, if it is a hand-in.
    pub fn signature(&self) -> Option<&Signature> {
        self.signature.as_ref()
    }

    /// What was played.
    pub fn setup(&self) -> &Setup {
        self.start.setup()
    }

    /// What was played, under another tuning. Unlike [`Setup::with_tuning`], it keeps the platforms and questions
    /// that the run met, so the course ends a little past where the run did.
    pub fn setup_with(&self, tuning: Tuning) -> Setup {
        Setup::new(tuning, self.setup().ground.clone())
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
        let mut world = self.start.clone();
        let mut inputs = self.inputs.controls();
        for (index, checkpoint) in self.checkpoints.iter().enumerate() {
            // The last checkpoint is for the end of the inputs, however many there are.
            let until = if index + 1 == self.checkpoints.len() { u64::MAX } else { checkpoint.tick };
            while world.tick() < until
                && world.outcome() == Outcome::Running
                && let Some(controls) = inputs.next()
            {
                let events = world.step_with(controls);
                watch(&world, events)?;
            }
            if let Some(divergence) = checkpoint.compare(&world) {
                return Ok((world, Some(divergence)));
            }
        }
        let divergence = self.compare_checksum(&world);
        Ok((world, divergence))
    }

    fn compare_checksum(&self, end: &World) -> Option<Divergence> {
        let played = end.checksum();
        if played.eq_ignore_ascii_case(&self.checksum) {
            return None;
        }
        Some(Divergence { tick: end.tick(), field: "checksum", recorded: self.checksum.clone(), played })
    }
}

/// The course from its start to as far ahead as `end` has built it.
fn sections_met(end: &World) -> Vec<Section> {
    let Some(last) = end.sections().last() else { return Vec::new() };
    let course = end.setup().course().expect("the same setup made the run's own course");
    course.take_while(|section| section.platform.left <= last.platform.left).collect()
}
