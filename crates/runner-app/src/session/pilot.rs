//! Who gives the inputs of a run.

use std::task::Poll;

use runner_core::check::{DEFAULT_EFFORT, Depth, Examination, Examiner};
use runner_core::{Bot, Controls, Problems, Script, Setup, World};

use crate::host::Task;

pub type Inputs = Box<dyn Iterator<Item = Controls>>;

pub enum Pilot {
    Keys,
    /// On a course.
    Bot,
    /// The bot in a level, before it has a route.
    Planning(Task<Result<Script, Problems>>),
    /// The bot in a level.
    Route(Inputs),
    Replay(Inputs),
    /// The lab's last attempt over again. The keys take over when it ends, or at any press.
    Attempt(Inputs),
}

pub fn inputs_of(script: &Script) -> Inputs {
    Box::new(script.clone().into_controls())
}

/// An examination of the level of `setup` in slices, the first of which sets it up.
pub fn examining(setup: Setup, depth: Depth) -> impl FnMut() -> Poll<Result<Examination, Problems>> + Send {
    let mut examiner: Option<Examiner> = None;
    move || {
        if let Some(examiner) = &mut examiner {
            return examiner.advance().map(Ok);
        }
        match Examiner::new(&setup, DEFAULT_EFFORT, depth) {
            Ok(new) => examiner = Some(new),
            Err(problems) => return Poll::Ready(Err(problems)),
        }
        Poll::Pending
    }
}

impl Pilot {
    /// The bot for `setup`, from its start.
    pub fn bot(setup: &Setup) -> Self {
        if setup.level().is_none() {
            return Self::Bot;
        }
        let mut exam = examining(setup.clone(), Depth::Windows);
        let setup = setup.clone();
        Self::Planning(Task::new(move || exam().map(|found| found?.into_route(&setup))))
    }

    /// The controls for the next tick of `world`, where a person is pressing `keys`; `None` once a script has run out.
    pub(super) fn controls(&mut self, world: &World, keys: Controls) -> Option<Controls> {
        match self {
            Self::Keys => Some(keys),
            Self::Bot => Some(Bot::Perfect.controls(world)),
            Self::Planning(_) => None,
            Self::Route(inputs) | Self::Replay(inputs) => inputs.next(),
            Self::Attempt(inputs) => {
                let controls = inputs.next();
                if controls.is_none() {
                    *self = Self::Keys;
                }
                Some(controls.unwrap_or(keys))
            }
        }
    }
}
