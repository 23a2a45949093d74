//! The sky, and the layers that slide past at different speeds: a skyline on a course, and a level's scenery.

mod citadel;
mod city;
mod mine;
mod outlines;
mod spectacle;
mod weather;

pub use citadel::banner;
pub use city::Skyline;
use glam::{DVec2, vec2};
use runner_core::Scenery;

use super::palette::{CREAM, CRYSTALS, GOLD, Sky, faded, mix};
use crate::noise::noise;
use crate::picture::{Area, HEIGHT, Picture, WIDTH};

/// The sky's middle colour is at this y.
const MID_SKY: f32 = 330.0;
const HORIZON: f32 = 560.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Heavens {
    Full,
    /// Nothing is round and pale, as a lantern with a number is.
    OnlyStars,
}

/// One range of hills.
struct Ridge {
    /// Its speed, as a share of the foreground's.
    speed: f64,
    /// The y of its valleys, and how far above them its tops may reach.
    foot: f32,
    height: f32,
    /// How much of the sky's colour it takes.
    haze: f32,
}

const RIDGES: [Ridge; 2] = [
    Ridge { speed: 0.1, foot: 558.0, height: 70.0, haze: 0.72 },
    Ridge { speed: 0.22, foot: 660.0, height: 100.0, haze: 0.56 },
];
/// A climb sinks the nearest hills by up to this much, and by half of it after [`HALF_SUNK_CLIMB`].
const MOST_SINKING: f64 = 150.0;
const HALF_SUNK_CLIMB: f64 = 1200.0;

/// For a level, where nothing behind may look like a box. `scroll` is how far the view has moved, across and up.
/// Only the hills lie under `sky`.
pub fn scenery(picture: &mut Picture, scenery: Scenery, sky: &Sky, scroll: DVec2, seconds: f32) {
    match scenery {
        Scenery::Mine => mine::draw(picture, scroll, seconds),
        Scenery::Citadel => citadel::draw(picture, scroll, seconds),
        _ => hills(picture, sky, scroll),
    }
}

/// A pool of light behind the player's `body`, where the scenery is as dark as its suit.
pub fn light_up(picture: &mut Picture, scenery: Scenery, body: Area) {
    const RADIUS: f32 = 130.0;
    if matches!(scenery, Scenery::Mine | Scenery::Citadel) && body.size().min_element() > 0.0 {
        picture.halo(body.center(), RADIUS, faded(mix(CREAM, CRYSTALS[0], 0.5), 0.3));
    }
}

/// How far the distance has sunk after `climb`, from 0 towards 1.
fn sinking(climb: f64) -> f64 {
    climb / (climb + HALF_SUNK_CLIMB)
}

fn hills(picture: &mut Picture, sky: &Sky, scroll: DVec2) {
    let sunk = MOST_SINKING * sinking(scroll.y);
    let foot = |ridge: &Ridge| ridge.foot + (sunk * ridge.speed / RIDGES[1].speed) as f32;
    distance(picture, sky, Heavens::Full, scroll.x, foot(&RIDGES[0]) + 2.0 - HORIZON);
    for (depth, ridge) in RIDGES.iter().enumerate() {
        let color = mix(sky.city, mix(sky.middle, sky.horizon, 0.35), ridge.haze);
        let floor = RIDGES.get(depth + 1).map_or(HEIGHT, |next| foot(next) + 2.0);
        picture.rect(Area::new(0.0, foot(ridge), WIDTH, floor - foot(ridge)), color);
        for (index, x) in strip(scroll.x * ridge.speed, 260.0) {
            let height = ridge.height * (0.45 + 0.55 * noise(index, 7 + depth as i64));
            let outline =
                [(-250.0, 0.0), (-110.0, 0.74), (-55.0, 0.94), (0.0, 1.0), (55.0, 0.94), (110.0, 0.74), (250.0, 0.0)];
            picture.polygon(&outline.map(|(across, up)| vec2(x + across, foot(ridge) + 1.0 - up * height)), color);
        }
    }
}

