use runner_core::{Button, Event, Latch, State};

use super::{events_of, last};
use crate::room::{end, in_level, room, rows};
use crate::{assert_near, ticks_of};

const LADDER: &str = "ladder 90 0 45 300";

#[test]
fn up_climbs_at_climb_speed_and_ends_standing_on_the_top() {
    for rate in [30, 120, 165] {
        let rows = rows(&format!("tickRate={rate}"), &[LADDER], &format!("{} up", 3 * rate));
        assert_near(rows[rate].0.position.y, 150.0);
        assert_eq!((rows[rate].0.state, rows[rate].0.velocity.y.round()), (State::Climbing, 150.0));
        assert_eq!(events_of(&rows), [Event::Grabbed, Event::Landed]);
        assert_eq!(ticks_of(&rows, Event::Landed), [2 * rate]);
        assert_eq!((last(&rows).position.y, last(&rows).state), (300.0, State::Grounded));
    }
}

#[test]
fn with_no_key_the_player_hangs_on() {
    assert_eq!(end("climbSpeed=240", &[LADDER], "60 up; 500"), [100.0, 120.0]);
}

#[test]
fn up_jumps_on_its_top_and_away_from_it() {
    assert_near(last(&rows("", &[LADDER], "300 up; 1; 120 up")).highest_y, 560.0);
    assert_near(last(&rows("", &["ladder 125 0 40 300"], "120 up")).highest_y, 260.0);
}

#[test]
fn down_takes_hold_from_the_top_and_not_at_the_foot() {
    let rows = rows("", &[LADDER], "300 up; 400 down; 1; 10 down");
    assert_eq!(events_of(&rows), [Event::Grabbed, Event::Landed, Event::Grabbed, Event::Landed]);
    assert_eq!(ticks_of(&rows, Event::Landed), [240, 540]);
}

#[test]
fn a_jump_lets_go_and_a_held_key_takes_hold_again_only_at_the_apex() {
    let rows = rows("", &["ladder 90 0 45 900"], "40 up; 1 up tap; 40 up");
    assert_eq!(ticks_of(&rows, Event::Jumped), [41]);
    assert_eq!(ticks_of(&rows, Event::Grabbed), [1, 71]);
    assert_near(rows[70].0.position.y, 150.0);
}

#[test]
fn a_jump_by_the_up_key_ends_on_the_ladder_that_it_meets() {
    let rows = rows("", &["ladder 150 0 40 900"], "30 right up");
    assert_eq!(events_of(&rows), [Event::Jumped, Event::Grabbed]);
    assert_eq!(last(&rows).state, State::Climbing);
}

#[test]
fn left_or_right_alone_goes_off_its_side() {
    // The left edge has 35 px to go, at 1.25 a tick.
    let rows = rows("", &[LADDER], "120 up right; 29 right");
    assert_eq!(rows[120].0.position.x, 100.0);
    assert_eq!([rows[147].0.state, rows[149].0.state], [State::Climbing, State::Falling]);
}

#[test]
fn ladders_that_meet_are_one_with_no_floor_at_the_join() {
    let stack = ["ladder 90 0 45 100.1", "ladder 90 100.1 45 99.9", "ladder 90 200 45 100"];
    assert_eq!(ticks_of(&rows("", &stack, "300 up"), Event::Landed), [240]);
    assert_eq!(end("", &stack, "120 jump"), [100.0, 0.0]);
}

#[test]
fn it_leads_through_a_plank_but_a_climb_down_ends_on_one_that_it_stands_on() {
    assert_eq!(end("", &[LADDER, "plank 0 140 300 10"], "200 up; 300 down"), [100.0, 0.0]);
    let upstairs = ["ladder 90 80 45 300", "plank 0 70 300 10"];
    assert_eq!(end("dropThrough=true", &upstairs, "60 tap; 60 up; 200 down"), [100.0, 80.0]);
    assert_eq!(end("dropThrough=true", &upstairs, "60 tap; 60 up; 200 down; 1; 60 down"), [100.0, 0.0]);
}

#[test]
fn a_climber_who_catches_the_edge_of_an_opening_shifts_into_it() {
    let hatch = ["ladder 120 0 30 200", "box 0 150 120 50", "box 150 150 100 50"];
    assert_eq!(end("", &hatch, "200 up"), [120.0, 200.0]);
    assert_eq!(end("", &hatch, "200 up; 8 right; 200 down"), [125.0, 0.0]);
    assert_eq!(end("playerWidth=31", &hatch, "200 up"), [100.0, 100.0]);
}

#[test]
fn the_up_button_climbs_and_the_jump_button_still_jumps_while_it_is_held() {
    let mut world = in_level("", &room(&[LADDER]));
    let mut latch = Latch::default();
    latch.press(Button::Up);
    assert!(world.step_with(latch.take_controls()).contains(Event::Grabbed));
    latch.press(Button::Jump);
    assert!(world.step_with(latch.take_controls()).contains(Event::Jumped));
}

#[test]
fn a_climb_down_onto_a_spring_is_thrown_its_whole_height() {
    let rows = rows("", &[LADDER, "spring 90 0 45 20 bounceHeight=200"], "40 up; 120 down");
    assert_eq!(ticks_of(&rows, Event::Bounced).len(), 1);
    assert_near(last(&rows).highest_y, 220.0);
}
