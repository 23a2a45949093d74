//! The order in which a search for the goal visits places.

use glam::DVec2;

use super::Grid;
use super::chart::Chart;
use crate::check::slice::Slice;
use crate::world::World;

/// The time that is left counts for this much more than the time so far. More finds a route sooner, and a slower one.
const HASTE: f64 = 3.0;

#[derive(Debug)]
pub(in crate::check) struct Compass {
    /// `None` if there is no goal to head for.
    chart: Option<Chart>,
}

impl Compass {
    pub const NONE: Self = Self { chart: None };

    pub async fn new(start: &World, slice: &mut Slice) -> Self {
        let Some(level) = start.setup().level() else { return Self::NONE };
        let Some(mut chart) = level.goal().and_then(|goal| Chart::new(start, &goal)) else { return Self::NONE };
        slice.finish(|slice| chart.advance(level, slice)).await;
        Self { chart: Some(chart) }
    }

    /// A rough time to the goal.
    pub fn ticks_left(&self, position: DVec2) -> f64 {
        self.chart.as_ref().map_or(0.0, |chart| chart.ticks_left(position))
    }

    /// The lowest is visited first.
    pub fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        rank(tick, self.ticks_left(position), grid)
    }
}

/// Of a place that took `ticks_gone` to get to.
pub(in crate::check) fn rank(ticks_gone: u64, ticks_left: f64, grid: &Grid) -> u64 {
    ticks_gone.saturating_add((HASTE * ticks_left) as u64) / u64::from(grid.ticks)
}
