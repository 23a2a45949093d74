//! Somewhere to try a jump, for an export that was given no level.

use runner_core::check::Press;
use runner_core::{Key, Level, Tuning};

/// Each step is this share of the jump that it is meant for.
const SHARE: f64 = 0.85;
/// However large the jump, the level stays within what a level may be.
const LONGEST: f64 = 100_000.0;

/// A floor with a step for a tap and one for a full hold, a low roof, and a shaft to kick up.
pub fn for_jump(tuning: &Tuning) -> Level {
    let [tap, full] = [Press::Tap, Press::Full].map(|press| SHARE * press.asked(tuning).height.min(LONGEST));
    let tall = tuning[Key::PlayerHeight];
    let pace = Press::Full.asked_running(tuning).distance.clamp(4.0 * tuning[Key::PlayerWidth], LONGEST);
    let floor = tall;
    let boxes = [
        // The floor, the two steps and the roof.
        [0.0, 0.0, 10.0 * pace, floor],
        [2.0 * pace, floor, pace, tap],
        [4.0 * pace, floor, pace, full],
        [6.0 * pace, floor + tall + 0.5 * full, pace, tall],
        // The shaft's near wall, with room to walk in under it, and its far one.
        [9.0 * pace, floor + 1.5 * tall, 0.25 * pace, 3.0 * full],
        [9.75 * pace, floor, 0.25 * pace, 1.5 * tall + 3.0 * full],
    ];
    let mut text = format!("start = [{pace:.0}, {:.0}]\n", floor.ceil());
    for edges in boxes {
        let [x, y, width, height] = edges.map(f64::ceil);
        text += &format!("[[box]]\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n");
    }
    Level::parse("ground", &text).expect("its sizes are within a level's limits")
}
