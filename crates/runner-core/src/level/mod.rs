//! Maps of boxes, walked left and right.

mod builder;
mod file;
mod index;
mod map;
mod nearby;
mod records;

use std::sync::Arc;

pub(crate) use builder::{LevelBuilder, StartKind};
use glam::DVec2;
pub(crate) use map::Map;
pub(crate) use nearby::Nearby;
use strum::{IntoStaticStr, VariantArray};

use self::index::Index;
use crate::rect::Rect;
use crate::text::{Place, Problem, Problems};

/// What a piece of a level does to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Material {
    /// A box that is solid on every side.
    #[strum(serialize = "box")]
    Solid,
    /// A box that is solid from above only.
    OneWay,
    /// Touching it kills.
    Hazard,
    /// Touching it finishes the level.
    Goal,
}

impl Material {
    pub(crate) fn name(self) -> &'static str {
        self.into()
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

#[derive(Debug, Clone)]
struct Start {
    position: DVec2,
    kind: StartKind,
    /// Where it was written, since only a tuning's player size shows whether it is inside a box.
    place: Place,
}

/// A checked level.
#[derive(Debug, Clone)]
pub struct Level {
    name: String,
    hint: Option<String>,
    start: Start,
    pieces: Vec<Piece>,
    bounds: Rect,
    /// It serves a player of any size, so that a new tuning need not build it again.
    index: Arc<Index>,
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
        self.start.position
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
        self.bounds
    }

    /// Why no tuning can win it, if that shows without a search. The wall at x = 0 is not in the file, so nothing else
    /// would tell its author.
    pub fn flaw(&self) -> Option<Problem> {
        if self.goal()?.right > 0.0 {
            return None;
        }
        let fault = "the goal is behind the wall at x = 0, which the player never passes";
        let cure = format!("add {} to every x in the level, so that none is negative", -self.bounds.left);
        Some(Problem::new(self.name(), fault, cure))
    }

    pub(crate) fn start_kind(&self) -> StartKind {
        self.start.kind
    }

    /// A problem on the line that gave the start.
    pub(crate) fn refuse_start(&self, fault: &str, cure: &str) -> Problems {
        self.start.place.clone().problem(fault, cure).into()
    }
}

/// Rounds away the error of adding decimals. A box from 0.1 that is 0.2 high then has the very same top as one that
/// is 0.3 high, and the player cannot catch on the seam.
fn snap(value: f64) -> f64 {
    // Past this, in pixels, an `f64` has too few digits for the finer steps.
    const FAR: f64 = 1e5;
    const STEPS_A_PIXEL: f64 = 1e9;
    const FAR_STEPS_A_PIXEL: f64 = 1e6;
    let steps = if value.abs() < FAR { STEPS_A_PIXEL } else { FAR_STEPS_A_PIXEL };
    // Adding zero turns -0 into 0.
    (value * steps).round() / steps + 0.0
}
