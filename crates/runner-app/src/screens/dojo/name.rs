//! Typing a name, where no browser can take it.

use runner_core::Signature;

use super::Wish;
use crate::input::{Code, Device};
use crate::screens::menu::{Item, Sheet};
use crate::screens::{Command, hints};
use crate::view::cards::{BODY, Prose, TITLE};

const LETTERS: [&str; 3] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-"];

pub struct TypedName {
    /// The name that it is to replace.
    pub old: Option<String>,
    pub text: String,
}

impl TypedName {
    pub fn new(old: Option<String>) -> Self {
        Self { text: old.clone().unwrap_or_default(), old }
    }

    /// A letter that no name could go on with is left out.
    pub fn push(&mut self, letter: char) {
        let longer = format!("{}{letter}", self.text);
        if Signature::tidy_name(&longer).is_ok() && !longer.ends_with("  ") {
            self.text = longer;
        }
    }

    pub fn sheet(&self, device: Device) -> Sheet {
        let starts_a_word = self.text.is_empty() || self.text.ends_with([' ', '-']);
        let key = |capital: char| {
            let letter = if starts_a_word { capital } else { capital.to_ascii_lowercase() };
            Item::new(letter, Wish::Letter(letter))
        };
        let [first, second, third] = LETTERS.map(|row| row.chars().map(key));
        let done = if self.text.is_empty() { Command::Nothing } else { Wish::TakeName.into() };
        Sheet::new(Prose::new("What is your name?", BODY).and(format!("{}_", self.text), TITLE))
            .list([Item::new("Done", done).with_value(hints::choose(Code::Enter, device))])
            .row(first)
            .row(second)
            .row(third.chain([Item::new("␣", Wish::Letter(' ')), Item::new("⌫", Command::Erase)]))
            .list([Item::back()])
    }
}
