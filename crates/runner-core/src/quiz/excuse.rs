//! Whether a crash is why a question went unanswered.

/// What has befallen the player since the question appeared.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Excuse {
    /// The same question was excused last time.
    pub is_a_repeat: bool,
    pub was_carried: bool,
    pub has_pressed: bool,
    /// A right number came while the player was on its feet.
    pub had_a_chance: bool,
}

impl Excuse {
    /// Any crash will do, and not only one that took a right number, or the verdict would tell where that was.
    ///
    /// Somebody who has left the game crashes at every gap. So that it still ends, a repeat is not excused if it gave a
    /// chance and met no press at all.
    pub fn holds(self) -> bool {
        let has_left = self.is_a_repeat && self.had_a_chance && !self.has_pressed;
        self.was_carried && !has_left
    }
}
