//! `fit`, from wishes and from logs.

use runner_core::check::{Approach, Press};
use runner_core::{DVec2, Key, Tuning};
use runner_tests::take::Take;
use runner_tests::{Ran, Scratch};
use serde_json::Value;

const JUMPS: &str = "10; 100 tap; 6 jump; 100; 12 jump; 110; 130 jump; 10";
const FOOTWORK: &str = "150 right; 110 right jump; 170; 150 left sprint; 110 left sprint jump; 40 left; 80 right; \
                        10 right jump; 60 left jump; 50 left; 9 left jump; 250";

/// How a game logs a place.
type Lens = fn(DVec2) -> DVec2;

fn take(tuning: &Tuning, steps: &str) -> Take {
    Take::new(tuning, DVec2::new(5000.0, 100.0), "box = { x = 0, y = 0, width = 20000, height = 100 }").play(steps)
}

/// The rows of a log, with each place as `seen`. A tap shows as its whole frame.
fn rows(tuning: &Tuning, steps: &str, seen: Lens) -> Vec<String> {
    let take = take(tuning, steps);
    let mut rows = vec!["time,x,y,jump,left,right,sprint".to_owned()];
    for (tick, (controls, place)) in [(Default::default(), take.start)].iter().chain(&take.ticks).enumerate() {
        let input = controls.input();
        let DVec2 { x, y } = seen(*place);
        let [jump, left, right, sprint] =
            [input.jump || input.tap, input.left, input.right, controls.sprint()].map(u8::from);
        rows.push(format!("{},{x},{y},{jump},{left},{right},{sprint}", tick as f64 / tuning[Key::TickRate]));
    }
    rows
}

fn fitted(rows: &[String], flags: &str) -> Tuning {
    let ran = Scratch::default().write("log.csv", rows.join("\n")).headless(&format!("fit --trace log.csv {flags}"));
    Tuning::parse("the output", &ran.exits(0).stdout).unwrap()
}

/// The furthest apart that the two come in the three standing jumps, and if `on_foot` in jumps that go along too.
fn gap_between_arcs(one: &Tuning, other: &Tuning, on_foot: bool) -> f64 {
    let other = other.with_keys_of(one, &[Key::TickRate]).unwrap();
    let mut gap = 0.0_f64;
    for (press, approach) in
        Press::ALL.into_iter().flat_map(|press| [(press, Approach::Standing), (press, Approach::Running)])
    {
        if approach == Approach::Running && !on_foot {
            continue;
        }
        let [one, other] = [one, &other].map(|tuning| press.measure_on_foot(tuning, approach).path);
        // The last sample is the landing, which falls between two ticks.
        for (a, b) in one[..one.len() - 1].iter().zip(&other[..other.len() - 1]) {
            let apart = (a.position - b.position).abs();
            gap = gap.max(apart.y).max(if on_foot { apart.x } else { 0.0 });
        }
    }
    gap
}

fn presets() -> impl Iterator<Item = (&'static str, Tuning)> {
    runner_io::PRESETS.iter().map(|preset| (preset.name, Tuning::parse(preset.name, preset.text).unwrap()))
}

#[test]
fn each_preset_comes_back_from_its_own_log_exact_or_in_whole_pixels() {
    let ways = [((|place| place) as Lens, 0.5), (DVec2::round, 1.5)];
    for (name, preset) in presets() {
        for (seen, allowed) in ways {
            let found = fitted(&rows(&preset, &format!("{JUMPS}; {FOOTWORK}"), seen), "--config floaty");
            let gap = gap_between_arcs(&preset, &found, true);
            println!("{name}: {gap:.2} px, of {allowed} allowed");
            assert!(gap < allowed, "{name} is {gap} px off as {:?}", found.settings(Key::ALL));
        }
    }
    assert!(gap_between_arcs(&Tuning::default(), &Tuning::default().with(&["jumpHeight=101"]).unwrap(), false) > 0.5);
}

#[test]
fn each_presets_jump_comes_back_from_a_trace_of_ours_which_has_no_keys() {
    for (name, preset) in presets() {
        let scratch = Scratch::default();
        scratch.write("flat.toml", "start = [100, 100]\nbox = { x = 0, y = 0, width = 900, height = 100 }");
        scratch
            .headless(&format!(
                "run --level flat.toml --script @tests/scripts/three-jumps.txt --config {name} --trace t.csv"
            ))
            .exits(0);
        let found = Tuning::parse("the output", &scratch.headless("fit --trace t.csv").exits(0).stdout).unwrap();
        assert!(gap_between_arcs(&preset, &found, false) < 0.5, "{name} as {:?}", found.settings(Key::ALL));
    }
}

