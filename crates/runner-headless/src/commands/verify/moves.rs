//! Which of the moves that a tuning may turn off a route makes.
//!
//! A tick's events do not say what a jump pushed off from. So the route is played beside a twin in which one move is
//! changed, and nothing else: the two part if, and only if, it makes that move. That shows whether a move is made, but not how often.

use runner_core::{Controls, Key, Problems, Script, Setup, Tuning, World};

/// A twin's `wallJumpLock`, in seconds. With none, the keys could undo its other speed at once.
const TWIN_LOCK: f64 = 1.0;

#[derive(Clone, Copy)]
enum Move {
    Sprint,
    WallJump,
    AirJump,
}

impl Move {
    const ALL: [Self; 3] = [Self::Sprint, Self::WallJump, Self::AirJump];

    fn name(self) -> &'static str {
        match self {
            Self::Sprint => "sprinting",
            Self::WallJump => "wall jumping",
            Self::AirJump => "air jumping",
        }
    }

    fn twin_tuning(self, tuning: &Tuning) -> Result<Tuning, Problems> {
        let changes = match self {
            // They stay on, or an air jump could take the place of one unseen.
            Self::WallJump => {
                vec![(Key::WallJumpSpeed, tuning[Key::WallJumpSpeed] / 2.0), (Key::WallJumpLock, TWIN_LOCK)]
            }
            Self::AirJump => vec![(Key::AirJumps, 0.0)],
            // Its twin loses the button instead, as `sprintSpeed` also sets what a run-up adds to a jump.
            Self::Sprint => Vec::new(),
        };
        tuning.with_numbers(&changes)
    }

    fn twin_controls(self, controls: Controls) -> Controls {
        match self {
            Self::Sprint => controls.with_sprint(false),
            Self::WallJump | Self::AirJump => controls,
        }
    }

    fn is_made(self, setup: &Setup, route: &Script) -> Result<bool, Problems> {
        let mut world = World::new(setup.clone())?;
        let mut twin = World::new(setup.with_tuning(self.twin_tuning(setup.tuning())?))?;
        let play = |world: &mut World, controls| (world.step_with(controls), world.player().position);
        Ok(route.controls().any(|controls| play(&mut world, controls) != play(&mut twin, self.twin_controls(controls))))
    }
}

/// Such as `sprinting` and `wall jumping`.
pub fn made(setup: &Setup, route: &Script) -> Result<Vec<String>, Problems> {
    let mut names = Vec::new();
    for candidate in Move::ALL {
        if candidate.is_made(setup, route)? {
            names.push(candidate.name().to_owned());
        }
    }
    Ok(names)
}
