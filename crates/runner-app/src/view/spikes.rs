//! The platforms of a course, and the still hazards of courses and levels. Each is drawn to its collision box.

use glam::{DVec2, vec2};
use runner_core::Rect;

use super::lens::Lens;
use super::palette::{CREAM, DANGER, GOLD, INK, MIST, TILE, WALL, faded, mix};
use crate::noise::noise;
use crate::picture::{Area, Color, Picture};

const ROOF_DEPTH: f64 = 22.0;

#[derive(Debug, Clone, Copy)]
pub enum Light {
    /// The sky's colour catches each edge that stops the player.
    Rim(Color),
    /// For high contrast: plain, pale shapes.
    Stark,
}

/// A platform of a course.
pub fn building(picture: &mut Picture, lens: &Lens, rect: &Rect, light: Light) {
    let Light::Rim(rim) = light else { return picture.rect(lens.area(rect), MIST) };
    let part = |left: f64, right: f64, down: f64, height: f64| {
        lens.area(&Rect { left, right, top: rect.top - down, bottom: (rect.top - down - height).max(rect.bottom) })
    };
    picture.gradient(lens.area(rect), WALL, mix(WALL, INK, 0.8));
    picture.rect(part(rect.left, rect.right, 0.0, ROOF_DEPTH), TILE);
    // Detail finer than a few pixels is only noise.
    if lens.scale > 0.3 && rect.width() >= 20.0 {
        let tiles = (rect.width() / 16.0).round();
        for (_, x) in lens.repeats(rect.left, rect.width() / tiles, tiles as i64).filter(|tile| tile.0 > 0) {
            picture.rect(part(x - 1.0, x + 1.0, 7.0, ROOF_DEPTH - 7.0), mix(TILE, INK, 0.55));
        }
        picture.rect(part(rect.left, rect.right, ROOF_DEPTH, 6.0), INK);
        windows(picture, lens, rect);
    }
    picture.rect(part(rect.left, rect.right, 0.0, 7.0), mix(TILE, rim, 0.22));
    picture.rect(part(rect.left, rect.right, 0.0, 2.5 / f64::from(lens.scale)), rim);
}

/// Paper screens between beams, a few of them lit.
fn windows(picture: &mut Picture, lens: &Lens, rect: &Rect) {
    const STOREY: f64 = 84.0;
    let bays = (rect.width() / 92.0).floor();
    if bays < 1.0 {
        return;
    }
    let pitch = rect.width() / bays;
    let hidden = ((rect.top - lens.view.top) / STOREY - 1.0).max(0.0) as i64;
    for storey in hidden.. {
        let top = rect.top - 48.0 - STOREY * storey as f64;
        if top - 52.0 < rect.bottom || top < lens.view.bottom {
            break;
        }
        picture.rect(lens.area(&Rect::new(rect.left, top - 56.0, rect.width(), 3.0)), mix(WALL, TILE, 0.3));
        for (bay, x) in lens.repeats(rect.left, pitch, bays as i64) {
            let light = noise(rect.left as i64 + bay, storey);
            let screen = lens.area(&Rect::new(x + pitch / 2.0 - 21.0, top - 36.0, 42.0, 36.0));
            picture
                .rect(screen, if light < 0.22 { mix(WALL, GOLD, 0.35 + 1.6 * light) } else { mix(WALL, TILE, 0.42) });
            for share in [1.0 / 3.0, 2.0 / 3.0] {
                picture.rect(Area::new(screen.x + share * screen.w - 1.0, screen.y, 2.0, screen.h), WALL);
            }
            picture.rect(Area::new(screen.x, screen.y + screen.h / 2.0 - 1.0, screen.w, 2.0), WALL);
        }
    }
}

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
        picture.polygon(&[a, tip, b].map(|corner| corner + (corner - middle).normalize_or_zero() * 3.0), INK);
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
        let teeth = (core.height() / 15.0).round().max(1.0);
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
    let teeth = (core.width() / 15.0).round().max(1.0);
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
