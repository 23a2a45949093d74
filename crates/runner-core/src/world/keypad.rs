//! Turns the keys of a number pad into the typed answer of a tick.

use super::World;
use crate::quiz::{Question, Quiz};

/// As many as the largest answer has.
const MOST_DIGITS: usize = 8;

/// A key of a number pad.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum PadKey {
    /// From 0 to 9.
    Digit(u8),
    /// Puts a minus before the number, or takes it away.
    Minus,
    /// Takes back the last key.
    Erase,
    /// Gives the number as the answer.
    Enter,
}

/// What has been typed for the open question. A [`Latch`](super::Latch) does the same for buttons.
#[derive(Debug, Clone, Default)]
pub struct Keypad {
    text: String,
    is_entered: bool,
}

fn open_question(world: &World) -> Option<&Question> {
    world.quiz().and_then(Quiz::open_question)
}

impl Keypad {
    /// It is ignored unless a question of `world` is open, so that no stray key spoils the next.
    pub fn press(&mut self, key: PadKey, world: &World) {
        if self.is_entered || open_question(world).is_none() {
            return;
        }
        match key {
            PadKey::Digit(digit) if self.text.trim_start_matches('-').len() < MOST_DIGITS => {
                self.text.extend(char::from_digit(digit.into(), 10));
            }
            PadKey::Digit(_) => {}
            PadKey::Minus if self.text.starts_with('-') => _ = self.text.remove(0),
            PadKey::Minus => self.text.insert(0, '-'),
            PadKey::Erase => _ = self.text.pop(),
            PadKey::Enter => self.is_entered = self.number().is_some(),
        }
    }

    /// What to show in the question's blank.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn number(&self) -> Option<i32> {
        self.text.parse().ok()
    }

    /// The answer for the next step of `world`. In a question's last tick, what is typed counts as entered.
    pub fn take(&mut self, world: &World) -> Option<i32> {
        let is_in_time = open_question(world).is_some_and(|question| world.tick() + 1 < question.last_tick);
        if is_in_time && !self.is_entered {
            return None;
        }
        std::mem::take(self).number()
    }
}
