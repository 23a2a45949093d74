//! What a host tells the game.

use glam::Vec2;

use super::{Axis, Code, Control};

#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Signal {
    /// A key went down, or the keyboard repeated it.
    Key(Keystroke),
    Down(Control),
    Up(Control),
    /// What a key typed.
    Typed(char),
    /// The left stick, from -1 to 1, with y up.
    Stick(Axis, f32),
    Touch(Touch),
    /// In the window's pixels.
    Pointer(Vec2),
    /// How far the wheel moves what is under it, in the window's pixels.
    Scroll(Vec2),
    /// No key that is down will be seen to come up.
    FocusLost,
    /// The player asked to close the window.
    Close,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Touch {
    /// The same from when a finger lands until it lifts.
    pub finger: u64,
    pub phase: TouchPhase,
    /// In the window's pixels.
    pub at: Vec2,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TouchPhase {
    Landed,
    Moved,
    Lifted,
    /// The system took it away, so it chooses nothing.
    Cancelled,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Keystroke {
    pub code: Code,
    /// What the key stands for in this layout, in either case.
    pub character: Option<char>,
    pub is_repeat: bool,
    /// Ctrl or Command is down.
    pub has_command: bool,
    pub has_shift: bool,
}

impl Keystroke {
    pub fn plain(code: Code) -> Self {
        Self { code, character: None, is_repeat: false, has_command: false, has_shift: false }
    }

    /// The small letter that a shortcut goes by. Caps Lock does not change it, and a layout with no Latin letters
    /// goes by the key's place.
    pub fn letter(&self) -> Option<char> {
        let by_place = || self.code.to_string().strip_prefix("Key")?.parse::<char>().ok();
        let letter = self.character.filter(char::is_ascii).or_else(by_place)?;
        letter.is_ascii_alphabetic().then_some(letter.to_ascii_lowercase())
    }
}
