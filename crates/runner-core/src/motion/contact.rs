//! Where a stretch of motion first meets a box.
//!
//! Boxes are grown by the player's size, so the player is a point and may be anywhere but strictly inside one.

use glam::DVec2;

use super::body::Phase;
use super::{Jump, State};
use crate::rect::Rect;

/// A point that rounding left this far past a face still counts as on it, in pixels.
pub(super) const SKIN: f64 = 1e-6;
/// A fall that ends this close above a floor has landed, so that rounding never delays a landing by a tick.
const TOUCHDOWN: f64 = 1e-9;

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

impl Side {
    pub(super) fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// When two are met at once, the earlier here comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Solid,
    OneWay,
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

    pub fn is_floor(&self) -> bool {
        matches!(self.kind, Kind::Solid | Kind::OneWay)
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

    /// An area around the player in which [`Terrain::blocks`] leaves out nothing.
    fn extent(&self) -> Rect;
}

/// A block that does not overlap this cannot be met on the way.
#[inline]
pub(super) fn swept_area(from: DVec2, to: DVec2, state: State) -> Rect {
    let (low, high) = (from.min(to), from.max(to));
    Rect { left: low.x, right: high.x, bottom: low.y - if state.is_downward() { TOUCHDOWN } else { 0.0 }, top: high.y }
}

/// Part of a tick in which the state stays the same, so that x and y each move one way.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leg {
    pub phase: Phase,
    pub start: f64,
    pub end: f64,
    pub from: DVec2,
    pub to: DVec2,
    pub speed_x: f64,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Contact {
    pub moment: f64,
    pub side: Side,
    pub block: Block,
}

impl Contact {
    /// Walls come before floors, or a player sliding down a stack of boxes would land on a seam.
    fn precedes(&self, other: &Contact) -> bool {
        let order = |contact: &Contact| {
            let area = contact.block.area;
            let face = match contact.side {
                Side::Left => -area.right,
                Side::Right => area.left,
                Side::Floor => -area.top,
                Side::Ceiling => area.bottom,
            };
            (contact.moment, contact.block.kind, contact.side as u8, face, area.top, area.bottom)
        };
        order(self) < order(other)
    }
}

impl Leg {
    pub fn moment_at_x(&self, x: f64) -> f64 {
        (self.start + (x - self.from.x) / self.speed_x).max(self.start).min(self.end)
    }

    pub fn moment_at_y(&self, jump: &Jump, y: f64) -> f64 {
        let ticks = jump.ticks_to_gain(self.phase.state, y - self.phase.from_y);
        (ticks - self.phase.elapsed()).max(self.start).min(self.end)
    }

    pub fn position_at(&self, jump: &Jump, moment: f64) -> DVec2 {
        let x = self.from.x + self.speed_x * (moment - self.start);
        let y = self.phase.from_y + jump.gain(self.phase.state, self.phase.elapsed() + moment);
        DVec2::new(x, y).max(self.from.min(self.to)).min(self.from.max(self.to))
    }

    /// Ends the leg early.
    pub fn cut(&mut self, jump: &Jump, moment: f64) {
        self.to = self.position_at(jump, moment);
        self.end = moment;
    }

    #[inline]
    pub fn first_contact(&self, jump: &Jump, terrain: &impl Terrain, numbers_count: bool) -> Option<Contact> {
        let path = swept_area(self.from, self.to, self.phase.state);
        let mut first: Option<Contact> = None;
        terrain.blocks(|block| {
            if path.overlaps(&block.area)
                && (numbers_count || !matches!(block.kind, Kind::Number(_)))
                && let Some(contact) = self.contact(jump, block)
                && first.is_none_or(|first| contact.precedes(&first))
            {
                first = Some(contact);
            }
        });
        first
    }

    /// The player is in a block while it is within both its x range and its y range.
    #[inline(never)]
    fn contact(&self, jump: &Jump, block: &Block) -> Option<Contact> {
        const ALREADY: f64 = f64::NEG_INFINITY;
        const NEVER: f64 = f64::INFINITY;
        let (Rect { left, right, bottom, top }, from, to) = (block.area, self.from, self.to);
        let at_x = |crosses: bool, x: f64, otherwise: f64| if crosses { self.moment_at_x(x) } else { otherwise };
        let at_y = |crosses: bool, y: f64, otherwise: f64| if crosses { self.moment_at_y(jump, y) } else { otherwise };

        let (wall, enter_x, leave_x) = match self.speed_x {
            speed if speed > 0.0 => {
                (Side::Right, at_x(from.x <= left + SKIN, left, ALREADY), at_x(to.x >= right, right, NEVER))
            }
            speed if speed < 0.0 => {
                (Side::Left, at_x(from.x >= right - SKIN, right, ALREADY), at_x(to.x <= left, left, NEVER))
            }
            _ => (Side::Right, ALREADY, NEVER),
        };
        let (flat, enter_y, leave_y) = match self.phase.state {
            State::Grounded => (Side::Floor, ALREADY, NEVER),
            State::Boosting | State::Rising => {
                (Side::Ceiling, at_y(from.y <= bottom + SKIN, bottom, ALREADY), at_y(to.y >= top, top, NEVER))
            }
            State::Falling | State::Terminal => {
                (Side::Floor, at_y(from.y >= top - SKIN, top, ALREADY), at_y(to.y <= bottom, bottom, NEVER))
            }
        };
        let moment = enter_x.max(enter_y);
        let side = if enter_y >= enter_x { flat } else { wall };
        let stops = match block.kind {
            Kind::Solid => moment > ALREADY,
            Kind::OneWay => moment > ALREADY && side == Side::Floor,
            Kind::Hazard | Kind::Goal | Kind::Number(_) => true,
        };
        (stops && moment < leave_x.min(leave_y)).then_some(Contact {
            moment: moment.max(self.start),
            side,
            block: *block,
        })
    }
}
