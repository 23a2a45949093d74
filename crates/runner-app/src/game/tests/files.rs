//! The tuning file, the lab's saves, and what is kept when the game ends.

use runner_core::check::Scenario;
use runner_core::{Key, Replay};

use super::player::{FILE, Plan, Player};
use crate::session::Whose;
use crate::{Code, Control, Document, Signal, Start};

#[test]
fn saving_with_nothing_touched_leaves_every_byte() {
    let mut player = Plan::title().lab().start();
    assert!(player.sees("As in t.toml") && player.unsaved().is_empty());
    assert_eq!(player.save(), FILE);
}

#[test]
fn an_edit_on_disk_and_one_in_the_lab_both_survive_a_save() {
    let mut player = Plan::title().lab().start();
    player.set(Key::JumpHeight, 150.0);
    player.host.outside().tuning_file = FILE.replace("0.2", "0.1").replace("100", "80");
    let comment = "[jump]\r\n# jumpHeight = 80 was here when the lab saved its own value\r\n";
    assert_eq!(player.save(), FILE.replace("0.2", "0.1").replace("100", "150").replace("[jump]\r\n", comment));
    assert_eq!([Key::Fuel, Key::JumpHeight].map(|key| player.in_play(key)), [0.1, 150.0]);
    assert_eq!(player.unsaved(), []);
}

#[test]
fn a_save_names_each_key_whose_line_changed() {
    for (file, names) in [
        ("[jump]\njump_height = 100\nfull_jump_height = 200", "jumpHeight, fullJumpHeight"),
        ("\u{feff}jumpHeight = 100\nfuel = 0.2", "jumpHeight"),
    ] {
        let mut player = Plan::title().lab().file(file).start();
        player.set(Key::JumpHeight, 150.0).save();
        assert!(player.sees(&format!("Saved {names} to t.toml")), "{}", player.host.outside().said);
    }
}

#[test]
fn a_save_leaves_out_untouched_flags() {
    let mut player = Plan::title().lab().set("fuel=0").set("gravity=1600").start();
    assert!(player.has_said("note: "), "--set changed the height that the file gives");
    assert_eq!(player.set(Key::JumpHeight, 70.0).save(), FILE.replace("100", "70"));
    assert_eq!([Key::Fuel, Key::JumpHeight].map(|key| player.in_play(key)), [0.0, 70.0]);
    assert_eq!(player.unsaved(), []);
}

#[test]
fn a_broken_save_shows_its_errors_until_it_is_mended() {
    let mut player = Plan::seed(1).start();
    assert!(player.edit_file("jumpHieght = 80").sees("t.toml:1: unknown key"));
    assert_eq!(player.in_play(Key::JumpHeight), 100.0);
    assert!(!player.edit_file("jumpHeight = 80").sees("unknown key"));
    assert!(player.has_said("reloaded t.toml: jumpHeight 100 → 80; tap 80 px"));
}

#[test]
fn a_save_that_fails_says_so_and_the_change_stays_in_play() {
    let mut player = Plan::title().lab().start();
    player.host.outside().is_read_only = true;
    assert_eq!(player.set(Key::JumpHeight, 150.0).save(), FILE);
    assert!(player.sees("The save failed") && player.sees("read-only") && !player.sees("Not applied"));
    assert!(player.has_said("The save failed") && player.has_said("read-only"));
    assert_eq!(player.in_play(Key::JumpHeight), 150.0);
    assert!(!player.signal(Signal::Close).click("Save and quit").game.is_closing());
}

#[test]
fn quitting_with_unsaved_changes_asks() {
    let mut player = Plan::title().lab().start();
    player.set(Key::Fuel, 0.3).signal(Signal::Close);
    assert!(!player.game.is_closing() && player.sees("unsaved changes"));
    assert!(player.click("Save and quit").game.is_closing());
    assert!(player.host.outside().tuning_file.contains("fuel = 0.3"));
}

#[test]
fn changes_that_nobody_was_asked_about_come_back_until_they_are_given_up() {
    let mut first = Plan::title().lab().start();
    first.set(Key::Fuel, 0.3).game.save();

    let mut scripted = Plan::seed(1).bot().after(&first).start();
    assert_eq!(scripted.in_play(Key::Fuel), 0.2, "a script gets the tuning that it names");
    scripted.game.save();
    let mut elsewhere = Plan::title().after(&first);
    elsewhere.0.draft_name = Some("other.toml".to_owned());
    assert_eq!(elsewhere.start().in_play(Key::Fuel), 0.2);

    let mut second = Plan::title().after(&first).start();
    assert!(second.sees("unsaved changes are back: fuel 0.2 → 0.3"));
    assert_eq!((second.in_play(Key::Fuel), second.unsaved()), (0.3, vec![Key::Fuel]));
    second.signal(Signal::Close).click("Quit without saving").game.save();
    assert_eq!(Plan::title().after(&first).start().in_play(Key::Fuel), 0.2);
}

