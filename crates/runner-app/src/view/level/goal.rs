//! The goal.

use glam::DVec2;
use runner_core::Rect;

use crate::picture::Picture;
use crate::view::lens::Lens;
use crate::view::palette::{CREAM, GOLD, INK, faded};

/// A golden gate with light between its posts.
pub fn draw(picture: &mut Picture, lens: &Lens, rect: &Rect) {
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
