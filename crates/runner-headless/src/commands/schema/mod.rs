//! `schema`: a JSON Schema for each kind of file that people write, so that editors complete and check it.

mod level;

use std::fmt;
use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use runner_core::{Event, Group, Key, Mode, Outcome, Problems, State, Takes, Tuning, limits};
use serde::Serialize;
use serde_json::{Map, Value, json};

use self::level::level;
use crate::output::{Format, Report, Status};

const DIALECT: &str = "http://json-schema.org/draft-07/schema#";
const TIMES_TABLES: RangeInclusive<u64> = 1..=99;
const DEFAULT_TOLERANCE: f64 = 0.001;

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Tuning,
    Level,
    Scenario,
}

#[derive(Args)]
#[command(
    after_help = "Examples:\n  runner-headless schema tuning > tuning.schema.json\n\nThen start the file with:  #:schema ./tuning.schema.json"
)]
pub struct Flags {
    kind: Kind,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        format.print(&match self.kind {
            Kind::Tuning => Schema::new("Runner tuning", tuning()),
            Kind::Level => Schema::new("Runner level", level()),
            Kind::Scenario => Schema::new("Runner scenario", scenario()),
        })
    }
}

#[derive(Serialize)]
struct Schema(Value);

impl Schema {
    fn new(title: &str, mut schema: Value) -> Self {
        schema["$schema"] = DIALECT.into();
        schema["title"] = title.into();
        Self(schema)
    }
}

impl Report for Schema {}

impl fmt::Display for Schema {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:#}", self.0)
    }
}

fn table(properties: impl Into<Value>, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": properties.into(), "required": required, "additionalProperties": false })
}

/// Wherever a file takes a list, it takes one item alone too.
fn list(item: Value) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

fn described(mut schema: Value, description: &str) -> Value {
    schema["description"] = description.into();
    schema
}

fn whole(range: RangeInclusive<u64>) -> Value {
    json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn one_of<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Value {
    json!({ "enum": all.iter().copied().map(name).collect::<Vec<_>>() })
}

fn tuning_key(key: Key) -> Value {
    let mut schema = match key.takes() {
        Takes::Number(range) => json!({ "type": "number", "minimum": range.start(), "maximum": range.end() }),
        Takes::Whole(range) => whole(*range.start() as u64..=*range.end() as u64),
        Takes::Switch => json!({ "type": "boolean" }),
        Takes::Choice(words) => json!({ "enum": words }),
        _ if key == Key::Tables => list(whole(TIMES_TABLES)),
        _ => list(json!({ "type": "string" })),
    };
    schema["default"] = serde_json::from_str(&Tuning::default().text(key)).unwrap_or_default();
    described(schema, &format!("{} Takes {}.", key.meaning(), key.range_in_words()))
}

fn tuning_keys(keys: impl Iterator<Item = Key>) -> Map<String, Value> {
    keys.map(|key| (key.name().to_owned(), tuning_key(key))).collect()
}

/// A key may stand in its group's table, or at the top of the file.
fn tuning() -> Value {
    let mut properties = Map::new();
    for group in Group::ALL {
        properties.insert(group.name().to_owned(), table(tuning_keys(group.keys()), &[]));
    }
    properties.extend(tuning_keys(Key::ALL.iter().copied()));
    table(properties, &[])
}

fn scenario() -> Value {
    let near = |what: &str| json!({ "type": "number", "description": format!("{what}, within `tolerance`.") });
    let expect = json!({
        "tick": described(whole(0..=limits::TICKS), "When this must hold. Without it, at the end."),
        "tolerance": { "type": "number", "minimum": 0, "default": DEFAULT_TOLERANCE },
        "x": near("The player's left edge"),
        "y": near("The player's feet"),
        "vx": near("The speed to the right"),
        "vy": near("The speed upwards"),
        "peakHeight": near("The highest point so far, above the start"),
        "coins": described(whole(0..=limits::TICKS), "How many coins have been taken."),
        "respawns": described(whole(0..=limits::TICKS), "How many deaths have gone on from a checkpoint."),
        "state": described(one_of(State::EVERY, State::name), "What the player is doing."),
        "event": described(one_of(Event::ALL, Event::name), "Happens in that tick; at the end, in any tick."),
        "outcome": one_of(Outcome::ALL, Outcome::name),
    });
    let properties = json!({
        "name": text("For reports."),
        "mode": one_of(Mode::ALL, Mode::name),
        "seed": whole(0..=u32::MAX.into()),
        "level": { "anyOf": [text("A level file, from this file's folder."), level()] },
        "config": text("The tuning file to guard, from this file's folder. Without it, the level's `config`."),
        "tuning": tuning(),
        "script": text("One step a line: TICKS [left] [right] [up] [down] [sprint] [jump] [tap] [answer=N]."),
        "bot": { "type": "boolean", "description": "The bot plays, in place of a script." },
        "ticks": described(whole(0..=limits::TICKS), "When to stop."),
        "expect": list(table(expect, &[])),
    });
    table(properties, &["expect"])
}
