//! Works out, off the frame's time, whether a level can still be finished, and how hard that is.

mod here;
mod verdict;

use std::sync::Arc;

pub use here::Outlook;
use runner_core::check::Depth;
use runner_core::{Level, Setup, Tuning, World};
pub use verdict::{Verdict, Won};

use self::here::Here;
use crate::host::{Host, Task};
use crate::session::examining;

/// A drag changes the tuning each frame. A quick look gets this long to finish all the same, so that its answers follow
/// the slider. The longer ones wait until the tuning has been still for as long.
const PATIENCE_SECONDS: f64 = 0.25;

/// One examination.
struct Look {
    tuning: Tuning,
    depth: Depth,
    age_seconds: f64,
    task: Task<Arc<Verdict>>,
}

impl Look {
    fn new(level: &Arc<Level>, tuning: &Tuning, depth: Depth) -> Self {
        let setup = Setup::in_level(tuning.clone(), level.clone());
        let mut exam = examining(setup.clone(), depth);
        let task = Task::new(move || exam().map(|found| Arc::new(Verdict::of(found, &setup))));
        Self { tuning: tuning.clone(), depth, age_seconds: 0.0, task }
    }
}

pub struct Solver {
    level: Arc<Level>,
    tuning: Tuning,
    /// Since the tuning changed.
    still_seconds: f64,
    look: Look,
    /// The latest, and the tuning that it is for.
    verdict: Option<(Arc<Verdict>, Tuning)>,
    here: Here,
}

impl Solver {
    pub fn new(level: &Arc<Level>, tuning: &Tuning) -> Self {
        Self {
            level: level.clone(),
            tuning: tuning.clone(),
            still_seconds: 0.0,
            look: Look::new(level, tuning, Depth::Quick),
            verdict: None,
            here: Here::default(),
        }
    }

    pub fn is_for(&self, level: &Arc<Level>) -> bool {
        Arc::ptr_eq(&self.level, level)
    }

    pub fn update(&mut self, seconds: f64, tuning: &Tuning, world: &World, host: &mut dyn Host) {
        self.still_seconds += seconds;
        self.look.age_seconds += seconds;
        if self.tuning != *tuning {
            self.tuning = tuning.clone();
            self.still_seconds = 0.0;
            self.here = Here::default();
        }
        self.take_the_answer();
        if let Some(depth) = self.next_depth() {
            self.look = Look::new(&self.level, tuning, depth);
        }
        self.look.task.poll(host);
        self.take_the_answer();
        if self.still_seconds >= PATIENCE_SECONDS && self.level.goal().is_some() {
            self.here.update(seconds, world, host);
        }
    }

    fn take_the_answer(&mut self) {
        let is_new = |answer: &&Arc<Verdict>| self.verdict.as_ref().is_none_or(|(old, _)| !Arc::ptr_eq(old, answer));
        if let Some(answer) = self.look.task.result().filter(is_new) {
            self.verdict = Some((answer.clone(), self.look.tuning.clone()));
        }
    }

    /// Of the look that should take the place of this one.
    fn next_depth(&self) -> Option<Depth> {
        let Look { depth, age_seconds, task, tuning } = &self.look;
        if *tuning != self.tuning {
            let is_worth_waiting = *depth == Depth::Quick && task.result().is_none() && *age_seconds < PATIENCE_SECONDS;
            return (!is_worth_waiting).then_some(Depth::Quick);
        }
        let is_won = task.result().is_some_and(|verdict| matches!(**verdict, Verdict::Won(_)));
        (is_won && *depth == Depth::Quick && self.still_seconds >= PATIENCE_SECONDS).then_some(Depth::Whole)
    }

    /// The latest. It may be for a tuning of a moment ago, but no older.
    pub fn verdict(&self) -> Option<&Verdict> {
        let (verdict, tuning) = self.verdict.as_ref()?;
        (*tuning == self.tuning || self.still_seconds < PATIENCE_SECONDS).then_some(verdict)
    }

    /// From where the player stands; `None` at the start.
    pub fn outlook(&self) -> Option<Outlook> {
        self.here.outlook()
    }
}
