//! Reads one layer of an LDtk level.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use glam::{DAffine2, DVec2};
use runner_core::Problem;
use runner_core::import::Place;

use super::SAVE_AGAIN;
use crate::budget::{Budget, Excess};
use crate::json::Json;
use crate::sketch::{Block, Cells, Content, EMPTY, Layer, Noun, Outline, Tags, Thing, Value};

/// A tile's number in a palette is this many times its own, plus its flips, plus one.
const WAYS_TO_FLIP: u32 = 4;
/// What one thing of a palette costs, in items.
const COST_OF_A_THING: usize = 30;

pub struct LayerReader<'a> {
    /// What errors call the level.
    pub source: &'a str,
    /// The project's `defs`.
    pub definitions: &'a Json,
    pub budget: Budget,
}

/// Where the cells of a layer are.
struct Lattice {
    origin: DVec2,
    size: f64,
    columns: usize,
    rows: usize,
}

impl LayerReader<'_> {
    pub fn layer(&mut self, layer: &Json) -> Result<Layer, Problem> {
        let content = match layer.get("__type").text() {
            "IntGrid" => Content::Cells(self.int_grid(layer)?),
            "Tiles" => Content::Cells(self.tiles(layer)?),
            "Entities" => {
                let entities = layer.get("entityInstances").items().iter().map(|entity| self.entity(entity, layer));
                Content::Objects(entities.collect::<Result<_, _>>()?)
            }
            // Its rules paint it from an IntGrid layer, which is what counts.
            "AutoLayer" => Content::Picture,
            other => return Err(self.refuse(layer, &format!("is of an unknown type, `{other}`"))),
        };
        Ok(Layer { tags: vec![Tags::named(layer.get("__identifier").text()).into()], content })
    }

    fn refuse(&self, layer: &Json, fault: &str) -> Problem {
        Problem::new(self.source, format!("layer `{}` {fault}", layer.get("__identifier").text()), SAVE_AGAIN)
    }

    fn passed(&self, excess: Excess) -> Problem {
        excess.at(Place::named(self.source))
    }

    /// The one in `list` of the project's definitions that has this `uid`.
    fn definition(&self, list: &str, uid: &Json) -> &Json {
        self.definitions.get(list).items().iter().find(|one| one.get("uid") == uid).unwrap_or(&Json::Null)
    }

    /// With y up. Older projects have none.
    fn offset(&self, layer: &Json) -> Result<DVec2, Problem> {
        let read = |key: &str| match layer.get(key) {
            Json::Null => Ok(0.0),
            given => given.number().ok_or_else(|| self.refuse(layer, &format!("has a `{key}` that is no number"))),
        };
        Ok(DVec2::new(read("__pxTotalOffsetX")?, -read("__pxTotalOffsetY")?))
    }

    fn lattice(&mut self, layer: &Json) -> Result<Lattice, Problem> {
        let whole = |key: &str| layer.get(key).whole().ok_or_else(|| self.refuse(layer, &format!("has no `{key}`")));
        let columns = whole("__cWid")? as usize;
        let rows = whole("__cHei")? as usize;
        let size = whole("__gridSize")?.max(1);
        self.budget.spend_cells(columns.saturating_mul(rows)).map_err(|excess| self.passed(excess))?;
        Ok(Lattice { origin: self.offset(layer)?, size: size.into(), columns, rows })
    }

    fn int_grid(&mut self, layer: &Json) -> Result<Cells, Problem> {
        let lattice = self.lattice(layer)?;
        let count = lattice.columns * lattice.rows;
        let numbers = match layer.get("intGridCsv") {
            Json::Null => listed_by_place(layer.get("intGrid"), count),
            other => other.wholes().map(Cow::into_owned),
        };
        let numbers = numbers.ok_or_else(|| self.refuse(layer, "holds something that is no IntGrid value"))?;
        if numbers.len() != count {
            return Err(
                self.refuse(layer, &format!("holds {} cells, but its width and height make {count}", numbers.len()))
            );
        }
        let block = Block { column: 0, row: 0, width: lattice.columns, numbers };
        let used = self.used_numbers([&block])?;
        let definition = self.definition("layers", layer.get("layerDefUid"));
        let square = Outline::upright(DVec2::ZERO, DVec2::splat(lattice.size));
        let thing = |number| (number, Thing::new(Noun::Value, value_tags(definition, number), square.clone()));
        Ok(lattice.cells(vec![block], used.into_iter().map(thing).collect(), false))
    }

    fn tiles(&mut self, layer: &Json) -> Result<Cells, Problem> {
        let lattice = self.lattice(layer)?;
        // Tiles may be stacked in one cell, so each is a block of its own.
        let block = |tile: &Json| {
            let [x, y] = tile.get("px").pair()?.map(|place| (place / lattice.size).floor() as i32);
            let flips = tile.get("f").whole().unwrap_or(0) % WAYS_TO_FLIP;
            let number = tile.get("t").whole()?.checked_mul(WAYS_TO_FLIP)?.checked_add(flips + 1)?;
            Some(Block { column: x.into(), row: y.into(), width: 1, numbers: vec![number] })
        };
        let blocks: Option<Vec<_>> = layer.get("gridTiles").items().iter().map(block).collect();
        let blocks = blocks.ok_or_else(|| self.refuse(layer, "has a tile with no place or no number"))?;
        let used = self.used_numbers(&blocks)?;
        let tileset = self.definition("tilesets", layer.get("__tilesetDefUid"));
        let palette = used.into_iter().map(|number| (number, tile(tileset, number - 1, lattice.size))).collect();
        Ok(lattice.cells(blocks, palette, true))
    }

    fn used_numbers<'b>(&mut self, blocks: impl IntoIterator<Item = &'b Block>) -> Result<BTreeSet<u32>, Problem> {
        let mut used = BTreeSet::new();
        for run in blocks.into_iter().flat_map(Block::runs) {
            if used.insert(run.number) {
                self.budget.spend_items(COST_OF_A_THING).map_err(|excess| self.passed(excess))?;
            }
        }
        Ok(used)
    }

    fn entity(&self, entity: &Json, layer: &Json) -> Result<Thing, Problem> {
        let name = entity.get("__identifier").text();
        // Older projects keep these in the definition alone.
        let definition = self.definition("entities", entity.get("defUid"));
        let measure = |key: &str| entity.get(key).number().or_else(|| definition.get(key).number());
        let pivot = match entity.get("__pivot") {
            Json::Null => Some(["pivotX", "pivotY"].map(|key| measure(key).unwrap_or(0.0))),
            given => given.pair(),
        };
        let (Some([x, y]), Some(pivot), Some(width), Some(height)) =
            (entity.get("px").pair(), pivot, measure("width"), measure("height"))
        else {
            return Err(
                self.refuse(layer, &format!("has an entity, `{name}`, whose place, pivot or size cannot be read"))
            );
        };
        let bottom_left = self.offset(layer)? + DVec2::new(x - pivot[0] * width, -(y + (1.0 - pivot[1]) * height));
        let fields = entity.get("fieldInstances").items().iter().filter(|field| !field.get("__value").is_null());
        let property =
            |field: &Json| (field.get("__identifier").text().to_owned(), value(field.get("__value"), entity, layer));
        let tags = Tags {
            name: name.to_owned(),
            classes: entity.get("__tags").items().iter().map(|tag| tag.text().to_owned()).collect(),
            number: None,
            properties: fields.map(property).collect(),
        };
        Ok(Thing::new(Noun::Entity, tags, Outline::upright(bottom_left, DVec2::new(width, height))))
    }
}

