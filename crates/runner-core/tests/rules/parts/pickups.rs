//! Coins and checkpoints.

use runner_core::{Event, Outcome, State};

use super::{events_of, last};
use crate::room::{in_level, room, rows};
use crate::{play, ticks_of};

#[test]
fn a_coin_is_taken_once_at_any_speed_and_a_clone_keeps_its_own() {
    let coins = ["coin 201 10 1 1", "coin 300 10 1 1", "coin 400 50 20 20"];
    let mut world = in_level("", &room(&coins));
    assert_eq!(ticks_of(&play(&mut world, "40 right"), Event::Coin), [31]);
    let saved = world.clone();
    assert_eq!(events_of(&play(&mut world, "40 left; 200 right")), [Event::Coin]);
    assert_eq!((saved.coins(), world.coins()), (1, 2));
    let pieces = world.setup().level().unwrap().pieces();
    assert_eq!(pieces.iter().map(|piece| world.has_taken(piece)).collect::<Vec<_>>(), [false, true, true, false]);

    let mut world = in_level("walkSpeed=20000 tickRate=30", &room(&coins));
    play(&mut world, "1 right");
    assert_eq!(world.coins(), 2);
}

#[test]
fn coins_and_checkpoints_change_no_bit_of_the_motion() {
    let [bare, strewn] = [&[][..], &["coin 150 0 300 300", "checkpoint 333 0 20 300"]]
        .map(|pieces| rows("timeToTopSpeed=1.3 timeToStop=0.7", pieces, "50 right; 90 right jump; 60 left; 90"));
    assert!(bare.iter().zip(&strewn).all(|(a, b)| (a.0.position, a.0.velocity) == (b.0.position, b.0.velocity)));
}

#[test]
fn a_death_goes_on_from_the_last_checkpoint_with_the_clock_and_the_coins() {
    let pieces = ["checkpoint 150 0 45 90", "checkpoint 300 0 45 90", "coin 400 0 20 20", "hazard 501 0 20 20"];
    let mut world = in_level("", &room(&pieces));
    let rows = play(&mut world, "151 right");
    assert_eq!(events_of(&rows), [Event::Checkpoint, Event::Checkpoint, Event::Coin, Event::Hazard, Event::Respawned]);
    assert_eq!((world.outcome(), world.tick(), world.coins(), world.respawns()), (Outcome::Running, 151, 1, 1));
    assert_eq!((last(&rows).position.into(), last(&rows).state), ([310.0, 0.0], State::Grounded));

    assert_eq!(events_of(&play(&mut world, "60 left")), [Event::Checkpoint]);
    assert_eq!(world.checkpoint().unwrap().area.left, 150.0);
}

#[test]
fn a_fall_goes_on_too_and_a_held_key_does_not_jump() {
    let mut world = in_level("", &room(&["checkpoint 1800 0 45 900"]));
    let rows = play(&mut world, "700 right; 130 right jump; 30 jump");
    assert_eq!(events_of(&rows), [Event::Checkpoint, Event::Jumped, Event::Apex, Event::Respawned]);
    assert!(world.last_hazard().is_none());
}

#[test]
fn with_no_checkpoint_touched_a_death_ends_the_run() {
    let rows = rows("", &["checkpoint 10 0 45 90", "hazard 200 0 20 20"], "60 right");
    assert_eq!(events_of(&rows), [Event::Hazard, Event::Died]);
}

#[test]
fn standing_in_two_checkpoints_keeps_the_one_entered_last() {
    let mut world = in_level("", &room(&["checkpoint 160 0 45 90", "checkpoint 150 0 45 90"]));
    assert_eq!(events_of(&play(&mut world, "20 right; 50")), [Event::Checkpoint, Event::Checkpoint]);
    assert_eq!(world.checkpoint().unwrap().area.left, 160.0);
}

#[test]
fn the_place_to_go_on_from_is_clear_of_walls_and_on_top_of_a_slope() {
    let after_death = |pieces: &[&str]| -> [f64; 2] {
        let pieces = [pieces, &["hazard 10 0 20 20"]].concat();
        let rows = rows("", &pieces, "60 right; 200 left");
        rows[ticks_of(&rows, Event::Respawned)[0]].0.position.into()
    };
    assert_eq!(after_death(&["checkpoint 195 0 5 90", "box 200 0 50 500"]), [175.0, 0.0]);
    assert_eq!(after_death(&["checkpoint 200 0 25 90", "slope 125 0 200 100 rises='right'"]), [200.0, 50.0]);
}
