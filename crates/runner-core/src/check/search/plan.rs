//! Which passes a search makes, and in what order.
//!
//! Speed that lasts, and parts that move, make many times as many places, so showing that there is no route would take
//! as many times as long. But a level that beats a nimbler player beats the real one too. That one has any of the same
//! speeds at once, can hold on wherever a platform ever goes, and meets no moving hazard.

use super::Finding;
use super::grid::Fineness;
use crate::level::{Heading, Label, Level, LevelBuilder, Part, StartKind};
use crate::text::Place;
use crate::tuning::{Key, Tuning};
use crate::world::{Setup, World};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Walker {
    Real,
    Nimble,
}

/// One pass.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stage {
    pub walker: Walker,
    pub fineness: Fineness,
}

impl Stage {
    pub const COARSE: Self = Self { walker: Walker::Real, fineness: Fineness::Coarse };

    pub fn first(real: &World) -> Self {
        if has_many_places(real) { Self { walker: Walker::Real, fineness: Fineness::Rough } } else { Self::COARSE }
    }

    /// The pass to make after this one has found that; `None` if it is the answer.
    pub fn after(self, finding: &Finding, real: &World) -> Option<Self> {
        match (finding, self.fineness) {
            (Finding::NoRoute, Fineness::Rough) => Some(Self { walker: Walker::Nimble, fineness: Fineness::Coarse }),
            (Finding::NoRoute, Fineness::Coarse) if self.walker == Walker::Real => {
                Some(Self { fineness: finest(real), ..self })
            }
            (Finding::NoRoute, Fineness::Coarse) => Some(Self { fineness: Fineness::Fine, ..self }),
            (Finding::Route(_), _) if self.walker == Walker::Nimble => Some(Self::COARSE),
            _ => None,
        }
    }

    /// The world that this pass starts from; `None` if the nimble player's speed would be out of range.
    pub fn start(self, real: &World) -> Option<World> {
        match self.walker {
            Walker::Real => Some(real.clone()),
            Walker::Nimble => {
                let tuning = nimble(real.setup().tuning())?;
                let setup = if real.has_moving_parts() {
                    Setup::in_level(tuning, stilled(real)?)
                } else {
                    real.setup().with_tuning(tuning).starting_from(Some(real.body().position))
                };
                World::new(setup).ok()
            }
        }
    }
}

/// The grids for the real player, from the roughest.
pub(super) fn grids_for(real: &World) -> impl Iterator<Item = Fineness> + use<> {
    has_many_places(real).then_some(Fineness::Rough).into_iter().chain([Fineness::Coarse, finest(real)])
}

fn finest(real: &World) -> Fineness {
    if real.physics().foot.has_momentum() || real.has_moving_parts() { Fineness::Close } else { Fineness::Fine }
}

/// Whether one spot is many places, for the speeds or the times at which the player can be there.
fn has_many_places(world: &World) -> bool {
    world.physics().keeps_speed() || world.has_moving_parts()
}

/// The level with a ladder over the whole path of each platform, and without its moving hazards.
fn stilled(start: &World) -> Option<Level> {
    let mut builder = LevelBuilder::new(Heading::default());
    builder.set_start(start.body().position, StartKind::Recorded, Place::default()).ok()?;
    for piece in start.setup().level()?.pieces() {
        let part = match piece.part {
            Part::OneWay(Some(_)) => Part::Ladder,
            Part::Hazard(Some(_)) | Part::Checkpoint | Part::Coin => continue,
            part => part,
        };
        builder.add(part, piece.path(), Label::default()).ok()?;
    }
    builder.finish().ok()
}

/// Its sprint is the highest speed that anything gives the real player, and it starts, stops and turns at once.
fn nimble(tuning: &Tuning) -> Option<Tuning> {
    let fastest = (tuning.top_speed() + tuning[Key::JumpBoost]).max(tuning[Key::WallJumpSpeed]);
    let footwork = [
        Key::TimeToTopSpeed,
        Key::TimeToStop,
        Key::TimeToTurn,
        Key::AirControl,
        Key::AirFriction,
        Key::OverspeedFriction,
        Key::JumpBoost,
    ];
    let at_once = tuning.with_keys_of(&Tuning::default(), &footwork).ok()?;
    at_once.with_numbers(&[(Key::SprintSpeed, fastest), (Key::WallJumpLock, 0.0)]).ok()
}
