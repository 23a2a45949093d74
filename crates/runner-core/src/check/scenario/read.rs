//! Reads a scenario file.

use super::expect::{Claim, Expectation, WrittenClaim};
use super::keys::{
    BOT, CONFIG, Count, EVENT, EXPECT, Figure, LEVEL, MODE, NAME, OUTCOME, SCRIPT, SEED, STATE, TICK, TICKS, TOLERANCE,
    TUNING,
};
use super::{Driver, Scenario, Venue};
use crate::events::Event;
use crate::level::Level;
use crate::level::import::{MapReader, NoMaps, Wrapper};
use crate::limits;
use crate::motion::State;
use crate::replay::Script;
use crate::text::{Document, Item, Problems, Table, printable, written_keys};
use crate::tuning::{Layer, Tuning};
use crate::world::{Mode, Outcome};

const DEFAULT_TOLERANCE: f64 = 0.001;
/// Past the end of the longest run at the highest speed.
const LARGEST_FIGURE: f64 = 1e13;
/// A run respawns at most once a tick, and no level has so many coins.
const LARGEST_COUNT: u64 = limits::TICKS;

impl Scenario {
    /// Whether `text` has what only a scenario has: `[[expect]]`, or a list by that name. It works on a broken file.
    pub fn has_expectations(text: &str) -> bool {
        // A zone's `expect` is a word.
        written_keys(text, EXPECT).any(|rest| rest.trim_start().starts_with(['[', ']', '{']) || rest.trim().is_empty())
    }

    /// Whether `text` is meant as a scenario, even a broken one: it is neither a tuning nor a level that lies beside them.
    pub fn is_meant(text: &str) -> bool {
        text.trim().is_empty()
            || Self::has_expectations(text)
            || Tuning::parse("", text).is_err() && Level::parse("", text).is_err() && Wrapper::of("", text).is_none()
    }

    /// Reads a scenario file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        Self::parse_with(name, text, &mut NoMaps)
    }

    /// The same for one whose level may wrap a map.
    #[doc(hidden)]
    pub fn parse_with(name: &str, text: &str, maps: &mut dyn MapReader) -> Result<Self, Problems> {
        let (mut document, table) = Document::parse(name, text);
        let scenario = read(&mut document, &table, maps);
        document.finish(scenario)
    }
}

fn read<'a>(document: &mut Document<'a>, root: &Table<'a>, maps: &mut dyn MapReader) -> Option<Scenario> {
    let [name, mode, seed, level, config, tuning, script, bot, ticks, expect] =
        document.fields(root, [NAME, MODE, SEED, LEVEL, CONFIG, TUNING, SCRIPT, BOT, TICKS, EXPECT]);
    let name = name.and_then(|item| document.string(NAME, item)).map(printable);
    let config = config.and_then(|item| document.string(CONFIG, item)).map(str::to_owned);
    let venue = match level {
        Some(level) => read_level(document, level, mode, seed, maps),
        None => read_course(document, mode, seed),
    };
    let tuning = match tuning.and_then(|item| document.table(TUNING, item)) {
        Some(table) => Layer::read(document, table),
        None => Layer::default(),
    };
    let driver = read_driver(document, script, bot);
    let ticks = ticks.and_then(|item| document.whole(TICKS, item, 0, limits::TICKS));
    let expectations = read_expectations(document, expect, ticks.unwrap_or(limits::TICKS))?;
    Some(Scenario { name, venue: venue?, config, tuning, driver: driver?, ticks, expectations })
}

fn read_course<'a>(document: &mut Document<'a>, mode: Option<&Item<'a>>, seed: Option<&Item<'a>>) -> Option<Venue> {
    let named_mode = mode.and_then(|item| document.choice(MODE, item, Mode::ALL, Mode::name));
    if named_mode == Some(Mode::Level) {
        document.report(mode?.span().start, "there is no `level` to play", "add level = \"path/to/level.toml\"");
    }
    let seed = match seed {
        Some(item) => document.whole(SEED, item, 0, u32::MAX.into())? as u32,
        None => 0,
    };
    Some(Venue::Course { mode: named_mode.unwrap_or(Mode::Runner), seed })
}

fn read_level<'a>(
    document: &mut Document<'a>,
    level: &Item<'a>,
    mode: Option<&Item<'a>>,
    seed: Option<&Item<'a>>,
    maps: &mut dyn MapReader,
) -> Option<Venue> {
    let named_mode = mode.and_then(|item| document.choice(MODE, item, Mode::ALL, Mode::name));
    let other_mode = if named_mode.is_some_and(|mode| mode != Mode::Level) { mode } else { None };
    if let Some(item) = seed.or(other_mode) {
        let fault = "a level has no course, so no other `mode` and no `seed`";
        document.report(item.span().start, fault, "remove this line, or the `level`");
    }
    Some(match level.get_ref().as_table() {
        Some(table) => Venue::Level(Level::read(document, table, level.span().start, LEVEL, maps)?.into()),
        None => Venue::LevelFile(document.string(LEVEL, level)?.to_owned()),
    })
}

