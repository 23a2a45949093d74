//! Presets that play in place of the tuning file: picked in the menu, or brought by a level.

use glam::vec2;
use runner_core::check::Scenario;
use runner_core::{Key, Problem, Tuning};
use runner_io::PRESETS;

use super::player::{Plan, Player};
use crate::lab::Request;
use crate::records::Choice;
use crate::screens::Command;
use crate::workbench::Travel;
use crate::{Code, Pad, Signal};

const OWN: &str = "jumpHeight = 111";

fn preset(name: &str) -> Tuning {
    Tuning::parse(name, PRESETS.iter().find(|preset| preset.name == name).unwrap().text).unwrap()
}

fn tuning(player: &Player) -> &Tuning {
    player.world().setup().tuning()
}

fn having_picked(feel: &str) -> Player {
    let mut player = Plan::title().file(OWN).start();
    player.click("Feel").click(feel);
    player
}

#[test]
fn every_preset_is_a_feel_that_is_shown_played_and_remembered() {
    for name in PRESETS.iter().map(|preset| preset.name) {
        let mut player = Plan::title().file(OWN).after(&having_picked(name)).start();
        assert!(player.sees(name) && player.click("Feel").sees(&format!("✓ {name}")));
        assert_eq!(tuning(player.click("Back").click("Run")), &preset(name));
    }
}

#[test]
fn a_gamepad_picks_a_feel_and_goes_back_to_the_file() {
    let mut player = Plan::title().file(OWN).start();
    assert_eq!(tuning(player.pad(&[Pad::Down; 8]).pad(&[Pad::South, Pad::Down, Pad::South])), &Tuning::default());
    assert_eq!(player.pad(&[Pad::Down; 8]).pad(&[Pad::South, Pad::Up, Pad::South]).in_play(Key::JumpHeight), 111.0);
    assert_eq!(Plan::title().file(OWN).after(&player).start().in_play(Key::JumpHeight), 111.0);
}

#[test]
fn classic_has_the_records_that_were_set_on_the_defaults() {
    let mut first = Plan::seed(0).file("").start();
    first.keys(&[Code::Space]).wait(5.0);
    let best = format!("best {} m", (first.x() / 30.0).floor());

    let mut player = Plan::title().file(OWN).after(&first).start();
    assert!(!player.sees(&best) && player.click("Feel").sees(&best));
    assert!(player.click("classic").sees(&best));
}

#[test]
fn a_named_tuning_and_a_script_pass_over_the_feel_and_so_does_a_name_that_is_gone() {
    let mut picked = having_picked("floaty");
    let later = |picked: &Player| Plan::seed(1).file(OWN).after(picked);
    let mut named = later(&picked);
    named.0.is_tuning_named = true;
    for plan in [named, later(&picked).bot()] {
        assert_eq!(plan.start().in_play(Key::JumpHeight), 111.0);
    }
    let plain = later(&picked).set("fuel=0").start();
    assert_eq!(tuning(&plain), &preset("floaty").with(&["fuel=0"]).unwrap());
    assert!(plain.has_said("floaty, picked under Feel"));

    picked.game.director.services.records.choose(Choice::Feel(Some("gone".to_owned())));
    assert_eq!(later(&picked).start().in_play(Key::JumpHeight), 111.0);
}

#[test]
fn a_feel_is_never_saved_over_the_file_which_is_still_checked() {
    let mut player = having_picked("floaty");
    assert_eq!(player.click("Tuning lab").set(Key::Fuel, 0.3).save(), OWN);
    assert!(player.sees("never saved over your tuning file"));
    assert!(player.edit_file("jumpHieght = 1").sees("unknown key"));
    assert!(player.edit_file("jumpHeight = 99").sees("floaty is played in its place"));

    player.keys(&[Code::Escape]).click("Main menu").click("Feel").click("your tuning");
    assert_eq!([Key::JumpHeight, Key::Fuel].map(|key| player.in_play(key)), [99.0, 0.3]);
}

#[test]
fn a_feel_leaves_the_files_questions_alone() {
    let mut player = Plan::title().file("facts = ['7 x 8']\nlives = 9\nquizRunSpeed = 400").start();
    player.click("Feel").click("mario-like").click("Math Ninja").click("Play");
    assert_eq!(tuning(&player), &preset("mario-like").with(&["facts=7x8", "lives=9"]).unwrap());
}

