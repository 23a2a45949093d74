//! Where a player may begin in a level: at its start, and at each checkpoint. That depends on the player's size.

use glam::DVec2;

use crate::level::{Level, Map, Material, StartKind};
use crate::rect::{Rect, snap};
use crate::text::{Problems, brief};

/// Room near a start is looked for this many of the player's sizes away,
const ROOM_REACH: f64 = 4.0;
/// along the edges of this many of the nearest pieces.
const MOST_PIECES_TRIED: usize = 64;

/// Where this player begins.
pub(super) fn start(level: &Level, map: &Map, size: DVec2) -> Result<DVec2, Problems> {
    let mut start = level.start();
    if level.start_kind() == StartKind::Fitted && map.piece_around(start).is_some() {
        start = nearest_room(level, map, size).unwrap_or_else(|| map.lifted_clear(start, f64::MAX));
    }
    if let Some(number) = map.piece_around(start) {
        let piece = &level.pieces()[number as usize];
        let fault =
            format!("a {} × {} player at `start` is inside {}", brief(size.x), brief(size.y), level.describe(piece));
        let top = if piece.material == Material::Slope { map.top_of(number, start.x) } else { piece.area.top };
        let cure = format!(
            "`start` is the player's bottom-left corner: move it aside, or above that one's top at y = {}",
            brief(top)
        );
        return Err(level.refuse_start(&fault, &cure));
    }
    // A run that carried on after its floor was edited away is lost at once, but it can be recorded.
    if level.start_kind() != StartKind::Recorded && start.y + size.y < map.lowest {
        let cure = format!("y goes up: put it above y = {}", brief(map.lowest));
        return Err(level.refuse_start("`start` is below the lowest box", &cure));
    }
    Ok(start)
}

/// The nearest free place is against an edge of something, so only those are tried.
fn nearest_room(level: &Level, map: &Map, size: DVec2) -> Option<DVec2> {
    let start = level.start();
    let around = Rect::point(start).grown(ROOM_REACH * size.max_element());
    let numbers = map.pieces_near(&around, Map::NO_ROOM_IN);
    let mut near: Vec<_> = numbers.into_iter().map(|number| (number, level.pieces()[number as usize].area)).collect();
    let distance_to = |area: &Rect| start.distance_squared(area.nearest_to(start));
    near.sort_by(|(_, a), (_, b)| distance_to(a).total_cmp(&distance_to(b)));

    let mut xs = vec![start.x];
    let mut ys = vec![start.y];
    for (number, area) in near.into_iter().take(MOST_PIECES_TRIED) {
        xs.extend([snap(area.left - size.x).max(0.0), area.right.max(0.0)]);
        ys.extend([snap(area.bottom - size.y), map.top_of(number, start.x), area.top]);
    }
    let mut places: Vec<_> = xs.iter().flat_map(|&x| ys.iter().map(move |&y| DVec2::new(x, y))).collect();
    places.sort_by(|a, b| start.distance_squared(*a).total_cmp(&start.distance_squared(*b)));
    places.dedup();
    // Under a thin floor there is room too, but it is no place to start.
    places
        .into_iter()
        .find(|&place| place.y + size.y > start.y && place.y >= map.lowest && map.piece_around(place).is_none())
}

pub(super) fn check_checkpoints(level: &Level, map: &Map, size: DVec2) -> Result<(), Problems> {
    for piece in level.pieces().iter().filter(|piece| piece.material == Material::Checkpoint) {
        if place_at(&piece.area, map, size).is_none() {
            let fault = format!(
                "a {} × {} player has no safe place at {}",
                brief(size.x),
                brief(size.y),
                level.describe(piece)
            );
            let cure = "stand it on a floor, with room around it and clear of hazards";
            return Err(level.problem_with(piece, &fault, cure).into());
        }
    }
    Ok(())
}

/// Where a death goes on from: the middle of the checkpoint's foot, or one side of it if a wall or hazard is in the way.
pub(super) fn place_at(checkpoint: &Rect, map: &Map, size: DVec2) -> Option<DVec2> {
    let middle = checkpoint.center().x - size.x / 2.0;
    let feet =
        [middle, checkpoint.left, checkpoint.right - size.x].map(|x| DVec2::new(snap(x).max(0.0), checkpoint.bottom));
    feet.into_iter().map(|foot| map.lifted_clear(foot, checkpoint.top)).find(|&position| {
        let player = Rect::new(position.x, position.y, size.x, size.y);
        player.overlaps(checkpoint) && player.top >= map.lowest && !map.is_blocked(position)
    })
}