/// The sky and the mountains, and a plain this deep below the horizon.
fn distance(picture: &mut Picture, sky: &Sky, heavens: Heavens, scroll: f64, plain: f32) {
    picture.gradient(Area::new(0.0, 0.0, WIDTH, MID_SKY), sky.zenith, sky.middle);
    picture.gradient(Area::new(0.0, MID_SKY, WIDTH, HORIZON - MID_SKY), sky.middle, sky.horizon);
    stars(picture, sky);
    if heavens == Heavens::Full {
        sun_and_moon(picture, sky);
    }
    clouds(picture, sky, scroll);
    mountains(picture, sky, scroll, plain);
}

/// The index and x of each thing in view, of an endless row of them.
fn strip(scroll: f64, pitch: f64) -> impl Iterator<Item = (i64, f32)> {
    let first = (scroll / pitch).floor() as i64;
    (first - 1..=first + (f64::from(WIDTH) / pitch) as i64 + 2)
        .map(move |index| (index, (index as f64 * pitch - scroll) as f32))
}

/// The index and y of each thing in view, of an endless column of them that starts at the view's bottom and goes up.
fn rows(climb: f64, pitch: f64) -> impl Iterator<Item = (i64, f32)> {
    let first = (climb / pitch).floor() as i64;
    (first - 1..=first + (f64::from(HEIGHT) / pitch) as i64 + 2)
        .map(move |index| (index, HEIGHT - (index as f64 * pitch - climb) as f32))
}

fn stars(picture: &mut Picture, sky: &Sky) {
    for star in 0..70 {
        let at = vec2(noise(star, 1) * WIDTH, noise(star, 2).powi(2) * 380.0);
        let light = (sky.night + 0.25 - at.y / 500.0).clamp(0.0, 1.0) * (0.3 + 0.7 * noise(star, 3));
        picture.rect(Area::new(at.x, at.y, 2.0, 2.0), faded(CREAM, light));
    }
}

fn sun_and_moon(picture: &mut Picture, sky: &Sky) {
    let sun = vec2(900.0, 385.0 + 330.0 * sky.night);
    if sun.y < HORIZON + 40.0 {
        picture.glow(sun, 210.0, faded(GOLD, 0.55 * (1.0 - sky.night)));
        picture.disc(sun, 98.0, mix(CREAM, GOLD, 0.3 + sky.night));
    }
    let moonlight = (2.0 * sky.night - 0.8).clamp(0.0, 1.0);
    if moonlight > 0.0 {
        let moon = vec2(1000.0, 260.0 - 90.0 * sky.night);
        picture.glow(moon, 110.0, faded(CREAM, 0.12 * moonlight));
        picture.disc(moon, 44.0, faded(CREAM, moonlight));
    }
}

fn clouds(picture: &mut Picture, sky: &Sky, scroll: f64) {
    for (index, x) in strip(scroll * 0.04, 330.0) {
        let y = 130.0 + 230.0 * noise(index, 4);
        let length = 110.0 + 150.0 * noise(index, 5);
        let color = mix(mix(sky.zenith, sky.middle, (y / MID_SKY).min(1.0)), sky.horizon, 0.42);
        picture.capsule(vec2(x, y), vec2(x + length, y), 15.0, color);
        picture.capsule(vec2(x + 0.35 * length, y + 13.0), vec2(x + 1.22 * length, y + 13.0), 13.0, color);
    }
}

fn mountains(picture: &mut Picture, sky: &Sky, scroll: f64, plain: f32) {
    let color = mix(sky.city, mix(sky.middle, sky.horizon, 0.5), 0.76);
    picture.rect(Area::new(0.0, HORIZON - 1.0, WIDTH, plain), color);
    for (index, x) in strip(scroll * 0.02 + 150.0, 470.0) {
        let height = if index.rem_euclid(4) == 1 { 215.0 } else { 85.0 + 55.0 * noise(index, 6) };
        let at = |across: f32, up: f32| vec2(x + across, HORIZON - up);
        picture.polygon(&[at(-350.0, 0.0), at(-26.0, height), at(26.0, height), at(350.0, 0.0)], color);
        if height > 200.0 {
            let snow = mix(color, CREAM, 0.4);
            picture.polygon(
                &[at(-26.0, height), at(26.0, height), at(71.0, height - 30.0), at(-71.0, height - 30.0)],
                snow,
            );
            for tooth in [-71.0, -24.0, 23.0] {
                picture.polygon(
                    &[at(tooth, height - 29.0), at(tooth + 48.0, height - 29.0), at(tooth + 22.0, height - 48.0)],
                    snow,
                );
            }
        }
    }
}
