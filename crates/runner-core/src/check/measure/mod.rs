//! Measures a jump by making it.

mod footwork;
mod tape;

pub use footwork::{Footwork, Ramp};
use glam::DVec2;
use strum::IntoStaticStr;

use self::tape::Tape;
use super::Sample;
use crate::motion::{Block, Body, Controls, Input, Kind, Physics, Terrain, Walls};
use crate::rect::Rect;
use crate::tuning::{Key, Rise, Tuning};
use crate::world::{Moment, Outcome, World};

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
    /// Held for as long as holding changes anything.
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
            Self::Full => Physics::new(tuning).full_hold(),
        }
    }

    /// The same for a jump that a run-up multiplies by `scale`, whose hang `terminalVelocity` may end at another time.
    fn scaled_hold_ticks(self, tuning: &Tuning, physics: &Physics, scale: f64) -> u64 {
        if self == Self::Full { physics.jump.full_hold(scale, physics.tick_rate) } else { self.hold_ticks(tuning) }
    }

    /// What the formulas give for this press, on level ground at `runSpeed`.
    pub fn asked(self, tuning: &Tuning) -> Flight {
        let flight = self.asked_upright(tuning, 1.0);
        Flight { distance: flight.air_time * tuning[Key::RunSpeed], ..flight }
    }

    /// What the formulas give for this press in a level, at the highest top speed with the direction held.
    pub fn asked_running(self, tuning: &Tuning) -> Flight {
        let flight = self.asked_upright(tuning, tuning[Key::RunningJumpScale]);
        let distance = flight.air_time * tuning.top_speed() + footwork::gain_from_jump_boost(tuning, flight.air_time);
        Flight { distance, ..flight }
    }

    fn asked_upright(self, tuning: &Tuning, scale: f64) -> Flight {
        let physics = Physics::new(tuning);
        let hold = self.scaled_hold_ticks(tuning, &physics, scale);
        let arc = physics.jump.scaled_arc(scale, hold);
        Flight {
            height: arc.peak,
            time_to_apex: Rise::held(tuning, tuning[Key::Fuel], hold as f64 / physics.tick_rate).seconds,
            air_time: arc.down_at(0.0) / physics.tick_rate,
            distance: 0.0,
        }
    }

    /// What the real step does with this press, on level ground at `runSpeed`.
    pub fn measure(self, tuning: &Tuning) -> Measured {
        let physics = Physics::new(tuning);
        let speed = tuning[Key::RunSpeed] / physics.tick_rate;
        let hold = self.hold_ticks(tuning);
        let mut body = Body::standing(DVec2::ZERO);
        let mut tape = Tape::new(&body, &physics);
        while !tape.has_landed {
            let to_x = speed * (tape.ticks + 1) as f64;
            let moved = body.run(&physics, Input::of_press(tape.ticks, hold), to_x, &Floor);
            tape.follow(&body, moved.events);
        }
        tape.measured
    }

    /// What the real step does with this press on the level ground of a level, with right held from the press on.
    pub fn measure_on_foot(self, tuning: &Tuning, approach: Approach) -> Measured {
        let physics = Physics::new(tuning);
        let mut body = Body::standing(DVec2::ZERO);
        let steering = approach.prepare(&mut body, &physics, Input { right: true, ..Input::NONE });
        let hold = self.scaled_hold_ticks(tuning, &physics, physics.foot.jump_scale(body.momentum));
        let mut tape = Tape::new(&body, &physics);
        while !tape.has_landed {
            let moved =
                body.walk(&physics, steering.with_press(Input::of_press(tape.ticks, hold)), &Floor, &mut |_| {});
            tape.follow(&body, moved.events);
        }
        tape.measured
    }

    /// What this press would do in `world` if it were made now, with the left and right of `steering` held.
    /// A path that never lands ends with the run, or after 20,000 ticks.
    pub fn preview(self, world: &World, steering: Input) -> Measured {
        self.preview_in(world.clone(), steering.into())
    }

    /// Like [`Press::preview`], if the player had come to its place by `approach`. On a course, that changes nothing.
    pub fn preview_on_foot(self, world: &World, steering: Input, approach: Approach) -> Measured {
        let mut body = *world.body();
        let controls = approach.prepare(&mut body, world.physics(), steering);
        let mut world = world.clone();
        if world.setup().level().is_some() && world.outcome() == Outcome::Running {
            world.resume(&Moment { tick: world.tick(), body });
        }
        self.preview_in(world, controls)
    }

    fn preview_in(self, world: World, steering: Controls) -> Measured {
        let mut world = world.into_trial();
        let physics = world.physics();
        let hold =
            self.scaled_hold_ticks(world.setup().tuning(), physics, physics.foot.jump_scale(world.body().momentum));
        let mut tape = Tape::new(world.body(), physics);
        while !tape.has_landed && tape.ticks < MOST_PREVIEW_TICKS && world.outcome() == Outcome::Running {
            // The first tick is a fresh press, even if the key is down already.
            let press = Input { jump: tape.ticks < hold, tap: tape.ticks == 0, ..Input::NONE };
            let events = world.step_with(steering.with_press(press));
            tape.follow(world.body(), events);
        }
        tape.measured
    }
}

/// How the player comes to a jump in a level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Approach {
    /// From rest, with no sprint.
    Standing,
    /// At the highest top speed.
    Running,
}

impl Approach {
    /// Gives `body` the speed of this approach, and returns the keys that go with it.
    fn prepare(self, body: &mut Body, physics: &Physics, steering: Input) -> Controls {
        let controls = Controls::from(steering);
        match (self, controls.way()) {
            (Self::Running, Some(way)) => {
                body.momentum = way.along(physics.foot.highest_top_speed());
                controls.with_sprint(physics.foot.sprint_is_faster())
            }
            _ => {
                body.momentum = 0.0;
                controls
            }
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
