//! A level of every part, over and over, which a body that runs right and jumps can get through.

use runner_core::{Level, Setup, Tuning, World};

const STRETCH_WIDTH: u32 = 1800;
/// Each is a table's header and its own keys, then x within the stretch, y, width and height.
const PARTS: [(&str, [u32; 4]); 10] = [
    ("[[box]]", [0, 0, STRETCH_WIDTH, 50]),
    ("[[slope]]\nrises = 'right'", [100, 50, 200, 60]),
    ("[[slope]]\nrises = 'left'", [300, 50, 200, 60]),
    ("[[ladder]]", [550, 50, 40, 400]),
    ("[[coin]]", [650, 90, 20, 20]),
    ("[[checkpoint]]", [750, 50, 40, 200]),
    ("[[spring]]\nbounceHeight = 120", [850, 40, 50, 10]),
    ("[[box]]\noneWay = true\nmoveBy = [100, 0]\nperiod = 4", [1100, 70, 200, 10]),
    ("[[box]]\noneWay = true\nmoveBy = [0, 40]\nperiod = 3", [1450, 40, 100, 10]),
    ("[[hazard]]\nmoveBy = [200, 0]\nperiod = 2", [1300, 400, 40, 40]),
];

pub fn level_of(parts: u32) -> World {
    let mut text = "start = [10, 50]\n".to_owned();
    for stretch in 0..parts / PARTS.len() as u32 {
        for (header, [x, y, width, height]) in PARTS {
            let x = stretch * STRETCH_WIDTH + x;
            text += &format!("{header}\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n");
        }
    }
    World::new(Setup::in_level(Tuning::default(), Level::parse("parts", &text).unwrap())).unwrap()
}
