//! `replay`, `test`, `verify`, `diff`, and their pictures.

use runner_tests::{Ran, Scratch, assert_near};

/// The goal is on a ledge of 200 px, which takes a held jump.
pub const LEDGE: &str = "start = [10, 50]\ngoal = { x = 500, y = 250, width = 50, height = 50 }\n\
    box = [{ x = 0, y = 0, width = 600, height = 50 }, { x = 150, y = 50, width = 450, height = 200 }]\n";

#[test]
fn the_projects_own_scenarios_and_pinned_replays_pass() {
    let json = Scratch::default().headless("test @tests/scenarios @tests/replays --json").exits(0).json();
    assert!(json["passed"].as_u64().unwrap() >= 22 && json["failed"] == 0);
}

/// The replay of seed 7 as the bot plays it now, and the pinned one.
fn now_and_pinned(mode: &str) -> [String; 2] {
    let scratch = Scratch::default();
    scratch.headless(&format!("run --mode {mode} --seed 7 --bot --ticks 14400 --record now.replay")).exits(0);
    let pinned = std::fs::read_to_string(runner_tests::repo(&format!("tests/replays/{mode}.replay"))).unwrap();
    [scratch.read("now.replay"), pinned]
}

#[test]
fn a_seed_still_makes_the_run_that_was_pinned() {
    let [now, pinned] = now_and_pinned("runner");
    assert_eq!(now.split_once("[run]").unwrap().1, pinned.split_once("[run]").unwrap().1);
}

/// The values on the numbers are not pinned, and they decide a game's length. So this compares the course and the facts,
/// as far as both games go.
#[test]
fn a_seed_still_makes_the_course_and_the_facts_that_were_pinned() {
    let list = |replay: &str, name: &str| -> Vec<String> {
        let (_, rest) = replay.split_once(&format!("{name} = '''\n")).unwrap();
        let lines = rest.lines().take_while(|&line| line != "'''");
        lines.map(|line| line.split(' ').filter(|word| !word.contains('=')).collect::<Vec<_>>().join(" ")).collect()
    };
    let replays = now_and_pinned("ninja");
    for (name, least) in [("course", 100), ("questions", 12)] {
        let [now, pinned] = replays.each_ref().map(|replay| list(replay, name));
        let shared = now.len().min(pinned.len());
        assert!(shared >= least, "{shared} lines of {name}");
        assert_eq!(now[..shared], pinned[..shared]);
    }
}

#[test]
fn replay_gives_the_same_trace_and_fails_where_it_diverges() {
    let scratch = Scratch::default();
    let run = scratch
        .write("keys.txt", "90\n60 tap")
        .headless("run --script keys.txt --record a.replay --trace run.csv --json")
        .json();
    assert_eq!(scratch.headless("replay a.replay --trace replay.csv --json").exits(0).json(), run);
    assert_eq!(scratch.read("run.csv"), scratch.read("replay.csv"));

    scratch.write("b.replay", scratch.read("a.replay").replace("jumpHeight = 100", "jumpHeight = 90"));
    scratch.headless("replay b.replay").exits(1).says(&["tick 120", "y was recorded as 340", "plays as 330"]);
    scratch.headless("test b.replay").exits(1).says(&["tick 120"]);
}

#[test]
fn a_scenario_guards_its_tuning_file_and_fails_with_a_report() {
    let scratch = Scratch::default();
    scratch
        .write("feel/t.toml", "jumpHeight = 120")
        .write("feel/a.toml", "config = 't.toml'\nscript = '60 tap'\n[[expect]]\npeakHeight = 120");
    scratch.headless("test feel").exits(0).says(&["1 passed, 0 failed"]);
    scratch
        .headless("test feel --set jumpHeight=90")
        .exits(1)
        .says(&["runner-headless test feel/a.toml --set jumpHeight=90"]);
    scratch.write("feel/t.toml", "jumpHeight = 110");
    scratch.headless("test feel --junit r.xml").exits(1).says(&[
        "line 4",
        "expected peakHeight 120",
        "actual 110",
        "0 passed, 1 failed",
    ]);
    let xml = scratch.read("r.xml");
    let report = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(report.root_element().attribute("failures"), Some("1"));
    let failure = report.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert!(failure.text().unwrap().contains("actual 110"));
}

