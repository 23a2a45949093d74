//! What the page's scripts call: [`Page`] for frames and input, and the methods in `panel` and `school`.

mod asked;
mod browser;
mod events;
mod host;
mod lettering;
mod level_tunings;
mod library;
mod paint;
mod panel;
mod school;
mod storage;
mod visit;

use std::time::Duration;

use glam::vec2;
use runner_app::{Axis, Control, Device, FrameTimes, SAMPLE_RATE, Signal, Sound, Touch, Window};
use runner_core::Problems;
use runner_school::Class;
use wasm_bindgen::prelude::*;

use self::asked::Asked;
use self::events::KeyboardEvent;
use self::paint::Painter;
use self::visit::Visit;

/// A script gets an error as the words that the desktop prints.
fn in_words<T>(result: Result<T, Problems>) -> Result<T, String> {
    result.map_err(|problems| problems.to_string())
}

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        browser::log(&panic.to_string());
        browser::show_failure("Runner has stopped because of a fault of its own; reload the page to go on.");
    }));
    lettering::add_fonts();
    for sound in Sound::ALL {
        browser::add_sound(&sound.samples(), SAMPLE_RATE);
    }
}

/// A text on screen, and its box in the canvas's pixels.
#[wasm_bindgen(getter_with_clone)]
pub struct ShownText {
    pub text: String,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[wasm_bindgen]
pub struct Page {
    visit: Visit,
    /// `None` while the canvas has no context.
    painter: Option<Painter>,
    last_frame: Option<runner_app::Frame>,
    times: FrameTimes,
    has_logged_the_end: bool,
    faults: String,
    class: Class,
}

#[wasm_bindgen]
impl Page {
    /// `fragment` is the link's, and `bundle` what a saved copy of the page holds.
    #[wasm_bindgen(constructor)]
    pub fn new(fragment: &str, bundle: &str, is_for_fingers: bool) -> Self {
        let mut faults = Vec::new();
        let device = if is_for_fingers { Device::Touch } else { Device::Keyboard };
        let visit = Visit::new(fragment, bundle, device, &mut faults);
        let faults = faults.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        Self {
            visit,
            painter: None,
            last_frame: None,
            times: FrameTimes::default(),
            has_logged_the_end: false,
            faults,
            class: Class::default(),
        }
    }

    /// Why it did not start as it was asked to; empty if it did.
    pub fn faults(&self) -> String {
        self.faults.clone()
    }

    /// Draws with `context` from now on.
    #[wasm_bindgen(js_name = useContext)]
    pub fn use_context(&mut self, context: JsValue) -> Result<(), String> {
        self.painter = Some(Painter::new(context)?);
        self.visit.game.forget_textures();
        Ok(())
    }

    #[wasm_bindgen(js_name = loseContext)]
    pub fn lose_context(&mut self) {
        self.painter = None;
        self.lose_focus();
    }

    /// Plays the `seconds` since the last frame, and draws the next at this size in pixels.
    pub fn frame(&mut self, seconds: f64, width: u32, height: u32, pixels_per_point: f32) {
        let start = browser::now();
        let game = &mut self.visit.game;
        game.update(seconds);
        for sound in game.take_sounds() {
            if let Some(index) = Sound::ALL.iter().position(|&other| other == sound) {
                browser::play_sound(index, game.gain());
            }
        }
        browser::queue_music(&game.take_music(browser::music_wanted(), browser::speaker_rate()));
        if let Some(painter) = &mut self.painter {
            let frame = game.frame(Window { size: vec2(width as f32, height as f32), pixels_per_point });
            painter.paint([width, height], &frame);
            self.last_frame = Some(frame);
            self.times.add(Duration::from_secs_f64((browser::now() - start).max(0.0) / 1000.0));
        }
        self.log_the_end();
    }

