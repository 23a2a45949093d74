//! A hall: a lit room with a pane of glass at its near end, under storeys of solid wall.

use glam::DVec2;
use runner_core::{Rect, Section};

use super::{Easel, Light, building};
use crate::picture::Picture;
use crate::view::geometry::how_many_fit;
use crate::view::palette::{CREAM, GLASS, GOLD, INK, Masonry, TILE, faded, mix};

const PILLAR_PITCH: f64 = 130.0;
const STARK_WALL: f64 = 16.0;
const PANE_WIDTH: f64 = 12.0;
/// What is left of the pane at each end of it.
const SHARD: f64 = 16.0;

/// `storeys` is the solid part, in the world's pixels.
pub fn draw(picture: &mut Picture, easel: &Easel, section: &Section, storeys: &Rect, is_broken: bool) {
    let lens = easel.art();
    let room = easel.lens.to_art(&Rect { bottom: section.top_at(easel.x), top: storeys.bottom, ..*storeys });
    let storeys = easel.lens.to_art(storeys);
    let masonry = Masonry::of(section.district());
    if !easel.is_stark() {
        picture.gradient(lens.area(&room), mix(masonry.roof, GOLD, 0.3), mix(masonry.roof, GOLD, 0.55));
        let bays = how_many_fit(room.width(), PILLAR_PITCH);
        for (_, x) in lens.repeats(room.left, room.width() / bays, bays as i64 + 1).filter(|&(index, _)| index > 0) {
            picture.rect(lens.area(&Rect { left: x - 8.0, right: x, ..room }), faded(masonry.roof, 0.35));
        }
    }
    let pane = Rect { right: room.left + PANE_WIDTH, ..room };
    if is_broken {
        for (root, tip) in [(pane.top, pane.top - SHARD), (pane.bottom, pane.bottom + 0.4 * SHARD)] {
            picture.rect(lens.area(&Rect { bottom: root.min(tip), top: root.max(tip), ..pane }), faded(GLASS, 0.7));
        }
    } else {
        picture.halo(lens.point(pane.center()), 0.7 * pane.height() as f32 * lens.scale, faded(GLASS, 0.45));
        picture.rect(lens.area(&pane), faded(GLASS, 0.75));
        for share in [0.25, 0.32, 0.7] {
            let from = DVec2::new(pane.left, pane.bottom + share * pane.height());
            picture.line(lens.point(from), lens.point(from + DVec2::new(PANE_WIDTH, 14.0)), 2.5, CREAM);
        }
    }

    building::draw(picture, &lens, &storeys, easel.light, section.district());
    if easel.is_stark() {
        // It is hollow, or the figures in the corners could not be read over it.
        let inside = Rect {
            left: storeys.left + STARK_WALL,
            right: storeys.right - STARK_WALL,
            bottom: storeys.bottom + STARK_WALL,
            ..storeys
        };
        picture.rect(lens.area(&inside), TILE);
    } else if let Light::Rim(rim) = easel.light {
        // A paler face and a bold edge, since it stands against the darkest of the sky.
        let line = 5.0 / f64::from(lens.scale);
        picture.rect(lens.area(&storeys), faded(mix(masonry.roof, rim, 0.4), 0.22));
        picture.rect(lens.area(&Rect { top: storeys.bottom + 12.0, ..storeys }), mix(masonry.roof, INK, 0.2));
        picture.rect(lens.area(&Rect { top: storeys.bottom + line, ..storeys }), rim);
        picture.rect(lens.area(&Rect { right: storeys.left + line, ..storeys }), rim);
    }
}
