//! Math Ninja: numbers on lanterns, the question, and the lives.

use ggez::graphics::{Color, Rect};
use glam::{Vec2, vec2};
use runner_core::{Feature, Key, Quiz, Reply, Target, World};

use super::cards;
use super::hud::{MARGIN, shadowed};
use super::lens::Lens;
use super::palette::{CREAM, DANGER, GOLD, INK, MIST, SCARF, TILE, faded, mix};
use crate::picture::{Font, Picture, Style, WIDTH};

/// A number that has no value for this question is not there to be touched, so it is not drawn.
pub fn lantern(picture: &mut Picture, lens: &Lens, feature: &Feature, quiz: &Quiz) {
    let (Target::Number(number), Some(question)) = (feature.target, quiz.question()) else { return };
    let Some(value) = question.value_of(number) else { return };
    let (paper, opacity) = match question.reply {
        Reply::Open => (CREAM, 1.0),
        Reply::Right(offer) if offer.number == number => (SCARF, 1.0),
        Reply::Wrong(offer) if offer.number == number => (DANGER, 1.0),
        Reply::Wrong(_) | Reply::Missed if value == question.fact.answer() => (SCARF, 0.8),
        _ => (MIST, 0.2),
    };
    let area = lens.area(&feature.area);
    let middle = Vec2::from(area.center());
    picture.glow(middle, 1.15 * area.h, faded(GOLD, 0.45 * opacity));
    picture.rounded(
        Rect::new(middle.x - 0.25 * area.w, area.y - 0.08 * area.h, 0.5 * area.w, 1.16 * area.h),
        3.0,
        faded(INK, opacity),
    );
    picture.rounded(
        Rect::new(area.x - 2.0, area.y - 2.0, area.w + 4.0, area.h + 4.0),
        0.34 * area.h,
        faded(INK, opacity),
    );
    picture.rounded(area, 0.32 * area.h, faded(paper, opacity));
    let text = value.to_string().replace('-', "−");
    // Whole sizes only, or each frame of a zoom would need new glyphs.
    let size = (0.68 * area.h).min(1.75 * area.w / text.chars().count() as f32).round().max(1.0);
    picture.text(text, middle - vec2(0.0, size / 2.0), Style::new(Font::Bold, size, faded(INK, opacity)).centered());
}

pub fn hud(picture: &mut Picture, world: &World, quiz: &Quiz) {
    let tuning = world.setup().tuning();
    let lives = tuning[Key::Lives] as u32;
    for life in 0..lives.min(6) {
        heart(
            picture,
            vec2(MARGIN + 18.0 + 42.0 * life as f32, 42.0),
            if life < quiz.lives() { SCARF } else { faded(INK, 0.7) },
        );
    }
    if lives > 6 {
        shadowed(picture, &quiz.lives().to_string(), vec2(MARGIN + 256.0, 26.0), Style::new(Font::Bold, 32.0, CREAM));
    }
    let Some(question) = quiz.question() else { return };
    let (fact, answer) = (question.fact, question.fact.answer().to_string().replace('-', "−"));
    let (sum, verdict, color) = match question.reply {
        Reply::Right(_) => (format!("{fact} = {answer}"), "✓ Right!".to_owned(), SCARF),
        Reply::Wrong(offer) => (format!("{fact} = {answer}"), format!("✗ Not {}", offer.value), DANGER),
        Reply::Missed => (format!("{fact} = {answer}"), "✗ Time is up".to_owned(), DANGER),
        _ => (format!("{fact} = ?"), String::new(), GOLD),
    };
    let style = Style::new(Font::Bold, 64.0, CREAM).centered();
    let width = (style.width(&sum) + 60.0).max(400.0);
    let panel = Rect::new((WIDTH - width) / 2.0, 12.0, width, 116.0);
    cards::panel(picture, panel);
    picture.text(sum, vec2(WIDTH / 2.0, 20.0), style);
    if verdict.is_empty() {
        let left = question.last_tick.saturating_sub(world.tick()) as f32;
        let bar = Rect::new(panel.x + 30.0, 98.0, panel.w - 104.0, 12.0);
        picture.rounded(bar, 6.0, TILE);
        picture.rounded(
            Rect { w: (bar.w * left / (question.last_tick - question.first_tick) as f32).max(4.0), ..bar },
            6.0,
            color,
        );
        let seconds = (left / tuning[Key::TickRate] as f32).ceil();
        picture.text(
            seconds.to_string(),
            vec2(panel.right() - 28.0, 90.0),
            Style::new(Font::Bold, 28.0, color).right(),
        );
    } else {
        picture.text(
            verdict,
            vec2(WIDTH / 2.0, 86.0),
            Style::new(Font::Bold, 32.0, mix(color, CREAM, 0.15)).centered(),
        );
    }
}

fn heart(picture: &mut Picture, at: Vec2, color: Color) {
    let color = mix(Color { a: 1.0, ..color }, TILE, 1.0 - color.a);
    for side in [-1.0, 1.0] {
        picture.disc(at + vec2(7.5 * side, -5.0), 9.0, color);
    }
    picture.polygon(&[at + vec2(-14.4, 0.8), at + vec2(0.0, -6.0), at + vec2(14.4, 0.8), at + vec2(0.0, 16.0)], color);
}

/// What carries the player on after a crash.
pub fn cloud(picture: &mut Picture, feet: Vec2, scale: f32) {
    for (across, radius) in [(-22.0, 9.0), (-9.0, 13.0), (8.0, 14.0), (22.0, 9.0)] {
        picture.disc(feet + vec2(across, 9.0) * scale, radius * scale, CREAM);
    }
}
