//! A hand-in as a code to paste: `Ada: RUNNER[…]`. Between the brackets is its replay, as zlib and then base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const OPENING: &str = "RUNNER[";
const BEST_COMPRESSION: u8 = 9;
/// More than a game of the most questions takes.
const MOST_BYTES: usize = 16 << 20;
/// Of what stands before a code on its line, in characters.
const LONGEST_LABEL: usize = 40;

/// The name before the brackets is only for people.
pub fn write(pupil: &str, replay: &str) -> String {
    // Chat programs make italics and dashes of the `_` and `-` that a link's letters have.
    let letters = STANDARD_NO_PAD.encode(compress_to_vec_zlib(replay.as_bytes(), BEST_COMPRESSION));
    format!("{}: {OPENING}{letters}]", pupil.replace('[', "("))
}

/// A code that was found in some text.
pub(crate) struct FoundCode {
    /// What stands before it on its line, which is usually the pupil's name.
    pub label: String,
    /// `None` if it is cut short or mistyped.
    pub replay: Option<String>,
}

pub(crate) fn is_in(text: &str) -> bool {
    text.to_ascii_uppercase().contains(OPENING)
}

/// Each code in `text`, whatever is around it, and however a mail program has broken or quoted its lines.
pub(crate) fn find_all(text: &str) -> impl Iterator<Item = FoundCode> {
    let starts: Vec<_> = text.to_ascii_uppercase().match_indices(OPENING).map(|(start, _)| start).collect();
    (0..starts.len()).map(move |index| {
        let from = index.checked_sub(1).map_or(0, |last| starts[last]);
        let until = starts.get(index + 1).copied().unwrap_or(text.len());
        let before = text[from..starts[index]].rsplit(['\n', '\r', ']']).next().unwrap_or_default();
        let label = before.trim_matches(|c: char| c.is_whitespace() || ":>\u{feff}".contains(c));
        FoundCode {
            label: label.chars().take(LONGEST_LABEL).collect(),
            replay: unpack(&text[starts[index] + OPENING.len()..until]),
        }
    })
}

fn unpack(rest: &str) -> Option<String> {
    let (inside, _) = rest.split_once(']')?;
    // zlib's checksum shows if anything that mattered is left out.
    let letters: String = inside.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '+' || c == '/').collect();
    let bytes = decompress_to_vec_zlib_with_limit(&STANDARD_NO_PAD.decode(letters).ok()?, MOST_BYTES).ok()?;
    String::from_utf8(bytes).ok()
}
