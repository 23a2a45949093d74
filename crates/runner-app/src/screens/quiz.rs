//! Math Ninja's menu, which picks what to ask.

use runner_core::{Group, Key, Operation, Setup};

use super::Command;
use super::menu::{Dial, Item, Sheet};
use crate::play::Venue;
use crate::records::Choice;
use crate::services::Services;
use crate::view::cards::{HINT, Prose, TITLE};
use crate::view::hud;
use crate::workbench::Workbench;

const TABLES: std::ops::RangeInclusive<i32> = 1..=12;
const RUNNING_SPEED: Dial = Dial { least: 120.0, most: 520.0, step: 40.0 };

pub fn sheet(workbench: &Workbench, services: &Services) -> Sheet {
    let picked = workbench.tuning_over(&Venue::picked_quiz_basis(services));
    let tuning = picked.as_ref().unwrap_or(workbench.tuning());
    let advice = match tuning.facts().len() {
        0 => "Pick the tables and the kinds of sum: at least one of each.".to_owned(),
        count => format!("The tuning file lists {count} facts. Picking a table replaces them."),
    };

    let mut play = Item::new("Play", Command::Ninja);
    if let Some(best) = services.records.best(&Setup::ninja(tuning.clone(), 0)) {
        play = play.with_value(format!("best {}", hud::answers(best)));
    }
    let table = |table: i32| {
        let command = toggle(Key::Tables, tuning.tables(), table, |table| table.to_string());
        Item::new(table.to_string(), command).picked(tuning.tables().contains(&table))
    };
    let operation = |&operation: &Operation| {
        let command = toggle(Key::Operations, tuning.operations(), operation, |operation| operation.ascii().to_owned());
        Item::new(operation.to_string(), command).picked(tuning.operations().contains(&operation))
    };
    let set_speed = |speed: f64| Command::Choose(Choice::Pick(Key::QuizRunSpeed, speed.to_string()));

    Sheet::new(Prose::new("Math Ninja", TITLE).and(advice, HINT))
        .list([play])
        .row(TABLES.map(table))
        .row(Operation::ALL.iter().map(operation))
        .list([
            RUNNING_SPEED.item("Running speed", tuning[Key::QuizRunSpeed], "", set_speed),
            Item::new("Use the tuning file's quiz", Command::Choose(Choice::Unpick(Group::Quiz.keys().collect()))),
            Item::back(),
        ])
}

/// Adds `item` to the list of `key`, or takes it out unless it is the last.
fn toggle<T: PartialEq + Copy>(key: Key, list: &[T], item: T, text: fn(T) -> String) -> Command {
    let mut items: Vec<_> = list.iter().copied().filter(|&other| other != item).map(text).collect();
    if !list.contains(&item) {
        items.push(text(item));
    }
    if items.is_empty() {
        Command::Nothing
    } else {
        Command::Choose(Choice::Pick(key, format!("[{}]", items.join(", "))))
    }
}
