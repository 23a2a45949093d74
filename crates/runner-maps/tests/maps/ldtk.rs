//! LDtk projects, whose levels here are 4 × 2 cells of 10 px.

use serde_json::{Value, json};

use crate::{assert_noted, assert_refused, open, parts, with_source};

pub fn project(mut root: Value) -> String {
    let values = json!([
        { "value": 1, "identifier": "dirt" },
        { "value": 2, "identifier": "ladder" },
        { "value": 3, "identifier": "water" },
        { "value": 5, "identifier": "red", "groupUid": 1 },
        { "value": 6, "identifier": "slope_left" },
        { "value": 7, "identifier": null },
    ]);
    root["defs"] = json!({
        "layers": [{ "uid": 1, "intGridValues": values, "intGridValuesGroups": [{ "uid": 1, "identifier": "hazards" }] }],
        "tilesets": [{ "uid": 2, "enumTags": [{ "enumValueId": "Spikes", "tileIds": ["9"] }] }],
    });
    root.to_string()
}

pub fn level<const N: usize>(name: &str, layers: [Value; N]) -> Value {
    json!({ "identifier": name, "pxWid": 40, "pxHei": 20, "layerInstances": layers.as_slice() })
}

fn any_layer(name: &str, kind: &str, key: &str, content: Value) -> Value {
    json!({ "__identifier": name, "__type": kind, "__cWid": 4, "__cHei": 2, "__gridSize": 10, "layerDefUid": 1, "__tilesetDefUid": 2, key: content })
}

pub fn int_grid(cells: [u32; 8]) -> Value {
    any_layer("Collisions", "IntGrid", "intGridCsv", json!(cells))
}

pub fn entities<const N: usize>(all: [Value; N]) -> Value {
    any_layer("Entities", "Entities", "entityInstances", json!(all.as_slice()))
}

/// In the top-left cell.
fn entity(name: &str, fields: Value) -> Value {
    let fields =
        fields.as_object().unwrap().iter().map(|(name, value)| json!({ "__identifier": name, "__value": value }));
    let fields: Vec<_> = fields.collect();
    json!({ "__identifier": name, "px": [0, 0], "__grid": [0, 0], "__pivot": [0, 0], "width": 10, "height": 10, "fieldInstances": fields })
}

const FLOOR: [u32; 8] = [0, 0, 0, 0, 1, 1, 1, 1];

/// The parts of a level with these layers, which `more` keys of a wrapper apply to.
fn parts_of<const N: usize>(more: &str, layers: [Value; N]) -> Vec<String> {
    let text = project(json!({ "levels": [level("A", layers)] }));
    parts(&open(&[("l.toml", &format!("map = 'w.ldtk'\nstart = [0, 99]\n{more}")), ("w.ldtk", &text)]))
}

fn three_levels() -> String {
    let with_a_start = |name| level(name, [entities([entity("Player", json!({}))]), int_grid(FLOOR)]);
    project(json!({ "levels": [level("Title", [int_grid(FLOOR)]), with_a_start("Cave"), with_a_start("Top_floor")] }))
}

#[test]
fn a_level_is_named_or_else_the_first_with_a_start() {
    let text = three_levels();
    assert_eq!(open(&[("w.ldtk", &text)]).name(), "Cave");
    assert_eq!(open(&[("w.ldtk#topfloor", &text)]).name(), "Top_floor");
    assert_eq!(open(&[("l.toml", "map = 'w.ldtk#Title'\nstart = [0, 10]"), ("w.ldtk", &text)]).name(), "Title");
    assert_eq!(open(&[("l.toml#Top_floor", "map = 'w.ldtk'"), ("w.ldtk", &text)]).name(), "Top_floor");
    assert_refused(&[("w.ldtk#Caev", &text)], &["no level called `Caev`", "did you mean `Cave`?"]);
    assert_refused(
        &[("w.ldtk#Title", &text)],
        &["the level `Title` has no start", "entity called `Player`", "w.ldtk#Title\""],
    );
}

#[test]
fn a_projects_levels_are_listed_with_whether_each_has_a_start() {
    let text = three_levels();
    let listed = |disk: &[(&str, &str)]| {
        let entries = with_source(disk, |source, _| source.entries());
        entries
            .into_iter()
            .map(|entry| format!("{} {}", entry.name.unwrap_or_default(), entry.has_start))
            .collect::<Vec<_>>()
    };
    assert_eq!(listed(&[("w.ldtk", &text)]), ["Title false", "Cave true", "Top_floor true"]);
    assert_eq!(listed(&[("l.toml", "map = 'w.ldtk'\nroles.ignore = 'Player'"), ("w.ldtk", &text)])[1], "Cave false");
    assert_eq!(listed(&[("l.toml", "map = 'w.ldtk#Cave'"), ("w.ldtk", &text)]), [" true"]);
}

