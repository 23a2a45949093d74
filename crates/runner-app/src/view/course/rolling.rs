//! Barrels and carts. Streaks behind each show which way it rolls.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use runner_core::Rect;

use super::Easel;
use crate::picture::{Area, Picture};
use crate::view::palette::{CREAM, DANGER, INK, TIMBER, faded, mix};
use crate::view::spikes::{self, Pointing};

const TEETH: u8 = 10;

pub fn barrel(picture: &mut Picture, easel: &Easel, rect: &Rect) {
    let area = easel.art().area(rect);
    let center = area.center();
    let radius = area.h / 2.0;
    let turn = turn_of(easel, rect, rect.height() / 2.0);
    picture.glow(center, 2.2 * radius, faded(DANGER, 0.35));
    streaks(picture, area, 1.0);
    // Its teeth reach towards the corners of its box.
    for (color, extra) in [(INK, 3.0), (CREAM, 0.0)] {
        for tooth in 0..TEETH {
            let way = Vec2::from_angle(turn + TAU * f32::from(tooth) / f32::from(TEETH));
            let root = center + 0.7 * radius * way;
            let side = (0.26 * radius + 0.6 * extra) * way.perp();
            picture.polygon(&[root - side, center + (1.2 * radius + extra) * way, root + side], color);
        }
    }
    picture.disc(center, 0.9 * radius, INK);
    picture.disc(center, 0.82 * radius, DANGER);
    picture.disc(center, 0.56 * radius, TIMBER);
    let along = Vec2::from_angle(turn);
    for stave in [-0.2, 0.2] {
        let middle = center + stave * radius * along.perp();
        picture.line(middle - 0.5 * radius * along, middle + 0.5 * radius * along, 2.0, INK);
    }
}

pub fn cart(picture: &mut Picture, easel: &Easel, rect: &Rect) {
    let lens = easel.art();
    let area = lens.area(rect);
    streaks(picture, area, -1.0);
    spikes::hazard(picture, &lens, &Rect { bottom: rect.center().y, ..*rect }, Pointing::Up);
    let bed = Area::new(area.x, area.y + 0.48 * area.h, area.w, 0.3 * area.h);
    picture.rounded(bed.grown(2.0), 4.0, INK);
    picture.rounded(bed, 3.0, DANGER);
    let radius = 0.25 * area.h;
    let turn = turn_of(easel, rect, 0.25 * rect.height());
    for across in [0.2, 0.8] {
        let hub = vec2(area.x + across * area.w, area.bottom() - radius);
        picture.disc(hub, radius + 1.5, INK);
        picture.disc(hub, radius - 1.0, mix(TIMBER, CREAM, 0.45));
        for spoke in [Vec2::from_angle(turn), Vec2::from_angle(turn).perp()] {
            picture.line(hub - radius * spoke, hub + radius * spoke, 2.5, INK);
        }
    }
}

/// How far a wheel of this `radius` has turned to get to `rect`.
fn turn_of(easel: &Easel, rect: &Rect, radius: f64) -> f32 {
    if easel.is_calm { 0.0 } else { (rect.left / radius).rem_euclid(std::f64::consts::TAU) as f32 }
}

/// `side` is 1 for the right of `area`, and -1 for its left.
fn streaks(picture: &mut Picture, area: Area, side: f32) {
    let edge = area.center().x + side * (area.w / 2.0 + 0.3 * area.h);
    for (down, length) in [(0.25, 0.6), (0.5, 1.0), (0.75, 0.7)] {
        let from = vec2(edge, area.y + down * area.h);
        picture.capsule(from, from + Vec2::X * side * length * area.h, 3.0, faded(CREAM, 0.6));
    }
}
