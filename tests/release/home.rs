//! The folder that the released game wrote, in `home/`.

use runner_core::{Replay, Setup};

use crate::{frozen, level, tuning};

fn record_name(setup: &Setup) -> String {
    format!("{}-{}", setup.mode().name(), setup.fingerprint())
}

/// What was played. The quiz was started from the menu, so it has the picks in `settings.toml`.
fn played() -> [Setup; 4] {
    let settings: toml::Table = frozen("home/settings.toml").parse().unwrap();
    let picks = settings["quiz"].as_table().unwrap().iter();
    let picks: Vec<String> = picks.map(|(key, value)| format!("{key}={}", value.as_str().unwrap())).collect();
    [
        Setup::in_level(tuning(""), level("levels/1-first-steps")),
        Setup::ninja(tuning("").with(&picks).unwrap(), 130_637),
        Setup::runner(tuning("jumpHeight=120"), 7),
        Setup::runner(tuning(""), 7),
    ]
}

#[test]
fn each_score_is_named_for_its_mode_and_fingerprint() {
    let scores: toml::Table = frozen("home/scores.toml").parse().unwrap();
    let names: Vec<String> = scores["best"].as_table().unwrap().keys().cloned().collect();
    assert_eq!(names, played().each_ref().map(record_name));
}

#[test]
fn each_ghost_plays_to_its_score() {
    let scores: toml::Table = frozen("home/scores.toml").parse().unwrap();
    for setup in played() {
        let name = record_name(&setup);
        let path = match setup.seed() {
            Some(seed) => format!("home/replays/seeds/{name}-{seed}.replay"),
            None => format!("home/replays/best-{name}.replay"),
        };
        let ghost = Replay::parse(&path, &frozen(&path)).unwrap();
        let (world, divergence) = ghost.play(|_, _| Ok(())).unwrap();
        assert_eq!(divergence, None, "{path}");
        assert_eq!(world.score().map(|score| score.value), scores["best"][&name].as_float(), "{path}");
    }
}
