//! The key changes of one move, and the keys that follow from them.

use crate::motion::{Controls, Input, Vertical, Way};
use crate::replay::Script;

/// One thing that a hand does.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Act {
    Steer(Option<Way>),
    /// A fresh press of jump, whether or not it was held.
    Press,
    Release,
    Climb(Option<Vertical>),
    Sprint(bool),
}

impl Act {
    /// Two acts on the same keys cannot swap places.
    pub fn shares_keys_with(self, other: Self) -> bool {
        let keys = |act: Self| std::mem::discriminant(&if act == Self::Release { Self::Press } else { act });
        keys(self) == keys(other)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Change {
    /// From when the player came to rest.
    pub tick: i64,
    pub act: Act,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Plan {
    /// Sprint is down before the move begins, so it takes no timing.
    pub sprints: bool,
    /// In order. There is at least one.
    pub changes: Vec<Change>,
}

impl Plan {
    /// Of keys that begin at rest; `None` if it has none.
    pub fn of_script(script: &Script) -> Option<Self> {
        let mut changes = Vec::new();
        let mut before = Controls::NONE;
        for (tick, keys) in (0..).zip(script.controls()) {
            let Input { jump, tap, .. } = keys.input();
            let vertical = |keys: Controls| Vertical::of(keys.up(), keys.down());
            let acts = [
                (keys.sprint() != before.sprint()).then_some(Act::Sprint(keys.sprint())),
                (keys.way() != before.way()).then_some(Act::Steer(keys.way())),
                (vertical(keys) != vertical(before)).then_some(Act::Climb(vertical(keys))),
                (tap || jump && !before.input().jump).then_some(Act::Press),
                (!jump && (tap || before.input().jump)).then_some(Act::Release),
            ];
            changes.extend(acts.into_iter().flatten().map(|act| Change { tick, act }));
            before = keys;
        }
        (!changes.is_empty()).then_some(Self { sprints: false, changes })
    }

    pub fn first_tick(&self) -> i64 {
        self.changes[0].tick
    }

    pub fn last_tick(&self) -> i64 {
        self.changes[self.changes.len() - 1].tick
    }

    /// With the change at `index`, and all after it, made `by` ticks later. `None` if it would then come before an
    /// earlier one on the same keys.
    pub fn slipped(&self, index: usize, by: i64) -> Option<Self> {
        let mut plan = self.clone();
        let (earlier, later) = plan.changes.split_at_mut(index);
        for change in later.iter_mut() {
            change.tick += by;
        }
        for passed in earlier.iter().rev().take_while(|change| change.tick > later[0].tick) {
            let mut passers = later.iter().take_while(|change| change.tick < passed.tick);
            if passers.any(|change| change.act.shares_keys_with(passed.act)) {
                return None;
            }
        }
        plan.changes.sort_by_key(|change| change.tick);
        Some(plan)
    }
}

/// The keys that are down.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hands {
    pub way: Option<Way>,
    pub vertical: Option<Vertical>,
    pub holds_jump: bool,
    sprints: bool,
    has_just_pressed: bool,
    held_jump_before: bool,
}

impl Hands {
    pub fn new(sprints: bool) -> Self {
        Self { way: None, vertical: None, holds_jump: false, sprints, has_just_pressed: false, held_jump_before: false }
    }

    pub fn act(&mut self, act: Act) {
        match act {
            Act::Steer(way) => self.way = way,
            Act::Press => {
                self.holds_jump = true;
                self.has_just_pressed = true;
            }
            Act::Release => self.holds_jump = false,
            Act::Climb(vertical) => self.vertical = vertical,
            Act::Sprint(sprints) => self.sprints = sprints,
        }
    }

    /// Whether they leave a player who is at rest as it is.
    pub fn are_idle(&self) -> bool {
        self.way.is_none() && self.vertical.is_none() && !self.has_just_pressed
    }

    /// The keys of the next tick.
    pub fn take(&mut self) -> Controls {
        let input = Input {
            left: self.way == Some(Way::Left),
            right: self.way == Some(Way::Right),
            jump: self.holds_jump,
            tap: self.has_just_pressed && (self.held_jump_before || !self.holds_jump),
        };
        self.has_just_pressed = false;
        self.held_jump_before = self.holds_jump;
        Controls::from(input)
            .with_up(self.vertical == Some(Vertical::Up))
            .with_down(self.vertical == Some(Vertical::Down))
            .with_sprint(self.sprints)
    }
}
