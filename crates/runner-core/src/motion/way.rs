//! Looking along an axis in either direction, so that one piece of code serves both.

use super::{Controls, Input, Side};
use crate::rect::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Left,
    Right,
}

/// The two faces of a block on one axis, measured along the way of travel.
#[derive(Debug, Clone, Copy)]
pub(super) struct Faces {
    pub near: f64,
    pub far: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Vertical {
    Up,
    Down,
}

impl Vertical {
    /// `None` for neither, or both.
    pub fn of(up: bool, down: bool) -> Option<Self> {
        match (up, down) {
            (true, false) => Some(Self::Up),
            (false, true) => Some(Self::Down),
            _ => None,
        }
    }

    /// Turns a y into a distance along this way, or such a distance back into a y.
    #[inline]
    pub fn along(self, y: f64) -> f64 {
        match self {
            Self::Up => y,
            Self::Down => -y,
        }
    }

    pub(super) fn faces(self, area: &Rect) -> Faces {
        match self {
            Self::Up => Faces { near: area.bottom, far: area.top },
            Self::Down => Faces { near: -area.top, far: -area.bottom },
        }
    }
}

impl Way {
    /// `None` for no motion.
    #[inline]
    pub fn of_motion(speed_x: f64) -> Option<Self> {
        if speed_x > 0.0 {
            Some(Self::Right)
        } else if speed_x < 0.0 {
            Some(Self::Left)
        } else {
            None
        }
    }

    /// The side of the player that leads.
    pub fn side(self) -> Side {
        match self {
            Self::Left => Side::Left,
            Self::Right => Side::Right,
        }
    }

    /// The key that goes this way.
    pub fn key(self) -> Controls {
        Input { left: self == Self::Left, right: self == Self::Right, ..Input::NONE }.into()
    }

    /// The x of the edge of `area` that lies this way.
    pub fn edge_of(self, area: &Rect) -> f64 {
        self.along(self.faces(area).far)
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// Turns an x into a distance along this way, or such a distance back into an x.
    #[inline]
    pub fn along(self, x: f64) -> f64 {
        match self {
            Self::Left => -x,
            Self::Right => x,
        }
    }

    #[inline]
    pub(super) fn faces(self, area: &Rect) -> Faces {
        match self {
            Self::Left => Faces { near: -area.right, far: -area.left },
            Self::Right => Faces { near: area.left, far: area.right },
        }
    }
}
