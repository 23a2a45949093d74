//! What importers of maps often get wrong.

use serde_json::json;

use crate::ldtk::{entities, int_grid, level, project};
use crate::limits::packed_zeros;
use crate::{assert_noted, assert_refused, drawn, drawn_in, layer, objects, open, parts, tileset, tmx, wrapped};

const HORIZONTAL: u32 = 1 << 31;
const VERTICAL: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;
/// Only hexagonal maps use it, but a tile keeps it when it is copied from one.
const HEXAGONAL: u32 = 1 << 28;

fn one_tile_with(shape: &str, flips: u32) -> String {
    let tiles = format!("<tile id='0'><objectgroup>{shape}</objectgroup></tile>");
    tileset(&tiles) + &layer("", &(1 | flips).to_string())
}

#[test]
fn a_flipped_or_turned_tile_is_the_tile_with_its_shapes_flipped() {
    // Along the left half of the top edge, so that each of the eight ways puts it somewhere else.
    let bar = "<object x='0' y='0' width='5' height='2'/>";
    for (flips, expected) in [
        (0, "box 0 8 5 2"),
        (HEXAGONAL, "box 0 8 5 2"),
        (HORIZONTAL, "box 5 8 5 2"),
        (VERTICAL, "box 0 0 5 2"),
        (HORIZONTAL | VERTICAL, "box 5 0 5 2"),
        (DIAGONAL, "box 0 5 2 5"),
        // A quarter turn clockwise, and one the other way.
        (DIAGONAL | HORIZONTAL, "box 8 5 2 5"),
        (DIAGONAL | VERTICAL, "box 0 0 2 5"),
        (DIAGONAL | HORIZONTAL | VERTICAL, "box 8 0 2 5"),
    ] {
        assert_eq!(drawn_in(&one_tile_with(bar, flips)), [expected], "{flips:#x}");
    }
}

#[test]
fn a_flipped_slope_faces_the_new_way() {
    let rising_right = "<object x='0' y='10'><polygon points='0,0 10,0 10,-10'/></object>";
    assert_eq!(drawn_in(&one_tile_with(rising_right, 0)), ["slope 0 0 10 10 right"]);
    assert_eq!(drawn_in(&one_tile_with(rising_right, HORIZONTAL)), ["slope 0 0 10 10 left"]);
    assert_eq!(drawn_in(&one_tile_with(rising_right, DIAGONAL | HORIZONTAL)), ["slope 0 0 10 10 left"]);
    let upside_down = wrapped("", &tmx(&one_tile_with(rising_right, VERTICAL)), &[]);
    assert_noted(&upside_down, "approximated: a tile in layer `` has a sloped ceiling");
}

#[test]
fn each_of_several_tilesets_has_its_own_tiles() {
    let sets = tileset("<tile id='1' type='spike'/>")
        + "<tileset firstgid='3' tilewidth='10' tileheight='10'><tile id='1' type='coin'/></tileset>";
    assert_eq!(
        drawn_in(&(sets + &layer("", "1 2 3 4"))),
        ["box 0 0 10 10", "box 20 0 10 10", "coin 30 0 10 10", "hazard 10 0 10 10"]
    );
}

