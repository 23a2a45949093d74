use runner_core::{Event, Input, Outcome, Run, State};

use super::{events_of, last};
use crate::room::{end, in_level, room, rows, setup};
use crate::{assert_near, play, ticks_of};

/// Its top is at y = 40, under a tap that lands after 54 ticks. It goes 60 px a second.
const FERRY: &str = "plank 60 30 200 10 moveBy=[120,0] period=4";
const BOARD: &str = "60 tap";

#[test]
fn a_rider_neither_slips_nor_shakes_in_an_hour() {
    for (rate, patrol) in [(120, "moveBy=[123.4,56.7] period=3.3"), (30, "moveBy=[-50,900] period=0.07")] {
        let mut world = in_level(&format!("tickRate={rate}"), &room(&[&format!("plank 90 -10 50 10 {patrol}")]));
        let platform = world.setup().level().unwrap().pieces()[1];
        for _ in 0..3600 * rate / 10 {
            for _ in 0..10 {
                assert!(world.step(Input::NONE).is_empty());
            }
            let area = platform.area_at(world.seconds());
            let player = world.player();
            assert!((player.position.x - area.left - 10.0).abs() < 1e-5 && (player.position.y - area.top).abs() < 1e-5);
        }
    }
}

#[test]
fn a_piece_goes_there_and_back_at_a_steady_speed() {
    let world = in_level("", &room(&[FERRY]));
    let ferry = world.setup().level().unwrap().pieces()[1];
    assert_eq!(
        [0.0, 0.5, 2.0, 3.0, 4.0, 401.0].map(|time| ferry.area_at(time).left),
        [60.0, 90.0, 180.0, 120.0, 60.0, 120.0]
    );
}

#[test]
fn a_rider_walks_at_its_own_speed_and_jumps_without_the_platforms() {
    let rows = rows("", &[FERRY], &format!("{BOARD}; 20 right; 1; 59 tap"));
    assert!(rows[80].0.is_riding());
    assert_near(rows[80].0.position.x - rows[60].0.position.x, 20.0 * (2.5 + 0.5));
    assert_near(rows[80].0.velocity.x, 300.0);
    assert_eq!(last(&rows).position.x, rows[81].0.position.x);
    assert_near(last(&rows).highest_y, 140.0);

    let lift = crate::room::rows("", &["plank 90 -10 50 10 moveBy=[0,240] period=4"], "60; 30 tap");
    assert_near(last(&lift).position.y, 60.0 + 100.0);
}

#[test]
fn a_wall_holds_a_rider_back_until_the_platform_has_gone_from_under_it() {
    let rows = rows("", &["plank 60 30 70 10 moveBy=[120,0] period=4", "box 150 0 20 300"], &format!("{BOARD}; 200"));
    assert_eq!(events_of(&rows[60..]), [Event::Wall, Event::Landed]);
    // Its left edge reaches the player's right one, at x = 150, after 180 ticks.
    assert_eq!([rows[179].0.state, rows[181].0.state], [State::Grounded, State::Falling]);
    assert_eq!(<[f64; 2]>::from(last(&rows).position), [125.0, 0.0]);
}

#[test]
fn a_rider_who_leans_on_a_wall_stays_there_as_the_platform_draws_away() {
    let rows = rows(
        "timeToTopSpeed=0.5",
        &["plank 60 30 400 10 moveBy=[-120,0] period=4", "box 150 0 20 300"],
        "1 tap; 230 right",
    );
    assert!(rows[60..].iter().all(|(player, _)| player.is_riding()));
    assert!(rows[130..].iter().all(|(player, _)| player.position.x == 125.0));
}

#[test]
fn under_a_ceiling_the_platform_goes_on_through_the_rider() {
    let rows = rows("", &["plank 90 -10 50 10 moveBy=[0,240] period=8", "box 0 140 300 10"], "240");
    assert_eq!(events_of(&rows), [Event::Ceiling, Event::Landed]);
    assert_near(last(&rows).highest_y, 90.0);
    assert_eq!(last(&rows).position.y, 0.0);
}

#[test]
fn a_lift_picks_the_player_up_from_a_floor_and_sets_it_down_again() {
    let rows = rows("", &["plank 90 -40 50 10 moveBy=[0,120] period=4"], "480");
    assert_eq!(events_of(&rows), []);
    assert!(rows.iter().all(|(player, _)| player.state == State::Grounded));
    for (tick, y) in [(60, 0.0), (120, 30.0), (240, 90.0), (420, 0.0), (480, 0.0)] {
        assert_near(rows[tick].0.position.y, y);
    }
}

#[test]
fn a_platform_that_is_flush_with_the_floor_does_not_drag_the_player_off_it() {
    assert_eq!(end("", &["plank 60 -10 200 10 moveBy=[120,0] period=4"], "100; 100 tap"), [100.0, 0.0]);
}

#[test]
fn down_drops_through_it_with_no_coyote_time() {
    let rows = rows("dropThrough=true", &[FERRY], &format!("{BOARD}; 2 down; 1 tap; 5"));
    assert_eq!(events_of(&rows[61..]), [Event::Dropped]);
}

#[test]
fn no_speed_passes_through_a_moving_hazard() {
    // In the first tick it crosses the player and comes back to where it was.
    let blade = "hazard 500 10 0.01 1 moveBy=[-450,0] period=0.03333333333333333 name='blade'";
    let mut world = in_level("tickRate=30", &room(&[blade]));
    assert!(world.step(Input::NONE).contains(Event::Hazard));
    assert_eq!(world.outcome(), Outcome::Died);
    assert_eq!(world.setup().level().unwrap().name_of(world.last_hazard().unwrap()), Some("blade"));
}

#[test]
fn a_moving_hazard_kills_where_it_is_and_not_where_it_has_been() {
    // They close at 3 px a tick, from 376 px apart.
    assert_eq!(ticks_of(&rows("", &["hazard 501 0 20 20 moveBy=[-120,0] period=4"], "200 right"), Event::Died), [126]);
    assert_eq!(end("", &["hazard 300 0 20 20 moveBy=[0,120] period=4"], "60; 120 right"), [400.0, 0.0]);
}

#[test]
fn a_run_among_moving_parts_keeps_its_waiting_when_it_is_trimmed() {
    let mut run = Run::new(setup("", &room(&[FERRY]))).unwrap();
    let mut world = run.world().clone();
    play(&mut world, "400; 100 tap");
    for tick in 0..500 {
        run.step(if tick == 400 { Input::TAP } else { Input::NONE });
    }
    assert_eq!(run.trimmed().unwrap().world().player().position, world.player().position);
}

#[test]
fn a_slope_takes_off_a_rider_who_is_carried_into_it() {
    // It rises by 1 in 4, and meets the slope after 40 px.
    let rows = rows("", &["plank 90 -10 50 10 moveBy=[120,30] period=4", "slope 155 0 100 100 rises='right'"], "200");
    assert_eq!(events_of(&rows), []);
    assert_near(last(&rows).position.x, 140.0);
    assert_near(last(&rows).position.y, 10.0);
    assert!(rows[79].0.is_riding() && !rows[81].0.is_riding());
}