impl Lattice {
    fn cells(&self, blocks: Vec<Block>, palette: BTreeMap<u32, Thing>, is_paint: bool) -> Cells {
        Cells { origin: self.origin, size: DVec2::splat(self.size), blocks, palette, is_paint }
    }
}

/// Before LDtk 0.8, only the cells that hold something were listed, and their values started at 0.
fn listed_by_place(cells: &Json, count: usize) -> Option<Vec<u32>> {
    let mut numbers = vec![EMPTY; count];
    for cell in cells.items() {
        *numbers.get_mut(cell.get("coordId").whole()? as usize)? = cell.get("v").whole()?.checked_add(1)?;
    }
    (!cells.is_null()).then_some(numbers)
}

/// A value goes by its name, its group's name and its number.
fn value_tags(layer_definition: &Json, number: u32) -> Tags {
    let mut values = (1..).zip(layer_definition.get("intGridValues").items());
    let found = values.find(|(position, value)| value.get("value").whole().unwrap_or(*position) == number);
    let value = found.map_or(&Json::Null, |(_, value)| value);
    let groups = layer_definition.get("intGridValuesGroups").items().iter();
    let group = groups.filter(|group| group.get("uid") == value.get("groupUid"));
    Tags {
        name: value.get("identifier").text().to_owned(),
        classes: group.map(|group| group.get("identifier").text().to_owned()).collect(),
        number: Some(number),
        properties: Vec::new(),
    }
}

/// A tile goes by the enum values that it is tagged with.
fn tile(tileset: &Json, id_and_flips: u32, size: f64) -> Thing {
    let id = id_and_flips / WAYS_TO_FLIP;
    let flips = id_and_flips % WAYS_TO_FLIP;
    let is_on_it = |tag: &&Json| tag.get("tileIds").wholes().is_some_and(|ids| ids.contains(&id));
    let classes =
        tileset.get("enumTags").items().iter().filter(is_on_it).map(|tag| tag.get("enumValueId").text().to_owned());
    let is_flipped = DVec2::new((flips & 1).into(), (flips >> 1).into());
    let frame = DAffine2::from_translation(is_flipped * size) * DAffine2::from_scale((1.0 - 2.0 * is_flipped) * size);
    Thing::new(Noun::Tile, Tags { classes: classes.collect(), ..Tags::default() }, Outline::Rectangle(frame))
}

/// A point is the way to it from its entity, as `moveBy` takes it.
fn value(json: &Json, entity: &Json, layer: &Json) -> Value {
    let way_to_point = || {
        let [column, row] = entity.get("__grid").pair()?;
        let cells = DVec2::new(json.get("cx").number()? - column, row - json.get("cy").number()?);
        Some(cells * layer.get("__gridSize").number()?)
    };
    match json {
        Json::Flag(flag) => Value::Flag(*flag),
        Json::Number(number) => Value::Number(*number),
        Json::Text(text) => Value::Text(text.clone()),
        Json::Wholes(list) if list.is_empty() => Value::Text(String::new()),
        _ => json.pair().map(DVec2::from).or_else(way_to_point).map_or(Value::Other, Value::Pair),
    }
}
