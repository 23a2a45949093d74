//! The grid of a pupil's facts.

use runner_core::{History, Operation, Tuning};

use super::Wish;
use crate::records::Pupils;
use crate::screens::menu::{Figure, Icon, Item, Sheet};
use crate::view::cards::Prose;
use crate::view::fact_grid::FactGrid;

/// For another menu. It opens on a kind of sum that `tuning` asks.
pub fn item(tuning: &Tuning) -> Item {
    let asked = tuning.operations();
    let other = asked.first().copied().filter(|_| !asked.contains(&Operation::Multiply));
    Item::new("My facts", Wish::SeeFacts(other.unwrap_or(Operation::Multiply)))
}

/// The belt, and what the next one takes.
pub fn belt_badge(history: &History) -> (Icon, String) {
    let belt = history.belt();
    let text = match belt.next().map(|next| (next, next.facts_needed().saturating_sub(history.known()))) {
        Some((next, 1)) => format!("Know 1 more fact for the {} belt", next.name()),
        Some((next, more)) => format!("Know {more} more facts for the {} belt", next.name()),
        None => "You have the black belt".to_owned(),
    };
    (Icon::Belt(belt.next().unwrap_or(belt)), text)
}

pub fn sheet(pupils: &Pupils, operation: Operation) -> Sheet {
    let history = pupils.history();
    let tab = |&other: &Operation| Item::new(other.to_string(), Wish::SeeFacts(other)).picked(other == operation);
    let known = match history.known() {
        1 => "1 fact".to_owned(),
        count => format!("{count} facts"),
    };
    Sheet::new(Prose::default())
        .wide()
        .badge(Icon::Belt(history.belt()), format!("You know {known}, and have the {} belt", history.belt().name()))
        .figure(Figure::Facts(FactGrid::of(history, operation).into()))
        .row(Operation::ALL.iter().map(tab).chain([Item::back()]))
}
