//! Which key or button does what. Keys are named by their place on the keyboard, so the layout does not matter.

use std::collections::BTreeMap;

use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::KeyCode;
use gilrs::Button as Pad;
use serde::{Deserialize, Serialize};

/// Anything that can be pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
}

/// What a player can bind a key to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Jump,
    Left,
    Right,
    Pause,
    Retry,
    Lab,
    Mute,
    Fullscreen,
}

impl Action {
    pub const ALL: [Action; 8] =
        [Self::Jump, Self::Left, Self::Right, Self::Pause, Self::Retry, Self::Lab, Self::Mute, Self::Fullscreen];

    fn default_keys(self) -> &'static [KeyCode] {
        match self {
            Self::Jump => &[KeyCode::Space, KeyCode::ArrowUp, KeyCode::KeyW],
            Self::Left => &[KeyCode::ArrowLeft, KeyCode::KeyA],
            Self::Right => &[KeyCode::ArrowRight, KeyCode::KeyD],
            Self::Pause => &[KeyCode::Escape],
            Self::Retry => &[KeyCode::KeyR],
            Self::Lab => &[KeyCode::Tab],
            Self::Mute => &[KeyCode::KeyM],
            Self::Fullscreen => &[KeyCode::F11],
        }
    }
}

/// The keys that the player has changed; every other action keeps its defaults.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Vec<KeyCode>>);

impl Bindings {
    fn keys(&self, action: Action) -> &[KeyCode] {
        self.0.get(&action).map_or(action.default_keys(), Vec::as_slice)
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        match control {
            // Esc pauses whatever else does, so that no binding can trap a player in a run.
            Control::Key(key) => Action::ALL
                .into_iter()
                .find(|&action| self.keys(action).contains(&key))
                .or((key == KeyCode::Escape).then_some(Action::Pause)),
            Control::Mouse(MouseButton::Left) | Control::Pad(Pad::South) => Some(Action::Jump),
            Control::Pad(Pad::DPadLeft) => Some(Action::Left),
            Control::Pad(Pad::DPadRight) => Some(Action::Right),
            Control::Pad(Pad::Start) => Some(Action::Pause),
            Control::Pad(Pad::West) => Some(Action::Retry),
            Control::Pad(Pad::Select) => Some(Action::Lab),
            Control::Mouse(_) | Control::Pad(_) => None,
        }
    }

    /// Makes `key` the one key for `action`. An action that this would leave with none takes the old keys in exchange.
    pub fn bind(&mut self, action: Action, key: KeyCode) {
        let old = self.keys(action).to_vec();
        if let Some(other) = Action::ALL.into_iter().find(|&other| other != action && self.keys(other).contains(&key)) {
            let rest: Vec<_> = self.keys(other).iter().copied().filter(|&kept| kept != key).collect();
            self.0.insert(other, if rest.is_empty() { old } else { rest });
        }
        self.0.insert(action, vec![key]);
    }

    pub fn first_name(&self, action: Action) -> String {
        self.keys(action).first().map_or("no key".to_owned(), |&key| key_name(key))
    }

    /// Like `Space, Up or W`.
    pub fn names(&self, action: Action) -> String {
        let mut names: Vec<_> = self.keys(action).iter().map(|&key| key_name(key)).collect();
        let last = names.pop().unwrap_or("no key".to_owned());
        if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
    }
}

fn key_name(key: KeyCode) -> String {
    let name = format!("{key:?}").replace("Escape", "Esc");
    ["Key", "Arrow", "Digit"].iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name).to_owned()
}

/// What a control does in a menu. These cannot be rebound, so a menu always works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steer {
    Up,
    Down,
    Left,
    Right,
    Choose,
    Back,
}

impl Steer {
    pub fn of(control: Control) -> Option<Self> {
        use {Control::Key, KeyCode as K};
        Some(match control {
            Key(K::ArrowUp | K::KeyW) | Control::Pad(Pad::DPadUp) => Self::Up,
            Key(K::ArrowDown | K::KeyS) | Control::Pad(Pad::DPadDown) => Self::Down,
            Key(K::ArrowLeft | K::KeyA) | Control::Pad(Pad::DPadLeft) => Self::Left,
            Key(K::ArrowRight | K::KeyD) | Control::Pad(Pad::DPadRight) => Self::Right,
            Key(K::Space | K::Enter | K::NumpadEnter) | Control::Pad(Pad::South) => Self::Choose,
            Key(K::Escape) | Control::Pad(Pad::East | Pad::Start) | Control::Mouse(MouseButton::Right) => Self::Back,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_does_one_thing_and_no_action_is_left_without_one() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Left, KeyCode::KeyW);
        assert_eq!([Action::Jump, Action::Left].map(|action| bindings.names(action)), ["Space or Up", "W"]);
        bindings.bind(Action::Left, KeyCode::KeyR);
        assert_eq!([Action::Retry, Action::Left].map(|action| bindings.names(action)), ["W", "R"]);
        assert_eq!(bindings.action(Control::Key(KeyCode::KeyA)), None);
    }
}
