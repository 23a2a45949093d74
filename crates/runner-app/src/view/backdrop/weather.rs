//! What falls or floats in each district. It is all behind the roofs, and none of it has the look of a coin or a hazard.

use glam::{Vec2, vec2};
use runner_core::District;

use crate::noise::noise;
use crate::picture::{Area, Picture, VIEW_SIZE};
use crate::view::palette::{CREAM, CRYSTALS, FLAME, GLASS, PETAL, SNOW, faded};

/// A mote leaves the view by this much before it comes in at the other side.
const MARGIN: f32 = 40.0;

struct Weather {
    count: i64,
    /// Of the nearest motes, in pixels a second.
    wind: Vec2,
    /// Their speed, as a share of the foreground's.
    parallax: f64,
    sway: f32,
}

impl Weather {
    fn of(district: District) -> Self {
        match district {
            District::Harbour => Self { count: 90, wind: vec2(-120.0, 900.0), parallax: 0.4, sway: 0.0 },
            District::NightMarket => Self { count: 22, wind: vec2(8.0, -34.0), parallax: 0.14, sway: 10.0 },
            District::Foundry => Self { count: 50, wind: vec2(-30.0, -110.0), parallax: 0.35, sway: 18.0 },
            District::Peaks => Self { count: 100, wind: vec2(-30.0, 90.0), parallax: 0.4, sway: 16.0 },
            _ => Self { count: 34, wind: vec2(-60.0, 60.0), parallax: 0.4, sway: 26.0 },
        }
    }
}

/// `strength` is from 0 to 1, and `scroll` is how far the foreground has moved.
pub fn draw(picture: &mut Picture, district: District, strength: f32, scroll: f64, seconds: f32) {
    let weather = Weather::of(district);
    let field = (VIEW_SIZE + 2.0 * MARGIN).as_dvec2();
    for mote in 0..weather.count {
        let nearness = 0.45 + 0.55 * noise(mote, 41);
        let swing = (1.7 * seconds + mote as f32).sin();
        let mut travel = (weather.wind * seconds).as_dvec2();
        travel.x -= weather.parallax * scroll;
        let place = vec2(noise(mote, 42), noise(mote, 43)).as_dvec2() * field + travel * f64::from(nearness);
        let at = place.rem_euclid(field).as_vec2() - MARGIN + Vec2::X * weather.sway * swing;
        let opacity = strength * nearness;
        match district {
            District::Harbour => picture.line(at, at + vec2(-11.0, 26.0) * nearness, 1.5, faded(GLASS, 0.32 * opacity)),
            District::NightMarket => {
                let size = vec2(10.0, 14.0) * nearness;
                picture.glow(at, 24.0 * nearness, faded(CRYSTALS[1], 0.2 * opacity));
                picture.rounded(Area::at(at - size / 2.0, size), 3.0, faded(PETAL, 0.6 * opacity));
            }
            District::Foundry => {
                let color = if mote % 3 == 0 { CREAM } else { FLAME };
                picture.rect(Area::at(at, Vec2::splat(3.5 * nearness)), faded(color, opacity * (0.6 + 0.3 * swing)));
            }
            District::Peaks => picture.disc(at, 3.2 * nearness, faded(SNOW, 0.85 * opacity)),
            _ => picture.ellipse(at, vec2(5.0, 2.4 + swing) * nearness, faded(PETAL, 0.75 * opacity)),
        }
    }
}
