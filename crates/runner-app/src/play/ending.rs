//! How a run ended.

use runner_core::check::{Advice, Adviser};
use runner_core::{Outcome, Run};

use super::Onward;
use crate::host::{Host, Task};

/// How a run stands against the records.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Standing {
    NewBest,
    /// The best score, which it did not beat.
    Behind(f64),
    Practice,
    Unranked,
}

pub struct Ending {
    standing: Standing,
    /// The search for what would have saved the run.
    advice: Option<Task<Option<Advice>>>,
    onward: Option<Onward>,
}

impl Ending {
    pub(super) fn without_advice(standing: Standing) -> Self {
        Self { standing, advice: None, onward: None }
    }

    pub(super) fn with_advice(standing: Standing, run: &Run) -> Self {
        if run.world().outcome() != Outcome::Died {
            return Self::without_advice(standing);
        }
        let mut adviser = Adviser::new(run);
        Self { standing, advice: Some(Task::new(move || adviser.advance())), onward: None }
    }

    pub fn leading(self, onward: Option<Onward>) -> Self {
        Self { onward, ..self }
    }

    pub fn onward(&self) -> Option<&Onward> {
        self.onward.as_ref()
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()?.result()?.as_ref()
    }

    pub fn is_seeking_advice(&self) -> bool {
        self.advice.as_ref().is_some_and(|task| task.result().is_none())
    }

    pub fn update(&mut self, host: &mut dyn Host) {
        if let Some(task) = &mut self.advice {
            task.poll(host);
        }
    }
}
