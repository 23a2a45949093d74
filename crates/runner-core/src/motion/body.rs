//! The player's own state.

use glam::DVec2;

use super::clearing::Clearing;
use super::foot::Steering;
use super::grip::Grip;
use super::jump::Leap;
use super::phase::Phase;
use super::press::Presses;
use super::side::Sides;
use super::stint::Stint;
use super::stride::Stride;
use super::{Input, Jump, Physics, Side, State, TICK_SLACK};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Body {
    pub position: DVec2,
    /// The speed along x as the last tick ended, as it shows: a steady one has the rounding of the positions in it.
    pub speed_x: f64,
    /// In a level, the speed along x that the next tick starts from. It has no such rounding.
    pub momentum: f64,
    /// The upward speed that a slope or a ladder gave as the last tick ended; `None` if the player is on neither.
    pub(super) lift: Option<f64>,
    /// The highest y so far, including between ticks.
    pub highest_y: f64,
    /// Where the last landing was, to the moment.
    pub landed_x: f64,
    /// The number of the moving platform that carries it.
    pub riding: Option<u32>,
    pub(super) stint: Stint,
    pub(super) leap: Leap,
    pub(super) presses: Presses,
    pub(super) grip: Grip,
    /// How much longer a wall jump keeps its speed.
    pub(super) lock_ticks: f64,
    /// It holds for one terrain, so a body never moves to another.
    pub(super) clearing: Clearing,
    /// The keys under which the last tick can simply be repeated, if it can.
    pub(super) cruising: Option<Steering>,
    /// Those touched in the last tick.
    pub(super) sides: Sides,
    /// Ticks from the end of the last rise to the start of the stint.
    apex_to_stint: f64,
    apex_y: f64,
    pub(super) fuel_burnt: f64,
}

impl Body {
    pub fn standing(position: DVec2) -> Self {
        Self::new(position, Phase::STANDING)
    }

    /// At rest in the air.
    pub fn dropped(position: DVec2, jump: &Jump) -> Self {
        Self::new(position, jump.fly(0.0, Leap::PLAIN))
    }

    fn new(position: DVec2, phase: Phase) -> Self {
        Self {
            position,
            speed_x: 0.0,
            momentum: 0.0,
            lift: None,
            highest_y: position.y,
            landed_x: position.x,
            riding: None,
            stint: Stint::new(phase, position.y, 0.0),
            leap: Leap::PLAIN,
            presses: Presses::NONE,
            grip: Grip::NONE,
            lock_ticks: 0.0,
            clearing: Clearing::NONE,
            cruising: None,
            sides: Sides::NONE,
            apex_to_stint: 0.0,
            apex_y: position.y,
            fuel_burnt: 0.0,
        }
    }

    #[inline]
    pub fn state(&self) -> State {
        self.stint.state()
    }

    /// The exact time since the phase began. Standing is one phase.
    pub fn ticks_in_phase(&self) -> f64 {
        self.stint.elapsed()
    }

    pub fn phase_began_at_y(&self) -> f64 {
        self.stint.from_y
    }

    /// How long after the start of the phase its parabola peaks, and how much higher. `None` if it is straight.
    pub fn vertex(&self) -> Option<(f64, f64)> {
        self.stint.phase.vertex()
    }

    pub fn leap(&self) -> Leap {
        self.leap
    }

    /// How much longer a wall jump keeps its speed.
    pub fn lock_ticks(&self) -> f64 {
        self.lock_ticks
    }

    /// The y at which the last rise ended, and the exact time since.
    pub fn apex(&self) -> (f64, f64) {
        (self.apex_y, self.ticks_since_apex())
    }

    fn ticks_since_apex(&self) -> f64 {
        self.apex_to_stint + self.stint.elapsed()
    }

    pub fn speed_y(&self) -> f64 {
        if self.state().is_in_flight() { self.stint.speed_at(0.0) } else { self.lift.unwrap_or(0.0) }
    }

    /// Whether it stands on a level floor that stays still.
    pub fn is_on_a_floor(&self) -> bool {
        self.state() == State::Grounded && self.lift.is_none() && self.riding.is_none()
    }

    /// Whether it has a footing, and no speed of its own along x.
    pub fn is_still(&self) -> bool {
        !self.state().is_in_flight() && self.momentum == 0.0
    }

