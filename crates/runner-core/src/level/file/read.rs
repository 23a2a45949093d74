//! Reads a level from TOML, and reports each fault on its own line.

use super::{BOX, GOAL, HAZARD, HINT, Measure, NAME, ONE_WAY, START};
use crate::level::builder::Refusal;
use crate::level::{Level, LevelBuilder, Material, Piece, StartKind, snap};
use crate::limits::COORDINATE;
use crate::text::{Document, Item, Problem, Problems, Table, brief, printable, written_keys};
use crate::tuning::{Group, Key};

const LONGEST_TEXT: usize = 200;

impl Level {
    /// Reads a level file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        // Counting headers refuses a level just over the limit without the cost of parsing it.
        let headers = written_keys(text, BOX).chain(written_keys(text, HAZARD)).count();
        if let Err(refusal) = LevelBuilder::check_count(headers) {
            return Err(Problem::new(name, refusal.fault(), refusal.cure()).into());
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
        if is_tuning(table) {
            document.report(offset, "this is a tuning file, not a level", "pass it with --config");
            return None;
        }
        let [name, hint, start, goal, boxes, hazards] = document.fields(table, [NAME, HINT, START, GOAL, BOX, HAZARD]);
        let name = name.and_then(|item| short_text(document, NAME, item));
        let hint = hint.and_then(|item| short_text(document, HINT, item));
        let boxes = boxes.map(Document::list).unwrap_or_default();
        let hazards = hazards.map(Document::list).unwrap_or_default();
        accepted(document, offset, LevelBuilder::check_count(boxes.len() + hazards.len()))?;

        let mut builder = LevelBuilder::new(name.unwrap_or_else(|| default_name.to_owned()), hint);
        for item in boxes {
            add_piece(document, &mut builder, item, Material::Solid);
        }
        for item in hazards {
            add_piece(document, &mut builder, item, Material::Hazard);
        }
        if let Some(item) = goal {
            add_piece(document, &mut builder, item, Material::Goal);
        }
        if let Some(item) = start {
            set_start(document, &mut builder, item);
        }

        let lacks = match builder.finish() {
            Ok(level) => return Some(level),
            Err(lacks) => lacks,
        };
        for lack in lacks {
            // What was written, but wrongly, has been reported already.
            let was_written = if lack == Refusal::NoStart { start.is_some() } else { !boxes.is_empty() };
            if !was_written {
                document.report_missing(offset, lack.fault(), lack.cure());
            }
        }
        None
    }
}

fn is_tuning(table: &Table) -> bool {
    let is_tuning_key = |name: &str| Key::named(name).is_some() || Group::ALL.iter().any(|group| group.name() == name);
    !table.is_empty() && table.keys().all(|name| is_tuning_key(name.get_ref()))
}

/// Reports the builder's refusal, if it is one.
fn accepted(document: &mut Document, offset: usize, answer: Result<(), Refusal>) -> Option<()> {
    if let Err(refusal) = answer {
        document.report(offset, refusal.fault(), refusal.cure());
    }
    answer.ok()
}

fn short_text<'a>(document: &mut Document<'a>, key: &str, item: &Item<'a>) -> Option<String> {
    let text = document.string(key, item)?;
    if text.chars().count() > LONGEST_TEXT {
        document.report(item.span().start, format!("`{key}` is longer than {LONGEST_TEXT} letters"), "shorten it");
    }
    Some(printable(text))
}

fn set_start<'a>(document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>) {
    let offset = item.span().start;
    if let Some(position) = document.point(START, item, StartKind::Designed.furthest()) {
        let answer = builder.set_start(position.map(snap), StartKind::Designed, document.place(offset));
        accepted(document, offset, answer);
    }
}

fn add_piece<'a>(document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>, material: Material) {
    if let Some(piece) = read_piece(document, item, material) {
        accepted(document, item.span().start, builder.add(piece.material, piece.area));
    }
}

fn read_piece<'a>(document: &mut Document<'a>, item: &Item<'a>, material: Material) -> Option<Piece> {
    let what = material.name();
    let Some(table) = item.get_ref().as_table() else {
        return document.mismatch(what, item, "four keys, like { x = 0, y = 0, width = 80, height = 110 }");
    };
    if document.is_full() {
        return None;
    }
    let [x, y, width, height] = Measure::ALL.map(Measure::key);
    let fields = document.fields(table, [x, y, width, height, ONE_WAY]);
    // A key that is not known is most likely the missing one, misspelt.
    let has_unknown_key = fields.iter().flatten().count() < table.len();
    let [x, y, width, height, one_way] = fields;

    let mut read = |measure: Measure, field: Option<&Item<'a>>| {
        if field.is_none() && !has_unknown_key {
            let fault = format!("this {what} has no `{}`", measure.key());
            document.report_missing(item.span().start, fault, "give all of x, y, width and height");
        }
        read_measure(document, measure, field?, material)
    };
    let x = read(Measure::X, x);
    let y = read(Measure::Y, y);
    let width = read(Measure::Width, width);
    let height = read(Measure::Height, height);
    let material = match one_way {
        Some(item) => read_one_way(document, item, material)?,
        None => material,
    };
    Some(Piece { area: Measure::area(x?, y?, width?, height?), material })
}

fn read_measure(document: &mut Document, measure: Measure, item: &Item, material: Material) -> Option<f64> {
    let number = document.number_in(measure.key(), item, -COORDINATE, COORDINATE)?;
    if measure.is_size() && number <= 0.0 {
        let fault = format!("this {} has no area: `{}` is {}", material.name(), measure.key(), brief(number));
        let cure = "make it more than 0; x and y are the bottom-left corner, and y goes up";
        document.report(item.span().start, fault, cure);
        return None;
    }
    Some(number)
}

fn read_one_way(document: &mut Document, item: &Item, material: Material) -> Option<Material> {
    if !material.is_box() {
        let fault = format!("a {} cannot be `{ONE_WAY}`", material.name());
        document.report(item.span().start, fault, "remove that key; only a box takes it");
        return None;
    }
    Some(if document.boolean(ONE_WAY, item)? { Material::OneWay } else { Material::Solid })
}
