//! What was written against release 0.1.0, which every later release must still run. See `README.md`.

mod api;
mod commands;
mod compare;
mod fingerprints;
mod flags;
mod home;

use std::path::Path;

use runner_core::{Level, Tuning};
use runner_tests::{Scratch, repo};

/// The text of a file in this folder.
fn frozen(path: &str) -> String {
    std::fs::read_to_string(repo("tests/release").join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The defaults with `key=value` settings, separated by spaces.
fn tuning(settings: &str) -> Tuning {
    let settings: Vec<&str> = settings.split_whitespace().collect();
    Tuning::default().with(&settings).unwrap()
}

/// A level of `inputs/`, by its path without `.toml`.
fn level(name: &str) -> Level {
    Level::parse(name, &frozen(&format!("inputs/{name}.toml"))).unwrap()
}

/// A working directory that holds a copy of `inputs/`.
fn scratch_with_inputs() -> Scratch {
    let scratch = Scratch::default();
    copy_folder(&repo("tests/release/inputs"), &scratch.path(""));
    scratch
}

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            std::fs::copy(entry.path(), target).unwrap();
        }
    }
}
