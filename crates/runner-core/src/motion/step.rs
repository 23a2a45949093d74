//! One tick of motion.

use glam::DVec2;

use super::clearing::Clearing;
use super::contact::swept_area;
use super::side::Sides;
use super::sweep::TICK_SLACK;
use super::{Body, Input, Moved, Physics, Terrain};

impl Body {
    /// One tick. If nothing is in the way, the body ends at `to_x`.
    #[inline]
    pub fn step<T: Terrain>(&mut self, physics: &Physics, input: Input, to_x: f64, terrain: &T) -> Moved {
        let mut moved = Moved::default();
        self.take_keys(physics, input, &mut moved.events);
        if !self.coast(physics, to_x, terrain) {
            moved = self.sweep(physics, to_x, terrain, moved);
        }
        self.end_tick();
        moved
    }

    /// Most ticks change no state and come near nothing. This plays one of those, to the same bits as a sweep, or
    /// returns false without moving.
    #[inline]
    fn coast(&mut self, physics: &Physics, to_x: f64, terrain: &impl Terrain) -> bool {
        let stint = &self.stint;
        let from = self.position;
        if physics.jump.duration(stint.state) - stint.elapsed() <= 1.0 + TICK_SLACK {
            return false;
        }
        let to = DVec2::new(to_x, stint.y_after(&physics.jump, stint.elapsed() + 1.0, from.y));
        let path = swept_area(from, to, stint.state);
        if !self.clearing.allows(&path, stint.state) {
            self.clearing = Clearing::around(&path, stint.state, terrain);
            if !self.clearing.allows(&path, stint.state) {
                return false;
            }
        }
        self.position = to;
        self.speed_x = to_x - from.x;
        self.sides = Sides::NONE;
        true
    }
}
