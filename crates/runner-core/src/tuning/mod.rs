//! The values that a designer sets, and how they are read.

mod answer_by;
mod change;
mod conflicts;
mod edit;
mod entries;
mod fact;
mod foreign;
mod idle;
mod keys;
mod layers;
mod notes;
mod operation;
mod rewrite;
mod rise;
mod setting;
mod settle;
mod template;
mod values;

use std::ops::Index;

pub use answer_by::AnswerBy;
pub use change::Change;
pub use fact::Fact;
pub use keys::{Group, Key, Takes};
pub(crate) use layers::Layer;
pub use layers::Layers;
pub use operation::Operation;
pub(crate) use rise::Rise;

use self::keys::PerKey;
use self::values::Value;
use crate::text::{Problems, quoted};

/// A time this little over a whole number of ticks is that number: 0.1 s at 120 a second must not become 13.
const TICK_ALLOWANCE: f64 = 1e-9;

/// `ticks` rounded up to a whole number, forgiving the error of the product that gave it.
pub(crate) fn whole_ticks(ticks: f64) -> u64 {
    (ticks - TICK_ALLOWANCE).ceil().max(0.0) as u64
}

/// A full, checked set of tuning values. Read one with `tuning[Key::JumpHeight]`.
#[derive(Debug, Clone, PartialEq)]
pub struct Tuning {
    numbers: PerKey,
    operations: Vec<Operation>,
    tables: Vec<i32>,
    facts: Vec<Fact>,
    focus: Vec<Fact>,
}

impl Default for Tuning {
    fn default() -> Self {
        let mut tuning = Self {
            numbers: PerKey::defaults(),
            operations: keys::DEFAULT_OPERATIONS.to_vec(),
            tables: keys::DEFAULT_TABLES.to_vec(),
            facts: keys::DEFAULT_FACTS.to_vec(),
            focus: keys::DEFAULT_FOCUS.to_vec(),
        };
        tuning.derive();
        tuning
    }
}

impl Tuning {
    /// Reads a tuning file's text over the defaults. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        Layers::default().file(name, text).finish()
    }

    /// The value of `key` as TOML, in full precision.
    pub fn text(&self, key: Key) -> String {
        let items: Vec<String> = match key {
            Key::Operations => self.operations.iter().map(|operation| format!("\"{}\"", operation.ascii())).collect(),
            Key::Tables => self.tables.iter().map(i32::to_string).collect(),
            Key::Facts => self.facts.iter().map(|fact| quoted(&fact.ascii())).collect(),
            Key::Focus => self.focus.iter().map(|fact| quoted(&fact.ascii())).collect(),
            _ => {
                return match key.takes() {
                    Takes::Switch => self.is_on(key).to_string(),
                    Takes::Choice(words) => quoted(words[self[key] as usize]),
                    _ => self[key].to_string(),
                };
            }
        };
        format!("[{}]", items.join(", "))
    }

    /// Whether `key` is `true`, or any number but 0.
    pub fn is_on(&self, key: Key) -> bool {
        self[key] != 0.0
    }

    /// `viewHeight` over its default. Whatever is fixed in pixels, such as [`VIEW`](crate::VIEW) and
    /// [`SIGHT`](crate::SIGHT), is multiplied by this.
    pub fn view_scale(&self) -> f64 {
        self[Key::ViewHeight] / Key::ViewHeight.default_number()
    }

    /// The highest top speed in a level: `walkSpeed` or `sprintSpeed`.
    pub fn top_speed(&self) -> f64 {
        self[Key::WalkSpeed].max(self[Key::SprintSpeed])
    }

    /// The operations that the quiz asks from its tables.
    pub fn operations(&self) -> &[Operation] {
        &self.operations
    }

    /// The tables that the quiz asks.
    pub fn tables(&self) -> &[i32] {
        &self.tables
    }

    /// The exact sums that the quiz asks.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// The sums that every game asks, more often than the rest.
    pub fn focus(&self) -> &[Fact] {
        &self.focus
    }

    /// Every sum that the quiz can ask, each once and in order: those of its tables, `facts` and `focus`.
    pub fn every_fact(&self) -> Vec<Fact> {
        let mut facts = [self.facts(), self.focus()].concat();
        for &table in self.tables() {
            for &operation in self.operations() {
                facts.extend(Fact::ROWS.filter_map(|row| Fact::in_table(table, operation, row)));
            }
        }
        facts.sort();
        facts.dedup();
        facts
    }

    /// How the quiz is answered.
    pub fn answer_by(&self) -> AnswerBy {
        if self.is_on(Key::AnswerBy) { AnswerBy::Typing } else { AnswerBy::Jumping }
    }

    pub(crate) fn stored_keys() -> impl Iterator<Item = Key> {
        Key::ALL.iter().copied().filter(|key| !key.is_derived())
    }

    /// Whether a key that came after the first release is not at its default, or a fact is of a later kind.
    pub(crate) fn uses_later_keys(&self) -> bool {
        Self::stored_keys().any(|key| !key.is_original() && self[key] != key.default_number())
            || self.facts.iter().any(|fact| fact.has_a_missing_term())
    }

    /// A distance along a course in whole metres, as a score gives it. A metre is 30 px at the default `viewHeight`.
    pub fn metres(&self, pixels: f64) -> u64 {
        const PIXELS_PER_METRE: f64 = 30.0;
        (pixels / self.view_scale() / PIXELS_PER_METRE) as u64
    }

    /// `seconds` in whole ticks, rounded up.
    pub(crate) fn ticks(&self, seconds: f64) -> u64 {
        whole_ticks(seconds * self[Key::TickRate])
    }

    fn value(&self, key: Key) -> Value {
        match key {
            Key::Operations => Value::Operations(self.operations.clone()),
            Key::Tables => Value::Tables(self.tables.clone()),
            Key::Facts => Value::Facts(self.facts.clone()),
            Key::Focus => Value::Facts(self.focus.clone()),
            _ => Value::Number(self[key]),
        }
    }

    fn set_value(&mut self, key: Key, value: Value) {
        match value {
            Value::Number(number) => self.set(key, number),
            Value::Operations(operations) => self.operations = operations,
            Value::Tables(tables) => self.tables = tables,
            Value::Facts(facts) if key == Key::Focus => self.focus = facts,
            Value::Facts(facts) => self.facts = facts,
        }
    }

    fn set(&mut self, key: Key, value: f64) {
        self.numbers.set(key, value);
    }

    /// Works out the keys that follow from the stored ones.
    fn derive(&mut self) {
        let height = self[Key::JumpHeight];
        let time = self[Key::TimeToJumpApex];
        let speed = 2.0 * height / time;
        self.set(Key::JumpSpeed, speed);
        self.set(Key::Gravity, speed / time);
        self.set(Key::FullJumpHeight, Rise::held(self, self[Key::Fuel], f64::INFINITY).height);
        self.set(Key::Operations, self.operations.len() as f64);
        self.set(Key::Tables, self.tables.len() as f64);
        self.set(Key::Facts, self.facts.len() as f64);
        self.set(Key::Focus, self.focus.len() as f64);
    }
}

/// The value of a key in its unit; for a list, how many items it has.
impl Index<Key> for Tuning {
    type Output = f64;

    fn index(&self, key: Key) -> &f64 {
        self.numbers.get(key)
    }
}
