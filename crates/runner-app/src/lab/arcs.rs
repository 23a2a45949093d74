//! The jumps that the lab shows, measured only when something has changed.

use std::sync::Arc;

use glam::DVec2;
use runner_core::check::{Approach, Flight, Measured, Press};
use runner_core::{Input, Level, Outcome, State, Tuning};

use crate::play::Play;

/// Two jumps look like one if they differ by less than this many pixels, at the default `viewHeight`.
const LEAST_DIFFERENCE: f64 = 2.0;

/// A full hold and a tap, at the highest top speed.
pub struct Running {
    pub tap: Measured,
    pub full: Measured,
}

impl Running {
    pub fn arcs(&self) -> [&Measured; 2] {
        [&self.tap, &self.full]
    }
}

pub struct Jumps {
    /// A tap, a short press and a full hold: from rest in a level, and at its one speed on a course.
    pub presses: [Measured; 3],
    /// `None` on a course, and where a run-up changes nothing.
    pub running: Option<Running>,
}

impl Jumps {
    fn new(has_running: bool, jump: impl Fn(Press, Approach) -> Measured) -> Self {
        let running =
            || Running { tap: jump(Press::Tap, Approach::Running), full: jump(Press::Full, Approach::Running) };
        Self { presses: Press::ALL.map(|press| jump(press, Approach::Standing)), running: has_running.then(running) }
    }

    fn tap(&self) -> &Measured {
        &self.presses[0]
    }

    fn full(&self) -> &Measured {
        &self.presses[2]
    }

    pub fn take_off(&self) -> DVec2 {
        self.tap().path[0].position
    }

    /// The tap whose apex can be dragged. From rest it may go nearly straight up, which leaves no room to set a time.
    pub fn fastest_tap(&self) -> &Measured {
        self.running.as_ref().map_or(self.tap(), |running| &running.tap)
    }

    pub fn fastest_full(&self) -> &Measured {
        self.running.as_ref().map_or(self.full(), |running| &running.full)
    }
}

/// The jumps of a tuning on the level ground of a level, to the right from the origin.
pub struct OnLevelGround {
    pub tuning: Tuning,
    pub jumps: Jumps,
    /// What the formulas give for each press,
    pub asked: [Flight; 3],
    /// and for a full hold at top speed.
    pub asked_running: Flight,
}

impl OnLevelGround {
    fn new(tuning: &Tuning) -> Self {
        let mut jumps = Jumps::new(true, |press, approach| press.measure_on_foot(tuning, approach));
        let standing = jumps.full().flight;
        let running = jumps.fastest_full().flight;
        let difference = (running.distance - standing.distance).abs().max((running.height - standing.height).abs());
        if difference < LEAST_DIFFERENCE * tuning.view_scale() {
            jumps.running = None;
        }
        let asked = Press::ALL.map(|press| press.asked(tuning));
        Self { tuning: tuning.clone(), jumps, asked, asked_running: Press::Full.asked_running(tuning) }
    }
}

/// With the tuning, all that the jumps in a world depend on.
struct Stance {
    position: DVec2,
    facing: f32,
    seed: Option<u32>,
    level: Option<Arc<Level>>,
    /// Only in a level where something moves.
    tick: Option<u64>,
}

impl PartialEq for Stance {
    fn eq(&self, other: &Self) -> bool {
        let parts = |stance: &Self| {
            (stance.position, stance.facing, stance.seed, stance.tick, stance.level.as_ref().map(Arc::as_ptr))
        };
        parts(self) == parts(other)
    }
}

/// The jumps from where the player last stood or climbed. They stay put during a jump, to be seen against it.
pub struct InTheWorld {
    stance: Stance,
    pub jumps: Jumps,
    /// The player's, in pixels a second, which on a course is the jumps' too.
    pub speed: f64,
}

impl InTheWorld {
    /// 1 if they go right, -1 if left.
    pub fn facing(&self) -> f32 {
        self.stance.facing
    }
}

#[derive(Default)]
pub struct Arcs {
    now: Option<OnLevelGround>,
    before: Option<OnLevelGround>,
    from_here: Option<InTheWorld>,
}

/// Makes `slot` hold the jumps of `tuning`. True if it had to measure them.
fn measure(slot: &mut Option<OnLevelGround>, tuning: Option<&Tuning>) -> bool {
    let is_stale = slot.as_ref().map(|measured| &measured.tuning) != tuning;
    if is_stale {
        *slot = tuning.map(OnLevelGround::new);
    }
    is_stale
}

pub fn apex(arc: &Measured) -> DVec2 {
    arc.path.iter().map(|sample| sample.position).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default()
}

impl Arcs {
    /// Of the tuning in play.
    pub fn now(&self) -> Option<&OnLevelGround> {
        self.now.as_ref()
    }

    /// Of the tuning before the last change.
    pub fn before(&self) -> Option<&OnLevelGround> {
        self.before.as_ref()
    }

    pub fn in_the_world(&self) -> Option<&InTheWorld> {
        self.from_here.as_ref()
    }

    pub fn update(&mut self, play: &Play) {
        let world = play.world();
        measure(&mut self.before, play.workbench().history().other());
        if measure(&mut self.now, Some(world.setup().tuning())) {
            self.from_here = None;
        }
        let player = world.player();
        if !matches!(player.state, State::Grounded | State::Climbing) || world.outcome() != Outcome::Running {
            return;
        }
        let facing = play.session().scene().facing();
        let level = play.venue().level().cloned();
        let tick = world.setup().level().is_some_and(Level::has_moving_parts).then(|| world.tick());
        let stance = Stance { position: player.position, facing, seed: world.setup().seed(), level, tick };
        if self.from_here.as_ref().is_some_and(|known| known.stance == stance) {
            return;
        }
        let steering = Input { left: facing < 0.0, right: facing > 0.0, ..Input::NONE };
        let has_running = world.setup().level().is_some() && self.now().is_some_and(|now| now.jumps.running.is_some());
        let jumps = Jumps::new(has_running, |press, approach| press.preview_on_foot(world, steering, approach));
        self.from_here = Some(InTheWorld { stance, jumps, speed: player.velocity.x });
    }
}
