//! The card over a run that is waiting or over.

use runner_core::{Mode, Outcome, World};

use crate::picture::Style;
use crate::view::cards::{BODY, HINT, TITLE};
use crate::view::hud;
use crate::view::palette::GOLD;

pub type Lines = Vec<(String, Style)>;

pub fn waiting(world: &World) -> Lines {
    let hop = "tap to hop, hold to go higher".to_owned();
    match (world.setup().level(), world.setup().mode()) {
        (Some(level), _) => vec![
            (level.name().to_owned(), TITLE),
            (level.hint().map_or(hop, str::to_owned), BODY),
            ("Arrows or A and D to walk, Space to jump".into(), HINT),
        ],
        (_, Mode::Ninja) => {
            vec![("Jump to touch the right number".into(), TITLE), (hop, BODY), ("Space, Up or W".into(), HINT)]
        }
        _ => vec![(hop, TITLE), ("Space, Up or W".into(), HINT)],
    }
}

pub fn result(world: &World) -> Lines {
    let is_won = world.outcome() == Outcome::Finished;
    match (world.quiz(), world.setup().mode()) {
        (Some(quiz), _) => {
            let praise = match is_won {
                true if 2 * quiz.score() > quiz.asked() => "Well done!",
                true => "Finished:",
                false => "Out of lives:",
            };
            let title = format!("{} {} of {} right", praise, quiz.score(), quiz.asked());
            let mut lines = vec![(title, TITLE)];
            if !quiz.missed().is_empty() {
                // No-break spaces keep each fact on one line.
                let facts: Vec<_> = quiz
                    .missed()
                    .iter()
                    .map(|fact| format!("{fact} = {}", fact.answer()).replace(' ', "\u{a0}"))
                    .collect();
                lines.push(("To practise".into(), BODY));
                lines.extend(
                    facts.chunks(5).take(8).map(|row| (row.join("     "), Style { size: 30.0, color: GOLD, ..TITLE })),
                );
            }
            lines
        }
        (_, Mode::Level) if is_won => vec![(format!("Finished in {:.2} s", world.seconds()), TITLE)],
        (_, Mode::Level) => vec![("Ouch".into(), TITLE)],
        _ => vec![(format!("{} m", hud::metres(world.player().position.x)), TITLE)],
    }
}
