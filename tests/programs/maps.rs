//! Maps, in each command.

use runner_tests::{Scratch, assert_near, repo};
use serde_json::json;

/// A wall of eight tiles of 40 px, which no jump clears, and a teleporter that is not read.
fn walled_map(wall: &str) -> String {
    let rows = format!("0,0,{wall},0,").repeat(8) + "1,1,1,1";
    format!(
        "<map width='4' height='9' tilewidth='40' tileheight='40'><tileset firstgid='1' source='sets/rock.tsx'/>
        <layer name='ground' width='4' height='9'><data encoding='csv'>{rows}</data></layer>
        <objectgroup name='things'><object name='start' x='0' y='320'/><object name='teleporter' x='40' y='280' width='9' height='9'/>
        <object name='goal' x='130' y='300' width='20' height='20'/></objectgroup></map>"
    )
}

fn scratch_with_map(wall: &str) -> Scratch {
    let scratch = Scratch::default();
    scratch
        .write("maps/m.tmx", walled_map(wall))
        .write("maps/sets/rock.tsx", "<tileset tilewidth='40' tileheight='40'/>");
    scratch
}

/// Levels `Open`, `Shut` and `Empty`, the last with no start.
fn project() -> String {
    let level = |name: &str, middle: u32, entities: &[(&str, u32)]| {
        let entity = |&(name, x): &(&str, u32)| json!({ "__identifier": name, "px": [x, 400], "__pivot": [0, 1], "width": 30, "height": 30 });
        let layers = json!([
            { "__identifier": "Things", "__type": "Entities", "entityInstances": Vec::from_iter(entities.iter().map(entity)) },
            { "__identifier": "Walls", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 400, "intGridCsv": [0, middle, 0, 1, 1, 1] },
        ]);
        json!({ "identifier": name, "pxWid": 1200, "pxHei": 800, "layerInstances": layers })
    };
    let marks = [("Player", 300), ("Exit", 850)];
    json!({ "defs": {}, "levels": [level("Empty", 0, &[]), level("Open", 0, &marks), level("Shut", 1, &marks)] })
        .to_string()
}

#[test]
fn a_no_says_what_was_left_out_and_gives_the_editors_tile() {
    let scratch = scratch_with_map("1");
    let verdict =
        "maps/m.tmx: NOT winnable, with some of the map left out\n    left out: object `teleporter` in layer `things`";
    // The player stands against the wall, which is column 2, on the floor, which is row 8.
    let ran = scratch
        .headless("verify --level maps/m.tmx")
        .exits(1)
        .says(&[verdict, "x = 55, y = 40 (tile 1, 7 of the map)"]);
    assert!(ran.stderr.contains("note: maps/m.tmx: guessed: layer `ground` is solid"));
    let level = scratch.headless("verify --level maps/m.tmx --json").json()["levels"][0].clone();
    assert_eq!(
        (&level["nearest"]["tile"], &level["notes"][3]["kind"]),
        (&json!({ "x": 1, "y": 7 }), &json!("leftOut"))
    );

    scratch.write("l.toml", "map = 'maps/m.tmx'\nroles.ignore = 'teleporter'");
    scratch.headless("verify --level l.toml").exits(1).says(&["l.toml: NOT winnable\n"]);
}

#[test]
fn strict_fails_whatever_a_typo_could_keep_from_being_checked() {
    let scratch = scratch_with_map("0");
    scratch.headless("verify --level maps").exits(0);
    scratch.headless("verify --level maps --strict").exits(1).says(&["FAIL maps/m.tmx: left out: object `teleporter`"]);
    scratch.write("maps/l.toml", "map = 'm.tmx'\nroles.ignore = 'teleporter'");
    scratch.headless("verify --level maps --strict").exits(0);

    scratch.write("maps/n.tmx", walled_map("0").replace("'start'", "'strat'"));
    assert_eq!(scratch.headless("verify --level maps --json").exits(0).json()["unchecked"], json!(["maps/n.tmx"]));
    scratch.headless("verify --level maps --strict").exits(1).says(&["FAIL maps/n.tmx: it has no start"]);

    scratch.write("maps/m.tmx", walled_map("0").replace("'goal'", "'teleporter'"));
    scratch.write("maps/l.toml", "map = 'm.tmx'\n[roles]\nignore = 'teleporter'\ngoal = 'right'");
    let words = ["it has no goal", "at maps/l.toml:4", "move goal = \"right\" above [roles]"];
    scratch.headless("verify --level maps/l.toml --strict").exits(1).says(&words);
}

#[test]
fn a_mistyped_path_is_met_with_the_likely_one() {
    let scratch = scratch_with_map("0");
    scratch.headless("verify --level maps/mm.tmx").exits(2).says(&["did you mean maps/m.tmx?"]);
    scratch.headless("verify --level maps/m.tmx#Top").exits(2).says(&["only an LDtk project"]);
}

#[test]
fn diff_says_so_too() {
    let scratch = scratch_with_map("1");
    scratch.write("high.toml", "jumpHeight = 400");
    let words =
        ["BROKEN", "tile 2, -1 of the map", "may yet be winnable as it is drawn:\n- left out: object `teleporter`"];
    scratch.headless("diff high.toml classic --level maps").exits(1).says(&words);
}

