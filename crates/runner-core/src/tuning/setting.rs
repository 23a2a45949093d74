//! Reads one value that came from a command line or a text field, as a line of a tuning file would be read.

use super::entries::{self, Entry};
use super::{Group, Key, Takes};
use crate::text::{Document, Place, Problem, Problems, quoted};

/// Reads `key=value`. The entry and its problems are placed at the `--set` flag.
pub(super) fn read(setting: &str) -> Result<Entry, Problems> {
    let flag = format!("--set {setting}");
    let Some((name, value)) = setting.split_once('=') else {
        return Err(Problem::new(&flag, "this is not KEY=VALUE", "write it like --set jumpHeight=120").into());
    };
    let name = name.trim();
    let Some(key) = key_named(name) else {
        return Err(Problem::new(&flag, format!("unknown key `{name}`"), entries::nearest_key(name)).into());
    };
    let entry = read_value(key, value).map_err(|problems| problems.within(&flag))?;
    Ok(Entry { place: Place::named(&flag), ..entry })
}

/// Reads a value for `key`. The entry and its problems have no place.
pub(super) fn read_value(key: Key, typed: &str) -> Result<Entry, Problems> {
    let line = format!("{key} = {}", as_toml(key, typed.trim()).replace('\n', " "));
    let (mut document, table) = Document::parse("", &line);
    let entry = entries::read(&mut document, &table).pop();
    let entry = document.finish(entry).map_err(Problems::unplaced)?;
    Ok(Entry { place: Place::default(), ..entry })
}

/// The key called `fuel` or `jump.fuel`.
fn key_named(name: &str) -> Option<Key> {
    match name.split_once('.') {
        Some((table, name)) => Key::named(name).filter(|key| Group::named(table) == Some(key.group())),
        None => Key::named(name),
    }
}

/// Puts back the quotes and brackets that a shell strips, and respells a number such as `.5`, which TOML refuses.
fn as_toml(key: Key, typed: &str) -> String {
    if key.is_list() && !typed.contains(['"', '\'']) {
        return list_as_toml(key, typed);
    }
    if matches!(key.takes(), Takes::Choice(_)) && !typed.contains(['"', '\'']) {
        return quoted(typed);
    }
    match typed.parse::<f64>() {
        Ok(number) if number.is_finite() => format!("{number:?}"),
        _ => typed.to_owned(),
    }
}

fn list_as_toml(key: Key, typed: &str) -> String {
    let inside = typed.trim_start_matches('[').trim_end_matches(']');
    let mut items = Vec::new();
    for item in inside.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        items.push(if key == Key::Tables { item.to_owned() } else { quoted(item) });
    }
    format!("[{}]", items.join(", "))
}
