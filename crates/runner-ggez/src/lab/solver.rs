//! Works out, off the main thread, whether a level can still be finished.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use runner_core::check::{DEFAULT_EFFORT, Finding, Sample, search};
use runner_core::{DVec2, Setup, World};

/// A drag starts a search each frame; all but the last are dropped before they cost anything.
const WAIT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone)]
pub enum Verdict {
    Working,
    NoGoal,
    Route(Vec<Sample>),
    Stuck { nearest: DVec2 },
    GaveUp,
}

pub struct Solver {
    verdict: Verdict,
    result: Receiver<Verdict>,
    /// The search stops when this is dropped.
    _wanted: Arc<()>,
}

impl Solver {
    pub fn start(setup: Setup) -> Self {
        let ((sender, result), wanted) = (mpsc::channel(), Arc::new(()));
        let owner = Arc::downgrade(&wanted);
        std::thread::spawn(move || {
            std::thread::sleep(WAIT);
            if owner.strong_count() > 0 {
                _ = sender.send(solve(setup, || owner.strong_count() > 0).unwrap_or(Verdict::GaveUp));
            }
        });
        Self { verdict: Verdict::Working, result, _wanted: wanted }
    }

    pub fn poll(&mut self) {
        if let Ok(verdict) = self.result.try_recv() {
            self.verdict = verdict;
        }
    }

    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }
}

fn solve(setup: Setup, keep_going: impl FnMut() -> bool) -> Option<Verdict> {
    let found = search(&setup, DEFAULT_EFFORT, keep_going).ok()?;
    Some(match found.finding {
        Finding::Route(script) => Verdict::Route(Sample::path(World::new(setup).ok()?, &script)),
        Finding::NoRoute => Verdict::Stuck { nearest: found.nearest },
        Finding::NoGoal => Verdict::NoGoal,
        _ => Verdict::GaveUp,
    })
}
