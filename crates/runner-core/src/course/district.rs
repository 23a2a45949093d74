//! The parts of the city that a run goes through.

use strum::{IntoStaticStr, VariantArray};

use super::ObstacleKind;
use crate::random::{Purpose, Stream};

/// How many times as often a district has its own obstacles as the others.
const FAVOUR: f64 = 4.0;

/// A stretch of the course with its own look and its own mix of obstacles.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum District {
    /// Tiled roofs and pagodas.
    OldTown,
    /// Warehouses and masts.
    Harbour,
    /// Towers and lanterns.
    NightMarket,
    /// Iron and chimneys.
    Foundry,
    /// Temples in the snow.
    Peaks,
}

impl District {
    /// Every district.
    pub const ALL: &[District] = Self::VARIANTS;

    /// The name in listings and replays.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a player would call it.
    pub fn title(self) -> &'static str {
        match self {
            Self::OldTown => "Old Town",
            Self::Harbour => "The Harbour",
            Self::NightMarket => "Night Market",
            Self::Foundry => "The Foundry",
            Self::Peaks => "The Peaks",
        }
    }

    pub(super) fn weight_of(self, kind: ObstacleKind) -> f64 {
        use ObstacleKind::{Barrel, Beam, Birds, Cart, Fork, Hall, SinkingRoof, Spring};
        let own = match self {
            Self::OldTown => [Beam, Hall],
            Self::Harbour => [Barrel, Birds],
            Self::NightMarket => [Spring, Fork],
            Self::Foundry => [Cart, Barrel],
            Self::Peaks => [SinkingRoof, Birds],
        };
        if own.contains(&kind) { FAVOUR } else { 1.0 }
    }

    /// Each once, in the order of a seed's course, which then goes round again.
    pub(super) fn tour(seed: u32) -> Vec<Self> {
        let mut stream = Stream::new(seed, Purpose::Districts);
        let mut tour = Self::ALL.to_vec();
        for last in (1..tour.len()).rev() {
            tour.swap(last, stream.below(last + 1));
        }
        tour
    }
}
