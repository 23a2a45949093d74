//! The motion along x through one tick, stride by stride.

use crate::motion::foot::Steering;
use crate::motion::stride::Stride;
use crate::motion::way::Way;
use crate::motion::{Body, Physics, TICK_SLACK};

/// What moves the player along x.
#[derive(Debug, Clone, Copy)]
pub(in crate::motion) enum Drive {
    /// A course's pace, which ends the tick here.
    Pace {
        to_x: f64,
    },
    Keys(Steering),
}

#[derive(Debug)]
pub(super) struct Travel {
    /// `None` on a course.
    steering: Option<Steering>,
    /// From now on, as the rules give it.
    stride: Stride,
    /// A steady stride is measured back from where it ends the tick, so that however many legs the tick has, it ends
    /// at the same bits. This is that place, and the speed that gets there.
    to_x: f64,
    steady_speed: f64,
}

impl Travel {
    #[inline]
    pub fn new(body: &Body, physics: &Physics, drive: Drive) -> Self {
        let x = body.position.x;
        let (steering, stride, to_x) = match drive {
            Drive::Pace { to_x } => (None, Stride::steady(to_x - x), to_x),
            Drive::Keys(steering) => {
                let stride = body.stride(physics, steering);
                (Some(steering), stride, x + stride.speed)
            }
        };
        Self { steering, stride, to_x, steady_speed: to_x - x }
    }

    #[inline]
    pub fn stride(&self) -> Stride {
        let mut stride = self.stride;
        if stride.is_steady() {
            stride.speed = self.steady_speed;
        }
        stride
    }

    pub fn pushed_way(&self) -> Option<Way> {
        self.steering?.way
    }

    #[inline]
    pub fn drops(&self) -> bool {
        self.steering.is_some_and(|steering| steering.drops)
    }

    /// Where a player who is at `x` at the moment `now` would be at a later `moment` of this stride.
    #[inline]
    pub fn x_at(&self, moment: f64, now: f64, x: f64) -> f64 {
        let next = if self.stride.is_steady() {
            self.to_x - self.steady_speed * (1.0 - moment)
        } else {
            x + self.stride.gain(moment - now)
        };
        // Rounding must not move it backwards, into a box just left.
        if Way::of_motion(next - x) == self.stride().heading() { next } else { x }
    }

    /// The body has gone along the stride for `ticks`.
    #[inline]
    pub fn follow(&self, body: &mut Body, ticks: f64) {
        // A stride that gets no time gives no speed: a wall may be about to take it.
        if self.steering.is_some() && (ticks > 0.0 || self.stride.ticks <= TICK_SLACK) {
            body.follow(&self.stride, ticks);
        }
        body.speed_x = if self.stride.is_steady() { self.steady_speed } else { body.momentum };
    }

    /// A wall has held the body back until `now`.
    pub fn wait(&mut self, body: &mut Body, now: f64) {
        body.speed_x = 0.0;
        self.to_x = body.position.x + self.steady_speed * (1.0 - now);
    }

    /// Takes up the keys' stride from wherever a platform or a ladder has left the body.
    pub fn resume(&mut self, body: &Body, physics: &Physics, now: f64) {
        let Some(steering) = self.steering else { return };
        self.stride = body.stride(physics, steering);
        self.steady_speed = self.stride.speed;
        self.to_x = body.position.x + self.steady_speed * (1.0 - now);
    }

    /// Corner correction has moved the body.
    pub fn shift(&mut self, by: f64) {
        self.to_x += by;
    }

    /// Takes up the stride that the keys give the body as it is `now`.
    #[inline]
    pub fn steer(&mut self, body: &Body, physics: &Physics, now: f64) {
        let Some(steering) = self.steering else { return };
        let next = body.stride(physics, steering);
        let goes_on_steadily = self.stride.is_steady() && next.speed == self.stride.speed;
        if !goes_on_steadily {
            self.steady_speed = next.speed;
            self.to_x = body.position.x + next.speed * (1.0 - now);
        }
        self.stride = next;
    }
}