    /// How long the last jump has boosted, until it lands.
    pub fn boosted_ticks(&self) -> f64 {
        if self.state() == State::Boosting { self.stint.elapsed() } else { self.fuel_burnt }
    }

    pub fn fuel_ticks(&self, jump: &Jump) -> f64 {
        (jump.fuel_ticks - self.boosted_ticks()).max(0.0)
    }

    pub fn touches(&self, side: Side) -> bool {
        self.sides.contains(side) || side == Side::Floor && self.state() == State::Grounded
    }

    /// How the motion along x goes on from now.
    #[inline]
    pub(super) fn stride(&self, physics: &Physics, steering: Steering) -> Stride {
        if self.lock_ticks > 0.0 {
            return Stride::kept_for(self.momentum, self.lock_ticks);
        }
        physics.foot.stride(self.momentum, steering, self.state() == State::Grounded)
    }

    /// Takes in `ticks` of `stride`, apart from the change of place.
    #[inline]
    pub(super) fn follow(&mut self, stride: &Stride, ticks: f64) {
        self.momentum = stride.speed_after(ticks);
        if self.lock_ticks > 0.0 {
            self.lock_ticks = if self.lock_ticks > ticks + TICK_SLACK { self.lock_ticks - ticks } else { 0.0 };
        }
    }

    /// Changes phase at `moment`, from 0 to 1, of the current tick.
    pub(super) fn enter(&mut self, phase: Phase, moment: f64) {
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
        self.stint = Stint::new(phase, self.position.y, moment);
        self.riding = None;
        self.lift = None;
    }

    /// Goes on from this upward `speed` with no boost, along the wall if it is sliding.
    pub(super) fn fly_on(&mut self, physics: &Physics, speed: f64, moment: f64) {
        let phase = match self.state() {
            State::Sliding => physics.jump.slide(speed, physics.wall.slide_speed, self.leap),
            _ => physics.jump.fly(speed, self.leap),
        };
        self.enter(phase, moment);
    }

    pub(super) fn land(&mut self, moment: f64) {
        self.end_flight(Phase::STANDING, moment);
    }

    /// A spring throws the player `height` higher, whatever the jump key does.
    pub(super) fn bounce(&mut self, physics: &Physics, height: f64, moment: f64) {
        self.end_flight(physics.jump.bounce(height), moment);
        self.grip.leap();
    }

    /// At the start of a tick, a ladder takes all of the player's speed.
    pub(super) fn take_hold(&mut self) {
        self.end_flight(Phase::CLIMBING, 0.0);
        self.momentum = 0.0;
        self.lock_ticks = 0.0;
        self.presses.forget();
    }

    /// It gives back the fuel and the air jumps.
    fn end_flight(&mut self, phase: Phase, moment: f64) {
        self.enter(phase, moment);
        self.landed_x = self.position.x;
        self.leap = Leap::PLAIN;
        self.fuel_burnt = 0.0;
        self.presses.land();
    }

    pub(super) fn leave_ledge(&mut self, physics: &Physics, moment: f64) {
        self.fly_on(physics, 0.0, moment);
        self.presses.leave_ledge(physics);
    }

    /// It ends the boost, the rise and the hang.
    pub(super) fn bump_head(&mut self, physics: &Physics, moment: f64) {
        self.leap.hangs = false;
        self.fly_on(physics, 0.0, moment);
    }

    /// A tick in which something else moves the body. Presses count for nothing.
    pub fn carry(&mut self, jump: &Jump, to: DVec2, is_set_down: bool, input: Input) {
        let body = if is_set_down { Self::standing(to) } else { Self::dropped(to, jump) };
        let presses = Presses::after(input);
        *self = Self { speed_x: self.speed_x, highest_y: self.highest_y.max(to.y), presses, ..body };
    }

    /// Becomes `body` after a death. Keys that are held do not count as pressed again.
    pub fn begin_again_as(&mut self, body: Self) {
        self.presses.forget();
        *self = Self { presses: self.presses, grip: self.grip, highest_y: self.highest_y.max(body.position.y), ..body };
    }

    #[inline]
    pub(super) fn end_tick(&mut self) {
        self.stint.end_tick();
        if self.position.y > self.highest_y {
            self.highest_y = self.position.y;
        }
    }
}
