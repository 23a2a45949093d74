//! Sprinting and dropping, by keyboard and gamepad. The player walks 300 px a second from x = 100.

use runner_core::{Key, Replay};

use super::player::{Plan, Player};
use crate::{Code, Control, Document, Keystroke, Pad, Signal, Start};

fn nimble() -> Plan {
    Plan::plank().set("sprintSpeed=600").set("dropThrough=true")
}

fn shifted(code: Code, character: char) -> Signal {
    Signal::Key(Keystroke { has_shift: true, character: Some(character), ..Keystroke::plain(code) })
}

fn replay_of(player: &Player) -> String {
    Replay::of(player.game.run().unwrap()).to_string()
}

#[test]
fn either_shift_sprints_and_neither_starts_the_clock() {
    for shift in [Code::ShiftLeft, Code::ShiftRight] {
        let mut player = nimble().start();
        assert_eq!(player.down(shift).wait(1.0).world().tick(), 0);
        assert_eq!(player.signal(shifted(Code::KeyD, 'D')).wait(0.25).x(), 250.0);
        assert_eq!(player.signal(Signal::Up(Control::Key(shift))).wait(0.25).x(), 325.0);
    }
}

#[test]
fn down_drops_and_with_shift_in_the_lab_asks_for_nothing() {
    assert_eq!(nimble().start().down(Code::ArrowDown).wait(1.0).y(), 100.0);

    let mut player = nimble().lab().start();
    player.set(Key::Fuel, 0.3).down(Code::ShiftLeft).signal(shifted(Code::KeyZ, 'Z'));
    assert_eq!(player.signal(shifted(Code::KeyS, 'S')).wait(1.0).y(), 100.0);
    assert_eq!(player.unsaved(), [Key::Fuel], "it was neither undone nor saved");
}

#[test]
fn the_down_that_chose_a_level_does_not_start_it() {
    let mut player = Plan::title().set("dropThrough=true").start();
    player.click("Levels").click("Extras").keys(&[Code::KeyS]).down(Code::KeyS).keys(&[Code::Enter]).wait(1.0);
    assert_eq!((player.world().setup().level().unwrap().name(), player.world().tick()), ("Hold on", 0));
}

#[test]
fn a_gamepad_sprints_and_drops_in_the_lab_too_where_the_trigger_steps_held_time() {
    for plan in [nimble(), nimble().lab()] {
        let mut player = plan.start();
        player.signal(Signal::Down(Control::Pad(Pad::RightTrigger)));
        assert_eq!(player.hold(Control::Pad(Pad::Right), 0.25).x(), 250.0);
        assert_eq!(player.hold(Control::Pad(Pad::Down), 1.0).y(), 100.0);
    }
    let mut player = nimble().lab().start();
    assert_eq!(player.pad(&[Pad::LeftTrigger, Pad::RightTrigger, Pad::RightTrigger]).wait(1.0).world().tick(), 2);
}

#[test]
fn sprint_can_have_another_key() {
    let mut first = Plan::title().start();
    first.click("Settings").click("Keys").click("Sprint").keys(&[Code::KeyX]);
    let mut player = nimble().after(&first).start();
    assert!(player.sees("X to sprint"));
    assert_eq!(player.down(Code::ShiftLeft).down(Code::KeyD).wait(0.25).x(), 175.0);
    assert_eq!(player.down(Code::KeyX).wait(0.25).x(), 325.0);
}

#[test]
fn a_replay_keeps_sprint_and_down_but_only_where_they_did_something() {
    let play = |plan: Plan| {
        let mut player = plan.start();
        player.down(Code::ShiftLeft).down(Code::KeyS).down(Code::KeyD).wait(1.0);
        player
    };
    let text = replay_of(&play(nimble()));
    let mut watcher = Plan::new(Start::Replay(Document { name: "r".to_owned(), text })).start();
    assert_eq!((watcher.wait(2.0).x(), watcher.y()), (700.0, 100.0));
    assert!(replay_of(&play(Plan::plank())).contains("format = 1"));
}

#[test]
fn hints_name_only_the_moves_that_the_tuning_has() {
    let named = |plan: Plan| {
        let mut player = plan.start();
        ["Shift to sprint", "Down or S to drop", "wall"].map(|hint| player.sees(hint))
    };
    assert_eq!(named(Plan::plank()), [false, false, false]);
    assert_eq!(named(nimble()), [true, true, false]);
    assert_eq!(named(Plan::plank().set("wallJumpSpeed=400")), [false, false, true]);
}
