//! The twelve tables of one kind of sum, coloured by how a pupil stands with each fact.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use runner_core::{Fact, History, Operation, Standing};

use super::palette::{CRYSTALS, DANGER, GOLD, INK, MIST, SCARF, WALL, mix};
use crate::picture::{Area, Color, Font, Picture, Style};

/// With the headings.
const SIDE: f32 = 13.0;
const KEY_HEIGHT: f32 = 34.0;
const KEY: [(Standing, &str); 4] = [
    (Standing::Missed, "tricky"),
    (Standing::Slow, "nearly"),
    (Standing::Known, "known"),
    (Standing::Mastered, "mastered"),
];

#[derive(Debug, Clone)]
pub struct FactGrid {
    operation: Operation,
    /// Each fact, at its table and row.
    cells: Vec<([i32; 2], Fact, Standing)>,
}

/// Each has a shape of its own too, for those who cannot tell the colours apart.
fn look(standing: Standing) -> (Color, &'static str) {
    match standing {
        Standing::Missed => (mix(DANGER, MIST, 0.25), "?"),
        Standing::Slow => (GOLD, "~"),
        Standing::Known => (SCARF, "✓"),
        Standing::Mastered => (CRYSTALS[1], "★"),
        _ => (WALL, ""),
    }
}

impl FactGrid {
    pub const HEIGHTS: RangeInclusive<f32> = 300.0..=560.0;

    pub fn of(history: &History, operation: Operation) -> Self {
        let places = Fact::ROWS.flat_map(|table| Fact::ROWS.map(move |row| [table, row]));
        let cell = |[table, row]: [i32; 2]| {
            Fact::in_table(table, operation, row).map(|fact| ([table, row], fact, history.standing(fact)))
        };
        Self { operation, cells: places.filter_map(cell).collect() }
    }

    pub fn draw(&self, picture: &mut Picture, area: Area) {
        let pitch = vec2(area.w, area.h - KEY_HEIGHT) / SIDE;
        let size = (0.72 * pitch.y).min(0.5 * pitch.x).floor();
        let cell_at = |table: i32, row: i32| Area::at(area.top_left() + vec2(row as f32, table as f32) * pitch, pitch);
        let write = |picture: &mut Picture, text: String, cell: Area, color| {
            let style = Style::new(Font::Bold, size, color).centered();
            picture.text(text, cell.center() - Vec2::Y * size / 2.0, style);
        };
        write(picture, self.operation.to_string(), cell_at(0, 0), MIST);
        for number in Fact::ROWS {
            write(picture, number.to_string(), cell_at(0, number), MIST);
            write(picture, number.to_string(), cell_at(number, 0), MIST);
        }
        let has_room_for_both = pitch.x > 2.6 * size;
        for &([table, row], fact, standing) in &self.cells {
            let (color, mark) = look(standing);
            let cell = cell_at(table, row);
            picture.rounded(cell.grown(-1.5), 5.0, color);
            // The number that the headings make together. Taking away and sharing start from it.
            let whole = fact.result().max(fact.terms().0);
            match standing {
                Standing::New => {}
                _ if has_room_for_both => write(picture, format!("{whole} {mark}"), cell, INK),
                _ => write(picture, mark.to_owned(), cell, INK),
            }
        }
        draw_key(picture, Area { y: area.bottom() - KEY_HEIGHT + 8.0, h: KEY_HEIGHT - 8.0, ..area });
    }
}

fn draw_key(picture: &mut Picture, area: Area) {
    let width = (area.w / KEY.len() as f32).min(160.0);
    let left = area.center().x - width * KEY.len() as f32 / 2.0;
    for (index, (standing, word)) in KEY.into_iter().enumerate() {
        let (color, mark) = look(standing);
        let plate = Area { x: left + width * index as f32 + 3.0, w: width - 6.0, ..area };
        picture.rounded(plate, 5.0, color);
        picture.text(
            format!("{mark} {word}"),
            plate.center() - Vec2::Y * 9.5,
            Style::new(Font::Bold, 19.0, INK).centered(),
        );
    }
}
