//! A level's boxes, planks, hazards and goal.

use glam::DVec2;
use runner_core::{Material, Piece, Rect};

use super::lens::Lens;
use super::palette::{CREAM, GOLD, INK, MIST, TILE, faded, mix};
use super::rooftops::{self, Light};
use crate::picture::Picture;

pub fn piece(picture: &mut Picture, lens: &Lens, piece: &Piece, light: Light) {
    match piece.material {
        Material::Hazard => rooftops::hazard(picture, lens, &piece.area),
        Material::Goal => gate(picture, lens, &piece.area),
        Material::OneWay => plank(picture, lens, &piece.area, light),
        _ => rooftops::building(picture, lens, &piece.area, light),
    }
}

/// Open slats under a bright rail: it is plain that the player can pass up through them.
fn plank(picture: &mut Picture, lens: &Lens, rect: &Rect, light: Light) {
    let (wood, rim) = if let Light::Rim(rim) = light { (mix(INK, TILE, 0.6), rim) } else { (MIST, CREAM) };
    let slats = (rect.width() / 18.0).round().max(1.0);
    let pitch = rect.width() / slats;
    for (_, x) in lens.repeats(rect.left, pitch, slats as i64) {
        picture.rect(lens.area(&Rect { left: x + 0.3 * pitch, right: x + 0.7 * pitch, ..*rect }), wood);
    }
    picture.rect(lens.area(&Rect { bottom: (rect.top - 8.0).max(rect.bottom), ..*rect }), wood);
    picture.rect(lens.area(&Rect { bottom: rect.top - 2.5, ..*rect }), rim);
}

/// The goal: a golden gate with light between its posts.
fn gate(picture: &mut Picture, lens: &Lens, rect: &Rect) {
    let at = |across: f64, up: f64| {
        lens.point(DVec2::new(rect.left + across * rect.width(), rect.bottom + up * rect.height()))
    };
    let beam = (0.11 * rect.width().min(rect.height()) as f32).clamp(3.0, 14.0) * lens.scale;
    picture.glow(at(0.5, 0.5), 12.0 * beam, faded(GOLD, 0.45));
    picture.gradient(lens.area(rect), faded(CREAM, 0.0), faded(CREAM, 0.5));
    let beams = [
        (at(0.1, 0.0), at(0.16, 0.95)),
        (at(0.9, 0.0), at(0.84, 0.95)),
        (at(0.0, 0.74), at(1.0, 0.74)),
        (at(-0.14, 1.0), at(0.2, 0.95)),
        (at(1.14, 1.0), at(0.8, 0.95)),
        (at(0.15, 0.95), at(0.85, 0.95)),
    ];
    for (color, extra) in [(INK, 3.0), (GOLD, 0.0)] {
        for (from, to) in beams {
            picture.line(from, to, beam + extra, color);
        }
    }
}
