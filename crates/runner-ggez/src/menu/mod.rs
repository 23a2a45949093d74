//! Menus: rows of items that a keyboard, mouse or gamepad moves through. A page is rebuilt from the game each frame.

mod draw;
pub mod pages;
pub mod words;

use ggez::graphics::Rect;
use glam::Vec2;
use runner_core::Operation;

use self::words::Lines;
use crate::controls::{Action, Steer};
use crate::store::Switch;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Title,
    Levels,
    Quiz,
    Seed,
    Settings,
    Keys,
    Paused,
    /// The run has ended.
    Over,
    /// Quitting would lose changes made in the lab.
    Unsaved,
}

/// A setting with steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dial {
    Volume,
    Speed,
    QuizSpeed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Open(Page),
    Back,
    /// The endless runner, on this seed or a new one each run.
    Run(Option<u32>),
    /// An index into the shipped levels.
    Level(usize),
    Ninja,
    PracticeGround,
    Lab,
    Again,
    RetryJump,
    ToTitle,
    Quit,
    SaveAndQuit,
    QuitAnyway,
    Flip(Switch),
    /// By this many steps; 0 goes up by one and wraps round.
    Turn(Dial, i8),
    Rebind(Action),
    ResetKeys,
    Table(i32),
    Operation(Operation),
    ResetQuiz,
    Digit(u8),
    Erase,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub label: String,
    /// Shown at the right.
    pub value: String,
    /// For one of a set from which several can be picked.
    pub is_picked: bool,
    pub command: Command,
}

/// A page as it stands now.
#[derive(Debug, Clone)]
pub struct Sheet {
    pub page: Page,
    pub lines: Lines,
    pub rows: Vec<Vec<Item>>,
}

/// The pages that are open, and the place in each.
#[derive(Debug, Clone, Default)]
pub struct Menus {
    stack: Vec<(Page, (usize, usize))>,
    /// How long the top page has been open.
    pub seconds: f64,
    pub typed_seed: String,
    /// The next key pressed is for this action.
    pub rebinding: Option<Action>,
}

impl Menus {
    pub fn top(&self) -> Option<Page> {
        self.stack.last().map(|(page, _)| *page)
    }

    pub fn has(&self, page: Page) -> bool {
        self.stack.iter().any(|(open, _)| *open == page)
    }

    pub fn open(&mut self, page: Page) {
        self.stack.push((page, (0, 0)));
        (self.seconds, self.rebinding) = (0.0, None);
    }

    pub fn back(&mut self) {
        self.stack.pop();
    }

    pub fn close(&mut self) {
        self.stack.clear();
    }

    /// The row and column of the cursor.
    fn cursor(&self, sheet: &Sheet) -> (usize, usize) {
        let (row, column) = self.stack.last().map_or((0, 0), |(_, cursor)| *cursor);
        let row = row.min(sheet.rows.len() - 1);
        (row, column.min(sheet.rows[row].len() - 1))
    }

    fn move_to(&mut self, cursor: (usize, usize)) {
        self.stack.last_mut().into_iter().for_each(|(_, place)| *place = cursor);
    }

    pub fn steer(&mut self, sheet: &Sheet, steer: Steer) -> Option<Command> {
        let (row, column) = self.cursor(sheet);
        match (steer, sheet.rows[row][column].command) {
            (Steer::Back, _) => return Some(Command::Back),
            (Steer::Choose, command) => return Some(command),
            (Steer::Left | Steer::Right, Command::Turn(dial, _)) => {
                return Some(Command::Turn(dial, if steer == Steer::Left { -1 } else { 1 }));
            }
            (Steer::Left, _) => self.move_to((row, column.saturating_sub(1))),
            (Steer::Right, _) => self.move_to((row, column + 1)),
            (Steer::Up, _) => self.move_to((row.saturating_sub(1), column)),
            (Steer::Down, _) => self.move_to((row + 1, column)),
        }
        None
    }

    /// Moves the cursor to the item under the pointer, and returns what a click there would do.
    pub fn point(&mut self, sheet: &Sheet, pointer: Vec2) -> Option<Command> {
        let (cursor, area): (_, Rect) = sheet.places().into_iter().find(|(_, area)| area.contains(pointer))?;
        self.move_to(cursor);
        Some(match sheet.rows[cursor.0][cursor.1].command {
            Command::Turn(dial, _) => {
                Command::Turn(dial, if pointer.x < area.right() - draw::DIAL_MIDDLE { -1 } else { 1 })
            }
            command => command,
        })
    }
}
