//! A "no" that is proved, and what it says was missed.

use std::cell::Cell;

use proptest::prelude::*;
use runner_core::check::{Depth, Finding, Missed, Search, Sought, examine};
use runner_core::{Controls, DVec2, Input, Key, Outcome, World};

use crate::room::{BARE_JUMP, level_text, room, setup};
use crate::search::winnable;
use crate::strategies::{any_keys, foot_settings, held_for, hold_settings};
use crate::{check_cases, tuning};

fn examined(settings: &str, level: &str, effort: usize) -> Search {
    examine(&setup(settings, level), effort, Depth::Quick).unwrap().search
}

#[track_caller]
fn proved(settings: &str, level: &str) -> Missed {
    let found = examined(settings, level, 1);
    assert_eq!((found.finding, found.proved, found.places), (Finding::NoRoute, true, 0));
    found.missed.unwrap()
}

fn ledge(height: f64, part: &str) -> String {
    room(&[&format!("box 400 0 1600 {height}"), &format!("goal 1900 {height} 5 5"), part])
}

fn gap(width: f64) -> String {
    let boxes = [(0.0, -900.0, 400.0, 900.0, false), (400.0 + width, -900.0, 900.0, 900.0, false)];
    level_text((10.0, 0.0), boxes) + &format!("[goal]\nx = {}\ny = 0\nwidth = 5\nheight = 5\n", 1200.0 + width)
}

#[test]
fn a_ledge_a_pixel_too_high_is_proved_so_with_each_key_and_part() {
    let nothing = "coin 10 0 5 5";
    for (settings, part, highest) in [
        ("", nothing, 100.0),
        ("fuel=0.2", nothing, 260.0),
        ("cornerCorrection=4", nothing, 104.0),
        ("airJumps=2", nothing, 300.0),
        ("coyoteTime=0.2 wallSlideSpeed=20", nothing, 100.0),
        ("runningJumpScale=1.5 timeToTopSpeed=0.3", nothing, 150.0),
        ("", "plank 300 0 100 90", 190.0),
        ("", "slope 250 0 150 300 rises='right'", 400.0),
        ("", "ladder 370 0 30 200", 300.0),
        ("", "spring 300 0 90 10 bounceHeight=290", 300.0),
        ("", "plank 300 0 90 10 moveBy=[0,200] period=9", 310.0),
    ] {
        let settings = format!("{BARE_JUMP} {settings}");
        let missed = proved(&settings, &ledge(highest + 1.0, part));
        assert_eq!((missed.what, missed.position, missed.by), (Sought::Ground, DVec2::new(400.0, highest + 1.0), 1.0));
        // The search does not try every moment of a lift's turn.
        let spare = if part.contains("moveBy") { 10.0 } else { 2.0 };
        assert_eq!(winnable(&settings, &ledge(highest - spare, part)), Some(true), "{settings}, {part}");
    }
}

#[test]
fn a_gap_too_wide_is_proved_so_and_by_how_much() {
    // In 0.1 s of coyote time the player falls 16 px, which costs 0.021 s of the next jump.
    for (settings, widest) in [
        ("", 175.0),
        ("sprintSpeed=500", 275.0),
        ("jumpBoost=100", 225.0),
        ("airJumps=1", 325.0),
        ("coyoteTime=0.1", 198.7),
    ] {
        let missed = proved(&format!("{BARE_JUMP} {settings}"), &gap(widest + 5.0));
        let Missed { what, position, by, .. } = missed;
        assert!(what == Sought::Ground && position == DVec2::new(405.0 + widest, 0.0), "{settings}: {missed:?}");
        assert!((4.0..=5.1).contains(&by), "{settings}: {missed:?}");
    }
}

#[test]
fn a_goal_with_no_way_in_is_told_from_one_that_is_too_high() {
    let walled = room(&["box 500 0 20 90", "box 500 90 100 20", "box 580 0 20 90", "goal 550 0 10 10"]);
    let missed = proved("wallJumpSpeed=400 airJumps=5", &walled);
    assert_eq!((missed.what, missed.by), (Sought::SealedGoal, 40.0));
    let missed = proved(BARE_JUMP, &room(&["goal 550 170 10 10"]));
    assert_eq!((missed.what, missed.by), (Sought::Goal, 20.0));
    // A door a pixel lower than the player.
    let with_a_door = |height: u32| room(&[&format!("box 500 {height} 20 900"), "goal 550 0 10 10"]);
    proved(BARE_JUMP, &with_a_door(49));
    assert_eq!(winnable(BARE_JUMP, &with_a_door(50)), Some(true));
}

#[test]
fn the_miss_is_the_first_on_the_way_and_not_the_nearest_or_the_worst() {
    let stairs = ["plank 200 98 60 5", "plank 300 208 60 5", "goal 300 330 10 10"];
    let decoy = "plank 1500 96 60 5";
    let missed = proved(BARE_JUMP, &room(&[&stairs[..], &[decoy]].concat()));
    assert_eq!((missed.position, missed.by), (DVec2::new(200.0, 103.0), 3.0));
}

