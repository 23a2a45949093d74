//! The ways in which the lab changes a tuning.

use runner_core::{Group, Key, Problems, Tuning};

#[derive(Debug, Clone, PartialEq)]
pub enum Edit {
    Number(Key, f64),
    /// Several at once, as a drag gives them.
    Numbers(Vec<(Key, f64)>),
    /// A list, as it was typed.
    Typed(Key, String),
    /// Everything but the quiz. Its running speed comes along, since that must suit the jump and the view.
    Preset(Box<Tuning>),
}

impl Edit {
    pub(super) fn applied_to(&self, tuning: &Tuning) -> Result<Tuning, Problems> {
        match *self {
            // Set alone, `jumpSpeed` or `gravity` would keep `timeToJumpApex` and change the other, so both are given.
            Self::Number(Key::JumpSpeed, speed) => {
                tuning.with_numbers(&[(Key::JumpSpeed, speed), (Key::Gravity, tuning[Key::Gravity])])
            }
            Self::Number(Key::Gravity, gravity) => {
                tuning.with_numbers(&[(Key::JumpSpeed, tuning[Key::JumpSpeed]), (Key::Gravity, gravity)])
            }
            Self::Number(key, value) => tuning.with_numbers(&[(key, value)]),
            Self::Numbers(ref numbers) => tuning.with_numbers(numbers),
            Self::Typed(key, ref text) => tuning.with_typed(key, text),
            Self::Preset(ref preset) => {
                let is_taken = |key: &Key| key.group() != Group::Quiz || *key == Key::QuizRunSpeed;
                let keys: Vec<_> = Key::ALL.iter().copied().filter(is_taken).collect();
                tuning.with_keys_of(preset, &keys)
            }
        }
    }
}
