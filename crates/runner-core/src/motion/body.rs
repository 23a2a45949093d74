//! The player's own state, and what a press does to it.

use glam::DVec2;

use super::clearing::Clearing;
use super::side::Sides;
use super::stint::Stint;
use super::{Input, Jump, Physics, Side, State};
use crate::events::{Event, Events};

/// What a jump pushes off from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Takeoff {
    Ground,
    CoyoteTime,
    Air,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Body {
    pub position: DVec2,
    /// The speed along x as the last tick ended.
    pub speed_x: f64,
    /// The highest y so far, including between ticks.
    pub highest_y: f64,
    pub(super) stint: Stint,
    /// It holds for one terrain, so a body never moves to another.
    pub(super) clearing: Clearing,
    /// Those touched in the last tick.
    pub(super) sides: Sides,
    /// Ticks from the end of the last rise to the start of the stint.
    apex_to_stint: f64,
    apex_y: f64,
    fuel_burnt: f64,
    key_is_down: bool,
    /// Ticks left in which a press still counts as from the ground.
    coyote_ticks: u16,
    /// Ticks left in which a landing fires the last press.
    buffer_ticks: u16,
    air_jumps_used: u8,
}

impl Body {
    pub fn new(position: DVec2, state: State) -> Self {
        Self {
            position,
            speed_x: 0.0,
            highest_y: position.y,
            stint: Stint::new(state, position.y, 0.0),
            clearing: Clearing::NONE,
            sides: Sides::NONE,
            apex_to_stint: 0.0,
            apex_y: position.y,
            fuel_burnt: 0.0,
            key_is_down: false,
            coyote_ticks: 0,
            buffer_ticks: 0,
            air_jumps_used: 0,
        }
    }

    pub fn state(&self) -> State {
        self.stint.state
    }

    /// The exact time since the state began.
    pub fn ticks_in_state(&self) -> f64 {
        self.stint.elapsed()
    }

    pub fn state_began_at_y(&self) -> f64 {
        self.stint.from_y
    }

    /// The y at which the last rise ended, and the exact time since.
    pub fn apex(&self) -> (f64, f64) {
        (self.apex_y, self.ticks_since_apex())
    }

    fn ticks_since_apex(&self) -> f64 {
        self.apex_to_stint + self.stint.elapsed()
    }

    pub fn speed_y(&self, jump: &Jump) -> f64 {
        jump.velocity(self.state(), self.stint.elapsed())
    }

    pub fn fuel_ticks(&self, jump: &Jump) -> f64 {
        let burnt = if self.state() == State::Boosting { self.stint.elapsed() } else { self.fuel_burnt };
        (jump.fuel_ticks - burnt).max(0.0)
    }

    pub fn touches(&self, side: Side) -> bool {
        self.sides.contains(side) || side == Side::Floor && self.state() == State::Grounded
    }

    /// Whether a press now would jump as from the ground.
    pub fn has_footing(&self) -> bool {
        self.state() == State::Grounded || self.coyote_ticks > 0
    }

    /// How many jumps the player could make before landing again.
    pub fn jumps_left(&self, physics: &Physics) -> u8 {
        u8::from(self.has_footing()) + physics.air_jumps - self.air_jumps_used
    }

    /// Acts on the jump key, at the start of a tick.
    #[inline]
    pub(super) fn take_keys(&mut self, physics: &Physics, input: Input, events: &mut Events) {
        let is_pressed = input.tap || input.jump && !self.key_is_down;
        self.key_is_down = input.jump;
        let was_let_go = input.tap || !input.jump;
        if self.state() == State::Boosting && was_let_go {
            self.enter(State::Rising, 0.0);
        }

        if let Some(takeoff) = self.takeoff(physics, is_pressed) {
            self.jump(physics, takeoff, input.jump);
            events.add(Event::Jumped);
            return;
        }
        // A press that can use nothing else goes into the buffer.
        self.buffer_ticks = if is_pressed { physics.buffer_ticks } else { self.buffer_ticks.saturating_sub(1) };
        self.coyote_ticks = self.coyote_ticks.saturating_sub(1);
    }

    /// What a jump in this tick would push off from: the first that the player has, in this order.
    #[inline]
    fn takeoff(&self, physics: &Physics, is_pressed: bool) -> Option<Takeoff> {
        let is_buffered = self.buffer_ticks > 0;
        if !is_pressed && !is_buffered {
            return None;
        }
        if self.state() == State::Grounded {
            return Some(Takeoff::Ground);
        }
        if self.coyote_ticks > 0 {
            return Some(Takeoff::CoyoteTime);
        }
        // A buffered press waits for a landing, and never spends one of these.
        if is_pressed && self.air_jumps_used < physics.air_jumps {
            return Some(Takeoff::Air);
        }
        None
    }

    /// Every takeoff makes the same jump, with full fuel.
    #[inline]
    fn jump(&mut self, physics: &Physics, takeoff: Takeoff, is_held: bool) {
        if takeoff == Takeoff::Air {
            self.air_jumps_used += 1;
        }
        let boosts = is_held && physics.jump.fuel_ticks > 0.0;
        self.enter(if boosts { State::Boosting } else { State::Rising }, 0.0);
        self.fuel_burnt = 0.0;
        self.coyote_ticks = 0;
        self.buffer_ticks = 0;
    }

    /// Changes state at `moment`, from 0 to 1, of the current tick.
    pub(super) fn enter(&mut self, state: State, moment: f64) {
        if self.state() == State::Boosting {
            self.fuel_burnt = self.stint.elapsed() + moment;
        }
        if self.state().is_upward() {
            self.apex_y = self.position.y;
            self.apex_to_stint = 0.0;
        } else {
            self.apex_to_stint = self.ticks_since_apex() + moment;
        }
        self.highest_y = self.highest_y.max(self.position.y);
        self.stint = Stint::new(state, self.position.y, moment);
    }

    pub(super) fn land(&mut self, moment: f64) {
        self.enter(State::Grounded, moment);
        self.fuel_burnt = 0.0;
        self.coyote_ticks = 0;
        self.air_jumps_used = 0;
    }

    pub(super) fn leave_ledge(&mut self, physics: &Physics, moment: f64) {
        self.enter(State::Falling, moment);
        self.coyote_ticks = physics.coyote_ticks;
    }

    /// A tick in which something else moves the body. Presses count for nothing.
    pub fn carry(&mut self, to: DVec2, is_set_down: bool, input: Input) {
        let body = Self::new(to, if is_set_down { State::Grounded } else { State::Falling });
        *self = Self { speed_x: self.speed_x, highest_y: self.highest_y.max(to.y), key_is_down: input.jump, ..body };
    }

    #[inline]
    pub(super) fn end_tick(&mut self) {
        self.stint.end_tick();
        if self.position.y > self.highest_y {
            self.highest_y = self.position.y;
        }
    }
}
