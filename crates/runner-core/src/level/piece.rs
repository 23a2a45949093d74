//! The parts that a level is made of.

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

use crate::rect::{Rect, snap};

/// What a piece of a level does to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum Material {
    /// A box that is solid on every side.
    #[strum(serialize = "box")]
    Solid,
    /// A box that is solid from above only. It may move.
    OneWay,
    /// Touching it kills. It may move.
    Hazard,
    /// Touching it finishes the level.
    Goal,
    /// A solid right triangle, which fills the lower half of its area.
    Slope,
    /// Up and down climb it. Its top is a one-way floor.
    Ladder,
    /// Landing on it throws the player up.
    Spring,
    /// After touching it, a death goes on from it.
    Checkpoint,
    /// It is taken once, on touch.
    Coin,
}

impl Material {
    pub(crate) const EVERY: &[Material] = Self::VARIANTS;

    /// As a level file or a replay spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_box(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }

    /// Whether it can stop a fall.
    #[doc(hidden)]
    pub fn is_ground(self) -> bool {
        self.is_box() || matches!(self, Self::Slope | Self::Ladder | Self::Spring)
    }
}

/// The side on which a slope is highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Rises {
    /// `\`
    Left,
    /// `/`
    Right,
}

impl Rises {
    /// As a level file spells it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a piece moves: there and back at a steady speed, from tick 0.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Patrol {
    /// From where it starts to where it turns.
    pub by: DVec2,
    /// There and back.
    pub period_seconds: f64,
}

impl Patrol {
    /// A patrol with these fields.
    pub fn new(by: DVec2, period_seconds: f64) -> Self {
        Self { by, period_seconds }
    }

    /// Where a piece that starts at `area` turns.
    pub(crate) fn far_end(&self, area: &Rect) -> Rect {
        area.shifted(self.by).map(snap)
    }
}

/// A material, with all that it needs to know.
#[derive(Debug, Clone, Copy, PartialEq)]
#[doc(hidden)]
pub enum Part {
    Solid,
    OneWay(Option<Patrol>),
    Hazard(Option<Patrol>),
    Goal,
    Slope(Rises),
    Ladder,
    Spring { bounce_height: f64 },
    Checkpoint,
    Coin,
}

#[doc(hidden)]
impl Part {
    pub fn material(self) -> Material {
        match self {
            Self::Solid => Material::Solid,
            Self::OneWay(_) => Material::OneWay,
            Self::Hazard(_) => Material::Hazard,
            Self::Goal => Material::Goal,
            Self::Slope(_) => Material::Slope,
            Self::Ladder => Material::Ladder,
            Self::Spring { .. } => Material::Spring,
            Self::Checkpoint => Material::Checkpoint,
            Self::Coin => Material::Coin,
        }
    }

    /// Whether it is a still box, a still hazard or the goal, which are all that replay format 1 holds.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay(None) | Self::Hazard(None) | Self::Goal)
    }
}

/// One part of a level. Two are equal if they play the same.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Piece {
    /// Where it is. If it moves, this is where it starts.
    pub area: Rect,
    /// What it is.
    pub material: Material,
    pub(crate) part: Part,
    /// Its index among its level's pieces.
    pub(crate) number: u32,
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.area == other.area && self.material == other.material && self.part == other.part
    }
}

impl Piece {
    pub(super) fn new(number: u32, part: Part, area: Rect) -> Self {
        Self { area, material: part.material(), part, number }
    }

    /// Which way a slope rises.
    pub fn rises(&self) -> Option<Rises> {
        if let Part::Slope(rises) = self.part { Some(rises) } else { None }
    }

    /// How far above its top a spring throws the player.
    pub fn bounce_height(&self) -> Option<f64> {
        if let Part::Spring { bounce_height } = self.part { Some(bounce_height) } else { None }
    }

    /// How it moves, if it does.
    pub fn patrol(&self) -> Option<Patrol> {
        if let Part::OneWay(patrol) | Part::Hazard(patrol) = self.part { patrol } else { None }
    }

    /// Where it is after `seconds` of a run, which may fall between two ticks.
    pub fn area_at(&self, seconds: f64) -> Rect {
        let Some(patrol) = self.patrol() else { return self.area };
        let share_of_period = seconds.rem_euclid(patrol.period_seconds) / patrol.period_seconds;
        let share_of_way = 2.0 * share_of_period.min(1.0 - share_of_period);
        self.area.shifted(patrol.by * share_of_way)
    }

    /// Where it turns back, if it moves.
    pub fn far_end(&self) -> Option<Rect> {
        self.patrol().map(|patrol| patrol.far_end(&self.area))
    }

    /// The smallest rectangle around everywhere that it goes.
    pub fn path(&self) -> Rect {
        self.far_end().map_or(self.area, |far_end| self.area.union(&far_end))
    }
}
