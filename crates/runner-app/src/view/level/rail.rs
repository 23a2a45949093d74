//! The path of a moving piece: faint, so that nobody tries to stand on it.

use glam::DVec2;
use runner_core::Material;

use super::Brush;
use crate::picture::Picture;
use crate::view::palette::{DANGER, INK, SCARF, faded, mix};

/// `ends` are where the piece's middle turns back.
pub fn draw(picture: &mut Picture, brush: &Brush, material: Material, ends: [DVec2; 2]) {
    let color = if material == Material::Hazard { DANGER } else { SCARF };
    let opacity = if brush.is_stark() { 0.6 } else { 0.2 };
    let [from, to] = ends.map(|end| brush.lens.point(end));
    picture.line(from, to, 6.0, faded(INK, 0.45));
    picture.line(from, to, 2.0, faded(color, opacity));
    for end in [from, to] {
        picture.disc(end, 5.5, mix(INK, color, 0.15));
        picture.disc(end, 3.0, mix(INK, color, 0.35 + opacity));
    }
}
