//! On a moving platform. The player's own stride is counted from the platform, and its speed is added to that.

use glam::DVec2;

use super::{Ending, Sweep};
use crate::motion::contact::{AlongY, Leg};
use crate::motion::fixture::Lap;
use crate::motion::stride::Stride;
use crate::motion::way::Way;
use crate::motion::{TICK_SLACK, Terrain};

impl<T: Terrain> Sweep<'_, T> {
    /// How the player moves along the platform. A wall that holds it back makes it slip.
    pub(super) fn stride_along(&self, lap: &Lap) -> Stride {
        if self.wall.is_some() { Stride::steady(-lap.velocity().x) } else { self.travel.stride() }
    }

    /// The leg from now until the player or the platform changes course, or the platform runs out.
    #[inline(never)]
    pub(super) fn leg_riding(&self, lap: &Lap) -> (Leg, Ending) {
        let from = self.body.position;
        let velocity = lap.velocity();
        let carried = self.travel.stride().carried_at(velocity.x);
        let stride = if self.wall.is_some() { Stride::steady(0.0) } else { carried };
        let stride_ends_at = if self.pushes_on_the_wall() { 1.0 } else { self.now + carried.ticks };
        let mut end = stride_ends_at.min(lap.ends_at());
        if end > 1.0 - TICK_SLACK {
            end = 1.0;
        }

        let along = self.stride_along(lap);
        let platform = lap.area_at(self.now);
        if let Some(way) = along.heading() {
            let room = way.faces(&platform).far - way.along(from.x);
            if way.along(along.gain(end - self.now)) >= room {
                end = end.min(self.now + along.ticks_to_gain(way.along(room)));
            }
        }

        // Measured from the platform's own place, so that the two cannot drift apart.
        let platform_then = lap.area_at(end);
        let x = platform_then.right + (from.x - platform.right) + along.gain(end - self.now);
        let x = if Way::of_motion(x - from.x) == stride.heading() { x } else { from.x };
        let mut leg = Leg {
            stint: self.body.stint,
            start: self.now,
            end,
            from,
            to: DVec2::new(x, platform_then.top),
            stride,
            along_y: AlongY::With(Stride::steady(velocity.y)),
        };
        self.cut_where_the_wall_ends(&mut leg);
        (leg, Ending::Turn)
    }

    /// Takes in `ticks` of the ride, apart from the change of place.
    pub(super) fn follow_riding(&mut self, ticks: f64) {
        if self.pushes_on_the_wall() {
            self.body.speed_x = self.body.momentum;
        } else {
            self.travel.follow(self.body, ticks);
        }
        self.travel.resume(self.body, self.physics, self.now);
    }

    /// A rider who is held may be walking away from the wall, and only too slowly.
    fn pushes_on_the_wall(&self) -> bool {
        let Some(wall) = self.wall else { return false };
        let way = if self.body.position.x <= wall.left { Way::Right } else { Way::Left };
        self.travel.stride().heading() == Some(way)
    }

    /// The wall takes only the speed that closes on it. So a rider keeps up with a wall that its platform is leaving.
    /// Returns whether it goes on into the wall.
    pub(super) fn stop_rider_at(&mut self, way: Way, lap: &Lap) -> bool {
        let keeping_up = (-way.along(lap.velocity().x)).max(0.0);
        self.body.momentum = way.along(way.along(self.body.momentum).min(keeping_up));
        self.body.lock_ticks = 0.0;
        self.travel.resume(self.body, self.physics, self.now);
        self.travel.stride().carried_at(lap.velocity().x).heading() == Some(way)
    }
}
