//! Writes values back into a tuning file's text, and leaves every other byte as it was.

use super::entries::{self, Entry};
use super::{Key, Takes, Tuning};
use crate::text::{Document, Problems, same_name};

/// Going from one pair of jump keys to another changes the last bits, which is no change to a designer.
const SAME: f64 = 1e-9;

impl Tuning {
    /// The tuning file `text`, changed so that it gives `keys` their values here.
    ///
    /// Only values are replaced, in whichever spelling and pair of jump keys the file uses; a key that it lacks is
    /// added. For each of `keep_old`, the value that is replaced stays in a comment.
    pub fn written_into(&self, name: &str, text: &str, keys: &[Key], keep_old: &[Key]) -> Result<String, Problems> {
        let before = Self::parse(name, text)?;
        let wanted = before.with(&self.settings(keys))?;
        let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut text = text.to_owned();

        for entry in entries_of(&text).iter().rev().filter(|entry| before.differs(&wanted, entry.key)) {
            let has_point = text[entry.span.clone()].contains('.') && !matches!(entry.key.takes(), Takes::List(_));
            let value = wanted.tidy(entry.key);
            text.replace_range(
                entry.span.clone(),
                &if has_point && !value.contains('.') { value + ".0" } else { value },
            );
        }
        // The time first: it can settle the height, when the file gives a speed or gravity.
        for key in [Key::TimeToJumpApex].into_iter().chain(Self::stored_keys()) {
            let differs =
                Self::parse(name, &text).map_or(before.differs(&wanted, key), |now| now.differs(&wanted, key));
            if differs && entries_of(&text).iter().all(|entry| entry.key != key) {
                add(&mut text, key, &format!("{key} = {}", wanted.tidy(key)), end);
            }
        }
        for &key in keep_old.iter().filter(|&&key| before.differs(&wanted, key)) {
            add(
                &mut text,
                key,
                &format!("# {key} = {} was here when the lab saved its own value", before.tidy(key)),
                end,
            );
        }
        Self::parse(name, &text).map(|_| text)
    }

    /// The value with no more digits than it needs: 720, not 720.0000000000001.
    fn tidy(&self, key: Key) -> String {
        let is_close =
            |text: &String| text.parse().is_ok_and(|short: f64| (short - self[key]).abs() <= 1e-3 * SAME * self[key]);
        let mut shorter = (0..15).map(|decimals| format!("{:.decimals$}", self[key]));
        shorter.find(is_close).filter(|_| !matches!(key.takes(), Takes::List(_))).unwrap_or_else(|| self.text(key))
    }
}

fn entries_of(text: &str) -> Vec<Entry> {
    let (mut document, table) = Document::parse("", text);
    entries::read(&mut document, &table)
}

/// Adds `line` straight under the key's table, or with no such table, at the top.
fn add(text: &mut String, key: Key, line: &str, end: &str) {
    let opens_table = |line: &str| {
        let name = line.trim().strip_prefix('[').and_then(|rest| rest.split_once(']'));
        name.is_some_and(|(name, _)| same_name(name.trim(), key.group().name()))
    };
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let header = lines.iter().position(|line| opens_table(line));
    let at: usize = lines[..header.map_or(0, |index| index + 1)].iter().map(|line| line.len()).sum();
    let at = at.max(if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 });
    let is_unended = header.is_some() && !text[..at].ends_with('\n');
    text.insert_str(at, &if is_unended { format!("{end}{line}") } else { format!("{line}{end}") });
}
