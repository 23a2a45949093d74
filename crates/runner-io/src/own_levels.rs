//! Finds the levels that a user has made or been handed.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use runner_core::check::Scenario;
use runner_core::{Problems, Tuning};
use runner_maps::{File, Format};

use crate::folder::{is_hidden, is_saved_as, walk};
use crate::{FileKind, Origin, TextFile, files_in, read_text, shown};

/// Under the working directory.
pub const LOCAL_LEVELS: &str = "configs/levels";

const EXTENSIONS: [&str; 6] = ["toml", "tmx", "tmj", "ldtk", "json", "txt"];
/// Keys that only a level has.
const LEVEL_KEYS: [&str; 6] = ["start", "box", "hazard", "goal", "map", "grid"];
/// A menu waits for the search, so it looks at no more files and folders than this in one place,
const MOST_ENTRIES: usize = 5000;
/// and takes a larger TOML file than this for a level without reading it.
const LARGEST_TUNING_BYTES: u64 = 32 << 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FoundLevel {
    pub origin: Origin,
    /// For a level of a project, its own name.
    pub file_name: String,
    pub bytes: u64,
}

/// The levels and maps in `folders` and below them, in order of name, each once. It leaves out `known` files, the tunings and
/// scenarios that lie beside their levels, and whatever it cannot reach. A broken level is kept, so that it can be reported.
pub fn find_levels(folders: &[PathBuf], known: &[PathBuf]) -> Vec<FoundLevel> {
    let mut seen: HashSet<_> = known.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut paths = Vec::new();
    for folder in folders {
        let first = paths.len();
        for entry in walk(folder).filter_entry(|entry| !is_hidden(entry)).take(MOST_ENTRIES).flatten() {
            if entry.file_type().is_file()
                && is_saved_as(&entry, &EXTENSIONS)
                && let Ok(path) = entry.path().canonicalize()
                && seen.insert(path)
                && (is_large_toml(entry.path()) || holds_levels(entry.path()))
            {
                paths.push(entry.into_path());
            }
        }
        paths[first..].sort_by_cached_key(|path| sort_key(path));
    }
    without_wrapped_maps(paths).into_iter().flat_map(levels_in).collect()
}

/// The files in `folder` and below it that hold levels, in order of name. A map is left to the level file that wraps it.
pub fn level_files_in(folder: &Path) -> Result<Vec<PathBuf>, Problems> {
    let mut paths = files_in(folder, &EXTENSIONS)?;
    paths.retain(|path| holds_levels(path));
    Ok(without_wrapped_maps(paths))
}

fn is_named(path: &Path, extension: &str) -> bool {
    path.to_string_lossy().to_lowercase().trim_end_matches(".txt").ends_with(extension)
}

fn is_large_toml(path: &Path) -> bool {
    is_named(path, ".toml") && path.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_TUNING_BYTES)
}

fn holds_levels(path: &Path) -> bool {
    if is_named(path, ".toml") {
        return !is_a_companion(path);
    }
    if [".tmx", ".tmj", ".ldtk"].iter().any(|extension| is_named(path, extension)) {
        return true;
    }
    // Most JSON and text in a game's folder is something else.
    let Ok(TextFile { text, .. }) = read_text(path, FileKind::Level) else { return false };
    Format::is_surely_a_map(&File::new(shown(path), text))
}

fn without_wrapped_maps(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    if paths.iter().all(|path| is_named(path, ".toml")) {
        return paths;
    }
    let wrappers = paths.iter().filter(|path| is_named(path, ".toml"));
    let maps = wrappers.filter_map(|path| Origin::File(path.clone()).wrapped_map()?.canonicalize().ok());
    let wrapped: HashSet<_> = maps.collect();
    paths.retain(|path| is_named(path, ".toml") || !path.canonicalize().is_ok_and(|path| wrapped.contains(&path)));
    paths
}

/// Those of a project that have a start, or else the file itself.
fn levels_in(path: PathBuf) -> Vec<FoundLevel> {
    let whole = Origin::File(path.clone());
    let is_worth_reading = !is_large_toml(&path) && !is_named(&path, ".tmx");
    let size = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len());
    let wrapped = is_worth_reading.then(|| whole.wrapped_map()).flatten();
    let bytes = size(&path) + wrapped.map_or(0, |map| size(&map));
    let entries = if is_worth_reading { whole.project_entries() } else { Vec::new() };
    let names = entries.into_iter().filter(|entry| entry.has_start).filter_map(|entry| entry.name);
    let in_project =
        |name: String| FoundLevel { origin: Origin::InProject(path.clone(), name.clone()), file_name: name, bytes };
    let mut levels: Vec<_> = names.map(in_project).collect();
    if levels.is_empty() {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        levels.push(FoundLevel { origin: whole, file_name, bytes });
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
fn is_a_companion(path: &Path) -> bool {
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

#[test]
fn a_map_is_found_unless_a_level_wraps_it_and_other_json_and_text_is_not() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("broken.tmx", "<ma"),
        ("cave.txt", "P  G\n####"),
        ("keys.txt", "# Press right\n120 right"),
        ("map.json", r#"{ "layers": [], "tilewidth": 8 }"#),
        ("package.json", r#"{ "name": "game" }"#),
        ("tiles.json", r#"{ "tilewidth": 8 }"#),
        ("wrapped.tmx", "<map/>"),
        ("wrapper.toml", "map = './wrapped.tmx'"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let found = find_levels(&[folder.path().to_owned()], &[]);
    let names: Vec<_> = found.iter().map(|level| level.file_name.as_str()).collect();
    assert_eq!(names, ["broken.tmx", "cave.txt", "map.json", "wrapper.toml"]);
}
