//! Underground: pillars of rock with crystals on them, and nearer, pit props with lanterns strung between.
//!
//! Every layer goes on for ever both ways. All of it is dim, so that no lantern passes for a coin, and nothing in it is level
//! enough to look like a ledge.

use glam::{DVec2, Vec2, vec2};

use super::{rows, strip};
use crate::noise::noise;
use crate::picture::{Area, Color, HEIGHT, Picture, SCREEN};
use crate::view::palette::{CAVE, CAVE_DEPTHS, CAVE_ROOF, CRYSTALS, FLAME, INK, TIMBER, faded, mix};

/// One row of pillars.
struct Pillars {
    /// Its speed, as a share of the foreground's.
    speed: f64,
    pitch: f64,
    /// From one bulge or waist to the next.
    joint: f64,
    widest: f32,
    /// How much of the dark it takes.
    shade: f32,
    has_crystals: bool,
}

const PILLARS: [Pillars; 2] = [
    Pillars { speed: 0.1, pitch: 210.0, joint: 90.0, widest: 150.0, shade: 0.3, has_crystals: false },
    Pillars { speed: 0.24, pitch: 400.0, joint: 120.0, widest: 220.0, shade: 0.68, has_crystals: true },
];
/// The share of a pillar's joints that crystals grow from.
const CRYSTAL_CHANCE: f32 = 0.36;

const PROP_SPEED: f64 = 0.45;
const PROP_PITCH: f64 = 640.0;
const PROP_WIDTH: f32 = 18.0;
/// Between the two posts of a prop.
const PROP_SPAN: f32 = 104.0;
/// From one rope to the next, up a prop.
const STOREY: f64 = 430.0;
/// How far up its storey a rope is tied.
const TIE: f32 = 90.0;

/// `scroll` is how far the view has moved, across and up.
pub fn draw(picture: &mut Picture, scroll: DVec2, seconds: f32) {
    let upper = Area { h: 0.6 * HEIGHT, ..SCREEN };
    picture.gradient(upper, CAVE_ROOF, CAVE_DEPTHS);
    picture.gradient(Area { y: upper.h, h: HEIGHT - upper.h, ..SCREEN }, CAVE_DEPTHS, CAVE);
    for (depth, row) in PILLARS.iter().enumerate() {
        for (index, x) in strip(scroll.x * row.speed, row.pitch) {
            pillar(picture, row, 2 * index + depth as i64, x, scroll.y * row.speed);
        }
    }
    let scroll = scroll * PROP_SPEED + DVec2::new(300.0, 0.0);
    for (index, x) in strip(scroll.x, PROP_PITCH) {
        for (storey, y) in rows(scroll.y, STOREY) {
            rope(picture, vec2(x, y - TIE), 64 * index + storey, seconds);
        }
    }
    for (index, x) in strip(scroll.x, PROP_PITCH) {
        prop(picture, index, x, scroll.y);
    }
}

fn pillar(picture: &mut Picture, row: &Pillars, index: i64, x: f32, climb: f64) {
    let color = mix(CAVE, CAVE_ROOF, row.shade);
    let lit = mix(color, CAVE_DEPTHS, 0.22);
    let sides = |joint: i64, y: f32| {
        let luck = |salt: i64| noise(index, 8 * joint + salt);
        let swell = 0.5 + 0.5 * (0.9 * joint as f32 + 6.0 * noise(index, -1)).sin();
        let half = row.widest * (0.1 + 0.28 * swell + 0.12 * luck(0));
        let middle = x + row.widest * (0.6 * noise(index, -2) + 0.16 * luck(1));
        [vec2(middle - half, y), vec2(middle + half, y)]
    };
    for (joint, y) in rows(climb, row.joint) {
        let [left, right] = sides(joint, y);
        let [upper_left, upper_right] = sides(joint + 1, y - row.joint as f32);
        picture.facet([left, right, upper_right, upper_left], color);
        picture.facet([left, left.lerp(right, 0.22), upper_left.lerp(upper_right, 0.22), upper_left], lit);
        // These smooth the facets' hard edges.
        picture.line(left, upper_left, picture.pixel(), lit);
        picture.line(right, upper_right, picture.pixel(), color);
    }
    for (joint, y) in rows(climb, row.joint).filter(|_| row.has_crystals) {
        let luck = |salt: i64| noise(index, 8 * joint + salt);
        if luck(2) < CRYSTAL_CHANCE {
            let [left, right] = sides(joint, y);
            let (root, way) = if luck(3) < 0.5 { (left, -1.0) } else { (right, 1.0) };
            crystals(picture, root - Vec2::X * way * 10.0, way, luck(4));
        }
    }
}

