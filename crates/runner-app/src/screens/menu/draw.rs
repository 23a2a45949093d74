//! How a menu looks.

use glam::vec2;

use super::layout::dial_middle;
use super::{Aside, Cursor, Item, Placing, Sheet, logo};
use crate::picture::{Area, Font, Picture, Style};
use crate::view::cards;
use crate::view::palette::{CREAM, GOLD, INK, MIST, SCARF, TILE, WALL};

/// From an item's edge to its text.
const INSET: f32 = 16.0;
/// From the middle of a dial to each of its arrows.
const ARROW_REACH: f32 = 62.0;

impl Sheet {
    pub fn draw(&self, picture: &mut Picture, cursor: Cursor) {
        let layout = self.lay_out(picture.area());
        picture.raise();
        if self.placing == Placing::Title {
            logo::draw(picture);
        }
        cards::panel(picture, layout.panel);
        self.prose.draw(picture, layout.prose);
        for (place, area) in layout.items {
            let look = Look { has_cursor: place == self.settled(cursor), is_alone: self.rows[place.row].len() == 1 };
            draw_item(picture, self.item(place), area, look);
        }
    }
}

struct Look {
    has_cursor: bool,
    /// It has its row to itself.
    is_alone: bool,
}

fn draw_item(picture: &mut Picture, item: &Item, area: Area, Look { has_cursor, is_alone }: Look) {
    let ground = if item.is_picked {
        SCARF
    } else if has_cursor {
        GOLD
    } else if is_alone {
        WALL
    } else {
        TILE
    };
    if has_cursor {
        picture.rounded(area.grown(3.0), 11.0, CREAM);
    }
    picture.rounded(area, 8.0, ground);

    let is_bright = item.is_picked || has_cursor;
    let label = Style::new(Font::Bold, 24.0, if is_bright { INK } else { CREAM });
    let aside = Style::new(Font::Plain, 22.0, if is_bright { INK } else { MIST });
    let at = |x: f32, style: Style| vec2(x, area.center().y - style.size / 2.0);
    if is_alone {
        picture.text(&item.label, at(area.x + INSET, label), label);
    } else {
        picture.text(&item.label, at(area.center().x, label), label.centered());
    }
    match &item.aside {
        Aside::Nothing | Aside::Key => {}
        Aside::Value(value) => picture.text(value, at(area.right() - INSET, aside), aside.right()),
        Aside::Dial { value, .. } => {
            for (text, across) in [("◀", -ARROW_REACH), (value.as_str(), 0.0), ("▶", ARROW_REACH)] {
                picture.text(text, at(dial_middle(area) + across, aside), aside.centered());
            }
        }
    }
}
