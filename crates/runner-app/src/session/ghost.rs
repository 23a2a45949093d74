//! An earlier run, played beside this one.

use runner_core::{Script, World};

use super::pilot::{Inputs, inputs_of};

/// Whose run a ghost is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    /// The player's last try, before a change of tuning.
    Before,
    Best,
    Friend,
}

impl Whose {
    pub fn name(self) -> &'static str {
        match self {
            Self::Before => "before",
            Self::Best => "your best",
            Self::Friend => "friend",
        }
    }
}

pub struct Ghost {
    world: World,
    inputs: Inputs,
    whose: Whose,
}

impl Ghost {
    pub fn new(start: &World, inputs: &Script, whose: Whose) -> Self {
        Self { world: start.clone(), inputs: inputs_of(inputs), whose }
    }

    pub fn whose(&self) -> Whose {
        self.whose
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Plays on to `seconds`, at its own tick rate.
    pub(super) fn catch_up(&mut self, seconds: f64) {
        while self.world.seconds() < seconds
            && let Some(controls) = self.inputs.next()
        {
            self.world.step_with(controls);
        }
    }
}
