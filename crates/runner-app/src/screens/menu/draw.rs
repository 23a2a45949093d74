//! How a menu looks.

use glam::vec2;

use super::layout::{BADGE_HEIGHT, ICON_ROOM, dial_middle};
use super::{Aside, Cursor, ITEM_LABEL, Icon, Item, Placing, Sheet, logo};
use crate::layout::Layout;
use crate::picture::{Area, Font, Picture, Style};
use crate::view::cards;
use crate::view::palette::{CREAM, GOLD, INK, MIST, SCARF, TILE, WALL};

/// From an item's edge to its text.
const INSET: f32 = 16.0;
/// From the middle of a dial to each of its arrows.
const ARROW_REACH: f32 = 62.0;
const SMALLEST_TYPE: f32 = 16.0;

impl Sheet {
    pub fn draw(&self, picture: &mut Picture, layout: &Layout, cursor: Cursor) {
        if self.placing == Placing::Title {
            logo::draw(picture, layout);
        }
        let arrangement = self.arrange(layout);
        picture.enter(arrangement.viewport);
        cards::panel(picture, arrangement.panel);
        self.prose.draw(picture, arrangement.prose);
        for (index, (icon, text)) in self.badges.iter().enumerate() {
            let y = arrangement.prose.bottom() + BADGE_HEIGHT * index as f32;
            draw_badge(picture, *icon, text, Area { y, h: BADGE_HEIGHT, ..arrangement.prose });
        }
        if let Some(figure) = &self.figure {
            figure.draw(picture, arrangement.figure);
        }
        for ((_, text), &area) in self.captions.iter().zip(&arrangement.captions) {
            write(picture, text, area, Style::new(Font::Plain, 22.0, CREAM));
        }
        for (place, area) in arrangement.items {
            let look = Look { has_cursor: place == self.settled(cursor), is_alone: self.rows[place.row].len() == 1 };
            draw_item(picture, self.item(place), area, look);
        }
        picture.enter(layout.overlay);
    }
}

/// In the middle of `area`.
fn draw_badge(picture: &mut Picture, icon: Icon, text: &str, area: Area) {
    let style = if matches!(icon, Icon::Aim(_)) { Style { color: MIST, ..cards::BODY } } else { cards::BODY };
    let width = (ICON_ROOM + style.width(text)).min(area.w);
    let left = area.center().x - width / 2.0;
    icon.draw(picture, vec2(left + Icon::RADIUS, area.center().y));
    write(picture, text, Area { x: left + ICON_ROOM, w: width - ICON_ROOM + 1.0, ..area }, style);
}

struct Look {
    has_cursor: bool,
    /// It has its row to itself.
    is_alone: bool,
}

fn draw_item(picture: &mut Picture, item: &Item, area: Area, Look { has_cursor, is_alone }: Look) {
    // Where being lit means being picked, the cursor is only a rim.
    let is_bright = item.is_picked.unwrap_or(has_cursor);
    let ground = match item.is_picked {
        Some(true) => SCARF,
        None if has_cursor => GOLD,
        _ if is_alone => WALL,
        _ => TILE,
    };
    if has_cursor {
        picture.rounded(area.grown(3.0), 11.0, CREAM);
    }
    picture.rounded(area, 8.0, ground);

    let label = Style { color: if is_bright { INK } else { CREAM }, ..ITEM_LABEL };
    let aside = Style::new(Font::Plain, 22.0, if is_bright { INK } else { MIST });
    let mut line = Area { x: area.x + INSET, w: area.w - 2.0 * INSET, ..area };
    let [left_icon, right_icon] = item.icons;
    if let Some(icon) = left_icon {
        icon.draw(picture, vec2(line.x + Icon::RADIUS, line.center().y));
        line.x += ICON_ROOM;
        line.w -= ICON_ROOM;
    }
    if let Some(icon) = right_icon {
        icon.draw(picture, vec2(line.right() - Icon::RADIUS, line.center().y));
        line.w -= ICON_ROOM;
    }
    match &item.aside {
        _ if !is_alone && item.icons == [None; 2] => write(picture, &item.label, area, label.centered()),
        _ if !is_alone => write(picture, &item.label, line, label.centered()),
        Aside::Nothing | Aside::Key => write(picture, &item.label, line, label),
        Aside::Hint(hint) if !has_cursor || hint.is_empty() => write(picture, &item.label, line, label),
        Aside::Value(value) | Aside::Hint(value) => {
            let room = line.w - aside.width(value) - INSET;
            let label_width = label.width(&item.label);
            let is_high_enough_for_two = line.h >= label.size + aside.size;
            let label_would_be_cut = label_width * SMALLEST_TYPE / label.size > room;
            let value_takes_most = room < line.w / 2.0;
            // How large both can be and still share the line.
            let share = (line.w - INSET) / (label_width + aside.width(value));
            if label_width > room && is_high_enough_for_two {
                let upper = Area::new(line.x, line.y + 4.0, line.w, line.h / 2.0 - 4.0);
                write(picture, &item.label, upper, label);
                write(picture, value, Area { y: upper.bottom(), ..upper }, Style { size: 19.0, ..aside });
            } else if label_width > room && aside.size * share >= SMALLEST_TYPE {
                let shrunk = |style: Style| Style { size: (style.size * share).floor(), ..style };
                write(picture, &item.label, line, shrunk(label));
                write(picture, value, line, shrunk(aside).right());
            } else if label_would_be_cut && value_takes_most {
                // The label says what the item does, so a long value gives way to it.
                write(picture, &item.label, line, label);
            } else {
                write(picture, &item.label, Area { w: room, ..line }, label);
                write(picture, value, line, aside.right());
            }
        }
        Aside::Dial { value, .. } => {
            let middle = dial_middle(area);
            write(picture, &item.label, Area { w: middle - ARROW_REACH - INSET - line.x, ..line }, label);
            for (text, across) in [("◀", -ARROW_REACH), (value.as_str(), 0.0), ("▶", ARROW_REACH)] {
                let place = Area { x: middle + across - ARROW_REACH, w: 2.0 * ARROW_REACH, ..line };
                write(picture, text, place, aside.centered());
            }
        }
    }
}

/// One line in the middle of `area`'s height. If it is too long, it is set smaller, and then cut.
fn write(picture: &mut Picture, text: &str, area: Area, style: Style) {
    let size = (style.size * area.w / style.width(text)).floor().clamp(SMALLEST_TYPE.min(style.size), style.size);
    let style = Style { size, ..style };
    let text = match &style.wrap(text, area.w + 1.0)[..] {
        [first, _, ..] => format!("{first}…"),
        _ => text.to_owned(),
    };
    picture.text(text, vec2(area.x + style.anchor * area.w, area.center().y - size / 2.0), style);
}
