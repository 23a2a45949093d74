//! Where a player may begin in a level: at its start, and at each checkpoint. That depends on the player's size.

use glam::DVec2;

use crate::level::{Level, Map, Material, StartKind};
use crate::rect::{Rect, snap};
use crate::text::{Problems, brief};

pub(super) fn check_start(level: &Level, map: &Map, size: DVec2) -> Result<(), Problems> {
    let start = level.start();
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
    if level.start_kind() == StartKind::Designed && start.y + size.y < map.lowest {
        let cure = format!("y goes up: put it above y = {}", brief(map.lowest));
        return Err(level.refuse_start("`start` is below the lowest box", &cure));
    }
    Ok(())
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
