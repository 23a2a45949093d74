//! Grass on the ground of the hills. Like the edges, it is drawn before any stone, which covers what is not in the open.

use glam::{DVec2, dvec2};

use super::Brush;
use super::shape::Shape;
use crate::noise::noise;
use crate::picture::Picture;

/// It is low, since the player stands on the ground under it.
const DEPTH: f64 = 4.0;
/// Tufts are laid from the world's origin, so that they run on from one shape into the next.
const TUFT_PITCH: f64 = 26.0;
/// The share of the places that have one.
const TUFTS: f32 = 0.55;
/// The tip of each blade from the tuft's root, at its tallest.
const BLADES: [DVec2; 3] = [dvec2(-7.0, 11.0), dvec2(1.0, 16.0), dvec2(8.0, 10.0)];
const BLADE_WIDTH: f64 = 6.0;

pub fn draw(picture: &mut Picture, brush: &Brush, shape: &Shape) {
    let lens = &brush.lens;
    let color = brush.fabric.turf();
    let [from, to] = [lens.surroundings().left, lens.surroundings().right].map(|x| shape.top_at(x));
    let up = DVec2::Y * DEPTH;
    picture.polygon(&[from - up, from + up, to + up, to - up].map(|corner| lens.point(corner)), color);

    let margin = TUFT_PITCH / 3.0;
    for place in ((from.x + margin) / TUFT_PITCH).ceil() as i64..=((to.x - margin) / TUFT_PITCH).floor() as i64 {
        let root = shape.top_at(place as f64 * TUFT_PITCH);
        let luck = noise(place, root.y as i64);
        if luck >= TUFTS {
            continue;
        }
        let half = dvec2(1.0, shape.gradient()) * BLADE_WIDTH / 2.0;
        for blade in BLADES {
            let tip = root + blade * f64::from(1.0 - luck / 2.0);
            picture.polygon(&[root - half, tip, root + half].map(|corner| lens.point(corner)), color);
        }
    }
}
