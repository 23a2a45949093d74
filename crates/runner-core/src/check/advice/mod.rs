//! Explains a death by finding the smallest change to one jump that would have survived it.

mod mend;
mod order;
mod review;
mod trial;

use std::fmt;
use std::task::{Poll, ready};

use self::mend::mend;
use self::review::Reviewer;
use super::Sample;
use super::slice::{Job, Slice};
use crate::course::ObstacleKind;
use crate::replay::{Run, Script};
use crate::world::Outcome;

/// What would have saved a run. It displays as `jumped 40 ms too late`.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Advice {
    /// How much later the press was than one that works; negative if earlier. `None` if there was no press.
    pub late_seconds: Option<f64>,
    /// How much longer the key had to be held; negative if shorter.
    pub hold_longer_seconds: f64,
    /// The run's inputs with that change, up to the safe landing.
    pub inputs: Script,
    /// The saving jump.
    pub path: Vec<Sample>,
    /// A tick a little before it, to [rewind](Run::rewound) to for another try.
    pub retry_tick: u64,
    /// What ended the run, on a course.
    fatal: Option<ObstacleKind>,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(late_seconds) = self.late_seconds else { return f.write_str("did not jump") };
        // The jump that works is for whatever comes after them, so its timing would teach nothing.
        if self.fatal == Some(ObstacleKind::Birds) && late_seconds < 0.0 {
            return f.write_str("jumped before the crows had passed");
        }
        match (mistimed("jumped", late_seconds), mistimed("let go", -self.hold_longer_seconds)) {
            (Some(press), Some(release)) => write!(f, "{press} and {release}"),
            (Some(fault), None) | (None, Some(fault)) => f.write_str(&fault),
            (None, None) => f.write_str("jumped again too soon"),
        }
    }
}

fn mistimed(verb: &str, late_seconds: f64) -> Option<String> {
    if late_seconds == 0.0 {
        return None;
    }
    let milliseconds = late_seconds.abs() * 1000.0;
    let way = if late_seconds > 0.0 { "late" } else { "early" };
    Some(format!("{verb} {milliseconds:.0} ms too {way}"))
}

/// Why `run` died and what would have saved it, if one jump could have.
pub fn advice(run: &Run) -> Option<Advice> {
    search(run)?.finish()
}

/// `None` if there is nothing to explain.
fn search(run: &Run) -> Option<Job<Option<Advice>>> {
    let end = run.world();
    if end.outcome() != Outcome::Died || end.quiz().is_some() {
        return None;
    }
    let reviewer = Reviewer::new(run);
    Some(Job::new(async move {
        let slice = &mut Slice::new();
        let (review, suspects) = reviewer.play(slice).await;
        mend(suspects, &review, slice).await
    }))
}

/// The search for [`advice`] in a form that can stop and go on, for a caller that has frames to draw.
#[derive(Debug)]
pub struct Adviser {
    /// `None` once it is over.
    job: Option<Job<Option<Advice>>>,
    advice: Option<Advice>,
}

impl Adviser {
    /// A search that has not begun. It keeps what it needs of `run`.
    pub fn new(run: &Run) -> Self {
        Self { job: search(run), advice: None }
    }

    /// Does about 0.2 ms of the search, the same part on every machine. After the result, it gives that again.
    pub fn advance(&mut self) -> Poll<Option<Advice>> {
        if let Some(job) = &mut self.job {
            self.advice = ready!(job.advance());
            self.job = None;
        }
        Poll::Ready(self.advice.clone())
    }
}
