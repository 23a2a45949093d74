//! Panels of text: prompts, results, and news from the files.

use glam::{Vec2, vec2};

use super::palette::{CREAM, DANGER, GOLD, INK, MIST, TILE, faded, mix};
use crate::layout::Form;
use crate::picture::{Area, Color, Font, Picture, Style};

pub const TITLE: Style = Style::new(Font::Bold, 46.0, CREAM);
pub const BODY: Style = Style::new(Font::Plain, 26.0, CREAM);
pub const HINT: Style = Style::new(Font::Plain, 20.0, MIST);
pub const PRAISE: Style = Style { size: 28.0, color: GOLD, ..TITLE };
pub const NEW_BEST: &str = "★ New best!";
pub const PANEL: Color = INK;

/// Between one line and the next.
const LEADING: f32 = 7.0;
const WIDEST_LINE: f32 = 860.0;
/// A paragraph is cut off once its lines could hold this much.
const LONGEST_PARAGRAPH: f32 = 3.0 * WIDEST_LINE;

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

    fn lines(&self, room: f32) -> impl Iterator<Item = (String, Style)> {
        let width = room.min(WIDEST_LINE);
        let most_lines = (LONGEST_PARAGRAPH / width).ceil() as usize;
        self.0.iter().flat_map(move |(text, style)| {
            style.wrap(text, width).into_iter().take(most_lines).map(|line| (line, *style))
        })
    }

    /// In lines no wider than `room`.
    pub fn size(&self, room: f32) -> Vec2 {
        let mut size = Vec2::ZERO;
        for (line, style) in self.lines(room) {
            size.x = size.x.max(style.width(&line));
            size.y += style.size + LEADING;
        }
        size
    }

    /// Downwards from the top of `area`, and within its width.
    pub fn draw(&self, picture: &mut Picture, area: Area) {
        let mut top = vec2(area.center().x, area.y);
        for (line, style) in self.lines(area.w) {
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

/// `prose` on a panel whose top is at `top`, or higher if it would not fit there.
pub fn card(picture: &mut Picture, top: f32, prose: &Prose) {
    const PADDING: f32 = 18.0;
    let middle = picture.area().center().x;
    let room = picture.area().w - 5.0 * PADDING;
    let size = prose.size(room) + vec2(4.0 * PADDING, 2.0 * PADDING - LEADING);
    let top = top.min(picture.area().h - size.y);
    picture.raise();
    panel(picture, Area::at(vec2(middle - size.x / 2.0, top), size));
    prose.draw(picture, Area::new(middle - room / 2.0, top + PADDING, room, size.y));
}

/// News along the bottom, or on a tall screen, where menus are at the bottom, along the top.
pub fn notice(picture: &mut Picture, text: &str, accent: Color, form: Form) {
    const MOST_LINES: usize = 6;
    const MOST_LINES_WHEN_TALL: usize = 10;
    let screen = picture.area();
    let style = Style::new(Font::Plain, if form == Form::Framed { 24.0 } else { 20.0 }, CREAM);
    let most = if form == Form::Tall { MOST_LINES_WHEN_TALL } else { MOST_LINES };
    let lines = cut_to(style.wrap(text, screen.w - 80.0), most, "…");
    let strip = Strip { lines, style, accent };
    strip.draw(picture, vec2(20.0, if form == Form::Tall { 14.0 } else { screen.h - 14.0 - strip.size().y }));
}

/// Errors as a terminal shows them, at the top right, where they hide the least. `elsewhere` has all of them.
pub fn errors(picture: &mut Picture, errors: &str, elsewhere: &str) {
    const MOST_LINES: usize = 11;
    let style = Style::new(Font::Mono, 19.0, CREAM);
    let width = (picture.area().w - 64.0).min(900.0);
    let text = format!("Not applied. The last version that worked plays on.\n{errors}");
    let lines = cut_to(style.wrap(&text, width), MOST_LINES, &format!("… the rest is in {elsewhere}"));
    let strip = Strip { lines, style, accent: DANGER };
    strip.draw(picture, vec2(picture.area().w - 14.0 - strip.size().x, 14.0));
}

fn cut_to(mut lines: Vec<String>, most: usize, last_line: &str) -> Vec<String> {
    if lines.len() > most {
        lines.truncate(most - 1);
        lines.push(last_line.to_owned());
    }
    lines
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
