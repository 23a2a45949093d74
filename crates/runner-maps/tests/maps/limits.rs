//! Each limit, just passed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use runner_core::limits;

use crate::{assert_refused, layer, objects, open, tileset, tmx};

/// A zstd frame of `bytes` zeros, in base64. Each block says in four bytes that one byte is repeated.
pub fn packed_zeros(bytes: u64) -> String {
    const BLOCK: u64 = 128 << 10;
    const MAGIC_AND_A_WINDOW_OF_ONE_BLOCK: [u8; 6] = [0x28, 0xb5, 0x2f, 0xfd, 0x00, 0x38];
    const REPEATED: u64 = 1 << 1;
    let mut frame = MAGIC_AND_A_WINDOW_OF_ONE_BLOCK.to_vec();
    let count = bytes.div_ceil(BLOCK);
    for index in 0..count {
        let size = BLOCK.min(bytes - index * BLOCK);
        let header = size << 3 | REPEATED | u64::from(index + 1 == count);
        frame.extend(&header.to_le_bytes()[..3]);
        frame.push(0);
    }
    STANDARD.encode(frame)
}

#[test]
fn the_cells_of_all_layers_count_together() {
    let data = format!("<data encoding='base64' compression='zstd'>{}</data>", packed_zeros(4 * 4_000_000));
    let layers = |count: usize| tmx(&format!("<layer width='2000' height='2000'>{data}</layer>").repeat(count));
    assert_refused(&[("m.tmx", &layers(4))], &["has no start"]);
    assert_refused(&[("m.tmx", &layers(5))], &["limit of 16000000 cells"]);
}

#[test]
fn tiles_that_cannot_merge_are_held_to_the_limit_of_parts() {
    let coins = |count: usize| format!("P\n#\n{}", "o".repeat(count));
    assert_eq!(open(&[("m.txt", &coins(limits::BOXES - 1))]).pieces().len(), limits::BOXES);
    assert_refused(
        &[("m.txt", &coins(limits::BOXES + 2))],
        &["limit of 200000 boxes and other parts, once its tiles are merged"],
    );
}

#[test]
fn nesting_corners_files_and_size_have_limits() {
    let groups = "<group>".repeat(limits::MAP_NESTING) + &"</group>".repeat(limits::MAP_NESTING);
    assert_refused(&[("m.tmx", &tmx(&groups))], &["limit of 64 levels of nesting"]);
    assert_refused(&[("m.tmj", &format!("{{\"layers\":{}", "[".repeat(100_000)))], &["limit of 64 levels of nesting"]);

    let polygon = format!("<object><polygon points='{}'/></object>", "1,1 ".repeat(limits::POLYGON_CORNERS + 1));
    assert_refused(&[("m.tmx", &tmx(&objects("walls", &polygon)))], &["limit of 2000 corners"]);

    let names: Vec<_> = (0..=limits::MAP_FILES).map(|number| format!("{number}.tsx")).collect();
    let map = tmx(&names.iter().map(|name| format!("<tileset firstgid='1' source='{name}'/>")).collect::<String>());
    let sets = names.iter().map(|name| (name.as_str(), "<tileset tilewidth='1' tileheight='1'/>"));
    assert_refused(&[("m.tmx", map.as_str())].into_iter().chain(sets).collect::<Vec<_>>(), &["limit of 256 tilesets"]);

    assert_refused(&[("m.tmx", &tmx("").replace("width='4'", "width='99999999'"))], &["limit of 100000000 px"]);
    assert_refused(
        &[("m.tmx", &tmx(&objects("walls", "<object x='2e8' width='1' height='1'/>")))],
        &["limit of 100000000 px"],
    );
}

#[test]
fn a_template_costs_as_much_each_time_that_it_is_used() {
    let template = format!("<template><object name='{}'/></template>", "a".repeat(1 << 20));
    let map = tmx(&objects("", &"<object template='a.tx'/>".repeat(1000)));
    assert_refused(&[("m.tmx", &map), ("a.tx", &template)], &["limit of 3000000 objects"]);
}

#[test]
fn files_that_name_each_other_are_refused() {
    let set = "<tileset tilewidth='1' tileheight='1'><tile id='0'><objectgroup><object template='a.tx'/></objectgroup></tile></tileset>";
    let template = "<template><tileset firstgid='1' source='./s.tsx'/><object/></template>";
    let map = tmx("<tileset firstgid='1' source='s.tsx'/>");
    assert_refused(
        &[("m.tmx", &map), ("s.tsx", set), ("a.tx", template)],
        &["a.tx:1: `./s.tsx` leads back to this file"],
    );
}

#[test]
fn a_tileset_that_claims_billions_of_tiles_takes_no_room_for_them() {
    let set =
        tileset("<image source='a.png' width='1' height='1'/>").replace("firstgid", "tilecount='4000000000' firstgid");
    assert_refused(&[("m.tmx", &tmx(&(set + &layer("", "1"))))], &["has no start"]);
}
