//! The fireworks that go up as the player passes a gate. They are over before the next jump.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use crate::noise::noise;
use crate::picture::{Color, Picture};
use crate::view::palette::{CREAM, CRYSTALS, GOLD, LIME, PETAL, SCARF, faded, mix};

const CLIMB_SECONDS: f32 = 0.25;
const BURST_SECONDS: f32 = 1.0;
const RADIUS: f32 = 150.0;
const SPARKS: i64 = 26;
/// How far the sparks have sunk by the end.
const DROOP: f32 = 45.0;
const LAUNCH_Y: f32 = 560.0;

/// When each is fired, where it bursts, and its colour. No two burst together, so the sky never flashes.
const ROCKETS: [(f32, Vec2, Color); 6] = [
    (0.0, vec2(520.0, 230.0), GOLD),
    (0.15, vec2(930.0, 170.0), SCARF),
    (0.3, vec2(250.0, 270.0), PETAL),
    (0.45, vec2(1130.0, 290.0), CRYSTALS[0]),
    (0.6, vec2(730.0, 280.0), CRYSTALS[1]),
    (0.75, vec2(420.0, 170.0), LIME),
];

pub fn fireworks(picture: &mut Picture, seconds_past_gate: f32) {
    for (rocket, (fired, center, color)) in (0..).zip(ROCKETS) {
        let seconds = seconds_past_gate - fired;
        if (0.0..CLIMB_SECONDS).contains(&seconds) {
            let head = center.with_y(LAUNCH_Y).lerp(center, seconds / CLIMB_SECONDS);
            picture.line(head, head + 46.0 * Vec2::Y, 3.0, faded(CREAM, 0.8));
        }
        let age = (seconds - CLIMB_SECONDS) / BURST_SECONDS;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let spread = 1.0 - (1.0 - age).powi(3);
        picture.halo(center, 1.3 * RADIUS * spread, faded(color, 0.5 * (1.0 - age)));
        for spark in 0..SPARKS {
            let way = Vec2::from_angle(TAU * spark as f32 / SPARKS as f32) * (0.55 + 0.45 * noise(spark, rocket));
            let head = center + way * RADIUS * spread + Vec2::Y * DROOP * age * age;
            let light = faded(mix(CREAM, color, (3.0 * age).min(1.0)), (2.5 * (1.0 - age)).min(1.0));
            picture.line(head.lerp(center, 0.3 * (1.0 - age) + 0.05), head, 3.5, light);
        }
    }
}
