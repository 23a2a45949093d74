//! Levels that name their own tuning as `config`, and levels that are saved while they are played.

use runner_core::{Key, Level};

use super::player::{FILE, Plan, Player};
use crate::testing::FakeHost;
use crate::{Code, Signal};

const FLOOR: &str = "start = [100, 100]\nbox = { x = 0, y = 0, width = 4000, height = 100 }\n";

fn cave(config: &str) -> String {
    format!("name = 'Cave'\nconfig = '{config}'\n{FLOOR}")
}

/// It has a level that names `feel.toml`, and a second tuning file.
fn host() -> FakeHost {
    let host = FakeHost::default();
    host.outside().level_files.insert("cave.toml".into(), cave("feel.toml"));
    host.outside().level_tunings = [("feel.toml", "jumpHeight = 60"), ("low.toml", "jumpHeight = 30")]
        .map(|(name, text)| (name.into(), text.into()))
        .into();
    host
}

fn in_the_cave() -> Plan {
    Plan::level_text("cave.toml", &cave("feel.toml"))
}

fn feel_file(player: &Player) -> String {
    player.host.outside().level_tunings["feel.toml"].clone()
}

fn to_title(player: &mut Player) -> &mut Player {
    player.keys(&[Code::Escape]).click("Main menu").keys(&[Code::Escape])
}

#[test]
fn its_own_tuning_plays_under_the_flags_until_it_is_left() {
    let mut listed = Plan::title().set("fuel=0").start_on(host());
    listed.click("Levels").click("Cave");
    for mut player in [listed, in_the_cave().set("fuel=0").start_on(host())] {
        assert_eq!([Key::JumpHeight, Key::Fuel].map(|key| player.in_play(key)), [60.0, 0.0]);
        assert_eq!(to_title(&mut player).in_play(Key::JumpHeight), 100.0);
    }
}

#[test]
fn a_tuning_that_is_named_with_it_replaces_its_own_even_if_that_is_missing() {
    for config in ["feel.toml", "gone.toml"] {
        let mut plan = Plan::level_text("cave.toml", &cave(config));
        plan.0.replaces_config = true;
        let mut player = plan.start_on(host());
        assert_eq!(player.in_play(Key::JumpHeight), 100.0);
        assert_eq!(player.edit_level(&cave("low.toml")).in_play(Key::JumpHeight), 100.0);
    }
}

#[test]
fn its_tuning_file_is_followed_and_the_main_one_is_taken_in_for_later() {
    let mut player = in_the_cave().start_on(host());
    player.host.outside().level_tuning_save = Some(Ok("jumpHeight = 70".into()));
    assert_eq!(player.wait(0.0).in_play(Key::JumpHeight), 70.0);
    player.host.outside().level_tuning_save = Some(Ok("jumpHieght = 1".into()));
    assert!(player.wait(0.0).sees("feel.toml:1: unknown key"));

    assert!(player.edit_file("jumpHeight = 90").sees("feel.toml is played in its place"));
    assert_eq!(player.in_play(Key::JumpHeight), 70.0);
    assert_eq!(to_title(&mut player).in_play(Key::JumpHeight), 90.0);
    assert!(!player.sees("unknown key"));
}

#[test]
fn a_change_to_the_config_line_changes_the_tuning_and_a_bad_one_changes_nothing() {
    let mut player = in_the_cave().start_on(host());
    assert_eq!(player.edit_level(&cave("low.toml")).in_play(Key::JumpHeight), 30.0);
    assert!(player.edit_level(&cave("gone.toml")).sees("no such tuning file"));
    player.host.outside().level_tuning_save = Some(Ok("jumpHeight = 35".into()));
    assert_eq!(player.wait(0.0).in_play(Key::JumpHeight), 35.0);
    assert_eq!(player.edit_level(FLOOR).in_play(Key::JumpHeight), 100.0);
}

