//! The JSON Schemas that `schema` prints.

use runner_core::Level;
use runner_core::check::Scenario;
use runner_io::files_in;
use runner_tests::{Scratch, repo};

struct Schema {
    schemas: boon::Schemas,
    index: boon::SchemaIndex,
}

impl Schema {
    fn of(kind: &str) -> Self {
        let mut compiler = boon::Compiler::new();
        let mut schemas = boon::Schemas::new();
        compiler.add_resource("urn:schema", printed(kind)).unwrap();
        let index = compiler.compile("urn:schema", &mut schemas).unwrap();
        Self { schemas, index }
    }

    fn check(&self, text: &str) -> Result<(), String> {
        self.schemas.validate(&toml::from_str(text).unwrap(), self.index).map_err(|error| format!("{error:#}"))
    }
}

fn printed(kind: &str) -> serde_json::Value {
    Scratch::default().headless(&format!("schema {kind}")).exits(0).json()
}

#[test]
fn each_schema_accepts_the_shipped_files_and_refuses_mistakes() {
    for (kind, folder, mistakes) in [
        (
            "tuning",
            "configs/presets",
            &["jumpHieght = 80", "fuel = 20", "[course]\nfuel = 0.1", "dropThrough = 'yes'", "[view]\ntileSize = -1"][..],
        ),
        (
            "level",
            "configs/levels",
            &[
                "start = [1, 2]",
                "start = [1]\nbox = []",
                "start = [1, 2]\n[[box]]\nx = 0\ny = 0\nwidth = 0\nheight = 1",
            ],
        ),
        (
            "scenario",
            "tests/scenarios",
            &["script = '1'", "expect = { state = 'flying' }", "expect = { x = 1 }\ntuning = { fuel = -1 }"],
        ),
    ] {
        let schema = Schema::of(kind);
        let check = |text: &str| schema.check(text);
        for path in files_in(&repo(folder), &["toml"]).unwrap() {
            assert_eq!(check(&std::fs::read_to_string(&path).unwrap()), Ok(()), "{path:?}");
        }
        for mistake in mistakes {
            assert!(check(mistake).is_err(), "{mistake}");
        }
    }
}

const ROOM: &str = "start = [0, 0]\nladder = { x = 0, y = 0, width = 9, height = 9 }";

#[test]
fn the_schema_and_the_reader_agree_on_each_key_of_each_part() {
    let schema = Schema::of("level");
    let long_name = format!(", name = '{}'", "n".repeat(201));
    let extras = [
        "",
        ", name = 'a'",
        ", name = 1",
        &long_name,
        ", colour = 'red'",
        ", oneWay = true",
        ", oneWay = false",
        ", rises = 'left'",
        ", rises = 'right'",
        ", rises = 'up'",
        ", bounceHeight = 0.1",
        ", bounceHeight = 0",
        ", bounceHeight = 100001",
        ", moveBy = [5, -5]",
        ", period = 2",
        ", moveBy = [5, -5], period = 2",
        ", moveBy = { x = 5, y = -5 }, period = 3600",
        ", moveBy = [5], period = 2",
        ", moveBy = [5, -5], period = 0",
        ", oneWay = true, moveBy = [5, -5], period = 2",
        ", oneWay = false, moveBy = [5, -5], period = 2",
        ", oneWay = true, period = 2",
    ];
    for table in ["box", "hazard", "slope", "ladder", "spring", "checkpoint", "coin", "goal"] {
        let ground = if table == "ladder" { "start = [0, 0]" } else { ROOM };
        let mut accepted = 0;
        for size in ["", ", width = 9", ", height = 9", ", width = 9, height = 9", ", width = 0, height = 9"] {
            for extra in extras {
                let text = format!("{ground}\n{table} = {{ x = 50, y = 0{size}{extra} }}");
                let is_read = Level::parse("l", &text).is_ok();
                assert_eq!(schema.check(&text).is_ok(), is_read, "{text}");
                accepted += usize::from(is_read);
            }
        }
        assert!(accepted > 0, "{table}");
    }
}

#[test]
fn the_schemas_and_the_readers_agree_on_a_levels_heading_and_a_scenarios_claims() {
    let [level, scenario] = ["level", "scenario"].map(Schema::of);
    for (line, is_right) in [
        ("config = 'classic'", true),
        ("config = ' '", false),
        ("medals = [0.01, 2, 1000000]", true),
        ("medals = [0.009, 2, 3]", false),
        ("medals = [1, 2, 1000001]", false),
        ("medals = [1, 2]", false),
        ("scenery = 'citadel'", true),
        ("scenery = 'moon'", false),
    ] {
        let text = format!("{line}\n{ROOM}");
        assert_eq!([level.check(&text).is_ok(), Level::parse("l", &text).is_ok()], [is_right; 2], "{line}");
    }
    for (claim, is_right) in [
        ("coins = 0", true),
        ("coins = 1.5", false),
        ("respawns = 2", true),
        ("respawns = -1", false),
        ("state = 'climbing'", true),
        ("event = 'bounced'", true),
        ("event = 'sprang'", false),
    ] {
        let text = format!("expect = {{ {claim} }}\n[level]\n{ROOM}");
        assert_eq!([scenario.check(&text).is_ok(), Scenario::parse("s", &text).is_ok()], [is_right; 2], "{claim}");
    }
    for path in files_in(&repo("configs/campaign"), &["toml"]).unwrap() {
        assert_eq!(level.check(&std::fs::read_to_string(&path).unwrap()), Ok(()), "{path:?}");
    }
}

#[test]
fn the_schema_and_the_reader_agree_on_a_wrapper() {
    let schema = Schema::of("level");
    let scratch = Scratch::default();
    for (line, is_right) in [
        ("", true),
        ("goal = 'top'\nscale = 0.5\ntileSize = 8\nfitStart = true", true),
        ("roles = { solid = ['S', 7], ignore = 'E' }", true),
        ("zone = { x = 0, y = 0, width = 1, height = 1, expect = 'unavoidable' }", true),
        ("zone = { x = 0, y = 0, width = 1, height = 1 }", false),
        ("goal = 'up'", false),
        ("scale = 0", false),
        ("roles.water = ['~']", false),
        ("map = 'a.tmx'", false),
    ] {
        let text = format!("grid = 'P#'\n{line}");
        let is_read = scratch.write("l.toml", &text).headless("import l.toml").status == Some(0);
        assert_eq!([schema.check(&text).is_ok(), is_read], [is_right; 2], "{line}");
    }
    assert!(schema.check(&format!("goal = 'top'\n{ROOM}")).is_err());
}