#[test]
fn a_level_takes_a_feel_only_at_its_own_scale() {
    assert_eq!(tuning(having_picked("floaty").click("Levels").click("Extras").click("First steps")), &preset("floaty"));

    let mut small = having_picked("mario-like");
    assert!(small.click("Levels").click("Extras").sees("mario-like fits only its own level"));
    assert_eq!(small.click("First steps").in_play(Key::JumpHeight), 111.0);
    assert!(small.sees("mario-like is the wrong size") && small.wait(10.0).sees("your tuning, not mario-like"));
}

#[test]
fn each_showcase_is_played_with_its_own_preset_until_it_is_left() {
    for name in ["celeste-like", "mario-like", "sonic-like"] {
        let mut player = having_picked("floaty");
        assert_eq!(tuning(player.click("Levels").click("Extras").click(name)), &preset(name));
        assert_eq!(tuning(player.keys(&[Code::Escape]).click("Main menu")), &preset("floaty"));
    }
}

#[test]
fn the_list_has_a_showcases_best_time_with_its_preset() {
    let mut bot = Plan::level("chimney").bot().start();
    bot.game.find_route().unwrap();
    let run = bot.wait(60.0).game.run().unwrap();

    let mut player = Plan::title().start();
    player.game.director.services.records.keep(run, run.world().score());
    let listed = format!("celeste-like · {:.2}", run.world().seconds());
    assert!(player.click("Levels").click("Extras").sees(&listed), "{listed}");
}

#[test]
fn an_edited_preset_is_what_a_showcase_a_feel_and_the_lab_play() {
    for (menu, item) in
        [(&["Levels", "Extras"][..], "Chimney"), (&["Feel"], "celeste-like"), (&["Tuning lab"], "celeste-like")]
    {
        let having_opened = |reading| {
            let mut player = Plan::title().start();
            for text in menu {
                player.click(text);
            }
            player.host.outside().preset_files.insert("celeste-like", reading);
            player.click(item);
            player
        };
        assert_eq!(having_opened(Ok("jumpHeight = 123".to_owned())).in_play(Key::JumpHeight), 123.0, "{menu:?}");
        let problem = Problem::new("c.toml", "it is broken", "mend it");
        assert!(having_opened(Err(problem.into())).sees("c.toml: it is broken"), "{menu:?}");
    }
}

#[test]
fn a_test_saved_under_a_preset_passes_without_the_tuning_file() {
    for clicks in [&["Levels", "Extras", "celeste-like"][..], &["Run"]] {
        let mut player = having_picked("mario-like");
        for text in clicks {
            player.click(text);
        }
        player.keys(&[Code::Tab, Code::Space]).wait(1.0).keys(&[Code::KeyT]);
        let scenario = Scenario::parse("s", &player.host.outside().scenarios[0]).unwrap();
        let setup = scenario.setup(&[""; 0], |_| panic!("it names a file")).unwrap();
        assert_eq!(setup.tuning(), tuning(&player));
        assert_eq!(scenario.run(setup).unwrap(), []);
    }
}

#[test]
fn the_list_opens_on_the_ticked_feel_and_a_small_window_has_its_summary_and_best() {
    let mut player = having_picked("celeste-like");
    player.click("Run").wait(1.0).keys(&[Code::Escape]).click("Main menu").click("Feel");
    player.window.size = vec2(640.0, 360.0);
    assert!(player.sees("tight, with wall jumps · best "));
    assert_eq!(tuning(player.keys(&[Code::Enter])), &preset("celeste-like"));
}

#[test]
fn undo_after_leaving_a_feel_takes_back_the_change_and_brings_nothing_of_the_feel() {
    let mut player = having_picked("floaty");
    player.click("Run").keys(&[Code::Tab]).set(Key::CoyoteTime, 0.3);
    player.game.director.command(Command::Feel(None));
    assert_eq!(player.in_play(Key::CoyoteTime), 0.3);
    player.ask(Request::Travel(Travel::Undo));
    assert_eq!(tuning(&player), &Tuning::parse("", OWN).unwrap());
}

#[test]
fn the_quizs_running_speed_goes_down_and_back_up_in_a_small_view() {
    let mut player = having_picked("celeste-like");
    let usual = preset("celeste-like")[Key::QuizRunSpeed];
    let place = player.click("Math Ninja").place_of("Running speed");
    player.signal(Signal::Pointer(place.center())).wait(0.0);
    // Its view is a quarter of the usual one, and so is a step of 40.
    assert!(player.keys(&[Code::ArrowLeft]).sees(&format!("{}", usual - 10.0)));
    assert_eq!(player.keys(&[Code::ArrowRight]).click("Play").in_play(Key::QuizRunSpeed), usual);
}
