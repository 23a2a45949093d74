//! The game's signals, as egui's events.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase};

use crate::input::{Code, Control, Keystroke, Mouse, Signal};

#[derive(Default)]
pub struct Translator {
    /// In points.
    pointer: Pos2,
    /// What was last cut or copied in a field.
    pub clipboard: String,
}

impl Translator {
    pub fn translate(&mut self, signal: Signal, pixels_per_point: f32) -> Vec<Event> {
        let click = |pressed| Event::PointerButton {
            pos: self.pointer,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        match signal {
            Signal::Pointer(pixel) => {
                self.pointer = egui::pos2(pixel.x, pixel.y) / pixels_per_point;
                vec![Event::PointerMoved(self.pointer)]
            }
            Signal::Down(Control::Mouse(Mouse::Left)) => vec![click(true)],
            Signal::Up(Control::Mouse(Mouse::Left)) => vec![click(false)],
            Signal::FocusLost => vec![click(false), Event::PointerGone],
            Signal::Scroll(pixels) => vec![Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: egui::vec2(pixels.x, pixels.y) / pixels_per_point,
                phase: TouchPhase::Move,
                modifiers: Modifiers::NONE,
            }],
            Signal::Typed(letter) => vec![Event::Text(letter.into())],
            Signal::Key(stroke) => self.keystroke(&stroke),
            _ => Vec::new(),
        }
    }

    fn keystroke(&self, stroke: &Keystroke) -> Vec<Event> {
        let name = match stroke.letter() {
            Some('c') if stroke.has_command => return vec![Event::Copy],
            Some('x') if stroke.has_command => return vec![Event::Cut],
            Some('v') if stroke.has_command => return vec![Event::Paste(self.clipboard.clone())],
            Some(letter) => letter.to_string(),
            None if stroke.code == Code::NumpadEnter => Code::Enter.to_string(),
            None => stroke.code.to_string(),
        };
        let Some(key) = Key::from_name(&name) else { return Vec::new() };
        let modifiers = Modifiers {
            shift: stroke.has_shift,
            ctrl: stroke.has_command,
            command: stroke.has_command,
            ..Modifiers::NONE
        };
        [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into()
    }
}
