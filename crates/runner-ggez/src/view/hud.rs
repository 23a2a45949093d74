//! The figures at the top of the screen.

use ggez::graphics::Rect;
use glam::{Vec2, vec2};
use runner_core::{Key, World};

use super::palette::{CREAM, INK, SCARF, TILE, faded};
use crate::picture::{Font, Picture, Style, WIDTH};

const PIXELS_PER_METRE: f64 = 30.0;
pub(super) const MARGIN: f32 = 28.0;
const SMALL: Style = Style::new(Font::Bold, 20.0, CREAM);

/// For the mouse.
pub const PAUSE_BUTTON: Rect = Rect::new(WIDTH - 58.0, 12.0, 44.0, 40.0);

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

/// `notes` go in the corner, under what the world itself has to say.
pub fn draw(picture: &mut Picture, world: &World, notes: &[String]) {
    picture.raise();
    let big = Style::new(Font::Bold, 52.0, CREAM);
    if let Some(quiz) = world.quiz() {
        super::quiz::hud(picture, world, quiz);
    } else if world.setup().level().is_some() {
        shadowed(picture, &format!("{:.1} s", world.seconds()), vec2(MARGIN, 16.0), big);
    } else {
        shadowed(picture, &format!("{} m", metres(world.player().position.x)), vec2(MARGIN, 16.0), big);
    }
    if world.setup().tuning()[Key::Fuel] > 0.0 {
        shadowed(picture, "FUEL", vec2(MARGIN, 73.0), SMALL);
        picture.rounded(Rect::new(MARGIN + 56.0, 77.0, 124.0, 12.0), 6.0, TILE);
        if fuel_share(world) > 0.01 {
            picture.rounded(Rect::new(MARGIN + 58.0, 79.0, 120.0 * fuel_share(world), 8.0), 4.0, SCARF);
        }
    }
    let name = world.setup().level().and_then(|level| SMALL.wrap(level.name(), 320.0).into_iter().next());
    let of = Some(world.setup().tuning()[Key::Questions])
        .filter(|&count| count > 0.0)
        .map_or(String::new(), |count| format!(" of {count}"));
    let progress = world.quiz().map(|quiz| format!("question {}{of}", quiz.asked().max(1)));
    let lines = [name, world.setup().seed().map(|seed| format!("seed {seed}")), progress]
        .into_iter()
        .flatten()
        .chain(notes.iter().cloned());
    for (line, row) in lines.zip(0_u8..) {
        shadowed(picture, &line, vec2(PAUSE_BUTTON.x - 8.0, 21.0 + 25.0 * f32::from(row)), SMALL.right());
    }
    for across in [12.0, 25.0] {
        picture.rounded(Rect::new(PAUSE_BUTTON.x + across, PAUSE_BUTTON.y + 9.0, 7.0, 22.0), 2.0, faded(CREAM, 0.7));
    }
}
