//! What the core gives a frontend: the clock, the latch, the camera, and carrying on after a reload.

use runner_core::{Bot, Button, Camera, Clock, Event, Input, Latch, Outcome, Run, SIGHT, Setup, State};

use crate::{assert_near, runner, tuning};

#[test]
fn any_frame_rate_plays_the_same_ticks_and_draws_evenly() {
    for frame_rate in [30, 60, 144, 500] {
        let mut clock = Clock::new(&tuning(""));
        let mut ticks = 0;
        for frame in 1..=10 * frame_rate {
            ticks += clock.advance(1.0 / f64::from(frame_rate));
            assert_near(f64::from(ticks) + clock.blend(), f64::from(frame) * 120.0 / f64::from(frame_rate));
        }
        assert_eq!(clock.dropped_ticks(), 0);
    }
}

#[test]
fn a_stall_plays_a_few_ticks_and_drops_the_rest() {
    let mut clock = Clock::new(&tuning(""));
    assert_eq!([clock.advance(5.0), clock.advance(0.0)], [8, 0]);
    assert_eq!(clock.dropped_ticks(), 592);
}

fn jumps_in_three_ticks(keys: impl Fn(&mut Latch)) -> usize {
    let mut world = runner("airJumps=1", 0);
    let mut latch = Latch::default();
    keys(&mut latch);
    (0..3).filter(|_| world.step(latch.take()).contains(Event::Jumped)).count()
}

#[test]
fn one_press_is_one_jump_however_the_frames_fall() {
    assert_eq!(jumps_in_three_ticks(|latch| latch.press(Button::Jump)), 1);
    assert_eq!(
        jumps_in_three_ticks(|latch| {
            latch.press(Button::Jump);
            latch.release(Button::Jump);
        }),
        1
    );
}

#[test]
fn the_latch_counts_keys_and_forgets_them_on_losing_focus() {
    let mut latch = Latch::default();
    latch.press(Button::Jump);
    assert_eq!(latch.take(), Input::JUMP);
    latch.press(Button::Jump);
    latch.release(Button::Jump);
    assert_eq!(latch.take(), Input { tap: true, ..Input::JUMP });
    latch.press(Button::Left);
    latch.clear();
    assert_eq!(latch.take(), Input::NONE);
}

#[test]
fn the_view_keeps_the_player_and_the_course_ahead_in_sight() {
    for height in [100, 200, 1000, 5000] {
        let mut world = runner(&format!("jumpHeight={height} minPlatformHeight=400"), 0);
        let mut camera = Camera::default();
        for _ in 0..200 {
            world.step(Input::JUMP);
            let player = world.player().area();
            let view = camera.view(&world, world.player().position);
            assert!(
                player.top <= view.top && player.bottom >= view.bottom && player.left > view.left,
                "{player:?} in {view:?}"
            );
            assert!(view.right >= player.left + SIGHT && world.sections().last().unwrap().platform.right >= view.right);
            assert_near(view.width() / view.height(), 16.0 / 9.0);
        }
    }
}

fn bot_run(ticks: u64) -> Run {
    let mut run = Run::new(Setup::runner(tuning(""), 4)).unwrap();
    for _ in 0..ticks {
        run.step(Bot::Perfect.input(run.world()));
    }
    run
}

#[test]
fn a_reload_hands_over_at_a_landing_as_practice() {
    let new = Setup::runner(tuning("jumpHeight=150 tickRate=60"), 4);
    let run = bot_run(60 * 120).carried_into(new.clone()).unwrap();
    assert!((60.0..65.0).contains(&run.world().seconds()) && run.is_practice());
    assert_eq!((run.world().player().state, run.world().outcome()), (State::Grounded, Outcome::Running));

    let mut again = Run::new(new.clone()).unwrap();
    let last_events = run.inputs().inputs().map(|input| again.step(input)).last().unwrap();
    assert!(last_events.contains(Event::Landed) && again.world().checksum() == run.world().checksum());

    let dragged = (0..50).fold(run.clone(), |run, _| run.carried_into(new.clone()).unwrap());
    assert_eq!(dragged.world().tick(), run.world().tick(), "many reloads do not race ahead");
}

#[test]
fn a_reload_before_the_start_changes_nothing_else() {
    let run = bot_run(0).carried_into(Setup::runner(tuning("jumpHeight=150"), 4)).unwrap();
    assert!(run.world().tick() == 0 && !run.is_practice());
}

#[test]
fn the_unseen_bot_plays_as_the_seen_one_does() {
    for setup in [Setup::runner(tuning("hazardChance=1"), 4), Setup::ninja(tuning(""), 4)] {
        let carried = bot_run(100 * 120).carried_into(setup.clone()).unwrap();
        let mut seen = Run::new(setup).unwrap();
        for _ in 0..carried.world().tick() {
            seen.step(Bot::Perfect.input(seen.world()));
        }
        assert_eq!(carried.inputs(), seen.inputs());
    }
}

#[test]
fn the_latch_keeps_a_quick_sprint_or_down_for_one_tick() {
    let mut latch = Latch::default();
    latch.press(Button::Sprint);
    latch.press(Button::Down);
    latch.release(Button::Down);
    let ticks = [latch.take_controls(), latch.take_controls()];
    assert_eq!(ticks.map(|keys| (keys.sprint(), keys.down())), [(true, true), (true, false)]);
}
