//! Labels as textures. The browser sets them, in the game's faces and its own fonts for whatever those lack.

use std::collections::HashMap;

use egui::epaint::{ColorImage, ImageDelta};
use egui::{Color32, TextureId, TextureOptions};
use glam::{Vec2, vec2};
use runner_app::{Font, Label};

use super::browser;

/// A label that has not been drawn for this many frames is forgotten.
const FRAMES_KEPT: u64 = 30;

fn family(font: Font) -> String {
    format!("runner-{}", font.name())
}

pub fn add_fonts() {
    for font in Font::ALL {
        browser::add_font(&family(font), font.bytes());
    }
}

#[derive(PartialEq, Eq, Hash)]
struct LineKey {
    text: String,
    font: Font,
    /// In quarters of a pixel.
    em: u32,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub texture: TextureId,
    /// In the window's pixels. The middle of the line is in the middle.
    pub size: Vec2,
    last_drawn: u64,
}

#[derive(Default)]
pub struct Lettering {
    lines: HashMap<LineKey, Line>,
    textures_made: u64,
    frame: u64,
}

impl Lettering {
    /// `label` in white, at `scale` pixels to its unit.
    pub fn line(&mut self, gl: &mut egui_glow::Painter, label: &Label, scale: f32) -> Line {
        let em = (4.0 * label.style.em() * scale).round().max(1.0) as u32;
        let key = LineKey { text: label.text.clone(), font: label.style.font, em };
        let line = self.lines.entry(key).or_insert_with_key(|key| {
            self.textures_made += 1;
            let texture = TextureId::User(self.textures_made);
            let image = set(key);
            let size = vec2(image.width() as f32, image.height() as f32);
            gl.set_texture(texture, &ImageDelta::full(image, TextureOptions::NEAREST));
            Line { texture, size, last_drawn: 0 }
        });
        line.last_drawn = self.frame;
        *line
    }

    pub fn end_frame(&mut self, gl: &mut egui_glow::Painter) {
        self.frame += 1;
        for (_, line) in self.lines.extract_if(|_, line| line.last_drawn + FRAMES_KEPT < self.frame) {
            gl.free_texture(line.texture);
        }
    }
}

fn set(key: &LineKey) -> ColorImage {
    let em_pixels = key.em as f32 / 4.0;
    let height = (Label::IMAGE_HEIGHT_IN_EMS * em_pixels).ceil() as usize;
    let opacities = browser::draw_line(&key.text, &family(key.font), em_pixels, height as u32);
    ColorImage::new([opacities.len() / height, height], opacities.into_iter().map(Color32::from_white_alpha).collect())
}
