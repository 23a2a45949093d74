//! Reads a Tiled map, as XML or JSON, with its tilesets and templates.

mod attributes;
mod cells;
mod element;
mod from_json;
mod objects;
mod tidy;
mod tiles;

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::rc::Rc;

use glam::{DAffine2, DVec2};
use runner_core::import::CellKind;
use runner_core::{Problem, Problems, Rect};
use rustc_hash::FxHashSet;
use tiled::{LayerType, Loader, Map, ResourceReader};

use self::objects::{outline, point, tags};
use self::tidy::{Tidied, tidy};
use self::tiles::{Flips, Tile};
use crate::files::{File, Files};
use crate::sketch::{Cells, Content, EMPTY, Layer, Noun, Sketch, Tags, Thing};

const SAVE_AGAIN: &str = "save it again from Tiled";

/// The bits of a cell that say which tile it holds. The other four flip and turn it.
const TILE_BITS: u32 = u32::MAX >> 4;
/// The tag that a layer gets whose `type`, in JSON, is none of Tiled's.
const UNKNOWN_LAYER: &str = "the layer";

/// `path` is that of `file`, from which it names other files.
pub fn sketch(file: &File, path: &str, files: &mut dyn Files) -> Result<Sketch, Problems> {
    let mut tidied = tidy(file, path, files)?;
    let documents = std::mem::take(&mut tidied.documents);
    let last = (documents.len() - 1).to_string();
    let map = Loader::with_reader(Documents(documents)).load_tmx_map(last).map_err(|error| {
        Problem::new(
            &file.name,
            format!("this map cannot be read: {error}"),
            "save it and its tilesets again from Tiled",
        )
    })?;
    let cell = DVec2::new(map.tile_width.into(), map.tile_height.into());
    let mut reader = Reader { file, map: &map, cell, tidied, layers: Vec::new() };
    reader.add_layers(&mut map.layers(), &[], DVec2::ZERO)?;

    let size = DVec2::new(map.width.into(), map.height.into()) * cell;
    let whole = Rect::new(0.0, -size.y, size.x, size.y);
    let frame = if reader.tidied.is_infinite { used_part(&reader.layers).unwrap_or(whole) } else { whole };
    Ok(Sketch { source: file.name.clone(), name: None, frame, cell, cell_kind: CellKind::Tile, layers: reader.layers })
}

/// Each is named by its index.
struct Documents(Vec<String>);

impl ResourceReader for Documents {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &std::path::Path) -> io::Result<Self::Resource> {
        let document = path.to_str().and_then(|name| self.0.get(name.parse::<usize>().ok()?));
        document.cloned().map(Cursor::new).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

struct Reader<'a> {
    file: &'a File,
    map: &'a Map,
    cell: DVec2,
    tidied: Tidied,
    layers: Vec<Layer>,
}

impl<'a> Reader<'a> {
    /// `groups` are those that they are in, from the innermost out. A hidden layer counts as any other does.
    fn add_layers(
        &mut self,
        layers: &mut dyn Iterator<Item = tiled::Layer<'a>>,
        groups: &[Rc<Tags>],
        group_offset: DVec2,
    ) -> Result<(), Problem> {
        for layer in layers {
            let own = Rc::new(tags(&layer.name, &layer.user_type, &layer.properties));
            let tags: Vec<_> = [own].into_iter().chain(groups.iter().cloned()).collect();
            let offset = group_offset + point(layer.offset_x, layer.offset_y);
            let content = match layer.layer_type() {
                LayerType::Group(group) => {
                    self.add_layers(&mut group.layers(), &tags, offset)?;
                    continue;
                }
                LayerType::Tiles(_) => Content::Cells(self.cells(&layer, offset)?),
                LayerType::Objects(objects) => Content::Objects(
                    objects.objects().map(|object| self.object(&object, offset)).collect::<Result<_, _>>()?,
                ),
                LayerType::Image(_) => Content::Picture,
            };
            self.layers.push(Layer { tags, content });
        }
        Ok(())
    }

    fn cells(&mut self, layer: &tiled::Layer, origin: DVec2) -> Result<Cells, Problem> {
        let mut blocks = std::mem::take(&mut self.tidied.layers[layer.id() as usize]);
        let mut palette = BTreeMap::new();
        let mut seen = FxHashSet::default();
        for block in &mut blocks {
            // An empty cell may be flipped too.
            for number in &mut block.numbers {
                if *number & TILE_BITS == EMPTY {
                    *number = EMPTY;
                }
            }
            for run in block.runs().filter(|run| seen.insert(run.number)) {
                let tile = self.tile_numbered(run.number & TILE_BITS).ok_or_else(|| {
                    let fault =
                        format!("layer `{}` has a tile of no tileset, at tile {}, {}", layer.name, run.column, run.row);
                    Problem::new(&self.file.name, fault, "in Tiled, add its tileset to the map, or erase it")
                })?;
                self.pay_for(&tile)?;
                palette.insert(run.number, tile.in_cell(Flips::of_number(run.number), self.cell));
            }
        }
        Ok(Cells { origin, size: self.cell, blocks, palette, is_paint: false })
    }

    fn tile_numbered(&self, number: u32) -> Option<Tile> {
        let all = self.tidied.tilesets.iter().zip(self.map.tilesets());
        let (range, tileset) = all.filter(|(range, _)| range.first <= number).max_by_key(|(range, _)| range.first)?;
        Some(Tile::of(tileset, number - range.first, range.count))
    }

    fn pay_for(&mut self, tile: &Tile) -> Result<(), Problem> {
        self.tidied.budget.spend_items(tile.cost()).map_err(|excess| excess.at(self.file.place(None)))
    }

    fn object(&mut self, object: &tiled::Object, offset: DVec2) -> Result<Thing, Problem> {
        let mut thing = match object.get_tile() {
            Some(used) => {
                let tile = Tile::of(used.get_tileset(), used.id() & TILE_BITS, None);
                self.pay_for(&tile)?;
                tile.as_object(object, Flips { horizontal: used.flip_h, vertical: used.flip_v, diagonal: used.flip_d })
            }
            None => {
                Thing::new(Noun::Object, tags(&object.name, &object.user_type, &object.properties), outline(object))
            }
        };
        let outlines = thing.shapes.iter_mut().map(|(_, outline)| outline).chain([&mut thing.outline]);
        for outline in outlines {
            *outline = outline.moved(DAffine2::from_translation(offset));
        }
        Ok(thing)
    }
}

/// The rectangle around every cell that holds a tile or, if none does, around every object.
fn used_part(layers: &[Layer]) -> Option<Rect> {
    let mut of_cells = None;
    let mut of_objects = None;
    let grow =
        |bounds: &mut Option<Rect>, area: Rect| *bounds = Some(bounds.map_or(area, |bounds| bounds.union(&area)));
    for layer in layers {
        match &layer.content {
            Content::Cells(cells) => {
                for run in cells.runs() {
                    let corner = cells.bottom_left(run.column, run.row);
                    grow(&mut of_cells, Rect::new(corner.x, corner.y, run.length as f64 * cells.size.x, cells.size.y));
                }
            }
            Content::Objects(objects) => {
                for object in objects {
                    grow(&mut of_objects, object.outline.bounds());
                }
            }
            Content::Picture => {}
        }
    }
    of_cells.or(of_objects)
}
