//! The exported code, run by its own engine or compiler beside our step.

mod cases;

use std::process::Command;

use runner_core::Key;
use runner_tests::{Ran, Scratch, repo};

use crate::cases::{Trial, places};

/// Exports a trial with these further flags, and returns what its harness prints for this job.
type Engine = fn(&Trial, &str, &str) -> String;

fn output(scratch: &Scratch, command: &mut Command) -> String {
    let ran = Ran::from(command.current_dir(scratch.path("")).output().expect("it should be installed")).exits(0);
    assert_eq!(ran.stderr, "");
    ran.stdout
}

fn csharp(trial: &Trial, flags: &str, job: &str) -> String {
    let scratch = Scratch::default();
    scratch.write("job.txt", job).headless(&format!("export csharp . {} {flags}", trial.flags)).exits(0);
    let harness = repo("tests/engines/Harness.cs");
    output(&scratch, Command::new("mcs").args(["-warnaserror", "-out:harness.exe", "RunnerMotion.cs"]).arg(harness));
    output(&scratch, Command::new("mono").args(["harness.exe", "job.txt"]))
}

fn godot_command(scratch: &Scratch) -> Command {
    let mut godot = Command::new(std::env::var_os("GODOT").unwrap_or("godot".into()));
    godot.env("XDG_DATA_HOME", scratch.path("data")).args(["--headless", "--path", "."]);
    godot
}

fn godot(trial: &Trial, flags: &str, job: &str) -> String {
    let scratch = Scratch::default();
    scratch.write("job.txt", job).write("l.toml", format!("start = [1400, 100]\n{}", trial.parts()));
    scratch.write("harness.gd", include_str!("harness.gd"));
    scratch.headless(&format!("export godot . --level l.toml {} {flags}", trial.flags)).exits(0);
    let rate = trial.tuning[Key::TickRate].to_string();
    output(&scratch, godot_command(&scratch).args(["--fixed-fps", &rate, "--quit-after", "50000", "-s", "harness.gd"]))
}

fn follows_our_step(engine: Engine) {
    let mut faults = Vec::new();
    for rate in [60, 120] {
        let mut worst = std::collections::BTreeMap::new();
        for trial in Trial::all(rate) {
            for (case, miss) in trial.cases.iter().zip(trial.misses(&engine(&trial, "", &trial.job()))) {
                worst.entry(case.name).and_modify(|worst| *worst = miss.max(*worst)).or_insert(miss);
                if miss > case.allowed {
                    faults.push(format!("{} is {miss:.2} px off with {}", case.name, trial.flags));
                }
            }
        }
        println!("the worst misses at {rate} ticks a second: {worst:.2?}");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    let classic = Trial::all(60).into_iter().find(|trial| trial.flags.contains("classic")).unwrap();
    assert!(classic.misses(&engine(&classic, "--set jumpHeight=101", &classic.job()))[0] > classic.cases[0].allowed);

    // Knocked up from the floor at 400 px/s, against 3,200 px/s².
    let knock = format!("rate 60\nbox 0 0 4000 100\ncase 1400 100 - - -k{}", " -".repeat(20));
    let peak = places(&engine(&classic, "", &knock)).map(|place| place.y).fold(0.0, f64::max);
    assert!((peak - 125.0).abs() < 0.5, "{peak}");
}

#[test]
#[ignore = "needs Mono"]
fn csharp_follows_our_step() {
    follows_our_step(csharp);
}

#[test]
#[ignore = "needs Mono"]
fn csharp_for_unity_is_well_formed() {
    let scratch = Scratch::default();
    scratch.headless("export csharp .").exits(0);
    assert_eq!(output(&scratch, Command::new("mcs").args(["--parse", "RunnerPlayer.cs"])), "");
}

#[test]
#[ignore = "needs Godot 4"]
fn godot_follows_our_step() {
    follows_our_step(godot);
}

#[test]
#[ignore = "needs Godot 4"]
fn godot_plays_each_project_with_no_error() {
    let levels = runner_io::CAMPAIGN.iter().map(|level| format!("--level {}", level.name));
    for flags in levels.chain([String::new(), "--level @configs/maps/castle.tmx".to_owned()]) {
        let scratch = Scratch::default();
        scratch.headless(&format!("export godot . {flags}")).exits(0);
        let said = output(&scratch, godot_command(&scratch).args(["--fixed-fps", "60", "--quit-after", "60"]));
        assert!(said.starts_with("Godot Engine v4"), "{flags}: {said}");
    }
}

#[test]
#[ignore = "needs Godot 4"]
fn godot_writes_a_log_as_the_docs_say_and_fit_finds_its_jump() {
    let page = std::fs::read_to_string(repo("docs/engines.md")).unwrap();
    let logger = page.split("```gdscript").nth(1).unwrap().split("```").next().unwrap();
    let steps = [("-", 10), ("-j", 3), ("-", 70), ("-r", 20), ("-rj", 40), ("-l", 50)];
    let ticks: String = steps.iter().map(|&(keys, count)| format!(" {keys}").repeat(count)).collect();
    let scratch = Scratch::default();
    scratch.write("l.toml", "start = [100, 100]\nbox = { x = 0, y = 0, width = 900, height = 100 }");
    scratch.headless("export godot . --level l.toml --set tickRate=60").exits(0);
    scratch.write("runner_player.gd", include_str!("usual_player.gd")).write("harness.gd", include_str!("harness.gd"));
    scratch.write("log.gd", logger.replace("user://", "res://")).write("job.txt", format!("case 100 100{ticks}"));
    output(&scratch, godot_command(&scratch).args(["--fixed-fps", "60", "--quit-after", "500", "-s", "harness.gd"]));

    let fit = scratch.headless("fit --trace log.csv --y-down --json").exits(0).json();
    let number = |key: &str| fit["tuning"][key].as_f64().unwrap();
    // Its first tick has no gravity, which is as if it left half a tick's worth faster.
    let speed = 400.0 + 980.0 / 120.0;
    assert!((number("jumpHeight") - speed * speed / (2.0 * 980.0)).abs() < 0.2, "{fit}");
    assert!(number("walkSpeed") == 220.0 && fit["error"].as_f64().unwrap() < 0.2, "{fit}");
    assert_eq!(fit["changed"], serde_json::json!(["jumpHeight", "timeToJumpApex", "fuel", "walkSpeed"]));
}

#[test]
#[ignore = "needs Godot 4"]
fn godot_keeps_the_player_on_a_slope_going_down() {
    let scratch = Scratch::default();
    let slope = "slope = { x = 100, y = 0, width = 400, height = 300, rises = 'left' }";
    scratch.write("l.toml", format!("start = [20, 300]\nbox = {{ x = 0, y = 0, width = 100, height = 300 }}\n{slope}"));
    scratch
        .write("harness.gd", include_str!("harness.gd"))
        .write("job.txt", format!("case 20 300{}", " -r".repeat(80)));
    scratch.headless("export godot . --level l.toml --set tickRate=60").exits(0);
    let said = output(
        &scratch,
        godot_command(&scratch).args(["--fixed-fps", "60", "--quit-after", "500", "-s", "harness.gd"]),
    );
    let above = places(&said).map(|place| place.y - (500.0 - place.x.max(100.0)) * 0.75);
    assert!(places(&said).last().unwrap().x > 300.0 && above.fold(0.0, f64::max) < 0.5, "{said}");
}
