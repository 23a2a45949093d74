//! Keys that write: an answer in Math Ninja, or a pupil's name.

use runner_core::PadKey;

use super::director::Director;
use super::presses::Fate;
use crate::input::{Action, Code, Control, Keystroke, Pad, Steer};
use crate::screens::Screen;
use crate::screens::dojo::{Dojo, Wish};

/// It takes a key that writes before any binding can.
pub fn offer_key(stroke: &Keystroke, director: &mut Director) -> Fate {
    if stroke.has_command {
        return Fate::Free;
    }
    if is_a_name(director) {
        // The letter itself comes as a signal of its own.
        return if stroke.character.is_some_and(|letter| !letter.is_control()) { Fate::Used } else { Fate::Free };
    }
    if director.number_pad().is_none() {
        return Fate::Free;
    }
    if let Some(key) = pad_key(stroke) {
        if !stroke.is_repeat {
            director.command(Wish::Type(key).into());
        }
        return Fate::Used;
    }
    // R lies under the 4 and the 5, and a slip must not throw a game away.
    let action = director.services.settings().keys().action(Control::Key(stroke.code));
    if action == Some(Action::Retry) && !director.screens.is_in_lab() { Fate::Used } else { Fate::Free }
}

/// A gamepad moves a cursor over the pad. In the lab, its buttons are the lab's.
pub fn offer_button(button: Pad, director: &mut Director) -> Fate {
    let Some(pad) = director.number_pad().filter(|_| !director.screens.is_in_lab()) else { return Fate::Free };
    let key = match (button, Steer::fixed(Control::Pad(button))) {
        (Pad::East | Pad::West, _) => Some(PadKey::Erase),
        (Pad::North, _) => Some(PadKey::Enter),
        (_, Some(Steer::Choose)) => pad.key(director.pad_cursor),
        (_, None | Some(Steer::Back)) => return Fate::Free,
        (_, Some(steer)) => {
            director.pad_cursor = pad.steered(director.pad_cursor, steer);
            None
        }
    };
    if let Some(key) = key {
        director.command(Wish::Type(key).into());
    }
    Fate::Used
}

/// Whether keys that write have a use now.
pub fn is_under_way(director: &Director) -> bool {
    is_a_name(director) || director.number_pad().is_some()
}

pub fn is_a_name(director: &Director) -> bool {
    matches!(director.screens.top(), Screen::Dojo(Dojo::Name(_)))
}

/// A digit goes by its place too, for a French keyboard without Shift and a number pad without Num Lock.
fn pad_key(stroke: &Keystroke) -> Option<PadKey> {
    let place = stroke.code.to_string();
    let by_place = ["Digit", "Numpad"].iter().find_map(|row| place.strip_prefix(row)?.parse::<u8>().ok());
    let by_character = stroke.character.and_then(|letter| letter.to_digit(10)).map(|digit| digit as u8);
    match (by_character.or(by_place), stroke.code) {
        (Some(digit), _) => Some(PadKey::Digit(digit)),
        (_, Code::Enter | Code::NumpadEnter) => Some(PadKey::Enter),
        (_, Code::Backspace | Code::Delete) => Some(PadKey::Erase),
        (_, Code::Minus | Code::NumpadSubtract) => Some(PadKey::Minus),
        _ => (stroke.character == Some('-')).then_some(PadKey::Minus),
    }
}
