//! The figures at the top of the screen.

use ggez::graphics::Rect;
use glam::{Vec2, vec2};
use runner_core::{Key, World};

use super::palette::{CREAM, INK, MIST, SCARF, faded};
use crate::picture::{Font, Picture, Style, WIDTH};

const PIXELS_PER_METRE: f64 = 30.0;
pub(super) const MARGIN: f32 = 28.0;
pub(super) const SMALL: Style = Style::new(Font::Bold, 18.0, MIST);

pub fn metres(x: f64) -> u64 {
    (x / PIXELS_PER_METRE) as u64
}

/// The fuel left, from 0 to 1.
pub fn fuel_share(world: &World) -> f32 {
    let full = world.setup().tuning()[Key::Fuel];
    if full > 0.0 { (world.player().fuel_seconds / full) as f32 } else { 0.0 }
}

/// Text that stays readable over any sky.
pub fn shadowed(picture: &mut Picture, text: &str, at: Vec2, style: Style) {
    picture.text(text, at + (style.size / 18.0).min(3.0), Style { color: faded(INK, 0.8 * style.color.a), ..style });
    picture.text(text, at, style);
}

pub fn draw(picture: &mut Picture, world: &World) {
    let big = Style::new(Font::Bold, 52.0, CREAM);
    if let Some(quiz) = world.quiz() {
        super::quiz::hud(picture, world, quiz);
    } else if let Some(level) = world.setup().level() {
        shadowed(picture, &format!("{:.1} s", world.seconds()), vec2(MARGIN, 16.0), big);
        shadowed(
            picture,
            SMALL.wrap(level.name(), 500.0).first().map_or("", String::as_str),
            vec2(WIDTH - MARGIN, 24.0),
            SMALL.right(),
        );
    } else {
        shadowed(picture, &format!("{} m", metres(world.player().position.x)), vec2(MARGIN, 16.0), big);
    }
    if world.setup().tuning()[Key::Fuel] > 0.0 {
        shadowed(picture, "FUEL", vec2(MARGIN, 74.0), SMALL);
        picture.rounded(Rect::new(MARGIN + 50.0, 77.0, 124.0, 12.0), 6.0, faded(INK, 0.75));
        if fuel_share(world) > 0.01 {
            picture.rounded(Rect::new(MARGIN + 52.0, 79.0, 120.0 * fuel_share(world), 8.0), 4.0, SCARF);
        }
    }
    if let Some(seed) = world.setup().seed() {
        shadowed(picture, &format!("seed {seed}"), vec2(WIDTH - MARGIN, 24.0), SMALL.right());
    }
}
