//! Reads a level from TOML, and reports each fault on its own line.

use strum::VariantArray;

use super::drawing::add_drawing;
use super::foreign::{cure_for, is_a_tuning_key};
use super::heading::{read_config, read_medals, short_text};
use super::part::read_part;
use super::wrapper::WrapperKeys;
use super::zone::read_zone;
use super::{
    CONFIG, DRAWING, FIT_START, Field, GOAL, GRID, HINT, LISTS, MAP, MEDALS, NAME, ROLES, SCALE, SCENERY, START,
    TILE_SIZE, ZONE,
};
use crate::level::import::{Advice, Import, MapReader, NoMaps, Wrapper};
use crate::level::imported::{MapSide, short_name};
use crate::level::refusal::Refusal;
use crate::level::{Heading, Label, Level, LevelBuilder, Material, Part, Scenery, StartKind};
use crate::rect::snap;
use crate::text::{Document, Item, Place, Problem, Problems, Table, file_name_of, suggest, written_keys};

impl Level {
    /// Reads a level file's text. `name` is what errors call the file. One that wraps a map needs `runner-maps`.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        Self::parse_with(name, text, &mut NoMaps)
    }

    /// The same for one that may wrap a map.
    #[doc(hidden)]
    pub fn parse_with(name: &str, text: &str, maps: &mut dyn MapReader) -> Result<Self, Problems> {
        // Counting headers refuses a level just over the limit without the cost of parsing it.
        let headers = LISTS.iter().map(|list| written_keys(text, list.name()).count()).sum();
        if let Err(refusal) = LevelBuilder::check_count(headers) {
            return Err(Problem::new(name, refusal.fault(), refusal.cure()).into());
        }
        let (mut document, table) = Document::parse(name, text);
        let file = file_name_of(name);
        let level = Self::read(&mut document, &table, 0, file.strip_suffix(".toml").unwrap_or(file), maps);
        document.finish(level)
    }

    /// Reads the level in `table`, which starts at `offset`.
    pub(crate) fn read<'a>(
        document: &mut Document<'a>,
        table: &Table<'a>,
        offset: usize,
        default_name: &str,
        maps: &mut dyn MapReader,
    ) -> Option<Self> {
        if is_tuning(table) {
            document.report(offset, "this is a tuning file, not a level", "pass it with --config");
            return None;
        }
        if table.contains_key("expect") && !table.contains_key(START) {
            document.report(offset, "this is a scenario, not a level", "run it with `runner-headless test`");
            return None;
        }
        let keys = Keys::of(document, table);
        accepted(document, offset, LevelBuilder::check_count(keys.lists.iter().map(|list| list.len()).sum()))?;

        let wrapper = keys.wrapper(document);
        let import = wrapper.as_ref().and_then(|wrapper| document.take(maps.read(wrapper)));
        let name_in_map = import.as_ref().and_then(|import| import.name.as_deref()).map(short_name);
        let mut builder = LevelBuilder::new(keys.heading(document, name_in_map.as_deref().unwrap_or(default_name)));
        keys.add_goal(document, &mut builder, import.as_ref());
        if let Some((wrapper, import)) = wrapper.zip(import) {
            document.take(builder.add_import(import, &wrapper.place).map_err(Problems::from));
        } else if let Some(item) = keys.drawing {
            add_drawing(document, &mut builder, item);
        }
        keys.add_parts(document, &mut builder);
        keys.set_start(document, &mut builder);

        let lacks = match builder.finish() {
            Ok(level) => return Some(level),
            Err(lacks) => lacks,
        };
        for lack in lacks {
            // What was written, but wrongly, has been reported already.
            let was_written = if lack == Refusal::NoStart { keys.start.is_some() } else { keys.has_ground() };
            if !was_written && !keys.wrapper.name_a_map() && keys.drawing.is_none() {
                document.report_missing(offset, lack.fault(), lack.cure());
            }
        }
        None
    }
}

impl Wrapper {
    /// What the level file in `text` says of its map; `None` if it has none, or that cannot be read.
    pub fn of(name: &str, text: &str) -> Option<Self> {
        if !Self::is_meant(text) {
            return None;
        }
        let (mut document, table) = Document::parse(name, text);
        Keys::of(&mut document, &table).wrapper(&mut document)
    }

    /// Whether `text` sets `map` or `grid`. It needs no parse, so it works on a broken file.
    pub fn is_meant(text: &str) -> bool {
        written_keys(text, MAP).chain(written_keys(text, GRID)).next().is_some()
    }
}

/// The values of a level's own keys.
struct Keys<'t, 'a> {
    name: Field<'t, 'a>,
    hint: Field<'t, 'a>,
    config: Field<'t, 'a>,
    medals: Field<'t, 'a>,
    scenery: Field<'t, 'a>,
    start: Field<'t, 'a>,
    fit_start: Field<'t, 'a>,
    goal: Field<'t, 'a>,
    drawing: Field<'t, 'a>,
    wrapper: WrapperKeys<'t, 'a>,
    zones: &'t [Item<'a>],
    /// In the order of [`LISTS`].
    lists: [&'t [Item<'a>]; LISTS.len()],
}

