//! Reads an LDtk project: its worlds, and its levels wherever they are saved.

mod layers;

use std::collections::BTreeMap;

use glam::DVec2;
use runner_core::import::{CellKind, same_name, suggest};
use runner_core::{Problem, Problems, Rect};

use self::layers::LayerReader;
use crate::budget::Budget;
use crate::files::{File, Files, beside, read_named};
use crate::json::Json;
use crate::sketch::{Content, Sketch};

/// Every key that is read. The others, such as each tile that a rule has painted, are most of a project.
const READ_KEYS: &str = "\
    defs layers entities tilesets worlds levels uid identifier defaultGridSize externalRelPath pxWid pxHei layerInstances \
    intGridValues intGridValuesGroups value groupUid enumTags enumValueId tileIds pivotX pivotY width height \
    __identifier __type __cWid __cHei __gridSize __pxTotalOffsetX __pxTotalOffsetY __tilesetDefUid layerDefUid \
    intGridCsv intGrid coordId v gridTiles px t f entityInstances defUid __pivot __grid __tags fieldInstances __value cx cy";
/// In pixels, in a project that gives none.
const USUAL_GRID_SIZE: f64 = 16.0;
const SAVE_AGAIN: &str = "save the project again from LDtk";

pub struct Project {
    /// What errors call it.
    source: String,
    /// From which it names its level files.
    path: String,
    root: Json,
    /// For each level: the index of its world, if the project has worlds, and its own.
    places: Vec<(Option<usize>, usize)>,
    names: Vec<String>,
}

impl Project {
    pub fn parse(file: &File, path: &str) -> Result<Self, Problems> {
        let root = parse(file)?;
        if root.get("defs").is_null() {
            return Err(Problem::new(&file.name, "this is no LDtk project", "check that this is the right file").into());
        }
        let worlds = root.get("worlds").items().iter().enumerate().map(|(index, world)| (Some(index), world));
        let mut places = Vec::new();
        let mut names = Vec::new();
        for (world_index, world) in [(None, &root)].into_iter().chain(worlds) {
            for (index, level) in world.get("levels").items().iter().enumerate() {
                places.push((world_index, index));
                names.push((world.get("identifier").text(), level.get("identifier").text()));
            }
        }
        let names = told_apart(&names);
        Ok(Self { source: file.name.clone(), path: path.to_owned(), root, places, names })
    }

    /// Those of its levels, in the editor's order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The index of the level called `name` or `World/name`.
    pub fn find(&self, name: &str) -> Result<usize, Problem> {
        let full_name = |index: usize| {
            format!("{}/{}", self.world(index).get("identifier").text(), self.listed(index).get("identifier").text())
        };
        let indexes = || 0..self.names.len();
        let exact = indexes().find(|&index| self.names[index] == name);
        let near =
            || indexes().find(|&index| same_name(&self.names[index], name) || same_name(&full_name(index), name));
        exact.or_else(near).ok_or_else(|| {
            let names: Vec<_> = self.names.iter().map(String::as_str).collect();
            Problem::new(&self.source, format!("this project has no level called `{name}`"), suggest(name, &names))
        })
    }

    fn world(&self, index: usize) -> &Json {
        self.places[index].0.map_or(&self.root, |world| &self.root.get("worlds").items()[world])
    }

    /// A level as the project lists it, which may be without its layers.
    fn listed(&self, index: usize) -> &Json {
        &self.world(index).get("levels").items()[self.places[index].1]
    }

    pub fn sketch(&self, index: usize, files: &mut dyn Files) -> Result<Sketch, Problems> {
        let name = &self.names[index];
        let source = format!("{}#{name}", self.source);
        let listed = self.listed(index);
        let own_file = match listed.get("externalRelPath").text() {
            written if !written.is_empty() && listed.get("layerInstances").is_null() => {
                let place = || runner_core::import::Place::named(&source);
                Some(parse(&read_named(files, &beside(&self.path, written), "level file", place)?)?)
            }
            _ => None,
        };
        let level = own_file.as_ref().unwrap_or(listed);
        let size = |key: &str| level.get(key).number().filter(|&size| size > 0.0);
        let (Some(width), Some(height)) = (size("pxWid"), size("pxHei")) else {
            return Err(Problem::new(&source, "this level has no size", SAVE_AGAIN).into());
        };

        let mut reader = LayerReader { source: &source, definitions: self.root.get("defs"), budget: Budget::default() };
        let mut layers = Vec::new();
        for layer in level.get("layerInstances").items() {
            layers.push(reader.layer(layer)?);
        }
        let mut grids: Vec<_> = layers
            .iter_mut()
            .filter_map(|layer| if let Content::Cells(cells) = &mut layer.content { Some(cells) } else { None })
            .collect();
        if grids.iter().all(|cells| cells.is_paint) {
            for cells in &mut grids {
                cells.is_paint = false;
            }
        }
        let usual = self.root.get("defaultGridSize").number().filter(|&size| size >= 1.0).unwrap_or(USUAL_GRID_SIZE);
        let cell = grids.iter().find(|cells| !cells.is_paint).map_or(DVec2::splat(usual), |cells| cells.size);
        let frame = Rect::new(0.0, -height, width, height);
        Ok(Sketch { source, name: Some(name.clone()), frame, cell, cell_kind: CellKind::Tile, layers })
    }
}

fn parse(file: &File) -> Result<Json, Problems> {
    static KEYS: std::sync::LazyLock<rustc_hash::FxHashSet<&str>> =
        std::sync::LazyLock::new(|| READ_KEYS.split_whitespace().collect());
    Json::parse(file, |key| KEYS.contains(key), &mut Budget::default())
}

/// From each level's world and its own name. Only a name that two worlds share needs the world's.
fn told_apart(names: &[(&str, &str)]) -> Vec<String> {
    let mut uses = BTreeMap::new();
    for (_, name) in names {
        *uses.entry(name).or_insert(0) += 1;
    }
    names
        .iter()
        .map(|(world, name)| if uses[name] > 1 { format!("{world}/{name}") } else { (*name).to_owned() })
        .collect()
}
