//! Works out, off the frame's time, whether a level can still be finished.

use std::sync::Arc;

use runner_core::check::{Finding, Sample, Search};
use runner_core::{DVec2, Level, Problems, Setup, Tuning, World};

use crate::host::{Host, Task};
use crate::session::searching;

/// A drag changes the tuning each frame; all but the last search are dropped before they cost anything.
const WAIT_SECONDS: f64 = 0.2;

#[derive(Debug, Clone)]
pub enum Verdict {
    Working,
    NoGoal,
    /// Why it cannot be won, where that shows without a search.
    Flawed(String),
    Route(Vec<Sample>),
    Stuck {
        nearest: DVec2,
    },
    GaveUp,
}

pub struct Solver {
    level: Arc<Level>,
    tuning: Tuning,
    age_seconds: f64,
    task: Task<Verdict>,
}

impl Solver {
    pub fn new(level: &Arc<Level>, tuning: &Tuning) -> Self {
        let setup = Setup::in_level(tuning.clone(), level.clone());
        let mut search = searching(setup.clone());
        let task = Task::new(move || search().map(|found| verdict(found, &setup).unwrap_or(Verdict::GaveUp)));
        Self { level: level.clone(), tuning: tuning.clone(), age_seconds: 0.0, task }
    }

    pub fn is_for(&self, level: &Arc<Level>, tuning: &Tuning) -> bool {
        Arc::ptr_eq(&self.level, level) && self.tuning == *tuning
    }

    pub fn update(&mut self, seconds: f64, host: &mut dyn Host) {
        self.age_seconds += seconds;
        if self.age_seconds >= WAIT_SECONDS {
            self.task.poll(host);
        }
    }

    pub fn verdict(&self) -> &Verdict {
        self.task.result().unwrap_or(&Verdict::Working)
    }
}

fn verdict(found: Result<Search, Problems>, setup: &Setup) -> Result<Verdict, Problems> {
    let found = found?;
    Ok(match found.finding {
        Finding::Route(script) => Verdict::Route(Sample::path(World::new(setup.clone())?, &script)),
        _ if let Some(flaw) = found.flaw => Verdict::Flawed(flaw.fault().to_owned()),
        Finding::NoRoute => Verdict::Stuck { nearest: found.nearest },
        Finding::NoGoal => Verdict::NoGoal,
        _ => Verdict::GaveUp,
    })
}
