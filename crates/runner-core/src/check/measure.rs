//! Measures a jump by making it.

use glam::DVec2;

use crate::motion::{Block, Body, Event, Input, Jump, Kind, Physics, State, Terrain, Walls};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};
use crate::world::World;

/// About the quickest that a finger can press a key and let go.
const SHORT_PRESS_SECONDS: f64 = 0.1;

/// The three ways of pressing that are always shown together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
        match self {
            Self::Tap => "tap",
            Self::Short => "short",
            Self::Full => "full",
        }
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
        let (jump, hold, rate) = (Jump::new(tuning), self.hold_ticks(tuning), tuning[Key::TickRate]);
        let (height, air_time) = (jump.peak(hold), jump.down_at(hold, 0.0) / rate);
        let time_to_apex = tuning[Key::TimeToJumpApex] + tuning[Key::Fuel].min(hold as f64 / rate);
        Flight { height, time_to_apex, air_time, distance: air_time * tuning[Key::RunSpeed] }
    }

    /// What the real step does with this press, on level ground at `runSpeed`.
    pub fn measure(self, tuning: &Tuning) -> Measured {
        let (physics, hold) = (Physics::new(tuning), self.hold_ticks(tuning));
        let (rate, speed) = (physics.tick_rate, tuning[Key::RunSpeed] / physics.tick_rate);
        let mut body = Body::new(DVec2::ZERO, State::Grounded);
        let mut path = vec![Sample { seconds: 0.0, position: DVec2::ZERO, state: State::Grounded }];
        loop {
            let tick = path.len() as f64;
            let events = body.step(&physics, Input::of_press(path.len() as u64 - 1, hold), speed * tick, &Floor).events;
            if events.contains(Event::Landed) {
                // The landing's exact moment lies inside this tick.
                let after = body.ticks_in_state();
                let (air_time, distance) = ((tick - after) / rate, body.position.x - after * body.speed_x);
                path.push(Sample {
                    seconds: air_time,
                    position: DVec2::new(distance, body.position.y),
                    state: State::Grounded,
                });
                let time_to_apex = (tick - body.ticks_since_apex()) / rate;
                return Measured { flight: Flight { height: body.highest_y, time_to_apex, air_time, distance }, path };
            }
            path.push(Sample { seconds: tick / rate, position: body.position, state: body.state() });
        }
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

/// The player at one moment of a path.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// When.
    pub seconds: f64,
    /// The bottom-left corner.
    pub position: DVec2,
    /// The part of the jump.
    pub state: State,
}

impl Sample {
    /// The player of `world` now.
    pub fn of(world: &World) -> Self {
        Self { seconds: world.seconds(), position: world.body().position, state: world.body().state() }
    }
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
        visit(&Block { area: Rect { left: f64::MIN, right: f64::MAX, bottom: f64::MIN, top: 0.0 }, kind: Kind::Solid });
    }
}
