use runner_core::check::Press;
use runner_core::{Event, Input, Key, Outcome, State};

use crate::{assert_near, play, press, runner, step_until, ticks_of, tuning};

const RATES: [u32; 6] = [30, 60, 120, 165, 240, 1000];

/// A jump, and figures for it that follow from the formulas.
struct Row {
    settings: &'static str,
    gravity: f64,
    speed: f64,
    full_height: f64,
    /// Seconds in the air.
    tap_air: f64,
    full_air: f64,
}

const TABLE: [Row; 3] = [
    Row {
        settings: "jumpHeight=100 timeToJumpApex=0.25 fuel=0.2 terminalVelocity=1000",
        gravity: 3200.0,
        speed: 800.0,
        full_height: 260.0,
        tap_air: 0.5,
        full_air: 0.86625,
    },
    Row {
        settings: "jumpHeight=50 timeToJumpApex=0.16666666666666666 fuel=0.3333333333333333 terminalVelocity=1200",
        gravity: 3600.0,
        speed: 600.0,
        full_height: 250.0,
        tap_air: 1.0 / 3.0,
        full_air: 0.875,
    },
    Row {
        settings: "jumpHeight=5 timeToJumpApex=0.5 fuel=0 terminalVelocity=1000",
        gravity: 40.0,
        speed: 20.0,
        full_height: 5.0,
        tap_air: 1.0,
        full_air: 1.0,
    },
];

#[test]
fn the_jump_table_holds_at_every_tick_rate() {
    for Row { settings, gravity, speed, full_height, tap_air, full_air } in TABLE {
        for rate in RATES {
            let settings = format!("{settings} tickRate={rate}");
            let tuning = tuning(&settings);
            assert_near(tuning[Key::Gravity], gravity);
            assert_near(tuning[Key::JumpSpeed], speed);
            let height = tuning[Key::JumpHeight];
            let time = tuning[Key::TimeToJumpApex];
            for (kind, hold, peak, apex, air) in [
                (Press::Tap, 0, height, time, tap_air),
                (Press::Full, 5000, full_height, time + tuning[Key::Fuel], full_air),
            ] {
                let flight = kind.measure(&tuning).flight;
                assert_near(flight.height, peak);
                assert_near(flight.time_to_apex, apex);
                assert_near(flight.air_time, air);
                assert_near(flight.distance, 360.0 * air);

                let mut world = runner(&settings, 0);
                let ground = world.player().position.y;
                step_until(&mut world, Event::Landed, |world| press(world.tick(), hold));
                assert_near(world.player().highest_y - ground, peak);
                assert_eq!(world.tick() as f64, (air * f64::from(rate) - 1e-9).ceil(), "{settings}");
            }
        }
    }
}

#[test]
fn every_tick_of_a_tap_lies_on_the_parabola() {
    for rate in RATES {
        let rows = play(&mut runner(&format!("tickRate={rate}"), 0), &format!("{} tap", rate / 2));
        for (tick, (player, _)) in rows.iter().enumerate() {
            let seconds = tick as f64 / f64::from(rate);
            assert_near(player.position.y - rows[0].0.position.y, 800.0 * seconds - 1600.0 * seconds * seconds);
        }
    }
}

#[test]
fn a_full_jump_passes_through_the_five_states_and_does_not_repeat() {
    let rows = play(&mut runner("", 0), "200 jump");
    let mut states: Vec<_> = rows.iter().map(|row| row.0.state).collect();
    states.dedup();
    assert_eq!(states, [State::ALL, &[State::Grounded]].concat());
    assert_eq!(ticks_of(&rows, Event::Jumped), [1]);
    assert_eq!(ticks_of(&rows, Event::Apex), [54]);
    assert_near(rows[12].0.fuel_seconds, 0.1);
    assert_near(rows[100].0.velocity.y, -1000.0);
    assert_near(rows[200].0.fuel_seconds, 0.2);
}

#[test]
fn holding_adds_jump_speed_for_as_long_as_there_is_fuel() {
    for (hold, peak) in [(1, 100.0 + 800.0 / 120.0), (12, 180.0), (24, 260.0), (40, 260.0)] {
        let rows = play(&mut runner("", 0), &format!("{hold} jump; 100"));
        assert_near(rows[100].0.highest_y - rows[0].0.position.y, peak);
    }
}

