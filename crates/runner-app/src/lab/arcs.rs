//! The three jumps that the lab shows, measured only when something has changed.

use glam::{DVec2, Vec2};
use runner_core::check::{Measured, Press};
use runner_core::{Input, Key, Outcome, State, Tuning};

use crate::session::Session;
use crate::view::marks;

/// A tap, a short press and a full hold.
pub type Jumps = [Measured; 3];

/// The three jumps of a tuning on level ground.
pub struct OnLevelGround {
    pub tuning: Tuning,
    pub jumps: Jumps,
}

#[derive(Default)]
pub struct Arcs {
    now: Option<OnLevelGround>,
    before: Option<OnLevelGround>,
    from_here: Option<Jumps>,
}

/// Makes `slot` hold the jumps of `tuning`. True if it had to measure them.
fn measure(slot: &mut Option<OnLevelGround>, tuning: Option<&Tuning>) -> bool {
    let is_stale = slot.as_ref().map(|measured| &measured.tuning) != tuning;
    if is_stale {
        *slot = tuning.map(|tuning| OnLevelGround {
            tuning: tuning.clone(),
            jumps: Press::ALL.map(|press| press.measure(tuning)),
        });
    }
    is_stale
}

pub fn apex(arc: &Measured) -> DVec2 {
    arc.path.iter().map(|sample| sample.position).max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default()
}

/// How fast a jump with `tuning` would move along x from here, with its direction.
pub fn speed_x(session: &Session, tuning: &Tuning) -> f64 {
    if session.world().setup().level().is_some() {
        tuning[Key::WalkSpeed] * f64::from(session.scene().facing())
    } else {
        session.world().player().velocity.x
    }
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

    /// From where the player last stood, in this world. They stay put during a jump, to be seen against it.
    pub fn in_the_world(&self) -> Option<&Jumps> {
        self.from_here.as_ref()
    }

    /// Where the ring on the tap's apex is drawn.
    pub fn ring(&self, session: &Session) -> Option<Vec2> {
        let [tap, ..] = self.from_here.as_ref()?;
        Some(marks::feet(session.scene().lens(), session.world(), apex(tap)))
    }

    pub fn update(&mut self, session: &Session, before: Option<&Tuning>) {
        let world = session.world();
        measure(&mut self.before, before);
        if measure(&mut self.now, Some(world.setup().tuning())) {
            self.from_here = None;
        }
        if world.player().state == State::Grounded && world.outcome() == Outcome::Running {
            let facing = session.scene().facing();
            let steering = Input { left: facing < 0.0, right: facing > 0.0, ..Input::NONE };
            self.from_here = Some(Press::ALL.map(|press| press.preview(world, steering)));
        }
    }
}
