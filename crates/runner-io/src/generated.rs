//! Tells a tuning file that the game wrote from one that somebody has edited.

/// What the first release wrote. It kept no copy to compare with, as later ones do.
pub(crate) const FIRST_RELEASE: &str = include_str!("../../../tests/release/home/tuning.toml");

/// Version control, or an editor, may change line ends with nobody meaning to.
pub fn has_same_lines(text: &str, other: &str) -> bool {
    text.lines().eq(other.lines())
}

/// Whether `text` is the tuning file of the first release, unedited.
pub fn is_first_tuning(text: &str) -> bool {
    has_same_lines(text, FIRST_RELEASE)
}
