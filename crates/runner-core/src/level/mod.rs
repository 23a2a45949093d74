//! Maps of boxes, walked left and right.

mod load;
mod map;

use glam::DVec2;
pub(crate) use map::{Map, Nearby};

use crate::rect::Rect;
use crate::text::Place;

/// What a piece of a level does to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Material {
    /// A box that is solid on every side.
    Solid,
    /// A box that is solid from above only.
    OneWay,
    /// Touching it kills.
    Hazard,
    /// Touching it finishes the level.
    Goal,
}

impl Material {
    pub(crate) const ALL: [Material; 4] = [Self::Solid, Self::OneWay, Self::Hazard, Self::Goal];

    pub(crate) fn name(self) -> &'static str {
        ["box", "oneWay", "hazard", "goal"][self as usize]
    }

    pub(crate) fn is_box(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }
}

/// A box, a hazard or the goal.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    /// Where it is.
    pub area: Rect,
    /// What it is.
    pub material: Material,
}

/// A checked level.
#[derive(Debug, Clone)]
pub struct Level {
    pub(crate) name: String,
    pub(crate) hint: Option<String>,
    pub(crate) start: DVec2,
    /// Where the start was written, since only a tuning's player size shows whether it is inside a box.
    pub(crate) start_place: Place,
    pub(crate) pieces: Vec<Piece>,
}

impl Level {
    /// The `name` in the file, or else the file's own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A line to show before the first press.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The player's bottom-left corner at the start.
    pub fn start(&self) -> DVec2 {
        self.start
    }

    /// The boxes, then the hazards, then the goal.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The goal, if there is one.
    pub fn goal(&self) -> Option<Rect> {
        self.pieces.last().filter(|piece| piece.material == Material::Goal).map(|piece| piece.area)
    }

    /// The smallest rectangle around the start and every piece.
    pub fn bounds(&self) -> Rect {
        self.pieces.iter().fold(Rect::point(self.start), |bounds, piece| bounds.union(&piece.area))
    }
}

/// Rounds away the error of adding decimals. A box from 0.1 that is 0.2 high then has the very same top as one that
/// is 0.3 high, and the player cannot catch on the seam.
fn snap(value: f64) -> f64 {
    let steps = if value.abs() < 1e5 { 1e9 } else { 1e6 };
    (value * steps).round() / steps + 0.0
}
