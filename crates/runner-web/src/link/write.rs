//! Writes a link to what is on screen.

use runner_app::{Showing, Start};
use runner_core::{Key, Problem, Problems, Tuning};
use runner_io::LEVELS;

use super::MOST_BYTES;
use crate::packed::pack;

/// What follows the `#` of a link that starts what is showing. It always has the tuning, so that the visitor's own does
/// not count, and it ends in a packed part, so that a cut shows.
pub fn to(showing: &Showing) -> Result<String, Problems> {
    let mut parts = Vec::new();
    match &showing.start {
        Start::Replay(replay) => return packed("replay", &replay.text),
        Start::Homework(homework) => return to_homework(&homework.name, &homework.text),
        Start::Unsaid => {}
        Start::Runner(seed) => parts.push(format!("seed={}", seed.unwrap_or(0))),
        Start::Ninja(Some(seed)) => parts.push(format!("mode=ninja&seed={seed}")),
        Start::Ninja(None) => parts.push("mode=ninja".to_owned()),
        Start::Level(_, level) => parts.push(match LEVELS.iter().find(|shipped| shipped.text == level.text) {
            Some(shipped) => format!("level={}", shipped.name),
            None => packed("level-text", &level.text)?,
        }),
    }
    if showing.opens_lab {
        parts.push("lab".to_owned());
    }
    parts.push(packed("config-text", &differences(&showing.tuning))?);
    if let Some(inputs) = &showing.inputs {
        parts.push(packed("ghost", &inputs.to_string())?);
    }
    Ok(parts.join("&"))
}

/// The same, for the text of a homework file, which errors call `name`.
pub fn to_homework(name: &str, text: &str) -> Result<String, Problems> {
    Tuning::parse(name, text)?;
    packed("homework", text)
}

fn packed(word: &str, text: &str) -> Result<String, Problems> {
    if text.len() > MOST_BYTES {
        let fault = format!("this is larger than the limit of {} MiB for a link", MOST_BYTES >> 20);
        return Err(Problem::new("", fault, "send the file, or a copy of the page").into());
    }
    Ok(format!("{word}={}", pack(text)))
}

/// A tuning file with only the keys that are not at their defaults, each to the bit.
fn differences(tuning: &Tuning) -> String {
    let keys: Vec<Key> = Tuning::default().changes(tuning).iter().map(|change| change.key).collect();
    tuning.settings(&keys).iter().map(|setting| setting.replacen('=', " = ", 1) + "\n").collect()
}
