//! Levels of boxes, slopes, ladders and other parts, walked left and right.

mod builder;
mod drawing;
mod file;
#[doc(hidden)]
pub mod import;
mod imported;
mod index;
mod map;
mod medals;
mod nearby;
mod piece;
mod records;
mod refusal;
mod scenery;
mod shapes;
mod zone;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use builder::{Config, Heading, Label, LevelBuilder, StartKind};
pub use drawing::{Cell, CellKind, Drawing, EditorGrid, Note, NoteKind};
use glam::DVec2;
pub(crate) use map::{Map, Member};
pub use medals::{Medal, Medals};
pub(crate) use nearby::Nearby;
pub use piece::{Material, Part, Patrol, Piece, Rises};
pub use scenery::Scenery;
use strum::VariantArray;
pub use zone::{Expect, Zone};

use self::index::{Family, Hidden, Index};
use self::refusal::Refusal;
use crate::rect::Rect;
use crate::text::{Place, Problem, Problems, brief};

#[derive(Debug, Clone)]
struct Start {
    position: DVec2,
    kind: StartKind,
    /// Where it was written, since only a tuning's player size shows whether it is inside a box.
    place: Place,
}

/// A checked level.
#[derive(Debug, Clone)]
pub struct Level {
    heading: Heading,
    start: Start,
    pieces: Vec<Piece>,
    zones: Vec<Zone>,
    drawing: Option<Drawing>,
    /// By a piece's number, for those that have one.
    labels: BTreeMap<u32, Label>,
    /// How many pieces there are of each material.
    counts: [usize; Material::VARIANTS.len()],
    has_moving_parts: bool,
    bounds: Rect,
    /// It serves a player of any size, so that a new tuning need not build it again.
    index: Arc<Index>,
}

impl Level {
    /// The `name` in the file, or else the file's own.
    pub fn name(&self) -> &str {
        &self.heading.name
    }

    /// A line to show before the first press.
    pub fn hint(&self) -> Option<&str> {
        self.heading.hint.as_deref()
    }

    /// The preset or tuning file that it is made for, as its file names it. Finding that is up to the caller.
    pub fn config(&self) -> Option<&str> {
        Some(&self.heading.config.as_ref()?.name)
    }

    /// A problem on the line of its `config`, for a caller that cannot find what that names.
    pub fn config_problem(&self, fault: &str, cure: &str) -> Problem {
        let place = self.heading.config.as_ref().map(|config| config.place.clone());
        place.unwrap_or_else(|| Place::named(self.name())).problem(fault, cure)
    }

    /// The times to beat.
    pub fn medals(&self) -> Option<Medals> {
        self.heading.medals
    }

    /// Where it is set.
    pub fn scenery(&self) -> Scenery {
        self.heading.scenery
    }

