//! The buttons that move the player in a level, for a touch screen.
//!
//! Sprinting has a second pair of arrows above the first, so the thumb that walks also sprints, and the other is free
//! to jump.

use glam::{Vec2, vec2};
use runner_core::{Button, Key, Material, Setup};

use super::palette::{CREAM, INK, faded};
use crate::picture::{Area, Font, Picture, Style};

const SIZE: f32 = 96.0;
/// Lower, so that it hides less of the level.
const UPPER_HEIGHT: f32 = 64.0;
const MARGIN: f32 = 12.0;
/// A thumb this far off a button is still on it.
const SLACK: f32 = 20.0;
const ARROW_TYPE: f32 = 44.0;
const UPPER_ARROW_TYPE: f32 = 32.0;
const WORD_TYPE: f32 = 26.0;

struct Plate {
    area: Area,
    label: &'static str,
    type_size: f32,
    holds: &'static [Button],
}

impl Plate {
    fn distance(&self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.area.top_left(), self.area.top_left() + self.area.size()))
    }

    fn draw(&self, picture: &mut Picture, is_lit: bool) {
        picture.rounded(self.area, 24.0, faded(CREAM, if is_lit { 0.4 } else { 0.07 }));
        picture.rounded(self.area.grown(-3.0), 21.0, faded(INK, 0.35));
        let style = Style::new(Font::Bold, self.type_size, faded(CREAM, 0.8)).centered();
        picture.text(self.label, self.area.center() - vec2(0.0, self.type_size / 2.0), style);
    }
}

/// Anywhere else jumps too; this only shows the other thumb where to rest.
fn jump_plate(screen: Area) -> Plate {
    let area = Area::new(screen.w - MARGIN - SIZE, screen.h - MARGIN - SIZE, SIZE, SIZE);
    Plate { area, label: "Jump", type_size: WORD_TYPE, holds: &[Button::Jump] }
}

/// Those that `setup` has a use for, but the jump's.
fn plates(screen: Area, setup: &Setup) -> Vec<Plate> {
    let left = Area::new(MARGIN, screen.h - MARGIN - SIZE, SIZE, SIZE);
    let right = Area { x: left.right() + MARGIN, ..left };
    let above = |lower: Area, label, holds| {
        let area = Area { y: lower.y - MARGIN - UPPER_HEIGHT, h: UPPER_HEIGHT, ..lower };
        Plate { area, label, type_size: UPPER_ARROW_TYPE, holds }
    };
    let mut plates = vec![
        Plate { area: left, label: "◀", type_size: ARROW_TYPE, holds: &[Button::Left] },
        Plate { area: right, label: "▶", type_size: ARROW_TYPE, holds: &[Button::Right] },
    ];
    if setup.tuning().is_on(Key::SprintSpeed) {
        plates.push(above(left, "◀◀", &[Button::Left, Button::Sprint]));
        plates.push(above(right, "▶▶", &[Button::Right, Button::Sprint]));
    }
    let down = above(jump_plate(screen).area, "▼", &[Button::Down]);
    if setup.level().is_some_and(|level| level.count(Material::Ladder) > 0) {
        plates.extend([above(down.area, "▲", &[Button::Up]), down]);
    } else if setup.tuning().is_on(Key::DropThrough) {
        plates.push(down);
    }
    plates
}

/// What the nearest button holds, if `thumb` is on one that is not the jump's.
pub fn buttons_at(screen: Area, setup: &Setup, thumb: Vec2) -> Option<&'static [Button]> {
    let all = plates(screen, setup).into_iter().chain([jump_plate(screen)]);
    let touched = all.filter(|plate| plate.area.grown(SLACK).contains(thumb));
    let nearest = touched.min_by(|a, b| a.distance(thumb).total_cmp(&b.distance(thumb)))?;
    (nearest.holds != [Button::Jump]).then_some(nearest.holds)
}

pub fn draw(picture: &mut Picture, setup: &Setup, is_held: impl Fn(Button) -> bool) {
    let screen = picture.area();
    picture.raise();
    for plate in plates(screen, setup).into_iter().chain([jump_plate(screen)]) {
        plate.draw(picture, plate.holds.iter().all(|&button| is_held(button)));
    }
}
