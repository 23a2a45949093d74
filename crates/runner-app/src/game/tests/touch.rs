//! Fingers, and screens of a phone's and a tablet's size.

use glam::{Vec2, vec2};
use runner_core::{Key, State};

use super::player::{Plan, Player};
use crate::screens::menu::Spot;
use crate::{Area, Code, Device, Errand, Pad, Signal, Touch, TouchPhase, Window};

const PHONE: Vec2 = vec2(360.0, 640.0);
const SCREENS: [Vec2; 5] = [PHONE, vec2(640.0, 360.0), vec2(844.0, 390.0), vec2(768.0, 1024.0), vec2(1024.0, 768.0)];

/// The page, on a touch screen of this many points.
pub fn on_screen(mut plan: Plan, size: Vec2) -> Player {
    plan.0.device = Device::Touch;
    let mut player = plan.start();
    player.host.outside().is_a_page = true;
    player.window = Window { size, pixels_per_point: 1.0 };
    player.frame();
    player
}

impl Player {
    fn touch(&mut self, finger: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        self.signal(Signal::Touch(Touch { finger, phase, at })).wait(0.0).frame();
        self
    }

    pub fn tap_at(&mut self, at: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Landed, at).touch(0, TouchPhase::Lifted, at)
    }

    #[track_caller]
    pub fn tap(&mut self, text: &str) -> &mut Self {
        let at = self.place_of(text).center();
        self.tap_at(at)
    }
}

/// A player on each menu.
fn menus(size: Vec2) -> Vec<Player> {
    let mut players = Vec::new();
    for way in [
        &[][..],
        &["Levels"],
        &["Math Ninja"],
        &["Math Ninja", "For teachers"],
        &["Type a seed"],
        &["Feel"],
        &["Settings"],
        &["Settings", "Keys"],
    ] {
        let mut player = on_screen(Plan::title(), size);
        for item in way {
            player.tap(item);
        }
        players.push(player);
    }
    let mut small = on_screen(Plan::title(), size);
    small.tap("Feel").tap("celeste-like").tap("Levels").tap("Extras");
    let mut paused = on_screen(Plan::seed(0), size);
    paused.tap_at(vec2(size.x - 27.0, 24.0));
    let mut dead = on_screen(Plan::seed(0), size);
    dead.tap_at(size / 2.0).wait(5.0);
    players.extend([small, paused, dead]);
    players.extend(menus_of_a_pupil(size));
    players
}

/// A child at each step of some homework.
fn menus_of_a_pupil(size: Vec2) -> Vec<Player> {
    let named = || {
        let mut player = on_screen(Plan::homework("facts = ['12 x 12']\nquestions = 1"), size);
        for name in ["Wilhelmina-Rose", "Ben", "Ada"] {
            player.game.name_pupil(None, name).unwrap();
        }
        player
    };
    let mut players = Vec::from([(); 5].map(|()| named()));
    players[1].tap("I am somebody else");
    players[2].tap("My facts");
    players[3].tap("Start").tap("OK").wait(0.5).tap("1").tap("OK").wait(1.5);
    players[4].tap("Start").tap("OK").wait(0.5).tap("1").tap("OK").wait(1.5).tap("Got it").wait(3.0);
    players
}

#[test]
fn every_menu_fits_every_screen_with_items_that_a_finger_can_hit() {
    for size in SCREENS {
        for mut player in menus(size) {
            let place = format!("{} at {size}", player.game.title());
            let screen = Area::at(Vec2::ZERO, size).grown(0.5);
            for (text, area) in player.texts() {
                let fits = screen.contains(area.top_left()) && screen.contains(area.top_left() + area.size());
                // A number may be on its way in or out of the view.
                assert!(fits || text.parse::<i32>().is_ok(), "{text:?} is cut off: {place}");
                assert!(!text.ends_with('…'), "{text:?}: {place}");
                assert!(
                    !["Space", "Esc", "Enter", "(R)"].iter().any(|key| text.contains(key)) || place.contains("keys"),
                    "{text:?}: {place}"
                );
            }
            let sides = shortest_sides(&player, size);
            let fewest = if place.contains("lesson") { 1 } else { 3 };
            assert!(sides.len() >= fewest && sides.iter().all(|&side| side >= 40.0), "{sides:?}: {place}");
        }
    }
}

/// The shorter side of each item of the menu on top, in points, found by feeling for it.
fn shortest_sides(player: &Player, size: Vec2) -> Vec<f32> {
    const STEP: usize = 20;
    let layout = crate::layout::Layout::new(Area::at(Vec2::ZERO, size), 1.0, Device::Touch).unwrap();
    let sheet = player.game.director.sheet().unwrap();
    let item_at =
        |point: Vec2| if let Spot::Item(cursor, _) = sheet.spot(point, &layout) { Some(cursor) } else { None };
    let mut found = Vec::new();
    let mut sides = Vec::new();
    for y in (0..size.y as usize).step_by(STEP) {
        for x in (0..size.x as usize).step_by(STEP) {
            let point = vec2(x as f32, y as f32);
            let Some(item) = item_at(point).filter(|item| !found.contains(item)) else { continue };
            let reach =
                |way: Vec2| (1..60).take_while(|&step| item_at(point + way * step as f32) == Some(item)).count();
            let [width, height] = [Vec2::X, Vec2::Y].map(|way| reach(way) + 1 + reach(-way));
            found.push(item);
            sides.push(width.min(height) as f32);
        }
    }
    sides
}

