//! A spring in a bed of spikes. Every jump of the window comes down on it, and every bounce clears the rest of the bed.

use super::{Builder, Roof};
use crate::course::fairness::MARGIN;
use crate::course::obstacle::Action;
use crate::course::{Obstacle, ObstacleKind, Target, Window};
use crate::limits;
use crate::rect::Rect;

/// How far its top is above the roof, as a multiple of the spikes' height.
const HEIGHT: f64 = 1.6;
/// The bed starts this much later than it could, so a full jump from its very edge goes too far.
const OVERSHOOT_SECONDS: f64 = 0.1;

impl Builder<'_> {
    pub(super) fn spring(&self, mut roof: Roof) -> Option<Roof> {
        let rule = self.rule;
        let first_tick = roof.ready_tick + self.rest_ticks;
        let window = Window { first_tick, last_tick: first_tick + self.window_ticks, hold_ticks: rule.full_hold };
        let spike_height = self.low_height();
        let height = HEIGHT * spike_height;
        let shortest = rule.jump.arc(window.hold_ticks);
        let longest = rule.jump.arc(window.hold_ticks + rule.min_window);

        let first_bounce = first_tick as f64 + shortest.down_at(height);
        let last_bounce = window.last_tick as f64 + longest.down_at(height);
        let area = Rect {
            left: rule.pace.x_within(first_bounce - MARGIN),
            right: rule.pace.x_within(last_bounce + MARGIN) + rule.physics.size.x,
            bottom: roof.top(),
            top: roof.top() + height,
        };
        let throw = shortest.peak;
        let falls_to = |y: f64| rule.jump.ticks_of_bounce(throw, throw + height - y);
        let overshoot_ticks = if self.is_debut { 0 } else { rule.ticks(OVERSHOOT_SECONDS) };
        let bed = Rect {
            left: rule.hazard_left(&Window { last_tick: window.last_tick + overshoot_ticks, ..window }, spike_height),
            right: rule.pace.x_within(first_bounce + falls_to(spike_height) - MARGIN),
            bottom: roof.top(),
            top: roof.top() + spike_height,
        };

        let is_in_the_bed = bed.left < area.left && area.right < bed.right;
        let is_needed = bed.width() > rule.speed_bound(first_tick) * longest.down_at(0.0);
        let air_seconds = (longest.down_at(0.0) + falls_to(0.0)) / rule.physics.tick_rate;
        let is_within_limits = limits::BOUNCE_HEIGHT.contains(&throw) && air_seconds <= limits::COURSE_AIR_SECONDS;
        if !(is_in_the_bed && is_needed && is_within_limits && rule.is_in_sight(area.right, &window)) {
            return None;
        }
        let mut spring =
            Obstacle { action: Action::Bounce { height: throw }, ..self.obstacle(ObstacleKind::Spring, area) };
        spring.spikes.push(bed);
        roof.add(spring);
        roof.add_jump(Target::Spring, area, window);
        roof.busy_until((last_bounce + falls_to(0.0)).ceil() as u64 + 1);
        roof.busy_until(window.last_tick + rule.recovery(window.hold_ticks, 0.0));
        Some(roof)
    }
}
