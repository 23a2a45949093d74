//! The whole game with no window: signals in, state and pictures out.

use clap::Parser;
use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::KeyCode as K;
use gilrs::Button as Pad;
use glam::vec2;
use runner_core::check::Scenario;
use runner_core::{Key, Mode, State};
use tempfile::TempDir;

use super::*;
use crate::lab::Request;
use crate::lab::solver::Verdict;
use crate::picture::Picture;

const FILE: &str = "# mine\r\n[jump]\r\njump_height = 100 # feel\r\nfuel = 0.2\r\n";
const CLICK: Control = Control::Mouse(MouseButton::Left);

struct Player {
    game: Game,
    home: TempDir,
}

impl Player {
    fn start(args: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        std::fs::write(home.path().join("t.toml"), FILE).unwrap();
        Self::start_in(home, args)
    }

    fn start_in(home: TempDir, args: &str) -> Self {
        let config = home.path().join("t.toml");
        let flags = Flags::parse_from(
            ["runner", "--config", config.to_str().unwrap()].into_iter().chain(args.split_whitespace()),
        );
        let mut player = Self { game: Game::new(flags, Some(Home::at(home.path()))).unwrap(), home };
        player.wait(0.0);
        player
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.game.update(0.0);
        (0..(seconds * 64.0) as u32).for_each(|_| self.game.update(1.0 / 64.0));
        self
    }

    fn hold(&mut self, control: Control, seconds: f64) -> &mut Self {
        self.game.signal(Signal::Down(control));
        self.wait(seconds).game.signal(Signal::Up(control));
        self
    }

    fn keys(&mut self, keys: &[K]) -> &mut Self {
        keys.iter().fold(self, |player, &key| player.hold(Control::Key(key), 0.0))
    }

    fn pad(&mut self, buttons: &[Pad]) -> &mut Self {
        buttons.iter().fold(self, |player, &button| player.hold(Control::Pad(button), 0.0))
    }

    fn labels(&self) -> Vec<crate::picture::Label> {
        let mut picture = Picture::new(1.0);
        self.game.draw(&mut picture);
        picture.layers().flat_map(|layer| layer.labels.clone()).collect()
    }

    fn sees(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.text.contains(text))
    }

    fn click(&mut self, text: &str) -> &mut Self {
        let label = self
            .labels()
            .into_iter()
            .rfind(|label| label.text == text)
            .unwrap_or_else(|| panic!("no {text:?} on screen"));
        self.game.signal(Signal::Pointer(label.top_left + 4.0));
        self.hold(CLICK, 0.0)
    }

    fn set(&mut self, key: Key, value: &str) -> &mut Self {
        self.game.request(Request::Set(key, value.into()));
        self.wait(0.0)
    }

    fn save(&mut self) -> String {
        self.game.signal(Signal::Shortcut(K::KeyS));
        std::fs::read_to_string(self.home.path().join("t.toml")).unwrap()
    }

    fn in_play(&self, key: Key) -> f64 {
        self.game.session.world().setup().tuning()[key]
    }
}

#[test]
fn saving_with_nothing_touched_leaves_every_byte() {
    let mut player = Player::start("--lab");
    let context = egui::Context::default();
    (0..3).for_each(|_| _ = context.run_ui(Default::default(), |ui| player.game.lab_panels(ui)));
    assert!(player.game.unsaved().is_empty());
    assert_eq!(player.save(), FILE);
}

#[test]
fn an_edit_on_disk_and_one_in_the_lab_both_survive_a_save() {
    let mut player = Player::start("--lab");
    player.set(Key::JumpHeight, "150");
    std::fs::write(player.home.path().join("t.toml"), FILE.replace("0.2", "0.1").replace("100", "80")).unwrap();
    let comment = "[jump]\r\n# jumpHeight = 80 was here when the lab saved its own value\r\n";
    assert_eq!(player.save(), FILE.replace("0.2", "0.1").replace("100", "150").replace("[jump]\r\n", comment));
    assert!(
        player.in_play(Key::Fuel) == 0.1
            && player.in_play(Key::JumpHeight) == 150.0
            && player.game.unsaved().is_empty()
    );
}

