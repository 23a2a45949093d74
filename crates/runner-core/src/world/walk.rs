//! Level mode's rules.

use std::sync::Arc;

use glam::DVec2;

use super::Outcome;
use super::progress::Progress;
use crate::events::Events;
use crate::level::{Level, Map, Nearby, StartKind};
use crate::motion::{Body, Controls, Kind, Moved, Physics};
use crate::rect::Rect;
use crate::text::{Problems, brief};

/// Room for rounding, in pixels.
const SPARE_REACH: f64 = 1.0;

#[derive(Debug, Clone)]
pub(super) struct Walk {
    pub map: Arc<Map>,
    pub progress: Progress,
    nearby: Nearby,
    /// The furthest that one tick can move the player along each axis.
    reach: DVec2,
}

impl Walk {
    pub fn new(level: &Level, physics: &Physics) -> Result<Self, Problems> {
        let map = Map::new(level, physics.size);
        check_start(level, &map, physics.size)?;
        let reach = physics.fastest() + physics.corner_correction + SPARE_REACH;
        Ok(Self { map: Arc::new(map), progress: Progress::default(), nearby: Nearby::new(), reach })
    }

    /// The player at `position`, or on top of the boxes that now stand there, or at the start if that is in a hazard.
    pub fn body_at(&self, level: &Level, physics: &Physics, position: DVec2) -> Body {
        let lifted = self.map.lifted_clear(position);
        let position = if self.map.piece_around(lifted).is_some() { level.start() } else { lifted };
        if self.map.supports(position) { Body::standing(position) } else { Body::dropped(position, &physics.jump) }
    }

    #[inline]
    pub fn step(&mut self, body: &mut Body, physics: &Physics, controls: Controls) -> (Events, Outcome) {
        let moved = if body.cruise(physics, controls) { Moved::default() } else { self.walk(body, physics, controls) };
        let outcome = match moved.stopped_by {
            Some(Kind::Goal) => Outcome::Finished,
            None if body.position.y + physics.size.y >= self.map.lowest => Outcome::Running,
            _ => Outcome::Died,
        };
        (moved.events, outcome)
    }

    #[inline(never)]
    fn walk(&mut self, body: &mut Body, physics: &Physics, controls: Controls) -> Moved {
        let low = body.position - self.reach;
        let high = body.position + self.reach;
        let terrain = self.nearby.terrain(&self.map, Rect { left: low.x, right: high.x, bottom: low.y, top: high.y });
        body.walk(physics, controls, &terrain)
    }
}

/// The checks of a start that need the player's size.
fn check_start(level: &Level, map: &Map, size: DVec2) -> Result<(), Problems> {
    if let Some(number) = map.piece_around(level.start()) {
        let piece = level.pieces()[number as usize];
        let fault = format!(
            "a {} × {} player at `start` is inside the {} at x = {}, y = {}",
            brief(size.x),
            brief(size.y),
            piece.material.name(),
            brief(piece.area.left),
            brief(piece.area.bottom)
        );
        let cure = format!(
            "`start` is the player's bottom-left corner: move it aside, or above that one's top at y = {}",
            brief(piece.area.top)
        );
        return Err(level.refuse_start(&fault, &cure));
    }
    // A run that carried on after its floor was edited away is lost at once, but it can be recorded.
    if level.start_kind() == StartKind::Designed && level.start().y + size.y < map.lowest {
        let cure = format!("y goes up: put it above y = {}", brief(map.lowest));
        return Err(level.refuse_start("`start` is below the lowest box", &cure));
    }
    Ok(())
}
