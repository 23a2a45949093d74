//! Which key does what. Keys are named by their place on the keyboard, so the layout does not matter.

use ggez::winit::keyboard::KeyCode;
use runner_core::Button;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Play(Button),
    Pause,
}

pub fn action(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::Space | KeyCode::ArrowUp | KeyCode::KeyW => Action::Play(Button::Jump),
        KeyCode::ArrowLeft | KeyCode::KeyA => Action::Play(Button::Left),
        KeyCode::ArrowRight | KeyCode::KeyD => Action::Play(Button::Right),
        KeyCode::Escape => Action::Pause,
        _ => return None,
    })
}
