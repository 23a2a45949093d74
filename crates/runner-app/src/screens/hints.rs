//! The words for a control, on whatever the player is playing with.

use runner_core::{Key, Level, Material, Tuning};
use strum::VariantArray;

use super::{Command, Screen, shortcuts};
use crate::input::{Action, Code, Control, Device, Pad, key_label};
use crate::services::Services;

pub const HOW_TO_JUMP: &str = "tap to hop, hold to go higher";

/// For where nothing else says what to tap.
pub fn how_to_jump(device: Device) -> &'static str {
    match device {
        Device::Touch => "tap anywhere to hop, hold to go higher",
        Device::Keyboard | Device::Gamepad => HOW_TO_JUMP,
    }
}

/// What jumps.
pub fn jump(services: &Services) -> String {
    match services.device {
        Device::Keyboard => services.settings().keys().names(Action::Jump),
        Device::Gamepad => format!("the {} button", Pad::South.label()),
        Device::Touch => "touch the screen".to_owned(),
    }
}

/// What gives a typed answer, and starts the game.
pub fn typing(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "Enter gives your answer.\nPress Enter to start.",
        Device::Gamepad => "A presses a key, and Y gives your answer.\nPress A to start.",
        Device::Touch => "OK gives your answer.\nTap OK to start.",
    }
}

/// What walks and what jumps.
pub fn walk_and_jump(services: &Services) -> String {
    let keys = services.settings().keys();
    let [left, right] = [Action::Left, Action::Right].map(|action| keys.first_name(action));
    match services.device {
        Device::Keyboard => format!("{left} and {right} to walk, {} to jump", jump(services)),
        Device::Gamepad => format!("the stick to walk, {} to jump", jump(services)),
        Device::Touch => "◀ and ▶ to walk, anywhere else to jump".to_owned(),
    }
}

/// What climbs, sprints, drops and jumps off a wall, of those that `level` and `tuning` have.
pub fn other_moves(level: &Level, tuning: &Tuning, services: &Services) -> Option<String> {
    let keys = services.settings().keys();
    let [sprint, down] = match services.device {
        Device::Keyboard => [Action::Sprint, Action::Down].map(|action| keys.names(action)),
        Device::Gamepad => [Pad::SPRINT, Pad::Down].map(|button| button.label().to_owned()),
        Device::Touch => ["◀◀ and ▶▶", "▼"].map(str::to_owned),
    };
    let mut moves = Vec::new();
    if level.count(Material::Ladder) > 0 {
        let up_and_down = match services.device {
            Device::Keyboard => [Action::Up, Action::Down].map(|action| keys.first_name(action)).join(" and "),
            Device::Gamepad => "up and down".to_owned(),
            Device::Touch => "▲ and ▼".to_owned(),
        };
        moves.push(format!("{up_and_down} to climb"));
    }
    if tuning.is_on(Key::SprintSpeed) {
        moves.push(format!("{sprint} to sprint"));
    }
    if tuning.is_on(Key::DropThrough) {
        moves.push(format!("{down} to drop through a plank"));
    }
    if tuning.is_on(Key::WallJumpSpeed) {
        moves.push("jump while on a wall to kick off it".to_owned());
    }
    (!moves.is_empty()).then(|| moves.join(", "))
}

/// What chooses the item under the cursor, where that is `key` on a keyboard.
pub fn choose(key: Code, device: Device) -> String {
    match device {
        Device::Keyboard => key_label(key),
        Device::Gamepad => Pad::South.label().to_owned(),
        Device::Touch => String::new(),
    }
}

/// The name of a key or button that does `command` on `screen`, if there is one. A finger needs none.
pub fn shortcut(command: &Command, screen: &Screen, services: &Services) -> Option<String> {
    let settings = services.settings();
    let does_it = |control| shortcuts::command_for(control, screen, settings).as_ref() == Some(command);
    match services.device {
        Device::Keyboard => {
            let bound = Action::VARIANTS.iter().flat_map(|&action| settings.keys().keys(action));
            bound.copied().chain([Code::Escape]).find(|&key| does_it(Control::Key(key))).map(key_label)
        }
        Device::Gamepad => {
            // The right button also goes back, but is not named, since in the lab it undoes.
            let buttons = [Pad::West, Pad::Select, Pad::Start];
            buttons.into_iter().find(|&button| does_it(Control::Pad(button))).map(|button| button.label().to_owned())
        }
        Device::Touch => None,
    }
}
