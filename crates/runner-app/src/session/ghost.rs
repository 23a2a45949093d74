//! An earlier run, played beside this one.

use runner_core::{Script, World};

use super::pilot::{Inputs, inputs_of};

pub struct Ghost {
    world: World,
    inputs: Inputs,
    /// Whose run it is.
    name: &'static str,
}

impl Ghost {
    pub fn new(start: &World, inputs: &Script, name: &'static str) -> Self {
        Self { world: start.clone(), inputs: inputs_of(inputs), name }
    }

    pub fn name(&self) -> &'static str {
        self.name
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
