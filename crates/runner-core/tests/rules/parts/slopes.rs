use runner_core::{Event, State};

use super::{events_of, last};
use crate::room::{end, in_level, room, rows};
use crate::{assert_near, play, ticks_of};

#[test]
fn a_walk_over_a_hill_keeps_its_speed_and_its_footing_both_ways() {
    let hill = ["slope 200 0 100 200 rises='right'", "box 300 0 50 200", "slope 350 0 400 200 rises='left'"];
    let rows = rows("", &hill, "300 right; 300 left");
    assert_eq!(events_of(&rows), []);
    for (tick, (player, _)) in rows.iter().enumerate() {
        let x = 100.0 + 2.5 * tick.min(600 - tick) as f64;
        let by_the_right_foot = 2.0 * (x + 25.0 - 200.0);
        let by_the_left_foot = 0.5 * (750.0 - x);
        assert_near(player.position.x, x);
        assert_near(player.position.y, by_the_right_foot.min(by_the_left_foot).clamp(0.0, 200.0));
        assert_eq!(player.state, State::Grounded);
    }
}

#[test]
fn two_hundred_sloped_tiles_on_square_ones_have_no_join_to_catch_on() {
    let mut tiles = Vec::new();
    for index in (0..200).map(f64::from) {
        let x = 200.0 + 33.3 * index;
        let y = 11.1 * index;
        tiles.extend([format!("slope {x} {y} 33.3 11.1 rises='right'"), format!("box {x} {} 33.3 11.1", y - 11.1)]);
    }
    let tiles: Vec<_> = tiles.iter().map(String::as_str).collect();
    for (settings, step) in [("", 2.5), ("tickRate=30 walkSpeed=999 playerWidth=33.3", 33.3)] {
        let ticks = (6000.0 / step) as usize;
        let rows = rows(&format!("cornerCorrection=0 {settings}"), &tiles, &format!("{ticks} right; {ticks} left"));
        assert_eq!(events_of(&rows), []);
        assert!(rows.iter().all(|(player, _)| player.state == State::Grounded));
        assert_near(rows[ticks].0.position.x, 100.0 + step * ticks as f64);
        assert_near(last(&rows).position.x, 100.0);
    }
}

#[test]
fn a_jump_lands_on_it_while_still_rising() {
    // From the foot: 800 t − 1600 t² = 2 · 300 t, at t = 1/8 s, which is half of the way to the apex.
    let rows = rows("", &["slope 125 0 200 400 rises='right'"], "1 right tap; 19 right");
    assert_eq!(events_of(&rows), [Event::Jumped, Event::Landed]);
    assert_eq!(ticks_of(&rows, Event::Landed), [15]);
    assert_near(rows[15].0.position.y, 75.0);
}

#[test]
fn a_standing_jump_from_it_has_its_whole_height() {
    let rows = rows("", &["slope 125 0 200 100 rises='right'"], "40 right; 70 tap");
    assert_near(last(&rows).highest_y, 150.0);
    assert_near(last(&rows).position.y, 50.0);
}

#[test]
fn no_speed_passes_through_it() {
    let fast = "tickRate=30 terminalVelocity=20000 walkSpeed=20000 jumpHeight=5000 timeToJumpApex=0.5 fuel=0";
    let from_high_up = room(&["slope 110 60 30 1 rises='right'"]).replace("[100, 0]", "[100, 9000]");
    assert_eq!(last(&play(&mut in_level(fast, &from_high_up), "40")).position.y, 60.5);
    let rows = rows(fast, &["slope 300 0 10 20 rises='right'", "box 310 0 1000 20"], "1 right");
    assert_eq!((last(&rows).position.y, last(&rows).state), (20.0, State::Grounded));
}

#[test]
fn its_upright_side_is_a_wall_and_its_base_a_ceiling() {
    assert_eq!(end("", &["slope 200 0 100 100 rises='left'"], "120 right"), [175.0, 0.0]);
    assert_near(last(&rows("", &["slope 50 80 200 50 rises='left'"], "60 tap")).highest_y, 30.0);
}

#[test]
fn a_ceiling_over_it_stops_a_walk_as_a_wall_does() {
    let rows = rows("", &["slope 200 0 400 200 rises='right'", "box 0 130 600 10"], "200 right");
    assert_eq!(events_of(&rows), [Event::Wall]);
    assert_near(last(&rows).position.x, 175.0 + 2.0 * 80.0);
    assert_eq!(last(&rows).velocity.x, 0.0);
}

#[test]
fn a_tip_that_is_flush_with_a_wall_is_no_foothold() {
    assert_eq!(
        end("", &["box 125 0 50 400", "slope 125 50 50 20 rises='right'"], "1 right tap; 90 right"),
        [100.0, 0.0]
    );
}

#[test]
fn a_player_whom_the_ground_stops_at_the_very_tip_falls_off_it() {
    // After 50 ticks the tap meets the tip at a height of 55.6 px, and is lifted onto it. No key is held by then.
    let rows =
        rows("airFriction=0 airControl=0", &["slope 252.5 57 100 20 rises='right'"], "1 right; 1 right tap; 120");
    assert!(events_of(&rows).contains(&Event::Nudged));
    assert_eq!((last(&rows).position.y, last(&rows).state), (0.0, State::Grounded));
}
