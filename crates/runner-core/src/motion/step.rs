//! One tick of motion.

use glam::DVec2;

use super::clearing::Clearing;
use super::contact::swept_area;
use super::foot::Steering;
use super::side::Sides;
use super::stride::Stride;
use super::sweep::Drive;
use super::wall::wall_beside;
use super::way::Way;
use super::{Body, Controls, Input, Moved, Physics, State, TICK_SLACK, Terrain, Touch};

impl Body {
    /// One tick on a course. If nothing is in the way, the body ends at `to_x`.
    #[inline]
    pub fn run<T: Terrain>(&mut self, physics: &Physics, input: Input, to_x: f64, terrain: &T) -> Moved {
        if self.presses.is_unchanged_by(input) && self.cruise_to(to_x) {
            return Moved::default();
        }
        self.run_in_full(physics, input, to_x, terrain)
    }

    #[inline(never)]
    fn run_in_full<T: Terrain>(&mut self, physics: &Physics, input: Input, to_x: f64, terrain: &T) -> Moved {
        let mut moved = Moved::default();
        self.take_keys(physics, input, None, &mut moved.events);
        if !self.coast(to_x, terrain) {
            moved = self.sweep(physics, Drive::Pace { to_x }, terrain, &mut |_| {}, moved);
        }
        self.end_tick();
        moved
    }

    /// In a level, most ticks only repeat the last: the same keys, a steady speed, and nothing near. This plays one of
    /// those with no look at the rules or the terrain, to the same bits as [`Self::walk`], or returns false.
    #[inline]
    pub fn cruise(&mut self, physics: &Physics, controls: Controls) -> bool {
        self.cruising == Some(physics.foot.steering(controls))
            && self.presses.repeats(controls.as_played())
            && self.cruise_to(self.position.x + self.momentum)
    }

    /// Plays a tick in which the keys do nothing, if it stays in the phase and in the clearing.
    #[inline(always)]
    fn cruise_to(&mut self, to_x: f64) -> bool {
        let Some(to) = self.open_air_end(to_x) else { return false };
        if !self.clearing.allows(&swept_area(self.position, to, self.state().is_downward()), self.state()) {
            return false;
        }
        self.glide_to(to);
        self.end_tick();
        true
    }

    /// Any tick in a level. `touch` hears of the coins, checkpoints and moving hazards on the way.
    #[inline]
    pub fn walk<T: Terrain>(
        &mut self,
        physics: &Physics,
        mut controls: Controls,
        terrain: &T,
        touch: &mut dyn FnMut(Touch),
    ) -> Moved {
        let mut moved = Moved::default();
        if terrain.has_fixtures() || self.grip.is_in_use() {
            controls = self.take_ladder_keys(controls, terrain, &mut moved.events);
        }
        let steering = physics.foot.steering(controls);
        self.take_keys(physics, controls.as_played(), Some(steering), &mut moved.events);
        let stride = self.stride(physics, steering);
        let feels_for_walls = |body: &Self| physics.wall.can_jump() && body.state() != State::Grounded;
        self.cruising = None;
        self.lift = None;
        if self.can_coast_on_foot(physics, &stride, steering) && self.coast(self.position.x + stride.gain(1.0), terrain)
        {
            self.follow(&stride, 1.0);
            if !stride.is_steady() {
                self.speed_x = self.momentum;
            } else if stride.ticks.is_infinite()
                && self.presses.is_idle()
                && !self.grip.is_in_use()
                && !feels_for_walls(self)
            {
                self.cruising = Some(steering);
            }
        } else {
            moved = self.sweep(physics, Drive::Keys(steering), terrain, touch, moved);
        }
        if feels_for_walls(self) {
            self.feel_for_walls(physics, steering, terrain);
        }
        self.end_tick();
        moved
    }

    #[inline]
    fn can_coast_on_foot(&self, physics: &Physics, stride: &Stride, steering: Steering) -> bool {
        // With no control in the air, a player can push against a wall without moving into it.
        let may_slide = physics.wall.can_slide()
            && (self.state() == State::Sliding || steering.way.is_some() && stride.heading().is_none());
        stride.ticks > 1.0 + TICK_SLACK && !steering.drops && !may_slide && self.riding.is_none()
    }

    /// Most ticks change no phase and come near nothing. This plays one of those, to the same bits as a sweep, or
    /// returns false without moving.
    #[inline]
    fn coast(&mut self, to_x: f64, terrain: &impl Terrain) -> bool {
        let Some(to) = self.open_air_end(to_x) else { return false };
        let path = swept_area(self.position, to, self.state().is_downward());
        if !self.clearing.allows(&path, self.state()) {
            self.clearing = Clearing::around(&path, self.state(), terrain);
            if !self.clearing.allows(&path, self.state()) {
                return false;
            }
        }
        self.glide_to(to);
        true
    }

    /// Where the tick ends if nothing is in the way; `None` if the phase does not outlast it.
    #[inline]
    fn open_air_end(&self, to_x: f64) -> Option<DVec2> {
        let stint = &self.stint;
        if stint.phase.ticks - stint.elapsed() <= 1.0 + TICK_SLACK {
            return None;
        }
        Some(DVec2::new(to_x, stint.y_after(stint.elapsed() + 1.0, self.position.y)))
    }

    #[inline]
    fn glide_to(&mut self, to: DVec2) {
        self.speed_x = to.x - self.position.x;
        self.position = to;
        self.sides = Sides::NONE;
    }

    /// Notes a wall that the player touches, pushing or not. Between two, it is the one pushed against.
    #[inline(never)]
    fn feel_for_walls(&mut self, physics: &Physics, steering: Steering, terrain: &impl Terrain) {
        let first = steering.way.unwrap_or(Way::Right);
        for way in [first, first.opposite()] {
            if wall_beside(terrain, self.position, way).is_some() {
                self.presses.rest_on_wall(physics, way);
                return;
            }
        }
    }
}
