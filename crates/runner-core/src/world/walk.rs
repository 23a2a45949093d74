//! Level mode's rules.

use std::sync::Arc;

use glam::DVec2;

use super::Outcome;
use crate::level::{Level, Map, Nearby};
use crate::motion::{Body, Events, Input, Kind, Physics, State};
use crate::rect::Rect;
use crate::text::{Problems, brief};
use crate::tuning::{Key, Tuning};

#[derive(Debug, Clone)]
pub(super) struct Walk {
    pub map: Arc<Map>,
    nearby: Nearby,
    speed: f64,
    /// The furthest that one tick can move the player along each axis.
    reach: DVec2,
}

impl Walk {
    pub fn new(level: &Level, tuning: &Tuning, physics: &Physics) -> Result<Self, Problems> {
        let (map, start) = (Map::new(level, physics.size), level.start());
        let refuse = |fault: String, cure: String| Err(level.start_place.clone().problem(fault, cure).into());
        if let Some(piece) = map.piece_around(start).map(|number| level.pieces()[number]) {
            let [width, height, x, y, top] =
                [physics.size.x, physics.size.y, piece.area.left, piece.area.bottom, piece.area.top].map(brief);
            let fault = format!(
                "a {width} × {height} player at `start` is inside the {} at x = {x}, y = {y}",
                piece.material.name()
            );
            return refuse(
                fault,
                format!(
                    "`start` is the player's bottom-left corner: move it aside, or above that one's top at y = {top}"
                ),
            );
        }
        if start.y + physics.size.y < map.lowest {
            return refuse(
                "`start` is below the lowest box".to_owned(),
                format!("y goes up: put it above y = {}", brief(map.lowest)),
            );
        }
        let speed = tuning[Key::WalkSpeed] / physics.tick_rate;
        let reach =
            DVec2::new(speed, physics.jump.speed.max(physics.jump.terminal_speed)) + physics.corner_correction + 1.0;
        Ok(Self { map: Arc::new(map), nearby: Nearby::new(), speed, reach })
    }

    /// The player at `position`, or on top of whatever now stands there.
    pub fn body_at(&self, level: &Level, mut position: DVec2) -> Body {
        while let Some(piece) = self.map.piece_around(position).map(|number| level.pieces()[number]) {
            if !piece.material.is_box() {
                return self.body_at(level, level.start());
            }
            position.y = piece.area.top;
        }
        Body::new(position, if self.map.supports(position) { State::Grounded } else { State::Falling })
    }

    #[inline]
    pub fn step(&mut self, body: &mut Body, physics: &Physics, input: Input) -> (Events, Outcome) {
        let (low, high) = (body.position - self.reach, body.position + self.reach);
        let terrain = self.nearby.terrain(&self.map, Rect { left: low.x, right: high.x, bottom: low.y, top: high.y });
        let moved = body.step(physics, input, body.position.x + input.direction() * self.speed, &terrain);
        let outcome = match moved.stopped_by {
            Some(Kind::Goal) => Outcome::Finished,
            None if body.position.y + physics.size.y >= self.map.lowest => Outcome::Running,
            _ => Outcome::Died,
        };
        (moved.events, outcome)
    }
}
