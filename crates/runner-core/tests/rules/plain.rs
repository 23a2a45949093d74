//! The rules of movement once more, as plainly as they can be put: a speed and an acceleration, in pixels and seconds.
//!
//! It shares nothing with the core. `exact` drives it from event to event, and `contacts` in tiny steps.

use runner_core::{Controls, DVec2, Key, Tuning};

#[derive(Debug, Clone, Copy)]
pub enum Takeoff {
    Ground,
    /// -1 for a wall on the left, and 1 for one on the right.
    Wall(f64),
    Air,
}

/// A speed that is being moved toward, and how quickly. The rate may be 0 or infinite.
#[derive(Debug, Clone, Copy)]
pub struct Pull {
    pub to: f64,
    pub rate: f64,
}

#[derive(Debug, Clone)]
pub struct Plain {
    pub tuning: Tuning,
    pub speed: DVec2,
    pub is_grounded: bool,
    /// Fuel left, while boosting; otherwise 0.
    pub boost_seconds: f64,
    pub lock_seconds: f64,
    pub holds_own_press: bool,
    pub scale: f64,
    /// By a spring, so letting go of the jump key takes no speed away.
    is_thrown: bool,
}

pub fn direction(keys: Controls) -> f64 {
    f64::from(u8::from(keys.input().right)) - f64::from(u8::from(keys.input().left))
}