    /// The map that it was drawn as, if it was.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.drawing.as_ref()
    }

    /// What its author should know of how its map was read. Empty if it has no map.
    pub fn notes(&self) -> &[Note] {
        self.drawing().map_or(&[], |drawing| &drawing.notes)
    }

    /// Where the editor of its map has this bottom-left corner, if it has a map.
    pub fn cell_at(&self, point: DVec2) -> Option<Cell> {
        Some(self.drawing()?.grid.cell_at(point))
    }

    /// The player's bottom-left corner at the start. In a map, or with `fitStart`, one who has no room there starts nearby.
    pub fn start(&self) -> DVec2 {
        self.start.position
    }

    /// The boxes, then the hazards, then the other parts, then the goal.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// What its author expects of its routes. They do nothing in play.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// The `name` of one of its pieces.
    pub fn name_of(&self, piece: &Piece) -> Option<&str> {
        self.labels.get(&piece.number)?.name.as_deref()
    }

    /// How many of its pieces are of `material`.
    pub fn count(&self, material: Material) -> usize {
        self.counts[material as usize]
    }

    /// Whether any piece moves.
    pub fn has_moving_parts(&self) -> bool {
        self.has_moving_parts
    }

    /// The goal, if there is one.
    pub fn goal(&self) -> Option<Rect> {
        self.pieces.last().filter(|piece| piece.material == Material::Goal).map(|piece| piece.area)
    }

    /// The smallest rectangle around the start and everywhere that a piece goes.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// Why no tuning can win it, if that shows without a search. The wall at x = 0 is not in the file, so nothing else
    /// would tell its author.
    pub fn flaw(&self) -> Option<Problem> {
        if self.goal()?.right > 0.0 {
            return None;
        }
        let fault = "the goal is behind the wall at x = 0, which the player never passes";
        let cure = format!("add {} to every x in the level, so that none is negative", -self.bounds.left);
        Some(Problem::new(self.name(), fault, cure))
    }

    /// The same ground and hazards from `start`, with `goal` in place of its own and one more hazard. It is for a search,
    /// so it has no coins or checkpoints.
    pub(crate) fn aimed_at(&self, start: DVec2, goal: Rect, hazard: Option<Rect>) -> Result<Self, Problems> {
        let refused = |refusal: Refusal| Problem::new(self.name(), refusal.fault(), refusal.cure());
        let mut builder = LevelBuilder::new(self.heading.clone());
        builder.set_start(start, StartKind::Recorded, self.start.place.clone()).map_err(refused)?;
        let matters = |piece: &&Piece| piece.material.is_ground() || piece.material == Material::Hazard;
        let kept = self.pieces.iter().filter(matters).map(|piece| (piece.part, piece.area));
        for (part, area) in kept.chain(hazard.map(|area| (Part::Hazard(None), area))).chain([(Part::Goal, goal)]) {
            builder.add(part, area, Label::default()).map_err(refused)?;
        }
        Ok(builder.finish().map_err(|lacks| refused(lacks[0]))?)
    }

    /// Whether replay format 1 can hold all of its pieces.
    pub(crate) fn is_plain(&self) -> bool {
        self.pieces.iter().all(|piece| piece.part.is_plain())
    }

    /// Whether `test` holds for a piece of these `materials` whose path touches `area`. It may pass over a box that is
    /// inside another.
    pub(crate) fn any_piece_touching(
        &self,
        area: &Rect,
        materials: &[Material],
        test: impl Fn(&Piece) -> bool,
    ) -> bool {
        let is_wanted = |family: Family| materials.contains(&family.material);
        let search = self.index.search(area, DVec2::ZERO, is_wanted, Hidden::LeftOut, |number| {
            if test(&self.pieces[number as usize]) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        search.is_break()
    }

    /// A piece as a message names it: "the hazard `saw` at x = 300, y = 100".
    pub(crate) fn describe(&self, piece: &Piece) -> String {
        let name = self.name_of(piece).map(|name| format!(" `{name}`")).unwrap_or_default();
        let corner = DVec2::new(piece.area.left, piece.area.bottom);
        format!("the {}{name} at {}", piece.material.name(), self.describe_point(corner))
    }

    /// "x = 300, y = 100", and in a map also "(tile 18, 7)".
    pub(crate) fn describe_point(&self, point: DVec2) -> String {
        let cell = self.cell_at(point).map(|cell| format!(" ({cell})")).unwrap_or_default();
        format!("x = {}, y = {}{cell}", brief(point.x), brief(point.y))
    }

    /// A problem on the line that gave `piece`, if that was kept.
    pub(crate) fn problem_with(&self, piece: &Piece, fault: &str, cure: &str) -> Problem {
        let place = self.labels.get(&piece.number).and_then(|label| label.place.clone());
        place.unwrap_or_else(|| Place::named(self.name())).problem(fault, cure)
    }

    pub(crate) fn start_kind(&self) -> StartKind {
        self.start.kind
    }

    /// A problem on the line that gave the start.
    pub(crate) fn refuse_start(&self, fault: &str, cure: &str) -> Problems {
        self.start.place.clone().problem(fault, cure).into()
    }
}
