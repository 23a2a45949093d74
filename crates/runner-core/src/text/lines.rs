//! Text that holds one record a line, with `#` comments.

use super::{Explanation, Place, Problem, Problems};

const MOST_PROBLEMS: usize = 20;
/// No record is this long; the cap bounds the memory that one endless line takes.
const MOST_WORDS: usize = 100_000;

/// What follows the `=` on each line of TOML that sets `key` or opens a table of that name. This needs no parse, so it
/// can tell what a broken file was meant to be.
pub(crate) fn written_keys<'a>(text: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    text.trim_start_matches('\u{feff}').lines().filter_map(move |line| {
        let (name, rest) = line.trim_start_matches([' ', '\t', '[', '"']).split_at_checked(key.len())?;
        if !name.eq_ignore_ascii_case(key) {
            return None;
        }
        rest.trim_start_matches([' ', '\t', '"']).strip_prefix(['=', ']'])
    })
}

/// Lines of a file, starting at `first_line`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub first_line: usize,
}

impl Lines<'_> {
    /// Hands the words of each line that has any to `read`, and gathers what it refuses.
    pub fn each(self, mut read: impl FnMut(&[&str]) -> Result<(), Explanation>) -> Result<(), Problems> {
        let mut problems = Vec::new();
        let mut words = Vec::new();
        let text = self.text.trim_start_matches('\u{feff}');
        let end = if text.contains('\n') { '\n' } else { '\r' };
        for (index, line) in text.split(end).enumerate() {
            words.clear();
            words.extend(line.split('#').next().unwrap_or_default().split_whitespace().take(MOST_WORDS));
            if words.is_empty() {
                continue;
            }
            if let Err(Explanation { fault, cure }) = read(&words) {
                problems.push(Place::line(self.name, self.first_line + index, line).problem(fault, cure));
            }
            if problems.len() == MOST_PROBLEMS {
                problems.push(Problem::too_many(self.name, MOST_PROBLEMS));
                break;
            }
        }
        Problems::check(problems)
    }
}
