//! The search, with each part.

use proptest::prelude::*;
use runner_core::{Event, Outcome, State, World};

use crate::check_cases;
use crate::room::{BARE_JUMP, level_text, room, setup};
use crate::search::winnable;
use crate::strategies::held_for;

/// A room that ends at x = 600.
fn is_winnable(pieces: &[&str]) -> Option<bool> {
    winnable(BARE_JUMP, &room(&[pieces, &["box 600 0 10 2000"]].concat()))
}

#[test]
fn it_gets_up_a_cliff_by_each_part_and_not_without() {
    let with = |part: &str| is_winnable(&["box 400 0 200 300", "goal 500 300 20 20", part]);
    assert_eq!(with("slope 250 0 150 300 rises='right'"), Some(true));
    assert_eq!(with("slope 310 0 90 180 rises='right'"), Some(false));
    assert_eq!(with("ladder 300 0 30 210"), Some(true));
    assert_eq!(with("ladder 300 0 30 190"), Some(false));
    assert_eq!(with("spring 300 0 30 10 bounceHeight=295"), Some(true));
    assert_eq!(with("spring 300 0 30 10 bounceHeight=285"), Some(false));
    assert_eq!(with("plank 300 0 60 10 moveBy=[0,200] period=9"), Some(true));
    assert_eq!(with("plank 300 0 60 10 moveBy=[0,180] period=9"), Some(false));
}

#[test]
fn it_climbs_down_through_a_floor() {
    let boxes = [(0.0, -10.0, 200.0, 10.0, false), (0.0, 300.0, 200.0, 5.0, true), (200.0, 0.0, 9.0, 999.0, false)];
    let level = level_text((50.0, 305.0), boxes) + "[goal]\nx = 10\ny = 0\nwidth = 5\nheight = 5\n";
    assert_eq!(winnable(BARE_JUMP, &(level + "[[ladder]]\nx = 120\ny = 0\nwidth = 20\nheight = 305\n")), Some(true));
}

#[test]
fn it_waits_for_a_slow_ferry_that_starts_on_the_far_side() {
    let docks = level_text((50.0, 0.0), [(0.0, -10.0, 100.0, 10.0, false), (1100.0, -10.0, 100.0, 10.0, false)]);
    let ferry =
        "[[box]]\nx = 1000\ny = -10\nwidth = 100\nheight = 10\noneWay = true\nmoveBy = [-900, 0]\nperiod = 60\n";
    let level = docks + ferry + "[goal]\nx = 1150\ny = 0\nwidth = 5\nheight = 5\n";
    for settings in [BARE_JUMP, "timeToTopSpeed=0.2 timeToStop=0.2 sprintSpeed=400"] {
        assert_eq!(winnable(settings, &level), Some(true));
    }
}

#[test]
fn it_waits_for_a_door_that_is_seldom_open() {
    let with = |door: &str| is_winnable(&["box 300 60 100 500", "goal 500 0 20 20", door]);
    // Its foot is above the player's head for a sixth of each period.
    assert_eq!(with("hazard 340 0 20 100 moveBy=[0,60] period=5"), Some(true));
    assert_ne!(with("hazard 340 0 20 100 moveBy=[0,45] period=5"), Some(true));
}

#[test]
fn a_route_never_dies_on_the_way() {
    // Only a death would put the player beyond the wall, in the middle of the checkpoint.
    let pieces = ["box 200 0 10 900", "checkpoint 190 0 200 50", "hazard 20 0 20 20", "goal 400 0 20 20"];
    assert_eq!(is_winnable(&pieces), Some(false));
}

#[test]
fn a_place_that_random_keys_reached_among_every_part_is_never_called_out_of_reach() {
    let cases = (crate::contacts::room_of_every_part(), crate::contacts::keys_for_parts(), any::<bool>());
    check_cases(60, 50, cases, |(level, keys, has_momentum)| {
        let footwork = if has_momentum { "timeToTopSpeed=0.2 timeToStop=0.1" } else { "" };
        let settings = format!("jumpHeight=40 fuel=0.05 tickRate=60 dropThrough=true {footwork}");
        let Ok(mut world) = World::new(setup(&settings, &level)) else { return false };
        let mut last_stood = None;
        for keys in keys.into_iter().flat_map(|(keys, ticks)| (0..ticks).map(move |tick| held_for(keys, tick))) {
            if world.step_with(keys).contains(Event::Respawned) {
                break;
            }
            if matches!(world.player().state, State::Grounded | State::Climbing) {
                last_stood = Some(world.player().position);
            }
        }
        assert_eq!(world.outcome(), Outcome::Running);
        let Some(place) = last_stood else { return false };
        let goal = format!("[goal]\nx = {}\ny = {}\nwidth = 25\nheight = 10\n", place.x, place.y);
        let verdict = winnable(&settings, &(level + &goal));
        assert_ne!(verdict, Some(false));
        verdict.is_some()
    });
}
