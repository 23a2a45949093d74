//! Where each part of a menu goes, and how it looks.

use ggez::graphics::Rect;
use glam::vec2;

use super::{Command, Menus, Page, Sheet};
use crate::picture::{Font, HEIGHT, Picture, Style, WIDTH};
use crate::view::cards;
use crate::view::palette::{CREAM, GOLD, INK, MIST, SCARF, TILE, WALL};

const ROW: f32 = 46.0;
const PADDING: f32 = 22.0;
/// From an item's right edge to the middle of its `‹ value ›`.
pub const DIAL_MIDDLE: f32 = 85.0;

impl Sheet {
    fn panel(&self) -> Rect {
        let height = cards::height(&self.lines)
            + ROW * self.rows.len() as f32
            + 2.0 * PADDING
            + if self.lines.is_empty() { -6.0 } else { 8.0 };
        let width =
            if self.page == Page::Title { 370.0 } else { (cards::width(&self.lines) + 3.0 * PADDING).max(680.0) };
        match self.page {
            // These two leave the run behind them in view.
            Page::Title => Rect::new(WIDTH - width - 60.0, HEIGHT - height - 50.0, width, height),
            Page::Over => Rect::new(WIDTH - width - 12.0, 12.0, width, height),
            _ => Rect::new((WIDTH - width) / 2.0, (HEIGHT - height) / 2.0, width, height),
        }
    }

    /// The row and column of each item, and its area.
    pub(super) fn places(&self) -> Vec<((usize, usize), Rect)> {
        let panel = self.panel();
        let top = panel.bottom() - PADDING - ROW * self.rows.len() as f32 + 6.0;
        let cells = self
            .rows
            .iter()
            .enumerate()
            .flat_map(|(row, items)| (0..items.len()).map(move |column| (row, column, items.len())));
        let place = |(row, column, count): (usize, usize, usize)| {
            let pitch = (panel.w - 2.0 * PADDING + 6.0) / count as f32;
            (
                (row, column),
                Rect::new(panel.x + PADDING + pitch * column as f32, top + ROW * row as f32, pitch - 6.0, ROW - 6.0),
            )
        };
        cells.map(place).collect()
    }

    pub fn draw(&self, picture: &mut Picture, menus: &Menus) {
        let panel = self.panel();
        picture.raise();
        if self.page == Page::Title {
            logo(picture);
        }
        cards::panel(picture, panel);
        cards::lines(picture, &self.lines, vec2(panel.center().x, panel.y + PADDING));
        for (place, area) in self.places() {
            let (item, has_cursor) = (&self.rows[place.0][place.1], place == menus.cursor(self));
            let is_in_a_row = self.rows[place.0].len() > 1;
            let (ground, ink) = match (item.is_picked, has_cursor) {
                (true, _) => (SCARF, INK),
                (_, true) => (GOLD, INK),
                _ => (if is_in_a_row { TILE } else { WALL }, CREAM),
            };
            if has_cursor {
                picture.rounded(Rect::new(area.x - 3.0, area.y - 3.0, area.w + 6.0, area.h + 6.0), 11.0, CREAM);
            }
            picture.rounded(area, 8.0, ground);
            let (style, y) = (Style::new(Font::Bold, 24.0, ink), area.y + 8.0);
            let aside = Style::new(Font::Plain, 22.0, if ink == INK { INK } else { MIST });
            match item.command {
                _ if is_in_a_row => picture.text(&item.label, vec2(area.center().x, y), style.centered()),
                Command::Turn(..) => {
                    picture.text(&item.label, vec2(area.x + 16.0, y), style);
                    for (text, across) in [("◀", -62.0), (item.value.as_str(), 0.0), ("▶", 62.0)] {
                        picture.text(text, vec2(area.right() - DIAL_MIDDLE + across, y + 1.0), aside.centered());
                    }
                }
                _ => {
                    picture.text(&item.label, vec2(area.x + 16.0, y), style);
                    picture.text(&item.value, vec2(area.right() - 16.0, y + 1.0), aside.right());
                }
            }
        }
    }
}

/// The name, in slanted strokes like a blade's, over a sweep of scarf.
fn logo(picture: &mut Picture) {
    type Stroke = &'static [(f32, f32)];
    const R: &[Stroke] = &[
        &[(0.0, 0.0), (0.0, 1.0), (0.7, 1.0), (1.0, 0.86), (1.0, 0.6), (0.7, 0.46), (0.0, 0.46)],
        &[(0.5, 0.46), (1.0, 0.0)],
    ];
    const U: &[Stroke] = &[&[(0.0, 1.0), (0.0, 0.16), (0.28, 0.0), (0.72, 0.0), (1.0, 0.16), (1.0, 1.0)]];
    const N: &[Stroke] = &[&[(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)]];
    const E: &[Stroke] = &[&[(0.95, 1.0), (0.0, 1.0), (0.0, 0.0), (0.95, 0.0)], &[(0.0, 0.5), (0.75, 0.5)]];
    picture.polygon(&[vec2(60.0, 186.0), vec2(720.0, 166.0), vec2(690.0, 184.0)], SCARF);
    for (color, shift) in [(INK, 6.0), (CREAM, 0.0)] {
        for (letter, index) in [R, U, N, N, E, R].into_iter().zip(0_u8..) {
            let at = |(x, y): (f32, f32)| {
                vec2(92.0 + 100.0 * f32::from(index) + 58.0 * x + 22.0 * y, 142.0 - 86.0 * y) + shift
            };
            letter
                .iter()
                .flat_map(|stroke| stroke.windows(2))
                .for_each(|pair| picture.capsule(at(pair[0]), at(pair[1]), 20.0, color));
        }
    }
}