#[test]
fn a_player_who_has_had_to_go_down_does_not_come_up_again() {
    // The only way under the wall is 300 px down, and the ledge behind it is level with the start.
    let boxes =
        [(0.0, -400.0, 100.0, 400.0, false), (150.0, -240.0, 5.0, 900.0, false), (200.0, -400.0, 50.0, 400.0, false)];
    proved(BARE_JUMP, &(level_text((10.0, 0.0), boxes) + "[goal]\nx = 240\ny = 0\nwidth = 5\nheight = 5\n"));
}

#[test]
fn a_no_that_only_a_search_can_give_is_not_called_proved() {
    // The ceiling cuts short a jump that would be long enough.
    let level = gap(150.0) + "[[box]]\nx = 0\ny = 60\nwidth = 2000\nheight = 900\n";
    let found = examined(BARE_JUMP, &level, 3_000_000);
    assert_eq!((found.finding, found.proved), (Finding::NoRoute, false));
    let missed = found.missed.unwrap();
    assert!(missed.position == DVec2::new(550.0, 0.0) && (20.0..100.0).contains(&missed.by), "{missed:?}");
}

#[test]
fn a_gap_that_the_player_only_lines_up_with_at_a_wall_is_found() {
    let teeth = [
        "box 0 0 31.3 300",
        "hazard 31.3 128 269 20",
        "hazard 327.3 128 300 20",
        "box 608 0 9 900",
        "goal 300 228 30 30",
    ];
    assert_eq!(winnable("", &room(&teeth)), Some(true));
    let boxes = [(0.0, 0.0, 201.0, 200.0, false), (227.0, 0.0, 100.0, 200.0, false), (0.0, 200.0, 51.0, 400.0, false)];
    let hole = level_text((100.0, 200.0), boxes) + "[goal]\nx = 201\ny = 0\nwidth = 20\nheight = 20\n";
    assert_eq!(winnable("", &hole), Some(true));
}

prop_compose! {
    fn any_settings()(
        (hold, foot) in (hold_settings(), foot_settings()),
        (height, fuel, fall) in (20.0..90.0, prop_oneof![Just(0.0), 0.0..0.2], 0.5..2.0),
        (coyote, corner, air_jumps) in (prop_oneof![Just(0.0), 0.0..0.25], prop_oneof![Just(0.0), 0.0..12.0], 0..5_u8),
        (terminal, rate) in (200.0..1500.0, prop_oneof![Just(30), Just(60), Just(120)]),
    ) -> String {
        let air_jumps = air_jumps.saturating_sub(2);
        format!(
            "jumpHeight={height} fuel={fuel} fallGravityScale={fall} coyoteTime={coyote} cornerCorrection={corner} \
             airJumps={air_jumps} terminalVelocity={terminal} tickRate={rate} {hold} {foot}"
        )
    }
}

/// Parts of every kind over a floor that ends, with many edges in line.
fn any_level() -> impl Strategy<Value = String> {
    let length = |most: u32| prop_oneof![(0..most / 25).prop_map(|tiles| f64::from(25 * tiles)), 0.0..f64::from(most)];
    let part = (0..14_u8, length(900), length(400), length(200), length(125), -150.0..150.0, -150.0..150.0_f64);
    let text = |(kind, x, y, width, height, across, up): (u8, f64, f64, f64, f64, f64, f64)| {
        let height = if kind < 2 { height.min(2.0 * width) } else { height };
        let moves = format!("moveBy = [{across}, {up}]\nperiod = 2");
        let (table, keys) = match kind {
            0 => ("slope", "rises = 'left'".to_owned()),
            1 => ("slope", "rises = 'right'".to_owned()),
            2 => ("ladder", String::new()),
            3 => ("spring", format!("bounceHeight = {}", 160.0 + up)),
            4 => ("hazard", String::new()),
            5 => ("hazard", moves),
            6 => ("box", format!("oneWay = true\n{moves}")),
            7 => ("box", "oneWay = true".to_owned()),
            _ => ("box", String::new()),
        };
        format!(
            "[[{table}]]\nx = {x}\ny = {}\nwidth = {}\nheight = {}\n{keys}\n",
            y - 100.0,
            width + 25.0,
            height + 25.0
        )
    };
    let floor = level_text((300.0, 0.0), [(100.0, -300.0, 400.0, 300.0, false)]);
    prop::collection::vec(part.prop_map(text), 2..14).prop_map(move |parts| floor.clone() + &parts.concat())
}