#[test]
fn it_turns_on_no_key_that_the_log_does_not_need_and_keeps_what_the_log_does_not_show() {
    let game = Tuning::default().with(&["jumpHeight=48", "fuel=0.12", "fallGravityScale=1.5", "airJumps=1"]).unwrap();
    let start = "--set apexSpeed=200 --set apexGravityScale=0.5 --set coyoteTime=0.2 --set sprintSpeed=500";
    let found = fitted(&rows(&game, &format!("{JUMPS}; 6 jump; 20; 100 jump"), DVec2::round), start);
    assert!(gap_between_arcs(&game, &found, false) < 1.0);
    let keys = [
        Key::ApexSpeed,
        Key::BoostGravityScale,
        Key::BoostSpeedScale,
        Key::CoyoteTime,
        Key::SprintSpeed,
        Key::AirJumps,
    ];
    let has_a_hang = found[Key::ApexSpeed] > 0.0 && found[Key::ApexGravityScale] < 1.0;
    assert!(
        !has_a_hang && keys[1..].iter().map(|&key| found[key]).eq([0.0, 1.0, 0.2, 500.0, 1.0]),
        "{:?}",
        found.settings(&keys)
    );
}

#[test]
fn a_log_may_have_uneven_frames_y_down_and_any_spreadsheets_dialect() {
    let (_, game) = presets().find(|(name, _)| *name == "celeste-like").unwrap();
    let all = rows(&game.with(&["tickRate=240"]).unwrap(), JUMPS, |place| DVec2::new(place.x, 300.5 - place.y));
    // A frame can be dropped only where the keys stay the same through the next.
    let keys = |index: usize| all.get(index).map(|row| row.splitn(4, ',').nth(3));
    let is_kept = |index: usize| index < 2 || index * index % 7 == 2 || keys(index) != keys(index + 1);
    let mut log =
        vec!["\u{feff}Godot Engine v4".to_owned(), "\"Time (s)\"; X; Y; JUMP; Left; Right; Sprint".to_owned()];
    log.extend(
        (1..all.len())
            .filter(|&index| is_kept(index))
            .map(|index| all[index].replace(',', ";").replace('.', ",") + "\r"),
    );
    assert!(gap_between_arcs(&game, &fitted(&log, "--y-down"), false) < 0.5);
    Scratch::default().write("l.csv", log.join("\n")).headless("fit --trace l.csv").exits(2).says(&["add --y-down"]);
}

#[test]
fn a_bad_log_is_refused_with_its_line_and_its_cure() {
    for (log, words) in [
        ("", "no header"),
        ("time,y\n0,0", "no `jump` column"),
        ("time,y,jump,y\n", "two columns"),
        ("time,y,jump\n", "never leaves the ground"),
        ("time,y,jump\n0,0,0\n0.1,nan,1", "l.csv:3: `y` is `nan`"),
        ("time,y,jump\n0,0,0\n0.1,5", "l.csv:3: `jump` is ``"),
        ("time,y,jump\n0,0,0\n0,1,5,5,1", "decimal comma"),
        ("time,y,jump\n0.2,0,0\n0.1,5,1", "l.csv:3: the time does not go on"),
        ("time,y,jump\n0,0,0\n17,5,1\n33,9,1", "not in milliseconds"),
        ("time,y,jump\n0,0,0\n0.1,5,1\n0.2,-9,1", "l.csv:4: the player is 9 px below"),
    ] {
        Scratch::default().write("l.csv", log).headless("fit --trace l.csv").exits(2).says(&[words]);
    }
}

#[test]
fn it_says_how_far_off_it_is_and_draws_the_log() {
    let scratch = Scratch::default();
    scratch.write("log.csv", rows(&Tuning::default(), "10; 60 tap", |place| place).join("\n"));
    let ran =
        scratch.headless("fit --trace log.csv --set jumpHeight=90 --keep jumpHeight --plot p.svg --json").exits(0);
    assert!(ran.json()["tuning"]["jumpHeight"] == 90 && ran.json()["error"].as_f64().unwrap() > 1.0);
    assert_eq!(ran.stderr_lines("note: there is no long hold").len(), 1);
    let plot = scratch.read("p.svg");
    assert!(plot.find("class=\"dots\"").unwrap() < plot.find("<polyline").unwrap());
}

