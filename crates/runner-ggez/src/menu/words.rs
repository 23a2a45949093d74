//! What the game says before a run and after it.

use runner_core::check::Advice;
use runner_core::{Mode, Outcome, World};

use crate::controls::{Action, Bindings};
use crate::picture::Style;
use crate::view::cards::{BODY, HINT, TITLE};
use crate::view::hud;
use crate::view::palette::{GOLD, SCARF};

pub type Lines = Vec<(String, Style)>;

pub const HOW_TO_JUMP: &str = "tap to hop, hold to go higher";

pub fn waiting(world: &World, keys: &Bindings) -> Lines {
    let jump = keys.names(Action::Jump);
    match (world.setup().level(), world.setup().mode()) {
        (Some(level), _) => {
            let walk = format!(
                "{} and {} to walk, {jump} to jump",
                keys.first_name(Action::Left),
                keys.first_name(Action::Right)
            );
            vec![(level.name().to_owned(), TITLE), (level.hint().unwrap_or(HOW_TO_JUMP).to_owned(), BODY), (walk, HINT)]
        }
        (_, Mode::Ninja) => {
            vec![("Jump to touch the right number".into(), TITLE), (HOW_TO_JUMP.into(), BODY), (jump, HINT)]
        }
        _ => vec![(HOW_TO_JUMP.into(), TITLE), (jump, HINT)],
    }
}

/// A score in the units of its mode.
pub fn score(mode: Mode, value: f64) -> String {
    match mode {
        Mode::Level => format!("{value:.2} s"),
        Mode::Ninja => format!("{value} right"),
        _ => format!("{} m", hud::metres(value)),
    }
}

/// How a run stands against the records.
#[derive(Debug, Clone, Copy, Default)]
pub enum Standing {
    NewBest,
    Behind(f64),
    Practice,
    #[default]
    Unranked,
}

pub fn result(world: &World, standing: Standing, advice: Option<&Advice>) -> Lines {
    let (mode, is_won) = (world.setup().mode(), world.outcome() == Outcome::Finished);
    let title = match (world.quiz(), world.score()) {
        (Some(quiz), _) if is_won && 2 * quiz.score() > quiz.asked() => {
            format!("Well done! {} of {} right", quiz.score(), quiz.asked())
        }
        (Some(quiz), _) => format!("{} of {} right", quiz.score(), quiz.asked()),
        (_, Some(result)) => format!("{}{}", if is_won { "Finished in " } else { "" }, score(mode, result.value)),
        _ if world.outcome() == Outcome::Died => "Ouch".to_owned(),
        _ => "The end".to_owned(),
    };
    let mut lines = vec![(title, TITLE)];
    let seed = world.setup().seed().map(|seed| format!("seed {seed}"));
    let note = match standing {
        Standing::NewBest => {
            lines.push(("★ New best!".to_owned(), Style { size: 28.0, color: GOLD, ..TITLE }));
            None
        }
        Standing::Behind(best) => Some(format!("best {}", score(mode, best))),
        Standing::Practice => Some("practice: it sets no record".to_owned()),
        Standing::Unranked => None,
    };
    lines.push(([note, seed].into_iter().flatten().collect::<Vec<_>>().join("   ·   "), HINT));
    lines.extend(advice.map(|advice| (format!("You {advice}."), Style { size: 28.0, color: SCARF, ..TITLE })));
    if let Some(quiz) = world.quiz().filter(|quiz| !quiz.missed().is_empty()) {
        let facts: Vec<_> = quiz.missed().iter().map(|fact| format!("{fact} = {}", fact.answer())).collect();
        let (per_row, size) = if facts.len() > 24 { (6, 18.0) } else { (4, 28.0) };
        lines.push(("To practise".into(), BODY));
        lines.extend(
            facts.chunks(per_row).take(14).map(|row| (row.join("      "), Style { size, color: GOLD, ..TITLE })),
        );
    }
    lines
}
