//! Finds the keys in one TOML table.

use std::ops::Range;

use super::values::{self, Value};
use super::{Group, Key, foreign};
use crate::text::{Document, Item, ListOf, Place, Table, same_name, suggest};

/// One `key = value` as somebody wrote it.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub key: Key,
    /// `None` if it was refused, and reported.
    pub value: Option<Value>,
    pub place: Place,
    /// The key's own bytes, and the value's.
    pub name_span: Range<usize>,
    pub span: Range<usize>,
}

impl Entry {
    /// An entry that came from no text.
    pub fn unplaced(key: Key, value: Value) -> Self {
        Self { key, value: Some(value), place: Place::default(), name_span: 0..0, span: 0..0 }
    }
}

/// A key as the file has it, not yet known to be one of ours.
struct Written<'t, 'a> {
    name: &'t str,
    name_span: Range<usize>,
    item: &'t Item<'a>,
    /// The table that it stands under, if that is one of ours.
    under: Option<Group>,
}

pub(super) fn read<'a>(document: &mut Document<'a>, root: &Table<'a>) -> Vec<Entry> {
    if refuse_other_kinds(document, root) {
        return Vec::new();
    }
    for &key in Key::ALL.iter().filter(|key| key.is_list()) {
        document.expect_list(key.name(), if key == Key::Tables { ListOf::Numbers } else { ListOf::Texts });
    }

    let mut entries: Vec<Entry> = Vec::new();
    for Written { name, name_span, item, under } in written_in(document, root) {
        let offset = name_span.start;
        if document.is_full() {
            break;
        }
        let Some(key) = Key::named(name) else {
            document.report(offset, format!("unknown key `{name}`"), nearest_key(name));
            continue;
        };
        if let Some(group) = under
            && group != key.group()
        {
            let mut cure = format!("move it under [{}], or to the top of the file", key.group().name());
            if key == Key::RunSpeed && group == Group::Player {
                cure += "; in a level, the speed with a key held is `sprintSpeed`";
            }
            document.report(offset, format!("`{key}` does not belong under [{}]", group.name()), cure);
        }
        if let Some(first) = entries.iter().find(|entry| entry.key == key) {
            let cure = format!("keep either this or the one at {}", first.place);
            document.report(offset, format!("`{key}` is given twice"), cure);
            continue;
        }
        let value = values::read(document, key, item);
        entries.push(Entry { key, value, place: document.place(offset), name_span, span: item.span() });
    }
    entries
}

/// Reports a file that is plainly of another kind, and returns whether this is one.
fn refuse_other_kinds(document: &mut Document, root: &Table) -> bool {
    let has = |wanted: &str| root.keys().any(|key| same_name(key.get_ref(), wanted));
    let mut refuse = |kind: &str, cure: &str| document.report(0, format!("this is {kind}, not a tuning file"), cure);
    if has("format") && has("run") {
        refuse("a replay", "play it with `runner-headless replay` or --replay");
    } else if has("expect") {
        refuse("a scenario", "run it with `runner-headless test`");
    } else if has("box") {
        refuse("a level", "pass it with --level");
    } else {
        return false;
    }
    true
}

/// The keys at the top of the file and under its tables, in the order of the text.
fn written_in<'t, 'a>(document: &mut Document<'a>, root: &'t Table<'a>) -> Vec<Written<'t, 'a>> {
    let mut written = Vec::new();
    for (name, item) in root {
        if document.is_full() {
            break;
        }
        let name_span = name.span();
        let name: &str = name.get_ref();
        let group = Group::named(name);
        if let Some(table) = item.get_ref().as_table()
            && Key::named(name).is_none()
        {
            if group.is_none() {
                document.report(name_span.start, format!("unknown table `[{name}]`"), nearest_group(name));
            }
            for (name, item) in table {
                written.push(Written { name: name.get_ref(), name_span: name.span(), item, under: group });
            }
        } else if let Some(group) = group {
            document.mismatch::<()>(group.name(), item, &format!("keys under the line [{}]", group.name()));
        } else {
            written.push(Written { name, name_span, item, under: None });
        }
    }
    written.sort_by_key(|written| written.name_span.start);
    written
}

fn nearest_group(name: &str) -> String {
    let names: Vec<_> = Group::ALL.iter().map(|group| group.name()).collect();
    suggest(name, &names)
}

pub(super) fn nearest_key(name: &str) -> String {
    if let Some(cure) = foreign::cure(name) {
        return cure.to_owned();
    }
    let names: Vec<_> = Key::ALL.iter().map(|key| key.name()).collect();
    suggest(name, &names)
}
