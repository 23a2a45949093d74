//! Words on a plate over the world, and the rings that can be dragged.

use glam::{Vec2, vec2};

use super::cards::PANEL;
use super::palette::{CREAM, INK};
use crate::picture::{Area, Color, Font, Picture, Style};

pub const TAG_HEIGHT: f32 = 30.0;
pub const TAG_TYPE_SIZE: f32 = 23.0;
pub const HANDLE_RADIUS: f32 = 13.0;

fn tag_style(color: Color) -> Style {
    Style::new(Font::Bold, TAG_TYPE_SIZE, color)
}

/// The plate of a [`tag`], kept inside the picture.
pub fn tag_area(picture: &Picture, text: &str, at: Vec2, anchor: f32) -> Area {
    let size = vec2(tag_style(CREAM).width(text) + 16.0, TAG_HEIGHT - 2.0);
    let corner = (at - size * vec2(anchor, 0.5)).min(picture.area().size() - size).max(Vec2::ZERO);
    Area::new(corner.x, corner.y, size.x, size.y)
}

/// Text on a plate. `anchor` is 0 to put its left end at `at`, and 1 for its right.
pub fn tag(picture: &mut Picture, text: &str, at: Vec2, anchor: f32, color: Color) {
    let plate = tag_area(picture, text, at, anchor);
    picture.rounded(plate, 6.0, PANEL);
    picture.text(text, vec2(plate.x + 8.0, plate.y + 2.5), tag_style(color));
}

/// A [`tag`] that starts at the first of `places` where it is off `kept_clear`, if there is one.
pub fn tag_clear_of(picture: &mut Picture, kept_clear: Area, text: &str, places: &[Vec2], color: Color) {
    if let Some(&at) = places.iter().find(|&&at| !tag_area(picture, text, at, 0.0).overlaps(&kept_clear)) {
        tag(picture, text, at, 0.0, color);
    }
}

pub fn handle(picture: &mut Picture, at: Vec2) {
    for (radius, color) in [(HANDLE_RADIUS, INK), (10.5, CREAM), (5.0, INK)] {
        picture.disc(at, radius, color);
    }
}
