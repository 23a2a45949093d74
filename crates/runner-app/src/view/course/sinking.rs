//! The marks of a roof that sinks: stripes along it, arrows and cracks down its wall, and dust once it has begun.

use glam::{DVec2, vec2};
use runner_core::Rect;

use super::Easel;
use crate::noise::noise;
use crate::picture::Picture;
use crate::view::palette::{FLAME, GOLD, INK, MIST, Masonry, faded};

const STRIPE_PITCH: f64 = 36.0;
const CRACK_PITCH: f64 = 210.0;
const PUFF_PITCH: f64 = 70.0;

/// `building` is where it stands now, and `sinking` the obstacle's own area. Both are in the world's pixels.
pub fn draw(picture: &mut Picture, easel: &Easel, building: &Rect, sinking: &Rect, masonry: Masonry) {
    let lens = easel.art();
    let rect = easel.lens.to_art(building);
    let at = |x: f64, down: f64| lens.point(DVec2::new(x, rect.top - down));
    picture.rect(lens.area(&Rect { top: rect.top - 3.0, bottom: rect.top - 22.0, ..rect }), INK);
    let stripes = (rect.width() / STRIPE_PITCH).floor();
    for (_, x) in lens.repeats(rect.left, rect.width() / stripes.max(1.0), stripes as i64) {
        picture.polygon(&[at(x + 16.0, 5.0), at(x + 34.0, 5.0), at(x + 18.0, 20.0), at(x, 20.0)], GOLD);
    }

    let color = if easel.is_stark() { INK } else { FLAME };
    for (crack, left) in lens.repeats(rect.left + 60.0, CRACK_PITCH, ((rect.width() - 60.0) / CRACK_PITCH) as i64) {
        let bend = |step: i64| at(left + 44.0 * f64::from(noise(crack, step)), 24.0 + 38.0 * step as f64);
        for step in 0..6 {
            picture.line(bend(step), bend(step + 1), 4.0 - 0.5 * step as f32, color);
        }
        let arrow = left + 0.6 * CRACK_PITCH;
        picture.disc(at(arrow, 56.0), 24.0 * lens.scale, if easel.is_stark() { MIST } else { masonry.wall });
        for side in [-15.0, 15.0] {
            picture.capsule(at(arrow + side, 48.0), at(arrow, 66.0), 6.0, if easel.is_stark() { INK } else { GOLD });
        }
    }

    if easel.x > sinking.left && !easel.is_calm && !easel.is_stark() {
        for (puff, x) in lens.repeats(rect.left, PUFF_PITCH, (rect.width() / PUFF_PITCH) as i64 + 1) {
            let age = (1.6 * easel.seconds + noise(puff, 7)).fract();
            let center = lens.point(DVec2::new(x, lens.view.bottom.max(0.0))) - vec2(0.0, 50.0 * age);
            picture.disc(center, (16.0 + 26.0 * age) * lens.scale, faded(MIST, 0.35 * (1.0 - age)));
        }
    }
}
