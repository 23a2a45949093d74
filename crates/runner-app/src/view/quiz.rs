//! Math Ninja's part of the world: numbers on lanterns, and the cloud.

use glam::{Vec2, vec2};
use runner_core::{Quiz, Reply};
use runner_school::with_minus_signs;

use super::palette::{CREAM, DANGER, GOLD, INK, MIST, SCARF, faded};
use crate::picture::{Area, Font, Picture, Style};

/// A number that has no value for this question is not there to be touched, so it is not drawn.
pub fn lantern(picture: &mut Picture, area: Area, number: u32, quiz: &Quiz) {
    let Some(question) = quiz.question() else { return };
    let Some(value) = question.value_of(number) else { return };
    let (paper, opacity) = match question.reply {
        Reply::Open => (CREAM, 1.0),
        Reply::Right(offer) if offer.number == number => (SCARF, 1.0),
        Reply::Wrong(offer) if offer.number == number => (DANGER, 1.0),
        Reply::Wrong(_) | Reply::Missed if value == question.fact.answer() => (SCARF, 0.8),
        _ => (MIST, 0.2),
    };
    let middle = area.center();
    picture.glow(middle, 1.15 * area.h, faded(GOLD, 0.45 * opacity));
    picture.rounded(
        Area::new(middle.x - 0.25 * area.w, area.y - 0.08 * area.h, 0.5 * area.w, 1.16 * area.h),
        3.0,
        faded(INK, opacity),
    );
    picture.rounded(area.grown(4.0), 0.38 * area.h, faded(INK, opacity));
    picture.rounded(area, 0.32 * area.h, faded(paper, opacity));
    let text = with_minus_signs(&value.to_string());
    // Whole sizes only, or each frame of a zoom would need new glyphs.
    let size = (0.68 * area.h).min(1.75 * area.w / text.chars().count() as f32).round().max(1.0);
    picture.text(text, middle - vec2(0.0, size / 2.0), Style::new(Font::Bold, size, faded(INK, opacity)).centered());
}

/// What carries the player on after a crash. `scale` is picture pixels to an art pixel.
pub fn cloud(picture: &mut Picture, feet: Vec2, scale: f32) {
    for (across, radius) in [(-22.0, 9.0), (-9.0, 13.0), (8.0, 14.0), (22.0, 9.0)] {
        picture.disc(feet + vec2(across, 9.0) * scale, radius * scale, CREAM);
    }
}
