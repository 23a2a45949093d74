//! Time as a part of a place. Near a moving part, when the player is there matters as much as where.

use arrayvec::ArrayVec;
use glam::DVec2;

use super::grid::Fineness;
use crate::level::Map;
use crate::random::scramble;
use crate::rect::Rect;
use crate::world::World;

/// With more different periods than this, a level is taken never to repeat itself.
const MOST_PERIODS: usize = 8;

/// Which moving parts matter to a place.
#[derive(Debug, Clone)]
enum Scope {
    NothingMoves,
    /// Those whose paths are within this of the player.
    Within(DVec2),
    /// All of them, which have these periods in ticks.
    Everywhere(ArrayVec<f64, MOST_PERIODS>),
}

#[derive(Debug, Clone)]
pub(super) struct Beats {
    scope: Scope,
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
        let scope = match (start.map_with_moving_parts(), fineness) {
            (None, _) => Scope::NothingMoves,
            (Some(_), Fineness::Rough) => Scope::Within(one_jump),
            (Some(_), Fineness::Coarse) => Scope::Within(2.0 * one_jump),
            (Some(map), Fineness::Close | Fineness::Fine) => Scope::Everywhere(periods_of(map)),
        };
        let (least_in_a_period, most_seconds) = match fineness {
            Fineness::Rough => (8.0, 0.5),
            Fineness::Coarse => (16.0, 0.25),
            Fineness::Close | Fineness::Fine => (32.0, 0.125),
        };
        Self { scope, least_in_a_period, most_ticks: most_seconds * physics.tick_rate }
    }

    /// A hash of how far through their periods the moving parts that matter are; `None` if none does.
    #[inline]
    pub fn of(&self, world: &World) -> Option<u64> {
        let mut hash: Option<u64> = None;
        let mut add = |period_ticks: f64| {
            let beat_ticks = (period_ticks / self.least_in_a_period).min(self.most_ticks);
            let beat = (world.tick() as f64 % period_ticks / beat_ticks) as u64;
            // A sum does not depend on the order.
            hash = Some(hash.unwrap_or(0).wrapping_add(scramble(scramble(period_ticks.to_bits()) ^ beat)));
        };
        match &self.scope {
            Scope::NothingMoves => {}
            Scope::Within(range) => {
                let position = world.body().position;
                world.map()?.periods_near(&Rect::between(position - range, position + range), add);
            }
            Scope::Everywhere(periods) => {
                for &period in periods {
                    add(period);
                }
            }
        }
        hash
    }
}

fn periods_of(map: &Map) -> ArrayVec<f64, MOST_PERIODS> {
    let mut periods = ArrayVec::new();
    let mut are_too_many = false;
    map.periods_near(&Rect::EVERYWHERE, |period| {
        are_too_many |= !periods.contains(&period) && periods.try_push(period).is_err();
    });
    if are_too_many { ArrayVec::from_iter([f64::INFINITY]) } else { periods }
}
