//! Turns key presses and releases into one [`Input`] a tick.

use crate::motion::{Controls, Input};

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
    /// Climb down a ladder, or drop through a one-way box.
    Down,
    /// Go at `sprintSpeed`.
    Sprint,
    /// Climb a ladder, or jump where there is none.
    Up,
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

    /// Whether it is down, or was at any time since the last tick.
    fn was_down(self) -> bool {
        self.is_down() || self.is_fresh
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
    up: Switch,
    down: Switch,
    sprint: Switch,
    /// Jump or up was down in the last tick.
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

    /// The input for the next tick, with no up, down or sprint.
    pub fn take(&mut self) -> Input {
        self.take_controls().input()
    }

    /// All the keys for the next tick.
    pub fn take_controls(&mut self) -> Controls {
        let jump = self.jump.take();
        let input = Input {
            left: self.left.take().was_down(),
            right: self.right.take().was_down(),
            jump: jump.is_down(),
            // A press that is still down, on a key that was up, needs no flag.
            tap: jump.is_fresh && (!jump.is_down() || self.was_jumping),
        };
        let up = self.up.take().was_down();
        self.was_jumping = input.jump || up;
        Controls::from(input)
            .with_up(up)
            .with_down(self.down.take().was_down())
            .with_sprint(self.sprint.take().was_down())
    }

    fn switch(&mut self, button: Button) -> &mut Switch {
        match button {
            Button::Left => &mut self.left,
            Button::Right => &mut self.right,
            Button::Jump => &mut self.jump,
            Button::Up => &mut self.up,
            Button::Down => &mut self.down,
            Button::Sprint => &mut self.sprint,
        }
    }
}
