//! What stands in the distance in each district.

use glam::{Vec2, vec2};
use runner_core::District;

use crate::noise::noise;
use crate::picture::{Area, Color, Picture};
use crate::view::palette::{CREAM, CRYSTALS, FLAME, SNOW, faded, mix};

/// The place of one thing in a row of the skyline.
pub struct Plot {
    pub index: i64,
    /// 0 for the furthest row.
    pub depth: i64,
    pub x: f32,
    pub pitch: f32,
    /// The y that it stands on, and how high an ordinary building may be.
    pub ground: f32,
    pub tallest: f32,
    pub color: Color,
    pub lamp: Color,
    pub seconds: f32,
}

impl Plot {
    fn luck(&self, salt: i64) -> f32 {
        noise(self.index, 10 * self.depth + salt + 10)
    }

    /// A point that is `across` and `up` from its corner, in pitches.
    fn at(&self, across: f32, up: f32) -> Vec2 {
        vec2(self.x + across * self.pitch, self.ground + 1.0 - up * self.pitch)
    }

    /// Between two such points.
    fn area(&self, [left, bottom]: [f32; 2], [right, top]: [f32; 2]) -> Area {
        Area::at(self.at(left, top), vec2(right - left, top - bottom) * self.pitch)
    }

    fn shape(&self, picture: &mut Picture, corners: &[[f32; 2]], color: Color) {
        let points: Vec<_> = corners.iter().map(|&[across, up]| self.at(across, up)).collect();
        picture.polygon(&points, color);
    }

    fn stroke(&self, picture: &mut Picture, [from, to]: [[f32; 2]; 2], width: f32) {
        picture.line(self.at(from[0], from[1]), self.at(to[0], to[1]), width * self.pitch, self.color);
    }

    /// That of an ordinary building here, in pitches.
    fn height(&self) -> f32 {
        self.tallest * self.luck(1) / self.pitch
    }
}

pub fn draw(picture: &mut Picture, district: District, plot: &Plot) {
    match district {
        District::Harbour if plot.luck(2) < 0.45 => junk(picture, plot),
        District::Harbour if plot.luck(2) < 0.62 => crane(picture, plot),
        District::Harbour => warehouse(picture, plot),
        District::NightMarket => tower(picture, plot),
        District::Foundry => works(picture, plot),
        District::Peaks if plot.depth == 0 || plot.luck(2) < 0.2 => crag(picture, plot),
        District::Peaks => pines(picture, plot),
        _ => house(picture, plot),
    }
}

/// Now and then it is a pagoda.
fn house(picture: &mut Picture, plot: &Plot) {
    let Plot { x, pitch, color, .. } = *plot;
    let width = pitch * (0.62 + 0.3 * plot.luck(0));
    let top = plot.ground - plot.tallest * plot.luck(1);
    picture.rect(Area::new(x, top, width, plot.ground - top + 1.0), color);
    let storeys = if plot.luck(2) < 0.14 { 4 } else { 1 };
    for storey in 0..storeys {
        let narrowed = width * (1.0 - 0.17 * storey as f32);
        let y = top - 0.25 * pitch * storey as f32;
        picture.rect(Area::new(x + (width - 0.6 * narrowed) / 2.0, y, 0.6 * narrowed, 0.25 * pitch), color);
        eaves(picture, x + width / 2.0, y, narrowed, 0.14 * pitch, color);
    }
    if storeys > 1 {
        picture.rect(Area::new(x + width / 2.0 - 1.0, top - 1.12 * pitch, 2.0, 0.3 * pitch), color);
    }
    for window in (0..6).filter(|&window| plot.depth > 0 && noise(plot.index * 8 + window, plot.depth) < 0.3) {
        let at =
            vec2(x + width * (0.18 + 0.27 * (window % 3) as f32), top + pitch * (0.1 + 0.17 * (window / 3) as f32));
        picture.rect(Area::new(at.x, at.y, 0.06 * pitch, 0.08 * pitch), plot.lamp);
    }
}

/// A hipped roof whose corners turn up.
pub(super) fn eaves(picture: &mut Picture, middle: f32, y: f32, width: f32, height: f32, color: Color) {
    let at = |across: f32, up: f32| vec2(middle + across * width, y + 1.0 - up * height);
    picture.polygon(&[at(-0.56, 0.0), at(-0.26, 1.0), at(0.26, 1.0), at(0.56, 0.0)], color);
    for side in [-1.0, 1.0] {
        picture.polygon(&[at(0.4 * side, 0.3), at(0.68 * side, 0.42), at(0.56 * side, 0.0)], color);
    }
}

fn junk(picture: &mut Picture, plot: &Plot) {
    plot.shape(picture, &[[0.0, 0.2], [0.95, 0.16], [0.8, 0.0], [0.12, 0.0]], plot.color);
    let sail = mix(plot.color, CREAM, 0.14);
    for (mast, height) in [(0.3, 1.1 + 0.6 * plot.luck(0)), (0.68, 0.8 + 0.4 * plot.luck(1))] {
        plot.shape(
            picture,
            &[[mast - 0.2, 0.27], [mast - 0.15, height], [mast + 0.1, 0.8 * height], [mast + 0.13, 0.27]],
            sail,
        );
        plot.stroke(picture, [[mast, 0.1], [mast, height + 0.08]], 0.016);
        for batten in [0.35, 0.55, 0.75] {
            let up = 0.27 + batten * (height - 0.27);
            plot.stroke(picture, [[mast - 0.18, up], [mast + 0.11, 0.9 * up]], 0.012);
        }
    }
}

