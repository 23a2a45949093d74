//! A beam over something to hop. A tap's window stays under it, and any full jump that clears the thing meets it.

use super::rolling::BARREL;
use super::{Builder, Roof};
use crate::course::{Obstacle, ObstacleKind, Target, Window};
use crate::rect::Rect;

const THICKNESS: f64 = 30.0;

impl Builder<'_> {
    pub(super) fn beam(&self, mut roof: Roof) -> Option<Roof> {
        let (spikes, window) = self.hop(roof.top(), roof.ready_tick + self.rest_under_a_beam())?;
        let mut beam = self.beam_over(&roof, spikes, &window)?;
        beam.spikes.push(spikes);
        self.hang(&mut roof, beam, spikes, window);
        Some(roof)
    }

    pub(super) fn beam_over_a_barrel(&self, mut roof: Roof) -> Option<Roof> {
        let bare = roof.clone();
        let (barrel, window) = self.roll(&mut roof, &BARREL, self.rest_under_a_beam(), 0)?;
        let beam = self.beam_over(&bare, barrel, &window)?;
        self.hang(&mut roof, beam, barrel, window);
        Some(roof)
    }

    /// It leaves room for the beam to reach back over the earliest full jump.
    fn rest_under_a_beam(&self) -> u64 {
        self.rest_ticks + self.rule.full_hold
    }

    fn beam_over(&self, roof: &Roof, hurdle: Rect, window: &Window) -> Option<Obstacle> {
        let rule = self.rule;
        let player = rule.physics.size;
        let height = self.between_tap_and_full()?;
        let bottom = roof.top() + height + player.y;
        if bottom + self.scaled(THICKNESS) > rule.view_height {
            return None;
        }
        // The earliest full jump that clears the hurdle has its apex under one end, and the latest under the other.
        let full = rule.jump.arc(rule.full_hold);
        let speed = rule.speed_bound(window.first_tick);
        let left = hurdle.left - speed * (full.down_at(hurdle.height()) - full.apex_ticks);
        let right = hurdle.right + speed * (full.apex_ticks - full.up_at(hurdle.height()));
        let clear_of_the_last_jump = rule.pace.x(roof.ready_tick as f64) + player.x;
        let area = Rect { left: left.max(clear_of_the_last_jump), right, bottom, top: bottom + self.scaled(THICKNESS) };
        Some(self.obstacle(ObstacleKind::Beam, area))
    }

    fn hang(&self, roof: &mut Roof, beam: Obstacle, hurdle: Rect, window: Window) {
        roof.busy_until(window.last_tick + self.rule.recovery(0, 0.0));
        roof.busy_until(self.rule.tick_past(beam.area.right));
        roof.add_jump(Target::Beam, hurdle, window);
        roof.add(beam);
    }
}
