//! Keeps a stick that leans upwards, or any other control that only climbs, from jumping.

use runner_core::{Controls, Event, State, World};

/// To the core, up jumps wherever it does not climb. This passes it on only where it climbs, unless a jump key holds it.
#[derive(Default)]
pub struct UpGate {
    /// The control that last held up is a jump key too.
    pub may_jump: bool,
    /// Up went through in the last tick.
    is_open: bool,
}

impl UpGate {
    /// The keys for the next tick of `world`.
    pub fn pass(&mut self, keys: Controls, world: &World) -> Controls {
        // Once used on a ladder, up does not jump while it is held. A break in it would count as a new press.
        self.is_open = keys.up() && (self.may_jump || self.is_open || climbs(keys, world));
        keys.with_up(self.is_open)
    }

    /// Call for another run, in which up has been used on no ladder.
    pub fn close(&mut self) {
        self.is_open = false;
    }
}

/// It tries the tick on a copy, so that the rule for taking hold stays the core's alone.
fn climbs(keys: Controls, world: &World) -> bool {
    world.player().state == State::Climbing || world.clone().step_with(keys).contains(Event::Grabbed)
}
