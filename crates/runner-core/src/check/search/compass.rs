//! The order in which a search visits places.

use glam::DVec2;

use super::Grid;
use super::plan::has_many_places;
use crate::rect::Rect;
use crate::world::World;

/// The time that is left counts for this much more than the time so far. More finds a route sooner, and a slower one.
const HASTE: f64 = 3.0;

#[derive(Debug, Clone, Copy)]
pub(super) struct Compass {
    /// Where the player's position touches the goal.
    target: Rect,
    /// What a pixel from the target adds to a rank, along each axis.
    ticks_a_pixel: DVec2,
}

impl Compass {
    pub fn new(goal: Rect, start: &World) -> Self {
        let physics = start.physics();
        let target = Rect { left: goal.left - physics.size.x, bottom: goal.bottom - physics.size.y, ..goal };
        // Where there are few enough places it goes by time alone, which finds the quickest route.
        let haste = if has_many_places(start) { HASTE } else { 0.0 };
        let full_jump = physics.jump.arc(physics.full_hold());
        let speeds = DVec2::new(physics.foot.highest_top_speed(), full_jump.peak / full_jump.apex_ticks);
        Self { target, ticks_a_pixel: haste / speeds }
    }

    /// How far the goal is from a player at `position`, along each axis.
    pub fn gap_to_goal(&self, position: DVec2) -> DVec2 {
        let low = DVec2::new(self.target.left, self.target.bottom);
        let high = DVec2::new(self.target.right, self.target.top);
        (low - position).max(position - high).max(DVec2::ZERO)
    }

    /// The lowest is visited first.
    pub fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        let ticks_left = self.gap_to_goal(position).dot(self.ticks_a_pixel);
        tick.saturating_add(ticks_left as u64) / u64::from(grid.ticks)
    }
}
