//! Maps, through the public API. Each expected place is worked out from the editor's own rules: y goes down there, from
//! the map's top-left corner.

mod damage;
mod ldtk;
mod limits;
mod pitfalls;
mod properties;
mod roles;
mod shapes;
mod text;
mod tiled;
mod wrapper;

use runner_core::{Level, Problem, Problems, Rect};
use runner_maps::{File, Source, split_level_name};

/// Names and texts. The first is the one that is opened, and its name may end in `#Name`.
type Disk<'a> = &'a [(&'a str, &'a str)];

fn with_source<T>(disk: Disk, work: impl FnOnce(&mut Source, Option<&str>) -> T) -> T {
    let (name, level) = split_level_name(disk[0].0);
    let mut files = |path: &str| match disk.iter().find(|(name, _)| *name == path) {
        Some(&(name, text)) => Ok(File::new(name, text)),
        None => Err(Problem::new(path, "there is no such file", "put it back").into()),
    };
    work(&mut Source::new(&File::new(name, disk[0].1), &mut files), level)
}

fn try_open(disk: Disk) -> Result<Level, Problems> {
    with_source(disk, |source, level| source.level(level))
}

#[track_caller]
fn open(disk: Disk) -> Level {
    try_open(disk).unwrap_or_else(|problems| panic!("{problems}"))
}

#[track_caller]
fn assert_refused(disk: Disk, words: &[&str]) {
    let Err(problems) = try_open(disk) else { panic!("{} was opened", disk[0].0) };
    for part in words {
        assert!(problems.to_string().contains(part), "no {part:?} in:\n{problems}");
    }
}

/// Each part as `kind x y width height` and whatever else it has, in order of those words.
fn parts(level: &Level) -> Vec<String> {
    let measures = |area: Rect| format!("{} {} {} {}", area.left, area.bottom, area.width(), area.height());
    let mut parts = Vec::new();
    for piece in level.pieces() {
        let mut words = vec![piece.material.name().to_owned(), measures(piece.area)];
        words.extend(piece.rises().map(|rises| rises.name().to_owned()));
        words.extend(piece.bounce_height().map(|height| height.to_string()));
        words.extend(piece.patrol().map(|patrol| format!("by {} in {}", patrol.by, patrol.period_seconds)));
        parts.push(words.join(" "));
    }
    parts.extend(level.zones().iter().map(|zone| format!("zone {} {}", measures(zone.area), zone.expect.name())));
    parts.sort();
    parts
}

fn notes(level: &Level) -> Vec<String> {
    level.drawing().unwrap().notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_noted(level: &Level, start: &str) {
    assert!(notes(level).iter().any(|note| note.starts_with(start)), "no {start:?} in {:#?}", notes(level));
}

/// A Tiled map of 4 × 4 tiles of 10 px, so that y = 40 there is y = 0 in the level.
fn tmx(body: &str) -> String {
    format!(
        "<?xml version='1.0'?>\n<map orientation='orthogonal' width='4' height='4' tilewidth='10' tileheight='10'>\n{body}\n</map>"
    )
}

/// A tileset in the map, of tiles the size of its cells.
fn tileset(tiles: &str) -> String {
    format!("<tileset firstgid='1' tilewidth='10' tileheight='10'>{tiles}</tileset>")
}

/// A layer of such a map. `cells` fills it from the bottom row's left, and `/` goes up a row.
fn layer(attributes: &str, cells: &str) -> String {
    let mut rows = [["0"; 4]; 4];
    for (row, numbers) in rows.iter_mut().rev().zip(cells.split('/')) {
        for (cell, number) in row.iter_mut().zip(numbers.split_whitespace()) {
            *cell = number;
        }
    }
    format!("<layer {attributes} width='4' height='4'><data encoding='csv'>{}</data></layer>", rows.concat().join(","))
}

fn objects(layer_name: &str, objects: &str) -> String {
    format!("<objectgroup name='{layer_name}'>{objects}</objectgroup>")
}

/// Each is `name=value`.
fn properties(all: &[&str]) -> String {
    let property =
        |pair: &&str| pair.split_once('=').map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
    format!("<properties>{}</properties>", all.iter().filter_map(property).collect::<String>())
}

/// It gives a map a start and a far-off floor, so that a test need draw only what it is about.
const WRAPPER: &str = "map = 'm.tmx'\nstart = [900, 0]\nbox = { x = 900, y = -1, width = 1, height = 1 }\n";

/// `map` in [`WRAPPER`], which has `more` keys.
#[track_caller]
fn wrapped(more: &str, map: &str, others: Disk) -> Level {
    open(&[&[("w.toml", &*format!("{WRAPPER}{more}")), ("m.tmx", map)], others].concat())
}

/// Without the floor of [`WRAPPER`].
fn drawn(level: &Level) -> Vec<String> {
    parts(level).into_iter().filter(|part| part != "box 900 -1 1 1").collect()
}

#[track_caller]
fn drawn_in(body: &str) -> Vec<String> {
    drawn(&wrapped("", &tmx(body), &[]))
}
