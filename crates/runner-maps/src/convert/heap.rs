//! The areas of a map as they are found, and the parts of a level that they come to.

use std::collections::BTreeMap;

use glam::DVec2;
use runner_core::import::{ImportedPart, Part, snap};
use runner_core::{NoteKind, Rect, Zone, limits};

use super::merge::{Joins, merge};
use super::notes::{Extent, Notes, Remark};
use super::stamp::Use;
use crate::budget::Excess;
use crate::roles::Basis;

/// Areas that may wait to be merged. It bounds the memory of a map that would have too many parts anyway.
const MOST_UNMERGED: usize = 15 * limits::BOXES;

/// The areas of cells that have one use, which merge whatever layer they are in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pile(usize);

#[derive(Debug, Default)]
pub struct Heap {
    piles: Vec<(Use, Vec<Rect>)>,
    /// By all that their use says.
    known_piles: BTreeMap<String, Pile>,
    /// An object keeps its own shape and its name.
    objects: Vec<(Use, Rect, Option<String>)>,
    count: usize,
}

/// What a map comes to.
#[derive(Debug, Default)]
pub struct Parts {
    pub parts: Vec<ImportedPart>,
    pub zones: Vec<Zone>,
    pub start: Option<DVec2>,
}

impl Heap {
    pub fn pile_for(&mut self, purpose: &Use) -> Pile {
        // A use holds floats, so it cannot be a key itself.
        *self.known_piles.entry(format!("{purpose:?}")).or_insert_with(|| {
            self.piles.push((purpose.clone(), Vec::new()));
            Pile(self.piles.len() - 1)
        })
    }

    pub fn joins_rows_first(&self, pile: Pile) -> bool {
        matches!(joins(&self.piles[pile.0].0), Joins::Sideways | Joins::RowsFirst)
    }

    pub fn add_cell(&mut self, pile: Pile, area: Rect) -> Result<(), Excess> {
        self.count_one()?;
        self.piles[pile.0].1.push(snapped(area));
        Ok(())
    }

    pub fn add_object(&mut self, purpose: Use, area: Rect, name: Option<String>) -> Result<(), Excess> {
        self.count_one()?;
        self.objects.push((purpose, snapped(area), name));
        Ok(())
    }

    fn count_one(&mut self) -> Result<(), Excess> {
        self.count += 1;
        if self.count > MOST_UNMERGED || self.objects.len() > limits::BOXES { Err(Excess::Parts) } else { Ok(()) }
    }

    pub fn finish(self, notes: &mut Notes) -> Result<Parts, Excess> {
        let piles: Vec<_> =
            self.piles.into_iter().map(|(purpose, areas)| (merge(areas, joins(&purpose)), purpose)).collect();
        // A start and a goal are no boxes.
        if piles.iter().map(|(areas, _)| areas.len()).sum::<usize>() + self.objects.len() > limits::BOXES + 2 {
            return Err(Excess::Parts);
        }
        let of_cells =
            piles.iter().flat_map(|(areas, purpose)| areas.iter().map(|&area| (purpose.clone(), area, None)));
        let mut level = Parts::default();
        let mut starts = Vec::new();
        let mut goals = Vec::new();
        for (purpose, area, name) in of_cells.chain(self.objects) {
            match purpose {
                Use::Part(part) => level.parts.push(ImportedPart { part, area, name }),
                Use::Zone(expect, name) => {
                    level.zones.push(Zone::new(area, expect, Some(name).filter(|name| !name.is_empty())))
                }
                Use::Start(basis) => starts.push(Mark { basis, area, name }),
                Use::Goal(basis) => goals.push(Mark { basis, area, name }),
            }
        }
        level.start = choose(starts, "start", notes, |_| 0.0).map(|start| corner(&start.area));
        // An exit beside the start most often leads back.
        let from = level.start.unwrap_or_default();
        let goal = choose(goals, "goal", notes, |area| area.center().distance_squared(from));
        level.parts.extend(goal.map(|Mark { area, name, .. }| ImportedPart { part: Part::Goal, area, name }));
        Ok(level)
    }
}

/// Something that may be the start or the goal.
struct Mark {
    basis: Basis,
    area: Rect,
    name: Option<String>,
}

/// A level has one `what`: the one that is most surely meant, and of those the first with the most `merit`.
fn choose(mut marks: Vec<Mark>, what: &str, notes: &mut Notes, merit: impl Fn(&Rect) -> f64) -> Option<Mark> {
    marks.sort_by(|a, b| a.basis.rank().cmp(&b.basis.rank()).then(merit(&b.area).total_cmp(&merit(&a.area))));
    let mut marks = marks.into_iter();
    let chosen = marks.next();
    for Mark { area, name, .. } in marks {
        let name = name.map(|name| format!(", `{name}`")).unwrap_or_default();
        let text = format!("what could be another {what}{name}, since a level has one");
        notes.add(Remark { kind: NoteKind::LeftOut, text, extent: Extent::Counted }, 1, corner(&area));
    }
    chosen
}

fn joins(purpose: &Use) -> Joins {
    match purpose {
        Use::Part(Part::Coin | Part::Slope(_)) => Joins::None,
        Use::Part(Part::OneWay(_) | Part::Spring { .. }) => Joins::Sideways,
        Use::Part(Part::Ladder) => Joins::ColumnsFirst,
        _ => Joins::RowsFirst,
    }
}

pub fn corner(area: &Rect) -> DVec2 {
    DVec2::new(area.left, area.bottom)
}

fn snapped(area: Rect) -> Rect {
    Rect { left: snap(area.left), right: snap(area.right), bottom: snap(area.bottom), top: snap(area.top) }
}
