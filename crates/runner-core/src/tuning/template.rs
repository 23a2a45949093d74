//! The commented tuning file, made from the table of keys.

use std::fmt::Write;

use super::{Group, Key, Tuning};

const HEADING: &str = "\
# Save this file while the game runs, and the jump changes at once.
# Every key is optional. Distances are in pixels and times in seconds.
";
/// The default, an empty list, would not show how to write a fact.
const EXAMPLE_FACTS: &str = r#"["7 x 8", "56 / 7"]"#;

impl Tuning {
    /// A tuning file that gives the defaults, with a comment on every key.
    pub fn commented_file() -> String {
        let defaults = Self::default();
        let mut text = HEADING.to_owned();
        for group in Group::ALL {
            _ = write!(text, "\n[{}]", group.name());
            for key in group.keys() {
                // Left on, these would contradict or add to a key that somebody then edits.
                let off = if key.is_derived() || key.is_list() { "# " } else { "" };
                let value =
                    if matches!(key, Key::Facts | Key::Focus) { EXAMPLE_FACTS.to_owned() } else { defaults.text(key) };
                _ = write!(text, "\n# {}\n{off}{key} = {value}\n", key.meaning());
            }
        }
        text
    }
}
