//! The lab's tools and panels.

use glam::{Vec2, vec2};
use runner_core::check::Press;
use runner_core::{Key, Level, Rect, Tuning};
use runner_io::PRESETS;

use super::player::{CLICK, FILE, Plan, Player};
use crate::lab::{Handle, Request};
use crate::layout::Layout;
use crate::picture::{Picture, SCREEN};
use crate::view::marks::HANDLE_RADIUS;
use crate::workbench::Edit;
use crate::{Area, Code, Control, Device, Keystroke, Pad, Signal, Touch, TouchPhase, Window};

impl Player {
    fn load(&mut self, preset: &str) -> &mut Self {
        let text = PRESETS.iter().find(|shipped| shipped.name == preset).unwrap().text;
        self.ask(Request::Edit(Edit::Preset(Tuning::parse(preset, text).unwrap().into())))
    }

    /// Presses at `from` and moves `by`, and keeps the button down.
    fn pull(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        for signal in [Signal::Pointer(from), Signal::Down(CLICK), Signal::Pointer(from + by)] {
            self.signal(signal).wait(0.0).frame();
        }
        self
    }

    fn let_go(&mut self) -> &mut Self {
        self.signal(Signal::Up(CLICK)).wait(0.0).frame();
        self.wait(0.0)
    }

    fn ground(&self) -> Vec<runner_core::Rect> {
        self.world().setup().level().map(Level::pieces).unwrap().iter().map(|piece| piece.area).collect()
    }

