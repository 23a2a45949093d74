//! The keys on screen for typing an answer.

use glam::{Vec2, vec2};
use runner_core::{PadKey, Tuning};

use super::palette::{CREAM, INK, SCARF, TILE, faded};
use crate::input::Steer;
use crate::layout::{Form, Layout};
use crate::picture::{Area, Font, Picture, Style};

/// As on a phone.
const ROWS: [[PadKey; 3]; 4] = {
    use PadKey::{Digit, Enter, Erase};
    [
        [Digit(1), Digit(2), Digit(3)],
        [Digit(4), Digit(5), Digit(6)],
        [Digit(7), Digit(8), Digit(9)],
        [Erase, Digit(0), Enter],
    ]
};
/// It lies left of the last row.
const MINUS: Place = Place { row: 3, column: -1 };
const MARGIN: f32 = 12.0;
const GAP: f32 = 8.0;
/// The top of the screen, which the sum and the figures take.
const HEADROOM: f32 = 136.0;
/// From one key to the next, at most.
const FINGER_PITCH: f32 = 116.0;
const MOUSE_PITCH: f32 = 78.0;

/// A place on the pad, where a gamepad's cursor may be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Place {
    row: i32,
    column: i32,
}

impl Default for Place {
    /// On the 5, which is nearest to all.
    fn default() -> Self {
        Self { row: 1, column: 1 }
    }
}

pub struct NumberPad {
    has_minus: bool,
}

impl NumberPad {
    /// It has a minus for every question or for none, so that it gives no answer away.
    pub fn of(tuning: &Tuning) -> Self {
        Self { has_minus: tuning.facts().iter().chain(tuning.focus()).any(|fact| fact.answer() < 0) }
    }

    fn keys(&self) -> impl Iterator<Item = (Place, PadKey)> {
        let row =
            |(row, keys): (i32, [PadKey; 3])| (0..).zip(keys).map(move |(column, key)| (Place { row, column }, key));
        (0..).zip(ROWS).flat_map(row).chain(self.has_minus.then_some((MINUS, PadKey::Minus)))
    }

    pub fn key(&self, place: Place) -> Option<PadKey> {
        self.keys().find(|&(other, _)| other == place).map(|(_, key)| key)
    }

    pub fn steered(&self, Place { row, column }: Place, steer: Steer) -> Place {
        let next = match steer {
            Steer::Up => Place { row: row - 1, column },
            Steer::Down => Place { row: row + 1, column },
            Steer::Left => Place { row, column: column - 1 },
            _ => Place { row, column: column + 1 },
        };
        if self.key(next).is_some() { next } else { Place { row, column } }
    }

    /// With its share of the gaps, so that no touch falls between two keys. It is in the overlay's units.
    fn area(&self, place: Place, layout: &Layout) -> Area {
        let screen = layout.overlay.area();
        let most = if layout.is_for_fingers() { FINGER_PITCH } else { MOUSE_PITCH };
        let columns = if self.has_minus { 5.0 } else { 3.0 };
        let (pitch, left) = if layout.form == Form::Tall {
            let height = (screen.h - layout.view_in_overlay().bottom() - 2.0 * MARGIN) / 4.0;
            let pitch = vec2(((screen.w - 2.0 * MARGIN) / columns).min(1.5 * most), height.clamp(0.6 * most, most));
            (pitch, screen.center().x - 1.5 * pitch.x)
        } else {
            let pitch = Vec2::splat(((screen.h - HEADROOM - MARGIN) / 4.0).min(most));
            (pitch, screen.w - MARGIN - 3.0 * pitch.x)
        };
        let corner = vec2(left, screen.h - MARGIN - 4.0 * pitch.y);
        Area::at(corner + vec2(place.column as f32, place.row as f32) * pitch, pitch)
    }

    pub fn key_at(&self, point: Vec2, layout: &Layout) -> Option<PadKey> {
        self.keys().find(|&(place, _)| self.area(place, layout).contains(point)).map(|(_, key)| key)
    }

    pub fn draw(&self, picture: &mut Picture, layout: &Layout, cursor: Option<Place>) {
        picture.raise();
        for (place, key) in self.keys() {
            let area = self.area(place, layout).grown(-GAP / 2.0);
            let (ground, ink) = if key == PadKey::Enter { (SCARF, INK) } else { (TILE, CREAM) };
            let (rim, rim_width) = if cursor == Some(place) { (CREAM, 4.0) } else { (faded(INK, 0.9), 2.0) };
            picture.rounded(area.grown(rim_width), 16.0, rim);
            picture.rounded(area, 14.0, ground);
            let label = match key {
                PadKey::Digit(digit) => digit.to_string(),
                PadKey::Minus => "−".to_owned(),
                PadKey::Erase => "⌫".to_owned(),
                _ => "OK".to_owned(),
            };
            let size = (0.55 * area.h).round();
            picture.text(label, area.center() - Vec2::Y * size / 2.0, Style::new(Font::Bold, size, ink).centered());
        }
    }
}
