//! Random rooms, tunings and keys.

use proptest::prelude::*;
use runner_core::Controls;

use crate::room::level_text;
use crate::strategies::{any_keys, foot_settings, hold_settings};

/// The floor and the far wall. The edge of the world is the near one.
const WALLS: [(f64, f64, f64, f64, bool); 2] = [(0.0, -20.0, 1000.0, 20.0, false), (1000.0, -20.0, 1.0, 1e7, false)];
/// Above all that is drawn, and in a checkpoint where there are hazards.
const START: (f64, f64) = (300.0, 450.0);
const FIRST_CHECKPOINT: &str = "[[checkpoint]]\nx = 300\ny = 450\nwidth = 25\nheight = 50\n";

pub type Keys = Vec<(Controls, u32)>;

/// Half the cases leave the later keys at their defaults.
fn later_settings() -> impl Strategy<Value = String> {
    let drawn = (hold_settings(), foot_settings()).prop_map(|(hold, foot)| format!("coyoteTime=0 {hold} {foot}"));
    prop_oneof![Just(String::new()), drawn]
}

prop_compose! {
    pub fn settings()(
        (height, time, fuel, terminal) in (20.0..300.0, 0.1..0.6, 0.0..0.3, prop_oneof![100.0..1500.0, Just(20_000.0)]),
        walk in prop_oneof![Just(300.0), 30.0..600.0, 600.0..4000.0],
        (width, tall) in prop_oneof![Just((25.0, 50.0)), Just((33.3, 33.3)), (1.0..60.0, 1.0..80.0)],
        (rate, correction) in (prop::sample::select(vec![30, 60, 120, 165]), prop::sample::select(vec![0, 0, 4, 12])),
        climb in prop_oneof![Just(150.0), 30.0..1500.0],
        later in later_settings(),
    ) -> String {
        format!(
            "jumpHeight={height} timeToJumpApex={time} fuel={fuel} terminalVelocity={terminal} walkSpeed={walk} \
             playerWidth={width} playerHeight={tall} tickRate={rate} cornerCorrection={correction} airJumps=1 \
             climbSpeed={climb} {later}"
        )
    }
}

fn units() -> impl Strategy<Value = f64> {
    prop::sample::select(vec![25.0, 33.3, 0.1 * 127.0])
}

/// On a lattice, so that seams, flush faces and exact fits are common, or anywhere at all.
fn areas(unit: impl Strategy<Value = f64>, rows: u8) -> impl Strategy<Value = [f64; 4]> {
    let on_lattice = (unit, 0..24_u8, 0..rows, 1..4_u8, 1..3_u8)
        .prop_map(|(unit, x, y, width, height)| [x, y, width, height].map(|count| f64::from(count) * unit));
    let anywhere = (0.0..700.0, 0.0..35.0 * f64::from(rows), 0.01..150.0, 0.01..60.0).prop_map(<[f64; 4]>::from);
    prop_oneof![3 => on_lattice, 1 => anywhere]
}

fn room_of(area: impl Strategy<Value = [f64; 4]>, count: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    let one =
        (area, prop::bool::weighted(0.2)).prop_map(|([x, y, width, height], one_way)| (x, y, width, height, one_way));
    prop::collection::vec(one, count).prop_map(|boxes| level_text(START, WALLS.into_iter().chain(boxes)))
}

pub fn room_of_boxes() -> impl Strategy<Value = String> {
    room_of(areas(units(), 10), 5..60)
}

/// Its parts are few rows high and share one lattice, so that the player meets many and they meet each other.
pub fn room_of_every_part() -> impl Strategy<Value = String> {
    units().prop_flat_map(|unit| {
        let parts = prop::collection::vec(part(unit), 8..36);
        (room_of(areas(Just(unit), 6), 2..16), parts)
            .prop_map(|(room, parts)| room + FIRST_CHECKPOINT + &parts.concat())
    })
}

fn table(header: &str, [x, y, width, height]: [f64; 4]) -> String {
    format!("{header}\nx = {x}\ny = {y}\nwidth = {width}\nheight = {height}\n")
}

fn part(unit: f64) -> impl Strategy<Value = String> {
    let area = move || areas(Just(unit), 4);
    let tall = move |times: f64| area().prop_map(move |[x, y, width, height]| [x, y, width, times * height]);
    prop_oneof![
        6 => (area(), any::<bool>(), 1..4_u8).prop_map(|(area, rises_right, count)| hill(area, rises_right, count)),
        4 => tall(3.0).prop_map(|area| table("[[ladder]]", area)),
        2 => (area(), 1.0..400.0).prop_map(|(area, height)| table(&format!("[[spring]]\nbounceHeight = {height}"), area)),
        6 => (area(), patrol(unit)).prop_map(|(area, patrol)| table("[[box]]\noneWay = true", area) + &patrol),
        1 => (areas(Just(unit), 10), patrol(unit)).prop_map(|(area, patrol)| table("[[hazard]]", area) + &patrol),
        3 => area().prop_map(|area| table("[[coin]]", area)),
        1 => area().prop_map(|[x, y, ..]| table("[[checkpoint]]", [x, y, 20.0, 500.0])),
    ]
}

/// Slopes in one line, on boxes whose corners touch it, as a map of tiles has them.
fn hill([x, y, width, height]: [f64; 4], rises_right: bool, count: u8) -> String {
    let height = height.min(2.0 * width);
    let header = format!("[[slope]]\nrises = '{}'", if rises_right { "right" } else { "left" });
    let mut text = String::new();
    for step in (0..count).map(f64::from) {
        let x = x + width * if rises_right { step } else { f64::from(count) - 1.0 - step };
        text += &table(&header, [x, y + step * height, width, height]);
        if step > 0.0 {
            text += &table("[[box]]", [x, y, width, step * height]);
        }
    }
    text
}

fn patrol(unit: f64) -> impl Strategy<Value = String> {
    let distance = move || prop_oneof![2 => Just(0.0), 3 => (-6..7).prop_map(move |count| f64::from(count) * unit), 1 => -200.0..200.0];
    let period = prop_oneof![2 => Just(2.0), 4 => 0.5..6.0, 1 => 0.05..0.5];
    (distance(), distance(), period).prop_map(|(x, y, period)| format!("moveBy = [{x}, {y}]\nperiod = {period}\n"))
}

pub fn keys() -> impl Strategy<Value = Keys> {
    prop::collection::vec((any_keys(), 1..20_u32), 50)
}

/// With up, and with fewer jumps, so that the player stays on things for longer.
pub fn keys_for_parts() -> impl Strategy<Value = Keys> {
    let calmed =
        (any_keys(), prop::bool::weighted(0.25), prop::bool::weighted(0.4)).prop_map(|(keys, up, may_jump)| {
            let mut input = keys.input();
            input.jump &= may_jump;
            input.tap &= may_jump;
            keys.with_input(input).with_up(up)
        });
    prop::collection::vec((calmed, 1..20_u32), 70)
}
