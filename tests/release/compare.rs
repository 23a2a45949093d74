//! Whether what a program prints now still holds everything that the release printed.

use serde_json::{Value, json};

/// Each way in which `now` breaks a reader of `released`. A field named in `loose` keeps only its type.
pub fn json_breaks(released: &Value, now: &Value, loose: &[&str]) -> Vec<String> {
    let mut comparison = Comparison { loose, breaks: Vec::new() };
    comparison.visit("", released, now, false);
    comparison.breaks
}

struct Comparison<'a> {
    loose: &'a [&'a str],
    breaks: Vec<String>,
}

impl Comparison<'_> {
    fn visit(&mut self, path: &str, released: &Value, now: &Value, is_loose: bool) {
        match (released, now) {
            (Value::Object(released), Value::Object(now)) => {
                for (name, value) in released {
                    let path = format!("{path}.{name}");
                    match now.get(name) {
                        Some(now) => self.visit(&path, value, now, is_loose || self.loose.contains(&name.as_str())),
                        None => self.breaks.push(format!("{path} is gone")),
                    }
                }
            }
            (Value::Array(released), Value::Array(now)) => {
                let keeps_length =
                    if is_loose { released.is_empty() == now.is_empty() } else { released.len() == now.len() };
                if !keeps_length {
                    self.breaks.push(format!("{path} had {} items, and has {}", released.len(), now.len()));
                }
                for (index, (released, now)) in released.iter().zip(now).enumerate() {
                    self.visit(&format!("{path}[{index}]"), released, now, is_loose);
                }
            }
            _ if released == now || (is_loose && type_of(released) == type_of(now)) => {}
            _ => self.breaks.push(format!("{path} was {released}, and is {now}")),
        }
    }
}

fn type_of(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "decimal",
        Value::Number(_) => "whole",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

const EVENTS_COLUMN: usize = 8;
const RELEASED_EVENTS: &str = "jumped apex landed ceiling wall hazard nudged died finished answeredRight \
    answeredWrong carried preTimerElapsed currentTimerElapsed timerInterrupted postTimerElapsed playerActionEvaluated";

/// A trace as the release would have written it: with no later columns at the end, and no later events.
pub fn released_part_of_trace(trace: &str) -> Vec<String> {
    let is_released = |word: &&str| *word == "events" || RELEASED_EVENTS.split(' ').any(|event| event == *word);
    let mut rows = Vec::new();
    for line in trace.lines() {
        let cells: Vec<&str> = line.split(',').collect();
        assert!(cells.len() > EVENTS_COLUMN, "a column is gone from {line}");
        let events: Vec<&str> = cells[EVENTS_COLUMN].split(' ').filter(is_released).collect();
        rows.push(format!("{},{}", cells[..EVENTS_COLUMN].join(","), events.join(" ")));
    }
    rows
}

#[test]
fn json_may_gain_fields_and_change_loose_values() {
    let released = json!({"levels": [{"name": "a", "grid": {"x": 2.5}}], "faults": ["one", "two"]});
    let now =
        json!({"coins": 3, "levels": [{"name": "a", "grid": {"x": 8.0, "y": 1}, "proved": true}], "faults": ["1"]});
    assert_eq!(json_breaks(&released, &now, &["grid", "faults"]), [""; 0]);
}

#[test]
fn json_may_not_lose_or_change_anything_else() {
    let cases = [
        (json!({"a": {"b": null}}), json!({"a": {}}), ".a.b is gone"),
        (json!({"a": [0.5]}), json!({"a": [0.5000000000000001]}), ".a[0] was 0.5, and is 0.5000000000000001"),
        (json!({"a": 1}), json!({"a": 1.0}), ".a was 1, and is 1.0"),
        (json!({"a": [1]}), json!({"a": [1, 2]}), ".a had 1 items, and has 2"),
        (json!({"a": []}), json!({"a": {}}), ".a was [], and is {}"),
        (json!({"loose": 1}), json!({"loose": 1.5}), ".loose was 1, and is 1.5"),
        (json!({"loose": "a"}), json!({"loose": null}), ".loose was \"a\", and is null"),
        (json!({"loose": {"x": 1}}), json!({"loose": {"y": 1}}), ".loose.x is gone"),
        (json!({"loose": ["a"]}), json!({"loose": []}), ".loose had 1 items, and has 0"),
    ];
    for (released, now, expected) in cases {
        assert_eq!(json_breaks(&released, &now, &["loose"]), [expected]);
    }
}

#[test]
fn a_trace_may_gain_only_events_and_last_columns() {
    let released = "1,0.1,2,3,4,5,rising,0.2,jumped";
    assert_eq!(released_part_of_trace("1,0.1,2,3,4,5,rising,0.2,coin jumped,7"), [released]);
    assert_ne!(released_part_of_trace("1,0.1,2,3,4,5,rising,0.2,jumped apex"), [released]);
    assert_ne!(released_part_of_trace("1,0.1,7,2,3,4,5,rising,0.2,jumped"), [released]);
}
