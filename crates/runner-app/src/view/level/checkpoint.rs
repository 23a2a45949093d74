//! A checkpoint: a pole with a lamp. The current one is lit, and flies a flag of the scarf's colour.

use glam::{Vec2, dvec2, vec2};
use runner_core::Rect;

use super::Brush;
use crate::picture::{Color, Picture};
use crate::view::palette::{CREAM, INK, MIST, SCARF, faded, mix};

const SHORTEST_POLE: f64 = 44.0;
const TALLEST_POLE: f64 = 92.0;
const LAMP_RADIUS: f32 = 6.0;
const FLAG: Vec2 = vec2(40.0, 26.0);
/// The flag waves in this many strips.
const STRIPS: usize = 6;

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect, is_lit: bool) {
    let lens = &brush.lens;
    let height = rect.height().clamp(SHORTEST_POLE, TALLEST_POLE);
    let [foot, lamp] = [0.0, height].map(|up| lens.point(dvec2(rect.center().x, rect.bottom + up)));
    let color = if is_lit { SCARF } else { mix(MIST, INK, 0.35) };
    picture.gradient(lens.area(rect), faded(color, 0.0), faded(color, if is_lit { 0.25 } else { 0.12 }));
    if is_lit {
        picture.halo(lamp, 90.0, faded(SCARF, 0.7));
        flag(picture, lamp + vec2(1.0, LAMP_RADIUS + 4.0), brush.seconds);
    } else {
        // Furled, at the foot of the pole.
        let top = foot.lerp(lamp, 0.55);
        outlined(picture, [top, top + vec2(14.0, 22.0), top + vec2(0.0, 20.0)], color);
    }
    for (extra, color) in [(3.0, INK), (0.0, if is_lit { CREAM } else { MIST })] {
        picture.line(foot, lamp, 3.0 + extra, color);
        picture.capsule(foot + vec2(-8.0, -2.5), foot + vec2(8.0, -2.5), 4.0 + extra, color);
        picture.disc(lamp, LAMP_RADIUS + extra / 2.0, color);
    }
    picture.disc(lamp, LAMP_RADIUS - 2.0, if is_lit { SCARF } else { INK });
}

fn outlined(picture: &mut Picture, corners: [Vec2; 3], color: Color) {
    for side in 0..3 {
        picture.capsule(corners[side], corners[(side + 1) % 3], 3.0, INK);
    }
    picture.polygon(&corners, color);
}

/// A pennant, from the top of its hoist.
fn flag(picture: &mut Picture, hoist: Vec2, seconds: f32) {
    let edges = |index: usize| {
        let share = index as f32 / STRIPS as f32;
        let middle = hoist + vec2(share * FLAG.x, FLAG.y / 2.0 + 4.0 * share * (5.0 * share - 7.0 * seconds).sin());
        [-1.0, 1.0].map(|side| middle + Vec2::Y * side * (1.0 - share) * FLAG.y / 2.0)
    };
    for index in 0..STRIPS {
        for (from, to) in edges(index).into_iter().zip(edges(index + 1)) {
            picture.capsule(from, to, 3.5, INK);
        }
    }
    for index in 0..STRIPS {
        let [near_top, near_bottom] = edges(index);
        let [far_top, far_bottom] = edges(index + 1);
        picture.facet([near_top, far_top, far_bottom, near_bottom], SCARF);
    }
}
