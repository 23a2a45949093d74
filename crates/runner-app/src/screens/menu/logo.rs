//! The name, in slanted strokes like a blade's, over a sweep of scarf.

use glam::{Vec2, vec2};

use crate::layout::{Form, Layout};
use crate::picture::{Picture, Viewport};
use crate::view::palette::{CREAM, INK, SCARF};

/// Points in a square of side 1, with y up.
type Stroke = &'static [(f32, f32)];

const R: &[Stroke] = &[
    &[(0.0, 0.0), (0.0, 1.0), (0.7, 1.0), (1.0, 0.86), (1.0, 0.6), (0.7, 0.46), (0.0, 0.46)],
    &[(0.5, 0.46), (1.0, 0.0)],
];
const U: &[Stroke] = &[&[(0.0, 1.0), (0.0, 0.16), (0.28, 0.0), (0.72, 0.0), (1.0, 0.16), (1.0, 1.0)]];
const N: &[Stroke] = &[&[(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)]];
const E: &[Stroke] = &[&[(0.95, 1.0), (0.0, 1.0), (0.0, 0.0), (0.95, 0.0)], &[(0.0, 0.5), (0.75, 0.5)]];

const LETTER_PITCH: f32 = 100.0;
const LETTER_WIDTH: f32 = 58.0;
const LETTER_HEIGHT: f32 = 86.0;
const SLANT: f32 = 22.0;
const THICKNESS: f32 = 20.0;
const SHADOW: f32 = 6.0;
/// With its margins.
const SIZE: Vec2 = vec2(780.0, 210.0);

pub fn draw(picture: &mut Picture, layout: &Layout) {
    let screen = layout.overlay.size;
    let (shrink, top) = match layout.form {
        Form::Framed => (1.0, 0.0),
        Form::Wide => ((0.3 * screen.y / SIZE.y).min(1.0), 0.0),
        Form::Tall => {
            let shrink = (screen.x / SIZE.x).min(1.0);
            (shrink, ((layout.view_in_overlay().y - shrink * SIZE.y) / 2.0).max(0.0))
        }
    };
    let origin = layout.overlay.to_window(vec2(0.0, top));
    picture.enter(Viewport { origin, scale: layout.overlay.scale * shrink, size: SIZE.min(screen / shrink) });
    picture.polygon(&[vec2(60.0, 186.0), vec2(720.0, 166.0), vec2(690.0, 184.0)], SCARF);
    for (color, shift) in [(INK, SHADOW), (CREAM, 0.0)] {
        for (index, letter) in [R, U, N, N, E, R].into_iter().enumerate() {
            let foot = vec2(92.0 + LETTER_PITCH * index as f32, 142.0) + shift;
            let at = |(x, y): (f32, f32)| foot + vec2(LETTER_WIDTH * x + SLANT * y, -LETTER_HEIGHT * y);
            for ends in letter.iter().flat_map(|stroke| stroke.windows(2)) {
                picture.capsule(at(ends[0]), at(ends[1]), THICKNESS, color);
            }
        }
    }
}
