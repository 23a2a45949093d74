//! The lab's tools and panels.

use glam::vec2;
use runner_core::Key;

use super::player::{CLICK, FILE, Plan};
use crate::{Code, Control, Keystroke, Signal, Window};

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
fn dragging_the_apex_sets_height_and_time_as_one_step() {
    let mut player = Plan::title().lab().start();
    let ring = player.ring();
    let scale = player.frame().layers[0].viewport.scale;
    for signal in [
        Signal::Pointer(ring),
        Signal::Down(CLICK),
        Signal::Pointer(ring + vec2(5.0, -9.0) * scale),
        Signal::Pointer(ring + vec2(30.0, -40.0) * scale),
        Signal::Up(CLICK),
    ] {
        player.signal(signal).wait(0.0).frame();
    }
    // 30 px at 300 px/s is 0.1 s.
    assert_eq!([Key::JumpHeight, Key::TimeToJumpApex].map(|key| player.in_play(key)), [140.0, 0.35]);
    assert_eq!(player.click("Undo").unsaved(), []);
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
fn the_arcs_labels_never_cover_the_player_or_the_ring() {
    let mut player = Plan::seed(1).lab().bot().set("runSpeed=720").start();
    for _ in 0..300 {
        let labels: Vec<_> =
            player.wait(1.0 / 16.0).frame().layers.into_iter().flat_map(|layer| layer.labels).collect();
        let director = &player.game.director;
        let body = director.play.session().scene().lens().area(&player.world().player().area());
        let ring = director.lab.ring(&director.play).unwrap();
        let areas: Vec<_> = labels.iter().filter(|label| label.text.contains('↑')).map(|label| label.area()).collect();
        assert_eq!(areas.len(), 3);
        let is_in_the_way = areas.iter().any(|area| area.overlaps(&body) || area.contains(ring));
        assert!(!is_in_the_way, "at tick {}", player.world().tick());
    }
}

#[test]
fn a_list_that_is_refused_stays_in_its_field_to_be_mended() {
    let mut player = Plan::title().lab().start();
    player.signal(Signal::Pointer(vec2(1000.0, 500.0))).signal(Signal::Scroll(vec2(0.0, -5000.0)));
    for _ in 0..60 {
        player.wait(1.0 / 32.0).frame();
    }
    player.click("[]").shortcut(Keystroke::plain(Code::KeyA)).frame();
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
fn after_a_restart_the_player_and_the_arcs_face_right_again() {
    let mut player = Plan::ledge().lab().start();
    let ring = player.ring();
    assert_eq!(player.hold(Control::Key(Code::KeyA), 0.125).keys(&[Code::KeyR]).ring(), ring);
}
