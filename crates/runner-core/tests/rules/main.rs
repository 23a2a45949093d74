//! The rules of play, tested through the public API.

mod advice;
mod camera;
mod contacts;
mod course;
mod exact;
mod extremes;
mod foot;
mod frontend;
mod hold;
mod jump;
mod lab;
mod layers;
mod level;
mod memory;
mod messages;
mod ninja;
mod obstacles;
mod parts;
mod plain;
mod presets;
mod proof;
mod replay;
mod room;
mod scale;
mod scenarios;
mod script;
mod search;
mod searcher;
mod strategies;
mod timer;
mod traps;
mod tuning;
mod walls;
mod windows;

use std::cell::Cell;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use runner_core::{Bot, Event, Events, Input, Outcome, Player, Problems, Script, Setup, Tuning, World};

/// The defaults with `key=value` settings, separated by spaces.
fn tuning(settings: &str) -> Tuning {
    over(&Tuning::default(), settings).unwrap_or_else(|problems| panic!("{problems}"))
}

/// The same over another tuning.
fn over(below: &Tuning, settings: &str) -> Result<Tuning, Problems> {
    below.with(&settings.split_whitespace().collect::<Vec<_>>())
}

fn runner(settings: &str, seed: u32) -> World {
    World::new(Setup::runner(tuning(settings), seed)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// Steps a script whose lines are separated by `;`. Row `n` is the player and the events after `n` ticks.
fn play(world: &mut World, script: &str) -> Vec<(Player, Events)> {
    let script = Script::parse("script", &script.replace(';', "\n")).unwrap();
    let mut rows = vec![(world.player(), Events::default())];
    for controls in script.controls() {
        let events = world.step_with(controls);
        rows.push((world.player(), events));
    }
    rows
}

/// Steps by `input` until `event`. A run that ends first fails, as it would never get there.
#[track_caller]
fn step_until(world: &mut World, event: Event, input: impl Fn(&World) -> Input) {
    while !world.step(input(world)).contains(event) {
        assert_eq!(world.outcome(), Outcome::Running, "the run ended with no {event:?}");
    }
}

fn bot_until(world: &mut World, tick: u64) {
    while world.tick() < tick {
        world.step(Bot::Perfect.input(world));
        assert_eq!(world.outcome(), Outcome::Running, "the bot died at tick {}", world.tick());
    }
}

fn ticks_of(rows: &[(Player, Events)], event: Event) -> Vec<usize> {
    (0..rows.len()).filter(|&tick| rows[tick].1.contains(event)).collect()
}

/// The jump key `elapsed` ticks after a press held for `hold`.
fn press(elapsed: u64, hold: u64) -> Input {
    Input { jump: elapsed < hold, tap: elapsed == 0 && hold == 0, ..Input::NONE }
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 200, ..Config::default() }
}

/// Runs `check` on seeded cases. It returns whether the core accepted the case, and at least `percent` of them must
/// be, since a core that refused them all would break no other rule.
#[track_caller]
fn check_cases<S: Strategy>(cases: u32, percent: u32, strategy: S, check: impl Fn(S::Value) -> bool) {
    let accepted = Cell::new(0);
    let result = TestRunner::new(seeded(cases)).run(&strategy, |case| {
        accepted.set(accepted.get() + u32::from(check(case)));
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    let accepted = accepted.get();
    assert!(accepted * 100 >= cases * percent, "{accepted} of {cases} cases were accepted, which is under {percent}%");
}

/// The world of a setup; `None` if it is refused, which must be with a cure that names a key.
fn world_or_cure(setup: Result<Setup, Problems>) -> Option<World> {
    match setup.and_then(World::new) {
        Ok(world) => Some(world),
        Err(problems) => {
            assert!(problems.iter().all(|problem| problem.cure().contains('`')), "{problems}");
            None
        }
    }
}
