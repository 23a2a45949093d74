//! The still spikes that any course may have.

use glam::DVec2;

use super::Generator;
use crate::course::Target;
use crate::course::feel::{self, EASY_LEEWAY_SECONDS};
use crate::random::{Stream, between};
use crate::rect::Rect;

/// What every section draws for its hazard, in this order, whether or not it gets one.
pub(super) struct HazardDraws {
    pub presence: f64,
    tallness: f64,
    size: f64,
    rest: f64,
}

impl HazardDraws {
    pub fn new(stream: &mut Stream) -> Self {
        Self { presence: stream.unit(), tallness: stream.unit(), size: stream.unit(), rest: stream.unit() }
    }
}

impl Generator {
    /// Adds a tall hazard that takes a held key, a low one to hop, or none if the jump can clear neither fairly.
    pub(super) fn hazard(&mut self, draws: &HazardDraws) {
        let rule = self.rule;
        let first_tick = self.tick_after(self.rest_share() * feel::HAZARD_REST_SECONDS.at(draws.rest));
        let wished_ticks = self.window_with(EASY_LEEWAY_SECONDS * feel::HAZARD_LEEWAY.at(self.difficulty()));
        let low = DVec2::new(feel::LOW_HAZARD_WIDTH.at(draws.size) * rule.scale, feel::low_hazard_height(&rule));
        for size in self.tall_hazard_size(draws).into_iter().chain([low]) {
            if let Some(window) = rule.hazard_window(size, first_tick, wished_ticks, self.caps.hold_ticks) {
                let area = Rect::new(rule.hazard_left(&window, size.y), self.roof.top(), size.x, size.y);
                self.roof.add_jump(Target::Hazard, area, window);
                self.roof.busy_until(window.last_tick + rule.recovery(window.hold_ticks, 0.0));
                return;
            }
        }
    }

    fn tall_hazard_size(&self, draws: &HazardDraws) -> Option<DVec2> {
        let jump = &self.rule.jump;
        let height = between(jump.height, jump.arc(self.caps.hold_ticks).peak, feel::TALL_HAZARD_HEIGHT.at(draws.size));
        let scale = self.rule.scale;
        let fits =
            height > feel::TALL_HAZARD_LEAST_HEIGHT * jump.height && height <= feel::TALL_HAZARD_MOST_HEIGHT * scale;
        if draws.tallness < feel::TALL_HAZARD_CHANCE && fits {
            Some(DVec2::new(feel::TALL_HAZARD_WIDTH * scale, height))
        } else {
            None
        }
    }
}
