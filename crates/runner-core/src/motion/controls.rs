//! Everything that a player can do in one tick.

use super::Input;
use super::way::Way;

/// An [`Input`], and the keys that it has no room for.
///
/// ```
/// use runner_core::{Controls, Input};
///
/// let controls = Controls::from(Input { right: true, ..Input::NONE }).with_sprint(true);
/// assert!(controls.input().right && controls.sprint());
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Controls {
    /// A bit for each [`Flag`], since a long run stores millions of these.
    flags: u8,
    /// 0 unless [`Flag::Answered`] is set.
    answer: i32,
}

#[derive(Clone, Copy)]
enum Flag {
    Left,
    Right,
    Jump,
    Tap,
    Up,
    Down,
    Sprint,
    Answered,
}

impl From<Input> for Controls {
    #[inline]
    fn from(input: Input) -> Self {
        Self::NONE.with_input(input)
    }
}

impl Controls {
    /// No keys.
    pub const NONE: Self = Self { flags: 0, answer: 0 };

    #[inline]
    fn has(self, flag: Flag) -> bool {
        self.flags & 1 << flag as u8 != 0
    }

    #[inline]
    fn with(self, flag: Flag, is_set: bool) -> Self {
        let others = self.flags & !(1 << flag as u8);
        Self { flags: others | u8::from(is_set) << flag as u8, ..self }
    }

    /// Left, right and jump.
    #[inline]
    pub fn input(self) -> Input {
        Input {
            left: self.has(Flag::Left),
            right: self.has(Flag::Right),
            jump: self.has(Flag::Jump),
            tap: self.has(Flag::Tap),
        }
    }

    /// Up is held. It climbs a ladder, and anywhere else it jumps.
    #[inline]
    pub fn up(self) -> bool {
        self.has(Flag::Up)
    }

    /// Down is held. It climbs down a ladder, and with `dropThrough` it drops through a one-way box.
    #[inline]
    pub fn down(self) -> bool {
        self.has(Flag::Down)
    }

    /// Sprint is held. With a `sprintSpeed`, that is the top speed.
    #[inline]
    pub fn sprint(self) -> bool {
        self.has(Flag::Sprint)
    }

    /// A number that was typed in this tick. It answers Math Ninja's question, if `answerBy` is `"typing"`.
    pub fn answer(self) -> Option<i32> {
        self.has(Flag::Answered).then_some(self.answer)
    }

    /// These controls with another left, right and jump.
    #[must_use]
    #[inline]
    pub fn with_input(self, input: Input) -> Self {
        self.with(Flag::Left, input.left)
            .with(Flag::Right, input.right)
            .with(Flag::Jump, input.jump)
            .with(Flag::Tap, input.tap)
    }

    /// These controls with up held or not.
    #[must_use]
    pub fn with_up(self, up: bool) -> Self {
        self.with(Flag::Up, up)
    }

    /// These controls with down held or not.
    #[must_use]
    pub fn with_down(self, down: bool) -> Self {
        self.with(Flag::Down, down)
    }

    /// These controls with sprint held or not.
    #[must_use]
    #[inline]
    pub fn with_sprint(self, sprint: bool) -> Self {
        self.with(Flag::Sprint, sprint)
    }

    /// These controls with a typed answer, or with none.
    #[must_use]
    pub fn with_answer(self, answer: Option<i32>) -> Self {
        Self { answer: answer.unwrap_or(0), ..self }.with(Flag::Answered, answer.is_some())
    }

    /// The input with up counted as the jump key.
    #[inline]
    pub(crate) fn as_played(self) -> Input {
        Input { jump: self.has(Flag::Jump) || self.up(), ..self.input() }
    }

    /// These controls with the jump keys of `press` in place of their own.
    pub(crate) fn with_press(self, press: Input) -> Self {
        self.with(Flag::Jump, press.jump).with(Flag::Tap, press.tap).with_up(false)
    }

    /// The same keys a tick later: a tap and an answer do not last.
    pub(crate) fn held_on(self) -> Self {
        self.with(Flag::Tap, false).with_answer(None)
    }

    /// `None` for neither left nor right, or both.
    #[inline]
    pub(crate) fn way(self) -> Option<Way> {
        match (self.has(Flag::Left), self.has(Flag::Right)) {
            (true, false) => Some(Way::Left),
            (false, true) => Some(Way::Right),
            _ => None,
        }
    }
}
