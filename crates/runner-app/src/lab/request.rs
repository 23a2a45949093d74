//! What can be asked of the lab, and the keys and buttons that ask it.

use runner_export::Target;

use crate::host::Errand;
use crate::input::{Bindings, Code, Control, Keystroke, Pad, key_label};
use crate::workbench::{Edit, Travel};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Less,
    More,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Edit(Edit),
    /// By its name.
    LoadPreset(&'static str),
    /// The chosen key, by a step.
    Nudge(Way),
    /// The key before or after the chosen one.
    Choose(Way),
    Travel(Travel),
    Swap,
    PlayAgain,
    Hold,
    Step,
    Slow,
    Rewind,
    Restart,
    /// The practice ground, to the jump.
    Refit,
    Save,
    SaveTest,
    Export(Target),
    Errand(Errand),
    Close,
}

static KEYS: [(Code, Request); 14] = [
    (Code::KeyC, Request::Swap),
    (Code::KeyG, Request::PlayAgain),
    (Code::KeyP, Request::Hold),
    (Code::KeyN, Request::Step),
    (Code::KeyB, Request::Rewind),
    (Code::KeyV, Request::Slow),
    (Code::KeyF, Request::Refit),
    (Code::KeyT, Request::SaveTest),
    (Code::KeyE, Request::Export(Target::Godot)),
    (Code::KeyU, Request::Export(Target::CSharp)),
    (Code::PageUp, Request::Choose(Way::Less)),
    (Code::PageDown, Request::Choose(Way::More)),
    (Code::Minus, Request::Nudge(Way::Less)),
    (Code::Equal, Request::Nudge(Way::More)),
];

static BUTTONS: [(Pad, Request); 10] = [
    (Pad::North, Request::Save),
    (Pad::East, Request::Travel(Travel::Undo)),
    (Pad::LeftStick, Request::Swap),
    (Pad::RightStick, Request::PlayAgain),
    (Pad::LeftTrigger, Request::Hold),
    (Pad::RightTrigger, Request::Step),
    (Pad::Up, Request::Choose(Way::Less)),
    (Pad::Down, Request::Choose(Way::More)),
    (Pad::LeftShoulder, Request::Nudge(Way::Less)),
    (Pad::RightShoulder, Request::Nudge(Way::More)),
];

impl Request {
    /// What `control` asks. A key that is bound to an action is not the lab's.
    pub fn of(control: Control, bindings: &Bindings) -> Option<Self> {
        if bindings.action(control).is_some() {
            return None;
        }
        let found = match control {
            Control::Key(key) => KEYS.iter().find(|(own, _)| *own == key).map(|(_, request)| request),
            Control::Pad(button) => BUTTONS.iter().find(|(own, _)| *own == button).map(|(_, request)| request),
            _ => None,
        };
        found.cloned()
    }

    /// What a key asks with Ctrl or Command. It goes by its letter, as in every other program.
    pub fn of_shortcut(stroke: &Keystroke) -> Option<Self> {
        if !stroke.has_command {
            return None;
        }
        match stroke.letter()? {
            's' => Some(Self::Save),
            'z' if stroke.has_shift => Some(Self::Travel(Travel::Redo)),
            'z' => Some(Self::Travel(Travel::Undo)),
            'y' => Some(Self::Travel(Travel::Redo)),
            _ => None,
        }
    }

    /// The name of the lab's own key for this, unless a binding has taken it.
    pub(super) fn key(&self, bindings: &Bindings) -> Option<String> {
        let &(key, _) = KEYS.iter().find(|(_, request)| request == self)?;
        bindings.owner(key).is_none().then(|| key_label(key))
    }

    pub(super) fn button(&self) -> Option<Pad> {
        BUTTONS.iter().find(|(_, request)| request == self).map(|&(button, _)| button)
    }

    /// Whether holding its key repeats it.
    pub fn repeats(&self) -> bool {
        matches!(self, Self::Step | Self::Rewind | Self::Nudge(_) | Self::Choose(_))
    }
}
