//! Panels of text: prompts, results, and news from the files.

use ggez::graphics::{Color, Rect};
use glam::{Vec2, vec2};

use super::palette::{CREAM, DANGER, INK, MIST, TILE, mix};
use crate::picture::{Font, HEIGHT, Picture, Style, WIDTH};

pub const TITLE: Style = Style::new(Font::Bold, 46.0, CREAM);
pub const BODY: Style = Style::new(Font::Plain, 26.0, CREAM);
pub const HINT: Style = Style::new(Font::Plain, 20.0, MIST);
pub const PANEL: Color = INK;

const LEADING: f32 = 7.0;

fn wrapped(lines: &[(String, Style)]) -> impl Iterator<Item = (String, Style)> {
    lines.iter().flat_map(|(text, style)| style.wrap(text, 860.0).into_iter().take(3).map(|line| (line, *style)))
}

pub fn width(lines: &[(String, Style)]) -> f32 {
    wrapped(lines).map(|(text, style)| style.width(&text)).fold(0.0, f32::max)
}

pub fn height(lines: &[(String, Style)]) -> f32 {
    wrapped(lines).map(|(_, style)| style.size + LEADING).sum()
}

/// Centred lines, downwards from `top`.
pub fn lines(picture: &mut Picture, lines: &[(String, Style)], mut top: Vec2) {
    for (text, style) in wrapped(lines) {
        picture.text(text, top, style.centered());
        top.y += style.size + LEADING;
    }
}

/// With a border, so that it stands out from a dark sky too.
pub fn panel(picture: &mut Picture, area: Rect) {
    picture.rounded(Rect::new(area.x - 2.0, area.y - 2.0, area.w + 4.0, area.h + 4.0), 18.0, mix(TILE, MIST, 0.3));
    picture.rounded(area, 16.0, PANEL);
}

/// Centred lines on a panel whose top is at `top`.
pub fn card(picture: &mut Picture, top: f32, text: &[(String, Style)]) {
    const PADDING: f32 = 18.0;
    let width = width(text) + 4.0 * PADDING;
    picture.raise();
    panel(picture, Rect::new((WIDTH - width) / 2.0, top, width, height(text) + 2.0 * PADDING - LEADING));
    lines(picture, text, vec2(WIDTH / 2.0, top + PADDING));
}

/// A line of news along the bottom.
pub fn notice(picture: &mut Picture, text: &str, accent: Color) {
    let style = Style::new(Font::Plain, 24.0, CREAM);
    let lines = style.wrap(text, WIDTH - 100.0);
    strip(picture, &lines[..lines.len().min(4)], style, accent, |size| vec2(20.0, HEIGHT - 14.0 - size.y));
}

/// Errors as the terminal shows them, at the top right, where they hide the least.
pub fn errors(picture: &mut Picture, heading: &str, errors: &str) {
    const MOST_LINES: usize = 11;
    let style = Style::new(Font::Mono, 19.0, CREAM);
    let mut lines = style.wrap(&format!("{heading}\n{errors}"), 900.0);
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES - 1);
        lines.push("… the rest is in the terminal".to_owned());
    }
    strip(picture, &lines, style, DANGER, |size| vec2(WIDTH - 14.0 - size.x, 14.0));
}

fn strip(picture: &mut Picture, lines: &[String], style: Style, accent: Color, corner: impl Fn(Vec2) -> Vec2) {
    let height = lines.len() as f32 * (style.size + 2.0) + 16.0;
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 36.0;
    let corner = corner(vec2(width, height));
    let area = Rect::new(corner.x, corner.y, width, height);
    picture.raise();
    picture.rect(area, PANEL);
    picture.rect(Rect { w: 5.0, ..area }, accent);
    for (index, line) in lines.iter().enumerate() {
        picture.text(line, vec2(area.x + 20.0, area.y + 9.0 + index as f32 * (style.size + 2.0)), style);
    }
}
