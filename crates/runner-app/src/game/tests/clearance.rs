//! Words make way for the player, and for each other.

use glam::{Vec2, vec2};

use super::player::{Plan, Player};
use crate::view::clearance::FAINTEST;
use crate::{Area, Code, Window};

const WINDOWS: [Vec2; 4] = [vec2(1280.0, 720.0), vec2(640.0, 360.0), vec2(360.0, 640.0), vec2(500.0, 520.0)];
const NEWS: &str = "Something has happened that takes a good many words to tell, so many that they fill more than one \
                    line of the widest window";

/// A room of the view's size, with the player on a ledge at `x`, `y`.
fn on_a_ledge(x: u32, y: u32, window: Vec2) -> Player {
    let boxes =
        format!("{{ x = 0, y = 0, width = 1280, height = 10 }}, {{ x = {x}, y = 0, width = 25, height = {y} }}");
    let text = format!("start = [{x}, {y}]\nbox = [{boxes}]");
    let mut player = Plan::level_text("room.toml", &text).start();
    player.window = Window { size: window, pixels_per_point: 1.0 };
    player.game.notify(NEWS);
    player
}

/// The texts that lie over the player and have not faded.
fn texts_over_player(player: &mut Player) -> Vec<String> {
    let layers = player.frame().layers;
    let view = layers.iter().find(|layer| layer.viewport.size == vec2(1280.0, 720.0)).unwrap().viewport;
    let body = player.game.director.play.session().scene().whereabouts(player.world()).body;
    let mut texts = Vec::new();
    for layer in layers {
        let corner = layer.viewport.to_units(view.to_window(body.top_left()));
        let body = Area::at(corner, body.size() * view.scale / layer.viewport.scale);
        let over = layer.labels.into_iter().filter(|label| label.area().overlaps(&body));
        texts.extend(over.filter(|label| label.style.color.a > FAINTEST).map(|label| label.text));
    }
    texts
}

#[test]
fn no_card_notice_or_figure_hides_the_player_wherever_it_is() {
    for window in WINDOWS {
        for x in [30, 640, 1150] {
            for y in [10, 250, 500] {
                let mut player = on_a_ledge(x, y, window);
                assert!(player.sees("Something has") && player.sees("to walk"));
                assert_eq!(texts_over_player(&mut player), [""; 0], "at {x}, {y} in {window}");
                player.down(Code::Space);
                for _ in 0..8 {
                    assert_eq!(texts_over_player(player.wait(0.1)), [""; 0], "over {x}, {y} in {window}");
                }
            }
        }
    }
}

#[test]
fn a_notice_moves_off_the_player_and_stays_there_while_it_jumps() {
    let mut player = on_a_ledge(640, 10, WINDOWS[0]);
    let mut notice_y = |seconds: f64| {
        let texts = player.down(Code::Space).wait(seconds).texts();
        texts.iter().find(|(text, _)| text.starts_with("Something")).unwrap().1.y
    };
    let at_take_off = notice_y(0.05);
    assert!(at_take_off < 360.0);
    assert_eq!(notice_y(0.3), at_take_off);
}

#[test]
fn a_notice_never_covers_the_timer() {
    for window in WINDOWS {
        let mut player = on_a_ledge(640, 10, window);
        let timer = player.place_of("0.0 s");
        for (text, area) in player.texts() {
            assert!(text == "0.0 s" || text == "FUEL" || !area.overlaps(&timer), "{text:?} in {window}");
        }
    }
}
