//! What holding the key does: the boost's speed and gravity, and the hang.

use runner_core::check::{Approach, Press};
use runner_core::{Event, Key, State, Tuning};

use crate::room::rows;
use crate::strategies::{foot_settings, hold_settings};
use crate::{assert_near, check_cases, ticks_of, tuning};

// The default jump leaves at 800 px/s under 3200 px/s², and has 0.2 s of fuel.

#[track_caller]
fn assert_full_jump(settings: &str, height: f64, to_apex: f64, hold_seconds: f64) {
    let tuning = tuning(&format!("tickRate=1000 {settings}"));
    assert_near(tuning[Key::FullJumpHeight], height);
    assert_near(Press::Full.hold_ticks(&tuning) as f64 / 1000.0, hold_seconds);
    for flight in [Press::Full.asked(&tuning), Press::Full.measure(&tuning).flight] {
        assert_near(flight.height, height);
        assert_near(flight.time_to_apex, to_apex);
    }
}

#[test]
fn a_boost_with_gravity_slows_and_ends_at_the_apex() {
    // 480 px/s are left after 0.2 s at half gravity.
    assert_full_jump("boostGravityScale=0.5", 128.0 + 36.0, 0.2 + 0.15, 0.2);
    assert_full_jump("boostGravityScale=0.5 fuel=3", 200.0, 0.5, 0.5);
}

#[test]
fn a_faster_boost_is_cut_to_jump_speed() {
    assert_full_jump("boostSpeedScale=2", 320.0 + 100.0, 0.45, 0.2);
    // Under full gravity it is back at 800 px/s after 0.25 s, and holding on changes nothing.
    assert_full_jump("boostSpeedScale=2 boostGravityScale=1 fuel=3", 400.0, 0.5, 0.25);
}

#[test]
fn the_hang_needs_no_fuel_and_lasts_on_the_way_down() {
    // 75 px down to 400 px/s, then 50 px in 0.25 s. Falling back to 400 px/s takes as long, or half at twice the gravity.
    let hang = "fuel=0 apexSpeed=400 apexGravityScale=0.5";
    assert_full_jump(hang, 125.0, 0.375, 0.625);
    assert_full_jump(&format!("{hang} fallGravityScale=2"), 125.0, 0.375, 0.5);
}

#[test]
fn only_the_jumps_own_press_hangs_and_a_ceiling_ends_it() {
    let hang = "fuel=0 jumpBuffer=0 apexSpeed=400 apexGravityScale=0.5";
    let landing = |pieces: &[&str], script| ticks_of(&rows(hang, pieces, script), Event::Landed);
    assert_eq!(landing(&[], "200 jump"), [90]);
    assert_eq!(landing(&[], "200 tap"), [60]);
    assert_eq!(landing(&[], "5 jump; 1; 200 jump"), [60]);
    assert_eq!(landing(&[], "5 jump; 200 tap jump"), [60]);
    // The head meets it after 64 px and 0.1 s, and 64 px of plain fall take 0.2 s.
    assert_eq!(landing(&["box 0 114 500 10"], "200 jump"), [36]);
}

#[test]
fn a_standing_tap_is_as_typed_and_a_longer_hold_is_never_lower() {
    check_cases(150, 100, (hold_settings(), foot_settings(), 0.0..0.5), |(hold, foot, fuel)| {
        let settings = format!("jumpHeight=77 timeToJumpApex=0.3 tickRate=30 fuel={fuel} {hold} {foot}");
        let mut lower = rows(&settings, &[], "60 tap");
        assert_eq!(lower[9].0.position.y, 77.0);
        assert_eq!(ticks_of(&lower, Event::Apex), [9]);
        for ticks in 1..40 {
            let higher = rows(&settings, &[], &format!("{ticks} jump; 60"));
            assert!(lower.iter().zip(&higher).all(|(low, high)| low.0.position.y <= high.0.position.y + 1e-9));
            lower = higher;
        }
        true
    });
}

#[test]
fn the_formulas_give_what_the_step_does() {
    check_cases(300, 100, (hold_settings(), foot_settings(), 0.0..0.5), |(hold, foot, fuel)| {
        let tuning = tuning(&format!("fuel={fuel} {hold} {foot}"));
        for press in Press::ALL {
            let running = press.measure_on_foot(&tuning, Approach::Running);
            assert_eq!(running.path.last().unwrap().state, State::Grounded);
            for (asked, measured) in
                [(press.asked(&tuning), press.measure(&tuning).flight), (press.asked_running(&tuning), running.flight)]
            {
                assert_near(asked.height, measured.height);
                assert_near(asked.time_to_apex, measured.time_to_apex);
                assert_near(asked.air_time, measured.air_time);
                assert_near(asked.distance, measured.distance);
            }
        }
        true
    });
}

#[test]
fn full_jump_height_gives_the_least_fuel_that_reaches_it() {
    assert_near(tuning("boostGravityScale=0.5 fullJumpHeight=164")[Key::Fuel], 0.2);
    assert_near(tuning("apexSpeed=400 apexGravityScale=0.5 fullJumpHeight=205")[Key::Fuel], 0.1);
    assert!((tuning("boostSpeedScale=2 boostGravityScale=1 fullJumpHeight=400")[Key::Fuel] - 0.25).abs() < 1e-5);

    check_cases(300, 100, (hold_settings(), 0.0..0.6), |(hold, fuel)| {
        let height = tuning(&format!("{hold} fuel={fuel}"))[Key::FullJumpHeight];
        let solved = tuning(&format!("{hold} fullJumpHeight={height}"));
        assert_near(Press::Full.measure(&solved).flight.height, height);
        assert!(solved[Key::Fuel] <= fuel + 1e-9);
        true
    });
}

#[test]
fn a_full_jump_height_that_no_fuel_gives_names_the_key_to_change() {
    let cases: [(&[&str], &str, &str); 2] = [
        (&["boostGravityScale=0.5", "fullJumpHeight=300"], "above the 200 px", "`boostGravityScale` to 0.333 or"),
        (&["apexSpeed=400", "apexGravityScale=0.5", "fullJumpHeight=110"], "below the 125 px", "`apexSpeed`"),
    ];
    for (settings, fault, cure) in cases {
        let problems = Tuning::default().with(settings).unwrap_err().to_string();
        assert!(problems.contains(fault) && problems.contains(cure), "{problems}");
    }
}
