//! The lab's tools and panels.

use glam::{Vec2, vec2};
use runner_core::{Key, Level, Tuning};
use runner_io::PRESETS;

use super::player::{CLICK, FILE, Plan, Player};
use crate::lab::Request;
use crate::workbench::Edit;
use crate::{Code, Control, Keystroke, Pad, Signal, Touch, TouchPhase, Window};

impl Player {
    pub fn load(&mut self, preset: &str) -> &mut Self {
        let text = PRESETS.iter().find(|shipped| shipped.name == preset).unwrap().text;
        self.ask(Request::Edit(Edit::Preset(Tuning::parse(preset, text).unwrap().into())))
    }

    /// Presses at `from` and moves `by`, and keeps the button down.
    pub fn pull(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        for signal in [Signal::Pointer(from), Signal::Down(CLICK), Signal::Pointer(from + by)] {
            self.signal(signal).wait(0.0).frame();
        }
        self
    }

    pub fn let_go(&mut self) -> &mut Self {
        self.signal(Signal::Up(CLICK)).wait(0.0).frame();
        self.wait(0.0)
    }

    fn ground(&self) -> Vec<runner_core::Rect> {
        self.world().setup().level().map(Level::pieces).unwrap().iter().map(|piece| piece.area).collect()
    }
}

#[test]
fn undo_redo_swap_presets_and_either_pair() {
    let mut player = Plan::title().lab().start();
    player.set(Key::Gravity, 1600.0);
    let jump = [Key::JumpSpeed, Key::JumpHeight, Key::TimeToJumpApex];
    assert_eq!(jump.map(|key| player.in_play(key)), [800.0, 200.0, 0.5]);
    let buttons = ["Swap (C)", "Swap (C)", "workshop", "Undo", "Undo", "Redo"];
    let heights = buttons.map(|button| player.click(button).in_play(Key::JumpHeight));
    assert_eq!(heights, [100.0, 200.0, 50.0, 200.0, 100.0, 200.0]);
}

#[test]
fn ctrl_z_undoes_whatever_caps_lock_or_the_layout_makes_of_it() {
    let z = |code, character| Keystroke { character: Some(character), ..Keystroke::plain(code) };
    // Caps Lock; a German layout; a Russian one.
    for undo in [z(Code::KeyZ, 'Z'), z(Code::KeyY, 'z'), z(Code::KeyZ, 'я')] {
        let mut player = Plan::title().lab().start();
        assert_eq!(player.set(Key::Fuel, 0.3).shortcut(undo).in_play(Key::Fuel), 0.2, "{undo:?}");
        assert_eq!(player.shortcut(Keystroke { has_shift: true, ..undo }).in_play(Key::Fuel), 0.3, "{undo:?}");
    }
    let mut player = Plan::title().lab().start();
    player.set(Key::Fuel, 0.3).shortcut(z(Code::KeyS, 'S'));
    assert_eq!(player.host.outside().tuning_file, FILE.replace("0.2", "0.3"));
}

#[test]
fn a_key_or_a_button_exports_the_tuning_in_play() {
    let mut player = Plan::title().lab().start();
    player.set(Key::JumpHeight, 77.0).keys(&[Code::KeyE]).click("To Unity (U)");
    let given = |line: &str| player.host.outside().given_files.iter().any(|file| file.text.contains(line));
    assert!(given("jump_height: float = 77.0") && given("JumpHeight = 77.0;"));

    player.set(Key::JumpHeight, 78.0).pad(&[Pad::Select, Pad::Start]).pad(&[Pad::Down; 6]).pad(&[Pad::South]);
    assert!(player.host.outside().given_files.iter().any(|file| file.text.contains("jump_height: float = 78.0")));
}

#[test]
fn dragging_a_slider_is_one_step_and_never_jumps() {
    let mut player = Plan::title().lab().start();
    let slider = player.place_of("jumpHeight").center() + vec2(150.0, 0.0);
    player.signal(Signal::Pointer(slider)).frame();
    player.signal(Signal::Down(CLICK)).frame();
    for pixels in [10.0, 20.0, 30.0] {
        player.signal(Signal::Pointer(slider + vec2(pixels, 0.0))).wait(0.1).frame();
    }
    player.signal(Signal::Up(CLICK)).frame();
    assert!(player.in_play(Key::JumpHeight) > 200.0);
    assert_eq!(player.world().player().highest_y, 120.0);
    assert_eq!(player.click("Undo").unsaved(), []);
}

