use runner_core::{Event, State};

use super::{events_of, last};
use crate::room::{end, rows};
use crate::{assert_near, ticks_of};

const SPRING: &str = "spring 90 0 50 20 bounceHeight=400";

#[test]
fn it_throws_exactly_its_height_whatever_the_keys_and_the_tick_rate() {
    let shaped = "runningJumpScale=1.5 apexSpeed=300 apexGravityScale=0.3 boostSpeedScale=1.2 fuel=0.05";
    for rate in [30, 60, 165, 1000] {
        for (settings, keys) in [("", "tap"), ("", "jump"), (shaped, "jump")] {
            let rows = rows(&format!("tickRate={rate} {settings}"), &[SPRING], &format!("{} {keys}", 4 * rate));
            assert_near(last(&rows).highest_y, 420.0);
            assert!(ticks_of(&rows, Event::Bounced).len() > 1 && ticks_of(&rows, Event::Landed).is_empty());
        }
    }
}

#[test]
fn a_press_in_the_buffer_does_not_cut_the_throw_short() {
    assert_near(last(&rows("", &[SPRING], "52 tap; 100 tap")).highest_y, 420.0);
}

#[test]
fn it_gives_back_air_jumps() {
    let rows = rows("airJumps=1", &[SPRING], "10 tap; 100 tap; 10 tap; 10 tap");
    let [bounce] = ticks_of(&rows, Event::Bounced)[..] else { panic!() };
    assert!(bounce < 110);
    assert_eq!(ticks_of(&rows, Event::Jumped), [1, 11, 111]);
}

#[test]
fn it_is_solid_only_from_above_and_down_does_not_pass_it() {
    assert_eq!(end("", &["spring 150 0 50 20 bounceHeight=400"], "80 right"), [300.0, 0.0]);
    assert_near(last(&rows("dropThrough=true", &[SPRING], "1 tap; 150 down")).highest_y, 420.0);
}

#[test]
fn one_that_is_flush_with_the_floor_throws_whoever_walks_onto_it() {
    // The player's front reaches it after 30 ticks, and a rise of 400 px takes half a second.
    let rows = rows("", &["spring 200 -20 10 20 bounceHeight=400"], "100 right");
    assert_eq!(events_of(&rows), [Event::Bounced, Event::Apex]);
    assert_near(rows[90].0.position.y, 400.0);
}

#[test]
fn with_no_room_above_the_head_it_is_a_floor() {
    let rows = rows("", &["spring 200 -20 50 20 bounceHeight=400", "box 150 50 200 10"], "80 right");
    assert_eq!(events_of(&rows), []);
    assert_eq!((last(&rows).position.x, last(&rows).state), (300.0, State::Grounded));
}
