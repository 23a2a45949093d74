//! The endless run's obstacles, coins and districts, from a command line.

use std::collections::BTreeSet;

use runner_tests::Scratch;
use serde_json::Value;

const TUNING: &str = "obstacleChance = 0.65\ncoinChance = 0.35\ndistrictTime = 36\ncloseCallDistance = 16";
const COURSE: &str = "--config t.toml --seed 4";

fn scratch() -> Scratch {
    let scratch = Scratch::default();
    scratch.write("t.toml", TUNING);
    scratch
}

fn list<'a>(course: &'a Value, name: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    course[name].as_array().unwrap().iter()
}

/// Presses at `when` in each window, and holds for `extra` ticks more than it asks.
fn script(jumps: &[&Value], when: &str, extra: u64) -> String {
    let mut text = String::new();
    let mut tick = 0;
    for jump in jumps {
        let [press, hold] = [when, "holdTicks"].map(|field| jump[field].as_u64().unwrap());
        let hold = hold + extra;
        text += &format!("{}\n{}\n", press - tick, if hold == 0 { "1 tap".to_owned() } else { format!("{hold} jump") });
        tick = press + hold.max(1);
    }
    text
}

#[test]
fn a_script_made_from_the_listing_gets_through_by_either_road() {
    let scratch = scratch();
    let course = scratch.headless(&format!("course {COURSE} --platforms 160 --json")).exits(0).json();
    let kinds: BTreeSet<_> = list(&course, "obstacles").map(|obstacle| obstacle["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds.len(), 10, "{kinds:?}");
    let ticks: Vec<_> = list(&course, "obstacles").map(|obstacle| obstacle["tick"].as_u64().unwrap()).collect();
    assert!(ticks.is_sorted());

    let low: Vec<_> = list(&course, "jumps").collect();
    let mut high: Vec<_> = list(&course, "jumps").filter(|jump| jump["target"] != "fork").collect();
    high.extend(list(&course, "highRoad"));
    high.sort_by_key(|jump| jump["firstTick"].as_u64());
    assert!(high.len() > low.len());
    for jumps in [low, high] {
        for (when, extra) in [("firstTick", 0), ("lastTick", 18)] {
            scratch.write("keys.txt", script(&jumps, when, extra));
            let end = scratch.headless(&format!("run {COURSE} --script keys.txt --json")).exits(0).json();
            assert_eq!(end["outcome"], "running", "{when}: {end}");
            assert!(["coins", "closeCalls", "bonus"].iter().all(|count| end[count].as_u64() > Some(20)), "{end}");
        }
    }
}

#[test]
fn a_death_names_its_obstacle() {
    let scratch = scratch();
    let course = scratch.headless(&format!("course {COURSE} --json")).exits(0).json();
    let before_the_barrel: Vec<_> = list(&course, "jumps").take_while(|jump| jump["target"] != "barrel").collect();
    scratch.write("keys.txt", script(&before_the_barrel, "firstTick", 0) + "999");
    let run = |flags: &str| scratch.headless(&format!("run {COURSE} --script keys.txt {flags}")).exits(0);
    run("").says(&["cause: hazard", "A barrel rolls at you"]);
    let end = run("--json").json();
    let barrel = list(&course, "obstacles").find(|obstacle| obstacle["kind"] == "barrel").unwrap();
    assert_eq!([&end["obstacle"], &end["ticks"]], [&barrel["kind"], &barrel["tick"]]);
}

#[test]
fn the_table_the_plot_and_verify_show_them_too() {
    let scratch = scratch();
    let words = ["barrel", "(birds)", "(hall)", "high road: fork", "(gate to "];
    scratch.headless(&format!("course {COURSE} --platforms 80")).exits(0).says(&words);
    scratch.headless(&format!("course {COURSE} --plot p.svg")).exits(0);
    assert!([">barrel<", ">birds<", ">coin<"].iter().all(|label| scratch.read("p.svg").contains(label)));
    scratch.headless("verify --config t.toml --seeds 0..3").exits(0).says(&["more on high roads", "coins taken"]);
    scratch
        .headless("verify --config t.toml --set fuel=0 --seeds 0..1")
        .exits(0)
        .says(&["left out, since", "beam, fork"]);
    scratch.headless("diff t.toml t.toml --set fuel=0").exits(0).says(&["leave them out: ", "beam, fork"]);
    scratch.headless(&format!("run {COURSE} --bot --record r.replay")).exits(0);
    scratch.headless("replay r.replay --set closeCallDistance=99").exits(0).says(&["close calls", "bonus"]);
}
