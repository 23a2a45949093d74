//! Turns a sketch into the parts of a level, with a note on whatever is not as it was drawn.

mod figure;
mod heap;
mod merge;
mod notes;
mod polygon;
mod stamp;
mod top;

use glam::{DAffine2, DVec2};
use runner_core::import::{Advice, CellKind, Import, Place, Role, brief, snap};
use runner_core::{Drawing, EditorGrid, NoteKind, Problem, Problems, Rect, limits};
use rustc_hash::FxHashMap;

use self::heap::{Heap, Pile, corner};
use self::notes::{Notes, Remark};
use self::polygon::TINY;
use self::stamp::{Stamp, Stamper, label};
use crate::budget::Excess;
use crate::roles::{LayerCast, Told};
use crate::sketch::{Cells, Content, Sketch, Thing};
use crate::text::DEFAULT_TILE_SIZE;

pub fn convert(sketch: &Sketch, advice: &Advice) -> Result<Import, Problems> {
    let scale = advice.scale.unwrap_or(1.0);
    let to_level = DAffine2::from_scale(DVec2::splat(scale)) * DAffine2::from_translation(-corner(&sketch.frame));
    let grid = EditorGrid::new(to_level.translation.map(snap), (sketch.cell * scale).map(snap), sketch.cell_kind);
    let size = (DVec2::new(sketch.frame.width(), sketch.frame.height()) * scale).map(snap);
    if !size.cmple(DVec2::splat(limits::COORDINATE)).all() {
        let fault = format!("the map is larger than the limit of {} px", brief(limits::COORDINATE));
        return Err(Problem::new(&sketch.source, fault, "crop it, or wrap it in a level file with a `scale`").into());
    }
    let told = Told::new(&advice.roles, sketch.cell_kind)?;
    let filled = [(Role::Start, advice.has_start), (Role::Goal, advice.has_goal)];
    let unwanted: Vec<_> = filled.into_iter().filter(|&(_, is_filled)| is_filled).map(|(role, _)| role).collect();

    let mut work = Work { sketch, to_level, grid, heap: Heap::default(), notes: Notes::default() };
    work.note_tile_size(advice);
    for (layer, layer_cast) in sketch.layers.iter().zip(&LayerCast::of_all(&sketch.layers, &told)) {
        let stamper = Stamper { layer, layer_cast, told: &told, scale, cell: grid.cell, unwanted: &unwanted };
        match &layer.content {
            Content::Cells(cells) => work.add_cells(cells, &stamper)?,
            Content::Objects(objects) => objects.iter().try_for_each(|object| work.add_object(object, &stamper))?,
            Content::Picture if layer_cast.is_ignored() => {}
            Content::Picture => {
                work.notes.add_whole(NoteKind::LeftOut, format!("layer `{}`, which is only a picture", layer.name()))
            }
        }
    }

    let Work { heap, mut notes, .. } = work;
    let level = heap.finish(&mut notes).map_err(|excess| excess.at(Place::named(&sketch.source)))?;
    if let Some(start) = level.start.filter(|start| start.x < 0.0) {
        let fault = format!("the start, at {}, is left of the map, whose left edge is a wall", grid.cell_at(start));
        return Err(Problem::new(&sketch.source, fault, "move it onto the map").into());
    }
    let mut notes = notes.finish(&grid);
    notes.extend(told.unused(sketch));
    let drawing = Drawing::new(grid, notes);
    Ok(Import { name: sketch.name.clone(), size, start: level.start, parts: level.parts, zones: level.zones, drawing })
}

struct Work<'a> {
    sketch: &'a Sketch,
    to_level: DAffine2,
    grid: EditorGrid,
    heap: Heap,
    notes: Notes,
}

/// The stamp of one number of a layer's palette, and how it has been used.
struct CellStamp {
    areas: Vec<(Pile, Rect)>,
    remarks: Vec<Remark>,
    count: usize,
    first: DVec2,
}

