//! What the player moves through.
//!
//! Boxes are grown by the player's size, so the player is a point and may be anywhere but strictly inside one.

use glam::DVec2;

use super::{Fixture, Shape};
use crate::rect::Rect;

/// When two are met at once, the earlier here comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Solid,
    OneWay,
    /// The top of a spring, which is a floor where a ceiling leaves it no room to throw.
    Spring,
    Hazard,
    Goal,
    /// A floating number, by its place in the course.
    Number(u32),
}

/// A box as the player's bottom-left corner meets it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Block {
    pub area: Rect,
    pub kind: Kind,
}

impl Block {
    pub fn new(rect: Rect, kind: Kind, player: DVec2) -> Self {
        Self { area: Rect { left: rect.left - player.x, bottom: rect.bottom - player.y, ..rect }, kind }
    }

    /// Whether it can be slid on and jumped from. The edge of the world, which has no top, cannot.
    pub fn is_wall(&self) -> bool {
        self.kind == Kind::Solid && self.area.top < Rect::EVERYWHERE.top
    }

    pub fn is_floor(&self) -> bool {
        matches!(self.kind, Kind::Solid | Kind::OneWay | Kind::Spring)
    }

    /// Whether a player who is still at `position` stands on it.
    pub fn is_under(&self, position: DVec2) -> bool {
        let Rect { left, right, top, .. } = self.area;
        self.is_floor() && top == position.y && left < position.x && position.x < right
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Walls {
    /// The player slides along them.
    Stop,
    /// The tick ends at the first.
    Kill,
}

/// Whatever the player moves through.
pub(crate) trait Terrain {
    const WALLS: Walls;

    /// Visits, in any order, at least the blocks that the player could reach in this tick.
    fn blocks(&self, visit: impl FnMut(&Block));

    /// An area around the player in which [`Terrain::blocks`] and [`Terrain::fixtures`] leave out nothing.
    fn extent(&self) -> Rect;

    /// The same as [`Terrain::blocks`], for fixtures.
    fn fixtures(&self, _visit: impl FnMut(&Fixture)) {}

    fn any_fixture(&self, test: impl Fn(&Shape) -> bool) -> bool {
        let mut found = false;
        self.fixtures(|fixture| found |= test(&fixture.shape));
        found
    }

    /// False only if [`Terrain::fixtures`] would visit none.
    fn has_fixtures(&self) -> bool {
        false
    }

    /// How many ticks came before this one, which says where the moving fixtures are.
    fn ticks_gone(&self) -> u64 {
        0
    }
}
