//! Windows, traps, coins, zones and proofs, as `verify --level` and `diff` report them.

use runner_tests::{Scratch, assert_near};
use serde_json::json;

/// A jump is 100 px high and 0.5 s long, so it crosses 150 px and the player's 25. Coyote time adds 0.1 s.
const TUNING: &str = "fuel = 0\ncoyoteTime = 0.1\njumpBuffer = 0\ncornerCorrection = 0\ntickRate = 60\n";

/// With no coyote time, (150 + 25 - 159) / 300 = 0.053 s.
const GAP: &str = "start = [10, 0]\ngoal = { x = 1200, y = 0, width = 20, height = 900 }\n\
    box = [{ x = 0, y = -300, width = 500, height = 300 }, { x = 659, y = -300, width = 600, height = 300 }]\n";

/// A pit of 90 px, a coin that the player's head gets to, and a wall of sensors of 130 px.
const PIT: &str = "start = [10, 0]\ngoal = { x = 900, y = 0, width = 20, height = 900 }\n\
    box = [{ x = 0, y = -300, width = 300, height = 300 }, { x = 300, y = -300, width = 80, height = 210 },\
    { x = 380, y = -300, width = 600, height = 300 }]\ncoin = { x = 100, y = 140, width = 9, height = 9 }\n\
    zone = { x = 700, y = 0, width = 9, height = 130, expect = 'unavoidable', name = 'gate' }\n";

fn scratch() -> Scratch {
    let scratch = Scratch::default();
    scratch.write("t.toml", TUNING).write("gap.toml", GAP).write("pit.toml", PIT);
    scratch
}

#[test]
fn the_hardest_move_is_named_and_min_window_fails_for_it() {
    let scratch = scratch();
    let verify = |flags: &str| scratch.headless(&format!("verify --config t.toml --level gap.toml {flags}"));
    verify("--min-window 0.1").exits(0).says(&["hardest: the jump at x = 5"]);
    let tight = "--set coyoteTime=0 --min-window 0.1";
    verify(tight).exits(1).says(&[
        "0.05 s (3 frames)",
        "FAIL gap.toml: its window of",
        "under the 0.1 s of --min-window",
    ]);
    let json = verify(&format!("{tight} --json")).json();
    assert_eq!((&json["winnable"], &json["shortfalls"][0]["file"]), (&json!(true), &json!("gap.toml")));
    assert_near(&json["levels"][0]["window"], 0.05);
    verify("--min-window 1.5").exits(2).says(&["counted only up to 1 s"]);
    verify("--min-window 0.1 --quick").exits(2);
}

#[test]
fn a_window_as_it_is_printed_is_one_that_the_level_meets() {
    let scratch = scratch();
    // With this coyote time, it is 7 ticks: 0.1167 s.
    let verify = |flags: &str| {
        scratch.headless(&format!("verify --config t.toml --set coyoteTime=0.06 --level gap.toml {flags}"))
    };
    verify("--min-window 0.11").exits(0).says(&["0.11 s (7 frames)"]);
    verify("--min-window 0.12").exits(1);
}

#[test]
fn a_moving_hazard_that_is_in_the_way_is_named() {
    let scratch = scratch();
    let saw = "hazard = { x = 200, y = -99, width = 9, height = 999, moveBy = [20, 0], period = 1, name = 'saw' }";
    scratch.write("l.toml", format!("{GAP}{saw}"));
    let words = ["no route found", "the moving hazard `saw` at x = 200, y = -99 may be what is in the way"];
    scratch.headless("verify --config t.toml --level l.toml").exits(1).says(&words);
}

#[test]
fn the_bot_plays_the_route_that_is_reported_and_recorded() {
    let scratch = scratch();
    let json = scratch.headless("verify --config t.toml --level gap.toml --record v.replay --json").exits(0).json();
    scratch.headless("run --config t.toml --level gap.toml --bot --record bot.replay").exits(0);
    assert_eq!(scratch.read("v.replay"), scratch.read("bot.replay"));

    let jump = &json["levels"][0]["moves"][0];
    let until = |tick: u64| {
        scratch.headless(&format!("run --config t.toml --level gap.toml --bot --ticks {tick} --trace t.csv")).exits(0);
        scratch.read("t.csv").lines().last().unwrap().to_owned()
    };
    assert!(jump["kind"] == "jump" && until(jump["tick"].as_u64().unwrap() + 1).contains("jumped"));
}

#[test]
fn a_trap_and_a_lost_coin_are_listed_and_no_traps_fails() {
    let scratch = scratch();
    let verify = |flags: &str| scratch.headless(&format!("verify --config t.toml --level pit.toml {flags}"));
    verify("--no-traps").exits(0).says(&["coins: 1 of 1 can be reached"]);
    let words =
        ["trap: the foothold between x = 300, y = -90 and x = 380 has no way on to the goal (proved)", "coins: 0 of 1"];
    verify("--set jumpHeight=80").exits(0).says(&words);
    verify("--set jumpHeight=80 --no-traps --plot p.svg").exits(1).says(&["FAIL pit.toml: it has 1 trap"]);
    assert!(scratch.read("p.svg").contains(">trap<") && scratch.read("p.svg").contains(">out of reach<"));

    let level = verify("--set jumpHeight=80 --json").json()["levels"][0].clone();
    assert_eq!(level["traps"], json!([{ "left": 300.0, "right": 380.0, "y": -90.0, "proved": true }]));
    assert_eq!((&level["coins"]["total"], &level["coins"]["reachable"]), (&json!(1), &json!(0)));
    assert_eq!(level["zones"], json!([{ "name": "gate", "expect": "unavoidable", "holds": true, "proved": true }]));
}

