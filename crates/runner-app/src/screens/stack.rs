//! The screens that are open.

use super::Screen;
use super::menu::Cursor;
use crate::play::Ending;

struct Open {
    screen: Screen,
    cursor: Cursor,
    /// How long it has been on top.
    seconds: f64,
}

impl From<Screen> for Open {
    fn from(screen: Screen) -> Self {
        let cursor = match &screen {
            Screen::Feel(list) => list.first_cursor(),
            Screen::Levels(list) => list.first_cursor(),
            _ => Cursor::default(),
        };
        Self { screen, cursor, seconds: 0.0 }
    }
}

pub struct Screens {
    bottom: Open,
    above: Vec<Open>,
}

impl Screens {
    pub fn new(bottom: Screen) -> Self {
        Self { bottom: bottom.into(), above: Vec::new() }
    }

    fn uppermost(&self) -> &Open {
        self.above.last().unwrap_or(&self.bottom)
    }

    fn uppermost_mut(&mut self) -> &mut Open {
        self.above.last_mut().unwrap_or(&mut self.bottom)
    }

    pub fn top(&self) -> &Screen {
        &self.uppermost().screen
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.uppermost_mut().screen
    }

    pub fn bottom(&self) -> &Screen {
        &self.bottom.screen
    }

    pub fn is_in_lab(&self) -> bool {
        matches!(self.bottom(), Screen::Lab)
    }

    /// How the run ended, if that is being shown.
    pub fn ending(&self) -> Option<&Ending> {
        self.above.iter().find_map(|open| if let Screen::Over(ending) = &open.screen { Some(ending) } else { None })
    }

    pub fn cursor(&self) -> Cursor {
        self.uppermost().cursor
    }

    pub fn move_cursor(&mut self, cursor: Cursor) {
        self.uppermost_mut().cursor = cursor;
    }

    pub fn seconds_on_top(&self) -> f64 {
        self.uppermost().seconds
    }

    pub fn age(&mut self, seconds: f64) {
        self.uppermost_mut().seconds += seconds;
    }

    pub fn open(&mut self, screen: Screen) {
        self.above.push(screen.into());
    }

    /// Closes the top one, unless it is the only one.
    pub fn back(&mut self) {
        self.above.pop();
    }

    pub fn close_menus(&mut self) {
        self.above.clear();
    }

    pub fn close_ending(&mut self) {
        self.above.retain(|open| !matches!(open.screen, Screen::Over(_)));
    }

    /// Changes what lies under the others.
    pub fn set_bottom(&mut self, screen: Screen) {
        self.bottom = screen.into();
    }
}
