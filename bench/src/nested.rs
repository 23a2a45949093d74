//! A level whose boxes all lie inside one another, so that every one of them is under the player.

use std::hint::black_box;
use std::time::Instant;

use runner_core::check::search;
use runner_core::{Level, Setup, Tuning, World};

use crate::step;

const TICKS: u32 = 7200;
const EFFORT: usize = 100_000;
/// The narrowest box outlasts the run, in pixels.
const LEAST_WIDTH: usize = 20_000;

pub fn level_text(boxes: usize) -> String {
    let mut text = "start = [10, 0]\ngoal = { x = 19000, y = 0, width = 9, height = 9 }\n".to_owned();
    for depth in 1..=boxes {
        text += &format!("[[box]]\nx = 0\ny = -{depth}\nwidth = {}\nheight = {depth}\n", LEAST_WIDTH + depth);
    }
    text
}

/// The seconds that it takes to load a level, run along it and search it.
pub fn time(text: &str) -> f64 {
    let start = Instant::now();
    let setup = Setup::in_level(Tuning::default(), Level::parse("nested", text).unwrap());
    black_box(step::play(&World::new(setup.clone()).unwrap(), TICKS));
    black_box(search(&setup, EFFORT, || true).unwrap());
    start.elapsed().as_secs_f64()
}
