//! Menus: rows of items that a keyboard, mouse, gamepad or finger moves through. A menu is rebuilt from the game each frame.

mod draw;
mod figure;
mod icon;
mod layout;
mod logo;

pub use figure::Figure;
use glam::Vec2;
pub use icon::Icon;

use super::Command;
use crate::host::{Errand, Platform};
use crate::input::Steer;
use crate::layout::Layout;
use crate::picture::{Font, Style};
use crate::view::cards::Prose;
use crate::view::palette::CREAM;

const ITEM_LABEL: Style = Style::new(Font::Bold, 24.0, CREAM);

/// What an item shows beside its label.
#[derive(Debug, Clone)]
enum Aside {
    Nothing,
    Value(String),
    /// What chooses it, which is true only while it has the cursor.
    Hint(String),
    /// The key that does the same, if there is one.
    Key,
    /// A value with steps.
    Dial {
        value: String,
        down: Command,
        up: Command,
    },
}

#[derive(Debug, Clone)]
pub struct Item {
    label: String,
    aside: Aside,
    /// Only for one of a set to pick from.
    is_picked: Option<bool>,
    /// At its two ends.
    icons: [Option<Icon>; 2],
    command: Command,
}

impl Item {
    pub fn new(label: impl Into<String>, command: impl Into<Command>) -> Self {
        Self { label: label.into(), aside: Aside::Nothing, is_picked: None, icons: [None; 2], command: command.into() }
    }

    /// Choosing it turns it up.
    pub fn dial(label: &str, value: String, down: Command, up: Command) -> Self {
        Self { aside: Aside::Dial { value, down, up: up.clone() }, ..Self::new(label, up) }
    }

    pub fn back() -> Self {
        Self::new("Back", Command::Back).with_key()
    }

    pub fn copy_link() -> Self {
        Self::new("Copy link", Command::Errand(Errand::CopyLink))
    }

    /// The last item of a main menu. A page cannot be quit.
    pub fn last(platform: Platform) -> Self {
        match platform {
            Platform::Desktop => Self::new("Quit", Command::Quit),
            Platform::Page => Self::new("Files and links", Command::Errand(Errand::Files)),
        }
    }

    pub fn with_value(self, value: impl Into<String>) -> Self {
        let value = value.into();
        Self { aside: if value.is_empty() { Aside::Nothing } else { Aside::Value(value) }, ..self }
    }

    pub fn with_hint(self, hint: String) -> Self {
        Self { aside: Aside::Hint(hint), ..self }
    }

    pub fn with_key(self) -> Self {
        Self { aside: Aside::Key, ..self }
    }

    pub fn between(self, left: Option<Icon>, right: Option<Icon>) -> Self {
        Self { icons: [left, right], ..self }
    }

    pub fn picked(self, is_picked: bool) -> Self {
        Self { is_picked: Some(is_picked), ..self }
    }
}

/// The values that a setting can be turned through.
pub struct Dial {
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

impl Dial {
    /// An item that shows `now`. Choosing it goes up a step, and from the top round to the bottom.
    pub fn item(&self, label: &str, now: f64, unit: &str, set: impl Fn(f64) -> Command) -> Item {
        // A file may give a value past either end, and no turn should then go the wrong way.
        let turned = |by: f64| set((now + by).clamp(self.least.min(now), self.most.max(now)));
        let chosen = if now >= self.most { set(self.least) } else { turned(self.step) };
        Item { command: chosen, ..Item::dial(label, format!("{now:.0}{unit}"), turned(-self.step), turned(self.step)) }
    }
}

/// Where a menu stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    Middle,
    /// Under the logo, with the run behind it in view.
    Title,
    /// At the top right, with the run behind it in view.
    Corner,
    /// The same, in a narrow column. A run that has ended lies to the left of it, at any height.
    Side,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Cursor {
    row: usize,
    column: usize,
}

impl Cursor {
    pub fn on_row(row: usize) -> Self {
        Self { row, column: 0 }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column, ..self }
    }

    pub fn row(self) -> usize {
        self.row
    }
}

/// What a press does in a menu.
pub enum Response {
    Move(Cursor),
    Do(Command),
}

/// A point of the window, as a menu sees it.
pub enum Spot {
    /// An item, and what choosing it there would do.
    Item(Cursor, Command),
    Panel,
    Outside,
}

/// A menu as it stands now.
#[derive(Debug, Clone)]
pub struct Sheet {
    placing: Placing,
    prose: Prose,
    /// Lines under the prose, each with its icon.
    badges: Vec<(Icon, String)>,
    figure: Option<Figure>,
    is_wide: bool,
    /// Each line, and the row that it stands over.
    captions: Vec<(usize, String)>,
    /// The first of each two rows that stand side by side where there is room.
    pairs: Vec<usize>,
    /// What left and right do in a menu with tabs.
    turns: Option<[Command; 2]>,
    /// Never empty, and nor is any row.
    rows: Vec<Vec<Item>>,
}