    /// When a run ends, logs what the desktop game prints. A page then goes on, where a desktop game might quit.
    fn log_the_end(&mut self) {
        let has_ended = self.visit.game.is_run_over() || self.visit.game.is_closing();
        if has_ended && !self.has_logged_the_end {
            browser::log(&self.summary());
        }
        self.has_logged_the_end = has_ended;
        if self.visit.game.is_closing() {
            self.visit.game.carry_on();
        }
    }

    /// How the run stands, its checksum, and our own time for a frame.
    pub fn summary(&self) -> String {
        format!("{}\n{}", self.visit.game.summary(), self.times)
    }

    /// What the last frame says, for whatever has to read the screen.
    pub fn texts(&self) -> Vec<ShownText> {
        let texts = self.last_frame.iter().flat_map(runner_app::Frame::texts);
        texts.map(|(text, area)| ShownText { text, x: area.x, y: area.y, width: area.w, height: area.h }).collect()
    }

    /// Gives searches about this long. True if they want more.
    pub fn work(&self, milliseconds: f64) -> bool {
        self.visit.tab.work(milliseconds)
    }

    pub fn title(&self) -> String {
        self.visit.game.title()
    }

    #[wasm_bindgen(js_name = takeAsked)]
    pub fn take_asked(&mut self) -> Option<Asked> {
        self.visit.game.take_errand().map(Asked::from)
    }

    pub fn notify(&mut self, text: &str) {
        self.visit.game.notify(text);
    }

    #[wasm_bindgen(js_name = wantsFullscreen)]
    pub fn wants_fullscreen(&self) -> bool {
        self.visit.game.wants_fullscreen()
    }

    #[wasm_bindgen(js_name = leaveFullscreen)]
    pub fn leave_fullscreen(&mut self) {
        self.visit.game.leave_fullscreen();
    }

    /// The page is going out of sight, and may never come back.
    pub fn save(&mut self) {
        self.visit.game.save();
    }

    #[wasm_bindgen(js_name = loseFocus)]
    pub fn lose_focus(&mut self) {
        self.visit.game.signal(Signal::FocusLost);
    }

    /// True if the game took the key, and the browser should not.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, event: &KeyboardEvent) -> bool {
        let game = &mut self.visit.game;
        let Some(stroke) = event.keystroke().filter(|stroke| game.wants(stroke) && !event.is_the_browsers()) else {
            return false;
        };
        game.signal(Signal::Key(stroke));
        if let Some(letter) = stroke.character.filter(|_| !stroke.has_command) {
            game.signal(Signal::Typed(letter));
        }
        true
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, event: &KeyboardEvent) {
        if let Some(stroke) = event.keystroke() {
            self.visit.game.signal(Signal::Up(Control::Key(stroke.code)));
        }
    }

    /// In the canvas's pixels, as are touches and the wheel.
    pub fn point(&mut self, x: f32, y: f32) {
        self.visit.game.signal(Signal::Pointer(vec2(x, y)));
    }

    #[wasm_bindgen(js_name = mouseButton)]
    pub fn mouse_button(&mut self, index: u8, is_down: bool) {
        if let Some(button) = events::mouse_button(index) {
            self.switch(Control::Mouse(button), is_down);
        }
    }

    pub fn scroll(&mut self, x: f32, y: f32) {
        self.visit.game.signal(Signal::Scroll(vec2(x, y)));
    }

    pub fn touch(&mut self, event_type: &str, finger: u32, x: f32, y: f32) {
        let touch = Touch { finger: finger.into(), phase: events::touch_phase(event_type), at: vec2(x, y) };
        self.visit.game.signal(Signal::Touch(touch));
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, index: usize, is_down: bool) {
        if let Some(button) = events::pad_button(index) {
            self.switch(Control::Pad(button), is_down);
        }
    }

    /// As a browser gives it, with y down.
    pub fn stick(&mut self, x: f32, y: f32) {
        self.visit.game.signal(Signal::Stick(Axis::X, x));
        self.visit.game.signal(Signal::Stick(Axis::Y, -y));
    }

    fn switch(&mut self, control: Control, is_down: bool) {
        self.visit.game.signal(if is_down { Signal::Down(control) } else { Signal::Up(control) });
    }
}