fn read_driver<'a>(document: &mut Document<'a>, script: Option<&Item<'a>>, bot: Option<&Item<'a>>) -> Option<Driver> {
    let is_bot = bot.and_then(|item| document.boolean(BOT, item)) == Some(true);
    let Some(script) = script else {
        return Some(if is_bot { Driver::Bot } else { Driver::Script(Script::default()) });
    };
    let offset = script.span().start;
    if is_bot {
        document.report(offset, "both `script` and `bot` would play", "keep one of them");
    }
    if script.get_ref().as_str().is_some_and(|text| text.ends_with(".txt") && !text.contains('#')) {
        let fault = "`script` holds the steps themselves, not a file's name";
        document.report(offset, fault, "paste its lines between triple quotes");
        return None;
    }
    document.records(SCRIPT, script, Script::read).map(Driver::Script)
}

fn read_expectations<'a>(
    document: &mut Document<'a>,
    list: Option<&Item<'a>>,
    last_tick: u64,
) -> Option<Vec<Expectation>> {
    let items = list.map(Document::list).unwrap_or_default();
    if items.is_empty() {
        let cure = "add an [[expect]] with, for example, outcome = \"finished\"";
        document.report_missing(0, "the scenario checks nothing", cure);
    }
    if items.len() > limits::LIST_ITEMS {
        let fault = format!("the scenario has more than the limit of {} expectations", limits::LIST_ITEMS);
        document.report(0, fault, "split it");
        return None;
    }
    let mut expectations: Vec<_> =
        items.iter().filter_map(|item| read_expectation(document, item, last_tick)).collect();
    expectations.sort_by_key(|expectation| expectation.tick.unwrap_or(u64::MAX));
    Some(expectations)
}

fn read_expectation<'a>(document: &mut Document<'a>, item: &Item<'a>, last_tick: u64) -> Option<Expectation> {
    let table = document.table(EXPECT, item)?;
    let [x, y, vx, vy, peak_height] = Figure::ALL.map(Figure::key);
    let [coins, respawns] = Count::ALL.map(Count::key);
    let keys = [TICK, TOLERANCE, STATE, EVENT, OUTCOME, x, y, vx, vy, peak_height, coins, respawns];
    let [tick, tolerance, state, event, outcome, figures @ .., coins, respawns] = document.fields(table, keys);
    if table.len() == [tick, tolerance].iter().flatten().count() {
        let [_tick, _tolerance, claim_keys @ ..] = keys;
        let cure = format!("give it any of: {}", claim_keys.join(", "));
        document.report_missing(item.span().start, "this [[expect]] checks nothing", cure);
    }
    let tick = tick.and_then(|item| read_tick(document, item, last_tick));
    let tolerance = tolerance.and_then(|item| document.number_in(TOLERANCE, item, 0.0..=LARGEST_FIGURE));
    let tolerance = tolerance.unwrap_or(DEFAULT_TOLERANCE);

    let mut claims = Vec::new();
    let mut add = |document: &Document, item: &Item, claim| {
        claims.push(WrittenClaim { line: document.line_number(item.span().start), claim });
    };
    if let Some(item) = state
        && let Some(state) = document.choice(STATE, item, State::EVERY, State::name)
    {
        add(document, item, Claim::State(state));
    }
    if let Some(item) = event
        && let Some(event) = document.choice(EVENT, item, Event::ALL, Event::name)
    {
        add(document, item, Claim::Event(event));
    }
    if let Some(item) = outcome
        && let Some(outcome) = document.choice(OUTCOME, item, Outcome::ALL, Outcome::name)
    {
        add(document, item, Claim::Outcome(outcome));
    }
    for (figure, item) in Figure::ALL.into_iter().zip(figures) {
        if let Some(item) = item
            && let Some(value) = document.number_in(figure.key(), item, -LARGEST_FIGURE..=LARGEST_FIGURE)
        {
            add(document, item, Claim::Near { figure, value, tolerance });
        }
    }
    for (count, item) in Count::ALL.into_iter().zip([coins, respawns]) {
        if let Some(item) = item
            && let Some(value) = document.whole(count.key(), item, 0, LARGEST_COUNT)
        {
            add(document, item, Claim::Exactly { count, value });
        }
    }
    claims.sort_by_key(|claim| claim.line);
    Some(Expectation { tick, claims })
}

fn read_tick(document: &mut Document, item: &Item, last_tick: u64) -> Option<u64> {
    let tick = document.whole(TICK, item, 0, limits::TICKS)?;
    if tick > last_tick {
        let fault = format!("`tick` = {tick} is after the run stops, at `ticks` = {last_tick}");
        document.report(item.span().start, fault, "raise `ticks`, or remove it");
    }
    Some(tick)
}