fn crane(picture: &mut Picture, plot: &Plot) {
    let top = 1.7 + 0.8 * plot.luck(0);
    plot.stroke(picture, [[0.2, 0.0], [0.33, top]], 0.04);
    plot.stroke(picture, [[0.46, 0.0], [0.33, top]], 0.04);
    plot.stroke(picture, [[0.05, top - 0.2], [1.0, top + 0.1]], 0.045);
    plot.stroke(picture, [[0.95, top + 0.08], [0.95, top - 0.4]], 0.012);
    picture.rect(plot.area([0.86, top - 0.54], [1.04, top - 0.4]), plot.color);
}

fn warehouse(picture: &mut Picture, plot: &Plot) {
    let eaves = 0.25 + 0.6 * plot.height();
    plot.shape(picture, &[[0.0, 0.0], [0.0, eaves], [0.45, eaves + 0.2], [0.9, eaves], [0.9, 0.0]], plot.color);
    picture.disc(plot.at(0.45, eaves + 0.03), 0.035 * plot.pitch, plot.lamp);
}

fn tower(picture: &mut Picture, plot: &Plot) {
    let width = 0.55 + 0.3 * plot.luck(0);
    let top = 0.35 + 2.1 * plot.height();
    picture.rect(plot.area([0.0, 0.0], [width, top]), plot.color);
    picture.rect(plot.area([0.2 * width, top], [0.7 * width, top + 0.12]), plot.color);
    let neon = mix(plot.color, CRYSTALS[(plot.luck(3) < 0.5) as usize], 0.42);
    if plot.luck(2) < 0.45 {
        picture.rect(plot.area([width - 0.03, 0.45 * top], [width + 0.05, 0.9 * top]), neon);
    }
    for window in 0..(top / 0.16) as i64 * 3 {
        if plot.depth > 0 && noise(plot.index * 64 + window, plot.depth) < 0.3 {
            let corner = [width * (0.14 + 0.27 * (window % 3) as f32), top - 0.14 - 0.16 * (window / 3) as f32];
            picture.rect(plot.area(corner, [corner[0] + 0.08, corner[1] + 0.05]), plot.lamp);
        }
    }
}

fn works(picture: &mut Picture, plot: &Plot) {
    const PUFFS: u8 = 4;
    let eaves = 0.12 + 0.55 * plot.height();
    picture.rect(plot.area([0.0, 0.0], [0.9, eaves]), plot.color);
    picture.ellipse(plot.at(0.62, eaves), vec2(0.26, 0.17) * plot.pitch, plot.color);
    if plot.depth > 0 {
        picture.rect(plot.area([0.45, 0.4 * eaves], [0.78, 0.4 * eaves + 0.035]), mix(plot.color, FLAME, 0.45));
    }
    if plot.luck(2) < 0.6 {
        let top = eaves + 0.5 + 0.6 * plot.luck(0);
        for puff in 0..PUFFS {
            let age = ((f32::from(puff) + 0.35 * plot.seconds) / f32::from(PUFFS) + plot.luck(3)).fract();
            let radius = (0.06 + 0.16 * age) * plot.pitch;
            picture.disc(
                plot.at(0.18 - 0.55 * age * age, top + 0.7 * age),
                radius,
                faded(plot.color, 0.55 * (1.0 - age)),
            );
        }
        plot.shape(picture, &[[0.09, 0.0], [0.13, top], [0.23, top], [0.27, 0.0]], plot.color);
        picture.rect(plot.area([0.11, top - 0.05], [0.25, top]), plot.color);
    }
}

fn crag(picture: &mut Picture, plot: &Plot) {
    let top = 0.5 + 1.3 * plot.height();
    let foot = 0.55 + 0.45 * top;
    plot.shape(picture, &[[0.5 - foot, 0.0], [0.5, top], [0.5 + foot, 0.0]], plot.color);
    let cap = [[0.5 - 0.3 * foot, 0.7 * top], [0.5, top], [0.5 + 0.3 * foot, 0.7 * top], [0.52, 0.62 * top]];
    plot.shape(picture, &cap, mix(plot.color, SNOW, 0.6));
}

fn pines(picture: &mut Picture, plot: &Plot) {
    for (salt, middle) in [(0, 0.25), (3, 0.72)] {
        let height = 0.45 + 0.45 * plot.luck(salt);
        for tier in [0.0, 0.28, 0.52] {
            let reach = 0.3 * height * (1.0 - 0.9 * tier);
            let [bottom, top] = [tier * height, (tier + 0.5) * height];
            plot.shape(picture, &[[middle - reach, bottom], [middle, top], [middle + reach, bottom]], plot.color);
        }
    }
}
