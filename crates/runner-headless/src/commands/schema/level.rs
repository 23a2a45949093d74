//! The schema of a level. It cannot compare one value with another, so the reader alone refuses a slope that is too
//! steep, or medals that are out of order.

use std::ops::RangeInclusive;

use runner_core::import::{LONGEST_TEXT, MapSide, Role};
use runner_core::{Expect, Scenery, limits};
use serde_json::{Value, json};

use super::{described, list, one_of, table, text};

/// The lists of parts that can stop a fall. A level needs one of them.
const GROUND: [&str; 4] = ["box", "slope", "ladder", "spring"];

pub fn level() -> Value {
    let medals = json!({ "type": "array", "items": number(limits::MEDAL_SECONDS), "minItems": 3, "maxItems": 3 });
    let config = "A preset, or a tuning file from this file's folder, to play it with. --config replaces it.";
    let properties = json!({
        "name": short_text("Shown in the game."),
        "hint": short_text("Shown before the first press."),
        "config": { "type": "string", "pattern": "\\S", "description": config },
        "medals": described(medals, "The most seconds for gold, silver and bronze, shortest first."),
        "scenery": described(one_of(Scenery::ALL, Scenery::name), "How it looks, which changes no rule. Without it, hills."),
        "start": described(point(), "The player's bottom-left corner, in pixels with y up."),
        "goal": described(json!({ "anyOf": [part(), { "enum": MapSide::ALL.map(MapSide::name) }] }), "Touching it finishes the level. In a map it may be an edge."),
        "fitStart": { "type": "boolean", "description": "A player who has no room at the start begins at the nearest place that has." },
        "map": { "type": "string", "pattern": "\\S", "description": "A Tiled, LDtk or text map, from this file's folder: castle.tmx, world.ldtk#Top." },
        "grid": text("A text map, written here."),
        "scale": described(number(limits::MAP_SCALE), "Multiplies every length in the map."),
        "tileSize": described(number(limits::TEXT_TILE_SIZE), "The pixels that a character of a text map is wide and high."),
        "roles": described(roles(), "What each layer, object, class, true property, IntGrid value, entity or character is."),
        "drawing": { "type": "object", "description": "A map as the game keeps it, once it has been read." },
        "box": described(list(solid()), "What the player stands on. x and y are its bottom-left corner."),
        "hazard": described(list(moving(part())), "Touching it kills."),
        "slope": described(list(slope()), "A solid right triangle, at most twice as high as wide."),
        "ladder": described(list(part()), "Up and down climb it. Its top is a one-way floor."),
        "spring": described(list(spring()), "Solid from above. Landing on it throws the player up."),
        "checkpoint": described(list(part()), "After touching it, a death goes on from it."),
        "coin": described(list(coin()), "Taken once, on touch. It is 20 px, or a square of `width` or `height` alone."),
        "zone": described(list(zone()), "An area that does nothing in play. `verify` checks what is expected of it."),
    });
    let mut level = table(properties, &[]);
    let of_parts =
        GROUND.map(|list| json!({ "required": ["start", list], "properties": { "goal": { "type": "object" } } }));
    let of_a_map = ["map", "grid", "drawing"].map(|key| json!({ "required": [key] }));
    level["anyOf"] = of_parts.into_iter().chain(of_a_map).collect();
    level["not"] = json!({ "required": ["map", "grid"] });
    level
}

fn roles() -> Value {
    let names = |role: Role| {
        let names = list(json!({ "type": ["string", "integer"] }));
        (role.name().to_owned(), described(names, &format!("The names of what has the role `{}`.", role.name())))
    };
    table(Value::Object(Role::ALL.into_iter().map(names).collect()), &[])
}

fn short_text(description: &str) -> Value {
    let mut schema = text(description);
    schema["maxLength"] = LONGEST_TEXT.into();
    schema
}

fn number(range: RangeInclusive<f64>) -> Value {
    json!({ "type": "number", "minimum": range.start(), "maximum": range.end() })
}

fn coordinate() -> Value {
    number(-limits::COORDINATE..=limits::COORDINATE)
}

fn point() -> Value {
    let as_list = json!({ "type": "array", "items": coordinate(), "minItems": 2, "maxItems": 2 });
    let axes = json!({ "x": described(coordinate(), "To the right."), "y": described(coordinate(), "Up.") });
    json!({ "anyOf": [as_list, table(axes, &["x", "y"])] })
}

/// The keys that every part has.
fn part() -> Value {
    let size = json!({ "type": "number", "exclusiveMinimum": 0, "maximum": limits::COORDINATE });
    let properties = json!({
        "x": described(coordinate(), "Its left edge, in pixels."),
        "y": described(coordinate(), "Its bottom edge, in pixels with y up."),
        "width": described(size.clone(), "In pixels."),
        "height": described(size, "In pixels."),
        "name": short_text("What reports and plots call it."),
    });
    table(properties, &["x", "y", "width", "height"])
}

/// A part that needs one more key.
fn part_with(key: &str, value: Value) -> Value {
    let mut schema = part();
    schema["properties"][key] = value;
    schema["required"] = json!(["x", "y", "width", "height", key]);
    schema
}

fn moving(mut part: Value) -> Value {
    part["properties"]["moveBy"] = described(point(), "How far it goes before it turns back, in pixels with y up.");
    part["properties"]["period"] =
        described(number(limits::PERIOD_SECONDS), "The seconds that it takes there and back.");
    part["dependencies"] = json!({ "moveBy": ["period"], "period": ["moveBy"] });
    part
}

fn solid() -> Value {
    let mut schema = moving(part());
    schema["properties"]["oneWay"] =
        json!({ "type": "boolean", "description": "Solid from above only. No other box can move." });
    schema["if"] = json!({ "required": ["moveBy"] });
    schema["then"] = json!({ "required": ["oneWay"], "properties": { "oneWay": { "const": true } } });
    schema
}

fn slope() -> Value {
    part_with("rises", json!({ "enum": ["left", "right"], "description": "The side on which it is highest." }))
}

fn spring() -> Value {
    let height = described(number(limits::BOUNCE_HEIGHT), "How far above its top it throws the player, in pixels.");
    part_with("bounceHeight", height)
}

fn zone() -> Value {
    part_with("expect", described(one_of(Expect::ALL, Expect::name), "Unavoidable: no route to the goal misses it."))
}

fn coin() -> Value {
    let mut schema = part();
    schema["required"] = json!(["x", "y"]);
    schema
}