#[test]
fn a_tap_chooses_only_if_it_lifts_where_it_landed() {
    let mut player = on_screen(Plan::title(), PHONE);
    let [levels, settings] = ["Levels", "Settings"].map(|text| player.place_of(text).center());
    player.touch(0, TouchPhase::Landed, levels).touch(0, TouchPhase::Lifted, settings);
    player.touch(0, TouchPhase::Landed, levels).touch(0, TouchPhase::Cancelled, levels);
    assert_eq!(player.game.title(), "Runner: title");
    assert_eq!(player.tap("Levels").game.title(), "Runner: levels");
    player.tap("Back").tap("Files and links");
    assert_eq!(player.game.take_errand(), Some(Errand::Files));
}

#[test]
fn two_fingers_walk_and_jump_and_one_that_slides_off_lets_go() {
    let mut player = on_screen(Plan::level("workshop"), PHONE);
    let right = player.place_of("▶").center();
    player.touch(1, TouchPhase::Landed, right).wait(0.125).touch(2, TouchPhase::Landed, PHONE / 2.0).wait(0.125);
    assert_eq!((player.x(), player.world().player().state), (175.0, State::Boosting));
    player.touch(2, TouchPhase::Lifted, PHONE / 2.0).touch(1, TouchPhase::Moved, PHONE / 2.0).wait(2.0);
    assert_eq!((player.x(), player.world().player().state), (175.0, State::Grounded));
}

#[test]
fn one_thumb_slides_up_to_sprint_while_the_other_jumps_or_drops() {
    for size in SCREENS {
        let mut player = on_screen(Plan::plank().set("sprintSpeed=600").set("dropThrough=true"), size);
        let [walk, sprint, down, jump] = ["▶", "▶▶", "▼", "Jump"].map(|label| player.place_of(label).center());
        let (_, hint) = player.texts().into_iter().rfind(|(text, _)| text.contains("to drop")).unwrap();
        assert!(hint.bottom() < sprint.y - 24.0, "the card hides the buttons that it names, at {size}");
        player.touch(1, TouchPhase::Landed, walk).wait(0.125);
        player.touch(1, TouchPhase::Moved, sprint).touch(2, TouchPhase::Landed, jump).wait(0.125);
        assert_eq!((player.x(), player.world().player().state), (100.0 + 37.5 + 75.0, State::Boosting), "at {size}");

        player.touch(2, TouchPhase::Lifted, jump).touch(1, TouchPhase::Moved, walk).wait(1.0);
        assert_eq!((player.x(), player.y()), (212.5 + 300.0, 200.0), "at {size}");
        assert_eq!(player.touch(2, TouchPhase::Landed, down).wait(1.0).y(), 100.0, "at {size}");
    }
}

#[test]
fn a_thumb_has_no_button_that_the_tuning_has_no_use_for() {
    let shown = |plan| {
        let mut player = on_screen(plan, PHONE);
        ["▶▶", "▼"].map(|label| player.sees(label))
    };
    assert_eq!(shown(Plan::plank()), [false, false]);
    assert_eq!(shown(Plan::plank().set("sprintSpeed=600")), [true, false]);
    assert_eq!(shown(Plan::plank().set("dropThrough=true")), [false, true]);
}

#[test]
fn after_a_death_a_tap_anywhere_is_one_more_go_but_not_at_once() {
    let mut player = on_screen(Plan::seed(0), PHONE);
    let sky = vec2(100.0, 100.0);
    player.tap_at(sky);
    while !player.game.is_run_over() {
        player.game.update(1.0 / 64.0);
    }
    assert!(player.tap_at(sky).game.is_run_over());
    assert!(!player.wait(1.0).tap_at(sky).game.is_run_over());
}

#[test]
fn a_finger_steps_a_value_drags_the_ring_and_scrolls_the_lab() {
    for size in SCREENS {
        let mut player = on_screen(Plan::title().lab().set("sprintSpeed=600"), size);
        let first_plus = player.texts().into_iter().find(|(text, _)| text == "+").unwrap().1.center();
        assert_eq!(player.tap_at(first_plus).in_play(Key::JumpHeight), 110.0, "at {size}");

        let ring = player.ring();
        let higher = ring - vec2(0.0, 20.0);
        player.touch(0, TouchPhase::Landed, ring).touch(0, TouchPhase::Moved, higher).touch(
            0,
            TouchPhase::Lifted,
            higher,
        );
        assert!(player.in_play(Key::JumpHeight) > 130.0, "at {size}");

        let name = player.place_of("jumpHeight").center();
        player.touch(0, TouchPhase::Landed, name);
        for pixels in [20.0, 40.0, 60.0, 80.0] {
            player.touch(0, TouchPhase::Moved, name - vec2(0.0, pixels));
        }
        assert!(player.texts().iter().all(|(text, _)| text != "jumpHeight"), "at {size}");
        assert_eq!(player.world().player().highest_y, 120.0, "none of that is a jump");
    }
}

#[test]
fn hints_name_what_was_last_pressed() {
    let mut player = on_screen(Plan::level("workshop"), vec2(1280.0, 720.0));
    assert!(player.sees("◀ and ▶ to walk") && !player.sees("Space"));
    assert!(player.keys(&[Code::KeyM]).sees("Space, Up or W to jump") && !player.sees("◀"));
    assert!(player.pad(&[Pad::North]).sees("the A button to jump"));
    assert!(player.pad(&[Pad::Select]).sees("Close (Select)"));
}

#[test]
fn only_an_upright_phone_is_told_to_turn() {
    for size in SCREENS {
        let mut player = on_screen(Plan::seed(0), size);
        assert_eq!(player.sees("Turn the phone"), size == PHONE, "before the run, at {size}");
        assert_eq!(player.tap_at(size / 2.0).wait(0.5).sees("Turn the phone"), size == PHONE, "in it, at {size}");
    }
}
