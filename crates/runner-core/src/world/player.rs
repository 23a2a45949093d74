//! The player, as a frontend sees it.

use glam::DVec2;

use crate::motion::{Body, Physics, Side, State};
use crate::rect::Rect;

/// The player at the end of a tick, in pixels and seconds.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Player {
    /// The bottom-left corner.
    pub position: DVec2,
    /// Pixels a second, without the speed of a platform that carries it.
    pub velocity: DVec2,
    /// Width and height.
    pub size: DVec2,
    /// The part of the jump.
    pub state: State,
    /// Fuel left.
    pub fuel_seconds: f64,
    /// The highest y so far, including moments between ticks.
    pub highest_y: f64,
    body: Body,
}

impl Player {
    pub(crate) fn new(body: &Body, physics: &Physics) -> Self {
        Self {
            position: body.position,
            velocity: DVec2::new(body.speed_x, body.speed_y()) * physics.tick_rate,
            size: physics.size,
            state: body.state(),
            fuel_seconds: body.fuel_ticks(&physics.jump) / physics.tick_rate,
            highest_y: body.highest_y,
            body: *body,
        }
    }

    /// The collision box.
    pub fn area(&self) -> Rect {
        Rect::new(self.position.x, self.position.y, self.size.x, self.size.y)
    }

    /// Whether a moving platform carries it.
    pub fn is_riding(&self) -> bool {
        self.body.riding.is_some()
    }

    /// Whether the player met a box on this side during the last tick.
    pub fn touches(&self, side: Side) -> bool {
        self.body.touches(side)
    }
}
