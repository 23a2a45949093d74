//! Reads the value of one key, and checks it on its own.

use super::keys::{FIRST_TABLE, LAST_TABLE};
use super::{Fact, Key, Operation, Takes};
use crate::limits;
use crate::text::{Document, Item, Place, Problem, brief};

/// The other units in which people think of a time.
const MILLISECONDS_PER_SECOND: f64 = 1000.0;
const FRAMES_PER_SECOND: f64 = 60.0;

#[derive(Debug, Clone)]
pub(super) enum Value {
    Number(f64),
    Operations(Vec<Operation>),
    Tables(Vec<i32>),
    Facts(Vec<Fact>),
}

/// `None` if the value was refused, and reported.
pub(super) fn read<'a>(document: &mut Document<'a>, key: Key, item: &Item<'a>) -> Option<Value> {
    match key {
        Key::Tables => read_list(document, key, item, read_table).map(Value::Tables),
        Key::Operations => read_list(document, key, item, read_operation).map(Value::Operations),
        Key::Facts | Key::Focus => {
            read_list(document, key, item, |document, item| read_fact(document, key, item)).map(Value::Facts)
        }
        _ => match key.takes() {
            Takes::Switch => document.boolean(key.name(), item).map(f64::from),
            Takes::Choice(words) => read_word(document, key, item, words),
            _ => read_number(document, key, item),
        }
        .map(Value::Number),
    }
}

/// Its place among `words`.
fn read_word<'a>(document: &mut Document<'a>, key: Key, item: &Item<'a>, words: &[&'static str]) -> Option<f64> {
    let word = document.choice(key.name(), item, words, |word| word)?;
    words.iter().position(|&other| other == word).map(|place| place as f64)
}

fn read_number(document: &mut Document, key: Key, item: &Item) -> Option<f64> {
    let number = document.number(key.name(), item)?;
    if let Err(problem) = check_number(key, number) {
        document.report(item.span().start, problem.fault(), problem.cure());
        return None;
    }
    Some(number)
}

/// Checks `number` against the range of `key`. The problem has no place.
pub(super) fn check_number(key: Key, number: f64) -> Result<(), Problem> {
    if key.accepts(number) {
        return Ok(());
    }
    let fault = format!("`{key}` cannot be {}", brief(number));
    let cure = match likely_mistake(key, number) {
        Some(hint) => format!("use {}; {hint}", key.range_in_words()),
        None => format!("use {}", key.range_in_words()),
    };
    Err(Place::default().problem(fault, cure))
}

/// A hint for a number that is out of range because of its unit or its sign.
fn likely_mistake(key: Key, number: f64) -> Option<String> {
    let is_too_large = matches!(key.takes(), Takes::Number(range) if number.is_finite() && number > *range.end());
    if is_too_large && key.unit() == "s" {
        return Some(format!(
            "it is in seconds, so {given} ms is {}, and {given} frames at {FRAMES_PER_SECOND} a second are {}",
            brief(number / MILLISECONDS_PER_SECOND),
            brief(number / FRAMES_PER_SECOND),
            given = brief(number),
        ));
    }
    if number < 0.0 && key.accepts(-number) {
        return Some("give the size alone, with no minus".to_owned());
    }
    None
}

/// Reads every item, so that each bad one is reported. The order in the file has no effect on play.
fn read_list<'a, T: Ord>(
    document: &mut Document<'a>,
    key: Key,
    item: &Item<'a>,
    read_item: impl Fn(&mut Document<'a>, &Item<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    let items = Document::list(item);
    if items.len() > limits::LIST_ITEMS {
        let fault = format!("`{key}` has {} items", items.len());
        document.report(item.span().start, fault, format!("the limit is {}", limits::LIST_ITEMS));
        return None;
    }
    let mut values: Vec<T> = items.iter().filter_map(|item| read_item(document, item)).collect();
    if values.len() < items.len() {
        return None;
    }
    values.sort();
    values.dedup();
    Some(values)
}

fn read_table(document: &mut Document, item: &Item) -> Option<i32> {
    Some(document.whole(Key::Tables.name(), item, FIRST_TABLE, LAST_TABLE)? as i32)
}

fn read_operation<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Option<Operation> {
    let key = Key::Operations;
    let text = document.string(key.name(), item)?;
    let operation = Operation::parse(text);
    if operation.is_none() {
        let fault = format!("`{key}` has the unknown sign \"{text}\"");
        document.report(item.span().start, fault, format!("use {}", key.range_in_words()));
    }
    operation
}

fn read_fact<'a>(document: &mut Document<'a>, key: Key, item: &Item<'a>) -> Option<Fact> {
    let text = document.string(key.name(), item)?;
    match Fact::parse(text) {
        Ok(fact) => Some(fact),
        Err(fault) => {
            let cure =
                "write a sum with a whole answer, and leave the answer out: \"7 x 8\", \"56 / 7\", \"? x 8 = 56\"";
            document.report(item.span().start, format!("`{key}`: \"{text}\" {fault}"), cure);
            None
        }
    }
}
