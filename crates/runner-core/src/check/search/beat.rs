//! Time as a part of a place. Near a moving part, when the player is there matters as much as where.

use glam::DVec2;

use super::grid::Fineness;
use crate::random::scramble;
use crate::rect::Rect;
use crate::world::World;

#[derive(Debug, Clone, Copy)]
pub(super) struct Beats {
    /// A moving part matters to a player who is within this of its path; `None` if nothing moves.
    range: Option<DVec2>,
    /// Each period is cut into at least this many beats,
    least_in_a_period: f64,
    /// and no beat is longer than this.
    most_ticks: f64,
}

impl Beats {
    pub fn new(start: &World, fineness: Fineness) -> Self {
        let physics = start.physics();
        let full_jump = physics.jump.arc(physics.full_hold());
        let one_jump = DVec2::new(physics.foot.highest_speed() * full_jump.down_at(0.0), full_jump.peak);
        // The player must be able to wait out of harm's way. That is one jump off, or else before a long fall or bounce.
        let (range, least_in_a_period, most_seconds) = match fineness {
            Fineness::Rough => (one_jump, 8.0, 0.5),
            Fineness::Coarse => (2.0 * one_jump, 16.0, 0.25),
            Fineness::Close | Fineness::Fine => (DVec2::MAX, 32.0, 0.125),
        };
        let has_moving_parts = start.setup().level().is_some_and(|level| level.has_moving_parts());
        Self {
            range: has_moving_parts.then_some(range),
            least_in_a_period,
            most_ticks: most_seconds * physics.tick_rate,
        }
    }

    /// A hash of how far through their periods the moving parts near the player are; `None` if none is near.
    pub fn of(&self, world: &World) -> Option<u64> {
        let range = self.range?;
        let position = world.body().position;
        let area = Rect::point(position - range).union(&Rect::point(position + range));
        let mut hash: Option<u64> = None;
        world.map()?.periods_near(&area, |period_ticks| {
            let beat_ticks = (period_ticks / self.least_in_a_period).min(self.most_ticks);
            let beat = (world.tick() as f64 % period_ticks / beat_ticks) as u64;
            // A sum does not depend on the order.
            hash = Some(hash.unwrap_or(0).wrapping_add(scramble(scramble(period_ticks.to_bits()) ^ beat)));
        });
        hash
    }
}
