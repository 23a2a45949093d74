//! The window: thin glue between the devices and the [`Game`].
//!
//! It runs its own event loop because `ggez::event::run` hides the raw events that egui needs.

mod events;
mod gui;
mod open;
mod pads;
mod present;
mod stats;

use std::io::Write;
use std::time::{Duration, Instant};

use ggez::Context;
use ggez::graphics::Rect;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::WindowEvent;
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::ModifiersState;
use ggez::winit::window::{Fullscreen, WindowId};
use glam::Vec2;
use runner_core::{Problem, Problems};
use runner_io::say;

use self::gui::Gui;
use self::pads::Pads;
use self::present::Letterbox;
use self::stats::FrameTimes;
use crate::audio::Speaker;
use crate::game::Game;
use crate::picture::Picture;
use crate::store::Switch;

/// Where nothing waits for the display, this keeps the loop from spinning.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

/// Plays `game` in a window until it closes.
pub fn run(game: &mut Game) -> Result<(), Problems> {
    let (context, event_loop) = open::open()?;
    let (speaker, pads) = (Speaker::open(), Pads::open());
    if speaker.is_none() {
        say!("no sound device: playing silently");
    }
    if pads.is_none() {
        say!("no gamepad service: playing with keyboard and mouse");
    }
    let mut app = App {
        gui: Gui::new(&context.gfx),
        context,
        game,
        speaker,
        pads,
        letterbox: None,
        pointer: Vec2::ZERO,
        modifiers: ModifiersState::empty(),
        last_frame: None,
        times: FrameTimes::new(),
        title: String::new(),
        is_fullscreen: false,
        is_hidden: false,
        has_focus: false,
        result: Ok(()),
    };
    let ran = event_loop.run_app(&mut app).map_err(|error| lost(&error));
    let (summary, recorded) = app.game.close();
    _ = writeln!(std::io::stdout(), "{summary}\n{}", app.times);
    recorded.and(ran).and(app.result)
}

fn lost(error: &dyn std::error::Error) -> Problems {
    Problem::new(
        "",
        format!("the window stopped working: {error}"),
        "start the game again; if it repeats, update the graphics driver",
    )
    .into()
}

struct App<'a> {
    gui: Gui,
    context: Context,
    game: &'a mut Game,
    speaker: Option<Speaker>,
    pads: Option<Pads>,
    /// Where the view was last drawn.
    letterbox: Option<Letterbox>,
    /// In the view's pixels.
    pointer: Vec2,
    modifiers: ModifiersState,
    last_frame: Option<Instant>,
    times: FrameTimes,
    title: String,
    is_fullscreen: bool,
    is_hidden: bool,
    has_focus: bool,
    result: Result<(), Problems>,
}

impl App<'_> {
    fn frame(&mut self) -> Result<(), Problems> {
        let (start, is_first) = (Instant::now(), self.last_frame.is_none());
        // A gamepad talks to every program at once.
        let signals = self.pads.iter_mut().flat_map(Pads::signals).filter(|_| self.has_focus);
        signals.for_each(|signal| self.game.signal(signal));
        self.game.update(self.last_frame.replace(start).map_or(0.0, |last| (start - last).as_secs_f64()));
        for sound in self.game.take_sounds() {
            self.speaker.iter().for_each(|speaker| speaker.play(sound, self.game.settings().volume()));
        }
        self.follow_the_game();
        if !self.is_hidden {
            self.draw(start).map_err(|error| lost(&error))?;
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

    fn follow_the_game(&mut self) {
        let (window, title, is_fullscreen) =
            (self.context.gfx.window(), self.game.title(), self.game.settings().is_on(Switch::Fullscreen));
        if self.title != title {
            window.set_title(&title);
        }
        if self.is_fullscreen != is_fullscreen {
            window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        (self.title, self.is_fullscreen) = (title, is_fullscreen);
    }

    fn draw(&mut self, start: Instant) -> ggez::GameResult {
        let gfx = &mut self.context.gfx;
        let whole = Rect::new(0.0, 0.0, gfx.frame().width() as f32, gfx.frame().height() as f32);
        let space = if self.game.is_lab_open() { self.gui.run(gfx, |ui| self.game.lab_panels(ui)) } else { whole };
        self.letterbox = Letterbox::fit(space);
        let mut picture = Picture::new(self.letterbox.map_or(1.0, |letterbox| letterbox.scale));
        self.game.draw(&mut picture);

        // Waiting for the display, and the driver's own work, are not our time.
        let (before, built) = (start.elapsed(), gfx.begin_frame().map(|()| Instant::now())?);
        present::draw(gfx, &picture, self.letterbox)?;
        self.gui.draw(gfx);
        self.times.add(before + built.elapsed());
        gfx.end_frame()
    }
}

impl ApplicationHandler for App<'_> {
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
        self.route(&event);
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
