//! Small levels for tests, and playing a script in one.

use runner_core::{Events, Level, Player, Setup, World};

use crate::{play, tuning};

/// A jump is 100 px high and 0.5 s long, so it crosses 150 px and the player's 25.
pub const BARE_JUMP: &str = "fuel=0 coyoteTime=0 cornerCorrection=0 tickRate=60";

pub fn level_text(start: (f64, f64), boxes: impl IntoIterator<Item = (f64, f64, f64, f64, bool)>) -> String {
    let one = |(x, y, width, height, one_way)| {
        format!("[[box]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\noneWay = {one_way}\n")
    };
    format!("start = [{}, {}]\n{}", start.0, start.1, boxes.into_iter().map(one).collect::<String>())
}

pub fn setup(settings: &str, text: &str) -> Setup {
    Setup::in_level(tuning(settings), Level::parse("l.toml", text).unwrap_or_else(|problems| panic!("{problems}")))
}

pub fn in_level(settings: &str, text: &str) -> World {
    World::new(setup(settings, text)).unwrap_or_else(|problems| panic!("{problems}"))
}

/// A floor whose top is y = 0, a start at x = 100, and more pieces, each `kind x y width height` and then any `key=value`.
pub fn room(pieces: &[&str]) -> String {
    let mut text = level_text((100.0, 0.0), [(0.0, -50.0, 2000.0, 50.0, false)]);
    for piece in pieces {
        let [kind, x, y, width, height, ref keys @ ..] = piece.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{piece}")
        };
        let header = match kind {
            "goal" => "[goal]".to_owned(),
            "plank" => "[[box]]\noneWay = true".to_owned(),
            _ => format!("[[{kind}]]"),
        };
        text += &format!("{header}\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n{}\n", keys.join("\n"));
    }
    text
}

pub fn rows(settings: &str, pieces: &[&str], script: &str) -> Vec<(Player, Events)> {
    play(&mut in_level(settings, &room(pieces)), script)
}

pub fn end(settings: &str, pieces: &[&str], script: &str) -> [f64; 2] {
    rows(settings, pieces, script).last().unwrap().0.position.into()
}
