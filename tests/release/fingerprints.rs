//! A record is stored under its fingerprint, so another fingerprint would hide it from its owner.

use runner_core::{Replay, Setup, Tuning};
use runner_tests::Scratch;

use crate::{frozen, level, tuning};

/// Each level, with the defaults and with `changed.toml`.
const LEVELS: [(&str, &str, &str); 6] = [
    ("1-first-steps", "82cf2347f58e2e2b", "df2b51b0e1f2b7ab"),
    ("2-hold-on", "eb99bb00183ec607", "a7076d12404d1787"),
    ("3-mind-your-head", "7886df75808ee2ab", "18408afd099d1c2b"),
    ("4-scaffold", "0aa52046664d0202", "2a9b3e4f2e379782"),
    ("5-needlework", "18e035e9ff20af1d", "6f35a0dcd73f179d"),
    ("workshop", "9bfa20e8caaf5843", "c5f2b27bef80b4c3"),
];

/// Settings over the defaults, then the runner's fingerprint and Math Ninja's.
const COURSES: [(&str, &str, &str); 11] = [
    ("", "c5ff26745a13649b", "03642841209d33cb"),
    ("jumpHeight=120", "7bad933572b3bc54", "58d1b9345eb1629e"),
    ("gravity=3000 fullJumpHeight=300", "90f59acbffe65080", "08575c1c54522232"),
    ("walkSpeed=200", "c5ff26745a13649b", "03642841209d33cb"),
    ("runSpeed=400", "762df1daedbcad8e", "03642841209d33cb"),
    ("tables=7", "c5ff26745a13649b", "8c2aca03cd1c901c"),
    ("tables=[9,3,4]", "c5ff26745a13649b", "a8a39ffe56ab69a5"),
    ("operations=['+','-','x','/']", "c5ff26745a13649b", "46daeb5eca19d5e5"),
    ("facts=['7x8','56/7','3-8','2+2']", "c5ff26745a13649b", "41d3e797bdfdccb8"),
    ("facts=['7x8'] tables=[3] operations=['/']", "c5ff26745a13649b", "4f76ae04e29f93dd"),
    ("lives=5 questions=0 quizRunSpeed=200", "c5ff26745a13649b", "f4c7d4ad80369398"),
];
const CHANGED: [&str; 2] = ["32460583c1fe669d", "019a39aa637f092d"];

fn changed() -> Tuning {
    Tuning::parse("changed.toml", &frozen("inputs/changed.toml")).unwrap()
}

fn of_courses(tuning: Tuning, seed: u32) -> [String; 2] {
    [Setup::runner(tuning.clone(), seed).fingerprint(), Setup::ninja(tuning, seed).fingerprint()]
}

#[test]
fn courses_and_quizzes_keep_their_fingerprints_on_any_seed() {
    for seed in [0, 7] {
        for (settings, runner, ninja) in COURSES {
            assert_eq!(of_courses(tuning(settings), seed), [runner, ninja], "{settings}");
        }
        assert_eq!(of_courses(changed(), seed), CHANGED);
    }
}

#[test]
fn the_released_level_files_keep_their_fingerprints() {
    for (name, with_defaults, with_changes) in LEVELS {
        let setup = Setup::in_level(Tuning::default(), level(&format!("levels/{name}")));
        assert_eq!(setup.fingerprint(), with_defaults, "{name}");
        assert_eq!(setup.with_tuning(changed()).fingerprint(), with_changes, "{name}");
    }
}

/// A replay is the public way to get at a built-in level.
#[test]
fn the_levels_shipped_under_those_names_keep_them_too() {
    let scratch = Scratch::default();
    scratch.write("defaults.toml", "");
    for (name, with_defaults, _) in LEVELS {
        scratch.headless(&format!("run --config defaults.toml --level {name} --ticks 1 --record r.replay")).exits(0);
        let replay = Replay::parse("r.replay", &scratch.read("r.replay")).unwrap();
        assert_eq!(replay.setup().fingerprint(), with_defaults, "{name}");
    }
}
