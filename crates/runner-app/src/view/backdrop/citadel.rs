//! A castle under the moon: rows of towers on curtain walls, which sink as the player climbs above them.
//!
//! It is all the blue of the night, where the walls that the player meets are grey.

use glam::{DVec2, Vec2, vec2};

use super::outlines::eaves;
use super::{MID_SKY, clouds, sinking, stars, strip};
use crate::noise::noise;
use crate::picture::{Area, Color, HEIGHT, Picture, WIDTH};
use crate::view::palette::{BANNER, CITADEL_SKY, CREAM, FLAME, GOLD, INK, faded, mix};

const MOON: Vec2 = vec2(850.0, 215.0);
const MOON_RADIUS: f32 = 74.0;

/// A curtain wall and its towers.
struct Ward {
    /// Its speed, as a share of the foreground's.
    speed: f64,
    pitch: f64,
    /// The y of the wall's top, and how far a climb can lower it.
    wall: f32,
    most_sinking: f32,
    tower_width: f32,
    /// Above the wall, without its roofs.
    tallest: f32,
    /// How much of the sky's colour it takes.
    haze: f32,
}

const WARDS: [Ward; 3] = [
    Ward { speed: 0.06, pitch: 150.0, wall: 520.0, most_sinking: 60.0, tower_width: 34.0, tallest: 90.0, haze: 0.62 },
    Ward { speed: 0.15, pitch: 310.0, wall: 575.0, most_sinking: 130.0, tower_width: 66.0, tallest: 170.0, haze: 0.36 },
    Ward { speed: 0.32, pitch: 640.0, wall: 640.0, most_sinking: 280.0, tower_width: 124.0, tallest: 330.0, haze: 0.1 },
];

/// `scroll` is how far the view has moved, across and up.
pub fn draw(picture: &mut Picture, scroll: DVec2, seconds: f32) {
    let sky = &CITADEL_SKY;
    let wall = |ward: &Ward| ward.wall + ward.most_sinking * sinking(scroll.y) as f32;
    picture.gradient(Area::new(0.0, 0.0, WIDTH, MID_SKY), sky.zenith, sky.middle);
    picture.gradient(Area::new(0.0, MID_SKY, WIDTH, wall(&WARDS[0]) + 2.0 - MID_SKY), sky.middle, sky.horizon);
    stars(picture, sky);
    moon(picture);
    clouds(picture, sky, scroll.x + 4000.0);
    for (depth, ward) in WARDS.iter().enumerate() {
        let color = mix(sky.city, mix(sky.middle, sky.horizon, 0.45), ward.haze);
        let top = wall(ward);
        // Each stops where the next covers it: without a GPU, every pixel drawn twice costs time.
        let floor = WARDS.get(depth + 1).map_or(HEIGHT, |next| wall(next) + 2.0);
        picture.rect(Area::new(0.0, top, WIDTH, floor - top), color);
        let merlon = 0.17 * ward.tower_width;
        for (_, x) in strip(scroll.x * ward.speed, f64::from(2.0 * merlon)) {
            picture.rect(Area::new(x, top - 0.7 * merlon, merlon, 0.7 * merlon + 1.0), color);
        }
        for (index, x) in strip(scroll.x * ward.speed, ward.pitch) {
            let luck = |salt: i64| noise(index, 40 + 20 * depth as i64 + salt);
            let foot = vec2(x + ward.pitch as f32 * (0.2 + 0.4 * luck(0)), top + 1.0);
            tower(picture, ward, foot, color, luck, seconds);
        }
    }
}

fn moon(picture: &mut Picture) {
    // Dim enough that a pale plank or ladder shows in front of it.
    let color = mix(CREAM, CITADEL_SKY.middle, 0.5);
    picture.halo(MOON, 3.4 * MOON_RADIUS, faded(color, 0.5));
    picture.disc(MOON, MOON_RADIUS, color);
    for (x, y, radius) in [(-0.35, -0.3, 0.22), (0.3, 0.1, 0.3), (-0.25, 0.45, 0.14), (0.25, -0.55, 0.1)] {
        picture.disc(MOON + vec2(x, y) * MOON_RADIUS, radius * MOON_RADIUS, mix(color, CITADEL_SKY.middle, 0.13));
    }
}

