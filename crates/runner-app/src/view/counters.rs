//! A fact as counters in rows.

use std::ops::RangeInclusive;

use glam::vec2;
use runner_school::Counters;

use super::palette::{GOLD, INK, SCARF};
use crate::picture::{Area, Color, Picture};

/// The fact to lean on, and what is added to it or taken from it.
pub const KNOWN: Color = SCARF;
pub const MORE: Color = GOLD;
/// From one counter to the next.
const PITCH: RangeInclusive<f32> = 11.0..=38.0;

fn total(counters: &Counters) -> i32 {
    counters.known + counters.more.max(0)
}

fn rows(counters: &Counters) -> f32 {
    (total(counters) as f32 / counters.per_row as f32).ceil()
}

pub fn heights(counters: &Counters) -> RangeInclusive<f32> {
    rows(counters) * PITCH.start()..=rows(counters) * PITCH.end()
}

/// Those that are taken away are hollow.
pub fn draw(picture: &mut Picture, counters: &Counters, area: Area) {
    let across = counters.per_row.min(total(counters)) as f32;
    let pitch = (area.h / rows(counters)).min(area.w / across);
    let first = area.center() - vec2(across - 1.0, rows(counters) - 1.0) * pitch / 2.0;
    let plain = counters.known + counters.more.min(0);
    for index in 0..total(counters) {
        let at = first + vec2((index % counters.per_row) as f32, (index / counters.per_row) as f32) * pitch;
        picture.disc(at, 0.4 * pitch, if index < plain { KNOWN } else { MORE });
        if index >= plain && counters.more < 0 {
            picture.disc(at, 0.3 * pitch, INK);
        }
    }
}