fn wishes(wishes: &str, flags: &str) -> Ran {
    Scratch::default().headless(&format!("fit --want {} {flags}", wishes.replace(' ', " --want ")))
}

#[test]
fn wishes_are_met_by_the_real_step_with_no_key_turned_on() {
    let ran = wishes("full.height=64 tap.airTime=0.35 running.distance=140", "").exits(0);
    let jump = Scratch::default().write("t.toml", &ran.stdout).headless("jump --config t.toml --json").json();
    for (figure, wanted) in [("/full/height", 64.0), ("/tap/airTime", 0.35), ("/running/distance", 140.0)] {
        assert!((jump.pointer(figure).unwrap().as_f64().unwrap() - wanted).abs() < 0.005, "{jump}");
    }
    let changed = |ran: Ran| ran.exits(0).json()["changed"].to_string();
    // 200 px more at 800 px/s; and a fall in 0.2 s of what rises in 0.3.
    assert_eq!(wishes("full.height=300", "").stdout, "fuel = 0.25\n");
    assert!(wishes("tap.timeToApex=0.3 tap.airTime=0.5", "").stdout.contains("fallGravityScale = 2.25\n"));
    assert_eq!(changed(wishes("full.height=300", "--keep fuel --json")), r#"["timeToJumpApex"]"#);
    let kept = Tuning::parse("", &wishes("tap.height=25", "--keep gravity").stdout).unwrap();
    assert!((kept[Key::Gravity] - 3200.0).abs() < 1e-6 && kept[Key::JumpHeight] == 25.0);
}

#[test]
fn a_sprint_keeps_its_lead_over_the_walk_and_a_stop_is_set_by_its_own_key() {
    let start = "--set sprintSpeed=450 --set timeToStop=0.05";
    let found = Tuning::parse("", &wishes("running.distance=173.25", start).exits(0).stdout).unwrap();
    // The full jump lasts 0.86625 s.
    assert!((found[Key::SprintSpeed] - 200.0).abs() < 0.01 && (found[Key::WalkSpeed] - 200.0 / 1.5).abs() < 0.01);
    let stop = wishes("footwork.walk.stop.distance=30", &format!("{start} --json")).json();
    assert!(stop["changed"] == serde_json::json!(["timeToStop"]) && stop["tuning"]["timeToStop"] == 0.2, "{stop}");
}

#[test]
fn a_game_that_never_sprints_gets_no_sprint_and_other_moves_that_are_on_are_named() {
    let scratch = Scratch::default();
    scratch.write("log.csv", rows(&Tuning::default(), "10; 30 right; 70 right jump; 30", |place| place).join("\n"));
    let ran = scratch.headless("fit --trace log.csv --set sprintSpeed=420 --set wallJumpSpeed=300 --json").exits(0);
    assert_eq!(ran.json()["changed"], serde_json::json!(["sprintSpeed"]));
    assert!(ran.stderr_lines("note: no log")[0].contains("cornerCorrection 4, wallJumpSpeed 300"));
}

#[test]
fn every_figure_of_jump_can_be_wanted() {
    fn figures(path: &str, value: &Value, all: &mut Vec<String>) {
        match value.as_object() {
            Some(fields) => {
                for (name, field) in fields {
                    figures(&format!("{path}.{name}"), field, all);
                }
            }
            None => all.push(format!("{}={value}", &path[1..])),
        }
    }
    let mut all = Vec::new();
    figures("", &Scratch::default().headless("jump --config mario-like --json").json(), &mut all);
    let found = wishes(&all.join(" "), "--set tickRate=60 --json").exits(0).json();
    assert!(all.len() > 50 && found["error"].as_f64().unwrap() <= 0.005, "{found}");
}

#[test]
fn wishes_that_clash_are_named_and_the_others_are_not() {
    let ran = wishes("tap.airTime=0.4 tap.height=100 running.distance=200 full.height=50", "--json").exits(1);
    assert_eq!(ran.json()["clash"], serde_json::json!(["tap.height=100", "full.height=50"]));
    assert!((ran.json()["error"].as_f64().unwrap() - 25.0).abs() < 2.0);
    for (wish, words) in
        [("ful.hight=3", "`full.height`?"), ("full.height=6,4", "plain number"), ("coyoteTime=1", "--set")]
    {
        wishes(wish, "").exits(2).says(&[words]);
    }
}
