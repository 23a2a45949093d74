//! Where a stretch of motion first meets a box.

use glam::DVec2;

use super::quadratic::Quadratic;
use super::stint::Stint;
use super::stride::Stride;
use super::way::{Vertical, Way};
use super::{Block, Kind, Side, Terrain};
use crate::rect::Rect;

/// A point that rounding left this far past a face still counts as on it, in pixels.
pub(super) const SKIN: f64 = 1e-6;
/// A fall that ends this close above a floor has landed, so that rounding never delays a landing by a tick.
const TOUCHDOWN: f64 = 1e-9;

/// Moments before a leg, and after it.
const ALREADY: f64 = f64::NEG_INFINITY;
const NEVER: f64 = f64::INFINITY;

/// A block that does not overlap this cannot be met on the way.
#[inline]
pub(super) fn swept_area(from: DVec2, to: DVec2, is_downward: bool) -> Rect {
    let low = from.min(to);
    let high = from.max(to);
    let touchdown = if is_downward { TOUCHDOWN } else { 0.0 };
    Rect { left: low.x, right: high.x, bottom: low.y - touchdown, top: high.y }
}

/// Part of a tick in which the phase and the stride stay the same, so that x and y each move one way.
#[derive(Debug, Clone, Copy)]
pub(super) struct Leg {
    pub stint: Stint,
    pub start: f64,
    pub end: f64,
    pub from: DVec2,
    pub to: DVec2,
    /// From `start` on.
    pub stride: Stride,
    pub along_y: AlongY,
}

/// What gives a leg its motion along y.
#[derive(Debug, Clone, Copy)]
pub(super) enum AlongY {
    /// That of its stint.
    Phase,
    /// A slope, a platform or a ladder. A heading to the right is up.
    With(Stride),
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Contact {
    pub moment: f64,
    pub side: Side,
    pub block: Block,
}

/// What decides which of two contacts is met first: each field in turn. It never comes down to the order of a search.
#[derive(PartialEq, PartialOrd)]
struct Precedence {
    moment: f64,
    kind: Kind,
    /// In the order of [`Side`]. Walls come before floors, or a player sliding down a stack of boxes would land on a seam.
    side: u8,
    /// How far the face lies along the way of travel.
    face: f64,
    top: f64,
    bottom: f64,
}

impl Contact {
    fn precedence(&self) -> Precedence {
        let Block { area, kind } = self.block;
        let face = match self.side {
            Side::Left => -area.right,
            Side::Right => area.left,
            Side::Floor => -area.top,
            Side::Ceiling => area.bottom,
        };
        Precedence { moment: self.moment, kind, side: self.side as u8, face, top: area.top, bottom: area.bottom }
    }
}

/// When, during a leg, the player is within a block's range on one axis.
struct Overlap {
    /// The side that leads the way in.
    side: Side,
    enters: f64,
    leaves: f64,
}

impl Overlap {
    /// For an axis on which the player does not move.
    fn throughout(side: Side) -> Self {
        Self { side, enters: ALREADY, leaves: NEVER }
    }
}

impl Leg {
    pub fn moment_at_x(&self, x: f64) -> f64 {
        (self.start + self.stride.ticks_to_gain(x - self.from.x)).max(self.start).min(self.end)
    }

    pub fn moment_at_y(&self, y: f64) -> f64 {
        let moment = match &self.along_y {
            AlongY::Phase => self.stint.phase.ticks_to_gain(y - self.stint.from_y) - self.stint.elapsed(),
            AlongY::With(rise) => self.start + rise.ticks_to_gain(y - self.from.y),
        };
        moment.max(self.start).min(self.end)
    }

    pub fn position_at(&self, moment: f64) -> DVec2 {
        let x = self.from.x + self.stride.gain(moment - self.start);
        let y = match &self.along_y {
            AlongY::Phase => self.stint.from_y + self.stint.phase.gain(self.stint.elapsed() + moment),
            AlongY::With(rise) => self.from.y + rise.gain(moment - self.start),
        };
        DVec2::new(x, y).max(self.from.min(self.to)).min(self.from.max(self.to))
    }

    /// The x from `start` on.
    pub fn x(&self) -> Quadratic {
        Quadratic { value: self.from.x, speed: self.stride.speed, curve: self.stride.curve }
    }