#[test]
fn two_worlds_may_each_have_a_level_of_one_name() {
    let world = |name: &str, cells| json!({ "identifier": name, "levels": [level("A", [int_grid(cells)])] });
    let text = project(json!({ "worlds": [world("Up", FLOOR), world("Down", [0, 0, 0, 0, 1, 0, 0, 0])] }));
    let level = open(&[("l.toml", "map = 'w.ldtk#Down/A'\nstart = [0, 10]"), ("w.ldtk", &text)]);
    assert_eq!((level.name(), parts(&level)), ("Down/A", vec!["box 0 0 10 10".to_owned()]));
}

#[test]
fn a_value_goes_by_its_group_its_direction_and_its_number_too() {
    let cells = || [int_grid([0, 0, 0, 0, 1, 5, 6, 7])];
    assert_eq!(
        parts_of("", cells()),
        ["box 0 0 10 10", "box 30 0 10 10", "hazard 10 0 10 10", "slope 20 0 10 10 left"]
    );
    assert!(parts_of("roles.coin = [7]", cells()).contains(&"coin 30 0 10 10".to_owned()));
}

#[test]
fn a_layer_is_moved_by_its_offset_and_older_projects_list_cells_by_place() {
    let mut layer = any_layer("Collisions", "IntGrid", "intGrid", json!([{ "coordId": 5, "v": 0 }]));
    layer["__pxTotalOffsetX"] = json!(3);
    layer["__pxTotalOffsetY"] = json!(-2);
    assert_eq!(parts_of("", [layer]), ["box 13 2 10 10"]);
}

#[test]
fn painted_tiles_count_by_their_tags_and_are_the_ground_only_with_no_intgrid() {
    let paint =
        || any_layer("Art", "Tiles", "gridTiles", json!([{ "px": [0, 0], "t": 9 }, { "px": [30, 0], "t": 0, "f": 3 }]));
    assert_eq!(parts_of("", [paint(), int_grid(FLOOR)]), ["box 0 0 40 10", "hazard 0 10 10 10"]);
    assert_eq!(parts_of("", [paint()]), ["box 30 10 10 10", "hazard 0 10 10 10"]);
}

#[test]
fn a_layer_that_rules_paint_is_left_out_whatever_its_name() {
    let shadows = any_layer("Walls", "AutoLayer", "autoLayerTiles", json!([{ "px": [0, 0], "t": 1 }]));
    let text = project(json!({ "levels": [level("A", [shadows, int_grid(FLOOR)])] }));
    let level = open(&[("l.toml", "map = 'w.ldtk'\nstart = [0, 10]"), ("w.ldtk", &text)]);
    assert_eq!(parts(&level), ["box 0 0 40 10"]);
    assert_noted(&level, "left out: layer `Walls`, which is only a picture");
}

#[test]
fn fields_are_our_keys_and_a_point_is_where_to_move_to() {
    let with = |name, fields| parts_of("", [entities([entity(name, fields)]), int_grid(FLOOR)]).remove(1);
    assert_eq!(
        with("Lift", json!({ "moveBy": [0, -30], "period": 2, "oneWay": true })),
        "oneWay 0 10 10 10 by [0, -30] in 2"
    );
    assert_eq!(
        with("Saw", json!({ "moveBy": { "cx": 3, "cy": 1 }, "period": 2 })),
        "hazard 0 10 10 10 by [30, -10] in 2"
    );
    assert_eq!(with("Pad", json!({ "bounceHeight": 80, "moveBy": null, "expect": null })), "spring 0 10 10 10 80");
    assert_eq!(with("Attic", json!({ "expect": "Unreachable", "bounceHeight": 0 })), "zone 0 10 10 10 unreachable");
}

#[test]
fn a_broken_project_is_refused_with_its_place() {
    let short = any_layer("Collisions", "IntGrid", "intGridCsv", json!([1, 1, 1]));
    let text = project(json!({ "levels": [level("A", [short])] }));
    assert_refused(
        &[("w.ldtk", &text)],
        &["w.ldtk#A: layer `Collisions` holds 3 cells, but its width and height make 8"],
    );
    assert_refused(&[("w.ldtk", &three_levels()[..300])], &["w.ldtk:1: the file is cut short"]);
    let no_pivot = three_levels().replace("\"__pivot\":[0,0]", "\"__pivot\":[null,0]");
    assert_refused(
        &[("w.ldtk", &no_pivot)],
        &["w.ldtk#Cave: layer `Entities` has an entity, `Player`, whose place, pivot"],
    );
    assert_refused(&[("A.ldtkl", &level("A", []).to_string())], &["no map by itself"]);
    assert_refused(&[("w.ldtk", "{ \"a\": 1 }")], &["no LDtk project"]);
}
