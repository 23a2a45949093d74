//! Which key or button does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::control::stored_name;
use super::{Code, Control, Mouse, Pad, key_label, key_named};

/// What a player can bind a key to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Jump,
    Left,
    Right,
    Sprint,
    /// It may share its keys with the jump.
    #[strum(to_string = "Climb")]
    Up,
    Down,
    Pause,
    Retry,
    Lab,
    Mute,
    Fullscreen,
}

impl Action {
    /// A settings file may be older than these, and have given their keys to others.
    const ADDED_LATER: [Self; 3] = [Self::Sprint, Self::Down, Self::Up];

    /// Whether one key cannot do both. A key that climbs a ladder is free to jump everywhere else.
    fn clashes_with(self, other: Self) -> bool {
        self != other && !matches!((self, other), (Self::Jump, Self::Up) | (Self::Up, Self::Jump))
    }

    fn default_keys(self) -> &'static [Code] {
        match self {
            Self::Jump => &[Code::Space, Code::ArrowUp, Code::KeyW],
            Self::Left => &[Code::ArrowLeft, Code::KeyA],
            Self::Right => &[Code::ArrowRight, Code::KeyD],
            Self::Sprint => &SHIFT_KEYS,
            Self::Up => &[Code::ArrowUp, Code::KeyW],
            Self::Down => &[Code::ArrowDown, Code::KeyS],
            Self::Pause => &[Code::Escape],
            Self::Retry => &[Code::KeyR],
            Self::Lab => &[Code::Tab],
            Self::Mute => &[Code::KeyM],
            Self::Fullscreen => &[Code::F11],
        }
    }
}

const SHIFT_KEYS: [Code; 2] = [Code::ShiftLeft, Code::ShiftRight];

/// For an action that loses its key when the other has none to give: as many as there are actions. Those that the lab
/// uses come last.
const SPARE_KEYS: [Code; 11] = [
    Code::KeyQ,
    Code::KeyH,
    Code::KeyJ,
    Code::KeyK,
    Code::KeyL,
    Code::KeyI,
    Code::KeyO,
    Code::KeyY,
    Code::KeyE,
    Code::KeyF,
    Code::KeyU,
];

/// The keys that the player has changed; every other action keeps its defaults.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredBindings", into = "StoredBindings")]
pub struct Bindings(BTreeMap<Action, Vec<Code>>);

type StoredBindings = BTreeMap<Action, Vec<String>>;

impl TryFrom<StoredBindings> for Bindings {
    type Error = &'static str;

    fn try_from(stored: StoredBindings) -> Result<Self, Self::Error> {
        let mut bindings = Self::default();
        for (action, names) in stored {
            let keys: Option<Vec<Code>> = names.iter().map(|name| key_named(name)).collect();
            bindings.0.insert(action, keys.ok_or("unknown key")?);
        }
        for action in Action::ADDED_LATER {
            bindings.give_way(action);
        }
        Ok(bindings)
    }
}

impl From<Bindings> for StoredBindings {
    fn from(bindings: Bindings) -> Self {
        bindings.0.into_iter().map(|(action, keys)| (action, keys.into_iter().map(stored_name).collect())).collect()
    }
}

impl Bindings {
    pub fn keys(&self, action: Action) -> &[Code] {
        self.0.get(&action).map_or(action.default_keys(), Vec::as_slice)
    }

    /// Whether `control` climbs a ladder, whatever else it does.
    pub fn climbs(&self, control: Control) -> bool {
        match control {
            Control::Key(key) => self.keys(Action::Up).contains(&key),
            _ => control == Control::Pad(Pad::Up),
        }
    }

    /// The actions that would lose `key` if `action` were given it.
    pub fn losers(&self, action: Action, key: Code) -> Vec<Action> {
        let loses = |other: &Action| action.clashes_with(*other) && self.keys(*other).contains(&key);
        Action::VARIANTS.iter().copied().filter(loses).collect()
    }

    /// The action that `key` is bound to. For a key that both jumps and climbs, it is the jump.
    pub fn owner(&self, key: Code) -> Option<Action> {
        Action::VARIANTS.iter().copied().find(|&action| self.keys(action).contains(&key))
    }

    pub fn action(&self, control: Control) -> Option<Action> {
        match control {
            // Esc pauses whatever else does, so that no binding can trap a player in a run.
            Control::Key(Code::Escape) => self.owner(Code::Escape).or(Some(Action::Pause)),
            Control::Key(key) => self.owner(key),
            Control::Mouse(Mouse::Left) | Control::Pad(Pad::South) => Some(Action::Jump),
            Control::Pad(Pad::Left) => Some(Action::Left),
            Control::Pad(Pad::Right) => Some(Action::Right),
            Control::Pad(Pad::Start) => Some(Action::Pause),
            Control::Pad(Pad::West) => Some(Action::Retry),
            Control::Pad(Pad::Select) => Some(Action::Lab),
            Control::Mouse(_) | Control::Pad(_) | Control::Finger(_) => None,
        }
    }

