//! Measures a jump by making it.

use glam::DVec2;
use strum::IntoStaticStr;

use super::Sample;
use crate::events::{Event, Events};
use crate::motion::{Block, Body, Input, Jump, Kind, Physics, State, Terrain, Walls};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};
use crate::world::{Outcome, World};

/// About the quickest that a finger can press a key and let go.
const SHORT_PRESS_SECONDS: f64 = 0.1;
/// A preview that never lands ends after this many.
const MOST_PREVIEW_TICKS: u64 = 20_000;

/// The three ways of pressing that are always shown together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Press {
    /// Down and up within one tick.
    Tap,
    /// A finger's quickest press, 0.1 s.
    Short,
    /// Held until the fuel is gone.
    Full,
}

impl Press {
    /// All three, lowest first.
    pub const ALL: [Press; 3] = [Self::Tap, Self::Short, Self::Full];

    /// The name in JSON and on screen.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How long the key is held, rounded up to whole ticks.
    pub fn hold_ticks(self, tuning: &Tuning) -> u64 {
        match self {
            Self::Tap => 0,
            Self::Short => tuning.ticks(SHORT_PRESS_SECONDS),
            Self::Full => tuning.ticks(tuning[Key::Fuel]),
        }
    }

    /// What the formulas give for this press, on level ground at `runSpeed`.
    pub fn asked(self, tuning: &Tuning) -> Flight {
        let jump = Jump::new(tuning);
        let hold = self.hold_ticks(tuning);
        let rate = tuning[Key::TickRate];
        let height = jump.peak(hold);
        let air_time = jump.down_at(hold, 0.0) / rate;
        let time_to_apex = tuning[Key::TimeToJumpApex] + tuning[Key::Fuel].min(hold as f64 / rate);
        Flight { height, time_to_apex, air_time, distance: air_time * tuning[Key::RunSpeed] }
    }

    /// What the real step does with this press, on level ground at `runSpeed`.
    pub fn measure(self, tuning: &Tuning) -> Measured {
        let physics = Physics::new(tuning);
        let speed = tuning[Key::RunSpeed] / physics.tick_rate;
        let hold = self.hold_ticks(tuning);
        let mut body = Body::new(DVec2::ZERO, State::Grounded);
        let mut tape = Tape::new(&body, physics.tick_rate);
        while !tape.has_landed {
            let to_x = speed * (tape.ticks + 1) as f64;
            let moved = body.step(&physics, Input::of_press(tape.ticks, hold), to_x, &Floor);
            tape.follow(&body, moved.events);
        }
        tape.measured
    }

    /// What this press would do in `world` if it were made now, with the left and right of `steering` held.
    /// A path that never lands ends with the run, or after 20,000 ticks.
    pub fn preview(self, world: &World, steering: Input) -> Measured {
        let hold = self.hold_ticks(world.setup().tuning());
        let mut tape = Tape::new(world.body(), world.physics().tick_rate);
        let mut world = world.clone();
        while !tape.has_landed && tape.ticks < MOST_PREVIEW_TICKS && world.outcome() == Outcome::Running {
            // The first tick is a fresh press, even if the key is down already.
            let events = world.step(Input { jump: tape.ticks < hold, tap: tape.ticks == 0, ..steering });
            tape.follow(world.body(), events);
        }
        tape.measured
    }
}

/// A jump being measured, tick by tick from its press.
struct Tape {
    take_off: DVec2,
    tick_rate: f64,
    ticks: u64,
    has_landed: bool,
    measured: Measured,
}

impl Tape {
    fn new(body: &Body, tick_rate: f64) -> Self {
        let flight = Flight { height: 0.0, time_to_apex: 0.0, air_time: 0.0, distance: 0.0 };
        let path = vec![Sample { seconds: 0.0, position: body.position, state: body.state() }];
        Self { take_off: body.position, tick_rate, ticks: 0, has_landed: false, measured: Measured { flight, path } }
    }

    /// Takes in the next tick. The exact moments of the apex and the landing lie inside theirs.
    fn follow(&mut self, body: &Body, events: Events) {
        self.ticks += 1;
        self.has_landed = events.contains(Event::Landed);
        let ticks_since_landing = if self.has_landed { body.ticks_in_state() } else { 0.0 };
        let position = body.position - DVec2::X * ticks_since_landing * body.speed_x;
        let (apex_y, ticks_since_apex) = if body.state().is_upward() { (position.y, 0.0) } else { body.apex() };
        let air_time = (self.ticks as f64 - ticks_since_landing) / self.tick_rate;
        self.measured.flight = Flight {
            height: apex_y - self.take_off.y,
            time_to_apex: (self.ticks as f64 - ticks_since_apex) / self.tick_rate,
            air_time,
            distance: (position.x - self.take_off.x).abs(),
        };
        self.measured.path.push(Sample { seconds: air_time, position, state: body.state() });
    }
}

/// The size of a jump, from the press.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// The peak, in pixels.
    pub height: f64,
    /// Seconds to the peak.
    pub time_to_apex: f64,
    /// Seconds to the landing.
    pub air_time: f64,
    /// Pixels to the landing.
    pub distance: f64,
}

/// A jump that was really made.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Measured {
    /// Its size.
    pub flight: Flight,
    /// The player at the press, after each tick, and at the landing.
    pub path: Vec<Sample>,
}

struct Floor;

impl Terrain for Floor {
    const WALLS: Walls = Walls::Stop;

    fn blocks(&self, mut visit: impl FnMut(&Block)) {
        visit(&Block { area: Rect { top: 0.0, ..Rect::EVERYWHERE }, kind: Kind::Solid });
    }

    fn extent(&self) -> Rect {
        Rect::EVERYWHERE
    }
}
