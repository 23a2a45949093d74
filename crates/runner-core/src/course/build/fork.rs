//! A choice of roads. One press clears the spikes: a tap stays on the roof, and a full hold lands on a walkway.

use super::{Builder, Roof};
use crate::course::{Feature, ObstacleKind, Target, Window};
use crate::rect::Rect;

const THICKNESS: f64 = 14.0;
/// Running on the walkway before its own spikes.
const REST_SECONDS: f64 = 0.1;

impl Builder<'_> {
    pub(super) fn fork(&self, mut roof: Roof) -> Option<Roof> {
        let rule = self.rule;
        let height = self.between_tap_and_full()?;
        let top = roof.top() + height;
        let has_headroom = height - self.scaled(THICKNESS) > rule.physics.size.y;
        if !has_headroom || top + rule.physics.size.y > rule.view_height {
            return None;
        }
        let (low_spikes, low) = self.hop(roof.top(), roof.ready_tick + self.rest_ticks)?;
        let up = Window { hold_ticks: rule.full_hold, ..low };
        let full = rule.jump.arc(rule.full_hold);
        let left = rule.pace.x_within(up.first_tick as f64 + full.up_at(height));
        let first_landing = rule.pace.x_within(up.first_tick as f64 + full.down_at(height));

        // A jump on the low road may put its head through the walkway, so the spikes there come after it has landed.
        let both_have_landed = up.last_tick + rule.recovery(0, 0.0).max(rule.recovery(up.hold_ticks, height));
        let (high_spikes, high) = self.hop(top, both_have_landed + rule.ticks(REST_SECONDS))?;
        let last_tick_up_there = high.last_tick + rule.recovery(0, 0.0);
        let walkway =
            Rect { left, right: rule.pace.x(last_tick_up_there as f64), bottom: top - self.scaled(THICKNESS), top };
        if !rule.is_in_sight(first_landing, &up) {
            return None;
        }

        let mut fork = self.obstacle(ObstacleKind::Fork, walkway);
        fork.spikes.extend([low_spikes, high_spikes]);
        roof.add(fork);
        roof.add_jump(Target::Fork, low_spikes, low);
        roof.section.extras_mut().high_road = vec![
            Feature { target: Target::Fork, area: Rect { right: first_landing, ..walkway }, window: Some(up) },
            Feature { target: Target::Hazard, area: high_spikes, window: Some(high) },
        ];
        roof.busy_until(last_tick_up_there + rule.jump.ticks_to_fall(height).ceil() as u64 + 1);
        Some(roof)
    }
}
