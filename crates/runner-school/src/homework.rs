//! What a teacher sets. As a file it is a tuning, so every command can play and check it.

use std::collections::BTreeSet;
use std::fmt;

use runner_core::{AnswerBy, Fact, Key, Operation, Problems, Tuning};

const TITLE: &str = "# Math Ninja homework";
/// The same in all homework. No miss ends it, a child has time to think, and a quick one is not kept waiting.
const PACE: &str = "practice = true\nupdateDuration = 15\nupdateFrequency = 0.25\ndisplayDelay = 1\n\n\
                    [course]\nhazardChance = 0";
/// With more tables than this, a summary only counts them.
const MOST_NAMED_TABLES: usize = 4;

/// It displays as its file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Homework {
    pub tables: BTreeSet<i32>,
    pub operations: BTreeSet<Operation>,
    /// Sums beside those of the tables. Only a file lists any.
    pub facts: BTreeSet<Fact>,
    pub tricky: BTreeSet<Fact>,
    pub answer_by: AnswerBy,
    pub questions: u32,
}

impl Default for Homework {
    /// It has nothing to ask yet.
    fn default() -> Self {
        Self {
            tables: BTreeSet::new(),
            operations: [Operation::Multiply].into(),
            facts: BTreeSet::new(),
            tricky: BTreeSet::new(),
            answer_by: AnswerBy::Typing,
            questions: 20,
        }
    }
}

impl Homework {
    /// What the quiz of `tuning` asks.
    pub fn of(tuning: &Tuning) -> Self {
        Self {
            tables: tuning.tables().iter().copied().collect(),
            operations: tuning.operations().iter().copied().collect(),
            facts: tuning.facts().iter().copied().collect(),
            tricky: tuning.focus().iter().copied().collect(),
            answer_by: tuning.answer_by(),
            questions: tuning[Key::Questions] as u32,
        }
    }

    /// Whether `text` is meant as homework, and not as a tuning to try.
    pub fn is_meant(text: &str) -> bool {
        let start = text.trim_start_matches('\u{feff}').trim_start().get(..TITLE.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(TITLE))
    }

    pub fn has_sums(&self) -> bool {
        !(self.tables.is_empty() && self.facts.is_empty() && self.tricky.is_empty())
    }

    pub fn tuning(&self) -> Result<Tuning, Problems> {
        Tuning::parse("the homework", &self.to_string())
    }

    /// Such as `homework-6-7.toml`. `extension` has no dot.
    pub fn file_name(&self, extension: &str) -> String {
        let tables: String = self.tables.iter().map(|table| format!("-{table}")).collect();
        format!("homework{tables}.{extension}")
    }

    /// For a child: `The 6 and 7 times tables`.
    pub fn topic(&self) -> String {
        let tables: Vec<_> = self.tables.iter().map(i32::to_string).collect();
        let noun = if tables.len() == 1 { "table" } else { "tables" };
        let which = match tables.split_last() {
            None => return "Tricky facts".to_owned(),
            Some(_) if tables.len() > MOST_NAMED_TABLES => format!("{} different", tables.len()),
            Some((only, [])) => format!("The {only}"),
            Some((last, others)) => format!("The {} and {last}", others.join(", ")),
        };
        if self.operations.iter().eq([&Operation::Multiply]) {
            return format!("{which} times {noun}");
        }
        let signs: Vec<_> = self.operations.iter().map(Operation::to_string).collect();
        format!("{which} {noun}, with {}", signs.join(" "))
    }
}

impl fmt::Display for Homework {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sums = |facts: &BTreeSet<Fact>| list(facts.iter().map(|fact| format!("\"{fact}\"")));
        writeln!(f, "{TITLE}. Drop this file on Runner's page, or run `runner-ggez --homework FILE`.\n[quiz]")?;
        writeln!(f, "tables = {}", list(self.tables.iter().map(i32::to_string)))?;
        writeln!(f, "operations = {}", list(self.operations.iter().map(|sign| format!("\"{}\"", sign.ascii()))))?;
        if !self.facts.is_empty() {
            writeln!(f, "facts = {}", sums(&self.facts))?;
        }
        writeln!(f, "focus = {}", sums(&self.tricky))?;
        writeln!(f, "answerBy = \"{}\"\nquestions = {}\n{PACE}", self.answer_by.name(), self.questions)
    }
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}
