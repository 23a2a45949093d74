//! The parts of a level as they are written, and the player as a whole box.

use runner_core::{DVec2, Material, Piece, Rect, Rises};

pub const HAIR: f64 = 1e-7;
/// Edges that are meant to meet may overlap by this much, for rounding.
pub const FLUSH: f64 = 1e-9;

pub fn moved(area: Rect, by: DVec2) -> Rect {
    Rect::new(area.left + by.x, area.bottom + by.y, area.width(), area.height())
}

/// How far `piece` is from where it started.
pub fn shift_at(piece: &Piece, seconds: f64) -> DVec2 {
    let Some(patrol) = piece.patrol() else { return DVec2::ZERO };
    let laps = 2.0 * seconds / patrol.period_seconds;
    patrol.by * (1.0 - (laps % 2.0 - 1.0).abs())
}

pub fn area_at(piece: &Piece, seconds: f64) -> Rect {
    if piece.patrol().is_some() { moved(piece.area, shift_at(piece, seconds)) } else { piece.area }
}

pub fn is_over_or_under(player: &Rect, area: &Rect) -> bool {
    player.right > area.left + HAIR && player.left < area.right - HAIR
}

/// The height at which `player` would stand on `piece`. On a slope, its uphill corner touches.
pub fn top_under(piece: &Piece, player: &Rect, seconds: f64) -> f64 {
    let area = area_at(piece, seconds);
    let from_foot = match piece.rises() {
        Some(Rises::Right) => player.right - area.left,
        Some(Rises::Left) => area.right - player.left,
        None => return area.top,
    };
    area.bottom + area.height() * (from_foot / area.width()).clamp(0.0, 1.0)
}

pub fn is_solid(piece: &Piece) -> bool {
    matches!(piece.material, Material::Solid | Material::Slope)
}

/// Whether `player` is more than `depth` into a box or a slope.
pub fn is_inside(player: &Rect, piece: &Piece, depth: f64) -> bool {
    is_solid(piece)
        && player.grown(-depth).overlaps(&piece.area)
        && player.bottom + depth < top_under(piece, player, 0.0)
}

/// Whether a corner of `player` is within `doubt` of a corner that it would meet, of a piece that is now at `area`.
pub fn is_near_a_corner_of(player: &Rect, piece: &Piece, area: &Rect, doubt: f64) -> bool {
    let to_a_wall = (player.right - area.left).abs().min((player.left - area.right).abs());
    let to_a_floor_or_ceiling = (player.bottom - area.top).abs().min((player.top - area.bottom).abs());
    let is_level_with_a_tip = piece.rises().is_some() && (player.bottom - area.bottom).abs() < doubt;
    to_a_wall < doubt && (to_a_floor_or_ceiling < doubt || is_level_with_a_tip)
}

/// Whether a piece that is now at `area` is within `doubt` of the top or the bottom of its path.
pub fn is_at_an_end(piece: &Piece, area: &Rect, doubt: f64) -> bool {
    let path = piece.path();
    (path.top - area.top).min(area.bottom - path.bottom) < doubt
}