#[test]
fn a_path_with_no_scenario_is_an_error() {
    let scratch = Scratch::default();
    scratch.write("levels/l.toml", LEDGE);
    for path in ["levels", "levels/l.toml", "missing", "@tests/scenarios levels"] {
        scratch.headless(&format!("test {path}")).exits(2);
    }
}

#[test]
fn verify_plays_every_jump_and_prints_the_same_on_any_number_of_threads() {
    let scratch = Scratch::default();
    let json = scratch.headless("verify --seeds 5..9 --platforms 30 --set hazardChance=0 --json").exits(0).json();
    assert_eq!(json["seeds"], 4);
    assert_eq!(json["jumps"], 4 * 29);
    assert_eq!(json["failures"], serde_json::json!([]));
    let ninja = scratch.headless("verify --seeds 0..2 --platforms 30 --mode ninja --json").exits(0).json();
    assert!(ninja["answers"].as_u64().unwrap() > 30);

    let on = |threads: &str| {
        let mut command = scratch.command("runner-headless", "verify --seeds 0..30 --min-window 0.2");
        Ran::from(command.env("RAYON_NUM_THREADS", threads).output().unwrap())
    };
    assert_eq!(on("1").exits(1).stdout, on("7").stdout);
}

#[test]
fn a_failed_window_names_its_place_and_a_command_that_shows_it_again() {
    let scratch = Scratch::default();
    let failure = &scratch
        .headless("verify --seeds 3..4 --set minJumpWindow=0.05 --min-window 0.15 --json")
        .exits(1)
        .json()["failures"][0];
    assert!(failure["seed"] == 3 && failure["jump"].is_u64() && failure["tick"].is_u64());
    let again = failure["command"].as_str().unwrap().strip_prefix("runner-headless").unwrap();
    assert_eq!(&scratch.headless(&format!("{again} --json")).exits(1).json()["failures"][0], failure);
}

#[test]
fn verify_finds_a_route_or_says_why_not() {
    let scratch = Scratch::default();
    scratch.write("l.toml", LEDGE);
    let json = scratch.headless("verify --level l.toml --record r.replay --json").exits(0).json();
    assert_eq!(json["winnable"], true);
    scratch.headless("replay r.replay").exits(0).says(&["finished"]);
    scratch.headless("verify --level l.toml --set fuel=0").exits(1).says(&[
        "NOT winnable",
        "proved: no play",
        "missed: the ground at x = 150, y = 250, by 96 px",
        "x = 125, y = 150",
    ]);
    assert!(scratch.headless("verify --level l.toml --effort 10 --json").exits(3).json()["winnable"].is_null());
    scratch.headless("verify --level workshop l.toml").exits(0).says(&["skipped (no goal)", "l.toml: winnable"]);
}

#[test]
fn diff_shows_what_follows_and_fails_only_for_a_real_break() {
    let scratch = Scratch::default();
    scratch
        .write("levels/l.toml", LEDGE)
        .write("old.toml", "")
        .write("new.toml", "jumpHeight = 70")
        .write("mild.toml", "jumpHeight = 90");
    let json = scratch.headless("diff old.toml new.toml --level levels --json").exits(1).json();
    assert_eq!(json["changed"], serde_json::json!([{ "key": "jumpHeight", "old": 100.0, "new": 70.0 }]));
    assert_near(&json["jump"]["full"]["new"]["height"], 70.0 + 560.0 * 0.2);
    assert_eq!(json["levels"][0]["before"], true);
    assert_eq!(json["levels"][0]["after"], false);
    scratch.headless("diff old.toml new.toml --level levels --markdown").exits(1).says(&[
        "| `jumpHeight` | `100` | `70` |",
        "hardest window",
        "BROKEN",
        "misses the ground at x = 150, y = 250, by 14 px",
    ]);

    scratch.headless("diff old.toml mild.toml --level levels").exits(0).says(&["breaks no level"]);
    scratch.headless("diff new.toml old.toml --level levels").exits(0);
    scratch.headless("diff old.toml old.toml").exits(0).says(&["No key changed"]);
    scratch.headless("diff old.toml old.toml --set maxRunSpeed=9000").exits(1).says(&["no course"]);
    let unsure = scratch.headless("diff old.toml new.toml --level levels --effort 2 --json").exits(3).json();
    assert!(unsure["levels"][0]["before"].is_null());
    assert_eq!(unsure["levels"][0]["broken"], false);
}

