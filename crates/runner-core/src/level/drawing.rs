//! What a level remembers of the map that it was drawn as.

use std::fmt;

use glam::DVec2;
use strum::{IntoStaticStr, VariantArray};

/// A point this near to a tile's edge, in tiles, is on it.
const ON_AN_EDGE: f64 = 1e-6;

/// The map behind a level: where its editor has each place, and what did not come across as it was drawn.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    /// The editor's grid.
    pub grid: EditorGrid,
    /// In the order of their kinds.
    pub notes: Vec<Note>,
}

impl Drawing {
    /// A drawing with these fields.
    pub fn new(grid: EditorGrid, mut notes: Vec<Note>) -> Self {
        notes.sort_by_key(|note| note.kind);
        Self { grid, notes }
    }

    /// The notes on what the level lacks or has in another shape. A verdict on the level may be wrong for the map.
    pub fn differences(&self) -> impl Iterator<Item = &Note> {
        self.notes.iter().filter(|note| matches!(note.kind, NoteKind::LeftOut | NoteKind::Approximated))
    }

    /// "left out", "approximated" or both, for what was done to some of the map. `None` if it is all there.
    pub fn caveat(&self) -> Option<&'static str> {
        let has = |kind| self.notes.iter().any(|note| note.kind == kind);
        match (has(NoteKind::LeftOut), has(NoteKind::Approximated)) {
            (true, true) => Some("left out or approximated"),
            (true, false) => Some("left out"),
            (false, true) => Some("approximated"),
            (false, false) => None,
        }
    }
}

/// Something that the author of a map should know of how it was read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// What happened.
    pub kind: NoteKind,
    /// To what.
    pub text: String,
}

impl Note {
    /// A note with these fields.
    pub fn new(kind: NoteKind, text: &str) -> Self {
        Self { kind, text: crate::text::clipped(text, crate::text::LONGEST_MESSAGE) }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind.in_words(), self.text)
    }
}

/// What a [`Note`] is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum NoteKind {
    /// Nothing said what it is, so its name or its place decided.
    Guessed,
    /// It is in the level, in another shape.
    Approximated,
    /// It is not in the level.
    LeftOut,
    /// It was asked for, and the map has no use for it.
    Unused,
}

impl NoteKind {
    /// Every one.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in JSON and TOML.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The same for people.
    pub fn in_words(self) -> &'static str {
        if self == Self::LeftOut { "left out" } else { self.name() }
    }
}

/// How an editor numbers its cells. Rows go down.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct EditorGrid {
    /// Where the level has the top-left corner of the cell in column 0 and row 0.
    pub origin: DVec2,
    /// A cell's width and height, in the level's pixels.
    pub cell: DVec2,
    /// What a cell is.
    pub kind: CellKind,
}

impl EditorGrid {
    /// A grid with these fields.
    pub fn new(origin: DVec2, cell: DVec2, kind: CellKind) -> Self {
        Self { origin, cell, kind }
    }

    /// The cell that holds a bottom-left corner: on an edge, the one above or to the right.
    pub fn cell_at(&self, point: DVec2) -> Cell {
        let column = ((point.x - self.origin.x) / self.cell.x + ON_AN_EDGE).floor();
        let row = ((self.origin.y - point.y) / self.cell.y - ON_AN_EDGE).floor();
        Cell { column: column as i64, row: row as i64, kind: self.kind }
    }
}

/// What the cells of an editor are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[non_exhaustive]
pub enum CellKind {
    /// As Tiled and LDtk count them, from 0.
    Tile,
    /// As a text editor counts them, from 1. The row is the line of the file.
    Character,
}

impl CellKind {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// A place as its editor shows it. It displays as `tile 12, 7` or `line 7, column 12`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// To the right.
    pub column: i64,
    /// Down.
    pub row: i64,
    kind: CellKind,
}

impl Cell {
    /// For the middle of a sentence: `tile (12, 7)`, or `line 7, column 12`.
    pub fn in_a_sentence(self) -> String {
        match self.kind {
            CellKind::Tile => format!("tile ({}, {})", self.column, self.row),
            CellKind::Character => self.to_string(),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            CellKind::Tile => write!(f, "tile {}, {}", self.column, self.row),
            CellKind::Character if self.row < 1 => write!(f, "column {}, above the first line", self.column),
            CellKind::Character => write!(f, "line {}, column {}", self.row, self.column),
        }
    }
}