#[test]
fn a_number_is_typed_into_its_field_and_the_keys_do_nothing_else() {
    let mut player = Plan::title().lab().start();
    let row = player.place_of("jumpHeight").center();
    player.click_at(row + vec2(222.0, 0.0)).frame();
    for letter in "135".chars() {
        player.signal(Signal::Typed(letter));
    }
    player.keys(&[Code::KeyW, Code::Enter]).frame();
    player.wait(0.1).frame();
    assert_eq!(player.in_play(Key::JumpHeight), 135.0);
    assert_eq!(player.world().player().highest_y, 120.0);
}

#[test]
fn the_lab_fits_any_window_from_its_first_frame() {
    for (width, height, pixels_per_point) in [(1920.0, 1080.0, 1.0), (800.0, 600.0, 1.0), (2560.0, 1440.0, 2.0)] {
        let mut player = Plan::seed(1).start();
        player.window = Window { size: vec2(width, height), pixels_per_point };
        let view = player.keys(&[Code::Tab]).frame().layers[0].viewport.pixels();
        assert!(view.w > width / 2.0 && view.right() < width && view.bottom() < height, "{view:?}");
        assert_eq!(player.frame().layers[0].viewport.pixels(), view);
        assert!(player.place_of("Close (Tab)").right() < width);
    }
}

#[test]
fn a_file_named_in_another_script_is_left_for_the_host_to_draw() {
    let mut plan = Plan::title().lab();
    plan.0.tuning.name = "跳.toml".to_owned();
    let captions = plan.start().frame().panels.unwrap().captions;
    assert_eq!(captions[0].labels[0].text, "As in 跳.toml");
}

#[test]
fn a_tuning_with_no_course_says_why_and_the_last_good_one_plays_on() {
    let mut player = Plan::title().lab().bot().start();
    assert!(player.wait(1.0).set(Key::MaxRunSpeed, 9000.0).wait(1.0).sees("no course is possible"));
    assert_eq!((player.in_play(Key::MaxRunSpeed), player.world().tick()), (720.0, 240));
}

#[test]
fn time_can_be_held_stepped_slowed_and_rewound() {
    let mut player = Plan::title().lab().bot().start();
    assert_eq!(player.wait(15.0).keys(&[Code::KeyP]).wait(1.0).keys(&[Code::KeyN]).world().tick(), 1801);
    assert_eq!(player.keys(&[Code::KeyB; 24]).wait(1.0).world().tick(), 361);
    assert_eq!(player.keys(&[Code::KeyV, Code::KeyP]).wait(2.0).world().tick(), 481);
    assert!(player.game.run().unwrap().is_practice());
}

#[test]
fn a_key_held_in_the_lab_repeats_its_step() {
    let mut player = Plan::title().lab().start();
    let repeat = Signal::Key(Keystroke { is_repeat: true, ..Keystroke::plain(Code::Equal) });
    player.down(Code::Equal).signal(repeat).signal(repeat).signal(Signal::Up(Control::Key(Code::Equal)));
    assert_eq!(player.in_play(Key::JumpHeight), 130.0);
}

#[test]
fn a_list_that_is_refused_stays_in_its_field_to_be_mended() {
    let mut player = Plan::title().lab().start();
    player.click("The jump").click("Quiz");
    let (_, facts_field) = player.texts().into_iter().find(|(text, _)| text == "[]").unwrap();
    player.click_at(facts_field.center()).shortcut(Keystroke::plain(Code::KeyA)).frame();
    for (letters, facts) in [("7 x 8, 6 x", 0.0), (" 9", 2.0)] {
        for letter in letters.chars() {
            player.signal(Signal::Typed(letter));
        }
        player.keys(&[Code::Enter]).frame();
        assert_eq!(player.in_play(Key::Facts), facts);
        if facts == 0.0 {
            player.click("7 x 8, 6 x").keys(&[Code::End]);
        }
    }
}

#[test]
fn a_folded_group_says_what_it_hides_and_an_open_one_why_a_key_is_idle() {
    let mut player = Plan::title().lab().start();
    assert!(player.sees("terminalVelocity") && !player.sees("wallJumpLock"));
    assert!(player.set(Key::WallJumpLock, 0.3).sees("1 unsaved, 1 with no effect"));
    assert!(player.click("The jump").click("Walls").sees("It has no effect, as wallJumpSpeed is 0; raise that."));
    assert!(!player.sees("terminalVelocity") && !player.sees("1 unsaved"));
}

