//! Keeps a small file from taking much memory or time.

use runner_core::import::Place;
use runner_core::{Problem, limits};

/// What one map has used of the limits.
#[derive(Debug, Default)]
pub struct Budget {
    cells: usize,
    items: usize,
}

/// A limit that was passed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Excess {
    Cells,
    Items,
    Nesting,
    Files,
    Corners,
    Parts,
}

impl Budget {
    /// Call it before the cells are unpacked.
    pub fn spend_cells(&mut self, count: usize) -> Result<(), Excess> {
        self.cells = self.cells.saturating_add(count);
        if self.cells > limits::MAP_CELLS { Err(Excess::Cells) } else { Ok(()) }
    }

    pub fn spend_items(&mut self, count: usize) -> Result<(), Excess> {
        self.items = self.items.saturating_add(count);
        if self.items > limits::MAP_ITEMS { Err(Excess::Items) } else { Ok(()) }
    }

    /// A long text costs as much as the items that would fill its memory.
    pub fn spend_text(&mut self, text: &str) -> Result<(), Excess> {
        const BYTES_AN_ITEM: usize = 64;
        self.spend_items(1 + text.len() / BYTES_AN_ITEM)
    }
}

impl Excess {
    pub fn at(self, place: Place) -> Problem {
        let (limit, what, cure) = match self {
            Self::Cells => (limits::MAP_CELLS, "cells in its layers, once unpacked", "crop the map, or split it"),
            Self::Items => (limits::MAP_ITEMS, "objects, properties and other values", "split the map"),
            Self::Nesting => (limits::MAP_NESTING, "levels of nesting", "put fewer groups inside one another"),
            Self::Files => (limits::MAP_FILES, "tilesets and templates", "remove those that it does not use"),
            Self::Corners => (limits::POLYGON_CORNERS, "corners in one polygon", "split that polygon"),
            Self::Parts => (
                limits::BOXES,
                "boxes and other parts, once its tiles are merged",
                "split the map, or list its decoration under `ignore` in [roles]",
            ),
        };
        place.problem(format!("the map has more than the limit of {limit} {what}"), cure)
    }
}
