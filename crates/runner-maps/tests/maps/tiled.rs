//! The ways in which Tiled saves a map.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use serde_json::{Value, json};

use crate::{assert_noted, assert_refused, drawn, drawn_in, layer, objects, open, parts, tileset, tmx, wrapped};

const CELLS: [u32; 16] = [0, 0, 0, 0, 0, 0, 0, 0x8000_0001, 0, 0, 0, 0, 1, 1, 0, 0];
const BOXES: [&str; 2] = ["box 0 0 20 10", "box 30 20 10 10"];

fn packed(compression: &str) -> String {
    let bytes: Vec<_> = CELLS.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::best()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::best()).write_all(&bytes).unwrap(),
        "zstd" => packed = compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    STANDARD.encode(packed)
}

fn tmj(mut more: Value) -> String {
    let usual = json!({ "width": 4, "height": 4, "tilewidth": 10, "tileheight": 10, "tilesets": [{ "firstgid": 1, "tilewidth": 10, "tileheight": 10 }] });
    for (key, value) in usual.as_object().unwrap() {
        more.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
    more.to_string()
}

fn xml_with(data: &str) -> String {
    tmx(&format!("{}<layer name='L' width='4' height='4'>{data}</layer>", tileset("")))
}

#[test]
fn every_encoding_and_compression_gives_the_same_boxes() {
    let one_by_one =
        CELLS.map(|number| if number == 0 { "<tile/>".to_owned() } else { format!("<tile gid='{number}'/>") });
    let listed = CELLS.map(|number| number.to_string()).join(",\n ");
    let json_with = |data: Value, encoding: &str, compression: &str| {
        let layer = json!({ "type": "tilelayer", "width": 4, "height": 4, "data": data, "encoding": encoding, "compression": compression });
        tmj(json!({ "layers": [layer] }))
    };
    let mut maps = vec![
        xml_with(&format!("<data>{}</data>", one_by_one.join("\n"))),
        xml_with(&format!("<data encoding='csv'>\n{listed}\n</data>")),
        json_with(json!(CELLS), "csv", ""),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let text = packed(compression);
        let (start, end) = text.split_at(8);
        maps.push(xml_with(&format!(
            "<data encoding='base64' compression='{compression}'>\n {start}\r\n{end}\n</data>"
        )));
        maps.push(json_with(json!(text), "base64", compression));
    }
    for map in maps {
        assert_eq!(drawn(&wrapped("", &map, &[])), BOXES, "{map}");
    }
}

#[test]
fn json_has_all_that_xml_has() {
    let points = |all: &[[i32; 2]]| Value::from_iter(all.iter().map(|[x, y]| json!({ "x": x, "y": y })));
    let objects = json!([
        { "name": "start", "point": true, "x": 5, "y": 10, "polygon": null, "gid": null },
        { "type": "wall", "x": 0, "y": 40, "polygon": points(&[[0, 0], [20, 0], [20, -10]]) },
        { "class": "platform", "x": 0, "y": 20, "polyline": points(&[[0, 0], [10, 0]]), "ellipse": false },
        { "template": "pad.tj", "x": 30, "y": 0 },
        { "gid": 2, "x": 30, "y": 30, "width": 10, "height": 10 },
    ]);
    let chunks = json!([{ "x": 0, "y": 0, "width": 4, "height": 4, "data": packed("zlib") }]);
    let inside = json!([
        { "type": "tilelayer", "name": "ground", "encoding": "base64", "compression": "zlib", "chunks": chunks },
        { "type": "objectgroup", "objects": objects },
        { "type": "imagelayer", "name": "Sky", "image": "sky.png" },
    ]);
    let map = tmj(
        json!({ "infinite": true, "layers": [{ "type": "group", "layers": inside }], "tilesets": [{ "firstgid": 1, "source": "set.tsj" }] }),
    );
    let set = json!({ "tilewidth": 10, "tileheight": 10, "tiles": [{ "id": 1, "type": "coin", "image": "a.png", "imagewidth": 20, "imageheight": 20, "objectgroup": { "objects": [{ "x": 10, "y": 0, "width": 10, "height": 10 }] } }] });
    let pad = json!({ "type": "template", "object": { "width": 4, "height": 2, "properties": [{ "name": "bounceHeight", "type": "int", "value": 50 }] } });
    let level = open(&[("m.json", &map), ("set.tsj", &set.to_string()), ("pad.tj", &pad.to_string())]);
    let others = ["coin 35 15 5 5", "oneWay 0 17.5 10 2.5", "slope 0 0 20 10 right", "spring 30 38 4 2 50"];
    assert_eq!(parts(&level), [BOXES.as_slice(), &others].concat());
    assert_eq!(level.start().to_array(), [5.0, 30.0]);
    assert_noted(&level, "left out: layer `Sky`");
}

#[test]
fn json_from_before_tiled_1_2_has_tables_in_place_of_lists() {
    let set = json!({ "firstgid": 1, "tilewidth": 10, "tileheight": 10, "tiles": { "0": { "type": "spike" } }, "tileproperties": { "1": { "oneWay": "true" } } });
    let layer =
        json!({ "type": "tilelayer", "width": 3, "height": 1, "data": [1, 2, 3], "properties": { "solid": true } });
    let map = tmj(json!({ "height": 1, "layers": [layer], "tilesets": [set] }));
    assert_eq!(drawn(&wrapped("", &map, &[])), ["box 20 0 10 10", "hazard 0 0 10 10", "oneWay 10 0 10 10"]);
}

#[test]
fn a_map_and_its_tileset_need_not_be_in_one_format() {
    let as_xml = tmx(&format!("<tileset firstgid='1' source='s'/>{}", layer("", "1")));
    let cells = json!({ "type": "tilelayer", "width": 1, "height": 1, "data": [1] });
    let as_json = tmj(json!({ "height": 1, "layers": [cells], "tilesets": [{ "firstgid": 1, "source": "s" }] }));
    for map in [as_xml, as_json] {
        for set in ["<tileset tilewidth='7' tileheight='7'/>", r#"{ "tilewidth": 7, "tileheight": 7 }"#] {
            assert_eq!(drawn(&wrapped("", &map, &[("s", set)])), ["box 0 0 7 7"]);
        }
    }
}

#[test]
fn what_does_not_bear_on_play_cannot_stop_a_map_from_opening() {
    let odd = "<wangsets><wangset/></wangsets><tile id='0'><animation><frame/></animation>
        <properties><property name='tint' type='color' value=''/><property name='n' type='future' value='&lt;'/></properties></tile>";
    let body = format!("<!-- note --><editorsettings/>{}{}", tileset(odd), layer("tintcolor='red' id='x'", "1"));
    assert_eq!(drawn_in(&body), ["box 0 0 10 10"]);
}

#[test]
fn a_tile_that_its_tileset_lacks_is_a_square_and_is_noted() {
    let set = "<tileset firstgid='1' tilewidth='10' tileheight='10' tilecount='1'><image source='a.png'/></tileset>";
    let level = wrapped("", &tmx(&(set.to_owned() + &layer("name='L'", "1 2"))), &[]);
    assert_eq!(drawn(&level), ["box 0 0 20 10"]);
    assert_noted(&level, "approximated: a tile in layer `L` is not in its tileset");
}

#[test]
fn a_broken_map_is_refused_with_its_place_and_cause() {
    let refused = |map: &str, words: &[&str]| assert_refused(&[("m.tmx", map)], words);
    refused(
        &xml_with("<data encoding='csv'>1,1</data>"),
        &["m.tmx:3: layer `L` holds 2 cells, but its width and height make 16"],
    );
    refused(&xml_with("<data encoding='csv'>1,one</data>"), &["holds `one`, which is no tile's number"]);
    refused(&xml_with("<data encoding='base64' compression='lzma'/>"), &["unknown compression, `lzma`"]);
    refused(&xml_with("<data encoding='base64' compression='zlib'>AAAA</data>"), &["cannot be unpacked as zlib"]);
    refused(&xml_with("<data encoding='base64'>!</data>"), &["is not base64"]);
    refused(&tmx(&layer("name='L'", "0 7")), &["layer `L` has a tile of no tileset, at tile 1, 3"]);
    refused(
        &tmx(&objects("", "\n<object id='4' x='1,5'/>")),
        &["m.tmx:4: `x` of object 4 is `1,5`, and should be a number"],
    );
    refused(&tmx("").replace(" tilewidth='10'", ""), &["`tilewidth` of the map is missing"]);
    refused(&tmx("<layer>")[..110], &["the file is cut short"]);
    refused(&tmx("<layer></group>"), &["m.tmx:3: this is not XML"]);
    refused("", &["there is no map in this file"]);
    refused("<tileset/>", &["no map by itself"]);
    assert_refused(&[("package.json", r#"{ "name": "game" }"#)], &["neither a Tiled map nor an LDtk project"]);
    assert_refused(&[("m.tmj", "// Mine\n{}")], &["m.tmj:1: this is not JSON"]);
    assert_refused(&[("m.tmj", "{ \"layers\": [],\n}")], &["m.tmj:2: this is not JSON"]);
}

#[test]
fn a_map_with_no_start_or_no_ground_says_how_to_give_it() {
    let body = tileset("") + &layer("name='A'", "1") + &layer("name='B'", "1");
    let words = [
        "nothing to stand on; left out: the plain tiles of layer `A`",
        "has no start",
        "a point called `start`",
        "map = \"m.tmx\"",
        "start = [",
    ];
    assert_refused(&[("maps/m.tmx", &tmx(&body))], &words);
}
