//! What `runner-headless` prints for scripts to read.

use serde_json::{Value, json};

use crate::compare::{json_breaks, released_part_of_trace};
use crate::{frozen, scratch_with_inputs};

/// A file of TOML, as JSON.
fn read_toml(path: &str) -> Value {
    toml::from_str(&frozen(path)).unwrap()
}

#[test]
fn every_command_prints_what_it_did() {
    let scratch = scratch_with_inputs();
    let mut breaks = Vec::new();
    for (name, case) in read_toml("commands.toml").as_object().unwrap() {
        let args = case["args"].as_str().unwrap();
        let loose: Vec<&str> = case["loose"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        let ran = scratch.headless(&format!("{args} --json"));
        if json!(ran.status) != case["status"] {
            breaks.push(format!("{args}: the exit status was {}, and now {ran:?}", case["status"]));
            continue;
        }

        let released = serde_json::from_str(&frozen(&format!("printed/{name}.json"))).unwrap();
        for broken in json_breaks(&released, &ran.json(), &loose) {
            breaks.push(format!("{args}: {broken}"));
        }
        if args.contains("--trace") {
            let released = frozen(&format!("printed/{name}.csv"));
            if released.lines().ne(released_part_of_trace(&scratch.read("trace.csv"))) {
                breaks.push(format!("{args}: the trace differs from printed/{name}.csv"));
            }
        }
    }
    assert!(breaks.is_empty(), "{}", breaks.join("\n"));
}

#[test]
fn bad_input_exits_with_2_and_prints_no_json() {
    let scratch = scratch_with_inputs();
    for args in ["jump --set fuel=-1", "run --level absent.toml", "replay room.toml", "verify", "course --seed -1"] {
        let ran = scratch.headless(&format!("{args} --json")).exits(2);
        assert!(ran.stdout.is_empty() && !ran.stderr.is_empty(), "{args}: {ran:?}");
    }
}

/// A schema changes shape as its format grows, so it is held to what it accepts.
#[test]
fn the_schemas_accept_the_released_files() {
    let scratch = scratch_with_inputs();
    let kinds = [
        ("tuning", vec!["tuning", "changed"]),
        ("level", vec!["room", "ledge", "levels/4-scaffold", "levels/5-needlework", "levels/workshop"]),
        ("scenario", vec!["scenarios/bot", "scenarios/ceiling", "scenarios/files", "scenarios/tap"]),
    ];
    for (kind, files) in kinds {
        let mut compiler = boon::Compiler::new();
        compiler.add_resource("urn:schema", scratch.headless(&format!("schema {kind}")).exits(0).json()).unwrap();
        let mut schemas = boon::Schemas::new();
        let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
        for file in files {
            if let Err(error) = schemas.validate(&read_toml(&format!("inputs/{file}.toml")), schema) {
                panic!("{file}: {error:#}");
            }
        }
        assert!(schemas.validate(&json!({"noSuchKey": 1}), schema).is_err(), "{kind}");
    }
}
