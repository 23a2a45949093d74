//! What the jump key does.

use super::foot::Steering;
use super::wall::WallGrace;
use super::way::Way;
use super::{Body, Input, Physics, State};
use crate::events::{Event, Events};

/// What a jump pushes off from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Takeoff {
    /// Coyote time too, and a ladder.
    Ground,
    /// A wall that lies this way.
    Wall(Way),
    Air,
}

/// All that decides whether a press jumps.
#[derive(Debug, Clone, Copy)]
pub(super) struct Presses {
    key_is_down: bool,
    /// Ticks left in which a press still counts as from the ground.
    coyote_ticks: u16,
    /// Ticks left in which a landing, or a wall, fires the last press.
    buffer_ticks: u16,
    wall: WallGrace,
    air_jumps_used: u8,
}

impl Presses {
    pub const NONE: Self =
        Self { key_is_down: false, coyote_ticks: 0, buffer_ticks: 0, wall: WallGrace::NONE, air_jumps_used: 0 };

    /// After a tick in which `input` counted for nothing.
    pub fn after(input: Input) -> Self {
        Self { key_is_down: input.jump, ..Self::NONE }
    }

    /// Whether nothing is counting down.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.coyote_ticks == 0 && self.buffer_ticks == 0 && self.wall.wall().is_none()
    }

    /// Whether `input` neither presses the jump key nor lets it go.
    #[inline]
    pub fn repeats(&self, input: Input) -> bool {
        !input.tap && input.jump == self.key_is_down
    }

    /// Whether a tick with `input` has nothing to do here.
    #[inline]
    pub fn is_unchanged_by(&self, input: Input) -> bool {
        self.repeats(input) && self.is_idle()
    }

    pub fn land(&mut self) {
        self.coyote_ticks = 0;
        self.wall = WallGrace::NONE;
        self.air_jumps_used = 0;
    }

    /// Clears all but whether the key is down, so that a press that waits does not fire.
    pub fn forget(&mut self) {
        *self = Self { key_is_down: self.key_is_down, ..Self::NONE };
    }

    pub fn leave_ledge(&mut self, physics: &Physics) {
        self.coyote_ticks = physics.coyote_ticks;
    }

    /// The player touched a wall during this tick, and may have left it again.
    pub fn brush_wall(&mut self, physics: &Physics, way: Way) {
        self.wall = WallGrace::new(way, physics.coyote_ticks);
    }

    /// The player is at a wall as this tick ends, so coyote time begins no sooner than the next.
    pub fn rest_on_wall(&mut self, physics: &Physics, way: Way) {
        self.wall = WallGrace::new(way, physics.coyote_ticks + 1);
    }
}

impl Body {
    /// Whether a press now would jump as from the ground.
    pub fn has_footing(&self) -> bool {
        matches!(self.state(), State::Grounded | State::Climbing) || self.presses.coyote_ticks > 0
    }

    /// Which way the wall lies that a press now could jump from.
    pub fn wall_in_reach(&self) -> Option<Way> {
        self.presses.wall.wall()
    }

    /// How many jumps the player could make before landing again, leaving out those from walls.
    pub fn jumps_left(&self, physics: &Physics) -> u8 {
        u8::from(self.has_footing()) + physics.air_jumps - self.presses.air_jumps_used
    }

    /// Whether letting go of the jump key now could change the flight.
    #[inline]
    pub fn is_held_up(&self) -> bool {
        self.state() == State::Boosting || self.leap.hangs
    }

    /// Acts on the jump key, at the start of a tick. `steering` is `None` on a course.
    #[inline]
    pub(super) fn take_keys(
        &mut self,
        physics: &Physics,
        input: Input,
        steering: Option<Steering>,
        events: &mut Events,
    ) {
        if !self.presses.is_unchanged_by(input) {
            self.take_change(physics, input, steering, events);
        }
    }

    #[inline(never)]
    fn take_change(&mut self, physics: &Physics, input: Input, steering: Option<Steering>, events: &mut Events) {
        let is_pressed = input.tap || input.jump && !self.presses.key_is_down;
        self.presses.key_is_down = input.jump;
        let was_let_go = input.tap || !input.jump;
        if self.is_held_up() && was_let_go {
            self.let_go(physics);
        }

        if let Some(takeoff) = self.takeoff(physics, is_pressed) {
            self.jump(physics, takeoff, input.jump, steering);
            events.add(Event::Jumped);
            return;
        }
        // A press that can use nothing else goes into the buffer.
        let presses = &mut self.presses;
        presses.buffer_ticks = if is_pressed { physics.buffer_ticks } else { presses.buffer_ticks.saturating_sub(1) };
        presses.coyote_ticks = presses.coyote_ticks.saturating_sub(1);
        presses.wall.pass_tick();
    }

    fn let_go(&mut self, physics: &Physics) {
        self.leap.hangs = false;
        self.fly_on(physics, self.speed_y(), 0.0);
    }

    /// What a jump in this tick would push off from: the first that the player has, in this order.
    fn takeoff(&self, physics: &Physics, is_pressed: bool) -> Option<Takeoff> {
        let is_buffered = self.presses.buffer_ticks > 0;
        if !is_pressed && !is_buffered {
            return None;
        }
        if self.has_footing() {
            return Some(Takeoff::Ground);
        }
        if let Some(way) = self.wall_in_reach() {
            return Some(Takeoff::Wall(way));
        }
        // A buffered press waits for something to push off from, and never spends one of these.
        if is_pressed && self.presses.air_jumps_used < physics.air_jumps {
            return Some(Takeoff::Air);
        }
        None
    }

    /// Every takeoff makes the same jump, with full fuel. On foot, a run-up scales it.
    fn jump(&mut self, physics: &Physics, takeoff: Takeoff, is_held: bool, steering: Option<Steering>) {
        let mut scale = if steering.is_some() { physics.foot.jump_scale(self.momentum) } else { 1.0 };
        match takeoff {
            Takeoff::Ground => {
                if let Some(steering) = steering
                    && self.lock_ticks == 0.0
                {
                    self.momentum = physics.foot.boosted(self.momentum, steering);
                }
            }
            Takeoff::Wall(way) => {
                scale = 1.0;
                self.momentum = way.opposite().along(physics.wall.jump_speed);
                self.lock_ticks = physics.wall.lock_ticks;
            }
            Takeoff::Air => self.presses.air_jumps_used += 1,
        }
        if self.state() == State::Climbing {
            self.grip.leap();
        }
        let (phase, leap) = physics.jump.take_off(scale, is_held);
        self.enter(phase, 0.0);
        self.leap = leap;
        self.fuel_burnt = 0.0;
        self.presses = Presses { coyote_ticks: 0, buffer_ticks: 0, wall: WallGrace::NONE, ..self.presses };
    }
}
