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
    is_fresh: bool,
}

impl Switch {
    fn is_down(self) -> bool {
        self.keys_down > 0
    }

    /// The switch as a tick finds it. A press is fresh for only that tick.
    fn take(&mut self) -> Self {
        let found = *self;
        self.is_fresh = false;
        found
    }
}

/// Holds each press until a tick takes it, so that none is lost between frames or counted twice in one.
#[derive(Debug, Clone, Default)]
pub struct Latch {
    left: Switch,
    right: Switch,
    jump: Switch,
    was_jumping: bool,
}

impl Latch {
    /// A key went down. Leave out the keyboard's own repeats.
    pub fn press(&mut self, button: Button) {
        let switch = self.switch(button);
        switch.keys_down += 1;
        switch.is_fresh = true;
    }

    /// A key came up.
    pub fn release(&mut self, button: Button) {
        let switch = self.switch(button);
        switch.keys_down = switch.keys_down.saturating_sub(1);
    }

    /// Lets go of every key, as when the window loses focus.
    pub fn clear(&mut self) {
        *self = Self { was_jumping: self.was_jumping, ..Self::default() };
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        let left = self.left.take();
        let right = self.right.take();
        let jump = self.jump.take();
        let input = Input {
            left: left.is_down() || left.is_fresh,
            right: right.is_down() || right.is_fresh,
            jump: jump.is_down(),
            // A press that is still down, on a key that was up, needs no flag.
            tap: jump.is_fresh && (!jump.is_down() || self.was_jumping),
        };
        self.was_jumping = input.jump;
        input
    }

    fn switch(&mut self, button: Button) -> &mut Switch {
        match button {
            Button::Left => &mut self.left,
            Button::Right => &mut self.right,
            Button::Jump => &mut self.jump,
        }
    }
}