#[test]
fn the_lab_names_the_replay_whose_tuning_it_shows() {
    let mut recorded = Plan::seed(1).bot().set("jumpHeight=130").start();
    let text = Replay::of(recorded.wait(2.0).game.run().unwrap()).to_string();
    let mut player = Plan::new(Start::Replay(Document { name: "r.replay".to_owned(), text })).start();
    assert!(player.keys(&[Code::Tab]).sees("As in the replay r.replay"));
    assert_eq!(player.in_play(Key::JumpHeight), 130.0);
    assert_eq!(player.set(Key::Fuel, 0.3).save(), FILE);
    assert!(player.sees("no file to save to"));

    player.keys(&[Code::Escape]).click("Main menu");
    assert_eq!([Key::JumpHeight, Key::Fuel].map(|key| player.in_play(key)), [100.0, 0.3]);
}

#[test]
fn the_last_attempt_plays_again_beside_its_ghost_and_becomes_a_test() {
    let mut player = Plan::title().lab().start();
    player.keys(&[Code::Space]).wait(1.0).set(Key::JumpHeight, 150.0).keys(&[Code::KeyG]).wait(0.25);
    let ghost = player.game.director.play.session().ghost().unwrap().world();
    assert_eq!([player.world(), ghost].map(|world| world.player().position.y), [270.0, 220.0]);

    let saved = player.wait(2.0).save();
    let text = player.keys(&[Code::KeyT]).host.outside().scenarios.remove(0);
    assert!(text.contains("config = \"../t.toml\"") && text.contains("peakHeight = 150.000"), "{text}");
    assert!(!text.contains("[tuning]"), "{text}");
    let scenario = Scenario::parse("s", &text).unwrap();
    assert_eq!(scenario.run(scenario.setup(&[""; 0], |_| Ok(("t".into(), saved.clone()))).unwrap()).unwrap(), []);
}

#[test]
fn a_test_with_no_jump_in_it_is_saved_only_when_asked_for_twice() {
    let mut player = Plan::ledge().start();
    player.hold(Control::Key(Code::KeyD), 4.0).keys(&[Code::KeyR, Code::Tab, Code::KeyT]);
    assert!(player.sees("no jump in it") && player.host.outside().scenarios.is_empty());
    assert_eq!(player.keys(&[Code::KeyT]).host.outside().scenarios.len(), 1);
}

#[test]
fn a_key_with_no_effect_is_said_and_shown_at_the_start_and_beside_a_reload() {
    let mut player = Plan::seed(1).file("airFriction = 0.5").start();
    assert!(player.has_said("warning: t.toml:1: `airFriction` has no effect") && player.sees("`airFriction`"));
    player.wait(1.0).edit_file("fuel = 0.3\nwallJumpLock = 0.3");
    assert!(player.has_said("warning: t.toml:2: `wallJumpLock` has no effect"));
    assert!(player.sees("Reloaded: ") && player.sees("`wallJumpLock`") && !player.sees("`airFriction`"));
}

#[test]
fn a_tuning_that_allows_no_course_spoils_neither_the_title_nor_a_level() {
    const SMALL: &str = "viewHeight = 180";
    let mut saved_later = Plan::title().start();
    saved_later.edit_file(SMALL);
    for mut player in [Plan::title().file(SMALL).start(), saved_later] {
        assert!(
            player.has_said("note: t.toml plays only levels and the lab, as no course") && !player.has_said("error")
        );
        assert!(player.wait(1.0).sees("no course") && !player.sees("Not applied"));
        player.click("Levels").click("Extras").click("Workshop");
        assert_eq!((player.in_play(Key::ViewHeight), player.down(Code::KeyD).wait(0.25).x()), (180.0, 175.0));

        player.keys(&[Code::Escape]).click("Main menu").keys(&[Code::Escape]);
        assert!(!player.sees("no course is possible"));
        assert!(player.click("Run").sees("no course is possible") && player.game.title() == "Runner: title");
        assert!(player.edit_file(FILE).wait(1.0).world().setup().seed().is_some(), "the bot runs again");
    }
}

#[test]
fn a_replay_that_unsaved_changes_would_alter_is_refused_until_they_are_saved() {
    let text = Replay::of(Plan::seed(1).bot().start().wait(2.0).game.run().unwrap()).to_string();
    let replay = Start::Replay(Document { name: "r.replay".to_owned(), text });
    let mut player = Plan::title().lab().start();
    let refusal = player.set(Key::JumpHeight, 150.0).game.play(&replay).unwrap_err().to_string();
    assert!(refusal.contains("save or undo them") && player.unsaved().contains(&Key::JumpHeight), "{refusal}");

    player.save();
    player.game.play(&replay).unwrap();
    assert_eq!(player.in_play(Key::JumpHeight), 100.0);
}

#[test]
fn a_try_in_slow_motion_plays_again_on_a_level_that_has_a_best() {
    let text = "start = [100, 100]\nbox = { x = 0, y = 0, width = 900, height = 100 }\n\
                goal = { x = 300, y = 100, width = 9, height = 900 }";
    let mut first = Plan::level_text("short.toml", text).start();
    first.hold(Control::Key(Code::KeyD), 2.0);
    let mut player = Plan::level_text("short.toml", text).after(&first).start();
    let whose = |player: &Player| player.game.director.play.session().ghost().map(|ghost| ghost.whose());
    assert_eq!(whose(&player), Some(Whose::Best));
    player.keys(&[Code::Tab, Code::KeyV, Code::Space]).wait(1.0).keys(&[Code::KeyG]);
    assert_eq!(whose(&player), Some(Whose::Before));
}