#[test]
fn the_lab_names_edits_and_saves_the_levels_file() {
    let mut player = in_the_cave().lab().start_on(host());
    assert!(player.sees("As in feel.toml"));
    assert_eq!(player.set(Key::JumpHeight, 80.0).save(), FILE);
    assert_eq!(feel_file(&player).trim(), "jumpHeight = 80");

    let mut shared = Plan::level_text("cave.toml", &cave("t.toml")).lab().start_on(host());
    assert_eq!(shared.set(Key::JumpHeight, 80.0).save(), FILE.replace("100", "80"));
    assert_eq!(to_title(&mut shared).in_play(Key::JumpHeight), 80.0);
}

/// At the title, with a fuel of 0.3 unsaved in the main file and a height of 80 in the level's.
fn with_changes_to_both() -> Player {
    let mut player = Plan::title().lab().start_on(host());
    player.set(Key::Fuel, 0.3).keys(&[Code::Escape]).click("Main menu").click("Levels").click("Cave");
    assert_eq!(player.unsaved(), []);
    to_title(player.keys(&[Code::Tab]).set(Key::JumpHeight, 80.0));
    player
}

#[test]
fn unsaved_changes_stay_with_their_file_and_quitting_saves_each() {
    let mut player = with_changes_to_both();
    assert_eq!([Key::JumpHeight, Key::Fuel].map(|key| player.in_play(key)), [100.0, 0.3]);
    assert!(player.signal(Signal::Close).sees("fuel in t.toml") && player.sees("jumpHeight in feel.toml"));
    assert!(player.click("Save and quit").game.is_closing());
    assert_eq!(player.host.outside().tuning_file, FILE.replace("0.2", "0.3"));
    assert_eq!(feel_file(&player).trim(), "jumpHeight = 80");
}

#[test]
fn unsaved_changes_come_back_with_their_level_in_this_sitting_and_the_next() {
    let mut first = with_changes_to_both();
    first.game.save();
    // A sitting that never plays the level leaves its draft alone.
    Plan::title().after(&first).start_on(host()).game.save();
    let second = Plan::title().after(&first).start_on(host());
    for mut player in [first, second] {
        assert_eq!(player.unsaved(), [Key::Fuel]);
        assert_eq!(player.click("Levels").click("Cave").in_play(Key::JumpHeight), 80.0);
        assert_eq!(player.unsaved(), [Key::JumpHeight]);
    }
}

#[test]
fn changes_to_a_built_in_preset_are_never_saved_to_a_file_and_never_lost() {
    let plan = || Plan::level_text("cave.toml", &cave("floaty")).lab();
    let mut first = plan().start();
    assert_eq!(first.set(Key::Fuel, 0.31).save(), FILE);
    assert!(first.sees("no file to save to"));
    first.signal(Signal::Close).click("Save and quit").game.save();
    assert!(first.game.is_closing());
    assert_eq!(plan().after(&first).start().in_play(Key::Fuel), 0.31);
}

#[test]
fn every_part_reloads_when_the_level_is_saved() {
    let text = include_str!("../../../../../tests/levels/every-part.toml");
    let mut player = Plan::level_text("l.toml", text).start();
    player.down(Code::KeyD).wait(0.25);
    for (before, after) in [
        ("rises = \"left\"", "rises = \"right\""),
        ("width = 40, height = 340", "width = 40, height = 300"),
        ("bounceHeight = 360", "bounceHeight = 200"),
        ("x = 1360", "x = 1300"),
        ("x = 340, y = 200", "x = 340, y = 220"),
        ("moveBy = [460, 0]", "moveBy = [400, 20]"),
        ("period = 3", "period = 2"),
        ("medals = [12,", "scenery = 'mine'\nmedals = [11,"),
    ] {
        assert!(text.contains(before), "{before}");
        let saved = text.replace(before, after);
        let x = player.x();
        let expected = Level::parse("l.toml", &saved).unwrap();
        let level = player.edit_level(&saved).world().setup().level().unwrap();
        assert_eq!(level.pieces(), expected.pieces(), "{after}");
        assert_eq!((level.medals(), level.scenery()), (expected.medals(), expected.scenery()));
        assert_eq!(player.x(), x, "the player stays where they were");
    }
}
