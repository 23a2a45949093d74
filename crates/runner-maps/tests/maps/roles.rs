//! What each thing is taken for, and what is said of that.

use crate::{
    WRAPPER, assert_noted, assert_refused, drawn, layer, notes, objects, open, parts, properties, tileset, tmx, wrapped,
};

/// The kind of part that one tile becomes, or "nothing". Another tile layer keeps its own from being the only one.
fn tile(roles: &str, layer_name: &str, class: &str, all: &[&str]) -> String {
    let tiles = tileset(&format!("<tile id='0' type='{class}'>{}</tile>", properties(all)));
    let map = tmx(&(tiles + &layer(&format!("name='{layer_name}'"), "1") + &layer("name='floor'", "0 / 0 / 0 / 2")));
    let parts = drawn(&wrapped(&format!("[roles]\n{roles}"), &map, &[]));
    let part = parts.iter().find(|part| part.contains(" 0 0 10 10"));
    part.map_or("nothing", |part| part.split(' ').next().unwrap()).to_owned()
}

#[test]
fn a_role_names_a_layer_a_class_or_a_true_property_and_the_most_specific_wins() {
    assert_eq!(tile("hazard = [\"Don't Touch\"]", "don&apos;t touch", "", &[]), "hazard");
    assert_eq!(tile("coin = 'L'\nladder = 'rope'", "L", "rope", &[]), "ladder");
    assert_eq!(tile("coin = 'L'\nhazard = 'hot'", "L", "", &["hot=true"]), "hazard");
    assert_eq!(tile("coin = 'L'\nhazard = 'hot'", "L", "", &["hot=false"]), "coin");
    assert_eq!(tile("solid = 'spike'", "spikes", "spike", &[]), "box");
    assert_eq!(tile("ignore = 'L'\nsolid = 'rock'", "L", "rock", &[]), "box");
}

#[test]
fn what_roles_leave_out_is_guessed_and_what_has_none_takes_its_layers() {
    assert_eq!(tile("", "Collisions", "dirt", &[]), "box");
    assert_eq!(tile("", "Collisions", "water", &[]), "nothing");
    assert_eq!(tile("solid = 'L'", "L", "water", &[]), "nothing");
    assert_eq!(tile("solid = 'L'", "L", "", &["isSpike=true"]), "hazard");
    assert_eq!(tile("", "L", "", &["collides=true"]), "box");
    assert_eq!(tile("", "L", "", &[]), "nothing");
}

#[test]
fn a_guess_that_a_tile_is_solid_gives_way_to_its_layer() {
    assert_eq!(tile("", "Lava", "", &["collides=true"]), "hazard");
    assert_eq!(tile("", "Background", "", &["collides=true"]), "nothing");
    assert_eq!(tile("ignore = 'L'", "L", "spike", &[]), "nothing");
    assert_eq!(tile("", "Ground", "", &["collides=false"]), "nothing");
    assert_eq!(tile("", "Ground", "", &["isSlope=false", "isSpike=false"]), "box");
    assert_eq!(tile("solid = 'Ground'", "Ground", "", &["collides=false"]), "box");
}

#[test]
fn a_layer_takes_the_role_of_its_group() {
    let in_a_group = |roles: &str, group: &str, layer_name: &str| {
        let inside = objects(layer_name, "<object width='5' height='5'/>");
        drawn(&wrapped(roles, &tmx(&format!("<group name='{group}'>{inside}</group>")), &[])).concat()
    };
    assert_eq!(in_a_group("", "Traps", "a"), "hazard 0 35 5 5");
    assert_eq!(in_a_group("roles.solid = 'G'", "G", "a"), "box 0 35 5 5");
    assert_eq!(in_a_group("roles.solid = 'G'", "G", "ladders"), "ladder 0 35 5 5");
    assert_eq!(in_a_group("roles.ignore = 'G'", "G", "ladders"), "");
}

