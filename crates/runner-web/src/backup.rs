//! Everything that the page has stored, as one file.

use std::collections::BTreeMap;

use runner_core::{Problem, Problems};
use serde::{Deserialize, Serialize};

const FIRST_LINE: &str = "# A Runner backup. Open it in the page to restore it.";
const FORMAT: u32 = 1;

/// Texts by the names that they are stored under.
pub type StoredTexts = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct Backup {
    backup: u32,
    /// How many there should be. A file that was cut between two of them is still TOML.
    count: usize,
    files: StoredTexts,
}

/// Whether `text` is meant as a backup, even a damaged one.
pub fn is_meant(text: &str) -> bool {
    let first_key = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    text.trim_start().starts_with(FIRST_LINE) || first_key.is_some_and(|line| line.starts_with("backup"))
}

pub fn write(files: StoredTexts) -> String {
    let backup = Backup { backup: FORMAT, count: files.len(), files };
    format!("{FIRST_LINE}\n{}", toml::to_string(&backup).expect("it holds only text and numbers"))
}

pub fn read(name: &str, text: &str) -> Result<StoredTexts, Problems> {
    let refuse = |fault: &str, cure: &str| Problems::from(Problem::new(name, fault, cure));
    let damaged = || refuse("this backup is damaged or cut short", "copy the whole file again; nothing was changed");
    let table: toml::Table = text.replace("\r\n", "\n").parse().map_err(|_| damaged())?;
    if table.get("backup").and_then(toml::Value::as_integer).is_some_and(|format| format > FORMAT.into()) {
        return Err(refuse("this backup is from a later release", "open it in a newer page"));
    }
    let backup: Backup = table.try_into().map_err(|_| damaged())?;
    if backup.files.len() == backup.count { Ok(backup.files) } else { Err(damaged()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files() -> StoredTexts {
        let replay = include_str!("../../../tests/replays/level.replay");
        let named = [("replays/last.replay", replay), ("tuning.toml", "# \"\"\" Größe\r\nfuel = 0 \\"), ("z", "")];
        named.into_iter().map(|(name, text)| (name.to_owned(), text.to_owned())).collect()
    }

    #[test]
    fn a_backup_gives_back_every_byte_whatever_its_line_ends() {
        let text = write(files());
        assert!(is_meant(&text) && !is_meant(&files()["replays/last.replay"]));
        assert_eq!(read("b", &text).unwrap(), files());
        assert_eq!(read("b", &text.replace('\n', "\r\n")).unwrap(), files());
    }

    #[test]
    fn a_backup_cut_at_any_line_is_refused() {
        let text = write(files());
        for (end, _) in text.trim_end().match_indices('\n') {
            assert!(read("b", &text[..end]).unwrap_err().to_string().contains("cut short"), "at {end}");
        }
    }

    #[test]
    fn format_1_opens_and_a_later_one_says_so() {
        let first = "backup = 1\ncount = 1\n[files]\n\"scores.toml\" = \"format = 1\"\n";
        assert_eq!(read("b", first).unwrap()["scores.toml"], "format = 1");
        assert!(read("b", "backup = 2").unwrap_err().to_string().contains("later release"));
    }
}
