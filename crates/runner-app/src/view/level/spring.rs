//! A spring: a bright pad on coils. It is drawn squashed just after a bounce, and then quivers.

use std::f32::consts::TAU;

use glam::dvec2;
use runner_core::Rect;

use super::Brush;
use crate::picture::Picture;
use crate::view::geometry::how_many_fit;
use crate::view::palette::{CREAM, INK, LIME, MIST, faded, mix};

/// How much of its height it loses at a bounce.
const DEEPEST_SQUASH: f32 = 0.65;
const QUIVER_HERTZ: f32 = 4.5;
/// The quiver shrinks to about a third in this time.
const QUIVER_SECONDS: f32 = 0.16;
const PAD_DEPTH: f64 = 4.5;
const BASE_DEPTH: f64 = 1.5;
const COIL_PITCH: f64 = 24.0;
const ARROW_PITCH: f64 = 56.0;
/// A flat spring is drawn this deep, into whatever it lies on, and a tall one stands on a pedestal.
const LEAST_HEIGHT: f64 = 16.0;
const MOST_HEIGHT: f64 = 48.0;

/// Its height as a share of its height at rest.
fn stretch(seconds_since_bounce: Option<f32>) -> f32 {
    seconds_since_bounce.map_or(1.0, |seconds| {
        1.0 - DEEPEST_SQUASH * (-seconds / QUIVER_SECONDS).exp() * (TAU * QUIVER_HERTZ * seconds).cos()
    })
}

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect, seconds_since_bounce: Option<f32>) {
    let lens = &brush.lens;
    let height = rect.height().clamp(LEAST_HEIGHT, MOST_HEIGHT);
    let floor = rect.top - height + BASE_DEPTH;
    let top = floor + (height - BASE_DEPTH) * f64::from(stretch(seconds_since_bounce));
    let underside = (top - PAD_DEPTH).max(floor);

    let coils = how_many_fit(rect.width(), COIL_PITCH);
    let pitch = rect.width() / coils;
    let strokes = (height / 6.0).round() as u32;
    for (_, x) in lens.repeats(rect.left + pitch / 2.0, pitch, coils as i64) {
        let bend = |index: u32| {
            let side = if index.is_multiple_of(2) { -0.25 } else { 0.25 };
            lens.point(dvec2(x + side * pitch, floor + (underside - floor) * f64::from(index) / f64::from(strokes)))
        };
        for (width, color) in [(4.0, INK), (1.8, CREAM)] {
            for index in 0..strokes {
                picture.capsule(bend(index), bend(index + 1), width, color);
            }
        }
    }
    // Arrows over it say what it does.
    let arrows = how_many_fit(rect.width(), ARROW_PITCH);
    let pitch = rect.width() / arrows;
    for (_, x) in lens.repeats(rect.left + pitch / 2.0, pitch, arrows as i64) {
        let tip = dvec2(x, rect.top + 17.0 + 2.0 * f64::from((4.0 * brush.seconds).sin()));
        for (width, color) in [(6.0, faded(INK, 0.6)), (3.0, LIME)] {
            for side in [-8.0, 8.0] {
                picture.capsule(lens.point(tip), lens.point(tip + dvec2(side, -7.0)), width, color);
            }
        }
    }
    let base = Rect { top: floor, bottom: rect.bottom.min(floor - BASE_DEPTH), ..*rect };
    let pad = Rect { top, bottom: top - PAD_DEPTH, ..*rect };
    for (slab, color) in [(base, mix(MIST, INK, 0.45)), (pad, LIME)] {
        picture.rounded(lens.area(&slab).grown(1.5), 4.0, INK);
        picture.rounded(lens.area(&slab), 3.0, color);
    }
}
