//! On foot: speeding up, stopping, sprinting, the run-up, and dropping through.

use runner_core::check::Footwork;
use runner_core::{Event, Input, Run, Setup, State, Tuning};

use crate::room::{end, room, rows, setup};
use crate::{assert_near, play, runner, ticks_of, tuning};

// The player starts at x = 100 and walks at 300 px/s, and 120 ticks are a second.

const HEAVY: &str = "timeToTopSpeed=0.5 timeToStop=0.25 timeToTurn=0.1 sprintSpeed=600";

fn speed(settings: &str, script: &str) -> f64 {
    rows(settings, &[], script).last().unwrap().0.velocity.x
}

#[test]
fn each_change_of_speed_takes_its_time_and_distance() {
    let walking = Footwork::walking(&tuning(HEAVY));
    let sprinting = Footwork::sprinting(&tuning(HEAVY)).unwrap();
    let cases = [
        ("60 right", 300.0, 75.0, walking.speed_up.distance),
        ("60 right; 30", 0.0, 75.0 + 37.5, 75.0 + walking.stop.distance),
        ("60 right; 12 left", 0.0, 75.0 + 15.0, 75.0 + walking.turn.distance),
        ("60 right; 72 left", -300.0, 15.0, walking.turn.distance),
        ("60 right sprint", 600.0, 150.0, sprinting.speed_up.distance),
        ("60 right sprint; 60", 0.0, 150.0 + 150.0, 150.0 + sprinting.stop.distance),
        ("60 right sprint; 24 left", 0.0, 150.0 + 60.0, 150.0 + sprinting.turn.distance),
    ];
    for (script, last_speed, distance, promised) in cases {
        assert_near(speed(HEAVY, script), last_speed);
        assert_near(end(HEAVY, &[], script)[0] - 100.0, distance);
        assert_near(promised, distance);
    }
    assert_eq!(Footwork::sprinting(&Tuning::default()), None);
    assert_near(speed("", "1 right sprint"), 300.0);
}

#[test]
fn the_air_and_overspeed_multiply_the_rates_and_zero_wins_over_at_once() {
    let with = |more: &str| format!("{HEAVY} {more}");
    assert_near(speed(&with("airControl=0.5"), "30 tap right"), 75.0);
    assert_near(speed(&with("airFriction=0.5"), "60 right; 30 tap"), 150.0);
    assert_near(speed(&with("overspeedFriction=0.5"), "60 right sprint; 30 right"), 450.0);
    assert_near(speed(&with("overspeedFriction=0.5 airFriction=0.5"), "60 right sprint; 30 tap right"), 525.0);
    assert_near(speed("airControl=0", "30 tap right"), 0.0);
    assert_near(speed("airControl=0", "1 right; 30 tap left"), 300.0);
    assert_near(speed("airFriction=0", "1 right; 30 tap"), 300.0);
    assert_near(speed("overspeedFriction=0 sprintSpeed=600", "1 right sprint; 30 right"), 600.0);
}

#[test]
fn jump_boost_adds_speed_from_the_ground_up_to_its_cap() {
    let hopping = "jumpBoost=100 overspeedFriction=0 airJumps=1";
    assert_near(speed(hopping, "1 right; 1 tap right"), 400.0);
    assert_near(speed(hopping, "1 right; 70 tap right; 1 tap right"), 400.0);
    assert_near(speed(hopping, "10 tap right; 1 tap right"), 300.0);
    assert_near(speed(hopping, "1 tap"), 0.0);
}

#[test]
fn a_run_up_makes_the_jump_higher_in_the_same_time() {
    let settings = "runningJumpScale=1.5 sprintSpeed=600";
    for (run_up, height) in [("1", 100.0), ("1 right", 125.0), ("1 right sprint", 150.0)] {
        let rows = rows(settings, &[], &format!("{run_up}; 60 tap right sprint"));
        assert_near(rows[61].0.highest_y, height);
        assert_eq!(ticks_of(&rows, Event::Apex), [31]);
    }
}

#[test]
fn no_key_for_levels_changes_a_course_or_its_record() {
    let on_foot =
        format!("{HEAVY} runningJumpScale=2 jumpBoost=90 wallJumpSpeed=300 wallSlideSpeed=50 dropThrough=true");
    let mut plain = runner("", 3);
    let mut changed = runner(&on_foot, 3);
    play(&mut plain, "100; 400 jump");
    play(&mut changed, "100 left sprint; 400 jump down");
    assert_eq!(plain.checksum(), changed.checksum());

    let in_each_mode = |settings: &str| {
        [Setup::runner(tuning(settings), 0), Setup::ninja(tuning(settings), 0), setup(settings, &room(&[]))]
            .map(|setup| setup.fingerprint())
    };
    let cases = [
        (&*on_foot, [false, false, true]),
        ("apexSpeed=9", [true, true, true]),
        ("viewHeight=600", [true, true, false]),
        ("tileSize=16", [false, false, false]),
    ];
    for (settings, counts) in cases {
        let differs: [bool; 3] = std::array::from_fn(|mode| in_each_mode(settings)[mode] != in_each_mode("")[mode]);
        assert_eq!(differs, counts, "{settings}");
    }
}

#[test]
fn down_drops_through_a_plank_only_when_that_is_on() {
    let plank = ["plank 0 50 500 10"];
    assert_eq!(end("dropThrough=true", &plank, "90 tap; 1 down; 90")[1], 0.0);
    assert_eq!(end("dropThrough=true", &plank, "90 tap; 90")[1], 60.0);
    assert_eq!(end("", &plank, "90 tap; 90 down")[1], 60.0);
    assert_eq!(end("dropThrough=true", &["plank 0 50 500 10", "box 130 0 50 60"], "90 tap; 3 right; 90 down")[1], 60.0);
}

#[test]
fn up_is_the_jump_key() {
    assert_eq!(rows("", &[], "60 up")[60].0.highest_y, 260.0);
}

#[test]
fn trimming_a_run_keeps_its_skid() {
    let mut run = Run::new(setup("timeToStop=1", &room(&[]))).unwrap();
    for tick in 0..600 {
        run.step(Input { right: tick < 60, ..Input::NONE });
    }
    let player = run.trimmed().unwrap().world().player();
    assert_near(player.position.x, 100.0 + 150.0 + 150.0);
    assert_eq!(player.state, State::Grounded);
}
