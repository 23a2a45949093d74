//! A map as every editor has it: layers of cells and of objects, with names and outlines but no roles yet.
//!
//! It is in the editor's pixels and from the editor's origin, but y goes up, so most of it is below y = 0.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::{DAffine2, DVec2};
use runner_core::Rect;
use runner_core::import::{CellKind, same_name};

/// The number of a cell that holds nothing.
pub const EMPTY: u32 = 0;
/// Properties whose text says what a thing is, as a class does.
const CLASS_PROPERTIES: [&str; 4] = ["type", "kind", "class", "role"];

#[derive(Debug)]
pub struct Sketch {
    /// What errors call it.
    pub source: String,
    /// Its own, if it is one of a project's levels.
    pub name: Option<String>,
    pub frame: Rect,
    /// The size of the cells by which the editor gives places.
    pub cell: DVec2,
    pub cell_kind: CellKind,
    pub layers: Vec<Layer>,
}

#[derive(Debug)]
pub struct Layer {
    /// Its own, and then those of each group that it is in.
    pub tags: Vec<Rc<Tags>>,
    pub content: Content,
}

impl Layer {
    pub fn name(&self) -> &str {
        &self.tags[0].name
    }
}

#[derive(Debug)]
pub enum Content {
    Cells(Cells),
    Objects(Vec<Thing>),
    /// Nothing in it can have a role.
    Picture,
}

#[derive(Debug)]
pub struct Cells {
    /// The top-left corner of column 0 and row 0.
    pub origin: DVec2,
    pub size: DVec2,
    pub blocks: Vec<Block>,
    /// What each number in the blocks stands for, in a cell whose bottom-left corner is at (0, 0).
    pub palette: BTreeMap<u32, Thing>,
    /// It is painted over a layer that says what is solid, so it is not taken for the map's only tile layer.
    pub is_paint: bool,
}

impl Cells {
    pub fn bottom_left(&self, column: i64, row: i64) -> DVec2 {
        self.origin + DVec2::new(column as f64, -(row as f64 + 1.0)) * self.size
    }

    /// Each stretch of a row that holds the same number, from the top down. Empty ones are left out.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.blocks.iter().flat_map(Block::runs)
    }
}

/// A rectangle of cells, row by row.
#[derive(Debug)]
pub struct Block {
    pub column: i64,
    pub row: i64,
    pub width: usize,
    pub numbers: Vec<u32>,
}

impl Block {
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        (self.row..).zip(self.numbers.chunks(self.width.max(1))).flat_map(|(row, numbers)| {
            let mut next_column = self.column;
            numbers.chunk_by(|a, b| a == b).filter_map(move |same| {
                let run = Run { column: next_column, row, length: same.len(), number: same[0] };
                next_column += same.len() as i64;
                (run.number != EMPTY).then_some(run)
            })
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub column: i64,
    pub row: i64,
    pub length: usize,
    pub number: u32,
}

/// An object, or what a cell holds.
#[derive(Debug)]
pub struct Thing {
    pub noun: Noun,
    /// The most specific first: an object's own, and then its tile's.
    pub tags: Vec<Rc<Tags>>,
    pub outline: Outline,
    /// A tile's collision shapes, which replace its outline.
    pub shapes: Vec<(Rc<Tags>, Outline)>,
    /// What its reader had to make up.
    pub doubt: Option<&'static str>,
}

impl Thing {
    pub fn new(noun: Noun, tags: Tags, outline: Outline) -> Self {
        Self { noun, tags: vec![tags.into()], outline, shapes: Vec::new(), doubt: None }
    }
}

/// What its editor calls a thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Noun {
    Tile,
    Object,
    Value,
    Entity,
    Character,
}

impl Noun {
    pub fn word(self) -> &'static str {
        match self {
            Self::Tile => "tile",
            Self::Object => "object",
            Self::Value => "value",
            Self::Entity => "entity",
            Self::Character => "character",
        }
    }
}

#[derive(Debug, Clone)]
pub enum Outline {
    /// Where the square from (0, 0) to (1, 1) goes, flipped and turned.
    Rectangle(DAffine2),
    /// The same for the square around an ellipse or a capsule.
    Round(DAffine2),
    Polygon(Vec<DVec2>),
    Line(Vec<DVec2>),
    Point(DVec2),
    /// Words that are written on the map, from this corner.
    Writing(DVec2),
}

impl Outline {
    pub fn upright(bottom_left: DVec2, size: DVec2) -> Self {
        Self::Rectangle(DAffine2::from_translation(bottom_left) * DAffine2::from_scale(size))
    }

    pub fn moved(&self, by: DAffine2) -> Self {
        let all = |points: &[DVec2]| points.iter().map(|&point| by.transform_point2(point)).collect();
        match self {
            Self::Rectangle(frame) => Self::Rectangle(by * *frame),
            Self::Round(frame) => Self::Round(by * *frame),
            Self::Polygon(points) => Self::Polygon(all(points)),
            Self::Line(points) => Self::Line(all(points)),
            Self::Point(point) => Self::Point(by.transform_point2(*point)),
            Self::Writing(point) => Self::Writing(by.transform_point2(*point)),
        }
    }

    pub fn corners(&self) -> Vec<DVec2> {
        match self {
            Self::Rectangle(frame) | Self::Round(frame) => {
                [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|corner| frame.transform_point2(corner)).into()
            }
            Self::Polygon(points) | Self::Line(points) => points.clone(),
            Self::Point(point) | Self::Writing(point) => vec![*point],
        }
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(&self.corners())
    }
}

pub fn bounds_of(points: &[DVec2]) -> Rect {
    let low = points.iter().copied().reduce(DVec2::min).unwrap_or_default();
    let high = points.iter().copied().reduce(DVec2::max).unwrap_or_default();
    Rect { left: low.x, right: high.x, bottom: low.y, top: high.y }
}

/// What an editor lets people write on a thing or a layer.
#[derive(Debug, Default)]
pub struct Tags {
    pub name: String,
    pub classes: Vec<String>,
    /// An IntGrid value's, by which `[roles]` can name one that has no name.
    pub number: Option<u32>,
    pub properties: Vec<(String, Value)>,
}

impl Tags {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Everything that can give it a role: its name, its properties that are true, and its classes.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let flags = self.properties.iter().filter(|(_, value)| value.flag() == Some(true)).map(|(name, _)| name);
        let kinds = self.properties.iter().filter_map(|(name, value)| match value {
            Value::Text(text) if CLASS_PROPERTIES.iter().any(|class| same_name(class, name)) => Some(text),
            _ => None,
        });
        let all = [&self.name].into_iter().chain(flags).chain(&self.classes).chain(kinds);
        all.map(String::as_str).filter(|name| !name.is_empty())
    }

    /// What a message calls it. It may be empty.
    pub fn label(&self) -> String {
        let written = [&self.name].into_iter().chain(&self.classes).find(|name| !name.is_empty());
        written.cloned().or(self.number.map(|number| number.to_string())).unwrap_or_default()
    }

    pub fn property(&self, key: &str) -> Option<&Value> {
        self.properties.iter().find(|(name, _)| same_name(name, key)).map(|(_, value)| value)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(String),
    Pair(DVec2),
    Other,
}

impl Value {
    /// Older editors wrote every value as text.
    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Flag(flag) => Some(*flag),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("true") => Some(true),
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => Some(false),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }
}