#[test]
fn choosing_goes_through_the_groups_as_shown_and_a_nudge_works_a_switch() {
    let mut player = Plan::title().lab().start();
    assert!(player.keys(&[Code::PageDown; 5]).sees("▶ jumpSpeed"));
    assert!(player.pad(&[Pad::Up]).sees("▶ terminalVelocity") && !player.sees("fullJumpHeight"));
    player.pad(&[Pad::Down; 18]);
    assert_eq!(player.pad(&[Pad::RightShoulder]).unsaved(), [Key::DropThrough]);
    assert_eq!(player.keys(&[Code::Minus]).unsaved(), []);
    for _ in 0..30 {
        player.wait(1.0 / 32.0).frame();
    }
    assert_eq!(player.click("false").unsaved(), [Key::DropThrough]);
}

#[test]
fn a_finger_folds_groups_and_works_the_switch() {
    let mut player = Plan::title().lab().start();
    player.window.size = vec2(1024.0, 1800.0);
    let tap = |player: &mut Player, at: Vec2| {
        for phase in [TouchPhase::Landed, TouchPhase::Lifted] {
            player.signal(Signal::Touch(Touch { finger: 0, phase, at })).wait(0.0).frame();
        }
    };
    tap(&mut player, vec2(500.0, 300.0));
    for text in ["The jump", "On foot"] {
        let place = player.place_of(text).center();
        tap(&mut player, place);
    }
    player.keys(&[Code::PageDown; 6]);
    for _ in 0..30 {
        tap(&mut player, vec2(500.0, 300.0));
        player.wait(1.0 / 32.0);
    }
    let switch = player.place_of("false").center();
    tap(&mut player, switch);
    assert_eq!(player.unsaved(), [Key::DropThrough]);
}

#[test]
fn every_preset_has_a_button_in_the_smallest_whole_lab() {
    let mut player = Plan::title().lab().start();
    player.window.size = vec2(700.0, 420.0);
    for preset in PRESETS {
        let height = Tuning::parse(preset.name, preset.text).unwrap()[Key::JumpHeight];
        assert_eq!(player.click(preset.name).in_play(Key::JumpHeight), height);
    }
}

#[test]
fn a_small_value_is_dragged_finely_and_its_range_stays_still() {
    let mut player = Plan::title().lab().set("jumpHeight=6").start();
    // The slider is 112 points long, and ends 6 before the number's field, which has a margin of 4.
    let number = player.place_of("6");
    let left = vec2(number.x - 122.0, number.center().y);
    player.pull(left + vec2(50.0, 0.0), Vec2::ZERO);
    let taken = player.in_play(Key::JumpHeight);
    let height_at = |player: &mut Player, x: f32| {
        player.signal(Signal::Pointer(left + vec2(x, 0.0))).frame();
        player.in_play(Key::JumpHeight)
    };
    assert!((3.0..12.0).contains(&taken), "{taken}");
    assert!((height_at(&mut player, 52.0) / taken - 1.0).abs() < 0.03);
    assert_eq!(height_at(&mut player, 200.0), height_at(&mut player, 210.0));
    assert_eq!(height_at(&mut player, 50.0), taken);
}

#[test]
fn the_practice_ground_stays_through_a_change_until_it_is_of_no_use() {
    let mut player = Plan::title().lab().start();
    let first = player.ground();
    assert_eq!(player.set(Key::JumpHeight, 150.0).keys(&[Code::KeyR]).ground(), first);
    let second = player.keys(&[Code::KeyF]).ground();
    assert_ne!(second, first);

    let ring = player.ring();
    assert_eq!(player.pull(ring, vec2(0.0, 100.0)).wait(0.0).ground(), second, "not in the middle of a drag");
    assert_ne!(player.let_go().ground(), second);

    player.load("celeste-like");
    assert!(player.sees("step 24 (3 t)") || player.sees("plank 24 (3 t)"));
    assert_eq!(player.load("classic").ground(), first);
    assert_eq!(player.set(Key::PlayerWidth, 500.0).set(Key::PlayerHeight, 500.0).in_play(Key::PlayerHeight), 500.0);
}