impl<'t, 'a> Keys<'t, 'a> {
    fn of(document: &mut Document<'a>, table: &'t Table<'a>) -> Self {
        let [boxes, hazards, slopes, ladders, springs, checkpoints, coins] = LISTS.map(Material::name);
        #[rustfmt::skip]
        let keys = [
            DRAWING, NAME, HINT, CONFIG, MEDALS, SCENERY, START, FIT_START, GOAL, MAP, GRID, SCALE, TILE_SIZE, ROLES,
            ZONE, boxes, hazards, slopes, ladders, springs, checkpoints, coins,
        ];
        let [_drawing, typed_by_people @ ..] = keys;
        let cure = |name: &str| cure_for(name).map_or_else(|| suggest(name, &typed_by_people), str::to_owned);
        let [drawing, name, hint, config, medals, scenery, start, fit_start, goal, rest @ ..] =
            document.fields_with_cure(table, keys, cure);
        let [map, grid, scale, tile_size, roles, lists @ ..] = rest;
        let [zones, lists @ ..] = lists.map(|list| list.map(Document::list).unwrap_or_default());
        let wrapper = WrapperKeys { map, grid, scale, tile_size, roles };
        Self { name, hint, config, medals, scenery, start, fit_start, goal, drawing, wrapper, zones, lists }
    }

    fn has_ground(&self) -> bool {
        LISTS.iter().zip(self.lists).any(|(material, items)| material.is_ground() && !items.is_empty())
    }

    fn wrapper(&self, document: &mut Document<'a>) -> Option<Wrapper> {
        let advice = Advice {
            has_start: self.start.is_some(),
            has_goal: self.goal.is_some(),
            has_ground: self.has_ground(),
            ..Advice::default()
        };
        self.wrapper.read(document, advice)
    }

    /// The line of `item`, to be named later. A level that was written out from a map goes by the map's name, so its
    /// lines would mislead.
    fn lasting_place(&self, document: &Document, item: &Item) -> Place {
        if self.drawing.is_some() { document.whole_place() } else { document.place(item.span().start) }
    }

    fn heading(&self, document: &mut Document<'a>, default_name: &str) -> Heading {
        let name = self.name.and_then(|item| short_text(document, NAME, item));
        let scenery = self.scenery.and_then(|item| document.choice(SCENERY, item, Scenery::ALL, Scenery::name));
        Heading {
            name: name.unwrap_or_else(|| default_name.to_owned()),
            hint: self.hint.and_then(|item| short_text(document, HINT, item)),
            config: self.config.and_then(|item| read_config(document, item, self.lasting_place(document, item))),
            medals: self.medals.and_then(|item| read_medals(document, item)),
            scenery: scenery.unwrap_or_default(),
        }
    }

    fn add_goal(&self, document: &mut Document<'a>, builder: &mut LevelBuilder, import: Option<&Import>) {
        let Some(item) = self.goal else { return };
        if !self.wrapper.name_a_map() || !item.get_ref().is_str() {
            return self.add_piece(document, builder, item, Material::Goal);
        }
        if let Some((edge, import)) = document.choice("edge", item, MapSide::VARIANTS, MapSide::name).zip(import) {
            accepted(document, item.span().start, builder.add(Part::Goal, edge.strip(import), Label::default()));
        }
    }

    fn add_parts(&self, document: &mut Document<'a>, builder: &mut LevelBuilder) {
        for (material, items) in LISTS.into_iter().zip(self.lists) {
            for item in worth_reading(items) {
                self.add_piece(document, builder, item, material);
            }
        }
        for item in worth_reading(self.zones) {
            if let Some(zone) = read_zone(document, item) {
                accepted(document, item.span().start, builder.add_zone(zone));
            }
        }
    }

    fn add_piece(&self, document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>, material: Material) {
        if let Some((part, area, name)) = read_part(document, item, material) {
            let label = Label::of(part, name, || self.lasting_place(document, item));
            accepted(document, item.span().start, builder.add(part, area, label));
        }
    }

    fn set_start(&self, document: &mut Document<'a>, builder: &mut LevelBuilder) {
        let is_fitted = self.fit_start.and_then(|item| document.boolean(FIT_START, item)) == Some(true);
        let kind = if is_fitted { StartKind::Fitted } else { StartKind::Designed };
        let Some(item) = self.start else { return };
        if let Some(position) = document.point(START, item, kind.furthest()) {
            let answer = builder.set_start(position.map(snap), kind, self.lasting_place(document, item));
            accepted(document, item.span().start, answer);
        }
    }
}

/// A list of bare numbers is one mistake, however long it is.
fn worth_reading<'t, 'a>(items: &'t [Item<'a>]) -> &'t [Item<'a>] {
    if items.iter().any(|item| item.get_ref().is_table()) { items } else { &items[..items.len().min(1)] }
}

fn is_tuning(table: &Table) -> bool {
    !table.is_empty() && table.keys().all(|name| is_a_tuning_key(name.get_ref()))
}

/// Reports the builder's refusal, if it is one.
fn accepted(document: &mut Document, offset: usize, answer: Result<(), Refusal>) -> Option<()> {
    if let Err(refusal) = answer {
        document.report(offset, refusal.fault(), refusal.cure());
    }
    answer.ok()
}
