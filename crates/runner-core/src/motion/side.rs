//! The four sides of the player.

/// The side of the player on which it touches a box.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    /// A wall to the left.
    Left,
    /// A wall to the right.
    Right,
    /// Below.
    Floor,
    /// Above.
    Ceiling,
}

/// A set of sides.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sides(u8);

impl Sides {
    pub const NONE: Self = Self(0);

    pub fn contains(self, side: Side) -> bool {
        self.0 & Self::bit(side) != 0
    }

    pub fn add(&mut self, side: Side) {
        self.0 |= Self::bit(side);
    }

    fn bit(side: Side) -> u8 {
        1 << side as u8
    }
}
