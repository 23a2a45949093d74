//! What each outline becomes, and how tiles merge.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use runner_core::{Level, Material, Rect};

use crate::{assert_noted, drawn, drawn_in, layer, notes, objects, open, parts, properties, tileset, tmx, wrapped};

fn object_in(layer_name: &str, object: &str) -> Level {
    wrapped("", &tmx(&objects(layer_name, object)), &[])
}

/// From the map's bottom-left corner.
fn outline(layer_name: &str, kind: &str, points: &str) -> Level {
    object_in(layer_name, &format!("<object x='0' y='40'><{kind} points='{points}'/></object>"))
}

fn is_exact(level: &Level) -> bool {
    level.drawing().unwrap().caveat().is_none()
}

#[test]
fn a_polygon_of_floors_and_walls_is_exactly_its_boxes_and_slopes() {
    let hill = outline("ground", "polygon", "0,0 50,0 50,-5 30,-15 10,-15 0,-5");
    assert_eq!(
        drawn(&hill),
        ["box 0 0 10 5", "box 10 0 20 15", "box 30 0 20 5", "slope 0 5 10 10 right", "slope 30 5 20 10 left"]
    );
    let cave = outline("ground", "polygon", "0,0 30,0 30,-5 10,-5 10,-20 30,-20 30,-25 0,-25");
    assert_eq!(drawn(&cave), ["box 0 0 10 25", "box 10 0 20 5", "box 10 20 20 5"]);
    assert!(is_exact(&hill) && is_exact(&cave));
}

#[test]
fn a_slope_may_be_twice_as_high_as_wide_and_a_steeper_side_is_a_wall() {
    assert_eq!(drawn(&outline("ground", "polygon", "0,0 10,0 10,-20")), ["slope 0 0 10 20 right"]);
    let line = objects("ground", "<object x='20.3' y='30'><polyline points='0,0 10.1,-20.2'/></object>");
    assert!(drawn_in(&line)[0].starts_with("slope"), "rounding makes no wall of it");
    let steep = outline("ground", "polygon", "0,0 10,0 10,-21");
    assert_eq!(drawn(&steep), ["box 5 0 5 21"]);
    assert_noted(&steep, "approximated: an object in layer `ground` has a side too steep");
}

#[test]
fn a_sloped_ceiling_is_steps_of_the_same_area() {
    let ceiling = outline("ground", "polygon", "0,-10 10,-10 10,0");
    assert_eq!(
        drawn(&ceiling),
        ["box 0 8.75 2.5 1.25", "box 2.5 6.25 2.5 3.75", "box 5 3.75 2.5 6.25", "box 7.5 1.25 2.5 8.75"]
    );
    assert_noted(&ceiling, "approximated: an object in layer `ground` has a sloped ceiling");
}

#[test]
fn what_has_no_such_part_becomes_the_box_around_it_and_says_so() {
    let ellipse = object_in("walls", "<object x='0' y='20' width='30' height='20'><ellipse/></object>");
    assert_eq!(drawn(&ellipse), ["box 0 0 30 20"]);
    assert_noted(&ellipse, "approximated: an object in layer `walls` is round");
    let spike = outline("spikes", "polygon", "0,0 10,0 5,-8");
    assert_eq!(drawn(&spike), ["hazard 0 0 10 8"]);
    assert_noted(&spike, "approximated: an object in layer `spikes` has a sloped side");
}

#[test]
fn a_polyline_is_its_floors_walls_and_slopes() {
    let line = outline("collision", "polyline", "0,-10 10,-10 30,-20 30,-40");
    assert_eq!(drawn(&line), ["box 0 9 10 1", "box 29.5 20 1 20", "slope 10 10 20 10 right"]);
    assert_eq!(drawn(&outline("platforms", "polyline", "20,-10 0,-10")), ["oneWay 0 7.5 20 2.5"]);
    assert_eq!(drawn(&outline("collision", "polyline", "0,0 10,0 10,-5 0,-5 0,0")), ["box 0 0 10 5"]);
}

#[test]
fn an_object_turns_clockwise_about_its_own_corner() {
    let turned = |degrees: i32| {
        object_in("walls", &format!("<object x='20' y='20' width='10' height='4' rotation='{degrees}'/>"))
    };
    assert_eq!(drawn(&turned(90)), ["box 16 10 4 10"]);
    assert_eq!(drawn(&turned(-90)), ["box 20 20 4 10"]);
    assert!(is_exact(&turned(180)));
    // Its top edge then goes 10 cos 30° to the right and 5 down.
    let slopes = turned(30)
        .pieces()
        .iter()
        .filter(|piece| piece.area.left >= 20.0 && piece.material == Material::Slope)
        .map(|piece| piece.area)
        .reduce(|a, b| a.union(&b));
    let top = slopes.unwrap();
    assert!((top.width() - 75f64.sqrt()).abs() < 1e-6 && (top.height() - 5.0).abs() < 1e-6, "{top:?}");
}

