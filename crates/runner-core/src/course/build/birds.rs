//! A flock that flies at the player just overhead. It has no window: the way past is not to jump.

use super::{Builder, Roof};
use crate::course::obstacle::Action;
use crate::course::{Obstacle, ObstacleKind};
use crate::rect::Rect;

/// Its speed, as a multiple of the player's.
const RATE: f64 = -0.2;
const PASSING_SECONDS: f64 = 0.5;
const HEIGHT: f64 = 96.0;
/// The air between it and a runner's head: as a share of `jumpHeight`, and at most.
const CLEARANCE: f64 = 0.26;
const MOST_CLEARANCE: f64 = 28.0;
/// It flies from before it comes into view until it has left it.
const REACH: f64 = 3000.0;

impl Builder<'_> {
    pub(super) fn birds(&self, mut roof: Roof) -> Option<Roof> {
        let rule = self.rule;
        let player = rule.physics.size;
        let first_tick = (roof.ready_tick + self.rest_ticks) as f64;
        let closing = 1.0 - RATE;
        let width = closing * rule.pace.speed(first_tick) * rule.ticks(PASSING_SECONDS) as f64;
        let clearance = (CLEARANCE * rule.jump.height).min(self.scaled(MOST_CLEARANCE));
        let left = rule.pace.x(first_tick) + player.x / closing;
        let area = Rect::new(left, roof.top() + player.y + clearance, width, self.scaled(HEIGHT));
        if area.bottom >= rule.view_height {
            return None;
        }
        let reach = self.scaled(REACH).max(width).max(player.x);
        let birds =
            Obstacle { action: Action::Drift { rate: RATE, reach }, ..self.obstacle(ObstacleKind::Birds, area) };
        roof.busy_until(rule.tick_past(birds.footprint(player).right));
        roof.add(birds);
        Some(roof)
    }
}
