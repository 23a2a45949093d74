//! The two ways to answer a sum.

/// How a sum is answered: the key `answerBy`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum AnswerBy {
    /// The player jumps to touch a floating number.
    #[default]
    Jumping,
    /// The ninja runs and jumps by itself, and the player types the number.
    Typing,
}

impl AnswerBy {
    /// In the order of the variants.
    pub(super) const WORDS: &[&str] = &["jumping", "typing"];

    /// The word in a tuning file.
    pub fn name(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}
