//! A map of a million tiles, and a level file of the boxes that it comes to.

use std::hint::black_box;
use std::time::Instant;

use runner_core::{Level, Problem, Setup, Tuning, World};
use runner_maps::{File, Source};

const SIDE: u32 = 1000;
const TILES_IN_THE_SET: u32 = 16;

/// Ledges of every length on every fourth row, made of many different tiles.
pub fn tiled_map() -> File {
    let cell = |index: u32| {
        let column = index % SIDE;
        let row = index / SIDE;
        let is_solid = row % 4 == 3 && (column * column + 7 * row) % 11 < 7;
        if is_solid { 1 + index % TILES_IN_THE_SET } else { 0 }.to_string()
    };
    let cells: Vec<_> = (0..SIDE * SIDE).map(cell).collect();
    let size = format!("width='{SIDE}' height='{SIDE}'");
    let text = format!(
        "<map {size} tilewidth='32' tileheight='32'><tileset firstgid='1' tilewidth='32' tileheight='32'/>
        <layer name='ground' {size}><data encoding='csv'>{}</data></layer>
        <objectgroup><object name='start' x='0' y='64'/></objectgroup></map>",
        cells.join(",")
    );
    File::new("large.tmx", text)
}

pub fn as_plain_parts(map: &File) -> File {
    File::new("large.toml", open(map).to_plain_text())
}

fn open(file: &File) -> Level {
    let mut no_files = |path: &str| Err(Problem::new(path, "there is no such file", "name none").into());
    Source::new(file, &mut no_files).level(None).unwrap()
}

/// The seconds from the text to a world that can step.
pub fn time(file: &File) -> f64 {
    let start = Instant::now();
    black_box(World::new(Setup::in_level(Tuning::default(), open(file))).unwrap());
    start.elapsed().as_secs_f64()
}
