//! Barrels, which roll at the player, and carts, which roll away.

use glam::DVec2;

use super::{Builder, Roof};
use crate::course::obstacle::Action;
use crate::course::{Obstacle, ObstacleKind, Target, Window};
use crate::rect::Rect;

/// It starts to roll this long before the player gets to it.
const ROLLING_SECONDS: f64 = 1.1;

pub(super) struct Roller {
    kind: ObstacleKind,
    /// Its speed, as a multiple of the player's.
    rate: f64,
    /// As a multiple of its height.
    width: f64,
    /// As a share of `jumpHeight`, and at most.
    height: f64,
    most_height: f64,
}

pub(super) const BARREL: Roller =
    Roller { kind: ObstacleKind::Barrel, rate: -0.4, width: 1.0, height: 0.46, most_height: 48.0 };
const CART: Roller = Roller { kind: ObstacleKind::Cart, rate: 0.45, width: 2.2, height: 0.48, most_height: 50.0 };

impl Builder<'_> {
    pub(super) fn barrel(&self, mut roof: Roof) -> Option<Roof> {
        let (area, window) = self.roll(&mut roof, &BARREL, self.rest_ticks, self.rule.full_hold)?;
        roof.add_jump(Target::Barrel, area, window);
        Some(roof)
    }

    pub(super) fn cart(&self, mut roof: Roof) -> Option<Roof> {
        // It waits behind the place where it will be met, and that must be clear of whatever came before.
        let rest_ticks = self.rest_ticks + self.rule.ticks(0.5 * CART.rate * ROLLING_SECONDS);
        let (area, window) = self.roll(&mut roof, &CART, rest_ticks, self.rule.full_hold)?;
        roof.add_jump(Target::Cart, area, window);
        Some(roof)
    }

    /// Puts one on `roof`, and returns where it is met and its window.
    pub(super) fn roll(
        &self,
        roof: &mut Roof,
        roller: &Roller,
        rest_ticks: u64,
        longest_hold: u64,
    ) -> Option<(Rect, Window)> {
        let rule = self.rule;
        let player = rule.physics.size;
        let height = (roller.height * rule.jump.height).min(self.scaled(roller.most_height));
        let width = roller.width * height;
        let closing = 1.0 - roller.rate;

        // To the player it is a still hazard of this size.
        let as_if = DVec2::new((player.x + width) / closing - player.x, height);
        let window = rule.hazard_window(as_if, roof.ready_tick + rest_ticks, self.window_ticks as f64, longest_hold)?;
        let first_touch = rule.hazard_left(&window, height) - player.x;
        let area = Rect::new(first_touch + player.x / closing, roof.top(), width, height);
        if !rule.is_in_sight(area.right, &window) {
            return None;
        }

        let rolled = rule.pace.speed(window.first_tick as f64) * rule.ticks(ROLLING_SECONDS) as f64;
        let reach = rolled.max(player.x.max(width) / closing);
        roof.add(Obstacle { action: Action::Drift { rate: roller.rate, reach }, ..self.obstacle(roller.kind, area) });
        roof.busy_until(window.last_tick + rule.recovery(window.hold_ticks, 0.0));
        // All of its way lies on the roof.
        roof.busy_until(rule.tick_past(area.right + roller.rate.abs() * reach).saturating_sub(rule.min_window));
        Some((area, window))
    }
}
