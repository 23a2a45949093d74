//! Finds the keys in one TOML table and checks each value on its own.

use std::ops::Range;

use super::{Fact, Group, Key, Operation, Takes};
use crate::limits;
use crate::text::{Document, Item, Place, Problem, Table, brief, same_name, suggest};

#[derive(Debug, Clone)]
pub(super) enum Value {
    Number(f64),
    Operations(Vec<Operation>),
    Tables(Vec<i32>),
    Facts(Vec<Fact>),
}

/// One `key = value` as somebody wrote it.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub key: Key,
    /// `None` if it was refused, and reported.
    pub value: Option<Value>,
    pub place: Place,
    /// The value's own bytes.
    pub span: Range<usize>,
}

impl Entry {
    /// An entry that came from no text.
    pub fn unplaced(key: Key, value: Value) -> Self {
        Self { key, value: Some(value), place: Place::default(), span: 0..0 }
    }
}

pub(super) fn read<'a>(document: &mut Document<'a>, root: &Table<'a>) -> Vec<Entry> {
    let has = |wanted: &str| root.keys().any(|key| same_name(key.get_ref(), wanted));
    let other_kind = [
        (has("format") && has("run"), "a replay", "play it with `runner-headless replay` or --replay"),
        (has("expect"), "a scenario", "run it with `runner-headless test`"),
        (has("box"), "a level", "pass it with --level"),
    ];
    if let Some((_, kind, cure)) = other_kind.into_iter().find(|kind| kind.0) {
        document.report(0, format!("this is {kind}, not a tuning file"), cure);
        return Vec::new();
    }

    let mut written = Vec::new();
    for (name, item) in root {
        let group = Group::ALL.iter().copied().find(|group| same_name(group.name(), name.get_ref()));
        match (item.get_ref().as_table(), group) {
            _ if document.is_full() => break,
            (Some(table), _) if Key::named(name.get_ref()).is_none() => {
                if group.is_none() {
                    let names: Vec<_> = Group::ALL.iter().map(|group| group.name()).collect();
                    document.report(
                        name.span().start,
                        format!("unknown table `[{}]`", name.get_ref()),
                        suggest(name.get_ref(), &names),
                    );
                }
                written.extend(table.iter().map(|(name, item)| (name, item, group)));
            }
            (_, Some(group)) => {
                _ = document.mismatch::<()>(group.name(), item, &format!("keys under the line [{}]", group.name()))
            }
            _ => written.push((name, item, None)),
        }
    }
    written.sort_by_key(|(name, ..)| name.span().start);

    let mut entries: Vec<Entry> = Vec::new();
    for (name, item, under) in written {
        let (name, offset) = (name.get_ref(), name.span().start);
        if document.is_full() {
            break;
        }
        let Some(key) = Key::named(name) else {
            document.report(offset, format!("unknown key `{name}`"), nearest_key(name));
            continue;
        };
        if let Some(wrong) = under.filter(|&group| group != key.group()) {
            let cure = format!("move it under [{}], or to the top of the file", key.group().name());
            document.report(offset, format!("`{key}` does not belong under [{}]", wrong.name()), cure);
        }
        match entries.iter().find(|entry| entry.key == key) {
            Some(first) => document.report(
                offset,
                format!("`{key}` is given twice"),
                format!("keep either this or the one at {}", first.place),
            ),
            None => entries.push(Entry {
                key,
                value: value(document, key, item),
                place: document.place(offset),
                span: item.span(),
            }),
        }
    }
    entries
}

pub(super) fn nearest_key(name: &str) -> String {
    let names: Vec<_> = Key::ALL.iter().map(|key| key.name()).collect();
    suggest(name, &names)
}

fn value<'a>(document: &mut Document<'a>, key: Key, item: &Item<'a>) -> Option<Value> {
    let name = key.name();
    match key {
        Key::Tables => list(document, key, item, |document, item| Some(document.whole(name, item, 1, 99)? as i32))
            .map(Value::Tables),
        Key::Operations => list(document, key, item, |document, item| {
            let text = document.string(name, item)?;
            let operation = Operation::parse(text);
            if operation.is_none() {
                document.report(
                    item.span().start,
                    format!("`{key}` has the unknown sign \"{text}\""),
                    format!("use {}", key.range_in_words()),
                );
            }
            operation
        })
        .map(Value::Operations),
        Key::Facts => list(document, key, item, |document, item| {
            let text = document.string(name, item)?;
            let cure = "write a sum with a whole answer, and leave the answer out: \"7 x 8\", \"56 / 7\"";
            Fact::parse(text)
                .map_err(|fault| document.report(item.span().start, format!("`{key}`: \"{text}\" {fault}"), cure))
                .ok()
        })
        .map(Value::Facts),
        _ => {
            let number = document.number(name, item)?;
            if let Err(problem) = check_number(key, number) {
                document.report(item.span().start, problem.fault(), problem.cure());
                return None;
            }
            Some(Value::Number(number))
        }
    }
}

/// Checks `number` against the range of `key`. The problem has no place.
pub(super) fn check_number(key: Key, number: f64) -> Result<(), Problem> {
    if key.accepts(number) {
        return Ok(());
    }
    let fault = format!("`{key}` cannot be {}", brief(number));
    let cure = format!("use {}{}", key.range_in_words(), unit_hint(key, number));
    Err(Place::default().problem(fault, cure))
}

fn unit_hint(key: Key, number: f64) -> String {
    let too_large = matches!(key.takes(), Takes::Number(range) if number.is_finite() && number > *range.end());
    match key.unit() {
        "s" if too_large => {
            let (milliseconds, frames) = (brief(number / 1000.0), brief(number / 60.0));
            format!(
                "; it is in seconds, so {0} ms is {milliseconds}, and {0} frames at 60 a second are {frames}",
                brief(number)
            )
        }
        _ if number < 0.0 && key.accepts(-number) => "; give the size alone, with no minus".to_owned(),
        _ => String::new(),
    }
}

/// Reads every item, so that each bad one is reported. The order in the file has no effect on play.
fn list<'a, T: Ord>(
    document: &mut Document<'a>,
    key: Key,
    item: &Item<'a>,
    read: impl Fn(&mut Document<'a>, &Item<'a>) -> Option<T>,
) -> Option<Vec<T>> {
    let items = Document::list(item);
    if items.len() > limits::LIST_ITEMS {
        document.report(
            item.span().start,
            format!("`{key}` has {} items", items.len()),
            format!("the limit is {}", limits::LIST_ITEMS),
        );
        return None;
    }
    let values: Vec<_> = items.iter().map(|item| read(document, item)).collect();
    let mut values: Vec<T> = values.into_iter().collect::<Option<_>>()?;
    values.sort();
    values.dedup();
    Some(values)
}