#[test]
fn what_import_prints_plays_as_the_map_does_and_a_replay_needs_neither() {
    let scratch = Scratch::default();
    let imported = scratch.headless("import @configs/maps/castle.tmx").exits(0).says(&[
        "# guessed: layer `ground`",
        "[[slope]]",
        "[[zone]]",
    ]);
    scratch.write("plain.toml", &imported.stdout);
    let played =
        scratch.headless("run --bot --level @configs/maps/castle.tmx --record r.replay --json").exits(0).json();
    assert_eq!(played["outcome"], "finished");
    assert_eq!(scratch.headless("run --bot --level plain.toml --json").json(), played);
    assert_eq!(scratch.headless("replay r.replay --json").exits(0).json()["checksum"], played["checksum"]);
    assert!(imported.stdout.ends_with(&scratch.headless("import plain.toml").exits(0).stdout));
}

#[test]
fn import_gives_json_and_takes_a_built_in_level() {
    let imported = scratch_with_map("0").headless("import maps/m.tmx --json").exits(0).json();
    assert_eq!(imported["parts"][0], json!({ "kind": "box", "x": 0.0, "y": 0.0, "width": 160.0, "height": 40.0 }));
    assert_near(&imported["start"][1], 40.0);
    Scratch::default().headless("import 01-rolling-hills").exits(0).says(&["config = \"campaign\"", "medals = ["]);
}

#[test]
fn a_projects_levels_are_listed_named_or_all_checked() {
    let scratch = Scratch::default();
    scratch.write("w/w.ldtk", project());
    let listed = scratch.headless("import w/w.ldtk --list").exits(0).stdout;
    assert_eq!(listed, "w/w.ldtk#Empty  (no start)\nw/w.ldtk#Open\nw/w.ldtk#Shut\n");
    assert!(
        scratch
            .headless("verify --level w/w.ldtk")
            .exits(0)
            .stderr
            .contains("only `Open` is checked; --level 'w/w.ldtk#*'")
    );
    scratch.headless("verify --level w/w.ldtk#Shut").exits(1);
    scratch.headless("run --level w/w.ldtk#Empty").exits(2).says(&["the level `Empty` has no start"]);
    for all in ["w/w.ldtk#*", "w"] {
        let ran = scratch
            .headless(&format!("verify --level {all}"))
            .exits(1)
            .says(&["w.ldtk#Open: winnable", "w.ldtk#Shut: NOT"]);
        assert_eq!(ran.stderr_lines("warning:"), ["warning: w/w.ldtk#Empty is not checked, as it has no start"]);
    }
    scratch.write("w/all.toml", "map = 'w.ldtk'\nscale = 0.25");
    scratch.headless("verify --level w").exits(0).says(&["all.toml#Open: winnable", "all.toml#Shut: winnable"]);
}

#[test]
fn a_scenario_names_a_map_or_holds_one_from_its_own_folder() {
    let scratch = scratch_with_map("0");
    let expects = "bot = true\nexpect = { outcome = 'finished' }\n";
    scratch
        .write("maps/tests/file.toml", format!("{expects}level = '../m.tmx'"))
        .write("maps/tests/wrapped.toml", format!("{expects}[level]\nmap = '../m.tmx'\ngoal = 'right'"))
        .write("maps/tests/grid.toml", format!("{expects}[level]\ngrid = '''\nP G\n###\n'''"))
        .write("maps/tests/level.toml", "map = '../m.tmx'");
    scratch.headless("test maps").exits(0).says(&["3 passed, 0 failed"]);
    scratch
        .write("maps/m.tmx", walled_map("1"))
        .headless("test maps")
        .exits(1)
        .says(&["(at tile 0, 7)", "1 passed, 2 failed"]);
}

#[test]
fn no_output_overwrites_a_map_or_its_tileset() {
    let scratch = scratch_with_map("0");
    scratch.write("l.toml", "map = 'maps/m.tmx'");
    for args in ["run --level l.toml --trace maps/sets/rock.tsx", "verify --level l.toml --plot maps/m.tmx"] {
        scratch.headless(args).exits(2).says(&["would overwrite a file that this command reads"]);
    }
}

#[test]
fn a_map_reads_the_same_in_utf_16_with_other_line_ends() {
    let scratch = Scratch::default();
    for name in ["castle.tmx", "castle.tsx"] {
        let text = std::fs::read_to_string(repo(&format!("configs/maps/{name}"))).unwrap().replace('\n', "\r\n");
        scratch.write(name, format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    }
    assert_eq!(
        scratch.headless("import castle.tmx").exits(0).stdout,
        scratch.headless("import @configs/maps/castle.tmx").stdout
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_million_tiles_load_with_memory_capped_at_200_mb() {
    let scratch = Scratch::default();
    let cell = |index: u32| if index / 1000 % 4 == 3 && !index.is_multiple_of(7) { 1 + index % 5 } else { 0 };
    let cells: Vec<_> = (0..1_000_000).map(cell).collect();
    let tiles = json!({ "type": "tilelayer", "name": "ground", "width": 1000, "height": 1000, "data": cells });
    let start = json!({ "type": "objectgroup", "objects": [{ "name": "start", "x": 64, "y": 96 }] });
    let set = json!({ "firstgid": 1, "tilewidth": 32, "tileheight": 32 });
    let map = json!({ "width": 1000, "height": 1000, "tilewidth": 32, "tileheight": 32, "tilesets": [set], "layers": [tiles, start] });
    scratch.write("m.tmj", map.to_string());
    scratch
        .shell("ulimit -v 200000; \"$0\" run --level m.tmj --ticks 9")
        .exits(0)
        .says(&["y = 31904 (tile 2, 2 of the map)"]);
}
