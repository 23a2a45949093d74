//! Times Runner's step beside two baselines in one run, and checks the speed goals as ratios.
//!
//! From the repository's root: `cargo run --release --manifest-path bench/Cargo.toml`
//!
//! With `-- levels`, it times `verify --level` beside that of the first release.

mod levels;
mod maps;
mod nested;
mod parts;
mod report;
mod slices;
mod step;
mod verify;

use std::process::ExitCode;

use runner_core::limits;

use crate::report::{Goal, report};
use crate::step::{TICKS, TILES};

/// A shared machine's speed drifts, so each round times everything once, and a figure is the median of the rounds.
const ROUNDS: usize = 7;
/// As long as a run lasts before it leaves the smaller level.
const TICKS_IN_100_BOXES: u32 = TICKS / 10;
const TICKS_IN_100_PARTS: u32 = TICKS / 12;
const NANOSECONDS_A_SECOND: f64 = 1e9;
const NANOSECONDS_A_MILLISECOND: f64 = 1e6;

/// Nanoseconds a tick, unless the name says otherwise.
struct Round {
    ours: f64,
    mario_like: f64,
    rapier: f64,
    bare: f64,
    few_boxes: f64,
    many_boxes: f64,
    few_parts: f64,
    many_parts: f64,
    short_run: f64,
    long_run: f64,
    verify: f64,
    few_seeds_seconds: f64,
    many_seeds_seconds: f64,
    few_nested_seconds: f64,
    many_nested_seconds: f64,
    map_seconds: f64,
    map_as_parts_seconds: f64,
}

fn time_rounds() -> Vec<Round> {
    let rapier_tiles = step::rapier_tiles();
    let few_tiles = step::tiled(100);
    let usual_tiles = step::tiled(TILES);
    let mario_like_tiles = step::tiled_for_mario_like();
    let many_tiles = step::tiled(100_000);
    let few_parts = parts::level_of(100);
    let many_parts = parts::level_of(100_000);
    let few_nested = nested::level_text(limits::BOXES / 10);
    let many_nested = nested::level_text(limits::BOXES);
    let map = maps::tiled_map();
    let map_as_parts = maps::as_plain_parts(&map);
    let mut rounds = Vec::new();
    for number in 1..=ROUNDS {
        eprintln!("round {number} of {ROUNDS}");
        let few_seeds = verify::time("0..100");
        let many_seeds = verify::time("0..1000");
        rounds.push(Round {
            ours: step::time_ours(&usual_tiles, TICKS),
            mario_like: step::time_mario_like(&mario_like_tiles),
            rapier: step::time_rapier(&rapier_tiles),
            bare: step::time_bare(),
            few_boxes: step::time_ours(&few_tiles, TICKS_IN_100_BOXES),
            many_boxes: step::time_ours(&many_tiles, TICKS_IN_100_BOXES),
            few_parts: step::time_ours(&few_parts, TICKS_IN_100_PARTS),
            many_parts: step::time_ours(&many_parts, TICKS_IN_100_PARTS),
            short_run: step::time_ours(&many_tiles, TICKS),
            long_run: step::time_ours(&many_tiles, 10 * TICKS),
            verify: many_seeds.seconds * NANOSECONDS_A_SECOND / many_seeds.ticks,
            few_seeds_seconds: few_seeds.seconds,
            many_seeds_seconds: many_seeds.seconds,
            few_nested_seconds: nested::time(&few_nested),
            many_nested_seconds: nested::time(&many_nested),
            map_seconds: maps::time(&map),
            map_as_parts_seconds: maps::time(&map_as_parts),
        });
    }
    rounds
}

/// The baseline is one whole run of (a), which takes about a millisecond.
fn report_slice(rounds: &[Round], job: &str, nanoseconds: f64) {
    println!("{:<56}{:>8.2}", format!("worst slice of {job}, ms"), nanoseconds / NANOSECONDS_A_MILLISECOND);
    report(rounds, &format!("that slice over {TICKS} ticks of (a)"), Goal::AtMost(2.0), |round| {
        nanoseconds / (round.ours * f64::from(TICKS))
    });
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.split_first() {
        None => time_the_step(),
        Some((word, files)) if word == "levels" => levels::compare(files),
        Some(_) => {
            eprintln!("give no argument, or `levels` and then any level files of your own");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn time_the_step() {
    verify::build();
    let rounds = &time_rounds();
    eprintln!("slices");
    let search_slice = slices::worst_of_search();
    let examination_slice = slices::worst_of_examination();
    let advice_slice = slices::worst_of_advice();

    report(rounds, "(a) our step, ns", Goal::None, |round| round.ours);
    report(rounds, "our step with mario-like, ns", Goal::None, |round| round.mario_like);
    report(rounds, "our step among parts of every kind, ns", Goal::None, |round| round.many_parts);
    report(rounds, "(b) rapier, ns", Goal::None, |round| round.rapier);
    report(rounds, "(c) bare loop, ns", Goal::None, |round| round.bare);
    report(rounds, "verify --seeds 0..1000 --platforms 100, s", Goal::None, |round| round.many_seeds_seconds);
    report(rounds, "(b) over (a)", Goal::AtLeast(50.0), |round| round.rapier / round.ours);
    report(rounds, "(b) over our step with mario-like", Goal::AtLeast(30.0), |round| round.rapier / round.mario_like);
    report(rounds, "verify's ticks a second over (a)'s, on two cores", Goal::AtLeast(1.6), |round| {
        round.ours / round.verify
    });
    report(rounds, "a tick among 100,000 boxes over one among 100", Goal::AtMost(2.0), |round| {
        round.many_boxes / round.few_boxes
    });
    report(rounds, "a tick among 100,000 parts over one among 100", Goal::AtMost(2.0), |round| {
        round.many_parts / round.few_parts
    });
    report(rounds, "time for ten times the ticks", Goal::AtMost(11.5), |round| 10.0 * round.long_run / round.short_run);
    report(rounds, "time for ten times the seeds", Goal::AtMost(11.5), |round| {
        round.many_seeds_seconds / round.few_seeds_seconds
    });
    // Building the index sorts, so it grows a little faster than its input.
    report(rounds, "time for ten times the nested boxes", Goal::AtMost(15.0), |round| {
        round.many_nested_seconds / round.few_nested_seconds
    });
    report(rounds, "loading a map of 1,000 × 1,000 tiles, s", Goal::None, |round| round.map_seconds);
    report(rounds, "that over loading its boxes from a level file", Goal::AtMost(1.0), |round| {
        round.map_seconds / round.map_as_parts_seconds
    });
    report_slice(rounds, "a search of 12 million places", search_slice);
    report_slice(rounds, "examining the last campaign level", examination_slice);
    report_slice(rounds, "the advice on an hour's run", advice_slice);
}
