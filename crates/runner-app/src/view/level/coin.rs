//! A coin that has yet to be taken.

use glam::vec2;
use runner_core::Rect;

use super::Brush;
use crate::picture::Picture;
use crate::view::icons;
use crate::view::palette::{GOLD, faded};

/// In radians a second.
const SPIN: f32 = 2.6;
/// Even edge on it keeps this share of its width, so that it is never lost from sight.
const NARROWEST: f32 = 0.4;
/// Along a row of coins the spin runs as a wave, a radian later for each this many pixels.
const WAVE: f64 = 90.0;

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect) {
    let area = brush.lens.area(rect);
    let radii = area.size() / 2.0;
    let lag = (rect.left / WAVE).rem_euclid(std::f64::consts::PI) as f32;
    let facing = if brush.is_calm { 1.0 } else { (SPIN * brush.seconds - lag).cos().abs().sqrt() };
    if !brush.is_stark() {
        picture.halo(area.center(), radii.max_element() + 22.0, faded(GOLD, 0.8));
    }
    icons::turned_coin(picture, area.center(), radii * vec2(facing.max(NARROWEST), 1.0));
}
