//! Whether the goal can be reached from where the player stands.

use runner_core::check::{Finding, Search, Searcher};
use runner_core::{DVec2, Key, World};

use crate::host::{Host, Task};

/// It is asked again and again, so it gives up sooner than a search of the whole level.
const EFFORT: usize = 500_000;
/// While the player moves, it is asked no more often than this, and waited for no longer than that.
const LEAST_SECONDS: f64 = 0.3;
const MOST_SECONDS: f64 = 2.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Outlook {
    CanFinish { seconds: f64 },
    Trapped { proved: bool },
    Unknown,
}

struct Question {
    position: DVec2,
    age_seconds: f64,
    task: Task<Outlook>,
}

#[derive(Default)]
pub struct Here {
    question: Option<Question>,
    /// For the last place that has an answer. `None` at the start, where the level's own verdict holds.
    outlook: Option<Outlook>,
}

impl Here {
    pub fn outlook(&self) -> Option<Outlook> {
        self.outlook
    }

    pub fn update(&mut self, seconds: f64, world: &World, host: &mut dyn Host) {
        let position = world.player().position;
        if world.level_start().is_none_or(|start| start == position) || world.tick() == 0 {
            *self = Self::default();
            return;
        }
        if let Some(question) = &mut self.question {
            question.age_seconds += seconds;
            match question.task.poll(host) {
                Some(&outlook) => self.outlook = Some(outlook),
                None if question.age_seconds >= LEAST_SECONDS => self.outlook = Some(Outlook::Unknown),
                None => {}
            }
        }
        let is_due = |question: &Question| {
            let patience = if question.task.result().is_some() { LEAST_SECONDS } else { MOST_SECONDS };
            question.position != position && question.age_seconds >= patience
        };
        if self.question.as_ref().is_none_or(is_due)
            && let Some(mut searcher) = Searcher::from_here(world, EFFORT)
        {
            let tick_rate = world.setup().tuning()[Key::TickRate];
            let task = Task::new(move || searcher.advance().map(|search| outlook(&search, tick_rate)));
            self.question = Some(Question { position, age_seconds: 0.0, task });
        }
    }
}

fn outlook(search: &Search, tick_rate: f64) -> Outlook {
    match &search.finding {
        Finding::Route(script) => Outlook::CanFinish { seconds: script.ticks() as f64 / tick_rate },
        Finding::NoRoute => Outlook::Trapped { proved: search.proved },
        _ => Outlook::Unknown,
    }
}
