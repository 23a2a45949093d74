//! The window: thin glue between winit, ggez and the [`Game`].
//!
//! It runs its own event loop because `ggez::event::run` hides the raw events that egui needs.

mod open;
mod present;

use std::io::Write;
use std::time::{Duration, Instant};

use ggez::Context;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::PhysicalKey;
use ggez::winit::window::WindowId;
use runner_core::{Problem, Problems};

use self::present::Letterbox;
use crate::game::{Game, Signal};
use crate::picture::Picture;

/// Where nothing waits for the display, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

/// Plays `game` in a window until it closes.
pub fn run(game: Game) -> Result<(), Problems> {
    let (context, event_loop) = open::open()?;
    let mut app = App { context, game, last_frame: None, title: String::new(), is_hidden: false, result: Ok(()) };
    event_loop.run_app(&mut app).map_err(|error| lost(&error))?;
    _ = writeln!(std::io::stdout(), "{}", app.game.summary());
    app.game.record().and(app.result)
}

fn lost(error: &dyn std::error::Error) -> Problems {
    Problem::new(
        "",
        format!("the window stopped working: {error}"),
        "start the game again; if it repeats, update the graphics driver",
    )
    .into()
}

struct App {
    context: Context,
    game: Game,
    last_frame: Option<Instant>,
    title: String,
    is_hidden: bool,
    result: Result<(), Problems>,
}

impl App {
    fn frame(&mut self) -> Result<(), Problems> {
        let now = Instant::now();
        let is_first = self.last_frame.is_none();
        self.game.update(self.last_frame.replace(now).map_or(0.0, |last| (now - last).as_secs_f64()));
        if self.title != self.game.title() {
            self.title = self.game.title();
            self.context.gfx.set_window_title(&self.title);
        }
        if let Some(letterbox) = self.letterbox() {
            let mut picture = Picture::new(letterbox.scale);
            self.game.draw(&mut picture);
            let gfx = &mut self.context.gfx;
            let drawn = gfx
                .begin_frame()
                .and_then(|()| present::draw(gfx, &picture, &letterbox))
                .and_then(|()| gfx.end_frame());
            drawn.map_err(|error| lost(&error))?;
        }
        if is_first {
            // The first frame compiles shaders, which is not time that the player has played.
            self.last_frame = Some(Instant::now());
        }
        match &self.game.flags.screenshot {
            Some(path) if self.game.is_closing() => present::screenshot(&self.context.gfx, path),
            _ => Ok(()),
        }
    }

    fn letterbox(&self) -> Option<Letterbox> {
        let frame = self.context.gfx.frame();
        Letterbox::fit(frame.width() as f32, frame.height() as f32).filter(|_| !self.is_hidden)
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, mut window: WindowId, mut event: WindowEvent) {
        match event {
            WindowEvent::Resized(size) => self.is_hidden = size.width == 0 || size.height == 0,
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            _ => {}
        }
        // ggez cannot make a frame with no area.
        if !matches!(event, WindowEvent::Resized(_)) || !self.is_hidden {
            ggez::event::process_window_event(&mut self.context, &mut window, &mut event);
        }
        let signal = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Signal::Close,
            WindowEvent::Focused(false) => Signal::FocusLost,
            // Regaining focus sends presses that nobody made.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                match event.physical_key {
                    PhysicalKey::Code(key) if event.state.is_pressed() => Signal::Down(key),
                    PhysicalKey::Code(key) => Signal::Up(key),
                    PhysicalKey::Unidentified(_) => return,
                }
            }
            _ => return,
        };
        self.game.signal(signal);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let pause = if self.is_hidden { HIDDEN_FRAME } else { SHORTEST_FRAME };
        if !event_loop.exiting() && self.last_frame.is_none_or(|last| last.elapsed() >= pause) {
            self.result = self.frame();
            if self.result.is_err() || self.game.is_closing() {
                event_loop.exit();
            }
        }
        event_loop
            .set_control_flow(self.last_frame.map_or(ControlFlow::Poll, |last| ControlFlow::WaitUntil(last + pause)));
    }
}