    /// The y from `start` on.
    pub fn y(&self) -> Quadratic {
        match &self.along_y {
            AlongY::Phase => {
                Quadratic { value: self.from.y, speed: self.stint.speed_at(self.start), curve: -self.stint.phase.curve }
            }
            AlongY::With(rise) => Quadratic { value: self.from.y, speed: rise.speed, curve: rise.curve },
        }
    }

    /// `None` if it is level.
    #[inline]
    pub fn vertical(&self) -> Option<Vertical> {
        match &self.along_y {
            AlongY::Phase => Vertical::of(self.stint.state().is_upward(), self.stint.state().is_downward()),
            AlongY::With(rise) => {
                rise.heading().map(|way| if way == Way::Right { Vertical::Up } else { Vertical::Down })
            }
        }
    }

    #[inline]
    pub fn path(&self) -> Rect {
        swept_area(self.from, self.to, self.vertical() == Some(Vertical::Down))
    }

    /// The first moment at which the player is in `area`.
    pub fn first_touch(&self, area: &Rect) -> Option<f64> {
        self.contact_with(&Block { area: *area, kind: Kind::Goal }).map(|contact| contact.moment)
    }

    pub fn contact_with(&self, block: &Block) -> Option<Contact> {
        if self.path().overlaps(&block.area) { self.contact(block) } else { None }
    }

    /// Ends the leg at exactly this `x`, and leaves its y to the caller.
    pub fn end_at_x(&mut self, x: f64) {
        self.end = self.moment_at_x(x);
        self.to.x = x;
    }

    /// Ends the leg early.
    pub fn cut(&mut self, moment: f64) {
        self.to = self.position_at(moment);
        self.end = moment;
    }

    /// Among the blocks that count.
    #[inline]
    pub fn first_contact(&self, terrain: &impl Terrain, counts: impl Fn(&Block) -> bool) -> Option<Contact> {
        let path = self.path();
        let mut first: Option<Contact> = None;
        terrain.blocks(|block| {
            if path.overlaps(&block.area)
                && counts(block)
                && let Some(contact) = self.contact(block)
                && first.is_none_or(|first| contact.precedence() < first.precedence())
            {
                first = Some(contact);
            }
        });
        first
    }

    /// The player is in a block while it is within both its x range and its y range.
    #[inline(never)]
    fn contact(&self, block: &Block) -> Option<Contact> {
        let along_x = self.overlap_x(&block.area);
        let along_y = self.overlap_y(&block.area);
        let moment = along_x.enters.max(along_y.enters);
        let side = if along_y.enters >= along_x.enters { along_y.side } else { along_x.side };
        let counts = match block.kind {
            Kind::Solid => moment > ALREADY,
            Kind::OneWay | Kind::Spring => moment > ALREADY && side == Side::Floor,
            Kind::Hazard | Kind::Goal | Kind::Number(_) => true,
        };
        if counts && moment < along_x.leaves.min(along_y.leaves) {
            Some(Contact { moment: moment.max(self.start), side, block: *block })
        } else {
            None
        }
    }

    #[inline]
    fn overlap_x(&self, &Rect { left, right, .. }: &Rect) -> Overlap {
        match self.stride.heading() {
            Some(Way::Right) => Overlap {
                side: Side::Right,
                enters: if self.from.x <= left + SKIN { self.moment_at_x(left) } else { ALREADY },
                leaves: if self.to.x >= right { self.moment_at_x(right) } else { NEVER },
            },
            Some(Way::Left) => Overlap {
                side: Side::Left,
                enters: if self.from.x >= right - SKIN { self.moment_at_x(right) } else { ALREADY },
                leaves: if self.to.x <= left { self.moment_at_x(left) } else { NEVER },
            },
            None => Overlap::throughout(Side::Right),
        }
    }

    #[inline]
    fn overlap_y(&self, &Rect { bottom, top, .. }: &Rect) -> Overlap {
        match self.vertical() {
            None => Overlap::throughout(Side::Floor),
            Some(Vertical::Up) => Overlap {
                side: Side::Ceiling,
                enters: if self.from.y <= bottom + SKIN { self.moment_at_y(bottom) } else { ALREADY },
                leaves: if self.to.y >= top { self.moment_at_y(top) } else { NEVER },
            },
            Some(Vertical::Down) => Overlap {
                side: Side::Floor,
                enters: if self.from.y >= top - SKIN { self.moment_at_y(top) } else { ALREADY },
                leaves: if self.to.y <= bottom { self.moment_at_y(bottom) } else { NEVER },
            },
        }
    }
}
