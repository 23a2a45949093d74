//! `jump`, `run` and `course`.

use runner_tests::{Scratch, assert_near};

#[test]
fn jump_measures_the_workshop_preset() {
    let json = Scratch::default()
        .headless("jump --config @configs/presets/workshop.toml --set tickRate=165 --json")
        .exits(0)
        .json();
    assert_near(&json["gravity"], 3600.0);
    assert_near(&json["tap"]["timeToApex"], 1.0 / 6.0);
    assert_near(&json["short"]["height"], 50.0 + 600.0 * 17.0 / 165.0);
    assert_near(&json["full"]["height"], 250.0);
    assert_near(&json["full"]["distance"], 0.875 * 360.0);
}

#[test]
fn the_tuning_is_the_flag_then_the_local_file_then_the_defaults_and_is_named() {
    let scratch = Scratch::default();
    let check = |args: &str, height: f64, name: &str| {
        let ran = scratch.headless(&format!("jump --json {args}"));
        assert_near(&ran.json()["tap"]["height"], height);
        assert!(ran.stderr.contains(name), "{ran:?}");
    };
    check("", 100.0, "the defaults");
    scratch.write("configs/tuning.toml", "jumpHeight = 70").write("other.toml", "jumpHeight = 60");
    check("", 70.0, "configs/tuning.toml");
    check("--config other.toml", 60.0, "other.toml");
    check("--config other.toml --set jump_height=40", 40.0, "other.toml");
    check("--config workshop", 50.0, "workshop (built in)");
}

#[test]
fn a_bad_tuning_is_exit_2_in_both_programs() {
    let scratch = Scratch::default();
    scratch.write("t.toml", "fuel = 0,2\njumpHieght = 80");
    for (program, args) in [("runner-headless", "jump --config t.toml"), ("runner-ggez", "--config t.toml")] {
        let ran = scratch.run(program, args).exits(2).says(&["t.toml:1", "0.2", "t.toml:2", "`jumpHeight`"]);
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn a_tuning_with_no_course_still_has_a_jump() {
    let scratch = Scratch::default();
    scratch.headless("jump --set maxRunSpeed=9000").exits(0);
    scratch.headless("run --set maxRunSpeed=9000").exits(2).says(&["no course", "`maxRunSpeed`"]);
}

#[test]
fn a_script_is_traced_tick_by_tick() {
    let scratch = Scratch::default();
    let json =
        scratch.write("keys.txt", "70 tap").headless("run --script keys.txt --trace t.csv --json").exits(0).json();
    assert_eq!(json["outcome"], "running");
    assert_eq!(json["ticks"], 70);
    let trace = scratch.read("t.csv");
    let rows: Vec<Vec<_>> = trace.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0].join(","), "tick,time,x,y,vx,vy,state,fuel,events");
    assert_eq!(rows[1].join(","), "0,0,0,240,360,0,grounded,0.2,");
    assert_eq!(rows.len(), 72);

    let cell = |tick: usize, column: &str| rows[tick + 1][rows[0].iter().position(|name| *name == column).unwrap()];
    assert_eq!(cell(1, "events"), "jumped");
    assert_eq!(cell(30, "events"), "apex");
    assert_eq!(cell(30, "time"), "0.25");
    assert_eq!(cell(30, "y"), "340");
    assert_eq!(cell(60, "events"), "landed");
}

#[test]
fn no_key_is_held_past_the_script_and_a_death_is_exit_0() {
    let scratch = Scratch::default();
    scratch.write("keys.txt", "12 jump").headless("run --script keys.txt --ticks 42").exits(0).says(&["y = 420"]);
    scratch.headless("run").exits(0).says(&["died"]);
    scratch.headless("run --bot").exits(0).says(&["running after 7200 ticks"]);
}

