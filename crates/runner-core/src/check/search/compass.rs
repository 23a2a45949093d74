//! The order in which a search visits places.

use std::task::Poll;

use glam::DVec2;

use super::Grid;
use super::chart::Chart;
use super::plan::has_many_places;
use crate::check::slice::Slice;
use crate::rect::Rect;
use crate::world::World;

/// The time that is left counts for this much more than the time so far. More finds a route sooner, and a slower one.
const HASTE: f64 = 3.0;

#[derive(Debug)]
pub(super) struct Compass {
    /// `None` where there are few enough places to go by time alone, which finds the quickest route.
    chart: Option<Chart>,
}

impl Compass {
    pub fn new(goal: &Rect, start: &World) -> Self {
        Self { chart: if has_many_places(start) { Chart::new(start, goal) } else { None } }
    }

    /// It must be ready before it ranks a place.
    pub fn prepare(&mut self, start: &World, slice: &mut Slice) -> Poll<()> {
        match (&mut self.chart, start.setup().level()) {
            (Some(chart), Some(level)) => chart.advance(level, slice),
            _ => Poll::Ready(()),
        }
    }

    /// The lowest is visited first.
    pub fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        let ticks_left = self.chart.as_ref().map_or(0.0, |chart| chart.ticks_left(position));
        tick.saturating_add((HASTE * ticks_left) as u64) / u64::from(grid.ticks)
    }
}
