//! What to measure by: the grid of tiles, and the practice ground's heights and signs.

use glam::{DVec2, vec2};
use runner_core::{Key, Tuning, World};

use crate::lab::steps::round_pitch;
use crate::layout::Layout;
use crate::picture::{Area, Font, HEIGHT, Label, Picture, SCREEN, Style, WIDTH};
use crate::play::PracticeGround;
use crate::view::cards::shadowed;
use crate::view::palette::{CREAM, INK, faded};
use crate::view::{Lens, hud};
use crate::workbench::words;

/// The least room between two lines, in the view's units.
const GRID_ROOM: f32 = 24.0;
const HEIGHTS_ROOM: f32 = 38.0;
/// From a height's line up to the top of its figure.
const FIGURE_RISE: f32 = 23.0;
const LINE_WIDTH: f32 = 1.5;
const HEIGHT_STYLE: Style = Style::new(Font::Bold, 22.0, CREAM);
const SIGN_STYLE: Style = Style::new(Font::Bold, 19.0, CREAM);
/// Signs keep out of the column that the heights are written in.
const HEIGHTS_WIDTH: f32 = 110.0;

/// The fewest of 1, 2, 4 or more tiles that take `room` in the view, in pixels; `None` with no tiles.
fn pitch_in_tiles(room: f32, lens: &Lens, tuning: &Tuning) -> Option<f64> {
    let tile = tuning[Key::TileSize];
    let pitch = tile * (f64::from(room / lens.scale) / tile).log2().ceil().max(0.0).exp2();
    (tile > 0.0 && pitch.is_finite()).then_some(pitch)
}

/// The multiples of `pitch` from `low` to `high`.
fn multiples(pitch: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    ((low / pitch).ceil() as i64..=(high / pitch).floor() as i64).map(move |index| index as f64 * pitch)
}

/// Where tiles are too small to tell apart, it has only every second line, or every fourth.
pub fn grid(picture: &mut Picture, lens: &Lens, tuning: &Tuning) {
    let Some(pitch) = pitch_in_tiles(GRID_ROOM, lens, tuning) else { return };
    let color = faded(CREAM, 0.09);
    for x in multiples(pitch, lens.view.left, lens.view.right) {
        let x = lens.point(DVec2::X * x).x;
        picture.line(vec2(x, 0.0), vec2(x, HEIGHT), LINE_WIDTH, color);
    }
    for y in multiples(pitch, lens.view.bottom, lens.view.top) {
        let y = lens.point(DVec2::Y * y).y;
        picture.line(vec2(0.0, y), vec2(WIDTH, y), LINE_WIDTH, color);
    }
}

/// Nothing is written over `player`, and no height over the head-up display.
pub fn practice_ground(
    picture: &mut Picture,
    layout: &Layout,
    lens: &Lens,
    world: &World,
    ground: &PracticeGround,
    player: Area,
) {
    let tuning = world.setup().tuning();
    let floor = ground.floor();
    let pitch =
        pitch_in_tiles(HEIGHTS_ROOM, lens, tuning).unwrap_or_else(|| round_pitch(f64::from(HEIGHTS_ROOM / lens.scale)));
    for height in multiples(pitch, (lens.view.bottom - floor).max(pitch), lens.view.top - floor) {
        let y = lens.point(DVec2::Y * (floor + height)).y;
        if y - FIGURE_RISE > hud::bottom_in_view(layout, world) {
            let is_even = (height / pitch).round() % 2.0 == 0.0;
            picture.line(vec2(0.0, y), vec2(WIDTH, y), LINE_WIDTH, faded(CREAM, if is_even { 0.22 } else { 0.08 }));
            let label =
                Label { text: words::length(height, tuning), at: vec2(8.0, y - FIGURE_RISE), style: HEIGHT_STYLE };
            if !label.area().overlaps(&player) {
                shadowed(picture, &label.text, label.at, label.style);
            }
        }
    }
    for sign in ground.signs().iter().filter(|sign| lens.view.left < sign.at.x && sign.at.x < lens.view.right) {
        let size = sign.pixels.map_or(String::new(), |pixels| words::length(pixels, tuning));
        let text = format!("{} {size}", sign.name);
        let at = lens.point(sign.at) + vec2(-SIGN_STYLE.width(&text) / 2.0, 8.0);
        let label = Label { text, at, style: SIGN_STYLE };
        let plate = label.area().grown(3.0);
        let is_among_the_heights = at.x < HEIGHTS_WIDTH && sign.at.y > floor;
        if plate.overlaps(&SCREEN) && !plate.overlaps(&player) && !is_among_the_heights {
            picture.rounded(plate, 4.0, faded(INK, 0.7));
            picture.text(label.text, at, SIGN_STYLE);
        }
    }
}
