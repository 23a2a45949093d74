//! Text that ggez cannot set: scripts that the game's own faces lack, or that join, stack or run from the right.

use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::fontdb::Source;
use cosmic_text::{Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, Stretch, SwashCache, Weight};
use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use image::{Rgba, RgbaImage};
use runner_app::{Font, Label};

/// Longer or larger text is cut off, in pixels.
const LONGEST_SIDE: f32 = 4096.0;
/// More than fit on a screen. Past this, the images are made afresh.
const MOST_IMAGES: usize = 100;

#[derive(PartialEq, Eq, Hash)]
struct LineKey {
    text: String,
    font: Font,
    em_pixels: u32,
}

#[derive(Default)]
pub struct Lettering {
    /// Finding the system's fonts takes a moment, so it waits until one is needed.
    fonts: Option<FontSystem>,
    images: HashMap<LineKey, Image>,
}

impl Lettering {
    /// The label in white, as wide as its text and with its line in the middle.
    pub fn image(&mut self, gfx: &GraphicsContext, label: &Label, scale: f32) -> &Image {
        if self.images.len() > MOST_IMAGES {
            self.images.clear();
        }
        let em_pixels = (label.style.em() * scale).round().max(1.0) as u32;
        let key = LineKey { text: label.text.clone(), font: label.style.font, em_pixels };
        self.images.entry(key).or_insert_with_key(|key| {
            let pixels = set(self.fonts.get_or_insert_with(find_fonts), key);
            Image::from_pixels(gfx, &pixels, ImageFormat::Rgba8UnormSrgb, pixels.width(), pixels.height())
        })
    }
}

fn find_fonts() -> FontSystem {
    FontSystem::new_with_fonts(Font::ALL.map(|font| Source::Binary(Arc::new(font.bytes()))))
}

fn shape(fonts: &mut FontSystem, key: &LineKey) -> Buffer {
    let em = key.em_pixels as f32;
    let condensed = Attrs::new().family(Family::Name("DejaVu Sans")).stretch(Stretch::SemiCondensed);
    let face = match key.font {
        Font::Plain => condensed,
        Font::Bold => condensed.weight(Weight::BOLD),
        Font::Mono => Attrs::new().family(Family::Name("DejaVu Sans Mono")),
    };
    let mut buffer = Buffer::new(fonts, Metrics::new(em, Label::IMAGE_HEIGHT_IN_EMS * em));
    buffer.set_text(&key.text, &face, Shaping::Advanced, None);
    buffer.shape_until_scroll(fonts, false);
    buffer
}

fn set(fonts: &mut FontSystem, key: &LineKey) -> RgbaImage {
    let mut buffer = shape(fonts, key);
    let width = buffer.layout_runs().map(|run| run.line_w).fold(1.0, f32::max);
    let [width, height] = [width, buffer.metrics().line_height].map(|side| side.ceil().min(LONGEST_SIDE) as u32);
    let mut pixels = RgbaImage::from_pixel(width, height, Rgba([255, 255, 255, 0]));
    buffer.draw(fonts, &mut SwashCache::new(), Color::rgb(255, 255, 255), |x, y, _, _, color| {
        if let Some(pixel) = pixels.get_pixel_mut_checked(x as u32, y as u32)
            && color.a() > pixel[3]
        {
            *pixel = Rgba(color.as_rgba());
        }
    });
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where each glyph's letter starts in `text`, and which glyph it is, from the left.
    fn glyphs(text: &str) -> Vec<(usize, u16)> {
        let buffer = shape(&mut find_fonts(), &LineKey { text: text.to_owned(), font: Font::Plain, em_pixels: 20 });
        let mut glyphs = buffer.layout_runs().next().unwrap().glyphs.to_vec();
        glyphs.sort_by(|a, b| a.x.total_cmp(&b.x));
        glyphs.iter().map(|glyph| (glyph.start, glyph.glyph_id)).collect()
    }

    #[test]
    fn hebrew_runs_from_the_right() {
        // Each of its four letters is two bytes.
        assert_eq!(glyphs("שלום").iter().map(|&(start, _)| start).collect::<Vec<_>>(), [6, 4, 2, 0]);
    }

    #[test]
    fn an_arabic_letter_has_three_shapes_in_a_word() {
        let [(_, last), (_, middle), (_, first)] = glyphs("ببب")[..] else { panic!("three letters") };
        assert!(first != middle && middle != last && first != last);
    }
}