#[test]
fn terminal_velocity_and_fall_gravity_change_only_the_way_down() {
    let heavy = Press::Tap.measure(&tuning("fallGravityScale=4 terminalVelocity=5000")).flight;
    assert_near(heavy.height, 100.0);
    assert_near(heavy.air_time, 0.25 + 0.125);
    // 1/32 s and 1.5625 px to reach 100 px/s, then the rest at that speed.
    let slow = Press::Tap.measure(&tuning("terminalVelocity=100")).flight;
    assert_near(slow.time_to_apex, 0.25);
    assert_near(slow.air_time, 0.25 + 1.0 / 32.0 + 98.4375 / 100.0);
}

/// The height above the take-off for 30 ticks, of the last jump in `script`, which must jump in just these `ticks`.
#[track_caller]
fn last_jump(settings: &str, script: &str, ticks: &[usize]) -> Vec<i64> {
    let rows = play(&mut runner(settings, 0), script);
    assert_eq!(ticks_of(&rows, Event::Jumped), ticks, "{script}");
    let flight = &rows[ticks.last().unwrap() - 1..][..30];
    let takeoff_y = flight[0].0.position.y;
    flight.iter().map(|(player, _)| ((player.position.y - takeoff_y) * 1e6).round() as i64).collect()
}

fn ticks_to_the_first_ledge() -> u64 {
    let mut world = runner("", 0);
    while world.player().state == State::Grounded {
        world.step(Input::NONE);
    }
    world.tick()
}

#[test]
fn coyote_buffered_and_air_jumps_are_the_same_jump() {
    let tap = last_jump("", "40 tap", &[1]);
    let held = last_jump("", "40 jump", &[1]);
    assert_ne!(tap, held);

    let past_the_ledge = ticks_to_the_first_ledge() as usize + 2;
    assert_eq!(last_jump("", &format!("{past_the_ledge}; 40 jump"), &[past_the_ledge + 1]), held);
    // A tap lands at the end of tick 60.
    assert_eq!(last_jump("", "55 tap; 50 jump", &[1, 61]), held);
    assert_eq!(last_jump("", "55 tap; 2 jump; 50", &[1, 61]), tap, "let go before landing: no boost");
    assert_eq!(last_jump("airJumps=1", "30 jump; 40 tap jump", &[1, 31]), held, "with full fuel again");
}

#[test]
fn coyote_time_lasts_its_ticks_rounded_up() {
    let ledge = ticks_to_the_first_ledge();
    let jumps = |settings: &str, late: u64| {
        ticks_of(&play(&mut runner(settings, 0), &format!("{}; 1 tap", ledge + late)), Event::Jumped).len()
    };
    assert_eq!([jumps("", 9), jumps("", 10)], [1, 0], "0.08 s is 9.6 ticks");
    assert_eq!([jumps("coyoteTime=0", 0), jumps("coyoteTime=0", 2)], [0, 0]);
}

#[test]
fn the_buffer_keeps_a_press_for_its_ticks() {
    // A tap lands at the end of tick 60.
    let jumps = |settings: &str, after: u64| {
        ticks_of(&play(&mut runner(settings, 0), &format!("{after} tap; 30 tap")), Event::Jumped)
    };
    assert_eq!(jumps("", 48), [1, 61]);
    assert_eq!(jumps("", 47), [1]);
    assert_eq!(jumps("jumpBuffer=0", 59), [1]);
}

#[test]
fn a_press_uses_coyote_time_before_an_air_jump() {
    let rows = play(&mut runner("airJumps=1", 0), &format!("{}; 3 tap; 3 tap; 3 tap", ticks_to_the_first_ledge() + 1));
    assert_eq!(ticks_of(&rows, Event::Jumped).len(), 2);
}

#[test]
fn a_press_uses_an_air_jump_before_the_buffer() {
    let rows = play(&mut runner("airJumps=1", 0), "55 tap; 80 tap");
    assert_eq!(ticks_of(&rows, Event::Jumped), [1, 56]);
}

#[test]
fn a_run_that_is_over_stays_as_it_is() {
    let mut world = runner("", 0);
    play(&mut world, "1000");
    assert_eq!(world.outcome(), Outcome::Died);
    let checksum = world.checksum();
    assert!(world.step(Input::TAP).is_empty());
    assert_eq!(world.checksum(), checksum);
}