impl Sheet {
    pub fn new(prose: Prose) -> Self {
        Self {
            placing: Placing::Middle,
            prose,
            badges: Vec::new(),
            figure: None,
            is_wide: false,
            captions: Vec::new(),
            pairs: Vec::new(),
            turns: None,
            rows: Vec::new(),
        }
    }

    pub fn placed(self, placing: Placing) -> Self {
        Self { placing, ..self }
    }

    pub fn badge(mut self, icon: Icon, text: String) -> Self {
        self.badges.push((icon, text));
        self
    }

    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    pub fn figure(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }

    /// Adds a line over the next row.
    pub fn caption(mut self, text: impl Into<String>) -> Self {
        self.captions.push((self.rows.len(), text.into()));
        self
    }

    /// Adds two items as [`Self::list`] does, which share a line if there is room.
    pub fn pair(mut self, items: [Item; 2]) -> Self {
        self.pairs.push(self.rows.len());
        self.list(items)
    }

    /// Left and right give these commands wherever the cursor is, but on a dial.
    pub fn turning(self, left: Command, right: Command) -> Self {
        Self { turns: Some([left, right]), ..self }
    }

    /// Adds items side by side.
    pub fn row(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.rows.push(items.into_iter().collect());
        self
    }

    /// Adds items one under another.
    pub fn list(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.rows.extend(items.into_iter().map(|item| vec![item]));
        self
    }

    /// Fills in each [`Aside::Key`]: at the right of an item with a row to itself, and otherwise in its label.
    pub(super) fn name_keys(&mut self, key_for: impl Fn(&Command) -> Option<String>) {
        for row in &mut self.rows {
            let is_alone = row.len() == 1;
            for item in row.iter_mut().filter(|item| matches!(item.aside, Aside::Key)) {
                match key_for(&item.command) {
                    Some(key) if is_alone => item.aside = Aside::Value(key),
                    Some(key) => item.label += &format!(" ({key})"),
                    None => {}
                }
            }
        }
    }

    /// The nearest place to `cursor` that has an item.
    fn settled(&self, cursor: Cursor) -> Cursor {
        let row = cursor.row.min(self.rows.len() - 1);
        Cursor { row, column: cursor.column.min(self.rows[row].len() - 1) }
    }

    fn item(&self, cursor: Cursor) -> &Item {
        &self.rows[cursor.row][cursor.column]
    }

    pub fn steer(&self, cursor: Cursor, steer: Steer) -> Response {
        let cursor @ Cursor { row, column } = self.settled(cursor);
        let item = self.item(cursor);
        match (steer, &item.aside, &self.turns) {
            (Steer::Choose, ..) => Response::Do(item.command.clone()),
            (Steer::Left, Aside::Dial { down, .. }, _) => Response::Do(down.clone()),
            (Steer::Right, Aside::Dial { up, .. }, _) => Response::Do(up.clone()),
            (Steer::Left, _, Some([left, _])) => Response::Do(left.clone()),
            (Steer::Right, _, Some([_, right])) => Response::Do(right.clone()),
            (Steer::Left, ..) => Response::Move(Cursor { row, column: column.saturating_sub(1) }),
            (Steer::Right, ..) => Response::Move(Cursor { row, column: column + 1 }),
            (Steer::Up, ..) => Response::Move(self.arrival(Cursor { row: row.saturating_sub(1), column })),
            (Steer::Down, ..) => Response::Move(Cursor { row: row + 1, column }),
            (Steer::Back, ..) => Response::Move(cursor),
        }
    }

    /// A cursor that comes to a row of tabs lands on the open one.
    fn arrival(&self, cursor: Cursor) -> Cursor {
        match self.rows[cursor.row].iter().position(|item| item.is_picked == Some(true)) {
            Some(open) if self.turns.is_some() => cursor.in_column(open),
            _ => cursor,
        }
    }

    /// What is at a point of the window.
    pub fn spot(&self, pixel: Vec2, layout: &Layout) -> Spot {
        let arrangement = self.arrange(layout);
        let point = arrangement.viewport.to_units(pixel);
        let Some(&(cursor, area)) = arrangement.items.iter().find(|(_, area)| area.contains(point)) else {
            return if arrangement.panel.contains(point) { Spot::Panel } else { Spot::Outside };
        };
        let item = self.item(cursor);
        let command = match &item.aside {
            Aside::Dial { down, .. } if point.x < layout::dial_middle(area) => down,
            Aside::Dial { up, .. } => up,
            _ => &item.command,
        };
        Spot::Item(cursor, command.clone())
    }
}
