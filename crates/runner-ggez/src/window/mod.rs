//! The window: thin glue between the devices and the [`Game`].
//!
//! It runs its own event loop, because `ggez::event::run` draws a frame even when the window cannot take one.

mod clipboard;
mod events;
mod lettering;
mod open;
mod pads;
mod paint;
mod screenshot;
mod surface;

use std::path::Path;
use std::time::{Duration, Instant};

use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::window::WindowId;
use runner_app::{FrameTimes, Game, SAMPLE_RATE};
use runner_core::Problems;
use runner_io::say;

use self::clipboard::Clipboard;
use self::events::WindowInput;
use self::pads::Pads;
use self::surface::{Surface, lost};
use crate::interrupt::Interrupt;
use crate::speaker::{Delay, Speaker};

/// Where nothing waits for the display, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

pub struct Options<'a> {
    /// Where to save the last frame.
    pub screenshot: Option<&'a Path>,
    pub sound_delay: Delay,
    pub interrupt: &'a Interrupt,
}

/// Saves and prints what quitting should.
type Finish<'a> = &'a mut dyn FnMut(&mut Game, &FrameTimes) -> Result<(), Problems>;

/// Plays `game` in a window until it closes, and calls `finish` once, however that comes about.
pub fn run(game: &mut Game, options: Options, finish: Finish) -> Result<(), Problems> {
    let (context, event_loop) = open::open()?;
    let pads = Pads::open();
    if pads.is_none() {
        say!("no gamepad service: playing with keyboard and mouse");
    }
    let mut app = App {
        game,
        surface: Surface::new(context),
        input: WindowInput::default(),
        speaker: Speaker::start(options.sound_delay),
        clipboard: Clipboard::default(),
        pads,
        screenshot: options.screenshot,
        interrupt: options.interrupt,
        last_frame: None,
        times: FrameTimes::default(),
        finish: Some(finish),
        result: Ok(()),
    };
    let ran = event_loop.run_app(&mut app).map_err(|error| lost(&error.to_string()));
    app.finish();
    // After a failure ggez may be in the middle of a frame, and would panic on being dropped.
    std::mem::forget(app.surface);
    app.result.and(ran)
}

struct App<'a> {
    game: &'a mut Game,
    surface: Surface,
    input: WindowInput,
    speaker: Speaker,
    clipboard: Clipboard,
    pads: Option<Pads>,
    screenshot: Option<&'a Path>,
    interrupt: &'a Interrupt,
    last_frame: Option<Instant>,
    times: FrameTimes,
    finish: Option<Finish<'a>>,
    result: Result<(), Problems>,
}

impl App<'_> {
    fn frame(&mut self) -> Result<(), Problems> {
        let start = Instant::now();
        if let Some(pads) = &mut self.pads {
            for signal in pads.signals() {
                // A gamepad talks to every program at once.
                if self.input.has_focus() {
                    self.game.signal(signal);
                }
            }
        }
        let last_frame = self.last_frame.replace(start);
        self.game.update(last_frame.map_or(0.0, |last| (start - last).as_secs_f64()));
        for sound in self.game.take_sounds() {
            self.speaker.play(sound, self.game.gain());
        }
        self.speaker.feed_music(|count| self.game.take_music(count, SAMPLE_RATE));
        self.clipboard.serve(self.game);
        let update_time = start.elapsed();
        if let Some(drawing_time) = self.surface.show(self.game)? {
            if self.times.is_empty() {
                // The first frame compiles shaders, which is not time that the player has played.
                self.last_frame = Some(Instant::now());
            }
            self.times.add(update_time + drawing_time);
        }
        match self.screenshot {
            Some(path) if self.is_closing() => self.surface.save_screenshot(path),
            _ => Ok(()),
        }
    }

    fn is_closing(&self) -> bool {
        self.game.is_closing() || self.interrupt.has_come()
    }

    fn finish(&mut self) {
        if let Some(finish) = self.finish.take()
            && let Err(problems) = finish(self.game, &self.times)
        {
            self.result = Err(problems);
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let WindowEvent::Occluded(is_occluded) = event {
            self.surface.set_occluded(is_occluded);
        }
        for signal in self.input.signals(&event) {
            self.game.signal(signal);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let pause = if self.surface.is_hidden() { HIDDEN_FRAME } else { SHORTEST_FRAME };
        if !event_loop.exiting() && self.last_frame.is_none_or(|last| last.elapsed() >= pause) {
            // A signal may come at any moment, and the frame must have seen it to be the last.
            let was_interrupted = self.interrupt.has_come();
            self.result = self.frame();
            if self.result.is_err() || self.game.is_closing() || was_interrupted {
                event_loop.exit();
            }
        }
        let next_frame = self.last_frame.map_or(ControlFlow::Poll, |last| ControlFlow::WaitUntil(last + pause));
        event_loop.set_control_flow(next_frame);
    }

    /// On macOS, Cmd+Q comes only here, and the event loop then never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.finish();
    }
}
