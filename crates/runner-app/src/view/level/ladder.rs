//! A ladder: bamboo, timber or iron. Its top rung has the bright edge of a floor, since it is one.

use runner_core::{Rect, Scenery};

use super::Brush;
use crate::picture::Picture;
use crate::view::geometry::how_many_fit;
use crate::view::palette::{INK, mix};

const RUNG_PITCH: f64 = 16.0;
/// A wide ladder gets another upright about this often.
const UPRIGHT_PITCH: f64 = 48.0;
const OUTLINE: f32 = 1.5;

/// How a ladder is made.
struct Build {
    upright_width: f64,
    rung_depth: f64,
    /// The uprights have a knot, a lashing or a bracket at every so many rungs.
    rungs_a_band: i64,
}

const BAMBOO: Build = Build { upright_width: 4.5, rung_depth: 3.0, rungs_a_band: 1 };
const TIMBER: Build = Build { upright_width: 6.0, rung_depth: 5.0, rungs_a_band: 3 };
const IRON: Build = Build { upright_width: 3.5, rung_depth: 3.0, rungs_a_band: 4 };

pub fn draw(picture: &mut Picture, brush: &Brush, rect: &Rect) {
    let Brush { lens, fabric, .. } = brush;
    let build = match brush.scenery {
        Some(Scenery::Mine) | None => TIMBER,
        Some(Scenery::Citadel) => IRON,
        Some(_) => BAMBOO,
    };
    // Anything thinner than a pixel would flicker as the view moves.
    let pixel = f64::from(picture.pixel());
    let width = build.upright_width.max(pixel).min(rect.width() / 3.0);
    let bays = how_many_fit(rect.width(), UPRIGHT_PITCH);
    let uprights: Vec<_> = lens
        .repeats(rect.left, (rect.width() - width) / bays, bays as i64 + 1)
        .map(|(_, x)| Rect { left: x, right: x + width, ..*rect })
        .collect();
    let rungs: Vec<_> = lens
        .repeats_down(rect.top, RUNG_PITCH, ((rect.height() - build.rung_depth) / RUNG_PITCH) as i64 + 1)
        .map(|(index, y)| (index, Rect { top: y, bottom: y - build.rung_depth.max(pixel), ..*rect }))
        .collect();

    for bar in rungs.iter().map(|(_, rung)| rung).chain(&uprights) {
        picture.rect(lens.area(bar).grown(OUTLINE), INK);
    }
    for (_, rung) in &rungs {
        picture.rect(lens.area(rung), fabric.ladder);
    }
    for upright in &uprights {
        picture.rect(lens.area(upright), mix(fabric.ladder, INK, 0.18));
        for (_, rung) in rungs.iter().filter(|(index, _)| index % build.rungs_a_band == 0) {
            let band = Rect { left: upright.left, right: upright.right, ..*rung }.grown(1.0);
            picture.rect(lens.area(&band), mix(fabric.ladder, INK, 0.45));
        }
    }
    picture.rect(lens.area(&Rect { bottom: rect.top - 2.5, ..*rect }), fabric.rim);
}
