//! Math Ninja's part of the head-up display: the lives, the streak, the sum and its countdown.

use glam::{Vec2, vec2};
use runner_core::{Key, Question, Quiz, Reply, World};
use runner_school::with_minus_signs;

use super::cards::{self, shadowed};
use super::icons;
use super::palette::{CREAM, DANGER, GOLD, INK, SCARF, TILE, mix};
use crate::picture::{Area, Color, Font, Picture, Style};

pub const HEIGHT: f32 = 116.0;
/// With more lives than this, a figure counts them.
const MOST_HEARTS: u32 = 6;

/// A streak shows from this length.
const SHORTEST_STREAK: u32 = 2;

/// From `left`: the lives, if any can be lost, and the streak.
pub fn standing(picture: &mut Picture, world: &World, quiz: &Quiz, left: f32) {
    let has_lives = !world.setup().tuning().is_on(Key::Practice);
    if has_lives {
        lives(picture, world, quiz, left);
    }
    if quiz.streak() >= SHORTEST_STREAK {
        let middle = if has_lives { 86.0 } else { 38.0 };
        icons::star(picture, vec2(left + 16.0, middle), 16.0);
        let words = format!("{} in a row", quiz.streak());
        shadowed(picture, &words, vec2(left + 40.0, middle - 14.0), Style::new(Font::Bold, 28.0, GOLD));
    }
}

fn lives(picture: &mut Picture, world: &World, quiz: &Quiz, left: f32) {
    let lives = world.setup().tuning()[Key::Lives] as u32;
    for life in 0..lives.min(MOST_HEARTS) {
        let color = if life < quiz.lives() { SCARF } else { mix(INK, TILE, 0.3) };
        heart(picture, vec2(left + 18.0 + 42.0 * life as f32, 42.0), color);
    }
    if lives > MOST_HEARTS {
        shadowed(picture, &quiz.lives().to_string(), vec2(left + 256.0, 26.0), Style::new(Font::Bold, 32.0, CREAM));
    }
}

/// The sum on a panel that hangs from `top`, over its countdown or its verdict. `typed` stands in its blank.
pub fn draw(picture: &mut Picture, world: &World, question: &Question, typed: &str, top: Vec2) {
    let verdict = match (question.reply, question.reply.given()) {
        (Reply::Open, _) => None,
        (Reply::Excused, _) => Some(("Oops! Try it again".to_owned(), GOLD)),
        (reply, _) if reply.is_right() => Some(("✓ Right!".to_owned(), SCARF)),
        (_, Some(given)) => Some((with_minus_signs(&format!("✗ Not {given}")), DANGER)),
        (_, None) => Some(("✗ Time is up".to_owned(), DANGER)),
    };
    let sum = match question.reply {
        Reply::Open if !typed.is_empty() => question.fact.with_blank(typed),
        // It is about to be asked again.
        Reply::Open | Reply::Excused => question.fact.with_blank("?"),
        _ => question.fact.solved(),
    };
    let sum = with_minus_signs(&sum);
    let style = Style::new(Font::Bold, 64.0, CREAM).centered();
    let width = (style.width(&sum) + 60.0).max(400.0);
    let panel = Area::new(top.x - width / 2.0, top.y, width, HEIGHT);
    cards::panel(picture, panel);
    picture.text(sum, top + vec2(0.0, 8.0), style);
    match verdict {
        Some((words, color)) => {
            let style = Style::new(Font::Bold, 32.0, mix(color, CREAM, 0.15)).centered();
            picture.text(words, top + vec2(0.0, 74.0), style);
        }
        None => countdown(picture, world, question, panel),
    }
}

fn countdown(picture: &mut Picture, world: &World, question: &Question, panel: Area) {
    let ticks_left = question.last_tick.saturating_sub(world.tick()) as f32;
    let share_left = ticks_left / (question.last_tick - question.first_tick) as f32;
    let bar = Area::new(panel.x + 30.0, panel.y + 86.0, panel.w - 104.0, 12.0);
    picture.rounded(bar, 6.0, TILE);
    picture.rounded(Area { w: (bar.w * share_left).max(4.0), ..bar }, 6.0, GOLD);
    let seconds = (ticks_left / world.setup().tuning()[Key::TickRate] as f32).ceil();
    let style = Style::new(Font::Bold, 28.0, GOLD).right();
    picture.text(seconds.to_string(), vec2(panel.right() - 28.0, panel.y + 78.0), style);
}

fn heart(picture: &mut Picture, at: Vec2, color: Color) {
    for side in [-1.0, 1.0] {
        picture.disc(at + vec2(7.5 * side, -5.0), 9.0, color);
    }
    picture.polygon(&[at + vec2(-14.4, 0.8), at + vec2(0.0, -6.0), at + vec2(14.4, 0.8), at + vec2(0.0, 16.0)], color);
}
