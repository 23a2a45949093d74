//! Levels and Math Ninja from the command line.

use runner_io::{LEVELS, PRESETS};
use runner_tests::{Scratch, repo};

#[test]
fn each_shipped_level_has_a_script_that_finishes_it() {
    for level in LEVELS.iter().filter(|level| level.name != "workshop" && level.path.starts_with("configs/levels/")) {
        let args = format!("run --level @{} --script @tests/scripts/{}.txt", level.path, level.name);
        Scratch::default().headless(&args).exits(0).says(&["finished"]);
    }
}

#[test]
fn a_showcase_is_played_and_won_with_its_own_preset_unless_a_tuning_is_named() {
    let scratch = Scratch::default();
    let verified = scratch.headless("verify --level @configs/showcase --json").exits(0);
    assert_eq!(verified.json()["winnable"], true);
    for (level, preset) in [("chimney", "celeste-like"), ("run-up", "mario-like"), ("long-jump", "sonic-like")] {
        let own = [format!("tuning: {preset} (built in)")];
        assert!(verified.stderr_lines("tuning: ").contains(&own[0]), "{verified:?}");
        let run = scratch.headless(&format!("run --level {level} --ticks 1")).exits(0);
        assert_eq!(run.stderr_lines("tuning: "), own);
    }
    let named = scratch.headless("run --level run-up --ticks 1 --config sonic-like").exits(0);
    assert_eq!(named.stderr_lines("tuning: "), ["tuning: sonic-like (built in)"]);
}

#[test]
fn every_shipped_file_is_built_in() {
    for (folder, built_in) in [
        ("configs/levels", LEVELS),
        ("configs/campaign", LEVELS),
        ("configs/showcase", LEVELS),
        ("configs/presets", PRESETS),
    ] {
        for file in std::fs::read_dir(repo(folder)).unwrap() {
            let path = file.unwrap().path();
            assert!(
                built_in.iter().any(|shipped| repo(shipped.path) == path),
                "add {path:?} to crates/runner-io/src/shipped.rs"
            );
        }
    }
}

#[test]
fn the_workshop_starts_in_the_air_at_100_100() {
    let scratch = Scratch::default();
    scratch.headless("run --level workshop --config workshop --ticks 0").says(&["x = 100, y = 100"]);
    scratch
        .write("keys.txt", "60 right")
        .headless("run --level workshop --config workshop --script keys.txt")
        .says(&["running", "x = 160, y = 50"]);
}

#[test]
fn the_timer_shows_in_the_trace() {
    let scratch = Scratch::default();
    scratch
        .headless("run --mode ninja --bot --set questions=1 --trace t.csv")
        .exits(0)
        .says(&["finished", "1 right of 1"]);
    let trace = scratch.read("t.csv");
    let mut events: Vec<_> = trace
        .lines()
        .flat_map(|row| row.rsplit(',').next().unwrap().split(' '))
        .filter(|event| event.contains("imer") || event.contains("Evaluated"))
        .collect();
    events.dedup();
    assert_eq!(
        events,
        ["preTimerElapsed", "currentTimerElapsed", "timerInterrupted", "postTimerElapsed", "playerActionEvaluated"]
    );
}

#[test]
fn a_ninja_course_lists_numbers_apart_from_the_jumps_that_it_demands() {
    let course =
        Scratch::default().headless("course --mode ninja --platforms 10 --set hazardChance=0 --json").exits(0).json();
    assert_eq!(course["jumps"].as_array().unwrap().len(), 9);
    assert!(course["numbers"].as_array().unwrap().len() >= 20);
}