/// A cluster that leans `way` from `root`: 1 is to the right. It is blunt and dim, unlike anything that kills.
fn crystals(picture: &mut Picture, root: Vec2, way: f32, luck: f32) {
    let hue = CRYSTALS[usize::from(luck < 0.4)];
    picture.halo(root + vec2(18.0 * way, -16.0), 100.0, faded(hue, 0.22));
    for (angle, length) in [(-0.15, 34.0), (1.3, 34.0), (0.55, 58.0)] {
        let along = vec2(way * f32::sin(angle), -f32::cos(angle));
        let side = along.perp() * 8.5;
        let tip = root + along * length * (0.8 + 0.4 * luck);
        let shoulder = tip - along * 8.0;
        picture.polygon(&[root - side, shoulder - side, tip, shoulder + side, root + side], mix(CAVE, hue, 0.36));
        picture.polygon(&[root, tip, shoulder + side, root + side], mix(CAVE, hue, 0.6));
    }
}

fn old_timber() -> Color {
    mix(CAVE_ROOF, TIMBER, 0.25)
}

/// Two posts, with slanting braces between them.
fn prop(picture: &mut Picture, index: i64, x: f32, climb: f64) {
    let bay = STOREY / 2.0;
    let posts = [x - PROP_SPAN, x];
    for (row, y) in rows(climb, bay) {
        let [low, high] = [y - TIE, y - TIE - bay as f32];
        let has_lost_one = noise(index, row + 50) < 0.35;
        picture.line(vec2(posts[0], low), vec2(posts[1], high), 11.0, mix(old_timber(), CAVE_ROOF, 0.25));
        if !has_lost_one {
            picture.line(vec2(posts[1], low), vec2(posts[0], high), 11.0, old_timber());
        }
    }
    for middle in posts {
        let post = Area::new(middle - PROP_WIDTH / 2.0, 0.0, PROP_WIDTH, HEIGHT);
        picture.rect(post, old_timber());
        picture.rect(Area { w: 4.0, ..post }, mix(old_timber(), TIMBER, 0.18));
        for (_, y) in rows(climb, bay) {
            picture.rect(Area::new(post.x - 2.0, y - TIE - 7.0, post.w + 4.0, 14.0), mix(old_timber(), INK, 0.45));
        }
    }
}

/// It sags from `from` to the next prop, with a lantern on it.
fn rope(picture: &mut Picture, from: Vec2, index: i64, seconds: f32) {
    const LINKS: u8 = 10;
    let sag = 40.0 + 50.0 * noise(index, 21);
    let at = |share: f32| from + vec2(share * (PROP_PITCH as f32 - PROP_SPAN), 4.0 * sag * share * (1.0 - share));
    if !Area::at(from, vec2(PROP_PITCH as f32, sag)).grown(160.0).overlaps(&SCREEN) {
        return;
    }
    for link in 0..LINKS {
        let [start, end] = [link, link + 1].map(|end| at(f32::from(end) / f32::from(LINKS)));
        picture.line(start, end, 2.0, old_timber());
    }
    let hook = at(0.3 + 0.4 * noise(index, 22));
    let phase = 6.0 * noise(index, 23);
    let lamp = hook + vec2(2.0 * (1.1 * seconds + phase).sin(), 34.0);
    picture.halo(lamp, 150.0 + 6.0 * (5.0 * seconds + phase).sin(), faded(FLAME, 0.16));
    picture.line(hook, lamp, 2.0, old_timber());
    let corner = |across: f32, down: f32| lamp + vec2(across, down);
    picture.polygon(&[corner(-11.0, -9.0), corner(0.0, -18.0), corner(11.0, -9.0)], CAVE_ROOF);
    picture.polygon(&[corner(-9.0, -9.0), corner(9.0, -9.0), corner(7.0, 13.0), corner(-7.0, 13.0)], CAVE_ROOF);
    picture.polygon(
        &[corner(-6.5, -7.0), corner(6.5, -7.0), corner(5.0, 10.0), corner(-5.0, 10.0)],
        mix(CAVE, FLAME, 0.4),
    );
    picture.ellipse(corner(0.0, 3.0), vec2(2.0, 4.0), mix(CAVE, FLAME, 0.7));
}
