//! The cure for a key that is no slip of the fingers, but another word for something that a level has.

use crate::text::same_name;
use crate::tuning::{Group, Key};

const CURES: [(&[&str], &str); 6] = [
    (&["tuning", "preset"], "use `config`, which names a preset or a tuning file"),
    (&["enemy", "spike", "spikes", "saw", "lava"], "use [[hazard]], which can move with `moveBy` and `period`"),
    (&["platform", "lift", "mover"], "use [[box]] with `oneWay = true`, which can move with `moveBy` and `period`"),
    (&["tmx", "tiled", "ldtk", "tilemap", "file", "source"], "use `map`, which names a Tiled, LDtk or text file"),
    (&["ramp"], "use [[slope]]"),
    (&["theme", "setting", "background"], "use `scenery`"),
];

pub(super) fn cure_for(name: &str) -> Option<&'static str> {
    if is_a_tuning_key(name) {
        return Some("that belongs in a tuning file, which the level can name as its `config`");
    }
    CURES.iter().find(|(words, _)| words.iter().any(|word| same_name(word, name))).map(|&(_, cure)| cure)
}

pub(super) fn is_a_tuning_key(name: &str) -> bool {
    Key::named(name).is_some() || Group::named(name).is_some()
}