#[test]
fn a_tile_larger_than_the_grid_reaches_up_and_to_the_right_from_its_offset() {
    let large = |attributes: &str, inside: &str, cells: &str| {
        drawn_in(&format!(
            "<tileset firstgid='1' tilewidth='20' tileheight='30' {attributes}>{inside}</tileset>{}",
            layer("", cells)
        ))
    };
    assert_eq!(large("", "", "0 / 0 1"), ["box 10 10 20 30"]);
    assert_eq!(large("", "<tileoffset x='-3' y='4'/>", "0 / 0 1"), ["box 7 6 20 30"]);
    assert_eq!(large("", "", &(1 | DIAGONAL).to_string()), ["box 0 0 30 20"]);
    assert_eq!(large("", "<tile id='0'><image source='a.png' width='15' height='5'/></tile>", "1"), ["box 0 0 15 5"]);
    assert_eq!(large("tilerendersize='grid'", "", "1"), ["box 0 0 10 10"]);
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_add_up() {
    let inside = layer("name='ground' offsetx='1' offsety='2'", "1")
        + &objects("spikes", "<object x='0' y='0' width='5' height='5'/>");
    let body =
        format!("{}<group offsetx='10' offsety='-20'><group offsetx='100'>{inside}</group></group>", tileset(""));
    assert_eq!(drawn_in(&body), ["box 111 18 10 10", "hazard 110 55 5 5"]);
}

#[test]
fn a_hidden_collision_layer_still_counts() {
    let body = tileset("") + &layer("name='art'", "1 1") + &layer("name='collision' visible='0' opacity='0'", "0 1");
    assert_eq!(drawn_in(&body), ["box 10 0 10 10"]);
}

#[test]
fn a_tile_object_is_anchored_as_its_tileset_says() {
    for (alignment, expected) in [
        ("", "box 20 10 8 6"),
        ("objectalignment='topleft'", "box 20 4 8 6"),
        ("objectalignment='center'", "box 16 7 8 6"),
        ("objectalignment='bottom'", "box 16 10 8 6"),
        ("objectalignment='topright'", "box 12 4 8 6"),
    ] {
        let set = format!("<tileset firstgid='1' tilewidth='10' tileheight='10' {alignment}/>");
        let tile = objects("walls", "<object gid='1' x='20' y='30' width='8' height='6'/>");
        assert_eq!(drawn_in(&(set + &tile)), [expected], "{alignment}");
    }
}

#[test]
fn an_object_has_the_name_class_size_and_tile_of_its_template() {
    let map = tmx(&objects(
        "things",
        "<object template='kit/saw.tx' x='10' y='20'/><object template='kit/saw.tx' class='coin' name='' x='30' y='20' width='2'/>",
    ));
    let template = "<template><tileset firstgid='1' source='../set.tsx'/><object name='big one' type='saw' gid='1' width='6' height='4'/></template>";
    let level =
        wrapped("", &map, &[("kit/saw.tx", template), ("set.tsx", "<tileset tilewidth='10' tileheight='10'/>")]);
    assert_eq!(drawn(&level), ["coin 30 20 2 4", "hazard 10 20 6 4"]);
    assert_eq!(level.name_of(&level.pieces()[1]), Some("big one"));
}

#[test]
fn class_is_read_in_place_of_type() {
    let body = tileset("<tile id='0' class='ladder'/>")
        + &layer("name='a'", "1")
        + &layer("name='b' class='ground'", "0 2")
        + &objects("c", "<object class='lava' x='0' y='0' width='5' height='5'/>");
    assert_eq!(drawn_in(&body), ["box 10 0 10 10", "hazard 0 35 5 5", "ladder 0 0 10 10"]);
}

#[test]
fn an_infinite_map_is_whole_from_the_bottom_left_of_its_used_tiles() {
    let map = format!(
        "<map width='1' height='1' tilewidth='10' tileheight='10' infinite='1'>{}<layer width='1' height='1'><data encoding='csv'>
        <chunk x='-18' y='-4' width='2' height='2'>0,1,0,0</chunk><chunk x='-2' y='0' width='2' height='2'>0,0,0,1</chunk>
        <chunk x='0' y='0' width='2' height='2'>0,0,1,0</chunk><chunk x='0' y='2' width='2' height='2'>0,0,0,0</chunk>
        </data></layer>{}</map>",
        tileset(""),
        objects("", "<object name='start' x='-170' y='-40'><point/></object>")
    );
    let level = open(&[("m.tmx", &map)]);
    // The tiles are at -17, -4 and from -1, 1 to 0, 1.
    assert_eq!(parts(&level), ["box 0 50 10 10", "box 160 0 20 10"]);
    assert_eq!(level.start().to_array(), [0.0, 60.0]);
    assert_eq!(level.cell_at(level.start()).unwrap().to_string(), "tile -17, -5");
}

#[test]
fn an_ldtk_entity_is_placed_by_its_pivot() {
    for (pivot, start) in [([0.0, 0.0], [20.0, 4.0]), ([0.5, 1.0], [16.0, 10.0]), ([1.0, 0.5], [12.0, 7.0])] {
        let player = json!({ "__identifier": "Player", "px": [20, 10], "__pivot": pivot, "width": 8, "height": 6 });
        let text = project(json!({ "levels": [level("A", [entities([player]), int_grid([0, 0, 0, 0, 1, 1, 1, 1])])] }));
        assert_eq!(open(&[("w.ldtk", &text)]).start().to_array(), start);
    }
}

#[test]
fn ldtk_levels_are_found_in_worlds_and_in_files_of_their_own() {
    let player = json!({ "__identifier": "Player", "px": [0, 0], "__pivot": [0, 0], "width": 8, "height": 8 });
    let whole = |name: &str, cells| level(name, [entities([player.clone()]), int_grid(cells)]);
    let apart = json!({ "identifier": "Far", "layerInstances": null, "externalRelPath": "w/Far.ldtkl" });
    let worlds = json!([
        { "identifier": "One", "levels": [whole("Near", [0, 0, 0, 0, 1, 0, 0, 0])] },
        { "identifier": "Two", "levels": [apart] },
    ]);
    let text = project(json!({ "levels": [], "worlds": worlds }));
    let far = whole("Far", [0, 0, 0, 0, 0, 0, 0, 1]).to_string();
    assert_eq!(parts(&open(&[("w.ldtk", &text)])), ["box 0 0 10 10"]);
    assert_eq!(parts(&open(&[("w.ldtk#Far", &text), ("w/Far.ldtkl", &far)])), ["box 30 0 10 10"]);
    assert_refused(&[("w.ldtk#Far", &text)], &["w.ldtk#Far: cannot open the level file `w/Far.ldtkl`"]);
}

#[test]
fn an_intgrid_value_goes_by_its_name() {
    // They are dirt, ladder and water.
    let text = project(json!({ "levels": [level("A", [int_grid([0, 0, 0, 0, 1, 2, 3, 0])])] }));
    let level = open(&[("l.toml", "map = 'w.ldtk'\nstart = [0, 10]"), ("w.ldtk", &text)]);
    assert_eq!(parts(&level), ["box 0 0 10 10", "ladder 10 0 10 10"]);
    assert_noted(&level, "left out: value `water` in layer `Collisions`");
}

#[test]
fn an_isometric_or_hexagonal_map_is_refused() {
    for orientation in ["isometric", "staggered", "hexagonal"] {
        let cause = format!("the map is {orientation}");
        assert_refused(&[("m.tmx", &tmx("").replace("orthogonal", orientation))], &["m.tmx:2", &cause, "Orthogonal"]);
        assert_refused(
            &[("m.tmj", &json!({ "orientation": orientation, "layers": [], "tilewidth": 8 }).to_string())],
            &[&cause],
        );
    }
}

#[test]
fn a_missing_tileset_or_template_is_refused_by_its_path() {
    let map = tmx("<tileset firstgid='1' source='../art/rock.tsx'/>");
    assert_refused(
        &[("l.toml", "map = 'maps/m.tmx'"), ("maps/m.tmx", &map)],
        &["maps/m.tmx:3: cannot open the tileset `art/rock.tsx`", "put it back"],
    );
    assert_refused(&[("m.tmx", &tmx(&objects("", "<object template='a.tx'/>")))], &["cannot open the template `a.tx`"]);
}

#[test]
fn a_small_file_that_unpacks_to_gigabytes_is_refused() {
    let bomb = |size: u32| {
        let data = format!("<data encoding='base64' compression='zstd'>{}</data>", packed_zeros(4 << 30));
        tmx(&format!("<layer name='L' width='{size}' height='{size}'>{data}</layer>"))
    };
    assert!(bomb(4).len() < 200_000);
    assert_refused(&[("m.tmx", &bomb(4))], &["layer `L` holds more than the 16 cells"]);
    assert_refused(&[("m.tmx", &bomb(1 << 15))], &["limit of 16000000 cells"]);
}
