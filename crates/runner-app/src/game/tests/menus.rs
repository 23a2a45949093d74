//! The menus, by keyboard, mouse and gamepad.

use glam::vec2;
use runner_core::{Key, Mode, State};

use super::player::{CLICK, FILE, Plan};
use crate::testing::TODAY;
use crate::{Code, Control, Mouse, Pad, Signal};

#[test]
fn todays_course_is_the_days_number() {
    assert_eq!(Plan::title().start().click("Today's course").world().setup().seed(), Some(TODAY));
}

#[test]
fn a_pointer_that_happens_to_lie_on_a_menu_does_not_move_its_cursor() {
    let mut player = Plan::title().start();
    let settings = player.place_of("Settings").center();
    player.signal(Signal::Pointer(settings)).signal(Signal::Pointer(settings));
    assert_eq!(player.keys(&[Code::Space]).game.title(), "Runner: playing");
}

#[test]
fn volume_turns_down_and_mute_silences() {
    let mut player = Plan::title().start();
    assert_eq!(player.click("Settings").keys(&[Code::ArrowLeft]).game.gain(), 0.6 * 0.6);
    assert_eq!(player.keys(&[Code::KeyM]).game.gain(), 0.0);
}

#[test]
fn a_typed_seed_can_be_corrected_and_never_overflows() {
    let mut player = Plan::title().start();
    player.click("Type a seed");
    for digit in "42949672966".chars() {
        player.signal(Signal::Typed(digit));
    }
    assert_eq!(player.keys(&[Code::Backspace, Code::Enter]).world().setup().seed(), Some(42_949_672));
}

#[test]
fn a_mouse_alone_picks_a_quiz_that_is_remembered_and_walks_a_level() {
    let mut first = Plan::title().start();
    first.click("Math Ninja");
    for table in (2..=12).filter(|&table| table != 7) {
        first.click(&table.to_string());
    }
    first.click("7").click("÷").click("▶");
    let mut player = Plan::title().after(&first).start();
    let tuning = player.click("Math Ninja").click("Play").world().setup().tuning().clone();
    assert_eq!((tuning.tables(), tuning.operations().len(), tuning[Key::QuizRunSpeed]), (&[7][..], 2, 320.0));

    player.click_at(vec2(1244.0, 32.0)).click("Main menu").click("Levels").click("Extras").click("First steps");
    player.signal(Signal::Pointer(vec2(1000.0, 400.0)));
    assert_eq!(player.hold(Control::Mouse(Mouse::Right), 1.0).x(), 400.0);
    assert_eq!(player.hold(CLICK, 0.1).world().player().state, State::Boosting);
}

#[test]
fn a_gamepad_alone_types_a_seed_plays_and_tunes() {
    let mut player = Plan::title().start();
    player.pad(&[Pad::Down; 7]).pad(&[Pad::South, Pad::Down, Pad::Right, Pad::Right]);
    player.pad(&[Pad::South, Pad::South, Pad::Up, Pad::South]);
    assert_eq!((player.world().setup().mode(), player.world().setup().seed()), (Mode::Runner, Some(22)));
    assert_eq!(player.hold(Control::Pad(Pad::South), 0.1).world().player().state, State::Boosting);
    assert!(player.pad(&[Pad::Start]).sees("Paused") && !player.pad(&[Pad::Start]).sees("Paused"));
    player.pad(&[Pad::Select, Pad::RightShoulder, Pad::North]);
    assert_eq!(player.host.outside().tuning_file, FILE.replace("100", "110"));
}

#[test]
fn the_title_names_space_beside_run_only_while_space_would_choose_that() {
    let mut player = Plan::title().start();
    assert!(player.sees("Space") && !player.keys(&[Code::ArrowDown]).sees("Space"));
}
