//! Small pictures, for the world, the head-up display and the menus.

use glam::{Vec2, vec2};
use runner_core::{Belt, Medal};

use super::palette::{CREAM, GOLD, INK, MIST, RIBBON, RUST, SCARF, belt_color, medal_color, mix};
use crate::picture::{Area, Picture};

/// The dark line that keeps an icon clear against any sky.
const OUTLINE: f32 = 1.8;

/// It fills the circle of `radius`.
pub fn coin(picture: &mut Picture, center: Vec2, radius: f32) {
    turned_coin(picture, center, Vec2::splat(radius));
}

/// A coin with a square hole, seen from an angle.
pub(super) fn turned_coin(picture: &mut Picture, center: Vec2, radii: Vec2) {
    picture.ellipse(center, radii + OUTLINE, INK);
    picture.ellipse(center, radii, mix(GOLD, CREAM, 0.45));
    picture.ellipse(center, 0.76 * radii, mix(GOLD, RUST, 0.15));
    let hole = Area::at(center - 0.27 * radii, 0.54 * radii);
    picture.rounded(hole, 0.0, mix(INK, RUST, 0.4));
}

/// A medal on its ribbon. Together they fill the square that reaches `radius` from `center`.
///
/// It has three pips for gold, two for silver and one for bronze, for those who cannot tell the colours apart.
pub fn medal(picture: &mut Picture, center: Vec2, radius: f32, medal: Medal) {
    let color = medal_color(medal);
    let middle = center + vec2(0.0, 0.28 * radius);
    for (color, extra) in [(INK, OUTLINE), (RIBBON, 0.0)] {
        for side in [-1.0, 1.0] {
            picture.line(center + vec2(0.45 * side, -0.92) * radius, middle, 0.42 * radius + extra, color);
        }
    }
    picture.disc(middle, 0.72 * radius + OUTLINE, INK);
    picture.disc(middle, 0.72 * radius, mix(color, CREAM, 0.35));
    picture.disc(middle, 0.58 * radius, color);
    let pips: &[Vec2] = match medal {
        Medal::Gold => &[vec2(0.0, -0.26), vec2(-0.24, 0.16), vec2(0.24, 0.16)],
        Medal::Silver => &[vec2(-0.23, 0.0), vec2(0.23, 0.0)],
        Medal::Bronze => &[Vec2::ZERO],
    };
    for &pip in pips {
        picture.disc(middle + pip * radius, 0.15 * radius, mix(color, INK, 0.7));
    }
}

/// A box that reaches `radius` from `center`.
pub fn tick_box(picture: &mut Picture, center: Vec2, radius: f32, is_ticked: bool) {
    let area = Area::at(center - radius, Vec2::splat(2.0 * radius));
    picture.rounded(area, 4.0, if is_ticked { SCARF } else { MIST });
    if !is_ticked {
        return picture.rounded(area.grown(-2.0), 3.0, INK);
    }
    let corner = center + vec2(-0.15, 0.45) * radius;
    for end in [vec2(-0.55, 0.0), vec2(0.55, -0.45)] {
        picture.capsule(corner, center + end * radius, 0.3 * radius, INK);
    }
}

pub fn lock(picture: &mut Picture, center: Vec2, radius: f32) {
    let shackle = center - 0.35 * radius * Vec2::Y;
    picture.disc(shackle, 0.65 * radius, MIST);
    picture.disc(shackle, 0.38 * radius, INK);
    picture.rounded(Area::at(center - vec2(0.85, 0.2) * radius, vec2(1.7, 1.2) * radius), 2.0, MIST);
}

/// Tied, with its ends hanging. A pale edge keeps the black one clear.
pub fn belt(picture: &mut Picture, center: Vec2, radius: f32, belt: Belt) {
    let knot = center - 0.3 * radius * Vec2::Y;
    let edge = if belt == Belt::Black { CREAM } else { INK };
    for (color, extra) in [(edge, OUTLINE), (belt_color(belt), 0.0)] {
        for end in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(-0.55, 1.0), vec2(0.55, 1.0)] {
            picture.line(knot, knot + end * (radius + extra), 0.42 * radius + 2.0 * extra, color);
        }
    }
    picture.disc(knot, 0.32 * radius + OUTLINE / 2.0, edge);
    picture.disc(knot, 0.32 * radius, belt_color(belt));
}

pub fn star(picture: &mut Picture, center: Vec2, radius: f32) {
    for point in 0..5 {
        let way = Vec2::from_angle(std::f32::consts::TAU * point as f32 / 5.0).rotate(Vec2::NEG_Y) * radius;
        picture.polygon(&[center + way, center + 0.33 * way.perp(), center - 0.33 * way.perp()], GOLD);
    }
}
