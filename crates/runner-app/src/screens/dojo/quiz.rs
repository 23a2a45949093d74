//! Math Ninja's menu, which picks what to ask.

use runner_core::{AnswerBy, Fact, Group, Key, Operation, Setup, Tuning};

use super::{Wish, facts, pupils};
use crate::play::Venue;
use crate::records::Choice;
use crate::screens::Command;
use crate::screens::menu::{Dial, Item, Sheet};
use crate::services::Services;
use crate::view::cards::{HINT, Prose, TITLE};
use crate::view::score;
use crate::workbench::Workbench;

/// At the default `viewHeight`.
const RUNNING_SPEED: Dial = Dial { least: 120.0, most: 520.0, step: 40.0 };
/// The least that `quizRunSpeed` takes.
const SLOWEST_ALLOWED: f64 = 10.0;
/// A quick child who types should not wait a second to be told.
const TYPING_UPDATE_FREQUENCY: f64 = 0.25;

pub fn sheet(workbench: &Workbench, services: &Services) -> Sheet {
    let picked = workbench.tuning_over(&Venue::picked_quiz_basis(services));
    let tuning = picked.as_ref().unwrap_or(workbench.tuning());
    // Behind this menu, the bot plays with the file's own.
    let of_file = workbench.tuning();

    let mut play = Item::new("Play", Command::Ninja);
    if let Some(best) = services.records.best(&Setup::ninja(tuning.clone(), 0)) {
        play = play.with_value(format!("best {}", score::answers(best)));
    }
    let table = |table: i32| {
        let command = toggle(Key::Tables, tuning.tables(), table, |table| table.to_string());
        Item::new(table.to_string(), command).picked(tuning.tables().contains(&table))
    };
    let operation = |&operation: &Operation| {
        let command = toggle(Key::Operations, tuning.operations(), operation, |operation| operation.ascii().to_owned());
        Item::new(operation.to_string(), command).picked(tuning.operations().contains(&operation))
    };
    let set_speed = |speed: f64| pick(Key::QuizRunSpeed, speed);
    let in_view = |speed: f64| (speed * tuning.view_scale()).round().max(1.0);
    let Dial { least, most, step } = RUNNING_SPEED;
    let running_speed = Dial { least: in_view(least).max(SLOWEST_ALLOWED), most: in_view(most), step: in_view(step) };

    Sheet::new(Prose::new("Math Ninja", TITLE).and(in_force(tuning, of_file), HINT))
        .list([play, pupils::item(services)])
        .row(Fact::ROWS.map(table))
        .row(Operation::ALL.iter().map(operation).chain([typing(tuning, of_file), no_lives(tuning)]))
        .list([
            running_speed.item("Running speed", tuning[Key::QuizRunSpeed], "", set_speed),
            Item::new("Use the tuning file's quiz", Command::Choose(Choice::Unpick(Group::Quiz.keys().collect()))),
        ])
        .row([facts::item(tuning), Item::new("For teachers", Wish::SeeTeachers), Item::back()])
}

fn in_force(tuning: &Tuning, of_file: &Tuning) -> String {
    match tuning.facts().len() {
        _ if tuning != of_file => "Your picks are in play.".to_owned(),
        0 => "The tuning file's quiz is in play. Pick your own below.".to_owned(),
        1 => "The tuning file's one fact is in play. Picking a table replaces it.".to_owned(),
        count => format!("The tuning file's {count} facts are in play. Picking a table replaces them."),
    }
}

fn pick(key: Key, value: impl ToString) -> Command {
    Wish::Pick(vec![(key, value.to_string())]).into()
}

fn typing(tuning: &Tuning, of_file: &Tuning) -> Item {
    let is_typing = tuning.answer_by() == AnswerBy::Typing;
    let usual = of_file[Key::UpdateFrequency];
    let (other, frequency) =
        if is_typing { (AnswerBy::Jumping, usual) } else { (AnswerBy::Typing, usual.min(TYPING_UPDATE_FREQUENCY)) };
    let picks = vec![(Key::AnswerBy, other.name().to_owned()), (Key::UpdateFrequency, frequency.to_string())];
    Item::new("Typing", Wish::Pick(picks)).picked(is_typing)
}

fn no_lives(tuning: &Tuning) -> Item {
    let is_practice = tuning.is_on(Key::Practice);
    Item::new("Practice", pick(Key::Practice, !is_practice)).picked(is_practice)
}

/// Adds `item` to the list of `key`, or takes it out unless it is the last.
fn toggle<T: PartialEq + Copy>(key: Key, list: &[T], item: T, text: fn(T) -> String) -> Command {
    let mut items: Vec<_> = list.iter().copied().filter(|&other| other != item).map(text).collect();
    if !list.contains(&item) {
        items.push(text(item));
    }
    if items.is_empty() { Command::Nothing } else { pick(key, format!("[{}]", items.join(", "))) }
}
