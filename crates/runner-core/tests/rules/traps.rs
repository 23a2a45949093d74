//! Footholds with no way on, coins out of reach, and the answer from where the player stands.

use std::task::Poll;

use runner_core::check::{DEFAULT_EFFORT, Depth, Finding, Reach, Searcher, examine};
use runner_core::{Outcome, World};

use crate::play;
use crate::room::{BARE_JUMP, in_level, level_text, room, setup};

fn reach(settings: &str, level: &str) -> Reach {
    let reach = examine(&setup(&format!("{BARE_JUMP} {settings}"), level), DEFAULT_EFFORT, Depth::Whole)
        .unwrap()
        .reach
        .unwrap();
    assert_eq!(reach.undecided, 0);
    reach
}

/// The left, right and y of each, and whether it is proved.
fn traps(settings: &str, level: &str) -> Vec<(f64, f64, f64, bool)> {
    reach(settings, level).traps.iter().map(|trap| (trap.left, trap.right, trap.y, trap.proved)).collect()
}

/// From x = 300 to 400, in a floor at y = 0.
fn pit(depth: f64) -> String {
    let boxes = [(0.0, 300.0, 0.0), (300.0, 100.0, depth), (400.0, 300.0, 0.0)];
    let boxes = boxes.map(|(x, width, depth)| (x, -900.0, width, 900.0 - depth, false));
    level_text((10.0, 0.0), boxes) + "[goal]\nx = 650\ny = 0\nwidth = 5\nheight = 900\n"
}

fn part(table: &str, [x, y, width, height]: [i32; 4], keys: &str) -> String {
    format!("[[{table}]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n{keys}\n")
}

#[test]
fn a_pit_is_a_trap_only_if_it_is_deeper_than_a_jump() {
    assert_eq!(traps("", &pit(101.0)), [(300.0, 400.0, -101.0, true)]);
    assert_eq!(traps("", &pit(99.0)), []);
}

#[test]
fn any_way_out_makes_it_no_trap() {
    for (settings, way_out) in [
        ("airJumps=2", String::new()),
        ("wallJumpSpeed=300", String::new()),
        ("", part("ladder", [380, -250, 20, 250], "")),
        ("", part("spring", [380, -250, 20, 5], "bounceHeight = 280")),
        ("", part("box", [330, -250, 40, 5], "oneWay = true\nmoveBy = [0, 200]\nperiod = 8")),
    ] {
        assert_eq!(traps(settings, &(pit(250.0) + &way_out)), [], "{settings}{way_out}");
    }
}

#[test]
fn a_floor_that_kills_or_that_nobody_gets_to_is_no_trap() {
    assert_eq!(traps("", &(pit(250.0) + &part("hazard", [300, -250, 100, 5], ""))), []);
    assert_eq!(traps("", &(pit(250.0) + &part("box", [300, -5, 100, 5], "oneWay = true"))), []);
    assert_eq!(traps("dropThrough=true", &(pit(250.0) + &part("box", [300, -5, 100, 5], "oneWay = true"))).len(), 1);
}

#[test]
fn a_trap_that_only_a_search_shows_is_not_called_proved() {
    // The player jumps up through a plank into a closed room, and cannot drop back.
    let level =
        room(&["plank 200 80 100 5", "box 190 80 10 200", "box 300 80 10 200", "box 190 280 120 9", "goal 900 0 9 9"]);
    assert_eq!(traps("", &level), [(200.0, 300.0, 85.0, false)]);
    assert_eq!(traps("dropThrough=true", &level), []);
}

#[test]
fn a_coin_is_out_of_reach_only_above_the_players_head_at_the_top_of_a_jump() {
    for goal in ["goal 900 0 9 900", "goal 900 900 9 9", "box 900 0 9 9"] {
        let lost = reach("", &room(&["coin 300 149 9 9", "coin 500 151 9 9", goal])).lost_coins;
        let lost: Vec<_> = lost.iter().map(|coin| (coin.area.left, coin.area.bottom, coin.proved)).collect();
        assert_eq!(lost, [(500.0, 151.0, true)], "{goal}");
    }
}

#[test]
fn a_search_from_where_the_player_stands_goes_on_from_there() {
    let from_here = |world: &World| {
        let mut searcher = Searcher::from_here(world, DEFAULT_EFFORT)?;
        loop {
            if let Poll::Ready(found) = searcher.advance() {
                return Some(found);
            }
        }
    };
    let mut world = in_level(BARE_JUMP, &pit(250.0));
    play(&mut world, "50 right");
    let Finding::Route(route) = from_here(&world).unwrap().finding else { panic!() };
    let mut onward = world.clone();
    play(&mut onward, &route.to_string());
    assert_eq!(onward.outcome(), Outcome::Finished);

    play(&mut world, "15 right");
    assert!(from_here(&world).is_none(), "it is in the air");
    play(&mut world, "60");
    assert!(from_here(&world).unwrap().proved);
}