#[test]
fn a_save_keeps_the_files_encoding_and_leaves_out_untouched_flags() {
    let home = tempfile::tempdir().unwrap();
    let wide = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    std::fs::write(home.path().join("t.toml"), wide(FILE)).unwrap();
    let mut player = Player::start_in(home, "--lab --set fuel=0 --set gravity=1600");
    player.set(Key::JumpHeight, "70").game.request(Request::Save);
    assert_eq!(std::fs::read(player.home.path().join("t.toml")).unwrap(), wide(&FILE.replace("100", "70")));
    assert!(
        player.in_play(Key::Fuel) == 0.0 && player.in_play(Key::JumpHeight) == 70.0 && player.game.unsaved().is_empty()
    );
}

#[test]
fn undo_redo_swap_presets_and_either_pair() {
    let mut player = Player::start("--lab");
    player.set(Key::Gravity, "1600");
    assert_eq!(
        [Key::JumpSpeed, Key::JumpHeight, Key::TimeToJumpApex].map(|key| player.in_play(key)),
        [800.0, 200.0, 0.5]
    );
    let mut after = |request| {
        player.game.request(request);
        player.in_play(Key::JumpHeight)
    };
    let workshop = Request::Load(runner_io::PRESETS[0].text);
    assert_eq!(
        [Request::Swap, Request::Swap, workshop, Request::Undo, Request::Undo, Request::Redo].map(&mut after),
        [100.0, 200.0, 50.0, 200.0, 100.0, 200.0]
    );
}

#[test]
fn dragging_the_apex_sets_height_and_time_as_one_step() {
    let mut player = Player::start("--lab");
    let handle = player.game.lab.handle(&player.game.session.scene, player.game.session.world()).unwrap();
    for signal in [
        Signal::Pointer(handle),
        Signal::Down(CLICK),
        Signal::Pointer(handle + vec2(5.0, -9.0)),
        Signal::Pointer(handle + vec2(30.0, -40.0)),
        Signal::Up(CLICK),
    ] {
        player.game.signal(signal);
        player.wait(0.0);
    }
    // 30 px at 300 px/s is 0.1 s.
    assert_eq!(
        (player.in_play(Key::JumpHeight), player.in_play(Key::TimeToJumpApex), player.game.lab.undo.len()),
        (140.0, 0.35, 1)
    );
}

#[test]
fn a_tuning_with_no_course_says_why_and_the_last_good_one_plays_on() {
    let mut player = Player::start("--lab --bot");
    player.wait(1.0).set(Key::MaxRunSpeed, "9000").wait(1.0);
    assert!(
        player.sees("no course is possible")
            && player.in_play(Key::MaxRunSpeed) == 720.0
            && player.game.session.world().tick() == 240
    );
}

#[test]
fn the_last_attempt_plays_again_beside_its_ghost_and_becomes_a_test() {
    let mut player = Player::start("--lab");
    player.keys(&[K::Space]).wait(1.0).set(Key::JumpHeight, "150").keys(&[K::KeyG]).wait(0.25);
    let session = &player.game.session;
    assert_eq!(
        [session.world(), &session.ghost.as_ref().unwrap().world].map(|world| world.player().position.y),
        [270.0, 220.0]
    );

    player.wait(2.0).save();
    player.keys(&[K::KeyT]);
    let text = std::fs::read_to_string(player.home.path().join("scenarios/feel-1.toml")).unwrap();
    assert!(
        text.contains("config = \"../t.toml\"") && text.contains("peakHeight = 150.000") && !text.contains("[tuning]"),
        "{text}"
    );
    let scenario = Scenario::parse("s", &text).unwrap();
    let saved = player.save();
    assert_eq!(scenario.run(scenario.setup(&[""; 0], |_| Ok(("t".into(), saved.clone()))).unwrap()).unwrap(), []);
}

#[test]
fn time_can_be_held_stepped_slowed_and_rewound() {
    let mut player = Player::start("--lab --bot");
    let tick = |player: &mut Player| player.game.session.world().tick();
    assert_eq!(tick(player.wait(15.0).keys(&[K::KeyP]).wait(1.0).keys(&[K::KeyN])), 1801);
    assert_eq!(tick(player.keys(&[K::KeyB; 24]).wait(1.0)), 361);
    assert_eq!(tick(player.keys(&[K::KeyV, K::KeyP]).wait(2.0)), 481);
    assert!(player.game.session.run().is_practice());
}

#[test]
fn the_lab_says_whether_a_level_can_still_be_finished() {
    let mut player = Player::start("--lab --level 2-hold-on");
    let verdict = |player: &mut Player| loop {
        match player.wait(0.0).game.lab.solver.as_ref().unwrap().verdict() {
            Verdict::Working => std::thread::sleep(std::time::Duration::from_millis(10)),
            verdict => break verdict.clone(),
        }
    };
    assert!(matches!(verdict(&mut player), Verdict::Route(_)));
    assert!(matches!(verdict(player.set(Key::Fuel, "0")), Verdict::Stuck { nearest } if nearest.x == 455.0));
}

