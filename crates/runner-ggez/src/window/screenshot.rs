//! Puts a frame in a PNG file.

use std::io::Cursor;
use std::path::Path;

use ggez::graphics::{GraphicsContext, ImageFormat};
use runner_core::{Problem, Problems};
use runner_io::{shown, write_atomic};

/// Saves the frame that was last ended.
pub fn save(gfx: &GraphicsContext, path: &Path) -> Result<(), Problems> {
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
