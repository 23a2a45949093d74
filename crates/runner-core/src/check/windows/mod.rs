//! The most forgiving route through a level: the one whose smallest window is largest.

mod aim;
mod attempt;
mod bridge;
mod pilot;
mod plan;
mod practice;
mod route;
mod router;
mod span;
mod spot;
mod style;
mod terminus;
#[cfg(test)]
mod tests;

pub use route::{Leeway, Move, MoveKind, Route, window_in_words};

use self::router::{Router, Taken};
use super::atlas::Atlas;
use super::search::{Compass, Scout};
use super::slice::{Slice, TICKS_TO_WATCH_A_STEP};
use crate::replay::Script;
use crate::world::World;

/// `quick` is any route through the level of `start`.
pub(super) async fn most_forgiving(
    start: &World,
    atlas: &Atlas,
    compass: &Compass,
    scout: &mut Scout,
    quick: &Script,
    slice: &mut Slice,
) -> Route {
    let mut router = Router::new(start, atlas, compass);
    match router.find(scout, quick, slice).await {
        Some((opening, moves)) => route_of(start, opening, &moves, slice).await,
        None => unmeasured(start, quick),
    }
}

/// A route as one move, with the least window that there is.
pub(super) fn unmeasured(start: &World, script: &Script) -> Route {
    Route { script: script.clone(), moves: vec![Move::played(&mut start.clone(), script, 0, 1)] }
}

async fn route_of(start: &World, mut script: Script, taken: &[&Taken], slice: &mut Slice) -> Route {
    let mut world = start.clone();
    for keys in script.controls() {
        world.step_with(keys);
    }
    let mut moves = Vec::new();
    for Taken { attempt, keys, window, .. } in taken {
        let idle_ticks = attempt.spot.walk.ticks() + attempt.plan.first_tick() as u64;
        moves.push(Move::played(&mut world, keys, idle_ticks, *window));
        script.append(keys);
        slice.spend(TICKS_TO_WATCH_A_STEP * keys.ticks() as usize);
        slice.pause().await;
    }
    Route { script, moves }
}
