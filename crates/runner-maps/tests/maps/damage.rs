//! A damaged map is refused or read, but never panics, and what is read can be written and read again.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use runner_core::{Level, Setup, Tuning, World};
use serde_json::json;

use crate::ldtk::{entities, int_grid, level, project};
use crate::try_open;

const MAP: &str = include_str!("../../../../configs/maps/castle.tmx");
const TILESET: &str = include_str!("../../../../configs/maps/castle.tsx");
const NUMBERS: [&str; 10] = ["0", "-1", "0.0000001", "1e9", "-1e9", "4294967295", "1e400", "NaN", "", "7.5"];

/// `text` with one of its numbers, outside its cells, replaced.
fn damaged(text: &str, which: usize, number: &str) -> String {
    let starts: Vec<_> = text
        .match_indices(['"', ':', '['])
        .map(|(index, _)| index + 1)
        .filter(|&index| text[index..].starts_with(|first: char| first.is_ascii_digit()))
        .collect();
    let start = starts[which % starts.len()];
    let length = text[start..].find(|letter: char| !letter.is_ascii_digit()).unwrap_or(0);
    format!("{}{number}{}", &text[..start], &text[start + length..])
}

#[test]
fn any_number_may_be_anything() {
    let player = json!({ "__identifier": "Player", "px": [5, 5], "__pivot": [0, 1], "width": 8, "height": 8 });
    let ldtk = project(json!({ "levels": [level("A", [entities([player]), int_grid([0, 0, 2, 6, 1, 1, 1, 5])])] }));
    let opened = Cell::new(0);
    let config = Config { cases: 900, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let changes = prop::collection::vec((0..1000usize, prop::sample::select(&NUMBERS)), 1..3);
    let result = TestRunner::new(config).run(&(0..3, changes), |(file, changes)| {
        let damage =
            |text: &str| changes.iter().fold(text.to_owned(), |text, &(which, number)| damaged(&text, which, number));
        let outcome = match file {
            0 => try_open(&[("m.tmx", &damage(MAP)), ("castle.tsx", TILESET)]),
            1 => try_open(&[("m.tmx", MAP), ("castle.tsx", &damage(TILESET))]),
            _ => try_open(&[("w.ldtk", &damage(&ldtk))]),
        };
        if let Ok(level) = outcome {
            opened.set(opened.get() + 1);
            let again = Level::parse("again", &level.to_text());
            prop_assert_eq!(again.as_ref().map(Level::pieces), Ok(level.pieces()));
            _ = World::new(Setup::in_level(Tuning::default(), level));
        }
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
    assert!((200..800).contains(&opened.get()), "{} of 900 were opened", opened.get());
}
