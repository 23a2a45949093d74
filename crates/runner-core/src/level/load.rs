//! The level file.

use super::{Level, Material, Piece, snap};
use crate::limits::{BOXES, COORDINATE};
use crate::rect::Rect;
use crate::text::{Document, Item, Problem, Problems, Table, brief, printable, written_keys};
use crate::tuning::{Group, Key};

const LONGEST_TEXT: usize = 200;
const FEWER: &str = "split it, or join neighbouring boxes into one";

fn too_many() -> String {
    format!("the level has more than the limit of {BOXES} boxes and hazards")
}

impl Level {
    /// Reads a level file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        // Counting headers refuses a level just over the limit without the cost of parsing it.
        if written_keys(text, "box").chain(written_keys(text, "hazard")).count() > BOXES {
            return Err(Problem::new(name, too_many(), FEWER).into());
        }
        let (mut document, table) = Document::parse(name, text);
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let level = Self::read(&mut document, &table, 0, file.strip_suffix(".toml").unwrap_or(file));
        document.finish(level)
    }

    /// Reads the level in `table`, which starts at `offset`.
    pub(crate) fn read<'a>(
        document: &mut Document<'a>,
        table: &Table<'a>,
        offset: usize,
        default_name: &str,
    ) -> Option<Self> {
        let is_tuning = |name: &str| Key::named(name).is_some() || Group::ALL.iter().any(|group| group.name() == name);
        if !table.is_empty() && table.keys().all(|name| is_tuning(name.get_ref())) {
            document.report(offset, "this is a tuning file, not a level", "pass it with --config");
            return None;
        }
        let [name, hint, start, goal, boxes, hazards] =
            document.fields(table, ["name", "hint", "start", "goal", "box", "hazard"]);
        let [name, hint] = [("name", name), ("hint", hint)].map(|(key, item)| short_text(document, key, item?));
        let [boxes, hazards] = [boxes, hazards].map(|item| item.map_or(&[][..], Document::list));
        if boxes.len() + hazards.len() > BOXES {
            document.report(offset, too_many(), FEWER);
            return None;
        }
        if boxes.is_empty() {
            document.report_missing(
                offset,
                "the level has no box to stand on",
                "add a [[box]] with x, y, width and height",
            );
        }
        let written = [
            (boxes, Material::Solid),
            (hazards, Material::Hazard),
            (goal.map_or(&[], std::slice::from_ref), Material::Goal),
        ];
        let written = written.into_iter().flat_map(|(items, material)| items.iter().map(move |item| (item, material)));
        let pieces = written.filter_map(|(item, material)| piece(document, item, material)).collect();

        let Some(start) = start else {
            document.report_missing(
                offset,
                "the level has no `start`",
                "add `start = [100, 100]` above the first [[box]]",
            );
            return None;
        };
        let name = name.unwrap_or_else(|| default_name.to_owned());
        Some(Self {
            name,
            hint,
            start: document.point("start", start, COORDINATE)?.map(snap),
            start_place: document.place(start.span().start),
            pieces,
        })
    }
}

fn short_text<'a>(document: &mut Document<'a>, key: &str, item: &Item<'a>) -> Option<String> {
    let text = document.string(key, item)?;
    if text.chars().count() > LONGEST_TEXT {
        document.report(item.span().start, format!("`{key}` is longer than {LONGEST_TEXT} letters"), "shorten it");
    }
    Some(printable(text))
}

fn piece<'a>(document: &mut Document<'a>, item: &Item<'a>, material: Material) -> Option<Piece> {
    const KEYS: [&str; 5] = ["x", "y", "width", "height", "oneWay"];
    let (what, offset) = (material.name(), item.span().start);
    let table = item
        .get_ref()
        .as_table()
        .or_else(|| document.mismatch(what, item, "four keys, like { x = 0, y = 0, width = 80, height = 110 }"));
    let table = table.filter(|_| !document.is_full())?;
    let fields = document.fields(table, KEYS);
    let has_unknown_key = fields.iter().flatten().count() < table.len();
    let [x, y, width, height] = std::array::from_fn(|index| {
        let key = KEYS[index];
        let Some(item) = fields[index] else {
            if !has_unknown_key {
                document.report_missing(
                    offset,
                    format!("this {what} has no `{key}`"),
                    "give all of x, y, width and height",
                );
            }
            return None;
        };
        let number = document.number_in(key, item, -COORDINATE, COORDINATE)?;
        if index >= 2 && number <= 0.0 {
            let cure = "make it more than 0; x and y are the bottom-left corner, and y goes up";
            document.report(item.span().start, format!("this {what} has no area: `{key}` is {}", brief(number)), cure);
        }
        Some(number)
    });
    let material = match (fields[4], material) {
        (Some(item), Material::Solid) if document.boolean("oneWay", item)? => Material::OneWay,
        (Some(item), Material::Hazard | Material::Goal) => {
            document.report(
                item.span().start,
                format!("a {what} cannot be `oneWay`"),
                "remove that key; only a box takes it",
            );
            return None;
        }
        _ => material,
    };
    let area = Rect { left: snap(x?), right: snap(x? + width?), bottom: snap(y?), top: snap(y? + height?) };
    Some(Piece { area, material })
}
