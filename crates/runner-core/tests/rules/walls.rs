//! Sliding down a wall, and jumping off it.

use runner_core::{Event, State};

use crate::room::{end, rows};
use crate::{assert_near, ticks_of};

/// The player starts flush against it.
const WALL: &str = "box 125 0 50 2000";
const KICK: &str = "wallJumpSpeed=400 wallJumpLock=0.1 jumpBuffer=0";

#[test]
fn a_wall_takes_the_speed_into_it() {
    // From rest at the wall, 0.1 s at 600 px/s² make 3 px.
    assert_near(end("timeToTopSpeed=0.5 timeToTurn=1", &["box 300 0 50 2000"], "120 right; 12 left")[0], 272.0);
}

#[test]
fn pushing_on_a_wall_caps_the_fall_and_letting_go_does_not() {
    for air in ["", "airControl=0", "timeToTopSpeed=0.3"] {
        let rows = rows(&format!("wallSlideSpeed=50 {air}"), &[WALL], "60 tap right; 12; 1 right");
        assert_eq!(
            [29, 31, 60, 61].map(|tick| rows[tick].0.state),
            [State::Rising, State::Sliding, State::Sliding, State::Falling]
        );
        // It takes 1/64 s to reach that speed.
        assert_near(rows[60].0.position.y, 100.0 - 50.0 * (0.25 - 1.0 / 128.0));
        assert_near(rows[72].0.velocity.y, -50.0 - 320.0);
        assert_near(rows[73].0.velocity.y, -50.0);
    }
}

#[test]
fn a_slide_goes_over_seams_and_ends_where_the_wall_does() {
    let stack = ["box 125 110 50 20", "box 125 130 50 20", "box 125 150 50 200"];
    let rows = rows("wallSlideSpeed=100 timeToTopSpeed=1 airControl=0", &stack, "54 jump right; 300 right");
    for (player, _) in &rows[60..] {
        assert_eq!(player.state == State::Sliding, player.position.y > 60.0, "{player:?}");
    }
}

#[test]
fn the_edge_of_the_world_is_no_wall() {
    let rows = rows(&format!("{KICK} wallSlideSpeed=50"), &[], "60 left; 40 tap left; 40 tap left");
    assert_eq!(ticks_of(&rows, Event::Jumped), [61]);
    assert!(rows.iter().all(|(player, _)| player.state != State::Sliding));
}

#[test]
fn a_wall_jump_is_the_usual_jump_with_a_speed_that_is_kept() {
    let rows = rows(&format!("{KICK} runningJumpScale=2"), &[WALL], "30 tap; 40 tap right");
    assert_eq!(ticks_of(&rows, Event::Apex), [30, 60]);
    assert_near(rows[60].0.position.y, 200.0);
    assert_near(rows[42].0.position.x, 100.0 - 40.0);
    assert_near(rows[43].0.velocity.x, 300.0);
}

#[test]
fn a_press_uses_the_ground_then_a_wall_then_an_air_jump() {
    let rows = rows(&format!("{KICK} airJumps=1"), &[WALL], "10 tap; 20 tap; 10 tap; 10 tap");
    assert_eq!(ticks_of(&rows, Event::Jumped), [1, 11, 31]);
    assert_eq!([1, 11, 31].map(|tick| rows[tick].0.velocity.x.round()), [0.0, -400.0, 0.0]);
}

#[test]
fn a_wall_jump_has_coyote_time() {
    let jumps = |coyote: &str, ticks_away: u32| {
        let script = format!("10 tap; {ticks_away} left; 1 tap");
        ticks_of(&rows(&format!("{KICK} coyoteTime={coyote}"), &[WALL], &script), Event::Jumped).len()
    };
    assert_eq!([jumps("0.1", 12), jumps("0.1", 13), jumps("0", 1)], [2, 1, 1]);
}

#[test]
fn a_buffered_press_waits_for_the_wall() {
    // The wall is 25 px and ten ticks away.
    let rows = rows("wallJumpSpeed=400", &["box 150 0 50 2000"], "5 tap right; 20 tap right");
    assert_eq!(ticks_of(&rows, Event::Jumped), [1, 11]);
}
