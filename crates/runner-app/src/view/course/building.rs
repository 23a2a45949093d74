//! A platform, as a building of its district.

use glam::{DVec2, vec2};
use runner_core::{District, Rect};

use super::Light;
use crate::noise::noise;
use crate::picture::{Area, Color, Picture};
use crate::view::geometry::how_many_fit;
use crate::view::lens::Lens;
use crate::view::palette::{CRYSTALS, INK, MIST, Masonry, PETAL, SNOW, mix};

const ROOF_DEPTH: f64 = 22.0;
const STOREY: f64 = 84.0;
const BAY: f64 = 92.0;

pub fn draw(picture: &mut Picture, lens: &Lens, rect: &Rect, light: Light, district: Option<District>) {
    let Light::Rim(rim) = light else { return picture.rect(lens.area(rect), MIST) };
    let masonry = Masonry::of(district);
    let Masonry { wall, roof, .. } = masonry;
    let band = |down: f64, height: f64| {
        lens.area(&Rect { top: rect.top - down, bottom: (rect.top - down - height).max(rect.bottom), ..*rect })
    };
    picture.gradient(lens.area(rect), wall, mix(wall, INK, 0.8));
    picture.rect(band(0.0, ROOF_DEPTH), roof);
    // Detail finer than a few pixels is only noise.
    if lens.scale > 0.3 && rect.width() >= 20.0 {
        picture.rect(band(ROOF_DEPTH, 6.0), INK);
        roofing(picture, lens, rect, district, masonry);
        storeys(picture, lens, rect, district, masonry);
    }
    let is_under_snow = district == Some(District::Peaks);
    picture.rect(band(0.0, 7.0), if is_under_snow { SNOW } else { mix(roof, rim, 0.22) });
    // Snow would be lost against a pale sky.
    picture.rect(band(0.0, 2.5 / f64::from(lens.scale)), if is_under_snow { INK } else { rim });
}

/// Tiles, boards, lights, rivets or snow, along the eaves.
fn roofing(picture: &mut Picture, lens: &Lens, rect: &Rect, district: Option<District>, masonry: Masonry) {
    let wished_pitch = match district {
        Some(District::Harbour | District::Foundry) => 46.0,
        Some(District::NightMarket | District::Peaks) => 26.0,
        _ => 16.0,
    };
    let count = how_many_fit(rect.width(), wished_pitch);
    let pitch = rect.width() / count;
    let seam = mix(masonry.roof, INK, 0.55);
    for (index, x) in lens.repeats(rect.left, pitch, count as i64) {
        let at = |across: f64, down: f64| lens.point(DVec2::new(x + across * pitch, rect.top - down));
        let joint = lens.area(&Rect::new(x - 1.0, rect.top - ROOF_DEPTH, 2.0, ROOF_DEPTH - 7.0));
        match district {
            Some(District::Harbour) => {
                let down = if index % 2 == 0 { 12.0 } else { 17.0 };
                picture.rect(Area::at(at(0.0, down), vec2(0.92 * pitch as f32, 2.0) * lens.scale), seam);
            }
            Some(District::NightMarket) => {
                let color = [CRYSTALS[0], PETAL, CRYSTALS[1]][index as usize % 3];
                picture.disc(at(0.5, 15.0), 3.2 * lens.scale, mix(masonry.roof, color, 0.8));
            }
            Some(District::Foundry) => {
                picture.rect(joint, seam);
                for across in [0.18, 0.82] {
                    picture.rect(Area::at(at(across, 13.0), vec2(3.0, 3.0) * lens.scale), mix(masonry.roof, MIST, 0.4));
                }
            }
            Some(District::Peaks) => {
                let depth = 4.0 + 6.0 * noise(rect.left as i64 + index, 3);
                picture.ellipse(at(0.5, 10.0), vec2(0.5 * pitch as f32, depth) * lens.scale, SNOW);
                picture.rect(Area::at(at(0.0, 6.0), vec2(pitch as f32, 4.0) * lens.scale), SNOW);
            }
            _ if index > 0 => picture.rect(joint, seam),
            _ => {}
        }
    }
}

/// Windows between beams, a few of them lit.
fn storeys(picture: &mut Picture, lens: &Lens, rect: &Rect, district: Option<District>, masonry: Masonry) {
    let Masonry { wall, roof, lamp } = masonry;
    let bays = (rect.width() / BAY).floor();
    if bays < 1.0 {
        return;
    }
    let pitch = rect.width() / bays;
    let hidden = ((rect.top - lens.view.top) / STOREY - 1.0).max(0.0) as i64;
    for storey in hidden.. {
        let top = rect.top - 48.0 - STOREY * storey as f64;
        if top - 52.0 < rect.bottom || top < lens.view.bottom {
            break;
        }
        picture.rect(lens.area(&Rect::new(rect.left, top - 56.0, rect.width(), 3.0)), mix(wall, roof, 0.3));
        for (bay, x) in lens.repeats(rect.left, pitch, bays as i64) {
            let light = noise(rect.left as i64 + bay, storey);
            let color = if light < 0.22 { mix(wall, lamp, 0.35 + 1.6 * light) } else { mix(wall, roof, 0.42) };
            let place = lens.area(&Rect::new(x + pitch / 2.0 - 21.0, top - 36.0, 42.0, 36.0));
            window(picture, place, district, color, wall);
        }
    }
}

fn window(picture: &mut Picture, place: Area, district: Option<District>, color: Color, wall: Color) {
    let Area { x, y, w, h } = place;
    let (uprights, rails): (&[f32], &[f32]) = match district {
        Some(District::Harbour) => {
            picture.disc(place.center(), 0.42 * h, color);
            (&[0.5], &[0.5])
        }
        Some(District::NightMarket) => {
            picture.rect(Area::new(x - 0.3 * w, y, 1.6 * w, 0.8 * h), color);
            (&[], &[0.25, 0.55])
        }
        Some(District::Foundry) => {
            picture.rounded(Area::new(x, y, w, 1.1 * h), 0.45 * w, color);
            picture.rect(Area::new(x, y + 0.6 * h, w, 0.5 * h), color);
            (&[0.25, 0.5, 0.75], &[])
        }
        Some(District::Peaks) => {
            picture.rect(Area::new(x + 0.2 * w, y, 0.6 * w, h), color);
            picture.rect(Area::new(x + 0.1 * w, y + h, 0.8 * w, 0.12 * h), mix(wall, SNOW, 0.5));
            (&[0.5], &[])
        }
        _ => {
            picture.rect(place, color);
            (&[1.0 / 3.0, 2.0 / 3.0], &[0.5])
        }
    };
    for share in uprights {
        picture.rect(Area::new(x + share * w - 1.0, y, 2.0, h), wall);
    }
    for share in rails {
        picture.rect(Area::new(x, y + share * h - 1.0, w, 2.0), wall);
    }
}
