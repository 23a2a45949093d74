//! In a quiz that is typed: the board that flies ahead of the ninja with each sum, and the stroke that cuts it.

use glam::{Vec2, vec2};
use runner_core::{Question, Reply};

use super::palette::{CREAM, DANGER, GOLD, INK, SCARF, TIMBER, faded, mix};
use crate::picture::{Color, Font, Picture, Style};

/// From the ninja's feet to the board's middle, in art pixels.
const AHEAD: Vec2 = vec2(128.0, -62.0);
const HALF_SIZE: Vec2 = vec2(46.0, 34.0);
/// The cut leans by this much, from the board's middle to its top.
const SLANT: f32 = 20.0;
const ARRIVAL_SECONDS: f32 = 0.3;
const STROKE_SECONDS: f32 = 0.22;
const FALL_SECONDS: f32 = 0.5;

/// Game time since the question came, and since it was struck. With reduced motion nothing moves, and there is none.
#[derive(Debug, Clone, Copy)]
pub struct Timing {
    pub since_asked: f32,
    pub since_struck: Option<f32>,
}

/// `scale` is picture pixels to an art pixel.
pub fn draw(picture: &mut Picture, question: &Question, feet: Vec2, scale: f32, timing: Option<Timing>) {
    let at = |point: Vec2| feet + point * scale;
    let wood = mix(TIMBER, GOLD, 0.55);
    let (color, mark) = match question.reply {
        Reply::Open => (wood, "?"),
        reply if reply.is_right() => (SCARF, "✓"),
        _ => (DANGER, "✗"),
    };
    if let Some(seconds) = timing.and_then(|timing| timing.since_struck).filter(|_| question.reply.is_right()) {
        halves(picture, &at, wood, (seconds / FALL_SECONDS).min(1.0));
        return stroke(picture, &at, scale, seconds / STROKE_SECONDS);
    }
    let drift = timing.map_or(Vec2::ZERO, |Timing { since_asked, .. }| {
        let to_come = 1.0 - (since_asked / ARRIVAL_SECONDS).min(1.0);
        vec2(900.0 * to_come * to_come, 4.0 * (3.0 * since_asked).sin())
    });
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
    for (color, swell) in [(INK, 3.0), (color, 0.0)] {
        picture.polygon(&corners.map(|corner| at(AHEAD + drift + corner * (HALF_SIZE + swell))), color);
    }
    let size = (50.0 * scale).round().max(1.0);
    picture.text(mark, at(AHEAD + drift) - Vec2::Y * size / 2.0, Style::new(Font::Bold, size, INK).centered());
}

/// `share` is how far they have flown, from 0 to 1.
fn halves(picture: &mut Picture, at: &impl Fn(Vec2) -> Vec2, wood: Color, share: f32) {
    for side in [-1.0, 1.0] {
        let turn = Vec2::from_angle(1.4 * side * share);
        let flight = vec2(110.0 * side * share, (170.0 * share - 110.0) * share);
        let Vec2 { x, y } = HALF_SIZE;
        let corners = [vec2(SLANT, -y), vec2(side * x, -y), vec2(side * x, y), vec2(-SLANT, y)];
        picture
            .polygon(&corners.map(|corner| at(AHEAD + flight + turn.rotate(corner))), faded(wood, 1.0 - share * share));
    }
}

/// The sword's arc, from over the ninja's head and down through the board.
fn stroke(picture: &mut Picture, at: &impl Fn(Vec2) -> Vec2, scale: f32, share: f32) {
    const PIECES: usize = 10;
    const HAND: Vec2 = vec2(8.0, -34.0);
    if share >= 1.0 {
        return;
    }
    let tip_angle = -0.5 + 0.9 * share;
    let reach = AHEAD.distance(HAND);
    let point = |piece: usize| HAND + reach * Vec2::from_angle(tip_angle - 0.09 * piece as f32);
    for piece in 0..PIECES {
        let width = 20.0 * scale * (1.0 - piece as f32 / PIECES as f32);
        picture.capsule(at(point(piece)), at(point(piece + 1)), width, faded(CREAM, 1.0 - share * share));
    }
    picture.capsule(at(HAND), at(HAND.lerp(point(0), 0.6)), 4.0 * scale, CREAM);
}
