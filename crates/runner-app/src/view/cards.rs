//! Panels of text: prompts, results, and news from the files.

use glam::{Vec2, vec2};

use super::palette::{CREAM, DANGER, INK, MIST, TILE, faded, mix};
use crate::picture::{Area, Color, Font, Picture, Style};

pub const TITLE: Style = Style::new(Font::Bold, 46.0, CREAM);
pub const BODY: Style = Style::new(Font::Plain, 26.0, CREAM);
pub const HINT: Style = Style::new(Font::Plain, 20.0, MIST);
pub const PANEL: Color = INK;

/// Between one line and the next.
const LEADING: f32 = 7.0;
const WIDEST_LINE: f32 = 860.0;
/// A paragraph is cut off after this many lines.
const MOST_LINES: usize = 3;

/// Centred paragraphs, each in its own style.
#[derive(Debug, Clone, Default)]
pub struct Prose(Vec<(String, Style)>);

impl Prose {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn lines(&self) -> impl Iterator<Item = (String, Style)> {
        self.0.iter().flat_map(|(text, style)| {
            style.wrap(text, WIDEST_LINE).into_iter().take(MOST_LINES).map(|line| (line, *style))
        })
    }

    pub fn size(&self) -> Vec2 {
        let mut size = Vec2::ZERO;
        for (line, style) in self.lines() {
            size.x = size.x.max(style.width(&line));
            size.y += style.size + LEADING;
        }
        size
    }

    /// Downwards from `top`.
    pub fn draw(&self, picture: &mut Picture, mut top: Vec2) {
        for (line, style) in self.lines() {
            picture.text(line, top, style.centered());
            top.y += style.size + LEADING;
        }
    }
}

/// Text that stays readable over any sky.
pub fn shadowed(picture: &mut Picture, text: &str, at: Vec2, style: Style) {
    picture.text(text, at + (style.size / 18.0).min(3.0), Style { color: faded(INK, 0.8 * style.color.a), ..style });
    picture.text(text, at, style);
}

/// With a border, so that it stands out from a dark sky too.
pub fn panel(picture: &mut Picture, area: Area) {
    picture.rounded(area.grown(2.0), 18.0, mix(TILE, MIST, 0.3));
    picture.rounded(area, 16.0, PANEL);
}

/// `prose` on a panel whose top is at `top`.
pub fn card(picture: &mut Picture, top: f32, prose: &Prose) {
    const PADDING: f32 = 18.0;
    let middle = picture.area().center().x;
    let size = prose.size() + vec2(4.0 * PADDING, 2.0 * PADDING - LEADING);
    picture.raise();
    panel(picture, Area::at(vec2(middle - size.x / 2.0, top), size));
    prose.draw(picture, vec2(middle, top + PADDING));
}

/// News along the bottom.
pub fn notice(picture: &mut Picture, text: &str, accent: Color) {
    const MOST_LINES: usize = 4;
    let screen = picture.area();
    let style = Style::new(Font::Plain, 24.0, CREAM);
    let mut lines = style.wrap(text, screen.w - 100.0);
    lines.truncate(MOST_LINES);
    let strip = Strip { lines, style, accent };
    strip.draw(picture, vec2(20.0, screen.h - 14.0 - strip.size().y));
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
    let strip = Strip { lines, style, accent: DANGER };
    strip.draw(picture, vec2(picture.area().w - 14.0 - strip.size().x, 14.0));
}

/// Lines on a plate with a coloured edge.
struct Strip {
    lines: Vec<String>,
    style: Style,
    accent: Color,
}

impl Strip {
    fn pitch(&self) -> f32 {
        self.style.size + 2.0
    }

    fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|line| self.style.width(line)).fold(0.0, f32::max);
        vec2(widest + 36.0, self.lines.len() as f32 * self.pitch() + 16.0)
    }

    fn draw(&self, picture: &mut Picture, top_left: Vec2) {
        let area = Area::at(top_left, self.size());
        picture.raise();
        picture.rect(area, PANEL);
        picture.rect(Area { w: 5.0, ..area }, self.accent);
        for (index, line) in self.lines.iter().enumerate() {
            picture.text(line, top_left + vec2(20.0, 9.0 + index as f32 * self.pitch()), self.style);
        }
    }
}
