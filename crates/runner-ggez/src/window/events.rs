//! Shares the window's events between egui and the game.

use ggez::winit::event::{KeyEvent, WindowEvent};
use ggez::winit::keyboard::{KeyCode, PhysicalKey};
use glam::vec2;

use super::App;
use crate::controls::Control;
use crate::game::Signal;
use crate::picture::SCREEN;

impl App<'_> {
    pub(super) fn route(&mut self, event: &WindowEvent) {
        let is_in_lab = self.game.is_lab_open();
        // egui would take Tab for itself, and then Space, so it gets keys only while a field is being typed in.
        let is_tab = matches!(event, WindowEvent::KeyboardInput { event, .. } if event.physical_key == KeyCode::Tab);
        let is_typing = is_in_lab && self.gui.wants_keys() && !is_tab;
        let is_for_gui = match event {
            WindowEvent::KeyboardInput { .. } => is_typing,
            WindowEvent::Focused(_) | WindowEvent::ScaleFactorChanged { .. } => true,
            _ => is_in_lab,
        };
        if is_for_gui {
            self.gui.event(&self.context.gfx, event);
        }

        match *event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.game.signal(Signal::Close),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(has_focus) => {
                // A new window is told that it has no focus, which is no loss.
                let had_focus = std::mem::replace(&mut self.has_focus, has_focus);
                if had_focus && !has_focus {
                    self.game.signal(Signal::FocusLost);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                if let Some(letterbox) = self.letterbox {
                    self.pointer = (vec2(position.x as f32, position.y as f32) - letterbox.origin) / letterbox.scale;
                    self.game.signal(Signal::Pointer(self.pointer));
                }
            }
            WindowEvent::MouseInput { button, state, .. } if !state.is_pressed() => {
                self.game.signal(Signal::Up(Control::Mouse(button)))
            }
            WindowEvent::MouseInput { button, .. } if !is_in_lab || SCREEN.contains(self.pointer) => {
                self.game.signal(Signal::Down(Control::Mouse(button)))
            }
            // Regaining focus sends presses that nobody made.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. }
                if !is_typing || !event.state.is_pressed() =>
            {
                self.key(event)
            }
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        self.game.signal(match (event.state.is_pressed(), event.repeat) {
            (false, _) => Signal::Up(Control::Key(key)),
            (_, true) => Signal::Repeat(key),
            // A shortcut goes by its letter, as in every other program.
            _ if self.modifiers.control_key() || self.modifiers.super_key() => {
                Signal::Shortcut(match event.logical_key.to_text() {
                    Some("s") => KeyCode::KeyS,
                    Some("z") => KeyCode::KeyZ,
                    Some("y" | "Z") => KeyCode::KeyY,
                    _ => key,
                })
            }
            _ => Signal::Down(Control::Key(key)),
        });
        if let Some(digit) = event.text.as_ref().filter(|_| event.state.is_pressed()).and_then(|text| text.parse().ok())
        {
            self.game.signal(Signal::Digit(digit));
        }
    }
}
