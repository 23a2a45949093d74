//! Turns key presses and releases into one [`Input`] a tick.

use crate::motion::Input;

/// What a key does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Walk left.
    Left,
    /// Walk right.
    Right,
    /// Jump.
    Jump,
}

#[derive(Debug, Clone, Copy, Default)]
struct Switch {
    /// Several keys may share a button.
    keys_down: u32,
    /// Pressed since the last tick.
    fresh: bool,
}

/// Holds each press until a tick takes it, so that none is lost between frames or counted twice in one.
#[derive(Debug, Clone, Default)]
pub struct Latch {
    switches: [Switch; 3],
    was_jumping: bool,
}

impl Latch {
    /// A key went down. Leave out the keyboard's own repeats.
    pub fn press(&mut self, button: Button) {
        let switch = &mut self.switches[button as usize];
        *switch = Switch { keys_down: switch.keys_down + 1, fresh: true };
    }

    /// A key came up.
    pub fn release(&mut self, button: Button) {
        let switch = &mut self.switches[button as usize];
        switch.keys_down = switch.keys_down.saturating_sub(1);
    }

    /// Lets go of every key, as when the window loses focus.
    pub fn clear(&mut self) {
        self.switches = Default::default();
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        let [left, right, jump] = self.switches;
        let held = jump.keys_down > 0;
        let input = Input {
            left: left.keys_down > 0 || left.fresh,
            right: right.keys_down > 0 || right.fresh,
            jump: held,
            // A press that is still down, on a key that was up, needs no flag.
            tap: jump.fresh && (!held || self.was_jumping),
        };
        self.was_jumping = held;
        self.switches.iter_mut().for_each(|switch| switch.fresh = false);
        input
    }
}
