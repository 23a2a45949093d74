//! The gate between two districts, and the doves that it puts up.

use glam::{DVec2, vec2};
use runner_core::Rect;

use super::Easel;
use crate::noise::noise;
use crate::picture::Picture;
use crate::view::palette::{BANNER, CREAM, GOLD, INK, MIST, faded, mix};

const HALF_WIDTH: f64 = 105.0;
const HEIGHT: f64 = 230.0;
const DOVES: i64 = 16;
/// A dove takes off when the player is this near, and is gone this much further on.
const STARTLE: f64 = 260.0;
const FLIGHT: f64 = 900.0;

/// `x` and `roof_top` are in the world's pixels.
pub fn draw(picture: &mut Picture, easel: &Easel, x: f64, roof_top: f64) {
    let lens = easel.art();
    let foot = easel.lens.point_to_art(DVec2::new(x, roof_top));
    let part =
        |left: f64, up: f64, width: f64, height: f64| lens.area(&Rect::new(foot.x + left, foot.y + up, width, height));
    let at = |across: f64, up: f64| lens.point(foot + DVec2::new(across, up));
    // It stops nobody, so with high contrast it is only a shade.
    let (timber, trim) = if easel.is_stark() { (mix(INK, MIST, 0.22), mix(INK, MIST, 0.3)) } else { (BANNER, GOLD) };
    if !easel.is_stark() {
        picture.gradient(part(-HALF_WIDTH, 0.0, 2.0 * HALF_WIDTH, HEIGHT), faded(GOLD, 0.0), faded(GOLD, 0.3));
    }
    for side in [-1.0, 1.0] {
        picture.rect(part(side * HALF_WIDTH - 10.0, 0.0, 20.0, HEIGHT), timber);
        picture.rect(part(side * HALF_WIDTH - 13.0, 0.0, 26.0, 16.0), trim);
    }
    picture.rect(part(-HALF_WIDTH - 30.0, HEIGHT - 52.0, 2.0 * HALF_WIDTH + 60.0, 14.0), timber);
    let reach = HALF_WIDTH + 46.0;
    picture.polygon(
        &[
            at(-reach, HEIGHT - 8.0),
            at(reach, HEIGHT - 8.0),
            at(reach + 16.0, HEIGHT + 16.0),
            at(-reach - 16.0, HEIGHT + 16.0),
        ],
        timber,
    );
    picture.rect(part(-reach - 16.0, HEIGHT + 14.0, 2.0 * reach + 32.0, 5.0), trim);
    picture.rounded(part(-16.0, HEIGHT - 44.0, 32.0, 42.0), 4.0, trim);
    if !easel.is_stark() && !easel.is_calm {
        doves(picture, easel, foot);
    }
}

fn doves(picture: &mut Picture, easel: &Easel, foot: DVec2) {
    let lens = easel.art();
    let player_x = easel.lens.point_to_art(DVec2::new(easel.x, 0.0)).x;
    for dove in 0..DOVES {
        let luck = |salt| f64::from(noise(dove, salt));
        let perch = foot + DVec2::new(520.0 * luck(1) - 160.0, 6.0);
        let flown = (player_x + STARTLE - perch.x).clamp(0.0, FLIGHT);
        let center = lens.point(perch + flown * DVec2::new(0.45 + 0.4 * luck(2), 0.5 + 0.5 * luck(3)));
        let color = faded(CREAM, (3.0 * (1.0 - flown / FLIGHT) as f32).min(1.0));
        let at = |x: f32, y: f32| center + vec2(x, y) * lens.scale;
        picture.ellipse(center, vec2(8.0, 4.5) * lens.scale, color);
        picture.disc(at(7.0, -4.0), 3.0 * lens.scale, color);
        if flown > 0.0 {
            let flap = (22.0 * easel.seconds + dove as f32).sin();
            picture.polygon(&[at(-5.0, 0.0), at(-6.0, -3.0 - 14.0 * flap), at(4.0, 0.0)], color);
        }
    }
}