#[test]
fn a_script_made_from_the_listed_windows_crosses_the_listed_platforms() {
    let scratch = Scratch::default();
    let course = scratch.headless("course --seed 4294967295 --platforms 30 --json").exits(0).json();
    let mut script = String::new();
    let mut tick = 0;
    for jump in course["jumps"].as_array().unwrap() {
        let press = jump["lastTick"].as_u64().unwrap();
        let hold = jump["holdTicks"].as_u64().unwrap();
        script += &format!("{}\n{} {}\n", press - tick, hold.max(1), if hold == 0 { "tap" } else { "jump" });
        tick = press + hold.max(1);
    }
    let end =
        scratch.write("keys.txt", script + "110").headless("run --seed 4294967295 --script keys.txt --json").json();
    assert_eq!(end["outcome"], "running");
    assert_eq!(end["y"], course["platforms"][29]["top"]);
    scratch.headless("course --seed 4294967296").exits(2);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_what_to_do() {
    Scratch::default().run("runner-ggez", "").exits(2).says(&["there is no display", "xvfb-run"]);
}

#[test]
fn a_flag_that_does_nothing_gets_one_warning() {
    let scratch = Scratch::default();
    scratch.write("s.toml", "expect = { x = 0 }").headless("run --ticks 1 --record r.replay").exits(0);
    let warnings = |args: &str| scratch.headless(args).exits(0).stderr_lines("warning: ");

    for (args, flag) in [
        ("run --level workshop --ticks 1 --seed 7", "--seed"),
        ("verify --seeds 0..1 --platforms 2 --effort 10", "--effort"),
        ("diff floaty floaty --effort 10", "--effort"),
        ("--json diff floaty floaty --markdown", "--markdown"),
        ("test r.replay --set fuel=0", "--set"),
    ] {
        let warnings = warnings(args);
        assert_eq!(warnings.len(), 1, "{args}: {warnings:?}");
        assert!(warnings[0].starts_with(&format!("warning: {flag} is ignored")), "{args}: {warnings:?}");
    }
    for args in [
        "run --ticks 1 --seed 7",
        "run --level workshop --ticks 1",
        "verify --level workshop --effort 10",
        "diff floaty floaty --level workshop --effort 10 --markdown",
        "test r.replay s.toml --set fuel=0",
    ] {
        assert_eq!(warnings(args), [""; 0], "{args}");
    }
}

#[test]
fn a_setting_that_changes_another_key_of_the_file_gets_one_note() {
    let scratch = Scratch::default();
    scratch.write("t.toml", "jumpSpeed = 800\ngravity = 3200");
    for name in ["a.toml", "b.toml"] {
        scratch.write(name, "config = 't.toml'\nexpect = { x = 0 }");
    }
    for command in [
        "jump --config t.toml",
        "run --config t.toml --ticks 1",
        "course --config t.toml",
        "verify --config t.toml --seeds 0..2 --platforms 2",
        "verify --config t.toml --level workshop",
        "diff t.toml t.toml",
        "test a.toml b.toml",
    ] {
        let notes =
            |setting: &str| scratch.headless(&format!("{command} --set {setting}")).exits(0).stderr_lines("note: ");
        let surprising = notes("gravity=3000");
        assert_eq!(surprising.len(), 1, "{command}: {surprising:?}");
        assert!(surprising[0].contains("`jumpSpeed`") && surprising[0].contains("t.toml:1"), "{surprising:?}");
        assert_eq!(notes("coyoteTime=0"), [""; 0], "{command}");
    }
}

#[test]
fn a_scenarios_own_tuning_gets_the_same_note() {
    let scratch = Scratch::default();
    scratch.write("t.toml", "jumpSpeed = 800\ngravity = 3200");
    scratch.write("s.toml", "config = 't.toml'\nexpect = { x = 0 }\ntuning = { gravity = 3000 }");
    let notes = scratch.headless("test s.toml").exits(0).stderr_lines("note: ");
    assert!(matches!(&notes[..], [note] if note.contains("s.toml:3") && note.contains("`jumpSpeed`")), "{notes:?}");
}
