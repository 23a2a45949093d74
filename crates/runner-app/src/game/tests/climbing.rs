//! The control for up, by key, stick and thumb.

use glam::vec2;
use runner_core::{Replay, State};

use super::player::{Plan, Player};
use crate::input::Action;
use crate::records::Choice;
use crate::{Axis, Code, Control, Device, Pad, Signal, Touch, TouchPhase};

const FLOOR: f64 = 100.0;
const CLIMB_SPEED: f64 = 200.0;

/// The player stands at x = 100, and a ladder 300 px high at `ladder_x`.
fn by_a_ladder(ladder_x: u32) -> Plan {
    let text = format!(
        "start = [100, 100]\nbox = {{ x = 0, y = 0, width = 4000, height = 100 }}\n\
         ladder = {{ x = {ladder_x}, y = 100, width = 40, height = 300 }}"
    );
    Plan::level_text("l.toml", &text).set("climbSpeed=200")
}

#[track_caller]
fn assert_has_climbed(player: &Player, seconds: f64) {
    assert_eq!(player.world().player().state, State::Climbing);
    // A press may wait a tick for its first step.
    assert!((player.y() - FLOOR - CLIMB_SPEED * seconds).abs() < 4.0, "{}", player.y());
}

#[test]
fn either_key_and_the_pad_climb_and_down_comes_back() {
    for control in [Control::Key(Code::ArrowUp), Control::Key(Code::KeyW), Control::Pad(Pad::Up)] {
        let mut player = by_a_ladder(100).start();
        assert!(player.sees("Up and Down to climb"));
        assert_has_climbed(player.hold(control, 1.0), 1.0);
        assert_has_climbed(player.hold(Control::Key(Code::KeyS), 0.5), 0.5);
    }
}

#[test]
fn away_from_a_ladder_the_key_jumps_as_space_does_and_with_none_it_is_recorded_as_space_is() {
    let after = |plan: Plan, key| {
        let mut player = plan.start();
        player.hold(Control::Key(key), 0.125).wait(0.125);
        player
    };
    assert_eq!(after(by_a_ladder(900), Code::ArrowUp).y(), after(by_a_ladder(900), Code::Space).y());
    for plan in [Plan::plank, || Plan::seed(1)] {
        let [up, space] = [Code::ArrowUp, Code::Space].map(|key| Replay::of(after(plan(), key).game.run().unwrap()));
        assert_eq!(up.to_string(), space.to_string());
    }
}

#[test]
fn a_stick_that_leans_up_never_jumps_and_climbs_the_ladder_that_it_comes_to() {
    let mut player = by_a_ladder(400).start();
    player.signal(Signal::Stick(Axis::X, 0.7)).signal(Signal::Stick(Axis::Y, 0.7));
    while player.world().player().state == State::Grounded {
        assert!(player.wait(0.02).x() < 500.0);
    }
    assert_eq!(player.world().player().state, State::Climbing);

    player.signal(Signal::Stick(Axis::X, 0.0));
    assert_eq!(player.wait(2.0).y(), FLOOR + 300.0);
    assert_eq!(player.wait(0.1).y(), FLOOR + 300.0, "nor does it jump at the top");
}

#[test]
fn a_jump_leaves_a_ladder_with_up_held_on_the_pad_as_it_does_with_the_key() {
    let [by_key, by_pad] = [Control::Key(Code::KeyW), Control::Pad(Pad::Up)].map(|up| {
        let mut player = by_a_ladder(100).start();
        player.signal(Signal::Down(up)).wait(0.25).pad(&[Pad::South]).wait(0.125);
        assert_eq!(player.world().player().state, State::Rising);
        player.wait(1.0).y()
    });
    assert_eq!(by_key, by_pad);
}

#[test]
fn a_key_that_is_bound_only_to_climbing_never_jumps() {
    for (ladder_x, height) in [(100, CLIMB_SPEED * 0.25), (900, 0.0)] {
        let mut player = by_a_ladder(ladder_x).start();
        player.game.director.services.records.choose(Choice::Bind(Action::Up, Code::KeyI));
        assert!((player.down(Code::KeyI).wait(0.25).y() - FLOOR - height).abs() < 4.0);
    }
}

#[test]
fn thumbs_have_up_and_down_only_where_there_is_a_ladder() {
    let on_a_phone = |mut plan: Plan| {
        plan.0.device = Device::Touch;
        let mut player = plan.start();
        player.window.size = vec2(844.0, 390.0);
        player
    };
    assert!(!on_a_phone(Plan::plank()).sees("▲"));
    let mut player = on_a_phone(by_a_ladder(100));
    for (label, seconds, in_all) in [("▲", 1.0, 1.0), ("▼", 0.5, 0.5)] {
        let at = player.place_of(label).center();
        let touch = |phase| Signal::Touch(Touch { finger: 0, phase, at });
        player.signal(touch(TouchPhase::Landed)).wait(seconds).signal(touch(TouchPhase::Lifted));
        assert_has_climbed(&player, in_all);
    }
}
