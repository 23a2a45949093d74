//! What up and down do at a ladder.

use super::fixture::Ladders;
use super::way::Vertical;
use super::{Body, Controls, State, Terrain};
use crate::events::{Event, Events};

/// The keys that have been used on a ladder. Until it is let go, such a key neither jumps nor drops, so climbing to the
/// top does not end in a leap, nor climbing down to a plank in a fall through it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Grip {
    up: bool,
    down: bool,
    /// The player jumped off, or was thrown, with one of them held, which must not take hold again at once.
    has_leapt: bool,
}

impl Grip {
    pub const NONE: Self = Self { up: false, down: false, has_leapt: false };

    #[inline]
    pub fn is_in_use(&self) -> bool {
        self.up || self.down
    }

    /// Which way a player on a ladder is climbing.
    pub fn vertical(&self) -> Option<Vertical> {
        Vertical::of(self.up, self.down)
    }

    pub fn leap(&mut self) {
        self.has_leapt = self.is_in_use();
    }
}

impl Body {
    /// Acts on up and down, at the start of a tick, and returns the controls without those that a ladder has taken.
    #[inline(never)]
    pub(super) fn take_ladder_keys(
        &mut self,
        controls: Controls,
        terrain: &impl Terrain,
        events: &mut Events,
    ) -> Controls {
        let ladders = Ladders { terrain, position: self.position };
        let is_at_a_ladder = match Vertical::of(controls.up(), controls.down()) {
            Some(Vertical::Down) if self.state() == State::Grounded => ladders.lead_down(),
            Some(_) => ladders.overlap_the_player(),
            None => false,
        };
        let is_climbing = self.state() == State::Climbing;
        let takes_keys = is_climbing || is_at_a_ladder;
        self.grip = Grip {
            up: controls.up() && (takes_keys || self.grip.up),
            down: controls.down() && (takes_keys || self.grip.down),
            has_leapt: self.grip.has_leapt && is_at_a_ladder && self.state().is_upward(),
        };
        if is_at_a_ladder && !is_climbing && !self.grip.has_leapt {
            self.take_hold();
            events.add(Event::Grabbed);
        }
        controls.with_up(controls.up() && !self.grip.up).with_down(controls.down() && !self.grip.down)
    }
}