fn any_play() -> impl Strategy<Value = Vec<(Controls, u32)>> {
    let flat_out = Controls::from(Input { right: true, jump: true, tap: true, left: false }).with_sprint(true);
    let keys = prop_oneof![4 => any_keys(), 1 => Just(flat_out), 1 => any_keys().prop_map(|keys| keys.with_up(true))];
    prop::collection::vec((keys, 1..40_u32), 40)
}

/// Where the player is after each tick that it lives through.
fn places(mut world: World, keys: impl Iterator<Item = Controls>) -> Vec<DVec2> {
    let after = |keys| {
        world.step_with(keys);
        (world.outcome() == Outcome::Running).then(|| world.player().position)
    };
    keys.map_while(after).collect()
}

/// One that a player at `position` only just touches, with its corner that lies furthest `toward`.
fn goal_at(position: DVec2, toward: DVec2) -> String {
    let beyond = |way: f64, size: f64| if way > 0.0 { size - 0.01 } else { -0.99 };
    let corner = position + DVec2::new(beyond(toward.x, 25.0), beyond(toward.y, 50.0));
    format!("[goal]\nx = {}\ny = {}\nwidth = 1\nheight = 1\n", corner.x, corner.y)
}

/// Puts the goal where random keys led furthest in some direction. Returns how many of the levels that could be played
/// were found winnable, how many got an unproved "no", and how many it gave up on.
fn verdicts_where_random_keys_led(cases: u32, effort: usize) -> [u32; 3] {
    let counts = [const { Cell::new(0) }; 3];
    let cases_of = (any_settings(), any_level(), any_play(), -1.0..1.0, -0.3..1.0);
    check_cases(cases, 50, cases_of, |(settings, level, play, across, up)| {
        let Ok(world) = World::new(setup(&settings, &level)) else { return false };
        let keys = play.into_iter().flat_map(|(keys, ticks)| (0..ticks).map(move |tick| held_for(keys, tick)));
        let toward = DVec2::new(across, up);
        let furthest = places(world, keys).into_iter().max_by(|a, b| a.dot(toward).total_cmp(&b.dot(toward)));
        let Some(furthest) = furthest else { return false };
        let found = examined(&settings, &(level + &goal_at(furthest, toward)), effort);
        assert!(!found.proved, "{furthest}");
        let [won, unproved, gave_up] = &counts;
        let count = match found.winnable() {
            Some(true) => won,
            Some(false) => unproved,
            None => gave_up,
        };
        count.set(count.get() + 1);
        true
    });
    counts.map(Cell::into_inner)
}

#[test]
fn where_random_keys_led_is_never_proved_out_of_reach() {
    verdicts_where_random_keys_led(3000, 1);
}

#[test]
#[ignore = "it takes minutes, and gives the rate in docs/checking.md"]
fn how_often_a_search_misses_where_random_keys_led() {
    let [won, unproved, gave_up] = verdicts_where_random_keys_led(1000, 1_000_000);
    println!("winnable: {won}; no route found: {unproved}; gave up: {gave_up}");
    assert!(unproved * 20 < won);
}

#[test]
fn the_longest_flights_are_never_proved_out_of_reach() {
    let ledge = level_text((0.0, 0.0), [(0.0, -10.0, 1500.0, 10.0, false), (0.0, -2000.0, 1.0, 1.0, false)]);
    check_cases(400, 90, (any_settings(), 0.0..1.1, 0.4..1.6, 0.0..1.0), |(settings, late, again, share)| {
        let Ok(mut world) = World::new(setup(&settings, &ledge)) else { return false };
        let tuning = tuning(&settings);
        let sprints = tuning[Key::SprintSpeed] > tuning[Key::WalkSpeed];
        let keys = |jump, tap| Controls::from(Input { right: true, left: false, jump, tap }).with_sprint(sprints);
        while world.player().position.x + world.player().velocity.x / tuning[Key::TickRate] < 1500.0 {
            world.step_with(keys(false, false));
        }
        let first = (late * tuning[Key::CoyoteTime] * tuning[Key::TickRate]) as u32;
        let between = (again * 0.6 * tuning[Key::TickRate]) as u32;
        let flight = places(
            world,
            (0_u32..).map(|tick| keys(tick >= first, tick >= first && (tick - first).is_multiple_of(between))),
        );
        let place = flight[(share * share * flight.len() as f64) as usize];
        assert!(!examined(&settings, &(ledge.clone() + &goal_at(place, DVec2::ONE)), 1).proved, "{place}");
        true
    });
}

#[test]
fn a_heap_of_nested_boxes_is_not_too_intricate_for_a_proof() {
    let heap = (1..=20_000).map(f64::from).map(|depth| (0.0, -depth, 2000.0 + depth, depth, false));
    let level = level_text((10.0, 0.0), heap) + "[goal]\nx = 0\ny = 900\nwidth = 9\nheight = 9\n";
    assert!(examined(BARE_JUMP, &level, 1000).proved);
}
