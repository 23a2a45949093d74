//! What the lab draws over the world: arcs, labels and the rings that drag them.

use glam::{Vec2, vec2};
use runner_core::check::Press;
use runner_core::{Key, Rect};
use runner_io::PRESETS;

use super::player::{CLICK, Plan, Player};
use crate::lab::Handle;
use crate::layout::Layout;
use crate::picture::{Picture, SCREEN};
use crate::view::tags::HANDLE_RADIUS;
use crate::{Area, Code, Control, Device, Signal};

impl Player {
    /// Neither a ring nor any of the lab's words is on the player.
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
fn after_a_restart_the_player_and_the_arcs_face_right_again() {
    let mut player = Plan::ledge().lab().start();
    let ring = player.ring();
    assert_eq!(player.hold(Control::Key(Code::KeyA), 0.125).keys(&[Code::KeyR]).ring(), ring);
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
