//! The figures at the top of the screen.

use glam::vec2;
use runner_core::{Key, Mode, World};

use super::cards::shadowed;
use super::ninja::fuel_share;
use super::palette::{CREAM, SCARF, TILE, faded};
use super::question;
use crate::picture::{Area, Font, Picture, Style};

const PIXELS_PER_METRE: f64 = 30.0;
const MARGIN: f32 = 28.0;
const BIG: Style = Style::new(Font::Bold, 52.0, CREAM);
const SMALL: Style = Style::new(Font::Bold, 20.0, CREAM);
/// A level's name is cut to this width.
const NAME_WIDTH: f32 = 320.0;

/// A score in the units of its mode.
pub fn score(mode: Mode, value: f64) -> String {
    match mode {
        Mode::Level => format!("{value:.2} s"),
        Mode::Ninja => format!("{value} right"),
        _ => format!("{} m", (value / PIXELS_PER_METRE) as u64),
    }
}

pub fn pause_button(screen: Area) -> Area {
    Area::new(screen.right() - 58.0, 12.0, 44.0, 40.0)
}

/// `notes` go in the corner, under what the world itself has to say.
pub fn draw(picture: &mut Picture, world: &World, notes: &[String]) {
    picture.raise();
    if let Some(quiz) = world.quiz() {
        question::lives(picture, world, quiz, MARGIN);
        if let Some(asked) = quiz.question() {
            question::draw(picture, world, asked, vec2(picture.area().center().x, 12.0));
        }
    } else if world.setup().level().is_some() {
        shadowed(picture, &format!("{:.1} s", world.seconds()), vec2(MARGIN, 16.0), BIG);
    } else {
        shadowed(picture, &score(Mode::Runner, world.player().position.x), vec2(MARGIN, 16.0), BIG);
    }
    if world.setup().tuning()[Key::Fuel] > 0.0 {
        fuel_gauge(picture, fuel_share(world));
    }

    let button = pause_button(picture.area());
    for (row, line) in facts(world).iter().chain(notes).enumerate() {
        shadowed(picture, line, vec2(button.x - 8.0, 21.0 + 25.0 * row as f32), SMALL.right());
    }
    for across in [12.0, 25.0] {
        picture.rounded(Area::new(button.x + across, button.y + 9.0, 7.0, 22.0), 2.0, faded(CREAM, 0.7));
    }
}

fn fuel_gauge(picture: &mut Picture, share: f32) {
    shadowed(picture, "FUEL", vec2(MARGIN, 73.0), SMALL);
    picture.rounded(Area::new(MARGIN + 56.0, 77.0, 124.0, 12.0), 6.0, TILE);
    if share > 0.01 {
        picture.rounded(Area::new(MARGIN + 58.0, 79.0, 120.0 * share, 8.0), 4.0, SCARF);
    }
}

/// What is being played, and how far a quiz has got.
fn facts(world: &World) -> Vec<String> {
    let setup = world.setup();
    let mut lines = Vec::new();
    if let Some(level) = setup.level() {
        lines = SMALL.wrap(level.name(), NAME_WIDTH);
        lines.truncate(1);
    }
    if let Some(seed) = setup.seed() {
        lines.push(format!("seed {seed}"));
    }
    if let Some(quiz) = world.quiz() {
        let count = setup.tuning()[Key::Questions];
        let of = if count > 0.0 { format!(" of {count}") } else { String::new() };
        lines.push(format!("question {}{of}", quiz.asked().max(1)));
    }
    lines
}
