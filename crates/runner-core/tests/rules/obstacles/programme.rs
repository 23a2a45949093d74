//! What a run meets, and when.

use std::collections::HashMap;

use runner_core::check::obstacles_left_out;
use runner_core::{District, ObstacleKind, Replay, Run, Section, Setup, Target, World};

use super::{EVERYTHING, RATE, added_kinds, bot_until, setup};
use crate::tuning;

/// The sections of the first `minutes`.
fn sections(setup: &Setup, minutes: u64) -> Vec<Section> {
    let end = setup.x_after(minutes * 60 * RATE).unwrap();
    setup.course().unwrap().take_while(|section| section.platform.left < end).collect()
}

#[test]
fn each_of_the_first_five_minutes_brings_a_new_kind_and_it_comes_alone() {
    for seed in 0..200 {
        let setup = setup("", seed);
        let mut first_minutes = HashMap::new();
        for section in sections(&setup, 6) {
            for obstacle in section.obstacles() {
                assert_eq!(obstacle.is_first, !first_minutes.contains_key(&obstacle.kind), "seed {seed}: {obstacle:?}");
                first_minutes.entry(obstacle.kind).or_insert(setup.tick_at(obstacle.area.left).unwrap() / (60 * RATE));
                let has_company = section.obstacles().len() > 1
                    || section.features.iter().any(|feature| feature.target == Target::Hazard);
                assert!(!(obstacle.is_first && has_company), "seed {seed}: {section:?}");
            }
        }
        assert_eq!(first_minutes.len(), 8, "seed {seed}: {first_minutes:?}");
        for minute in 0..5 {
            assert!(first_minutes.values().any(|&first| first == minute), "seed {seed}: {first_minutes:?}");
        }
    }
}

#[test]
fn obstacles_come_singly_at_first_and_later_in_twos_and_threes() {
    let most_together = |minutes| {
        let all = (0..10).flat_map(|seed| sections(&setup("", seed), minutes));
        all.map(|section| section.obstacles().len()).max()
    };
    assert_eq!([1, 4, 8].map(most_together), [Some(1), Some(2), Some(3)]);
}

#[test]
fn a_run_tours_every_district_and_each_has_its_own_mix() {
    let mut counts = HashMap::<_, HashMap<ObstacleKind, u32>>::new();
    for seed in 0..10 {
        let sections = sections(&setup("", seed), 40);
        let mut tour: Vec<_> = sections.iter().map(|section| section.district().unwrap()).collect();
        tour.dedup();
        assert!(District::ALL.iter().all(|district| tour[..5].contains(district)), "{tour:?}");
        assert_eq!(sections.iter().filter(|section| section.gate().is_some()).count(), tour.len() - 1);
        for section in &sections[200..] {
            for obstacle in section.obstacles() {
                *counts.entry(section.district()).or_default().entry(obstacle.kind).or_default() += 1;
            }
        }
    }
    let mut favourites = Vec::new();
    for counts in counts.values() {
        let mut kinds: Vec<_> = added_kinds().collect();
        kinds.sort_by_key(|kind| counts[kind]);
        kinds[6..].sort();
        assert!(!favourites.contains(&kinds[6..].to_vec()), "{counts:?}");
        favourites.push(kinds[6..].to_vec());
    }
}

#[test]
fn a_kind_that_the_jump_cannot_clear_fairly_is_left_out() {
    // With no fuel every jump is a tap, so nothing can tell a tap from a hold.
    let all = sections(&setup("fuel=0", 1), 10);
    let has = |kind| all.iter().any(|section| section.obstacle(kind).is_some());
    assert!(!has(ObstacleKind::Beam) && !has(ObstacleKind::Fork));
    assert!(has(ObstacleKind::Barrel) && has(ObstacleKind::Birds));
    let left_out = |settings| obstacles_left_out(setup(settings, 1).tuning()).unwrap();
    assert_eq!(left_out("fuel=0"), Vec::from_iter(added_kinds().filter(|&kind| !has(kind))));
    assert!(left_out("").is_empty() && left_out("districtTime=1").is_empty());
}

#[test]
fn coins_and_close_calls_move_no_platform_and_math_ninja_has_none_of_it() {
    let platforms =
        |setup: Setup| setup.course().unwrap().take(200).map(|section| section.platform).collect::<Vec<_>>();
    assert_eq!(platforms(setup("obstacleChance=0 districtTime=0", 4)), platforms(Setup::runner(tuning(""), 4)));
    let [plain, with_keys] = ["", EVERYTHING].map(|settings| Setup::ninja(tuning(settings), 4));
    assert!(plain.course().unwrap().take(100).eq(with_keys.course().unwrap().take(100)));
    assert_eq!(plain.fingerprint(), with_keys.fingerprint());
    assert_ne!(setup("", 4).fingerprint(), Setup::runner(tuning(""), 4).fingerprint());
}

#[test]
fn the_bot_survives_an_hour_on_twenty_seeds_in_flat_memory() {
    for seed in 0..20 {
        let mut world = World::new(setup("", seed)).unwrap();
        bot_until(&mut world, 600 * RATE);
        let later = allocation_counter::measure(|| bot_until(&mut world, 3600 * RATE));
        assert!(later.bytes_max < 32_768, "{later:?}");
        assert!(added_kinds().all(|kind| world.tally().unwrap().passed(kind) > 20), "{:?}", world.tally());
    }
}

fn replay_of_six_minutes() -> (Run, String) {
    let mut run = Run::new(setup("", 2)).unwrap();
    for _ in 0..360 * RATE {
        run.step(runner_core::Bot::Perfect.input(run.world()));
    }
    let text = Replay::of(&run).to_string();
    (run, text)
}

#[test]
fn a_replay_holds_every_obstacle_coin_and_district() {
    let (run, text) = replay_of_six_minutes();
    assert!(text.contains("format = 2") && text.contains("seed = 2"));
    // Another seed would be another course, if the replay needed it.
    let replay = Replay::parse("run.replay", &text.replace("seed = 2", "seed = 3")).unwrap();
    let (end, divergence) = replay.play(|_, _| Ok(())).unwrap();
    assert_eq!(divergence, None);
    assert_eq!(format!("{:?}", end.tally()), format!("{:?}", run.world().tally()));
}

#[test]
fn a_damaged_obstacle_in_a_replay_is_named() {
    let (_, text) = replay_of_six_minutes();
    for (from, to, fault) in [
        ("drift -0.4", "drift 1", "no obstacle has such a `drift`"),
        ("bounce 260", "bounce -260", "no obstacle has such a `bounce`"),
        ("district harbour", "district moon", "no such district"),
        ("\nbarrel ", "\nspikes ", "before any obstacle"),
        ("\nbirds ", "\nbats ", "unknown record `bats`"),
    ] {
        let problems = Replay::parse("run.replay", &text.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(problems.contains(fault), "{problems}");
    }
}
