//! What a level may hold, but its author can hardly mean.

use glam::DVec2;

use super::moved_start::MovedStart;
use crate::events::Event;
use crate::level::{Level, Material, Piece};
use crate::motion::{Input, Shape};
use crate::rect::Rect;
use crate::text::Problem;
use crate::world::{Outcome, World};

/// More than anybody reads.
const MOST_WARNINGS: usize = 20;
/// A fall from a checkpoint is followed for this long.
const LONGEST_FALL_SECONDS: f64 = 10.0;

/// A start that had to be moved, the parts of the level of `start` that are buried, and the checkpoints that lead
/// straight to another death.
pub fn warnings(start: &World) -> Vec<Problem> {
    let Some(level) = start.setup().level() else { return Vec::new() };
    let warning = |piece: &Piece| {
        let (fault, cure) = match piece.material {
            Material::Checkpoint => danger_at(piece, start)?,
            Material::Coin | Material::Ladder | Material::Spring if is_buried(piece, level) => {
                ("is buried in a solid box", "x and y are its bottom-left corner, and y goes up")
            }
            _ => return None,
        };
        Some(level.problem_with(piece, &format!("{} {fault}", level.describe(piece)), cure))
    };
    let mut warnings: Vec<_> = MovedStart::of(start).iter().map(MovedStart::as_warning).collect();
    warnings.extend(level.pieces().iter().filter_map(warning).take(MOST_WARNINGS + 1));
    if warnings.len() > MOST_WARNINGS {
        warnings.truncate(MOST_WARNINGS);
        let fault = format!("there are more warnings than these {MOST_WARNINGS}");
        warnings.push(Problem::new(level.name(), fault, "mend these to see the rest"));
    }
    warnings
}

fn is_buried(piece: &Piece, level: &Level) -> bool {
    // A spring needs only its top to be in the open.
    let hides = |solid: &Piece| {
        solid.area.covers(&piece.area) && (piece.material != Material::Spring || piece.area.top < solid.area.top)
    };
    level.any_piece_touching(&Rect::point(piece.area.center()), &[Material::Solid], hides)
}

/// A fault and its cure.
fn danger_at(checkpoint: &Piece, start: &World) -> Option<(&'static str, &'static str)> {
    let mut world = start.trial_from(checkpoint)?;
    if is_on_a_hazards_path(world.body().position, start) {
        return Some(("is on the path of a moving hazard, which will kill again and again", "move it off that path"));
    }
    while world.body().state().is_in_flight() && world.seconds() - start.seconds() < LONGEST_FALL_SECONDS {
        let events = world.step(Input::NONE);
        if events.contains(Event::Bounced) || world.outcome() != Outcome::Running {
            break;
        }
    }
    (world.outcome() == Outcome::Died)
        .then_some(("is over a pit or a hazard, so one death leads to the next", "stand it on a floor"))
}

fn is_on_a_hazards_path(position: DVec2, start: &World) -> bool {
    start.map().is_some_and(|map| {
        let near = map.pieces_near(&Rect::point(position), &[Material::Hazard]);
        let mut shapes = near.into_iter().filter_map(|number| map.shape_of(number));
        shapes.any(|shape| matches!(shape, Shape::Hazard(mover) if mover.ever_covers(position)))
    })
}
