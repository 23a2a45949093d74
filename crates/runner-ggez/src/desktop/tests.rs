//! The game on real files, with no window.

use std::fs;
use std::time::Duration;

use clap::Parser;
use runner_app::{Code, Control, Keystroke, Signal};
use runner_core::Tuning;
use runner_io::{PRESETS, Shipped};
use tempfile::TempDir;

use super::host::read_preset;
use super::*;

fn start_in(home: &TempDir, args: &str) -> Game {
    let config = home.path().join("t.toml");
    let flags = Flags::parse_from(["runner", "--config", config.to_str().unwrap()].into_iter().chain(args.split(' ')));
    start(&flags, Some(Home::at(home.path())), Delay::default()).unwrap()
}

fn home_with(tuning: impl AsRef<[u8]>) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("t.toml"), tuning).unwrap();
    home
}

fn press(game: &mut Game, stroke: Keystroke) {
    game.signal(Signal::Key(stroke));
    game.signal(Signal::Up(Control::Key(stroke.code)));
    game.update(0.05);
}

fn raise_and_save(game: &mut Game) {
    press(game, Keystroke::plain(Code::Equal));
    press(game, Keystroke { has_command: true, ..Keystroke::plain(Code::KeyS) });
}

#[test]
fn quick_saves_never_come_back_as_outside_edits() {
    let home = home_with("jumpHeight = 100\n");
    let mut game = start_in(&home, "--lab");
    // Some pauses are long enough for the watch to settle on a save just before the next.
    for pause in [20, 20, 90].repeat(10) {
        raise_and_save(&mut game);
        std::thread::sleep(Duration::from_millis(pause));
    }
    assert_eq!(fs::read_to_string(home.path().join("t.toml")).unwrap(), "jumpHeight = 400\n");
}

#[test]
fn a_save_keeps_the_files_encoding_and_a_test_goes_beside_it() {
    let wide = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let home = home_with(wide("jump_height = 100 # Größe\r\n"));
    let mut game = start_in(&home, "--lab");
    raise_and_save(&mut game);
    assert_eq!(fs::read(home.path().join("t.toml")).unwrap(), wide("jump_height = 110 # Größe\r\n"));

    for key in [Code::Space, Code::KeyT, Code::KeyT] {
        press(&mut game, Keystroke::plain(key));
    }
    let second = fs::read_to_string(home.path().join("scenarios/feel-2.toml")).unwrap();
    assert!(second.contains("config = \"../t.toml\""), "{second}");
}

#[test]
fn copies_of_the_game_that_end_at_once_keep_each_others_scores() {
    let home = home_with("");
    std::thread::scope(|scope| {
        for height in 101..109 {
            let home = &home;
            scope.spawn(move || {
                let mut game = start_in(home, &format!("--seed 1 --set jumpHeight={height}"));
                press(&mut game, Keystroke::plain(Code::Space));
                game.save();
            });
        }
    });
    assert_eq!(fs::read_to_string(home.path().join("scores.toml")).unwrap().matches("runner-").count(), 8);
}

#[test]
fn a_start_sets_junk_aside_and_removes_what_a_killed_game_left() {
    let home = home_with("");
    fs::create_dir_all(home.path().join("replays/seeds")).unwrap();
    let drafts = [".runner-aB3xYz", "replays/seeds/.runner-aB3xYz"].map(|name| home.path().join(name));
    for draft in &drafts {
        fs::write(draft, "format = 1\n[be").unwrap();
    }
    fs::write(home.path().join("scores.toml"), b"\0\xff\0").unwrap();
    start_in(&home, "--seed 1");
    assert!(drafts.iter().all(|draft| !draft.exists()));
    assert_eq!(fs::read(home.path().join("scores.toml.damaged-1")).unwrap(), b"\0\xff\0");
}

#[test]
fn a_folder_lists_its_files_by_when_they_were_written() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder(Store::open(home.path().into()));
    for (name, seconds) in [("seeds/a", 20), ("seeds/b", 30), ("seeds/c", 10)] {
        folder.write(name, "").unwrap();
        let file = fs::File::options().write(true).open(home.path().join(name)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }
    assert_eq!(folder.newest_first("seeds").unwrap(), ["seeds/b", "seeds/a", "seeds/c"]);
    folder.remove("seeds/a").unwrap();
    assert_eq!(folder.newest_first("seeds").unwrap(), ["seeds/b", "seeds/c"]);
}

#[test]
fn a_showcase_level_has_its_own_preset_unless_a_config_is_named() {
    let home = home_with("");
    let tuning_of = |game: Game| game.run().unwrap().world().setup().tuning().clone();
    let flags = Flags::parse_from(["runner", "--level", "chimney"]);
    let plain = start(&flags, Some(Home::at(home.path())), Delay::default()).unwrap();
    assert_eq!(tuning_of(plain), Tuning::parse("", Shipped::named("celeste-like", PRESETS).unwrap().text).unwrap());
    assert_eq!(tuning_of(start_in(&home, "--level chimney")), Tuning::default());
}

#[test]
fn a_presets_file_keeps_the_presets_name_and_its_errors_name_the_file() {
    let homes = ["fuel = 0", "feul = 0"].map(home_with);
    let [good, bad] = homes.each_ref().map(|home| read_preset("floaty", &Origin::File(home.path().join("t.toml"))));
    assert_eq!(good, Ok(Document { name: "floaty".to_owned(), text: "fuel = 0".to_owned() }));
    assert!(bad.unwrap_err().to_string().contains("t.toml:1: unknown key"));
}

#[test]
fn a_level_in_the_users_folder_is_listed_and_its_tuning_file_is_followed_and_saved() {
    let home = home_with("jumpHeight = 100\n");
    let folder = home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    let level = "config = 'a.toml'\nstart = [0, 9]\nbox = { x = 0, y = 0, width = 900, height = 9 }";
    fs::write(folder.join("b.toml"), level).unwrap();
    fs::write(folder.join("a.toml"), "jumpHeight = 50\n").unwrap();
    let height = |game: &Game| game.run().unwrap().world().setup().tuning()[runner_core::Key::JumpHeight];

    let mut game = start_in(&home, "--set fuel=0");
    for key in [Code::ArrowDown, Code::ArrowDown, Code::Enter, Code::Enter, Code::Tab] {
        press(&mut game, Keystroke::plain(key));
    }
    assert_eq!(height(&game), 50.0);

    fs::write(folder.join("a.toml"), "jumpHeight = 200\n").unwrap();
    let start = std::time::Instant::now();
    while height(&game) != 200.0 {
        assert!(start.elapsed() < Duration::from_secs(20));
        std::thread::sleep(Duration::from_millis(10));
        game.update(0.0);
    }
    raise_and_save(&mut game);
    let texts = [folder.join("a.toml"), home.path().join("t.toml")].map(|path| fs::read_to_string(path).unwrap());
    assert_eq!(texts, ["jumpHeight = 210\n", "jumpHeight = 100\n"]);
}
