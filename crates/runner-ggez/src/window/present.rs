//! Puts a [`Picture`] on the screen, or in a file.

use std::io::Cursor;
use std::path::Path;

use ggez::GameResult;
use ggez::graphics::{Canvas, Color, DrawParam, GraphicsContext, ImageFormat, Mesh, MeshData, Rect, Text};
use glam::{Vec2, vec2};
use runner_core::{Problem, Problems};
use runner_io::{shown, write_atomic};

use crate::picture::{HEIGHT, Picture, WIDTH};

/// Where the view lies in the window, in physical pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Letterbox {
    pub origin: Vec2,
    pub scale: f32,
}

impl Letterbox {
    /// The largest view that fits in a space, centred; `None` if it would have no area.
    pub fn fit(Rect { x, y, w: width, h: height }: Rect) -> Option<Self> {
        let scale = (width / WIDTH).min(height / HEIGHT);
        (scale * HEIGHT >= 2.0).then(|| Self {
            origin: (vec2(x, y) + (vec2(width, height) - vec2(WIDTH, HEIGHT) * scale) / 2.0).floor().max(Vec2::ZERO),
            scale,
        })
    }
}

pub fn draw(gfx: &mut GraphicsContext, picture: &Picture, letterbox: Option<Letterbox>) -> GameResult {
    let mut canvas = Canvas::from_frame(gfx, Color::BLACK);
    let Some(Letterbox { origin, scale }) = letterbox else { return canvas.finish(gfx) };
    canvas.set_scissor_rect(Rect::new(origin.x, origin.y, (WIDTH * scale).round(), (HEIGHT * scale).round()))?;
    for layer in picture.layers() {
        if !layer.indices.is_empty() {
            let mesh = Mesh::from_data(gfx, MeshData { vertices: &layer.vertices, indices: &layer.indices });
            canvas.draw(&mesh, DrawParam::new().dest(origin).scale(Vec2::splat(scale)));
        }
        // Text is set at its size on the screen, and on whole pixels, to stay sharp.
        for label in &layer.labels {
            let mut text = Text::new(label.text.as_str());
            text.set_font(label.style.font.name()).set_scale(label.style.size * scale).set_wrap(false);
            canvas
                .draw(&text, DrawParam::new().dest((origin + label.top_left * scale).round()).color(label.style.color));
        }
    }
    canvas.finish(gfx)
}

/// Saves the frame that was last ended.
pub fn screenshot(gfx: &GraphicsContext, path: &Path) -> Result<(), Problems> {
    let refuse = |fault: String| {
        Problems::from(Problem::new(
            &shown(path),
            format!("cannot take the screenshot: {fault}"),
            "use the system's own screenshot key",
        ))
    };
    let frame = gfx.frame();
    let order = match frame.format() {
        ImageFormat::Bgra8Unorm | ImageFormat::Bgra8UnormSrgb => [2, 1, 0],
        ImageFormat::Rgba8Unorm | ImageFormat::Rgba8UnormSrgb => [0, 1, 2],
        other => return Err(refuse(format!("the screen's format is {other:?}"))),
    };
    let pixels = frame.to_pixels(gfx).map_err(|error| refuse(error.to_string()))?;
    let rgb: Vec<u8> = pixels.chunks_exact(4).flat_map(|pixel| order.map(|channel| pixel[channel])).collect();
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        &rgb,
        frame.width(),
        frame.height(),
        image::ColorType::Rgb8,
        image::ImageFormat::Png,
    )
    .map_err(|error| refuse(error.to_string()))?;
    write_atomic(path, png.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_keeps_its_shape_in_any_window() {
        assert_eq!(
            Letterbox::fit(Rect::new(0.0, 0.0, 2560.0, 1440.0)),
            Some(Letterbox { origin: Vec2::ZERO, scale: 2.0 })
        );
        assert_eq!(
            Letterbox::fit(Rect::new(0.0, 0.0, 640.0, 1000.0)),
            Some(Letterbox { origin: vec2(0.0, 320.0), scale: 0.5 })
        );
        assert_eq!(
            Letterbox::fit(Rect::new(0.0, 0.0, 2000.0, 720.0)),
            Some(Letterbox { origin: vec2(360.0, 0.0), scale: 1.0 })
        );
        assert_eq!(Letterbox::fit(Rect::new(0.0, 0.0, 0.0, 0.0)), None);
    }
}
