//! Properties that are named as the keys of a level file.

use runner_core::Level;

use crate::{
    WRAPPER, assert_noted, assert_refused, drawn, drawn_in, layer, objects, properties, tileset, tmx, wrapped,
};

fn map(layer_name: &str, all: &[&str]) -> String {
    tmx(&objects(
        layer_name,
        &format!("<object name='it' x='10' y='30' width='20' height='10'>{}</object>", properties(all)),
    ))
}

fn object(layer_name: &str, all: &[&str]) -> Level {
    wrapped("", &map(layer_name, all), &[])
}

#[test]
fn each_means_what_it_does_in_a_level_file() {
    for (layer_name, all, expected) in [
        ("ground", &["oneWay=true"][..], "oneWay 10 0 20 10"),
        ("ground", &["one_way=false"], "box 10 0 20 10"),
        ("things", &["oneway=TRUE", "moveBy=[40, -5]", "period=2.5"], "oneWay 10 0 20 10 by [40, -5] in 2.5"),
        ("spikes", &["moveBy=0 30", "period=1"], "hazard 10 0 20 10 by [0, 30] in 1"),
        ("things", &["bounceHeight=120"], "spring 10 0 20 10 120"),
        ("ground", &["expect=unavoidable"], "zone 10 0 20 10 unavoidable"),
        ("ground", &["moveBy=0,0", "bounceHeight=0", "expect=", "period=0"], "box 10 0 20 10"),
    ] {
        assert_eq!(drawn(&object(layer_name, all)), [expected], "{all:?}");
    }
}

#[test]
fn they_may_be_on_a_tile_a_layer_or_a_group_and_the_most_specific_wins() {
    let tiles = tileset(&format!("<tile id='1'>{}</tile>", properties(&["bounceHeight=70"])));
    let body = format!("{tiles}<group>{}{}</group>", properties(&["bounceHeight=30"]), layer("", "1 1 2"));
    assert_eq!(drawn_in(&body), ["spring 0 0 20 10 30", "spring 20 0 10 10 70"]);
}

#[test]
fn move_by_may_be_a_class_with_x_and_y() {
    let by = format!("<property name='moveBy' type='class'>{}</property>", properties(&["y=12"]));
    let object = format!(
        "<object width='5' height='5'><properties>{by}<property name='period' type='float' value='3'/></properties></object>"
    );
    assert_eq!(drawn_in(&objects("saws", &object)), ["hazard 0 35 5 5 by [0, 12] in 3"]);
}

#[test]
fn lengths_are_scaled_with_the_map_and_times_are_not() {
    let scaled = |all| drawn(&wrapped("scale = 0.5", &map("lifts", all), &[]));
    assert_eq!(scaled(&["moveBy=40,10", "period=2"]), ["oneWay 5 0 10 5 by [20, 5] in 2"]);
    assert_eq!(scaled(&["bounceHeight=90"]), ["spring 5 0 10 5 45"]);
}

#[test]
fn what_a_part_cannot_do_is_said() {
    let moving_wall = object("walls", &["moveBy=9,0", "period=1"]);
    assert_eq!(drawn(&moving_wall), ["oneWay 10 0 20 10 by [9, 0] in 1"]);
    assert_noted(&moving_wall, "approximated: object `it` in layer `walls` became one-way");
    assert_noted(&object("coins", &["moveBy=9,0", "period=1"]), "left out: `moveBy` of object `it` in layer `coins`");
    assert_noted(
        &object("springs", &[]),
        "approximated: object `it` in layer `springs` has no `bounceHeight`, and throws 50 px",
    );
}

#[test]
fn a_value_that_makes_no_sense_is_refused_at_its_tile() {
    for (all, fault) in [
        (&["oneWay=maybe"][..], "`oneWay` is neither true nor false"),
        (&["bounceHeight=1,5"], "`bounceHeight` is not a number"),
        (&["bounceHeight=-3"], "`bounceHeight` = -3 is out of range"),
        (&["moveBy=40"], "`moveBy` is not two numbers"),
        (&["moveBy=NaN,0", "period=1"], "`moveBy` is not two numbers"),
        (&["moveBy=40,0"], "it has `moveBy`, but no `period`"),
        (&["expect=reachble"], "did you mean `reachable`?"),
    ] {
        assert_refused(
            &[("w.toml", WRAPPER), ("m.tmx", &map("L", all))],
            &["m.tmx: object `it` in layer `L`, at tile 1, 3", fault],
        );
    }
}

#[test]
fn a_key_that_is_misspelt_or_lacks_its_partner_is_said() {
    assert_noted(
        &object("walls", &["onWay=true"]),
        "left out: `onWay` of object `it` in layer `walls`, which may be a slip for `oneWay`",
    );
    let idle = "left out: object `it` in layer `L`, which has no role, and needs a `moveBy` beside its `period`";
    assert_noted(&object("L", &["period=2"]), idle);
}

#[test]
fn a_zone_among_exits_is_not_the_goal() {
    assert_eq!(object("exits", &["expect=unreachable"]).goal(), None);
    assert!(object("exits", &[]).goal().is_some());
}
