//! Measures a jump by making it.

use glam::DVec2;

use crate::motion::{Block, Body, Event, Events, Input, Jump, Kind, Physics, State, Terrain, Walls};
use crate::rect::Rect;
use crate::replay::Script;
use crate::tuning::{Key, Tuning};
use crate::world::{Outcome, World};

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
        let physics = Physics::new(tuning);
        let (speed, mut body, mut tick) =
            (tuning[Key::RunSpeed] / physics.tick_rate, Body::new(DVec2::ZERO, State::Grounded), 0.0);
        self.follow(tuning, body, u64::MAX, |input| {
            tick += 1.0;
            Some((body.step(&physics, input, speed * tick, &Floor).events, body))
        })
    }

    /// What this press would do in `world` if it were made now, with the left and right of `steering` held.
    /// A path that never lands ends with the run, or after 20,000 ticks.
    pub fn preview(self, world: &World, steering: Input) -> Measured {
        let mut next = world.clone();
        self.follow(world.setup().tuning(), *world.body(), 20_000, |input| {
            let input = Input { jump: input.jump, tap: input.tap || next.tick() == world.tick(), ..steering };
            (next.outcome() == Outcome::Running).then(|| (next.step(input), *next.body()))
        })
    }

    fn follow(
        self,
        tuning: &Tuning,
        start: Body,
        most_ticks: u64,
        mut step: impl FnMut(Input) -> Option<(Events, Body)>,
    ) -> Measured {
        let (hold, rate, from) = (self.hold_ticks(tuning), tuning[Key::TickRate], start.position);
        let mut path = vec![Sample { seconds: 0.0, position: from, state: start.state() }];
        let mut flight = Flight { height: 0.0, time_to_apex: 0.0, air_time: 0.0, distance: 0.0 };
        for tick in 0..most_ticks {
            let Some((events, body)) = step(Input::of_press(tick, hold)) else { break };
            // The exact moments of the apex and the landing lie inside their ticks.
            let (ticks, has_landed) = ((tick + 1) as f64, events.contains(Event::Landed));
            let after = if has_landed { body.ticks_in_state() } else { 0.0 };
            let position = body.position - DVec2::X * after * body.speed_x;
            let (peak, since) = if body.state().is_upward() { (position.y, 0.0) } else { body.apex() };
            flight = Flight {
                height: peak - from.y,
                time_to_apex: (ticks - since) / rate,
                air_time: (ticks - after) / rate,
                distance: (position.x - from.x).abs(),
            };
            path.push(Sample { seconds: flight.air_time, position, state: body.state() });
            if has_landed {
                break;
            }
        }
        Measured { flight, path }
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

    /// The player of `world` now, and after each tick of `script`.
    pub fn path(mut world: World, script: &Script) -> Vec<Self> {
        let start = Self::of(&world);
        let after = script.inputs().map(|input| {
            world.step(input);
            Self::of(&world)
        });
        [start].into_iter().chain(after).collect()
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
        visit(&Block { area: Rect { top: 0.0, ..Rect::EVERYWHERE }, kind: Kind::Solid });
    }

    fn extent(&self) -> Rect {
        Rect::EVERYWHERE
    }
}
