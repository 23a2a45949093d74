//! The window's events, as the game's signals.

use ggez::winit::event::{self, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::keyboard::{ModifiersState, PhysicalKey};
use glam::vec2;
use runner_app::{Control, Keystroke, Mouse, Signal, Touch, TouchPhase, key_named};

/// How far one notch of a wheel scrolls.
const PIXELS_A_LINE: f32 = 40.0;

#[derive(Default)]
pub struct WindowInput {
    modifiers: ModifiersState,
    has_focus: bool,
}

impl WindowInput {
    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn signals(&mut self, event: &WindowEvent) -> Vec<Signal> {
        match *event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => vec![Signal::Close],
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Vec::new()
            }
            WindowEvent::Focused(has_focus) => {
                // A new window is told that it has no focus, which is no loss.
                let is_lost = self.has_focus && !has_focus;
                self.has_focus = has_focus;
                if is_lost { vec![Signal::FocusLost] } else { Vec::new() }
            }
            WindowEvent::CursorMoved { position, .. } => {
                vec![Signal::Pointer(vec2(position.x as f32, position.y as f32))]
            }
            WindowEvent::MouseWheel { delta, .. } => vec![Signal::Scroll(match delta {
                MouseScrollDelta::LineDelta(x, y) => vec2(x, y) * PIXELS_A_LINE,
                MouseScrollDelta::PixelDelta(pixels) => vec2(pixels.x as f32, pixels.y as f32),
            })],
            WindowEvent::MouseInput { button, state, .. } => {
                let control = match button {
                    MouseButton::Left => Control::Mouse(Mouse::Left),
                    MouseButton::Right => Control::Mouse(Mouse::Right),
                    _ => return Vec::new(),
                };
                vec![if state.is_pressed() { Signal::Down(control) } else { Signal::Up(control) }]
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    event::TouchPhase::Started => TouchPhase::Landed,
                    event::TouchPhase::Moved => TouchPhase::Moved,
                    event::TouchPhase::Ended => TouchPhase::Lifted,
                    event::TouchPhase::Cancelled => TouchPhase::Cancelled,
                };
                let at = vec2(touch.location.x as f32, touch.location.y as f32);
                vec![Signal::Touch(Touch { finger: touch.id, phase, at })]
            }
            // Regaining focus sends presses that nobody made.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => self.key(event),
            _ => Vec::new(),
        }
    }

    fn key(&self, event: &KeyEvent) -> Vec<Signal> {
        let code = match event.physical_key {
            PhysicalKey::Code(key) => key_named(&format!("{key:?}")),
            PhysicalKey::Unidentified(_) => None,
        };
        let Some(code) = code else { return Vec::new() };
        if !event.state.is_pressed() {
            return vec![Signal::Up(Control::Key(code))];
        }
        // On Windows, AltGr is Ctrl and Alt together, and types letters.
        let has_command = (self.modifiers.control_key() || self.modifiers.super_key()) && !self.modifiers.alt_key();
        let mut signals = vec![Signal::Key(Keystroke {
            code,
            character: event.logical_key.to_text().and_then(|text| text.chars().next()),
            is_repeat: event.repeat,
            has_command,
            has_shift: self.modifiers.shift_key(),
        })];
        if !has_command && let Some(text) = &event.text {
            signals.extend(text.chars().filter(|letter| !letter.is_control()).map(Signal::Typed));
        }
        signals
    }
}
