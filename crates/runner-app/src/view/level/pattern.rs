//! What the ground is made of. Each pattern is laid from the world's origin, so it runs on from one shape into the next.

use std::ops::Range;

use glam::{DVec2, dvec2};
use runner_core::{Rect, Scenery};

use super::Brush;
use super::shape::{Shape, corners};
use crate::noise::noise;
use crate::picture::{Color, Picture};
use crate::view::backdrop;
use crate::view::palette::{CREAM, CRYSTALS, mix};

/// The earth of the hills has room for a pebble in each patch of this size, and this share of them have one.
const PATCH: DVec2 = dvec2(48.0, 34.0);
const PEBBLES: f32 = 0.4;
const BLOCK: DVec2 = dvec2(72.0, 36.0);
const MORTAR: f64 = 4.0;
const BOULDER: DVec2 = dvec2(58.0, 42.0);
/// A stone's corners, as shares of its size,
const HEXAGON: [(f64, f64); 6] =
    [(-0.46, 0.0), (-0.27, -0.42), (0.27, -0.42), (0.46, 0.0), (0.27, 0.42), (-0.27, 0.42)];
/// and the range over which each strays.
const ROUGHNESS: f64 = 0.22;
/// The share of the boulders that hold a gem.
const GEMS: f32 = 0.05;

const BANNER: DVec2 = dvec2(40.0, 92.0);
const BANNER_PITCH: f64 = 432.0;
/// From a banner to each edge of its wall, at least.
const BANNER_MARGIN: f64 = 26.0;

pub fn draw(picture: &mut Picture, brush: &Brush, shape: &Shape) {
    let shown = shape.rect.common(&brush.lens.view);
    let fabric = brush.fabric;
    let mut lay = |polygon: &[DVec2], color: Color| {
        picture.facet(shape.cut(polygon).into_iter().map(|corner| brush.lens.point(corner)), color);
    };
    match brush.scenery {
        None => {}
        Some(Scenery::Mine) => {
            let reach = shown.grown(ROUGHNESS * BOULDER.x);
            for row in cells(reach.bottom, reach.top, BOULDER.y) {
                for column in cells(reach.left - BOULDER.x / 2.0, reach.right, BOULDER.x) {
                    boulder(&mut lay, brush, column, row);
                }
            }
        }
        Some(Scenery::Citadel) => {
            for (luck, block) in bond(shown, BLOCK) {
                let color = mix(fabric.stone, fabric.grain, 0.5 + 0.5 * luck);
                lay(&corners(&block), color);
                lay(&corners(&Rect { bottom: block.top - 3.0, ..block }), mix(color, fabric.rim, 0.1));
            }
        }
        Some(_) => {
            for (luck, patch) in bond(shown, PATCH).filter(|&(luck, _)| luck < PEBBLES) {
                let size = PATCH * (0.3 + 0.6 * f64::from(luck / PEBBLES));
                lay(&HEXAGON.map(|corner| patch.center() + DVec2::from(corner) * size), fabric.grain);
            }
        }
    }
}

fn cells(from: f64, to: f64, pitch: f64) -> Range<i64> {
    (from / pitch).floor() as i64..(to / pitch).ceil() as i64
}

/// Each stone of a wall that reaches into `shown`, with a steady number from 0 to 1 of its own.
fn bond(shown: Rect, size: DVec2) -> impl Iterator<Item = (f32, Rect)> {
    cells(shown.bottom, shown.top, size.y).flat_map(move |row| {
        let shift = if row % 2 == 0 { 0.0 } else { size.x / 2.0 };
        cells(shown.left - shift, shown.right - shift, size.x).map(move |column| {
            let cell = Rect::new(column as f64 * size.x + shift, row as f64 * size.y, size.x, size.y);
            (noise(column, row), cell.grown(-MORTAR / 2.0))
        })
    })
}

/// One rough stone, which stays within [`ROUGHNESS`] of its place in a bond.
fn boulder(lay: &mut impl FnMut(&[DVec2], Color), brush: &Brush, column: i64, row: i64) {
    let luck = |salt: i64| noise(column, 32 * row + salt);
    let shift = if row % 2 == 0 { 0.0 } else { 0.5 };
    let middle = dvec2(column as f64 + 0.5 + shift, row as f64 + 0.5) * BOULDER;
    let outline: [DVec2; 6] = std::array::from_fn(|index| {
        let stray = [2, 12].map(|salt| f64::from(luck(salt + index as i64)) - 0.5);
        middle + (DVec2::from(HEXAGON[index]) + ROUGHNESS * DVec2::from(stray)) * BOULDER
    });
    let color = mix(brush.fabric.stone, brush.fabric.grain, 0.2 + 0.8 * luck(0) * luck(0));
    lay(&outline, color);
    if luck(1) < GEMS {
        let gem = mix(color, CRYSTALS[(column + row).rem_euclid(2) as usize], 0.42);
        for (offset, size) in [(dvec2(-5.0, 1.0), 9.0), (dvec2(8.0, -4.0), 5.5)] {
            let [left, top, right, bottom] = [(-0.6, 0.1), (0.2, 1.0), (0.6, -0.1), (-0.2, -1.0)]
                .map(|way| middle + offset + size * DVec2::from(way));
            lay(&[left, top, right, bottom], gem);
            lay(&[left, top, bottom], mix(gem, CREAM, 0.25));
        }
    }
}

/// On the face of a citadel's wall, where there is room for them.
pub fn hang_banners(picture: &mut Picture, brush: &Brush, shape: &Shape) {
    let room = shape.rect.grown(-BANNER_MARGIN);
    let has_room = room.width() >= BANNER.x && room.height() >= BANNER.y;
    if brush.scenery != Some(Scenery::Citadel) || shape.rises.is_some() || !has_room {
        return;
    }
    let count = (room.width() / BANNER_PITCH).ceil();
    let pitch = room.width() / count;
    for (index, x) in brush.lens.repeats(room.left + pitch / 2.0, pitch, count as i64) {
        let size = BANNER.as_vec2() * brush.lens.scale;
        let sway = (1.3 * brush.seconds + index as f32).sin();
        backdrop::banner(picture, brush.lens.point(dvec2(x, room.top)), size, sway, |color| color);
    }
}
