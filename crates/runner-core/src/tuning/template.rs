//! The commented tuning file, made from the table of keys.

use std::fmt::Write;

use super::{Group, Key, Takes, Tuning};

impl Tuning {
    /// A tuning file that gives the defaults, with a comment on every key.
    pub fn commented_file() -> String {
        let defaults = Self::default();
        let mut text = String::from(
            "# Save this file while the game runs, and the jump changes at once.\n# Every key is optional. Distances are in pixels and times in seconds.\n",
        );
        for group in Group::ALL {
            _ = write!(text, "\n[{}]", group.name());
            for key in group.keys() {
                // Left on, these would contradict or add to a key that somebody then edits.
                let off = if key.is_derived() || matches!(key.takes(), Takes::List(_)) { "# " } else { "" };
                let value = if key == Key::Facts { "[\"7 x 8\", \"56 / 7\"]".to_owned() } else { defaults.text(key) };
                _ = write!(text, "\n# {}\n{off}{key} = {value}\n", key.meaning());
            }
        }
        text
    }
}
