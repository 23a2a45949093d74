//! The still hazards of courses and levels. Each is drawn to its collision box.

use glam::{DVec2, vec2};
use runner_core::Rect;

use super::geometry::{how_many_fit, swollen};
use super::lens::Lens;
use super::palette::{CREAM, DANGER, INK, faded};
use crate::picture::{Area, Picture};

const TOOTH_PITCH: f64 = 15.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointing {
    Up,
    Down,
}

/// Teeth, which nothing harmless has: a row, or a post with a row down each side.
pub fn hazard(picture: &mut Picture, lens: &Lens, rect: &Rect, pointing: Pointing) {
    const LONGEST_GLOWING: f64 = 200.0;
    let tooth = |picture: &mut Picture, corners: [DVec2; 3]| {
        let [a, tip, b] = corners.map(|corner| lens.point(corner));
        let middle = (a + tip + b) / 3.0;
        picture.polygon(&[a, tip, b].map(|corner| swollen(corner, middle, 3.0)), INK);
        picture.polygon(&[a, tip, b], CREAM);
        picture.polygon(&[a.lerp(tip, 0.45), tip, b.lerp(tip, 0.45)], DANGER);
    };
    let is_post = rect.height() > 1.5 * rect.width();
    let crown = if is_post { rect.width().min(26.0) } else { (0.8 * rect.height()).min(30.0) };
    let inset = if is_post { (0.3 * rect.width()).min(14.0) } else { 0.0 };
    let shaft = Rect { left: rect.left + inset, right: rect.right - inset, ..*rect };
    let (core, roots, tips) = match pointing {
        Pointing::Up => (Rect { top: rect.top - crown, ..shaft }, rect.top - crown, rect.top),
        Pointing::Down => (Rect { bottom: rect.bottom + crown, ..shaft }, rect.bottom + crown, rect.bottom),
    };
    // On a long row of teeth, one patch of light would seem to mark a spot.
    if rect.width() <= LONGEST_GLOWING {
        let radius = (rect.width().min(rect.height()) as f32 + 26.0).min(90.0);
        picture.glow(lens.point(rect.center()), radius * lens.scale, faded(DANGER, 0.35));
    }
    if is_post {
        let teeth = how_many_fit(core.height(), TOOTH_PITCH);
        let pitch = core.height() / teeth;
        let first = ((lens.view.bottom - core.bottom) / pitch).max(0.0) as i64;
        for y in
            (first..teeth as i64).map(|index| core.bottom + index as f64 * pitch).take_while(|&y| y < lens.view.top)
        {
            for (root, tip) in [(core.left, rect.left), (core.right, rect.right)] {
                tooth(picture, [DVec2::new(root, y), DVec2::new(tip, y + pitch / 2.0), DVec2::new(root, y + pitch)]);
            }
        }
    }
    let teeth = how_many_fit(core.width(), TOOTH_PITCH);
    let pitch = core.width() / teeth;
    for (_, x) in lens.repeats(core.left, pitch, teeth as i64) {
        tooth(picture, [DVec2::new(x, roots), DVec2::new(x + pitch / 2.0, tips), DVec2::new(x + pitch, roots)]);
    }
    let body = lens.area(&core);
    picture.rect(Area::new(body.x - 1.5, body.y, body.w + 3.0, body.h), INK);
    picture.rect(body, DANGER);
    if !is_post && body.h > 16.0 {
        picture.line(vec2(body.x, body.y + 8.0), vec2(body.right(), body.y + 8.0), 3.0, INK);
    }
}