#[test]
fn a_point_is_a_coin_around_it_or_a_tile_on_it_but_no_wall() {
    let point = |layer_name| object_in(layer_name, "<object x='20' y='20'><point/></object>");
    assert_eq!(drawn(&point("coins")), ["coin 17.5 17.5 5 5"]);
    assert_eq!(drawn(&point("exit")), ["goal 15 20 10 10"]);
    assert_noted(&point("walls"), "left out: an object in layer `walls`, which is only a point");
    assert_noted(
        &object_in("walls", "<object width='9' height='9'><text>Hi</text></object>"),
        "left out: an object in layer `walls`, which is text",
    );
}

#[test]
fn a_shape_drawn_by_hand_is_pulled_to_its_tiles_edge_but_a_whole_pixel_is_kept() {
    let tile = |shape: &str| {
        wrapped(
            "",
            &tmx(&(tileset(&format!("<tile id='0'><objectgroup>{shape}</objectgroup></tile>")) + &layer("", "1"))),
            &[],
        )
    };
    let shaky = tile("<object x='0.2' y='9.9'><polygon points='0,0 9.7,0.2 9.9,-9.8'/></object>");
    assert_eq!(drawn(&shaky), ["slope 0 0 10 10 right"]);
    assert!(!is_exact(&shaky));
    assert_eq!(drawn(&tile("<object x='1' y='1' width='8' height='9'/>")), ["box 1 0 8 9"]);
}

#[test]
fn a_tile_with_no_shape_is_a_slope_by_its_properties_or_its_class() {
    let tile = |class: &str, all: &[&str], number: u32| {
        let tile = format!("<tile id='0' type='{class}'>{}</tile>", properties(all));
        wrapped("", &tmx(&(tileset(&tile) + &layer("", &number.to_string()))), &[])
    };
    assert_eq!(drawn(&tile("", &["rises=left"], 1)), ["slope 0 0 10 10 left"]);
    assert_eq!(drawn(&tile("slope up", &[], 0x8000_0001)), ["slope 0 0 10 10 left"]);
    assert_eq!(drawn(&tile("", &["slopeTopLeft=9", "slopeTopRight=5"], 1)), ["slope 0 0 10 5 right"]);
    let unsaid = tile("slope", &[], 1);
    assert!(drawn(&unsaid) == ["box 0 0 10 10"] && notes(&unsaid).concat().contains("give it `rises`"));
}

#[test]
fn tiles_merge_across_kinds_and_layers_but_each_plank_keeps_its_top_and_each_coin_its_own() {
    let two_layers = tileset("") + &layer("name='ground'", "1 2 / 3 1") + &layer("name='walls'", "0 1 1 1 / 0 0 2 2");
    assert_eq!(drawn_in(&two_layers), ["box 0 0 40 20"]);
    let level = open(&[("l.toml", "tileSize = 1\ngrid = '''\nP==HHoo^^G\n.==H...^^G\n##########'''")]);
    let expected = [
        "box 0 0 10 1",
        "coin 5 2 1 1",
        "coin 6 2 1 1",
        "goal 9 1 1 2",
        "hazard 7 1 2 2",
        "ladder 3 1 1 2",
        "ladder 4 2 1 1",
        "oneWay 1 1 2 1",
        "oneWay 1 2 2 1",
    ];
    assert_eq!(parts(&level), expected);
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn merged_boxes_cover_each_solid_cell_once_and_no_other(rows in prop::collection::vec("[#X.]{12}", 1..10), size in 1..400u32) {
        let size = f64::from(size) / 10.0;
        let level = open(&[("l.toml", &format!("tileSize = {size}\ngrid = '''\nP\n{}\n#'''", rows.join("\n")))]);
        for (y, row) in (1..).zip(rows.iter().rev()) {
            for (x, character) in (0..).zip(row.chars()) {
                let cell = Rect::new(f64::from(x) * size, f64::from(y) * size, size, size).grown(-size / 100.0);
                let over_it = level.pieces().iter().filter(|piece| piece.area.overlaps(&cell)).count();
                prop_assert_eq!(over_it, usize::from(character != '.'));
            }
        }
    }
}
