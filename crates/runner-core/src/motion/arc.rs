//! A whole jump in open air, for questions about it that need no stepping.

use arrayvec::ArrayVec;

use super::jump::Leap;
use super::phase::Phase;
use super::{Jump, State};
use crate::limits;
use crate::tuning::whole_ticks;

/// The boost, the rise, the hang up and down, the fall and terminal velocity, with one of them split by the release.
const MOST_PHASES: usize = 7;
/// A hold that is never let go.
const FOR_EVER: f64 = f64::MAX;

/// Times count from the press and heights from the take-off.
#[derive(Debug)]
pub(crate) struct JumpArc {
    /// The last never ends.
    phases: ArrayVec<Phase, MOST_PHASES>,
    /// The index of the first phase on the way down.
    first_down: usize,
    pub peak: f64,
    pub apex_ticks: f64,
}

impl JumpArc {
    /// A jump that a run-up multiplies by `scale`. The hold may end within a tick, as it does in another game's frames.
    pub fn new(jump: &Jump, scale: f64, hold_ticks: f64) -> Self {
        let (mut phase, mut leap) = jump.take_off(scale, hold_ticks > 0.0);
        let mut held_ticks_left = hold_ticks;
        let mut arc = Self { phases: ArrayVec::new(), first_down: 0, peak: 0.0, apex_ticks: 0.0 };
        loop {
            let is_held_up = phase.state == State::Boosting || leap.hangs && phase.state != State::Terminal;
            if is_held_up && held_ticks_left <= phase.ticks {
                phase = phase.cut_to(held_ticks_left);
                leap.hangs = false;
            }
            held_ticks_left -= phase.ticks;
            arc.push(phase);
            if phase.state == State::Terminal {
                return arc;
            }
            phase = jump.fly(phase.end_speed, leap);
        }
    }

    fn push(&mut self, phase: Phase) {
        self.phases.push(phase);
        if phase.state.is_upward() {
            self.first_down += 1;
            self.peak += phase.gain(phase.ticks);
            self.apex_ticks += phase.ticks;
        }
    }

    pub fn height_at(&self, mut ticks: f64) -> f64 {
        let mut height = 0.0;
        for phase in &self.phases {
            if ticks <= phase.ticks {
                return height + phase.gain(ticks);
            }
            height += phase.gain(phase.ticks);
            ticks -= phase.ticks;
        }
        height
    }

    /// When it first reaches `height`; the apex if it never does.
    pub fn up_at(&self, height: f64) -> f64 {
        if height <= 0.0 {
            return 0.0;
        }
        let mut ticks = 0.0;
        let mut climb = height;
        for phase in &self.phases[..self.first_down] {
            let climb_left = climb - phase.gain(phase.ticks);
            if climb_left <= 0.0 {
                return ticks + phase.ticks_to_gain(climb);
            }
            ticks += phase.ticks;
            climb = climb_left;
        }
        self.apex_ticks
    }

    /// When it comes down through `height`; the apex if it never gets above it.
    pub fn down_at(&self, height: f64) -> f64 {
        self.apex_ticks + ticks_to_drop(&self.phases[self.first_down..], self.peak - height)
    }
}

/// `phases` go down from rest, and the last never ends.
fn ticks_to_drop(phases: &[Phase], mut drop: f64) -> f64 {
    let mut ticks = 0.0;
    for phase in phases {
        let drop_left = if phase.ticks.is_finite() { drop + phase.gain(phase.ticks) } else { 0.0 };
        if drop_left <= 0.0 {
            return ticks + phase.ticks_to_gain(-drop);
        }
        ticks += phase.ticks;
        drop = drop_left;
    }
    ticks
}

impl Jump {
    /// A standing jump with the key held for `hold` ticks.
    pub fn arc(&self, hold: u64) -> JumpArc {
        self.scaled_arc(1.0, hold)
    }

    /// The same with a run-up that multiplies it by `scale`.
    pub fn scaled_arc(&self, scale: f64, hold: u64) -> JumpArc {
        JumpArc::new(self, scale, hold as f64)
    }

    /// The shortest hold after which holding on changes nothing.
    pub fn full_hold(&self, scale: f64, tick_rate: f64) -> u64 {
        let (_, leap) = self.take_off(scale, true);
        if !leap.hangs {
            return whole_ticks(self.useful_boost_ticks());
        }
        let arc = JumpArc::new(self, scale, FOR_EVER);
        let hang_down = arc.phases[arc.first_down];
        whole_ticks((arc.apex_ticks + hang_down.ticks).min(limits::AIR_SECONDS * tick_rate))
    }

    /// How long a spring takes to throw the player `height` up, and the player to come `drop` down again.
    pub fn ticks_of_bounce(&self, height: f64, drop: f64) -> f64 {
        self.bounce(height).ticks + self.ticks_to_fall(drop)
    }

    /// How long a fall of `drop` pixels takes from rest.
    pub fn ticks_to_fall(&self, drop: f64) -> f64 {
        let fall = self.fly(0.0, Leap::PLAIN);
        ticks_to_drop(&[fall, self.fly(fall.end_speed, Leap::PLAIN)], drop)
    }
}
