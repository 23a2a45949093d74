//! The large picture of a menu, between its words and its items.

use std::ops::RangeInclusive;

use runner_school::Counters;

use crate::picture::{Area, Picture};
use crate::view::counters;
use crate::view::fact_grid::FactGrid;

#[derive(Debug, Clone)]
pub enum Figure {
    Counters(Counters),
    Facts(Box<FactGrid>),
}

impl Figure {
    /// From the least that can be read to the most that it has a use for.
    pub(super) fn heights(&self) -> RangeInclusive<f32> {
        match self {
            Self::Counters(counters) => counters::heights(counters),
            Self::Facts(_) => FactGrid::HEIGHTS,
        }
    }

    pub(super) fn draw(&self, picture: &mut Picture, area: Area) {
        match self {
            Self::Counters(counters) => counters::draw(picture, counters, area),
            Self::Facts(grid) => grid.draw(picture, area),
        }
    }
}
