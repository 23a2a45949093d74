//! Finds the levels that a user has made or been handed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use runner_core::Tuning;
use runner_core::check::Scenario;

use crate::folder::{is_hidden, is_saved_as, walk};
use crate::{FileKind, TextFile, read_text};

/// Under the working directory.
pub const LOCAL_LEVELS: &str = "configs/levels";

/// Keys that only a level has.
const LEVEL_KEYS: [&str; 4] = ["start", "box", "hazard", "goal"];
/// A menu waits for the search, so it looks at no more files and folders than this in one place,
const MOST_ENTRIES: usize = 5000;
/// and takes a larger file than this for a level without reading it.
const LARGEST_TUNING_BYTES: u64 = 32 << 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FoundLevel {
    pub path: PathBuf,
    pub file_name: String,
    pub bytes: u64,
}

/// The `.toml` files in `folders` and below them, in order of name, each once. It leaves out `known` files, the tunings and
/// scenarios that lie beside their levels, and whatever it cannot reach. A broken level is kept, so that it can be reported.
pub fn find_levels(folders: &[PathBuf], known: &[PathBuf]) -> Vec<FoundLevel> {
    let mut seen: HashSet<_> = known.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut levels = Vec::new();
    for folder in folders {
        let first = levels.len();
        for entry in walk(folder).filter_entry(|entry| !is_hidden(entry)).take(MOST_ENTRIES).flatten() {
            if entry.file_type().is_file()
                && is_saved_as(&entry, &["toml"])
                && let Ok(path) = entry.path().canonicalize()
                && let Ok(metadata) = entry.metadata()
                && seen.insert(path)
                && (metadata.len() > LARGEST_TUNING_BYTES || !is_a_companion(entry.path()))
            {
                let file_name = entry.file_name().to_string_lossy().into_owned();
                levels.push(FoundLevel { path: entry.into_path(), file_name, bytes: metadata.len() });
            }
        }
        levels[first..].sort_by_cached_key(|level| sort_key(&level.path));
    }
    levels
}

/// Runs of digits go by their value, so that level 10 comes after level 9.
fn sort_key(path: &Path) -> Vec<(Option<u64>, String)> {
    let letters: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| (run.parse().ok(), run)).collect()
}

/// Whether the file is a tuning or a scenario, such as lie beside the levels that they are for.
pub fn is_a_companion(path: &Path) -> bool {
    let Ok(TextFile { text, .. }) = read_text(path, FileKind::Tuning) else { return false };
    let is_a_tuning = || !text.trim().is_empty() && !is_meant_as_level(&text) && Tuning::parse("", &text).is_ok();
    Scenario::has_expectations(&text) || is_a_tuning()
}

/// Whether `text` is meant as a level, even a broken one, and not as a tuning or a scenario.
pub fn is_meant_as_level(text: &str) -> bool {
    sets_any(text, &LEVEL_KEYS) && !Scenario::has_expectations(text)
}

/// Whether a line sets one of `keys` or opens a table of that name. It needs no parse, so it works on a broken file.
fn sets_any(text: &str, keys: &[&str]) -> bool {
    text.lines().any(|line| {
        let mut words = line
            .trim_start_matches([' ', '\t', '[', '"'])
            .split(|letter: char| !letter.is_alphanumeric() && !"_-".contains(letter));
        words.next().is_some_and(|word| keys.iter().any(|key| key.eq_ignore_ascii_case(word)))
    })
}

#[test]
fn each_level_is_found_once_whole_or_broken_and_no_tuning_or_scenario_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::create_dir(path("more")).unwrap();
    for (name, text) in [
        ("b10.toml", "start = [0, 0]"),
        ("B9.toml", "start = [0, 0]"),
        ("a.TOML.txt", "strat = ["),
        ("more/c.toml", ""),
        ("feel.toml", "jumpHeight = 80"),
        ("test.toml", "level = 'b10.toml'\n[[expect]]\nx = 1"),
        ("shipped.toml", "start = [0, 0]"),
        (".b.toml", "start = [0, 0]"),
        ("notes.txt", "start here"),
    ] {
        std::fs::write(path(name), text).unwrap();
    }
    let found = find_levels(&[path(""), path("more"), path("gone")], &[path("more/../shipped.toml")]);
    let names: Vec<_> = found.iter().map(|level| level.file_name.as_str()).collect();
    assert_eq!(names, ["a.TOML.txt", "B9.toml", "b10.toml", "c.toml"]);
}