#[test]
fn quick_asks_only_for_a_route() {
    let ran =
        scratch().headless("verify --config t.toml --level pit.toml --set jumpHeight=200 --quick --json").exits(0);
    let level = ran.json()["levels"][0].clone();
    assert_eq!(level["winnable"], true);
    assert!(["window", "moves", "traps", "coins", "zones", "proved"].iter().all(|field| level[field].is_null()));
}

#[test]
fn a_no_says_whether_it_is_proved_and_what_was_missed() {
    let scratch = scratch();
    scratch.write("roof.toml", GAP.replace("box = [", "box = [{ x = 0, y = 60, width = 1300, height = 900 }, "));
    let ran = scratch.headless("verify --config t.toml --level roof.toml").exits(1);
    ran.says(&["roof.toml: no route found", "missed: the ground at x = 659, y = 0, by", "not proved"]);
    let level = |flags: &str| {
        scratch.headless(&format!("verify --config t.toml --json {flags}")).exits(1).json()["levels"][0].clone()
    };
    let unproved = level("--level roof.toml");
    assert_eq!((&unproved["winnable"], &unproved["proved"]), (&json!(false), &json!(false)));
    // At 200 px/s, the jump crosses 125 px.
    let proved = level("--level gap.toml --set coyoteTime=0 --set walkSpeed=200");
    assert_eq!(proved["proved"], true);
    assert_eq!(proved["missed"], json!({ "kind": "ground", "x": 659.0, "y": 0.0, "by": 34.0 }));
}

#[test]
fn diff_tells_of_a_window_that_fell_and_fails_for_it_only_if_asked() {
    let scratch = scratch();
    let diff =
        |flags: &str| scratch.headless(&format!("diff t.toml t.toml --set coyoteTime=0 --level gap.toml {flags}"));
    let words =
        ["breaks no level", "Still winnable, but worse:\n- gap: its window fell from 0.1", "to 0.05 s (3 frames)"];
    diff("--plot p.svg").exits(0).says(&words);
    assert!(
        scratch.read("p.svg").contains("→ 0.05 s") && scratch.read("p.svg").contains(">hardest: a window of 0.05 s<")
    );
    diff("--min-window 0.1 --markdown").exits(1).says(&["This change breaks:", "| window of level | old | new |"]);
    let level = diff("--json").json()["levels"][0].clone();
    assert!(
        level["old"]["window"].as_f64().unwrap() > 0.1 && level["new"]["window"] == 0.05 && level["broken"] == false
    );
}

#[test]
fn diff_tells_of_a_new_trap_and_fails_for_a_section_that_can_now_be_skipped() {
    let scratch = scratch();
    let diff = |flags: &str| scratch.headless(&format!("diff t.toml t.toml --level pit.toml {flags}"));
    diff("--set jumpHeight=80").exits(0).says(&["a new trap, the foothold between x = 300", "0 of its 1 coins"]);
    diff("--set jumpHeight=80 --no-traps").exits(1).says(&["FAILS", "it has 1 trap"]);
    scratch.write("low.toml", format!("{TUNING}walkSpeed = 100"));
    scratch.headless("diff low.toml low.toml --level gap.toml").exits(0);
    scratch.headless("diff low.toml low.toml --level gap.toml --no-traps").exits(1).says(&["it cannot be won"]);
    let skipped = "the zone `gate` at x = 700, y = 0 should be unavoidable, but a route to the goal misses it";
    diff("--set jumpHeight=200 --plot p.svg").exits(1).says(&[skipped]);
    assert!(
        scratch.read("p.svg").contains(">gate: NOT unavoidable<") && scratch.read("p.svg").contains("route that fails")
    );
}

#[test]
fn diff_leaves_out_the_modes_that_are_not_named() {
    let scratch = scratch();
    let diff =
        |flags: &str| scratch.headless(&format!("diff t.toml t.toml --set maxRunSpeed=9000 --level gap.toml {flags}"));
    diff("").exits(1).says(&["The endless runner"]);
    assert!(!diff("--modes level").exits(0).stdout.contains("runSpeed,"));
    assert!(diff("--modes ninja,level --json").exits(0).json()["course"].is_null());
    assert!(diff("--modes runner").exits(1).stderr.contains("--level is ignored as --modes leaves out `level`"));
}

#[test]
fn a_tall_level_is_drawn_in_columns() {
    let scratch = Scratch::default();
    scratch.write("l.toml", "start = [60, 50]\nbox = [{ x = 0, y = 0, width = 50, height = 6000 }, { x = 0, y = 0, width = 900, height = 50 }]");
    scratch.headless("verify --level l.toml --plot p.svg").exits(0);
    let svg = scratch.read("p.svg");
    let height: f64 =
        roxmltree::Document::parse(&svg).unwrap().root_element().attribute("height").unwrap().parse().unwrap();
    assert!(svg.matches(">x, px<").count() == 3 && svg.matches(">y, px<").count() == 1 && height < 1200.0, "{height}");
}

#[test]
fn diff_does_not_blame_a_change_for_a_level_that_was_lost_already() {
    let scratch = Scratch::default();
    scratch.write("walled.txt", "..###\nP.#G#\n#####");
    let ran = scratch.headless("diff classic classic --level walled.txt --modes level --min-window 0.1");
    ran.exits(1).says(&["falls short of --min-window, as before this change"]);
}
