//! Setting homework, on one screen.

use std::collections::BTreeSet;

use runner_core::{AnswerBy, Fact, Operation};
use runner_school::Homework;

use super::Wish;
use crate::host::{Document, Errand, Platform};
use crate::screens::Command;
use crate::screens::menu::{Dial, Item, Sheet};
use crate::view::cards::{Prose, TITLE};

const QUESTIONS: Dial = Dial { least: 5.0, most: 100.0, step: 5.0 };
const TABLES: Dial = Dial { least: 1.0, most: 12.0, step: 1.0 };
const MOST_NAMED_FACTS: usize = 6;
/// The row of a table that stands for all in an example.
const EXAMPLE_ROW: i32 = 8;
/// For homework that has none yet.
const USUAL_TABLE: i32 = 7;

/// A way to ask a row of a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Wording {
    Plain(Operation),
    MissingNumber(Operation),
}

impl Wording {
    fn fact(self, table: i32, row: i32) -> Option<Fact> {
        match self {
            Self::Plain(operation) => Fact::in_table(table, operation, row),
            Self::MissingNumber(operation) => {
                let result = match operation {
                    Operation::Add | Operation::Multiply => Fact::in_table(table, operation, row)?.result(),
                    _ => row,
                };
                format!("? {operation} {table} = {result}").parse().ok()
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct HomeworkForm {
    homework: Homework,
    /// Which facts are on offer as tricky ones.
    table: i32,
    wording: Wording,
}

impl Default for HomeworkForm {
    fn default() -> Self {
        Self::of(Homework::default())
    }
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, item: T) {
    if !set.remove(&item) {
        set.insert(item);
    }
}

impl HomeworkForm {
    pub fn of(mut homework: Homework) -> Self {
        if homework.operations.is_empty() {
            homework.operations = Homework::default().operations;
        }
        let first_tricky = homework.tricky.iter().find_map(|fact| Some((fact.table_and_row()?.0, fact.terms().1)));
        let usual_operation = homework.operations.first().copied().unwrap_or(Operation::Multiply);
        let usual = (homework.tables.first().copied().unwrap_or(USUAL_TABLE), usual_operation);
        let (table, operation) = first_tricky.unwrap_or(usual);
        Self { table, wording: Wording::Plain(operation), homework }
    }

    /// The command that shows this form after `change`.
    fn with(&self, change: impl FnOnce(&mut Self)) -> Command {
        let mut form = self.clone();
        change(&mut form);
        Wish::Fill(form.into()).into()
    }

    pub fn sheet(&self, platform: Platform) -> Sheet {
        let answer_by = |label, way| {
            Item::new(label, self.with(|form| form.homework.answer_by = way)).picked(self.homework.answer_by == way)
        };
        let set_questions = |count: f64| self.with(|form| form.homework.questions = count as u32);
        let set_table = |table: f64| self.with(|form| form.table = table as i32);
        let clear = Item::new("None", self.with(|form| form.homework.tricky.clear()));
        Sheet::new(Prose::new("Set homework", TITLE))
            .wide()
            .caption("1. Tables, and kinds of sum")
            .row(Fact::ROWS.map(|table| self.table_item(table)))
            .row(Operation::ALL.iter().map(|&operation| self.operation_item(operation)))
            .caption(self.tricky_caption())
            .pair([TABLES.item("From table", self.table.into(), "", set_table), self.wording_item()])
            .row(Fact::ROWS.filter_map(|row| self.tricky_item(row)).chain([clear]))
            .caption("3. How pupils answer, and how many questions")
            .row([answer_by("Typing", AnswerBy::Typing), answer_by("Jumping", AnswerBy::Jumping)])
            .list([QUESTIONS.item("Questions", self.homework.questions.into(), "", set_questions)])
            .caption(self.last_caption())
            .row(self.ways_to_send(platform).into_iter().chain([Item::back()]))
    }

    fn table_item(&self, table: i32) -> Item {
        let is_picked = self.homework.tables.contains(&table);
        let command = self.with(|form| {
            toggle(&mut form.homework.tables, table);
            if !is_picked {
                form.table = table;
            }
        });
        Item::new(table.to_string(), command).picked(is_picked)
    }

    /// The last one stays.
    fn operation_item(&self, operation: Operation) -> Item {
        let command = self.with(|form| {
            let operations = &mut form.homework.operations;
            toggle(operations, operation);
            if operations.is_empty() {
                operations.insert(operation);
            }
            let wordings = form.wordings();
            if !wordings.contains(&form.wording) {
                form.wording = wordings[0];
            }
        });
        Item::new(operation.to_string(), command).picked(self.homework.operations.contains(&operation))
    }

    /// Never empty, as the operations are not.
    fn wordings(&self) -> Vec<Wording> {
        let both = |&operation: &Operation| [Wording::Plain(operation), Wording::MissingNumber(operation)];
        self.homework.operations.iter().flat_map(both).collect()
    }

    fn wording_item(&self) -> Item {
        let wordings = self.wordings();
        let now = wordings.iter().position(|&wording| wording == self.wording).unwrap_or(0);
        let turn = |by: usize| self.with(|form| form.wording = wordings[(now + by) % wordings.len()]);
        let example = self.wording.fact(self.table, EXAMPLE_ROW).map(|fact| fact.to_string()).unwrap_or_default();
        Item::dial("Asked like", example, turn(wordings.len() - 1), turn(1))
    }

    fn tricky_item(&self, row: i32) -> Option<Item> {
        let fact = self.wording.fact(self.table, row)?;
        let command = self.with(|form| toggle(&mut form.homework.tricky, fact));
        Some(Item::new(fact.to_string(), command).picked(self.homework.tricky.contains(&fact)))
    }

    fn tricky_caption(&self) -> String {
        let tricky = &self.homework.tricky;
        let named: Vec<_> = tricky.iter().take(MOST_NAMED_FACTS).map(Fact::to_string).collect();
        match tricky.len() - named.len() {
            _ if tricky.is_empty() => "2. Tricky facts, if any. They are asked more often".to_owned(),
            0 => format!("2. Tricky facts: {}", named.join(",  ")),
            more => format!("2. Tricky facts: {} and {more} more", named.join(",  ")),
        }
    }

    fn last_caption(&self) -> String {
        let Homework { tricky, questions, .. } = &self.homework;
        if !self.homework.has_sums() {
            "4. Pick a table first, and then send it".to_owned()
        } else if tricky.len() > *questions as usize {
            format!("4. Send it. Only {questions} of the tricky facts fit in a game")
        } else {
            "4. Send it to your class".to_owned()
        }
    }

    fn ways_to_send(&self, platform: Platform) -> Vec<Item> {
        let named = |extension| Document { name: self.homework.file_name(extension), text: self.homework.to_string() };
        let way = |label, command: Command| {
            Item::new(label, if self.homework.has_sums() { command } else { Command::Nothing })
        };
        let file = way("Save a file", Wish::SaveFile(named("toml")).into());
        match platform {
            Platform::Desktop => vec![file],
            Platform::Page => vec![
                way("Copy a link", Command::Errand(Errand::CopyHomeworkLink(self.homework.to_string()))),
                file,
                way("Save a page", Command::Errand(Errand::SaveHomeworkPage(named("html")))),
            ],
        }
    }
}