#[test]
fn every_plot_is_svg_with_labelled_axes_and_its_subject() {
    let scratch = Scratch::default();
    scratch.write("l.toml", LEDGE);
    for (command, subject) in [
        ("jump", "class=\"terminal\""),
        ("jump --set sprintSpeed=480", ">running 260 px<"),
        ("diff floaty snappy", "stroke-dasharray"),
        ("course", "hold "),
        ("run --bot --mode ninja", "class=\"rising\""),
        ("run --bot --level l.toml", "class=\"boosting\""),
        ("verify --level l.toml --quick", "class=\"boosting\""),
        ("verify --level l.toml", "class=\"route\""),
        ("verify --level l.toml --set fuel=0", ">missed by 96 px<"),
    ] {
        scratch.headless(&format!("{command} --plot p.svg"));
        let svg = scratch.read("p.svg");
        assert!(roxmltree::Document::parse(&svg).unwrap().root_element().has_tag_name("svg"));
        assert!(svg.contains(subject) && svg.contains(", px</text>") && !svg.contains("NaN"), "{command}");
        std::fs::remove_file(scratch.path("p.svg")).unwrap();
    }
}

#[test]
fn a_junit_report_has_times_and_class_names_that_no_reader_splits() {
    let scratch = Scratch::default();
    scratch.write("v1.2/good.toml", "expect = { x = 0 }");
    scratch.write("v1.2/high.jump.toml", "expect = { x = 9 }");
    scratch.write("v1.2/cut.replay", "");
    scratch.headless("test ./v1.2 --junit r.xml").exits(2);

    let xml = scratch.read("r.xml");
    let report = roxmltree::Document::parse(&xml).unwrap();
    let tagged = |tag: &'static str| report.descendants().filter(move |node| node.has_tag_name(tag));
    for node in tagged("testsuites").chain(tagged("testsuite")).chain(tagged("testcase")) {
        let seconds = node.attribute("time").and_then(|time| time.parse::<f64>().ok());
        assert!(seconds.is_some_and(f64::is_finite), "{node:?}");
    }
    let classes: Vec<_> = tagged("testcase").map(|node| node.attribute("classname").unwrap()).collect();
    assert_eq!(classes.join(" ").replace('\\', "/"), "v1_2/cut v1_2/good v1_2/high_jump");
    assert!(tagged("testcase").next().unwrap().attribute("file").unwrap().ends_with("cut.replay"));
    assert_eq!(tagged("error").count(), 1);
    assert_eq!(tagged("failure").count(), 1);
}

#[test]
fn every_command_that_seeks_a_goal_says_when_it_is_behind_the_wall() {
    const FAULT_AND_CURE: [&str; 2] = ["the goal is behind the wall at x = 0", "add 40 to every x"];
    let room = |goal_x: i32| {
        format!(
            "start = [5, 10]\ngoal = {{ x = {goal_x}, y = 10, width = 16, height = 16 }}\n\
             box = {{ x = -40, y = 0, width = 80, height = 10 }}"
        )
    };
    let scratch = Scratch::default();
    scratch.write("t.toml", "jumpHeight = 10\nfuel = 0").write("behind.toml", room(-16));

    scratch.headless("verify --config t.toml --level behind.toml").exits(1).says(&FAULT_AND_CURE);
    scratch.headless("verify --config t.toml --level behind.toml --json").exits(1).says(&FAULT_AND_CURE);
    scratch.headless("diff t.toml t.toml --level behind.toml").exits(0).says(&FAULT_AND_CURE);
    scratch.headless("diff t.toml t.toml --level behind.toml --json").exits(0).says(&FAULT_AND_CURE);
    scratch.headless("run --bot --level behind.toml").exits(2).says(&FAULT_AND_CURE);

    scratch.write("poking-out.toml", room(-15));
    let report = scratch.headless("verify --config t.toml --level poking-out.toml").exits(0).stdout;
    assert!(!report.contains("behind"), "{report}");
}
