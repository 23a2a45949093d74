//! A flock of crows, which fills its box.

use glam::{DVec2, Vec2, vec2};
use runner_core::Rect;

use super::Easel;
use crate::noise::noise;
use crate::picture::Picture;
use crate::view::geometry::swollen;
use crate::view::palette::{CREAM, DANGER, GOLD, INK, faded};

const PITCH: DVec2 = DVec2::new(62.0, 48.0);
const SIZE: f32 = 1.2;
/// In radians a second.
const FLAP: f32 = 17.0;

pub fn draw(picture: &mut Picture, easel: &Easel, rect: &Rect) {
    let lens = easel.art();
    picture.rounded(lens.area(rect), 14.0, faded(DANGER, if easel.is_stark() { 0.3 } else { 0.13 }));
    let counts = (DVec2::new(rect.width(), rect.height()) / PITCH).round().max(DVec2::ONE);
    let pitch = DVec2::new(rect.width(), rect.height()) / counts;
    for (column, x) in lens.repeats(rect.left, pitch.x, counts.x as i64) {
        for row in 0..counts.y as i64 {
            let jitter = DVec2::new(noise(column, row).into(), noise(row, column + 9).into()) - 0.5;
            let at = DVec2::new(x, rect.bottom + row as f64 * pitch.y) + pitch * (0.5 + jitter * DVec2::new(0.4, 0.3));
            let flap = (FLAP * easel.seconds + 6.0 * noise(column, row + 5)).sin();
            crow(picture, lens.point(at), SIZE * lens.scale, flap, easel.is_stark());
        }
    }
}

/// It flies to the left. `flap` is from -1 with its wings down to 1 with them up.
fn crow(picture: &mut Picture, center: Vec2, scale: f32, flap: f32, is_stark: bool) {
    let at = |x: f32, y: f32| center + vec2(x, y) * scale;
    let feathers = if is_stark { CREAM } else { INK };
    let body = [at(-15.0, -1.0), at(-9.0, -5.0), at(2.0, -3.0), at(16.0, 3.0), at(14.0, 8.0), at(-4.0, 5.0)];
    let beak = [at(-23.0, 1.0), at(-14.0, -3.0), at(-13.0, 3.0)];
    // Its wings never lie flat, or it would look like a fish.
    let lift = if flap > -0.2 { -14.0 - 8.0 * flap } else { 10.0 - 8.0 * flap };
    let wings = [-9.0, 14.0].map(|tip| [at(-7.0, 0.0), at(tip, lift), at(6.0, 1.0)]);
    for (color, rim) in [(DANGER, 2.4 * scale), (feathers, 0.0)] {
        let grown = |middle: Vec2| move |corner: Vec2| swollen(corner, middle, rim);
        picture.polygon(&body.map(grown(center)), color);
        for wing in wings {
            picture.polygon(&wing.map(grown((wing[0] + wing[1] + wing[2]) / 3.0)), color);
        }
    }
    picture.polygon(&beak, if is_stark { DANGER } else { GOLD });
    picture.disc(at(-9.5, -1.0), 1.6 * scale, if is_stark { INK } else { CREAM });
}