/// A battered stone base under storeys with turned-up eaves. `luck` gives steady numbers of its own.
fn tower(picture: &mut Picture, ward: &Ward, foot: Vec2, color: Color, luck: impl Fn(i64) -> f32, seconds: f32) {
    let width = ward.tower_width;
    let height = ward.tallest * (0.5 + 0.5 * luck(1));
    let at = |across: f32, up: f32| foot + vec2(across * width, -up);
    let moonlit = mix(color, CITADEL_SKY.horizon, 0.08);
    picture.polygon(&[at(-0.62, 0.0), at(-0.46, height), at(0.46, height), at(0.62, 0.0)], color);
    picture.polygon(&[at(0.36, 0.0), at(0.28, height), at(0.46, height), at(0.62, 0.0)], moonlit);

    let storey_height = 0.42 * width;
    let storeys = 2 + (2.0 * luck(2)) as i64;
    for storey in 0..storeys {
        let breadth = 1.0 - 0.2 * storey as f32;
        let ceiling = at(-0.5 * breadth, height + storey_height * (storey + 1) as f32);
        picture.rect(Area::at(ceiling, vec2(breadth * width, storey_height + 1.0)), color);
        for window in (0..3).filter(|window| luck(3 + 3 * storey + window) < 0.55) {
            let corner = ceiling + vec2(breadth * width * (0.2 + 0.26 * window as f32), 0.18 * storey_height);
            let lamp = mix(color, FLAME, 0.62 - 0.5 * ward.haze);
            picture.rect(Area::at(corner, vec2(0.07 * width, 0.3 * storey_height)), lamp);
        }
    }
    for storey in 0..=storeys {
        let breadth = 1.2 - 0.2 * storey as f32;
        let y = foot.y - height - storey_height * storey as f32;
        let pitch = if storey == storeys { 0.26 } else { 0.13 };
        eaves(picture, foot.x, y, breadth * width, pitch * width, mix(color, INK, 0.2));
    }
    let sway = (1.1 * seconds + 6.0 * luck(16)).sin();
    let size = vec2(0.28 * width, (0.9 * width).min(0.6 * height));
    banner(picture, at(-0.06, 0.88 * height), size, sway, |own| mix(own, color, 0.55 + 0.5 * ward.haze));
}

/// A hanging with a swallow's tail, from the middle of its rod. `sway` is from -1 to 1, and `tint` changes its colours.
pub fn banner(picture: &mut Picture, rod: Vec2, size: Vec2, sway: f32, tint: impl Fn(Color) -> Color) {
    let at = |across: f32, down: f32| rod + vec2(across + 0.07 * sway * down, down) * size;
    let trim = tint(mix(BANNER, GOLD, 0.6));
    picture.polygon(&[at(-0.5, 0.0), at(0.5, 0.0), at(0.5, 0.8), at(-0.5, 0.8)], tint(BANNER));
    for side in [-0.5, 0.5] {
        picture.polygon(&[at(side, 0.7), at(side, 1.0), at(0.0, 0.8), at(0.0, 0.7)], tint(BANNER));
    }
    let rise = 0.3 * size.x / size.y;
    for (share, color) in [(1.0, trim), (0.55, tint(BANNER))] {
        let corners = [(-0.3, 0.0), (0.0, -rise), (0.3, 0.0), (0.0, rise)];
        picture.polygon(&corners.map(|(across, down)| at(share * across, 0.38 + share * down)), color);
    }
    picture.line(at(-0.62, 0.0), at(0.62, 0.0), 0.09 * size.x, trim);
}
