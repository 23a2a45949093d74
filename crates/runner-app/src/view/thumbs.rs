//! The buttons that walk in a level, for a touch screen.

use glam::{Vec2, vec2};
use runner_core::Button;

use super::palette::{CREAM, INK, faded};
use crate::picture::{Area, Font, Picture, Style};

const SIZE: f32 = 96.0;
const MARGIN: f32 = 12.0;
/// A thumb this far off a button is still on it.
const SLACK: f32 = 20.0;

/// Left and right, side by side in the bottom-left corner.
fn areas(screen: Area) -> [(Button, Area); 2] {
    let left = Area::new(MARGIN, screen.h - MARGIN - SIZE, SIZE, SIZE);
    [(Button::Left, left), (Button::Right, Area { x: left.right() + MARGIN, ..left })]
}

/// The nearer button, if `thumb` is on either.
pub fn button_at(screen: Area, thumb: Vec2) -> Option<Button> {
    let touched = areas(screen).into_iter().filter(|(_, area)| area.grown(SLACK).contains(thumb));
    let distance = |(_, area): &(Button, Area)| area.center().distance(thumb);
    touched.min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|(button, _)| button)
}

pub fn draw(picture: &mut Picture, is_held: impl Fn(Button) -> bool) {
    let screen = picture.area();
    // Anywhere else jumps; this only shows the other thumb where to rest.
    let jump = Area::new(screen.w - MARGIN - SIZE, screen.h - MARGIN - SIZE, SIZE, SIZE);
    picture.raise();
    for (button, area) in areas(screen).into_iter().chain([(Button::Jump, jump)]) {
        let (label, size) = match button {
            Button::Left => ("◀", 44.0),
            Button::Right => ("▶", 44.0),
            _ => ("Jump", 26.0),
        };
        picture.rounded(area, 24.0, faded(CREAM, if is_held(button) { 0.4 } else { 0.07 }));
        picture.rounded(area.grown(-3.0), 21.0, faded(INK, 0.35));
        let style = Style::new(Font::Bold, size, faded(CREAM, 0.8)).centered();
        picture.text(label, area.center() - vec2(0.0, size / 2.0), style);
    }
}
