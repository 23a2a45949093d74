//! The `[drawing]` table, which holds a map once it has been read: its parts, its notes and its editor's grid.
//!
//! The parts are records, as in a replay, since a large map would take ten times the memory as TOML tables.

use strum::VariantArray;

use super::heading::short_text;
use super::{DRAWING, NAME};
use crate::level::{CellKind, Drawing, EditorGrid, Level, LevelBuilder, Note, NoteKind};
use crate::limits::BOXES;
use crate::text::{Document, Explanation, Item, Lines, quoted};

const ORIGIN: &str = "origin";
const CELL: &str = "cell";
const CELL_KIND: &str = "cellKind";
const NOTES: &str = "notes";
const KIND: &str = "kind";
const TEXT: &str = "text";
const PARTS: &str = "parts";
const NAMES: &str = "names";
/// The index of a record.
const PART: &str = "part";
const OPEN_AGAIN: &str = "open the map itself again";

pub(super) fn add_drawing<'a>(document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>) -> Option<()> {
    let keys = [ORIGIN, CELL, CELL_KIND, NOTES, NAMES, PARTS];
    let [origin, cell, kind, notes, names, parts] = required(document, item, keys)?;
    let grid = EditorGrid::new(
        document.shift(ORIGIN, origin, f64::MAX)?,
        document.point(CELL, cell, f64::MAX)?,
        document.choice(CELL_KIND, kind, CellKind::VARIANTS, CellKind::name)?,
    );
    let notes = Document::list(notes).iter().filter_map(|item| read_note(document, item)).collect();
    builder.set_drawing(Drawing::new(grid, notes));

    let names: Vec<_> = Document::list(names).iter().filter_map(|item| read_name(document, item)).collect();
    let mut names = names.into_iter().peekable();
    let mut indexes = 0..;
    let place = document.whole_place();
    let add_record = |words: &[&str]| {
        let index = indexes.next();
        let name = names.next_if(|(part, _)| Some(*part) == index).map(|(_, name)| name);
        builder.add_record(words, name, &place).map_err(|fault| Explanation::new(fault, OPEN_AGAIN))
    };
    document.records(PARTS, parts, |lines: Lines| lines.each(add_record))
}

fn read_note<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Option<Note> {
    let [kind, text] = required(document, item, [KIND, TEXT])?;
    Some(Note::new(document.choice(KIND, kind, NoteKind::ALL, NoteKind::name)?, document.string(TEXT, text)?))
}

fn read_name<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Option<(u64, String)> {
    let [part, name] = required(document, item, [PART, NAME])?;
    Some((document.whole(PART, part, 0, BOXES as u64)?, short_text(document, NAME, name)?))
}

/// The values of a table that has all of these `keys`.
fn required<'t, 'a, const N: usize>(
    document: &mut Document<'a>,
    item: &'t Item<'a>,
    keys: [&str; N],
) -> Option<[&'t Item<'a>; N]> {
    let table = document.table(DRAWING, item)?;
    let fields = document.fields(table, keys);
    if let Some(index) = fields.iter().position(Option::is_none) {
        document.report_missing(item.span().start, format!("[{DRAWING}] has no `{}`", keys[index]), OPEN_AGAIN);
    }
    fields.into_iter().collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(super) fn write_drawing(level: &Level, drawing: &Drawing) -> String {
    let EditorGrid { origin, cell, kind } = drawing.grid;
    let mut text = format!("\n[{DRAWING}]\n{ORIGIN} = [{:?}, {:?}]\n", origin.x, origin.y);
    text += &format!("{CELL} = [{:?}, {:?}]\n{CELL_KIND} = {}\n{NOTES} = [\n", cell.x, cell.y, quoted(kind.name()));
    for note in &drawing.notes {
        text += &format!("    {{ {KIND} = {}, {TEXT} = {} }},\n", quoted(note.kind.name()), quoted(&note.text));
    }
    text += &format!("]\n{NAMES} = [\n");
    for (index, piece) in level.pieces().iter().enumerate() {
        if let Some(name) = level.name_of(piece) {
            text += &format!("    {{ {PART} = {index}, {NAME} = {} }},\n", quoted(name));
        }
    }
    text + &format!("]\n{PARTS} = '''\n{}'''\n", level.to_records())
}
