//! Reads a level from TOML, and reports each fault on its own line.

use super::foreign::{cure_for, is_a_tuning_key};
use super::part::read_part;
use super::zone::read_zone;
use super::{CONFIG, GOAL, HINT, LISTS, MEDALS, NAME, SCENERY, START, ZONE};
use crate::level::refusal::Refusal;
use crate::level::{Config, Heading, Level, LevelBuilder, Material, Medal, Medals, Scenery, StartKind};
use crate::limits::MEDAL_SECONDS;
use crate::rect::snap;
use crate::text::{Document, Item, ListOf, Problem, Problems, Table, printable, suggest, written_keys};

const LONGEST_TEXT: usize = 200;

impl Level {
    /// Reads a level file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        // Counting headers refuses a level just over the limit without the cost of parsing it.
        let headers = LISTS.iter().map(|list| written_keys(text, list.name()).count()).sum();
        if let Err(refusal) = LevelBuilder::check_count(headers) {
            return Err(Problem::new(name, refusal.fault(), refusal.cure()).into());
        }
        let (mut document, table) = Document::parse(name, text);
        let file = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let level = Self::read(&mut document, &table, 0, file.strip_suffix(".toml").unwrap_or(file));
        document.finish(level)
    }

    /// Reads the level in `table`, which starts at `offset`.
    pub(crate) fn read<'a>(
        document: &mut Document<'a>,
        table: &Table<'a>,
        offset: usize,
        default_name: &str,
    ) -> Option<Self> {
        if is_tuning(table) {
            document.report(offset, "this is a tuning file, not a level", "pass it with --config");
            return None;
        }
        if table.contains_key("expect") && !table.contains_key(START) {
            document.report(offset, "this is a scenario, not a level", "run it with `runner-headless test`");
            return None;
        }
        let [boxes, hazards, slopes, ladders, springs, checkpoints, coins] = LISTS.map(Material::name);
        let keys = [
            NAME,
            HINT,
            CONFIG,
            MEDALS,
            SCENERY,
            START,
            GOAL,
            ZONE,
            boxes,
            hazards,
            slopes,
            ladders,
            springs,
            checkpoints,
            coins,
        ];
        let cure = |name: &str| cure_for(name).map_or_else(|| suggest(name, &keys), str::to_owned);
        let [name, hint, config, medals, scenery, start, goal, zones, lists @ ..] =
            document.fields_with_cure(table, keys, cure);
        let lists = lists.map(|list| list.map(Document::list).unwrap_or_default());
        accepted(document, offset, LevelBuilder::check_count(lists.iter().map(|list| list.len()).sum()))?;

        let scenery = scenery.and_then(|item| document.choice(SCENERY, item, Scenery::ALL, Scenery::name));
        let mut builder = LevelBuilder::new(Heading {
            name: name.and_then(|item| short_text(document, NAME, item)).unwrap_or_else(|| default_name.to_owned()),
            hint: hint.and_then(|item| short_text(document, HINT, item)),
            config: config.and_then(|item| read_config(document, item)),
            medals: medals.and_then(|item| read_medals(document, item)),
            scenery: scenery.unwrap_or_default(),
        });
        let mut was_ground_written = false;
        for (material, items) in LISTS.into_iter().zip(lists) {
            was_ground_written |= material.is_ground() && !items.is_empty();
            // A list of bare numbers is one mistake, however long it is.
            let has_tables = items.iter().any(|item| item.get_ref().is_table());
            for item in items.iter().take(if has_tables { items.len() } else { 1 }) {
                add_piece(document, &mut builder, item, material);
            }
        }
        if let Some(item) = goal {
            add_piece(document, &mut builder, item, Material::Goal);
        }
        for item in zones.map(Document::list).unwrap_or_default() {
            if let Some(zone) = read_zone(document, item) {
                accepted(document, item.span().start, builder.add_zone(zone));
            }
        }
        if let Some(item) = start {
            set_start(document, &mut builder, item);
        }

        let lacks = match builder.finish() {
            Ok(level) => return Some(level),
            Err(lacks) => lacks,
        };
        for lack in lacks {
            // What was written, but wrongly, has been reported already.
            let was_written = if lack == Refusal::NoStart { start.is_some() } else { was_ground_written };
            if !was_written {
                document.report_missing(offset, lack.fault(), lack.cure());
            }
        }
        None
    }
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

pub(super) fn short_text<'a>(document: &mut Document<'a>, key: &str, item: &Item<'a>) -> Option<String> {
    let text = document.string(key, item)?;
    if text.chars().count() > LONGEST_TEXT {
        document.report(item.span().start, format!("`{key}` is longer than {LONGEST_TEXT} letters"), "shorten it");
    }
    Some(printable(text))
}

fn set_start<'a>(document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>) {
    let offset = item.span().start;
    if let Some(position) = document.point(START, item, StartKind::Designed.furthest()) {
        let answer = builder.set_start(position.map(snap), StartKind::Designed, document.place(offset));
        accepted(document, offset, answer);
    }
}

fn add_piece<'a>(document: &mut Document<'a>, builder: &mut LevelBuilder, item: &Item<'a>, material: Material) {
    if let Some((part, area, label)) = read_part(document, item, material) {
        accepted(document, item.span().start, builder.add(part, area, label));
    }
}

fn read_config<'a>(document: &mut Document<'a>, item: &Item<'a>) -> Option<Config> {
    let config = document.string(CONFIG, item)?.trim();
    if config.is_empty() {
        let cure = "name a preset, like \"classic\", or a tuning file beside the level; or remove the key";
        document.report(item.span().start, format!("`{CONFIG}` is empty"), cure);
        return None;
    }
    Some(Config { name: config.to_owned(), place: document.place(item.span().start) })
}

fn read_medals(document: &mut Document, item: &Item) -> Option<Medals> {
    const CURE: &str = "give the seconds for gold, silver and bronze, shortest first, like medals = [20, 30, 45]";
    document.expect_list(MEDALS, ListOf::Numbers);
    let [gold, silver, bronze] = Document::list(item) else {
        document.report(item.span().start, format!("`{MEDALS}` is not three times"), CURE);
        return None;
    };
    let mut read = |medal: Medal, item| {
        document.number_in(&format!("{MEDALS} {}", medal.name()), item, *MEDAL_SECONDS.start(), *MEDAL_SECONDS.end())
    };
    let [gold, silver, bronze] = [read(Medal::Gold, gold), read(Medal::Silver, silver), read(Medal::Bronze, bronze)];
    let medals = Medals::new([gold?, silver?, bronze?]);
    if medals.is_none() {
        document.report(item.span().start, format!("the times of `{MEDALS}` are out of order"), CURE);
    }
    medals
}
