//! What lies behind a course: the sky and skyline of its district, and the change from one district to the next.

use runner_core::{District, Tally, World};

use super::outlines::{self, Plot};
use super::{Heavens, distance, spectacle, strip, weather};
use crate::picture::{Area, HEIGHT, Picture, WIDTH};
use crate::view::palette::{GOLD, Sky, mix, sky_at};

/// The old skyline sinks and the new one rises over this long after a gate.
const CHANGE_SECONDS: f32 = 1.3;
/// Enough to hide the tallest of them behind its own row's ground.
const SINKING_DEPTH: f32 = 330.0;

/// One row of buildings.
struct Row {
    /// Its speed, as a share of the foreground's.
    speed: f64,
    pitch: f64,
    /// The y of its lowest and highest roofs.
    lowest: f32,
    highest: f32,
    /// How much of the sky's colour it takes.
    haze: f32,
}

const ROWS: [Row; 3] = [
    Row { speed: 0.08, pitch: 58.0, lowest: 530.0, highest: 440.0, haze: 0.58 },
    Row { speed: 0.18, pitch: 104.0, lowest: 590.0, highest: 480.0, haze: 0.36 },
    Row { speed: 0.36, pitch: 168.0, lowest: 668.0, highest: 570.0, haze: 0.14 },
];

/// The distance, as it looks from one place on a course.
#[derive(Debug, Clone, Copy)]
pub struct Skyline {
    pub sky: Sky,
    heavens: Heavens,
    /// Whose skyline shows. `None` on a course with no districts, which has no weather.
    district: Option<District>,
    /// From 0 with the skyline up to 1 with it sunk, halfway through a change.
    sunk: f32,
    seconds_past_gate: Option<f32>,
}

impl Skyline {
    /// For a player at `x`, with the view's left edge `scroll` art pixels along.
    pub fn of(world: &World, x: f64, scroll: f64) -> Self {
        let heavens = if world.quiz().is_some() { Heavens::OnlyStars } else { Heavens::Full };
        let Some(district) = world.tally().and_then(Tally::district) else {
            return Self { sky: sky_at(scroll), heavens, district: None, sunk: 0.0, seconds_past_gate: None };
        };
        let Some(crossing) = world.tally().and_then(Tally::crossing) else {
            return Self {
                sky: Sky::over(district),
                heavens,
                district: Some(district),
                sunk: 0.0,
                seconds_past_gate: None,
            };
        };
        let seconds = ((x - crossing.x) / world.player().velocity.x).max(0.0) as f32;
        let share = (seconds / CHANGE_SECONDS).min(1.0);
        Self {
            sky: Sky::over(crossing.from).toward(&Sky::over(district), share),
            heavens,
            district: Some(if share < 0.5 { crossing.from } else { district }),
            sunk: 1.0 - (2.0 * share - 1.0).powi(2),
            seconds_past_gate: Some(seconds),
        }
    }

    /// With reduced motion nothing slides, sinks, falls or bursts.
    pub fn draw_still(&self, picture: &mut Picture) {
        distance(picture, &self.sky, self.heavens, 0.0, 0.0);
        self.skylines(picture, 0.0, 0.0, 0.0);
    }

    /// `scroll` is how far the foreground has moved.
    pub fn draw(&self, picture: &mut Picture, scroll: f64, seconds: f32) {
        distance(picture, &self.sky, self.heavens, scroll, 0.0);
        if let Some(seconds) = self.seconds_past_gate {
            spectacle::fireworks(picture, seconds);
        }
        self.skylines(picture, scroll, SINKING_DEPTH * self.sunk, seconds);
        if let Some(district) = self.district {
            weather::draw(picture, district, 1.0 - self.sunk, scroll, seconds);
        }
    }

    fn skylines(&self, picture: &mut Picture, scroll: f64, drop: f32, seconds: f32) {
        let sky = &self.sky;
        for (depth, row) in ROWS.iter().enumerate() {
            let color = mix(sky.city, mix(sky.middle, sky.horizon, 0.35), row.haze);
            // Each row stops where the next is sure to cover it: without a GPU, every pixel drawn twice costs time.
            let floor = ROWS.get(depth + 1).map_or(HEIGHT, |next| next.lowest + 2.0);
            let ground = Area::new(0.0, row.lowest, WIDTH, floor - row.lowest);
            picture.rect(ground, color);
            for (index, x) in strip(scroll * row.speed, row.pitch) {
                let plot = Plot {
                    index,
                    depth: depth as i64,
                    x,
                    pitch: row.pitch as f32,
                    ground: row.lowest + drop,
                    tallest: row.lowest - row.highest,
                    color,
                    lamp: mix(color, GOLD, 0.22 + 0.3 * sky.night),
                    seconds,
                };
                outlines::draw(picture, self.district.unwrap_or(District::OldTown), &plot);
            }
            if drop > 0.0 {
                picture.rect(ground, color);
            }
        }
    }
}
