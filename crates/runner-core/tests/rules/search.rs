//! The level search with momentum, sprint, walls, the hang and dropping through.

use proptest::prelude::*;
use runner_core::check::{Finding, search};
use runner_core::{Outcome, State, World};

use crate::room::{BARE_JUMP, level_text, room, setup};
use crate::strategies::{any_keys, foot_settings, held_for, hold_settings};
use crate::{check_cases, play};

/// Enough for each of these, and little enough that a search which goes astray is soon over.
const EFFORT: usize = 3_000_000;

/// `None` if it gave up. A route must really finish the level.
pub fn winnable(settings: &str, level: &str) -> Option<bool> {
    let setup = setup(settings, level);
    let found = search(&setup, EFFORT, || true).unwrap();
    if let Finding::Route(route) = &found.finding {
        let mut world = World::new(setup).unwrap();
        play(&mut world, &route.to_string());
        assert_eq!(world.outcome(), Outcome::Finished);
    }
    found.winnable()
}

/// The start is at the brink, with `run_up` pixels of floor behind it.
fn gap(run_up: f64, width: f64) -> String {
    let boxes = [(0.0, -10.0, run_up, 10.0, false), (run_up + width, -10.0, 100.0, 10.0, false)];
    let goal = format!("[goal]\nx = {}\ny = 0\nwidth = 5\nheight = 5\n", run_up + width + 90.0);
    level_text((run_up - 25.0, 0.0), boxes) + &goal
}

#[test]
fn it_sprints() {
    assert_eq!(winnable(&format!("{BARE_JUMP} sprintSpeed=500"), &gap(100.0, 260.0)), Some(true));
    assert_eq!(winnable(&format!("{BARE_JUMP} sprintSpeed=500"), &gap(100.0, 280.0)), Some(false));
}

#[test]
fn it_goes_back_for_a_long_run_up() {
    // Top speed takes 300 px, and then a jump crosses 175.
    let slow = format!("{BARE_JUMP} timeToTopSpeed=2 timeToStop=2 timeToTurn=0.3 airControl=0 airFriction=0");
    assert_eq!(winnable(&slow, &gap(350.0, 165.0)), Some(true));
    // After 100 px it has 173 px/s, which crosses 112.
    assert_eq!(winnable(&slow, &gap(100.0, 105.0)), Some(true));
    assert_eq!(winnable(&slow, &gap(100.0, 120.0)), Some(false));
}

#[test]
fn a_wall_that_no_speed_gets_over_takes_few_places_to_rule_out() {
    let settings = format!("{BARE_JUMP} timeToTopSpeed=1 timeToStop=1 sprintSpeed=450 runningJumpScale=1.2");
    let ruled_out =
        search(&setup(&settings, &room(&["box 1000 0 50 121", "goal 1100 0 5 5"])), 100_000, || true).unwrap();
    assert_eq!(ruled_out.winnable(), Some(false));
    assert_eq!(ruled_out.nearest_standing.x, 975.0);
    assert_eq!(winnable(&settings, &room(&["box 1000 0 50 119", "goal 1100 0 5 5"])), Some(true));
}

#[test]
fn it_holds_for_the_hang() {
    // That takes the jump to 0.75 s.
    assert_eq!(winnable(&format!("{BARE_JUMP} apexSpeed=400 apexGravityScale=0.5"), &gap(100.0, 240.0)), Some(true));
    assert_eq!(winnable(BARE_JUMP, &gap(100.0, 240.0)), Some(false));
}

#[test]
fn it_takes_a_run_up_for_height() {
    let level = room(&["box 300 0 50 138", "goal 340 150 5 60"]);
    assert_eq!(winnable(&format!("{BARE_JUMP} timeToTopSpeed=1 runningJumpScale=1.4"), &level), Some(true));
}

#[test]
fn it_climbs_a_chimney_and_a_single_wall() {
    let chimney = room(&["box 50 0 20 900", "box 200 0 20 900", "goal 70 800 130 10"]);
    assert_eq!(winnable(&format!("{BARE_JUMP} wallJumpSpeed=400 airControl=0 airFriction=0"), &chimney), Some(true));
    assert_eq!(winnable(BARE_JUMP, &chimney), Some(false));
    let cliff = room(&["box 200 0 200 600", "goal 300 600 10 10"]);
    assert_eq!(winnable(&format!("{BARE_JUMP} wallJumpSpeed=300"), &cliff), Some(true));
}

#[test]
fn it_drops_through_a_plank() {
    let boxes = [(0.0, -10.0, 200.0, 10.0, false), (0.0, 100.0, 200.0, 5.0, true), (200.0, 0.0, 9.0, 999.0, false)];
    let level = level_text((50.0, 105.0), boxes) + "[goal]\nx = 10\ny = 0\nwidth = 5\nheight = 5\n";
    assert_eq!(winnable(&format!("{BARE_JUMP} dropThrough=true"), &level), Some(true));
    assert_eq!(winnable(BARE_JUMP, &level), Some(false));
}

#[test]
fn a_ledge_that_random_keys_reached_is_never_called_out_of_reach() {
    let ledge = (0.0..500.0, 0.0..400.0, 10.0..120.0, 5.0..150.0, prop::bool::weighted(0.2));
    let keys = prop::collection::vec((any_keys(), 1..25_u32), 120);
    let cases = (hold_settings(), foot_settings(), prop::collection::vec(ledge, 4..10), keys);
    check_cases(400, 33, cases, |(hold, foot, ledges, keys)| {
        let settings = format!("jumpHeight=60 fuel=0.1 tickRate=60 {hold} {foot}");
        let walls =
            [(0.0, -20.0, 800.0, 20.0, false), (800.0, -20.0, 9.0, 900.0, false), (0.0, 880.0, 800.0, 9.0, false)];
        let level = level_text((700.0, 0.0), walls.into_iter().chain(ledges));
        let mut world = World::new(setup(&settings, &level)).unwrap();
        let mut highest = world.player().position;
        for (keys, ticks) in keys {
            for tick in 0..ticks {
                world.step_with(held_for(keys, tick));
                let player = world.player();
                if player.state == State::Grounded && player.position.y > highest.y {
                    highest = player.position;
                }
            }
        }
        let goal = format!("[goal]\nx = {}\ny = {}\nwidth = 25\nheight = 1\n", highest.x, highest.y);
        let verdict = winnable(&settings, &(level + &goal));
        assert_ne!(verdict, Some(false));
        verdict.is_some() && highest.y > 0.0
    });
}
