//! The player's own state, and what a press does to it.

use glam::DVec2;

use super::clearing::Clearing;
use super::{Input, Jump, Side, State};
use crate::events::{Event, Events};
use crate::tuning::{Key, Tuning};

/// Everything that motion needs from a tuning.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Physics {
    pub jump: Jump,
    pub size: DVec2,
    pub tick_rate: f64,
    pub corner_correction: f64,
    coyote_ticks: u16,
    buffer_ticks: u16,
    air_jumps: u8,
}

impl Physics {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            jump: Jump::new(tuning),
            size: DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]),
            tick_rate: tuning[Key::TickRate],
            corner_correction: tuning[Key::CornerCorrection],
            coyote_ticks: tuning.ticks(tuning[Key::CoyoteTime]) as u16,
            buffer_ticks: tuning.ticks(tuning[Key::JumpBuffer]) as u16,
            air_jumps: tuning[Key::AirJumps] as u8,
        }
    }
}

/// A state and where it began. Height is worked out from here, never added up tick by tick.
#[derive(Debug, Clone, Copy)]
pub(super) struct Phase {
    pub state: State,
    pub from_y: f64,
    /// How far into its first tick it began, from 0 to 1.
    began: f64,
    /// Ticks that have ended since.
    age: f64,
}

impl Phase {
    /// Ticks in this phase at the start of the current tick; negative if it began inside that tick.
    pub fn elapsed(&self) -> f64 {
        self.age - self.began
    }

    /// The height after `ticks` in this phase. Rounding must not take it back past `y`, into a box just left.
    #[inline]
    pub fn y_after(&self, jump: &Jump, ticks: f64, y: f64) -> f64 {
        let next = self.from_y + jump.gain(self.state, ticks);
        if (next > y) == self.state.is_upward() { next } else { y }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Body {
    pub position: DVec2,
    /// The speed along x as the last tick ended.
    pub speed_x: f64,
    /// The highest y so far, including between ticks.
    pub highest_y: f64,
    pub(super) phase: Phase,
    /// It holds for one terrain, so a body never moves to another.
    pub(super) clearing: Clearing,
    /// A bit for each [`Side`] touched in the last tick.
    pub(super) sides: u8,
    /// Ticks from the end of the last rise to the start of the phase.
    apex_to_phase: f64,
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
            phase: Phase { state, from_y: position.y, began: 0.0, age: 0.0 },
            clearing: Clearing::NONE,
            sides: 0,
            apex_to_phase: 0.0,
            apex_y: position.y,
            fuel_burnt: 0.0,
            key_is_down: false,
            coyote_ticks: 0,
            buffer_ticks: 0,
            air_jumps_used: 0,
        }
    }

    pub fn state(&self) -> State {
        self.phase.state
    }

    /// The exact time since the state began.
    pub fn ticks_in_state(&self) -> f64 {
        self.phase.elapsed()
    }

    pub fn state_began_at_y(&self) -> f64 {
        self.phase.from_y
    }

    /// The y at which the last rise ended, and the exact time since.
    pub fn apex(&self) -> (f64, f64) {
        (self.apex_y, self.apex_to_phase + self.phase.elapsed())
    }

    pub fn speed_y(&self, jump: &Jump) -> f64 {
        jump.velocity(self.state(), self.phase.elapsed())
    }

    pub fn fuel_ticks(&self, jump: &Jump) -> f64 {
        let burnt = if self.state() == State::Boosting { self.phase.elapsed() } else { self.fuel_burnt };
        (jump.fuel_ticks - burnt).max(0.0)
    }

    pub fn touches(&self, side: Side) -> bool {
        self.sides & side.bit() != 0 || side == Side::Floor && self.state() == State::Grounded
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
        let pressed = input.tap || input.jump && !self.key_is_down;
        self.key_is_down = input.jump;
        if self.state() == State::Boosting && (input.tap || !input.jump) {
            self.enter(State::Rising, 0.0);
        }
        let buffered = self.buffer_ticks > 0 && self.has_footing();
        if (pressed || buffered) && self.jumps_left(physics) > 0 {
            self.air_jumps_used += u8::from(!self.has_footing());
            self.enter(if input.jump && physics.jump.fuel_ticks > 0.0 { State::Boosting } else { State::Rising }, 0.0);
            (self.fuel_burnt, self.coyote_ticks, self.buffer_ticks) = (0.0, 0, 0);
            events.add(Event::Jumped);
        } else {
            self.buffer_ticks = if pressed { physics.buffer_ticks } else { self.buffer_ticks.saturating_sub(1) };
            self.coyote_ticks = self.coyote_ticks.saturating_sub(1);
        }
    }

    /// Changes state at `moment`, from 0 to 1, of the current tick.
    pub(super) fn enter(&mut self, state: State, moment: f64) {
        if self.state() == State::Boosting {
            self.fuel_burnt = self.phase.elapsed() + moment;
        }
        (self.apex_y, self.apex_to_phase) =
            if self.state().is_upward() { (self.position.y, 0.0) } else { (self.apex_y, self.apex().1 + moment) };
        self.highest_y = self.highest_y.max(self.position.y);
        self.phase = Phase { state, from_y: self.position.y, began: moment, age: 0.0 };
    }

    pub(super) fn land(&mut self, moment: f64) {
        self.enter(State::Grounded, moment);
        (self.fuel_burnt, self.coyote_ticks, self.air_jumps_used) = (0.0, 0, 0);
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
        self.phase.age += 1.0;
        if self.position.y > self.highest_y {
            self.highest_y = self.position.y;
        }
    }
}