#[test]
fn quitting_with_unsaved_changes_asks() {
    let mut player = Player::start("--lab");
    player.set(Key::Fuel, "0.3").game.signal(Signal::Close);
    assert!(!player.game.is_closing() && player.sees("unsaved changes"));
    assert!(player.click("Save and quit").game.is_closing() && player.save().contains("fuel = 0.3"));
}

#[test]
fn a_death_is_explained_and_retried_as_practice_and_the_best_returns_as_a_ghost() {
    let mut player = Player::start("--seed 0");
    assert!(player.wait(1.0).sees("tap to hop, hold to go higher"));
    player.keys(&[K::KeyW]).wait(5.0);
    assert!(player.sees("You did not jump.") && player.sees("New best"));
    let sounds = player.game.take_sounds();
    assert_eq!(sounds, [Sound::Jump, Sound::Land, Sound::Death, Sound::NewBest]);

    player.keys(&[K::KeyR]);
    assert!(
        player.game.session.world().player().state == State::Grounded && player.game.session.world().seconds() > 1.5
    );
    assert!(player.wait(5.0).sees("it sets no record"));
    assert!(
        player.keys(&[K::ArrowUp]).game.session.ghost.is_some()
            && player.game.title().starts_with("Runner: playing, best")
    );
}

#[test]
fn an_unanswered_question_shows_its_answer_and_is_listed_at_the_end() {
    let mut player =
        Player::start("--mode ninja --seed 1 --ticks 9999 --set facts=7x8 --set lives=2 --set displayDelay=1");
    assert!(player.wait(1.0).sees("7 × 8 = ?"));
    assert!(player.wait(9.5).sees("7 × 8 = 56") && player.sees("Time is up"));
    assert!(player.wait(11.0).sees("0 of 2 right") && player.sees("To practise") && player.sees("7 × 8 = 56"));
}

#[test]
fn a_finished_level_shows_its_time_and_the_list_keeps_it() {
    let mut player = Player::start("");
    player.click("Levels").click("First steps").game.signal(Signal::Down(Control::Key(K::KeyD)));
    for _ in 0..148 {
        player.game.session.step();
    }
    // The rest of tests/scripts/1-first-steps.txt: 1,112 ticks in all, or 9.27 s.
    for ticks in [104, 148, 176, 148, 128, 116, 144] {
        player.keys(&[K::Space]);
        (0..ticks).for_each(|_| player.game.session.step());
    }
    assert!(player.wait(0.0).sees("Finished in 9.27 s"));
    assert!(Player::start_in(player.home, "").click("Levels").sees("9.27 s"));
}

#[test]
fn todays_course_is_the_days_number() {
    let day = || (std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400) as u32;
    let (before, mut player) = (day(), Player::start(""));
    let seed = player.click("Today's course").game.session.world().setup().seed().unwrap();
    assert!((before..=day()).contains(&seed));
}

#[test]
fn volume_turns_down_and_mute_silences() {
    let mut player = Player::start("");
    assert_eq!(player.click("Settings").keys(&[K::ArrowLeft]).game.settings().volume(), 0.6);
    assert_eq!(player.keys(&[K::KeyM]).game.settings().volume(), 0.0);
}

#[test]
fn slow_mode_plays_the_same_run_at_half_the_pace() {
    let (mut usual, mut slow) = (Player::start("--bot --seed 4"), Player::start("--bot --seed 4"));
    slow.keys(&[K::Escape]).click("Settings");
    (0..9).for_each(|_| _ = slow.click("◀"));
    slow.click("Reduced motion")
        .click("High contrast")
        .click("A sound when it is time to jump")
        .click("Back")
        .click("Go on");
    let replay = |player: &mut Player| Replay::of(player.game.session.run()).to_string();
    assert_eq!(replay(slow.wait(20.0)), replay(usual.wait(10.0)));
    assert!(slow.game.take_sounds().contains(&Sound::Cue) && !usual.game.take_sounds().contains(&Sound::Cue));
}

