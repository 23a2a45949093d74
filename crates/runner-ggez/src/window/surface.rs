//! Keeps ggez's frame in step with the window, and asks for none that the window cannot take.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::WindowEvent;
use ggez::winit::window::Fullscreen;
use ggez::{Context, GameResult};
use glam::vec2;
use runner_app::{Game, Window};
use runner_core::{Problem, Problems};

use super::paint::Painter;
use super::screenshot;

pub fn lost(error: &str) -> Problems {
    let cure = "start the game again; if it repeats, update the graphics driver";
    Problem::new("", format!("the window stopped working: {error}"), cure).into()
}

pub struct Surface {
    context: Context,
    painter: Painter,
    /// The longest side that ggez can draw, in pixels.
    longest_side: u32,
    is_occluded: bool,
    title: String,
    is_fullscreen: bool,
}

impl Surface {
    pub fn new(context: Context) -> Self {
        let device = &context.gfx.wgpu().device;
        let longest_side = device.limits().max_texture_dimension_2d;
        context.gfx.window().set_max_inner_size(Some(PhysicalSize::new(longest_side, longest_side)));
        // Left alone, wgpu panics. This unwinds to `show` instead, and prints nothing.
        device.on_uncaptured_error(Arc::new(|error: wgpu::Error| panic::resume_unwind(Box::new(error.to_string()))));
        Self {
            painter: Painter::new(&context.gfx),
            context,
            longest_side,
            // On macOS a new window counts as covered until it says otherwise, and ggez would wait for ever to draw.
            is_occluded: cfg!(target_os = "macos"),
            title: String::new(),
            is_fullscreen: false,
        }
    }

    pub fn set_occluded(&mut self, is_occluded: bool) {
        self.is_occluded = is_occluded;
    }

    pub fn is_hidden(&self) -> bool {
        self.is_occluded
    }

    /// Draws the game if the window can take a frame, and returns our own time for that.
    pub fn show(&mut self, game: &mut Game) -> Result<Option<Duration>, Problems> {
        self.follow(game);
        let Some(size) = self.drawable_size() else { return Ok(None) };
        match panic::catch_unwind(AssertUnwindSafe(|| self.draw(game, size))) {
            Ok(drawn) => drawn.map(Some).map_err(|error| lost(&error.to_string())),
            // The window outgrew the limit after it was measured.
            Err(_) if self.drawable_size() != Some(size) && self.context.gfx.commands().is_none() => Ok(None),
            Err(error) => Err(lost(error.downcast_ref::<String>().map_or("drawing failed", String::as_str))),
        }
    }

    fn follow(&mut self, game: &Game) {
        let window = self.context.gfx.window();
        let title = game.title();
        if self.title != title {
            window.set_title(&title);
            self.title = title;
        }
        if self.is_fullscreen != game.wants_fullscreen() {
            self.is_fullscreen = game.wants_fullscreen();
            window.set_fullscreen(self.is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
    }

    /// The window's size, if it can take a frame. One that is too large is asked to shrink.
    fn drawable_size(&self) -> Option<PhysicalSize<u32>> {
        let window = self.context.gfx.window();
        let size = window.inner_size();
        let allowed = PhysicalSize::new(size.width.min(self.longest_side), size.height.min(self.longest_side));
        if size != allowed {
            _ = window.request_inner_size(allowed);
            return None;
        }
        (size.width > 0 && size.height > 0 && !self.is_occluded).then_some(size)
    }

    fn draw(&mut self, game: &mut Game, size: PhysicalSize<u32>) -> GameResult<Duration> {
        if self.frame_size() != size {
            let mut id = self.context.gfx.window().id();
            ggez::event::process_window_event(&mut self.context, &mut id, &mut WindowEvent::Resized(size));
        }
        // ggez measures the window itself, and it may have changed again.
        let size = self.frame_size();
        let gfx = &mut self.context.gfx;
        // Waiting for the display, and the driver's own work, are not our time.
        gfx.begin_frame()?;
        let start = Instant::now();
        let pixels_per_point = gfx.window().scale_factor() as f32;
        let frame = game.frame(Window { size: vec2(size.width as f32, size.height as f32), pixels_per_point });
        self.painter.paint(gfx, &frame)?;
        let own_time = start.elapsed();
        gfx.end_frame()?;
        Ok(own_time)
    }

    fn frame_size(&self) -> PhysicalSize<u32> {
        let frame = self.context.gfx.frame();
        PhysicalSize::new(frame.width(), frame.height())
    }

    /// Saves the frame that was last drawn.
    pub fn save_screenshot(&self, path: &Path) -> Result<(), Problems> {
        screenshot::save(&self.context.gfx, path)
    }
}
