//! The scenario file.

use super::expect::{Claim, Expectation, Figure};
use super::{Place, Scenario};
use crate::level::Level;
use crate::limits;
use crate::motion::{Event, State};
use crate::replay::Script;
use crate::text::{Document, Item, Problems, Table, printable, written_keys};
use crate::tuning::{Layer, Tuning};
use crate::world::{Mode, Outcome};

const DEFAULT_TOLERANCE: f64 = 0.001;

impl Scenario {
    /// Whether `text` is meant as a scenario, even a broken one: it is neither a tuning nor a level that lies beside them.
    pub fn is_meant(text: &str) -> bool {
        text.trim().is_empty()
            || written_keys(text, "expect").next().is_some()
            || Tuning::parse("", text).is_err() && Level::parse("", text).is_err()
    }

    /// Reads a scenario file's text. `name` is what errors call the file.
    pub fn parse(name: &str, text: &str) -> Result<Self, Problems> {
        let (mut document, table) = Document::parse(name, text);
        let scenario = read(&mut document, &table);
        document.finish(scenario)
    }
}

fn read<'a>(document: &mut Document<'a>, root: &Table<'a>) -> Option<Scenario> {
    let keys = ["name", "mode", "seed", "level", "config", "tuning", "script", "bot", "ticks", "expect"];
    let [name, mode, seed, level, config, tuning, script, bot, ticks, expect] = document.fields(root, keys);
    let [name, config] = [("name", name), ("config", config)].map(|(key, item)| document.string(key, item?));
    let place = place(document, mode, seed, level);
    let tuning = tuning
        .and_then(|item| document.table("tuning", item))
        .map(|table| Layer::read(document, table))
        .unwrap_or_default();

    let is_bot = bot.and_then(|item| document.boolean("bot", item)) == Some(true);
    if let Some(item) = script.filter(|_| is_bot) {
        document.report(item.span().start, "both `script` and `bot` would play", "keep one of them");
    }
    let names_a_file =
        |item: &&Item| item.get_ref().as_str().is_some_and(|text| text.ends_with(".txt") && !text.contains('#'));
    if let Some(item) = script.filter(names_a_file) {
        document.report(
            item.span().start,
            "`script` holds the steps themselves, not a file's name",
            "paste its lines between triple quotes",
        );
    }
    let script = script
        .filter(|item| !names_a_file(item))
        .and_then(|item| document.records("script", item, Script::read))
        .or((!is_bot).then(Script::default));
    let ticks = ticks.and_then(|item| document.whole("ticks", item, 0, limits::TICKS));

    let items = expect.map_or(&[][..], Document::list);
    if items.is_empty() {
        document.report_missing(
            0,
            "the scenario checks nothing",
            "add an [[expect]] with, for example, outcome = \"finished\"",
        );
    } else if items.len() > limits::LIST_ITEMS {
        document.report(
            0,
            format!("the scenario has more than the limit of {} expectations", limits::LIST_ITEMS),
            "split it",
        );
        return None;
    }
    let mut expectations: Vec<_> =
        items.iter().filter_map(|item| expectation(document, item, ticks.unwrap_or(limits::TICKS))).collect();
    expectations.sort_by_key(|expectation| expectation.tick.unwrap_or(u64::MAX));
    Some(Scenario {
        name: name.map(printable),
        place: place?,
        config: config.map(str::to_owned),
        tuning,
        script,
        ticks,
        expectations,
    })
}

fn place<'a>(
    document: &mut Document<'a>,
    mode: Option<&Item<'a>>,
    seed: Option<&Item<'a>>,
    level: Option<&Item<'a>>,
) -> Option<Place> {
    let named = mode.and_then(|item| Some((item, document.choice("mode", item, Mode::ALL, Mode::name)?)));
    let Some(level) = level else {
        if let Some((item, Mode::Level)) = named {
            document.report(item.span().start, "there is no `level` to play", "add level = \"path/to/level.toml\"");
        }
        let seed = seed.map_or(Some(0), |item| document.whole("seed", item, 0, u32::MAX.into()))?;
        return Some(Place::Course(named.map_or(Mode::Runner, |(_, mode)| mode), seed as u32));
    };
    if let Some(item) = seed.or(named.filter(|(_, mode)| *mode != Mode::Level).map(|(item, _)| item)) {
        document.report(
            item.span().start,
            "a level has no course, so no other `mode` and no `seed`",
            "remove this line, or the `level`",
        );
    }
    match level.get_ref().as_table() {
        Some(table) => {
            Level::read(document, table, level.span().start, "level").map(|level| Place::Level(level.into()))
        }
        None => document.string("level", level).map(|path| Place::LevelFile(path.to_owned())),
    }
}

fn expectation<'a>(document: &mut Document<'a>, item: &Item<'a>, last_tick: u64) -> Option<Expectation> {
    let table = document.table("expect", item)?;
    let keys = ["tick", "tolerance", "state", "event", "outcome", "x", "y", "vx", "vy", "peakHeight"];
    let [tick, tolerance, state, event, outcome, figures @ ..] = document.fields(table, keys);
    if table.len() == usize::from(tick.is_some()) + usize::from(tolerance.is_some()) {
        document.report_missing(
            item.span().start,
            "this [[expect]] checks nothing",
            format!("give it any of: {}", keys[2..].join(", ")),
        );
    }
    let tick = tick.and_then(|item| {
        let tick = document.whole("tick", item, 0, limits::TICKS)?;
        if tick > last_tick {
            document.report(
                item.span().start,
                format!("`tick` = {tick} is after the run stops, at `ticks` = {last_tick}"),
                "raise `ticks`, or remove it",
            );
        }
        Some(tick)
    });
    let tolerance =
        tolerance.and_then(|item| document.number_in("tolerance", item, 0.0, 1e13)).unwrap_or(DEFAULT_TOLERANCE);

    let mut claims = vec![
        state.and_then(|item| Some((item, Claim::State(document.choice("state", item, State::ALL, State::name)?)))),
        event.and_then(|item| Some((item, Claim::Event(document.choice("event", item, Event::ALL, Event::name)?)))),
        outcome.and_then(|item| {
            Some((item, Claim::Outcome(document.choice("outcome", item, Outcome::ALL, Outcome::name)?)))
        }),
    ];
    for (figure, item) in Figure::ALL.into_iter().zip(figures) {
        claims.push(item.and_then(|item| {
            Some((
                item,
                Claim::Near { figure, value: document.number_in(figure.name(), item, -1e13, 1e13)?, tolerance },
            ))
        }));
    }
    let mut claims: Vec<_> =
        claims.into_iter().flatten().map(|(item, claim)| (document.line_number(item.span().start), claim)).collect();
    claims.sort_by_key(|(line, _)| *line);
    Some(Expectation { tick, claims })
}