    /// Neither the ring nor any of the lab's words is on the player.
    #[track_caller]
    fn assert_in_plain_sight(&self, case: &str) {
        let director = &self.game.director;
        let layout = Layout::new(SCREEN, 1.0, Device::Keyboard).unwrap();
        let mut picture = Picture::new(layout.view);
        director.lab.draw(&mut picture, &layout, &director.play);
        let labels: Vec<_> = picture.into_layers().into_iter().flat_map(|layer| layer.labels).collect();
        let body = director.play.session().scene().lens().area(&self.world().player().area());
        let rings = director.lab.rings(&director.play).map(|(_, at)| Area::at(at, Vec2::ZERO).grown(HANDLE_RADIUS));
        let rings: Vec<_> = rings.collect();
        let case = format!("{case}, at tick {}", self.world().tick());
        assert!(labels.iter().any(|label| label.text.starts_with("tap  ↑")), "{case}: no figures");
        assert!(rings.iter().all(|ring| !ring.overlaps(&body)), "{case}: the ring");
        for label in labels {
            assert!(!label.area().overlaps(&body), "{case}: {:?}", label.text);
            let is_on_the_ring = rings.iter().any(|ring| label.area().overlaps(ring));
            assert!(!(label.text.contains('↑') && is_on_the_ring), "{case}: {:?} is on the ring", label.text);
        }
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
fn dragging_the_full_jumps_apex_keeps_the_taps_height_and_its_landing_sets_the_top_speed() {
    let mut player = Plan::title().lab().start();
    let scale = player.frame().layers[0].viewport.scale;
    let ring = player.ring_of(Handle::FullApex);
    player.pull(ring, vec2(15.0, -40.0) * scale).let_go();
    // 300 px after 0.5 s is a rise of 0.25 s, after 0.25 s of boost at 800 px/s.
    assert_eq!([Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel].map(|key| player.in_play(key)), [100.0, 0.25, 0.25]);
    assert_eq!(player.click("Undo").unsaved(), []);

    let ring = player.ring_of(Handle::Landing);
    player.pull(ring, vec2(40.0, 0.0) * scale).let_go();
    // 300 px in the full jump's 0.86625 s.
    assert!((player.in_play(Key::WalkSpeed) - 300.0 / 0.86625).abs() < 0.01 && player.unsaved() == [Key::WalkSpeed]);
}

#[test]
fn the_full_jumps_apex_follows_the_hand_in_every_kind_of_hold() {
    for preset in ["celeste-like", "mario-like", "sonic-like"] {
        let mut player = Plan::title().lab().start();
        let ring = player.load(preset).wait(2.0).ring_of(Handle::FullApex);
        let tap = player.in_play(Key::JumpHeight);
        let missed = player.pull(ring, vec2(0.0, -20.0)).let_go().ring_of(Handle::FullApex) - ring - vec2(0.0, -20.0);
        assert!(missed.length() < 3.0 && player.in_play(Key::JumpHeight) == tap, "{preset}: {missed}");
    }
}

#[test]
fn a_key_or_a_button_exports_the_tuning_in_play() {
    let mut player = Plan::title().lab().start();
    player.set(Key::JumpHeight, 77.0).keys(&[Code::KeyE]).click("To Unity (U)");
    let given = |line: &str| player.host.outside().given_files.iter().any(|file| file.text.contains(line));
    assert!(given("jump_height: float = 77.0") && given("JumpHeight = 77.0;"));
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
fn on_a_course_the_labs_marks_never_cover_the_player() {
    let mut player = Plan::seed(1).lab().bot().set("runSpeed=720").start();
    player.click("windows");
    for _ in 0..300 {
        player.wait(1.0 / 16.0).assert_in_plain_sight("a course");
    }
}

#[test]
fn with_any_preset_the_labs_marks_never_cover_the_player() {
    let tiny_tap = "jumpHeight = 6\ntimeToJumpApex = 0.05";
    for text in PRESETS.iter().map(|preset| preset.text).chain([tiny_tap]) {
        let mut plan = Plan::title().lab();
        plan.0.tuning.text = text.to_owned();
        let mut player = plan.start();
        assert_eq!(player.game.director.lab.rings(&player.game.director.play).count(), 3, "{text}");
        // Jumps on the spot, to the right, and up the stairs to the level's left end.
        for (key, jumps) in [(Code::KeyX, 1), (Code::KeyD, 3), (Code::KeyA, 12)] {
            player.down(key);
            for moment in 0..20 * jumps {
                match moment % 20 {
                    1 => player.down(Code::Space),
                    10 => player.signal(Signal::Up(Control::Key(Code::Space))),
                    _ => &mut player,
                };
                player.wait(1.0 / 16.0).assert_in_plain_sight(text);
            }
            player.signal(Signal::Up(Control::Key(key)));
        }
    }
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
fn after_a_restart_the_player_and_the_arcs_face_right_again() {
    let mut player = Plan::ledge().lab().start();
    let ring = player.ring();
    assert_eq!(player.hold(Control::Key(Code::KeyA), 0.125).keys(&[Code::KeyR]).ring(), ring);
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
fn the_ring_follows_the_hand_with_momentum_and_at_a_small_scale() {
    for (preset, by) in [("celeste-like", 20.0), ("mario-like", 20.0), ("sonic-like", -12.0)] {
        let mut player = Plan::title().lab().start();
        player.load(preset).wait(2.0);
        // Clear of the player, so that the ring is on the apex itself.
        let seconds = player.in_play(Key::TimeToJumpApex);
        let ring = player.set(Key::TimeToJumpApex, seconds.max(0.14)).wait(1.0).ring();
        let missed = player.pull(ring, vec2(by, -10.0)).let_go().ring() - ring - vec2(by, -10.0);
        // An arc is drawn through its ticks, and one may fall half a tick from the apex.
        let half_a_tick = player.in_play(Key::WalkSpeed).max(150.0) / 120.0 * 720.0 / player.in_play(Key::ViewHeight);
        assert!(missed.x.abs() < 2.0 * half_a_tick as f32 && missed.y.abs() < 1.5, "{preset}: {missed}");
    }
    let mut player = Plan::title().lab().start();
    let ring = player.load("celeste-like").ring();
    player.pull(ring, vec2(0.0, -1.0)).let_go();
    assert!((5.8..6.2).contains(&player.in_play(Key::JumpHeight)));
    assert_eq!(player.in_play(Key::TimeToJumpApex), 0.1114);
}

#[test]
fn a_running_jump_is_shown_only_where_it_differs() {
    let mut player = Plan::title().lab().start();
    assert!(player.sees("at 300 px/s") && !player.sees("standing"));
    player.load("mario-like");
    // 1.26 × 66.4 px is 5.2 tiles of 16, and 0.5 × 150 px/s × 0.72 s is 54 px.
    for text in ["standing, from 0 px/s", "running, at 150 px/s", "full  ↑84 (5.2 t)", "0.72 s ↔54 (3.4 t)"] {
        assert!(player.sees(text), "{text}");
    }
    assert!(!player.sees("sliding") && player.load("celeste-like").sees("sliding"));
    assert!(!Plan::seed(1).lab().set("timeToTopSpeed=1").start().sees("standing"));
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

#[test]
fn at_a_levels_left_edge_the_labels_keep_off_the_arcs() {
    let mut player = Plan::ledge().lab().start();
    let view = player.wait(1.0).frame().layers[0].viewport;
    let lens = *player.game.director.play.session().scene().lens();
    let full = Press::Full.asked(player.world().setup().tuning());
    let [width, distance] = [player.in_play(Key::PlayerWidth), player.in_play(Key::WalkSpeed) * full.air_time];
    let arcs = lens.area(&Rect::new(100.0 + width / 2.0, 100.0, distance, full.height));
    let arcs = Area::at(view.to_window(arcs.top_left()), arcs.size() * view.scale);
    let labels: Vec<_> = player.texts().into_iter().filter(|(text, _)| text.contains('↑')).collect();
    assert_eq!(labels.len(), 3);
    assert!(labels.iter().all(|(_, area)| !area.overlaps(&arcs)), "{labels:?} on {arcs:?}");
}

#[test]
fn a_small_window_has_no_tiny_labels_and_no_height_on_the_fuel() {
    let mut player = Plan::title().lab().start();
    for (size, has_labels) in [(vec2(800.0, 450.0), true), (vec2(640.0, 360.0), false)] {
        player.window.size = size;
        player.frame();
        assert_eq!(player.sees("tap  ↑"), has_labels, "{size}");
        let fuel = player.place_of("FUEL");
        let heights: Vec<_> =
            player.texts().into_iter().filter(|(text, area)| text.parse::<f64>().is_ok() && area.x < fuel.x).collect();
        assert!(!heights.is_empty() && heights.iter().all(|(_, area)| area.y > fuel.bottom()), "{heights:?}");
    }
}

#[test]
fn the_arcs_go_with_a_rider_and_none_goes_on_to_a_checkpoint() {
    let text = "start = [100, 100]
                box = [{ x = 50, y = 90, width = 100, height = 10, oneWay = true, moveBy = [400, 0], period = 8 }]
                checkpoint = [{ x = 90, y = 100, width = 40, height = 90 }]";
    let mut player = Plan::level_text("ferry.toml", text).lab().start();
    player.keys(&[Code::ArrowRight]).wait(2.0);
    let jumps = &player.game.director.lab.arcs().in_the_world().unwrap().jumps;
    assert!(player.x() > 290.0 && jumps.take_off() == player.world().player().position);
    let full = &jumps.presses[2].path;
    assert!(full.is_sorted_by(|from, to| from.position.x <= to.position.x) && full.last().unwrap().position.y < 90.0);
}
