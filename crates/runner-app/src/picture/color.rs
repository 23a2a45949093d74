//! A colour of a picture.

use egui::Color32;
use egui::ecolor::linear_from_gamma;

/// sRGB and opacity, each from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Color {
    pub const fn new(r: f32, g: f32, b: f32, a: f32) -> Self {
        Self { r, g, b, a }
    }

    /// As linear light, in which a picture is blended.
    pub fn linear(self) -> [f32; 4] {
        [linear_from_gamma(self.r), linear_from_gamma(self.g), linear_from_gamma(self.b), self.a]
    }
}

impl From<Color> for Color32 {
    fn from(color: Color) -> Self {
        let [r, g, b, a] = [color.r, color.g, color.b, color.a].map(|channel| (255.0 * channel + 0.5) as u8);
        Self::from_rgba_unmultiplied(r, g, b, a)
    }
}