    /// Makes `key` the one key for `action`. An action that this would leave with none gets an old key in exchange.
    pub fn bind(&mut self, action: Action, key: Code) {
        let losers = self.losers(action, key);
        let freed = self.keys(action).to_vec();
        self.0.insert(action, vec![key]);
        for loser in losers {
            let mut left: Vec<_> = self.keys(loser).iter().copied().filter(|&kept| kept != key).collect();
            if left.is_empty() {
                // Esc stays the way back from everything.
                let is_free = |&spare: &Code| spare != Code::Escape && self.losers(loser, spare).is_empty();
                left = freed.iter().copied().chain(SPARE_KEYS).filter(is_free).take(1).collect();
            }
            self.0.insert(loser, left);
        }
    }

    /// Takes from `action` the keys that others have. If that leaves it none, it gets a spare one.
    fn give_way(&mut self, action: Action) {
        let is_free =
            |key: &Code| self.0.iter().all(|(&other, keys)| !action.clashes_with(other) || !keys.contains(key));
        let mut left: Vec<_> = self.keys(action).iter().copied().filter(is_free).collect();
        if left.len() == self.keys(action).len() {
            return;
        }
        if left.is_empty() {
            left.extend(SPARE_KEYS.into_iter().find(|&key| self.owner(key).is_none()));
        }
        self.0.insert(action, left);
    }

    pub fn first_name(&self, action: Action) -> String {
        self.keys(action).first().map_or("no key".to_owned(), |&key| key_label(key))
    }

    /// Like `Space, Up or W`.
    pub fn names(&self, action: Action) -> String {
        if self.keys(action) == SHIFT_KEYS {
            return "Shift".to_owned();
        }
        let mut names: Vec<_> = self.keys(action).iter().map(|&key| key_label(key)).collect();
        let last = names.pop().unwrap_or("no key".to_owned());
        if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_does_one_thing_and_no_action_is_left_without_one() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Left, Code::KeyW);
        assert_eq!([Action::Jump, Action::Left].map(|action| bindings.names(action)), ["Space or Up", "W"]);
        bindings.bind(Action::Left, Code::KeyR);
        assert_eq!([Action::Retry, Action::Left].map(|action| bindings.names(action)), ["W", "R"]);
        assert_eq!(bindings.action(Control::Key(Code::KeyA)), None);
    }

    #[test]
    fn a_swap_never_takes_esc_from_pausing() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Pause, Code::KeyR);
        assert_eq!(bindings.action(Control::Key(Code::Escape)), Some(Action::Pause));
        assert_eq!(bindings.names(Action::Retry), "Q");
    }

    #[test]
    fn a_file_from_before_sprint_and_down_keeps_the_keys_that_they_would_have() {
        let names = |stored: &str| {
            let bindings: Bindings = toml::from_str(stored).unwrap();
            [Action::Jump, Action::Retry, Action::Sprint, Action::Down].map(|action| bindings.names(action))
        };
        assert_eq!(names("jump = ['KeyJ']"), ["J", "R", "Shift", "Down or S"]);
        assert_eq!(names("jump = ['ShiftLeft']\nretry = ['KeyS']"), ["ShiftLeft", "S", "ShiftRight", "Down"]);
        assert_eq!(names("jump = ['ArrowDown']\nretry = ['KeyS']\nlab = ['KeyQ']"), ["Down", "S", "Shift", "H"]);
    }

    #[test]
    fn climbing_shares_keys_with_the_jump_and_with_nothing_else() {
        let names = |bindings: &Bindings| [Action::Jump, Action::Up].map(|action| bindings.names(action));
        let stored = |text: &str| toml::from_str::<Bindings>(text).unwrap();
        assert_eq!(names(&stored("jump = ['Space', 'ArrowUp']\nleft = ['KeyW']")), ["Space or Up", "Up"]);
        assert_eq!(names(&stored("jump = ['KeyQ']\nleft = ['KeyW']\nright = ['ArrowUp']")), ["Q", "H"]);

        let mut bindings = Bindings::default();
        bindings.bind(Action::Mute, Code::KeyW);
        assert_eq!(names(&bindings), ["Space or Up", "Up"]);
        bindings.bind(Action::Jump, Code::ArrowUp);
        assert_eq!(names(&bindings), ["Up", "Up"]);
        bindings.bind(Action::Up, Code::KeyI);
        assert_eq!(names(&bindings), ["Up", "I"]);
    }

    #[test]
    fn keys_keep_the_names_that_settings_files_have() {
        let stored = "jump = [\"SuperLeft\", \"SuperRight\", \"Meta\", \"NumpadEnter\", \"IntlBackslash\"]\n";
        let bindings: Bindings = toml::from_str(stored).unwrap();
        assert_eq!(bindings.owner(Code::MetaLeft), Some(Action::Jump));
        assert_eq!(toml::to_string(&bindings).unwrap(), stored);
    }
}
