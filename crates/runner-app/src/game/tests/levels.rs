//! The list of levels.

use super::player::{Plan, Player};
use crate::testing::FakeHost;
use crate::{Code, Pad};

fn level(name: &str) -> String {
    format!("name = '{name}'\nstart = [100, 100]\nbox = {{ x = 0, y = 0, width = 900, height = 100 }}\n")
}

fn listing(files: impl IntoIterator<Item = (String, String)>) -> Player {
    let host = FakeHost::default();
    host.outside().level_files.extend(files);
    let mut player = Plan::title().start_on(host);
    player.click("Levels");
    player
}

#[test]
fn a_gamepad_turns_the_tabs_and_leaving_a_level_comes_back_to_it() {
    let mut player = listing([]);
    assert!(player.pad(&[Pad::Left]).sees("Put level files or maps in configs/levels"));
    assert_eq!(player.pad(&[Pad::Left, Pad::Down, Pad::South]).level_name(), "Hold on");
    assert_eq!(player.pad(&[Pad::Start]).click("Main menu").pad(&[Pad::South]).level_name(), "Hold on");
}

#[test]
fn the_list_is_read_afresh_and_opens_on_the_users_own() {
    let mut player = listing([]);
    player.host.outside().level_files.insert("a.toml".into(), level("山の道"));
    assert_eq!(player.keys(&[Code::Escape]).click("Levels").keys(&[Code::Enter]).level_name(), "山の道");
}

#[test]
fn a_broken_file_is_listed_and_shows_its_error() {
    let files =
        [("a.toml", level("A").replace("900", "-9")), ("b.toml", format!("config = 'gone.toml'\n{}", level("B")))];
    let mut player = listing(files.map(|(name, text)| (name.to_owned(), text)));
    assert!(player.sees("has errors") && player.click("a.toml").sees("a.toml:3"));
    assert!(player.click("b.toml").sees("gone.toml") && player.game.title() == "Runner: levels");
}

#[test]
fn only_one_page_of_many_is_read_and_no_large_file() {
    let large = ("000.toml".to_owned(), format!("{}{}", level("Large"), "# filler\n".repeat(20_000)));
    let files = (1..200).map(|number| (format!("{number:03}.toml"), level(&format!("Cave {number}"))));
    let mut player = listing(files.chain([large]));
    assert!(player.sees("000.toml") && player.sees("1/23"));
    assert_eq!(player.host.outside().levels_read, 8);

    player.pad(&[Pad::Up]).pad(&[Pad::Right; 30]);
    assert_eq!(player.pad(&[Pad::Down, Pad::Down, Pad::South]).level_name(), "Cave 199");
}

#[test]
fn a_long_name_stays_inside_a_phones_screen() {
    let mut player = listing([("a.toml".to_owned(), level(&"W".repeat(60))), ("ß".repeat(120), "?".to_owned())]);
    player.window.size = glam::vec2(360.0, 740.0);
    for (text, area) in player.texts() {
        assert!(area.x >= 0.0 && area.right() <= 360.0, "{text}");
    }
}

#[test]
fn a_level_with_no_map_is_warned_of_too_as_it_starts_and_as_it_is_saved() {
    let level = |coin_y: u32| {
        format!(
            "start = [9, 100]\nbox = {{ x = 0, y = 0, width = 900, height = 100 }}\ncoin = {{ x = 500, y = {coin_y} }}"
        )
    };
    assert!(Plan::level_text("l.toml", &level(10)).start().sees("is buried"));
    let mut player = Plan::level_text("l.toml", &level(200)).start();
    assert!(!player.sees("is buried") && player.edit_level(&level(10)).sees("is buried"));
}
