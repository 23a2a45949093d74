//! A roof that sinks under the player, so that the next one, level with it at first, ends up a long hold above.

use super::{Builder, Roof};
use crate::course::ObstacleKind;
use crate::rect::Rect;

/// As multiples of `jumpHeight`. The least is still more than a tap can climb.
const DEPTH: f64 = 1.5;
const DEBUT_DEPTH: f64 = 1.1;
/// A jump that cannot fairly climb this much has no use for a sinking roof.
const LEAST_DEPTH: f64 = 0.5;
/// It stops this far above the bottom of the view.
const LOWEST_TOP: f64 = 24.0;
/// It sinks for this long before the rest that any gap has.
const SINKING_SECONDS: f64 = 1.0;

/// A roof that has begun to sink, and whose far edge is not yet known.
#[derive(Debug, Clone, Copy)]
pub(in crate::course) struct Sinking {
    from_x: f64,
    pub depth: f64,
}

impl Builder<'_> {
    pub(super) fn lowest_top_to_sink(&self) -> f64 {
        DEPTH * self.rule.jump.height + self.scaled(LOWEST_TOP)
    }

    /// Starts `roof` sinking, once every fair jump has landed on it.
    pub(in crate::course) fn start_sinking(&self, roof: &mut Roof) -> Option<Sinking> {
        let rule = self.rule;
        let first_tick = roof.ready_tick + rule.ticks(SINKING_SECONDS);
        let wished = rule.jump.height * if self.is_debut { DEBUT_DEPTH } else { DEPTH };
        let depth = rule.fair_rise(wished.min(roof.top() - self.scaled(LOWEST_TOP)), rule.pace.top_speed);
        let from_x = rule.pace.x(roof.ready_tick as f64).max(roof.left());
        let is_too_steep = depth > rule.pace.x(first_tick as f64) - from_x;
        if depth < LEAST_DEPTH * rule.jump.height || is_too_steep {
            return None;
        }
        roof.busy_until(first_tick);
        Some(Sinking { from_x, depth })
    }

    /// Call once `roof` has its far edge.
    pub(in crate::course) fn finish_sinking(&self, roof: &mut Roof, sinking: Sinking) {
        let area = Rect {
            left: sinking.from_x,
            right: roof.section.platform.right,
            bottom: roof.top() - sinking.depth,
            top: roof.top(),
        };
        roof.add(self.obstacle(ObstacleKind::SinkingRoof, area));
    }
}
