//! The browser's names for keys, buttons and touches, as the game's.

use runner_app::{Keystroke, Mouse, Pad, TouchPhase, key_named};
use wasm_bindgen::prelude::*;

/// In the order of a browser's standard gamepad.
const PAD_BUTTONS: [Pad; 16] = [
    Pad::South,
    Pad::East,
    Pad::West,
    Pad::North,
    Pad::LeftShoulder,
    Pad::RightShoulder,
    Pad::LeftTrigger,
    Pad::RightTrigger,
    Pad::Select,
    Pad::Start,
    Pad::LeftStick,
    Pad::RightStick,
    Pad::Up,
    Pad::Down,
    Pad::Left,
    Pad::Right,
];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "KeyboardEvent")]
    pub type KeyboardEvent;
    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyboardEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyboardEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn repeat(this: &KeyboardEvent) -> bool;
    #[wasm_bindgen(method, js_name = getModifierState)]
    fn has(this: &KeyboardEvent, modifier: &str) -> bool;
}

impl KeyboardEvent {
    pub fn keystroke(&self) -> Option<Keystroke> {
        Some(Keystroke {
            code: key_named(&self.code())?,
            // A key that types nothing has a word for its name.
            character: self.key().parse().ok(),
            is_repeat: self.repeat(),
            has_command: (self.has("Control") || self.has("Meta")) && !self.has("AltGraph"),
            has_shift: self.has("Shift"),
        })
    }

    /// With Alt, the arrows go back and forward, and letters open the browser's menus.
    pub fn is_the_browsers(&self) -> bool {
        self.has("Alt") && !self.has("AltGraph") && self.key() != "Alt"
    }
}

pub fn pad_button(index: usize) -> Option<Pad> {
    PAD_BUTTONS.get(index).copied()
}

pub fn mouse_button(index: u8) -> Option<Mouse> {
    match index {
        0 => Some(Mouse::Left),
        2 => Some(Mouse::Right),
        _ => None,
    }
}

pub fn touch_phase(event_type: &str) -> TouchPhase {
    match event_type {
        "pointerdown" => TouchPhase::Landed,
        "pointermove" => TouchPhase::Moved,
        "pointerup" => TouchPhase::Lifted,
        _ => TouchPhase::Cancelled,
    }
}