#[test]
fn a_mouse_alone_picks_a_quiz_that_is_remembered_and_walks_a_level() {
    let mut player = Player::start("");
    player.click("Math Ninja");
    (2..=12).filter(|&table| table != 7).for_each(|table| _ = player.click(&table.to_string()));
    player.click("÷").click("▶");
    let mut player = Player::start_in(player.home, "");
    let tuning = player.click("Math Ninja").click("Play").game.session.world().setup().tuning().clone();
    assert_eq!((tuning.tables(), tuning.operations().len(), tuning[Key::QuizRunSpeed]), (&[7][..], 2, 320.0));

    player.game.signal(Signal::Pointer(crate::view::hud::PAUSE_BUTTON.center().into()));
    player
        .hold(CLICK, 0.0)
        .click("Main menu")
        .click("Levels")
        .click("First steps")
        .game
        .signal(Signal::Pointer(vec2(1000.0, 400.0)));
    assert_eq!(player.hold(Control::Mouse(MouseButton::Right), 1.0).game.session.world().player().position.x, 400.0);
    assert_eq!(player.hold(CLICK, 0.1).game.session.world().player().state, State::Boosting);
}

#[test]
fn a_gamepad_alone_types_a_seed_plays_and_tunes() {
    let mut player = Player::start("");
    player.pad(&[Pad::DPadDown; 5]).pad(&[
        Pad::South,
        Pad::DPadDown,
        Pad::DPadRight,
        Pad::DPadRight,
        Pad::South,
        Pad::South,
        Pad::DPadUp,
        Pad::South,
    ]);
    assert_eq!(
        (player.game.session.world().setup().mode(), player.game.session.world().setup().seed()),
        (Mode::Runner, Some(22))
    );
    assert_eq!(player.hold(Control::Pad(Pad::South), 0.1).game.session.world().player().state, State::Boosting);
    assert!(player.pad(&[Pad::Start]).sees("Paused") && !player.pad(&[Pad::Start]).sees("Paused"));
    player.pad(&[Pad::Select, Pad::RightTrigger, Pad::North]);
    assert_eq!(player.save(), FILE.replace("100", "110"));
}

#[test]
fn a_rebound_key_jumps_and_the_old_one_does_not() {
    let mut player = Player::start("");
    player.click("Settings").click("Keys").click("Jump").keys(&[K::KeyJ]);
    let mut player = Player::start_in(player.home, "--seed 1");
    assert_eq!(player.keys(&[K::Space]).wait(0.1).game.session.world().tick(), 0);
    assert_eq!(player.keys(&[K::KeyJ]).wait(0.1).game.session.world().player().state, State::Rising);
}

#[test]
fn the_arcs_labels_never_cover_the_player_or_the_ring() {
    let mut player = Player::start("--lab --bot --seed 1 --set runSpeed=720");
    for _ in 0..300 {
        let labels = player.wait(1.0 / 16.0).labels();
        let (scene, world) = (&player.game.session.scene, player.game.session.world());
        let body = scene.lens.area(&world.player().area());
        let ring = player.game.lab.handle(scene, world).unwrap();
        let areas: Vec<_> = (labels.iter().filter(|label| label.text.contains('↑')))
            .map(|label| {
                let Vec2 { x, y } = label.top_left;
                ggez::graphics::Rect::new(x, y, label.style.width(&label.text), label.style.size)
            })
            .collect();
        assert_eq!(areas.len(), 3);
        assert!(!areas.iter().any(|area| area.overlaps(&body) || area.contains(ring)), "at tick {}", world.tick());
    }
}

#[test]
fn a_key_held_across_a_loss_of_focus_comes_up() {
    let mut player = Player::start("--level workshop");
    player.game.signal(Signal::Down(Control::Key(K::KeyD)));
    player.wait(0.25).game.signal(Signal::FocusLost);
    assert!(player.wait(1.0).sees("Paused"));
    assert_eq!(player.keys(&[K::Escape]).wait(1.0).game.session.world().player().position.x, 175.0);
}

#[test]
fn memory_is_flat_over_thirty_minutes_of_the_bot_but_for_its_inputs() {
    let mut player = Player::start("--bot --seed 1");
    let mut minutes = |count: u32| {
        for frame in 0..count * 60 * 16 {
            player.game.update(1.0 / 16.0);
            player.game.take_sounds();
            if frame % 16 == 0 {
                player.game.draw(&mut Picture::new(1.0));
            }
        }
    };
    minutes(1);
    // About 1,600 jumps, at two script lines of 8 bytes each.
    let growth = allocation_counter::measure(|| minutes(30)).bytes_current;
    assert!(growth < 64 << 10 && player.game.session.world().seconds() == 1860.0, "{growth} bytes");
}