impl Work<'_> {
    fn note_tile_size(&mut self, advice: &Advice) {
        match (self.sketch.cell_kind, advice.tile_size) {
            (CellKind::Character, None) => {
                let text = format!("a character is {DEFAULT_TILE_SIZE} px square, as no `tileSize` says otherwise");
                self.notes.add_whole(NoteKind::Guessed, text);
            }
            (CellKind::Tile, Some(_)) => {
                let text = "`tileSize` is for text, and this map has its own; `scale` changes its size";
                self.notes.add_whole(NoteKind::Unused, text.to_owned());
            }
            _ => {}
        }
    }

    /// `at` is where the thing is, for an error.
    fn stamp(&self, thing: &Thing, to_level: DAffine2, at: DVec2, stamper: &Stamper) -> Result<Stamp, Problem> {
        let refuse = |fault: &str, cure: &str| {
            let subject = stamper.subject(thing.noun, &label(&thing.tags));
            Problem::new(&self.sketch.source, format!("{subject}, at {}: {fault}", self.grid.cell_at(at)), cure)
        };
        let outlines = [&thing.outline].into_iter().chain(thing.shapes.iter().map(|(_, outline)| outline));
        for corners in outlines.map(|outline| outline.moved(to_level).corners()) {
            if corners.len() > limits::POLYGON_CORNERS {
                let problem = Excess::Corners.at(Place::default());
                return Err(refuse(problem.fault(), problem.cure()));
            }
            if !corners.iter().all(|corner| corner.abs().cmple(DVec2::splat(limits::COORDINATE)).all()) {
                return Err(refuse(
                    &format!("it passes the limit of {} px", brief(limits::COORDINATE)),
                    "move it onto the map",
                ));
            }
        }
        stamper.stamp(thing, to_level).map_err(|wrong| refuse(&wrong.fault, &wrong.cure))
    }

    fn too_many(&self, excess: Excess) -> Problem {
        excess.at(Place::named(&self.sketch.source))
    }

    fn add_object(&mut self, object: &Thing, stamper: &Stamper) -> Result<(), Problem> {
        let at = corner(&object.outline.moved(self.to_level).bounds());
        let stamp = self.stamp(object, self.to_level, at, stamper)?;
        let name = Some(object.tags[0].name.clone()).filter(|name| !name.is_empty());
        for (purpose, area) in stamp.areas {
            self.heap.add_object(purpose, area, name.clone()).map_err(|excess| self.too_many(excess))?;
        }
        for remark in stamp.remarks {
            self.notes.add(remark, 1, at);
        }
        Ok(())
    }

    fn add_cells(&mut self, cells: &Cells, stamper: &Stamper) -> Result<(), Problem> {
        let width = cells.size.x * stamper.scale;
        let mut stamps: Vec<CellStamp> = Vec::new();
        let mut indexes = FxHashMap::default();
        // Different tiles of one wall lie side by side, and are joined here so that they never take memory.
        let mut growing: Option<(Pile, Rect)> = None;
        for run in cells.runs() {
            let at = self.to_level.transform_point2(cells.bottom_left(run.column, run.row));
            let index = *indexes.entry(run.number).or_insert(stamps.len());
            if index == stamps.len() {
                stamps.push(self.cell_stamp(&cells.palette[&run.number], at, stamper)?);
            }
            stamps[index].count += run.length;
            for &(pile, area) in &stamps[index].areas {
                let is_seamless = self.heap.joins_rows_first(pile) && area.width() > width - TINY;
                let (copies, stretch) = if is_seamless { (1, run.length - 1) } else { (run.length, 0) };
                for copy in 0..copies {
                    let left = at.x + area.left + copy as f64 * width;
                    let placed =
                        Rect::new(left, at.y + area.bottom, area.width() + stretch as f64 * width, area.height());
                    match &mut growing {
                        Some((last_pile, last)) if is_seamless && *last_pile == pile && continues(last, &placed) => {
                            last.right = placed.right;
                        }
                        _ => self.add_cell(growing.replace((pile, placed)))?,
                    }
                }
            }
        }
        self.add_cell(growing)?;
        for CellStamp { remarks, count, first, .. } in stamps {
            for remark in remarks {
                self.notes.add(remark, count, first);
            }
        }
        Ok(())
    }

    fn cell_stamp(&mut self, thing: &Thing, first: DVec2, stamper: &Stamper) -> Result<CellStamp, Problem> {
        let stamp = self.stamp(thing, DAffine2::from_scale(DVec2::splat(stamper.scale)), first, stamper)?;
        let areas = stamp.areas.iter().map(|(purpose, area)| (self.heap.pile_for(purpose), *area)).collect();
        Ok(CellStamp { areas, remarks: stamp.remarks, count: 0, first })
    }

    fn add_cell(&mut self, area: Option<(Pile, Rect)>) -> Result<(), Problem> {
        let Some((pile, area)) = area else { return Ok(()) };
        self.heap.add_cell(pile, area).map_err(|excess| self.too_many(excess))
    }
}

fn continues(last: &Rect, next: &Rect) -> bool {
    last.bottom == next.bottom && last.top == next.top && (next.left - last.right).abs() < TINY
}
