//! `schema`: a JSON Schema for each kind of file that people write, so that editors complete and check it.

use clap::{Args, ValueEnum};
use runner_core::{Event, Group, Key, Mode, Outcome, State, Takes, Tuning, limits};
use serde_json::{Map, Value, json};

use crate::report::Report;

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
    pub fn run(self) -> Report {
        let (title, mut schema) = match self.kind {
            Kind::Tuning => ("Runner tuning", tuning()),
            Kind::Level => ("Runner level", level()),
            Kind::Scenario => ("Runner scenario", scenario()),
        };
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = title.into();
        Report::new(format!("{schema:#}"), schema)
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

fn whole(least: u64, most: u64) -> Value {
    json!({ "type": "integer", "minimum": least, "maximum": most })
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn one_of<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> Value {
    json!({ "enum": all.iter().copied().map(name).collect::<Vec<_>>() })
}

fn tuning_key(key: Key) -> (String, Value) {
    let mut schema = match key.takes() {
        Takes::Number(range) => json!({ "type": "number", "minimum": range.start(), "maximum": range.end() }),
        Takes::Whole(range) => whole(*range.start() as u64, *range.end() as u64),
        _ if key == Key::Tables => list(whole(1, 99)),
        _ => list(json!({ "type": "string" })),
    };
    schema["default"] = serde_json::from_str(&Tuning::default().text(key)).unwrap_or_default();
    (key.name().to_owned(), described(schema, &format!("{} Takes {}.", key.meaning(), key.range_in_words())))
}

fn tuning() -> Value {
    let groups = Group::ALL
        .iter()
        .map(|group| (group.name().to_owned(), table(group.keys().map(tuning_key).collect::<Map<_, _>>(), &[])));
    table(groups.chain(Key::ALL.iter().copied().map(tuning_key)).collect::<Map<_, _>>(), &[])
}

fn level() -> Value {
    let most = limits::COORDINATE;
    let (place, size) = (
        json!({ "type": "number", "minimum": -most, "maximum": most }),
        json!({ "type": "number", "exclusiveMinimum": 0, "maximum": most }),
    );
    let area = table(json!({ "x": place, "y": place, "width": size, "height": size }), &["x", "y", "width", "height"]);
    let mut solid = area.clone();
    solid["properties"]["oneWay"] = json!({ "type": "boolean", "description": "Solid from above only." });
    let start = json!({ "anyOf": [{ "type": "array", "items": place, "minItems": 2, "maxItems": 2 }, table(json!({ "x": place, "y": place }), &["x", "y"])] });
    let properties = json!({
        "name": text("Shown in the game."),
        "hint": text("Shown before the first press."),
        "start": described(start, "The player's bottom-left corner, in pixels with y up."),
        "goal": described(area.clone(), "Touching it finishes the level."),
        "box": described(list(solid), "What the player stands on. x and y are its bottom-left corner."),
        "hazard": described(list(area), "Touching it kills."),
    });
    table(properties, &["start", "box"])
}

fn scenario() -> Value {
    let near = |what: &str| json!({ "type": "number", "description": format!("{what}, within `tolerance`.") });
    let expect = json!({
        "tick": described(whole(0, limits::TICKS), "When this must hold. Without it, at the end."),
        "tolerance": { "type": "number", "minimum": 0, "default": 0.001 },
        "x": near("The player's left edge"),
        "y": near("The player's feet"),
        "vx": near("The speed to the right"),
        "vy": near("The speed upwards"),
        "peakHeight": near("The highest point so far, above the start"),
        "state": one_of(State::ALL, State::name),
        "event": described(one_of(Event::ALL, Event::name), "Happens in that tick; at the end, in any tick."),
        "outcome": one_of(Outcome::ALL, Outcome::name),
    });
    let properties = json!({
        "name": text("For reports."),
        "mode": one_of(Mode::ALL, Mode::name),
        "seed": whole(0, u32::MAX.into()),
        "level": { "anyOf": [text("A level file, from this file's folder."), level()] },
        "config": text("The tuning file to guard, from this file's folder."),
        "tuning": tuning(),
        "script": text("One step a line: TICKS [left] [right] [jump] [tap]."),
        "bot": { "type": "boolean", "description": "The bot plays, in place of a script." },
        "ticks": described(whole(0, limits::TICKS), "When to stop."),
        "expect": list(table(expect, &[])),
    });
    table(properties, &["expect"])
}