#[test]
fn the_only_tile_layer_is_solid_and_so_is_the_only_one_that_could_be() {
    let with = |layers: &[&str]| {
        let layers: String = layers.iter().map(|name| layer(&format!("name='{name}'"), "1")).collect();
        drawn(&wrapped("", &tmx(&(tileset("") + &layers)), &[])).concat()
    };
    assert_eq!(with(&["Tile Layer 1"]), "box 0 0 10 10");
    assert_eq!(with(&["Background", "main"]), "box 0 0 10 10");
    assert_eq!(with(&["a", "b"]), "");
}

#[test]
fn each_guess_and_all_that_is_left_out_is_noted_once_and_what_was_told_is_not() {
    let things = "<object name='Player' x='0' y='20' width='8' height='10'/>
        <object name='Bat' type='enemy' x='20' y='0' width='8' height='10'/><object name='Bat' type='enemy' x='30' y='0'/>
        <object name='Chest' x='30' y='20' width='8' height='10'/>";
    let map = tmx(&(tileset("")
        + &layer("name='Ground'", "1 1")
        + &layer("name='Decor'", "0 / 0 1 1")
        + &objects("Things", things)));
    let expected = [
        "guessed: layer `Ground` is solid",
        "guessed: object `Player` in layer `Things` is the start (at tile 0, 2)",
        "left out: layer `Decor`, taken for decoration (2 times, first at tile 1, 2)",
        "left out: object `Bat` in layer `Things`, taken for an enemy (2 times, first at tile 2, 0)",
        "left out: object `Chest` in layer `Things`, which has no role (at tile 3, 2)",
    ];
    assert_eq!(notes(&open(&[("m.tmx", &map)])), expected);
    let told = "map = 'm.tmx'\n[roles]\nsolid = 'Ground'\nstart = 'Player'\nignore = ['Decor', 'enemy', 'Chest']";
    assert_eq!(notes(&open(&[("w.toml", told), ("m.tmx", &map)])), [""; 0]);
}

#[test]
fn of_two_starts_the_surer_counts_and_of_two_goals_the_further() {
    let marks = "<object name='sign' x='30' y='0'/><object name='hero' x='0' y='30'/>";
    let exits = "<object x='10' y='20' width='5' height='5'/><object x='30' y='20' width='5' height='5'/>";
    let map = tmx(&(tileset("") + &layer("", "1") + &objects("Spawns", marks) + &objects("Exits", exits)));
    let level = open(&[("m.tmx", &map)]);
    assert_eq!((level.start().to_array(), parts(&level)[1].as_str()), ([0.0, 10.0], "goal 30 15 5 5"));
    assert_noted(&level, "left out: what could be another start, `sign`");
    assert_noted(&level, "left out: what could be another goal, since a level has one (at tile 1, 2)");
}

#[test]
fn a_name_that_is_nowhere_or_in_two_lists_is_not_passed_over() {
    let map = tmx(&(tileset("") + &layer("name='Platforms'", "1")));
    let level = wrapped("roles.oneWay = 'Platfroms'", &map, &[]);
    let note =
        "unused: `Platfroms` is under `oneWay` at w.toml:4, but is nowhere in the map; did you mean `Platforms`?";
    assert_noted(&level, note);
    let twice = format!("{WRAPPER}[roles]\nsolid = 'A'\nhazard = 'a'");
    assert_refused(&[("w.toml", &twice), ("m.tmx", &map)], &["w.toml:6: `a` is both `solid` and `hazard`"]);
}

#[test]
fn a_property_that_does_nothing_or_goes_too_far_is_named() {
    let map = |layer: &str, all: &[&str]| {
        tmx(&objects(layer, &format!("<object x='0' y='0' width='9' height='9'>{}</object>", properties(all))))
    };
    for (layer, property) in [("ground", "rise=left"), ("spikes", "rises=left")] {
        let notes = notes(&wrapped("", &map(layer, &[property]), &[]));
        assert!(notes.iter().any(|note| note.contains("`rises`")), "{notes:?}");
    }
    assert_refused(&[("m.tmx", &map("spikes", &["moveBy=2e8,0", "period=1"]))], &["`moveBy` passes the limit"]);
}
