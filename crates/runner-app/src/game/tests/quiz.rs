//! Math Ninja as it is played, and its menu.

use glam::vec2;
use runner_core::{Key, Reply};

use super::player::{Plan, Player};
use super::touch::on_screen;
use crate::view::palette::{GOLD, SCARF};
use crate::{Code, Color, Keystroke, Pad, Signal, Start};

fn typed(facts: &str) -> Plan {
    let plan = Plan::new(Start::Ninja(Some(1))).set("answerBy=typing").set("updateFrequency=0.25");
    plan.set(&format!("facts={facts}"))
}

fn reply(player: &mut Player) -> Reply {
    player.wait(0.05).world().quiz().unwrap().question().unwrap().reply
}

#[test]
fn an_unanswered_question_shows_its_answer_and_is_listed_at_the_end() {
    let mut plan = typed("7x8").set("lives=2").set("displayDelay=1");
    plan.0.last_tick = Some(9999);
    let mut player = plan.start();
    assert!(player.wait(1.0).sees("7 × 8 = ?"));
    assert!(player.wait(9.5).sees("7 × 8 = 56") && player.sees("Time is up"));
    assert!(player.wait(11.0).sees("0 of 2 right") && player.sees("To practise") && player.sees("7 × 8 = 56"));
}

#[test]
fn an_answer_is_typed_by_keys_by_fingers_or_by_gamepad() {
    let mut player = typed("7x8").start();
    player.keys(&[Code::Enter]).wait(0.5).write("57").keys(&[Code::Backspace]).write("r6");
    assert!(player.sees("7 × 8 = 56") && !player.sees("Right"));
    assert_eq!(reply(player.keys(&[Code::Enter])), Reply::TypedRight(56));

    // A French keyboard without Shift, and a number pad without Num Lock.
    player.wait(1.0).signal(Signal::Key(Keystroke { character: Some('('), ..Keystroke::plain(Code::Digit5) }));
    assert_eq!(reply(player.keys(&[Code::Numpad6, Code::NumpadEnter])), Reply::TypedRight(56));

    player.wait(1.0).pad(&[Pad::South, Pad::Right, Pad::Right, Pad::South, Pad::North]);
    assert_eq!(reply(&mut player), Reply::TypedRight(56));

    for size in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(1024.0, 768.0)] {
        let mut player = on_screen(typed("3-15"), size);
        player.tap("OK").wait(0.5).tap("1").tap("9").tap("⌫").tap("2").tap("−").tap("OK");
        assert_eq!(reply(&mut player), Reply::TypedRight(-12), "{size}");
    }
}

#[test]
fn a_child_who_takes_two_seconds_gets_through_twenty_facts_in_a_minute() {
    let mut player = Plan::title().start();
    player.click("Math Ninja").click("Typing").click("Play").keys(&[Code::Enter]).answer(20, 2.0, &[]);
    assert!(player.wait(1.0).sees("20 of 20 right") && player.sees("20 in a row"));
    assert!(player.world().seconds() < 60.0, "{}", player.world().seconds());
}

#[test]
fn a_miss_stops_the_game_on_a_lesson_that_a_late_press_does_not_close() {
    let mut player = typed("7x6").start();
    player.keys(&[Code::Enter]).wait(0.5).write("41").keys(&[Code::Enter]).wait(0.5).keys(&[Code::Enter]);
    let tick = player.world().tick();
    for line in ["Not 41", "7 × 6 = 42", "7 × 5 = 35", "7 more makes 42"] {
        assert!(player.wait(5.0).sees(line), "{line}");
    }
    assert_eq!(player.world().tick(), tick);
    assert!(player.keys(&[Code::Enter]).wait(3.0).sees("7 × 6 = ?"));
}

#[test]
fn a_pause_hides_the_sum_and_a_child_sees_no_seed_fuel_or_lab() {
    let sees_any = |player: &mut Player| ["seed", "FUEL", "lab"].iter().any(|word| player.sees(word));
    let mut player = Plan::new(Start::Ninja(Some(1))).set("facts=7x8").start();
    assert!(player.keys(&[Code::Space]).wait(1.0).sees("7 × 8") && !sees_any(&mut player));
    assert!(!player.keys(&[Code::Escape]).sees("7 × 8") && !sees_any(&mut player));
    assert!(!player.keys(&[Code::Tab]).sees("7 × 8 = ?"), "nor does the lab show it while time is held");

    let mut player = typed("7x8").set("questions=1").start();
    player.keys(&[Code::Enter]).answer(1, 0.5, &[]);
    assert!(player.wait(2.0).sees("1 of 1 right") && !sees_any(&mut player));
}

#[test]
fn the_menu_says_which_quiz_is_in_play_and_a_changed_file_wins() {
    let tables = |player: &mut Player| player.click("Play").world().setup().tuning().tables().to_vec();
    let mut first = Plan::title().file("tables = [2]").start();
    assert!(first.click("Math Ninja").sees("The tuning file's quiz is in play"));
    assert!(first.click("3").sees("Your picks are in play"));
    assert!(first.edit_file("tables = [2]\nfuel = 0").sees("Your picks are in play"), "its quiz is the same");

    let mut same = Plan::title().file("tables = [2]").after(&first).start();
    assert_eq!(tables(same.click("Math Ninja")), [2, 3]);
    assert_eq!(same.edit_file("tables = [9]").world().setup().tuning().tables(), [9]);

    let mut changed = Plan::title().file("tables = [9]").after(&first).start();
    assert!(changed.click("Math Ninja").sees("The tuning file's quiz is in play"));
    assert_eq!(tables(changed.click("4")), [4, 9]);
}

#[test]
fn the_labs_own_save_keeps_the_picks() {
    let mut first = Plan::title().file("tables = [2]").start();
    first.click("Math Ninja").click("3").click("Play").keys(&[Code::Tab]).set(Key::Lives, 5.0);
    let file = first.save();
    assert_eq!(first.world().setup().tuning().tables(), [2, 3]);
    let mut later = Plan::title().file(&file).after(&first).start();
    assert_eq!(later.click("Math Ninja").click("Play").world().setup().tuning().tables(), [2, 3]);
}

#[test]
fn a_table_under_the_cursor_does_not_look_picked() {
    let corners = |player: &mut Player, color: Color| {
        let menu = player.frame().layers.into_iter().rfind(|layer| !layer.labels.is_empty()).unwrap();
        menu.vertices.iter().filter(|vertex| vertex.color == color).count()
    };
    let mut player = Plan::title().file("tables = [2]").start();
    let lit = corners(player.click("Math Ninja"), SCARF);
    let five = player.place_of("5").center();
    player.signal(Signal::Pointer(five));
    assert_eq!([SCARF, GOLD].map(|color| corners(&mut player, color)), [lit, 0]);
}

#[test]
fn again_after_practising_the_misses_is_the_same_quiz_on_the_same_seed() {
    let quiz = "answerBy = 'typing'\npractice = true\nfacts = ['7 x 8']\nquestions = 1";
    let mut player = Plan::new(Start::Ninja(Some(5))).file(quiz).start();
    player.keys(&[Code::Enter]).answer(1, 0.5, &[(7, 8)]);
    player.wait(5.0).click("Practise these").keys(&[Code::Enter]).answer(3, 0.5, &[]);
    player.wait(5.0).click("Again (Space)");
    assert_eq!((player.world().setup().seed(), player.in_play(Key::Questions)), (Some(5), 1.0));
}
