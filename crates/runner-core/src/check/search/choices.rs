//! The keys that are worth trying from a place.

use arrayvec::ArrayVec;

use crate::level::Material;
use crate::motion::{Body, Controls, Input, Physics, State};
use crate::rect::Rect;
use crate::world::World;

const RIGHT: Input = Input { right: true, ..Input::NONE };
const LEFT: Input = Input { left: true, ..Input::NONE };

/// Those that could change anything.
pub(super) fn choices(world: &World) -> impl Iterator<Item = Controls> + use<> {
    let steerings = steerings(world.physics());
    let on_foot = jumps(world.body(), world.physics()).into_iter().flat_map(move |jump| {
        steerings.clone().into_iter().map(move |steering| steering.with_press(jump.input()).with_down(jump.down()))
    });
    on_foot.chain(climbs(world))
}

fn climbs(world: &World) -> ArrayVec<Controls, 2> {
    let spot = Rect::point(world.body().position);
    if world.map().is_some_and(|map| !map.pieces_near(&spot, &[Material::Ladder]).is_empty()) {
        [Controls::NONE.with_up(true), Controls::NONE.with_down(true)].into()
    } else {
        ArrayVec::new()
    }
}

/// The ways to go up or down. A press with no jump left would only fill the buffer.
fn jumps(body: &Body, physics: &Physics) -> ArrayVec<Controls, 5> {
    let can_jump = body.jumps_left(physics) > 0 || body.wall_in_reach().is_some();
    let mut jumps = ArrayVec::new();
    jumps.push(Controls::NONE);
    if body.is_held_up() {
        jumps.push(Input::JUMP.into());
    }
    if can_jump {
        jumps.push(Input::TAP.into());
    }
    if can_jump && physics.jump.rewards_holding() {
        jumps.push(Input { tap: true, ..Input::JUMP }.into());
    }
    if physics.foot.can_drop && body.state() == State::Grounded {
        jumps.push(Controls::NONE.with_down(true));
    }
    jumps
}

/// The fastest come first, since the first to reach a place stands for it.
fn steerings(physics: &Physics) -> ArrayVec<Controls, 5> {
    let mut steerings = ArrayVec::new();
    if physics.foot.can_sprint() {
        steerings.extend([RIGHT, LEFT].map(|way| Controls::from(way).with_sprint(true)));
    }
    steerings.extend([Input::NONE, RIGHT, LEFT].map(Controls::from));
    steerings
}
