//! Typing a seed.

use super::menu::{Item, Sheet};
use super::{Command, hints};
use crate::input::{Code, Device};
use crate::view::cards::{BODY, HINT, Prose, TITLE};

/// `None` before the first digit.
#[derive(Debug, Default)]
pub struct TypedSeed(Option<u32>);

impl TypedSeed {
    /// A digit that would make it too large is left out.
    pub fn push(&mut self, digit: u8) {
        let longer = self.0.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
        self.0 = longer.or(self.0);
    }

    pub fn erase(&mut self) {
        self.0 = self.0.filter(|&seed| seed >= 10).map(|seed| seed / 10);
    }

    pub fn sheet(&self, device: Device) -> Sheet {
        let digits = self.0.map_or(String::new(), |seed| seed.to_string());
        let prose = Prose::new("Type a seed", BODY)
            .and(format!("{digits}_"), TITLE)
            .and("The same seed is the same course, with your best run as a ghost.", HINT);
        let pad = (0..10).map(|digit| Item::new(digit.to_string(), Command::Digit(digit)));
        Sheet::new(prose)
            .list([Item::new("Run", Command::Run(Some(self.0.unwrap_or(0))))
                .with_value(hints::choose(Code::Enter, device))])
            .row(pad.chain([Item::new("⌫", Command::Erase)]))
            .list([Item::back()])
    }
}