impl Plain {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            tuning: tuning.clone(),
            speed: DVec2::ZERO,
            is_grounded: true,
            boost_seconds: 0.0,
            lock_seconds: 0.0,
            holds_own_press: false,
            scale: 1.0,
            is_thrown: false,
        }
    }

    fn top_speed(&self, keys: Controls) -> f64 {
        let sprints = keys.sprint() && self.tuning[Key::SprintSpeed] > 0.0;
        self.tuning[if sprints { Key::SprintSpeed } else { Key::WalkSpeed }]
    }

    pub fn jump(&mut self, takeoff: Takeoff, keys: Controls) {
        let highest = self.tuning[Key::WalkSpeed].max(self.tuning[Key::SprintSpeed]);
        self.scale = 1.0 + (self.tuning[Key::RunningJumpScale] - 1.0) * (self.speed.x.abs() / highest).min(1.0);
        let way = direction(keys);
        match takeoff {
            Takeoff::Ground if way != 0.0 && self.lock_seconds <= 0.0 => {
                let room = self.top_speed(keys) + self.tuning[Key::JumpBoost] - way * self.speed.x;
                self.speed.x += way * room.clamp(0.0, self.tuning[Key::JumpBoost]);
            }
            Takeoff::Wall(side) => {
                self.scale = 1.0;
                self.speed.x = -side * self.tuning[Key::WallJumpSpeed];
                self.lock_seconds = self.tuning[Key::WallJumpLock];
            }
            Takeoff::Ground | Takeoff::Air => {}
        }
        self.is_grounded = false;
        self.is_thrown = false;
        self.holds_own_press = keys.input().jump;
        self.boost_seconds = if self.holds_own_press { self.tuning[Key::Fuel] } else { 0.0 };
        let launch = if self.boost_seconds > 0.0 { self.tuning[Key::BoostSpeedScale] } else { 1.0 };
        self.speed.y = self.scale * launch * self.tuning[Key::JumpSpeed];
    }

    pub fn end_boost(&mut self) {
        self.boost_seconds = 0.0;
        if !self.is_thrown {
            self.speed.y = self.speed.y.min(self.scale * self.tuning[Key::JumpSpeed]);
        }
    }

    pub fn throw(&mut self, speed: f64) {
        self.speed.y = speed;
        self.is_grounded = false;
        self.is_thrown = true;
    }

    pub fn let_go(&mut self) {
        self.holds_own_press = false;
        self.end_boost();
    }

    pub fn land(&mut self) {
        self.let_go();
        self.speed.y = 0.0;
        self.is_grounded = true;
        self.scale = 1.0;
    }

    pub fn hit_wall(&mut self) {
        self.speed.x = 0.0;
        self.lock_seconds = 0.0;
    }

    /// Makes each change along x that takes no time, and gives the one that does.
    pub fn pull_x(&mut self, keys: Controls) -> Pull {
        loop {
            let pull = self.wish_x(keys);
            if pull.to == self.speed.x {
                return Pull { rate: 0.0, ..pull };
            }
            if pull.rate.is_finite() {
                return pull;
            }
            self.speed.x = pull.to;
        }
    }

    fn wish_x(&self, keys: Controls) -> Pull {
        let tuning = &self.tuning;
        let way = direction(keys);
        let top = self.top_speed(keys);
        let walk = tuning[Key::WalkSpeed];
        let control = if self.is_grounded { 1.0 } else { tuning[Key::AirControl] };
        let friction = if self.is_grounded { 1.0 } else { tuning[Key::AirFriction] };
        let pull = |to, speed: f64, time: Key, multiple: f64| Pull {
            to,
            rate: if multiple == 0.0 { 0.0 } else { multiple * speed / tuning[time] },
        };
        if self.lock_seconds > 0.0 {
            Pull { to: self.speed.x, rate: 0.0 }
        } else if way == 0.0 {
            pull(0.0, walk, Key::TimeToStop, friction)
        } else if way * self.speed.x < 0.0 {
            pull(0.0, walk, Key::TimeToTurn, control)
        } else if way * self.speed.x > top {
            pull(way * top, walk, Key::TimeToStop, friction * tuning[Key::OverspeedFriction])
        } else {
            pull(way * top, top, Key::TimeToTopSpeed, control)
        }
    }

    /// The same along y, in the air. `to` is the next speed at which gravity changes.
    pub fn pull_y(&mut self, pushes_on_wall: bool) -> Pull {
        let tuning = &self.tuning;
        let slides = pushes_on_wall && tuning[Key::WallSlideSpeed] > 0.0;
        let fastest = tuning[Key::TerminalVelocity].min(if slides { tuning[Key::WallSlideSpeed] } else { f64::MAX });
        let gravity = self.scale * tuning[Key::Gravity];
        let fall = gravity * tuning[Key::FallGravityScale];
        let band = if self.holds_own_press { self.scale * tuning[Key::ApexSpeed] } else { 0.0 };
        let hang = tuning[Key::ApexGravityScale];
        if self.speed.y <= 0.0 {
            self.boost_seconds = 0.0;
        }
        self.speed.y = self.speed.y.max(-fastest);
        match self.speed.y {
            _ if self.boost_seconds > 0.0 => Pull { to: 0.0, rate: gravity * tuning[Key::BoostGravityScale] },
            speed if speed > band => Pull { to: band, rate: gravity },
            speed if speed > 0.0 => Pull { to: 0.0, rate: gravity * hang },
            speed if speed == -fastest => Pull { to: speed, rate: 0.0 },
            speed if speed > -band => Pull { to: -band.min(fastest), rate: fall * hang },
            _ => Pull { to: -fastest, rate: fall },
        }
    }
}

impl Pull {
    pub fn seconds_from(self, speed: f64) -> f64 {
        if self.rate == 0.0 { f64::INFINITY } else { (self.to - speed).abs() / self.rate }
    }

    pub fn acceleration_at(self, speed: f64) -> f64 {
        self.rate.copysign(self.to - speed)
    }

    /// Changes `speed` for `seconds`, no further than `to`, and gives the distance at its mean.
    pub fn advance(self, speed: &mut f64, seconds: f64) -> f64 {
        let before = *speed;
        *speed = if seconds >= self.seconds_from(before) {
            self.to
        } else {
            before + self.acceleration_at(before) * seconds
        };
        (before + *speed) / 2.0 * seconds
    }
}
