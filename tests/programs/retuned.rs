//! `replay` under another tuning.

use runner_tests::{Scratch, assert_near};

use crate::movement::row;

const FLOOR: &str = "start = [100, 50]\nbox = { x = 0, y = 0, width = 5000, height = 50 }";

/// In `r`: 0.5 s of walking at 200 px/s, with a tap that peaks at 80 px just as the keys end.
fn with_recording() -> Scratch {
    let scratch = Scratch::default();
    scratch.write("l.toml", FLOOR).write("keys.txt", "30 right\n30 right tap");
    scratch
        .headless("run --level l.toml --script keys.txt --set walkSpeed=200 --set jumpHeight=80 --record r")
        .exits(0);
    scratch
}

#[test]
fn a_setting_goes_over_the_replays_own_tuning_and_a_config_replaces_it() {
    let scratch = with_recording();
    scratch.write("configs/tuning.toml", "walkSpeed = 900").write("t.toml", "jumpHeight = 30");
    for (flags, walk_speed, height) in [
        ("--set jumpHeight=60", 200.0, 60.0),
        ("--config t.toml", 300.0, 30.0),
        ("--config t.toml --set walkSpeed=100", 100.0, 30.0),
    ] {
        let json = scratch.headless(&format!("replay r {flags} --json")).exits(0).json();
        assert_near(&json["x"], 100.0 + walk_speed * 0.5);
        assert_near(&json["y"], 50.0 + height);
        assert_near(&json["recorded"]["x"], 100.0 + 200.0 * 0.5);
        assert_near(&json["recorded"]["y"], 50.0 + 80.0);
        assert_eq!(json["ranOutOf"], "keys");
    }
    let text = scratch.headless("replay r --set jumpHeight=60").says(&["jumpHeight 80 → 60"]).stdout;
    assert_eq!(row(&text, "y, px"), ["130", "110"]);
    scratch.headless("replay r --set jumpHieght=60").exits(2).says(&["`jumpHeight`"]);
    scratch.headless("replay r --config t.toml --plot t.toml").exits(2).says(&["would overwrite"]);
}

#[test]
fn another_tick_rate_keeps_the_presses_at_their_times() {
    let scratch = with_recording();
    let json = scratch.headless("replay r --set tickRate=60 --trace t.csv --json").exits(0).json();
    assert_eq!(json["ticks"], 30);
    assert_near(&json["y"], 50.0 + 80.0);
    assert!(scratch.read("t.csv").lines().any(|line| line.starts_with("16,") && line.ends_with("jumped")));
}

#[test]
fn a_lower_tick_rate_loses_no_brief_press_and_keeps_a_long_one_held() {
    let scratch = Scratch::default();
    scratch.write("l.toml", FLOOR).write("keys.txt", "4\n1 jump\n115\n60 jump");
    scratch.headless("run --level l.toml --script keys.txt --record r").exits(0);
    let json = scratch.headless("replay r --set tickRate=30 --trace t.csv --json").exits(0).json();
    assert_eq!(scratch.read("t.csv").matches("jumped").count(), 2);
    // 0.05 s after the top of a full jump.
    assert_near(&json["y"], 50.0 + 260.0 - 0.5 * 3200.0 * 0.05 * 0.05);
}

#[test]
fn the_plot_has_a_dashed_recorded_path_only_under_another_tuning() {
    let scratch = with_recording();
    scratch.headless("replay r --plot one.svg").exits(0);
    scratch.headless("replay r --set jumpHeight=60 --plot both.svg").exits(0);
    let arcs = |name: &str, is_dashed: bool| {
        let svg = scratch.read(name);
        svg.lines().filter(|line| line.contains("class=\"rising\"") && line.contains("dasharray") == is_dashed).count()
    };
    assert_eq!([arcs("one.svg", false), arcs("one.svg", true)], [1, 0]);
    assert_eq!([arcs("both.svg", false), arcs("both.svg", true)], [1, 1]);
}

#[test]
fn a_course_keeps_its_recorded_platforms_and_a_death_is_exit_0() {
    let scratch = Scratch::default();
    scratch.headless("run --bot --seed 7 --ticks 2400 --record r").exits(0);
    // No course could be made with platforms this high.
    let same = scratch.headless("replay r --set maxPlatformHeight=900 --json").exits(0).json();
    assert_eq!(same["checksum"].as_str().unwrap(), same["recorded"]["checksum"]);

    let low = scratch.headless("replay r --set jumpHeight=5 --set timeToJumpApex=0.05 --json").exits(0).json();
    assert_eq!([&low["outcome"], &low["recorded"]["outcome"]], ["died", "running"]);
    assert!(low["ranOutOf"].is_null());
}

#[test]
fn the_end_of_what_was_recorded_is_no_death() {
    let scratch = Scratch::default();
    scratch.write("keys.txt", "240 jump").headless("run --script keys.txt --record r").exits(0);
    // One long jump, over every listed platform before the keys end.
    let flying = "--set fuel=5 --set runSpeed=20000 --set maxRunSpeed=20000 --set jumpHeight=2000";
    let json = scratch.headless(&format!("replay r {flying} --json")).exits(0).json();
    assert_eq!([&json["outcome"], &json["ranOutOf"]], ["running", "platforms"]);

    scratch.headless("run --mode ninja --bot --ticks 240 --record n").exits(0);
    let hurried = "--set updateDuration=0.5 --set updateFrequency=0.5 --set displayDelay=0";
    assert_eq!(scratch.headless(&format!("replay n {hurried} --json")).exits(0).json()["ranOutOf"], "questions");
}

#[test]
fn a_replay_that_diverges_under_its_own_tuning_gets_a_warning() {
    let scratch = with_recording();
    assert_eq!(scratch.headless("replay r --set fuel=0").exits(0).stderr_lines("warning: "), [""; 0]);
    scratch.write("r", scratch.read("r").replace("jumpHeight = 80", "jumpHeight = 70"));
    let warnings = scratch.headless("replay r --set fuel=0").exits(0).stderr_lines("warning: ");
    assert!(matches!(&warnings[..], [only] if only.contains("under its own tuning")), "{warnings:?}");
}

#[test]
fn the_recorded_tiles_measure_both_runs() {
    let scratch = Scratch::default();
    scratch.write("l.toml", FLOOR).headless("run --level l.toml --ticks 1 --set tileSize=10 --record r").exits(0);
    let text = scratch.headless("replay r --set tileSize=25 --plot other.svg").exits(0).stdout;
    assert_eq!(row(&text, "x, px"), ["100 (10 tiles)"; 2]);
    scratch.headless("replay r --set tileSize=10 --plot same.svg").exits(0);
    assert_eq!(scratch.read("other.svg"), scratch.read("same.svg"));
}
