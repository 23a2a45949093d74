//! Sends the press of a key or button to whatever is on top: a key being rebound, the lab, or a menu.

use runner_core::Button;

use super::director::Director;
use super::typing;
use crate::input::{Action, Code, Control, Keystroke, Pad, Steer};
use crate::lab::Request;
use crate::screens::dojo::Dojo;
use crate::screens::menu::Response;
use crate::screens::{Screen, keys, over, shortcuts};
use crate::session::Phase;

/// A press this soon after a lesson opens was meant for the sum.
const LATE_ANSWER_SECONDS: f64 = 0.8;

/// What became of a press.
#[derive(PartialEq, Eq)]
pub enum Fate {
    /// It did something, and so must not also jump or walk.
    Used,
    Free,
}

pub fn offer(control: Control, director: &mut Director) -> Fate {
    let is_jump = director.services.settings().keys().action(control) == Some(Action::Jump);
    let is_an_answer = director.play.world().quiz().is_some() && Steer::fixed(control) == Some(Steer::Choose);
    if ((is_jump || is_an_answer) && has_just_ended(director)) || rebind(control, director) == Fate::Used {
        return Fate::Used;
    }
    if let Control::Pad(button) = control
        && typing::offer_button(button, director) == Fate::Used
    {
        return Fate::Used;
    }
    if let Some(request) = lab_request(control, director) {
        director.request(request);
        // A gamepad has no button to spare, so in the lab up and down both choose a key and move the player.
        return if matches!(control, Control::Pad(Pad::Up | Pad::Down)) { Fate::Free } else { Fate::Used };
    }
    if let Some(command) = shortcuts::command_for(control, director.screens.top(), director.services.settings()) {
        director.command(command);
        return Fate::Used;
    }
    match Steer::of(control) {
        // Still down as a level opens, it would start the clock.
        Some(steer @ (Steer::Up | Steer::Down)) if director.sheet().is_some() => {
            steer_menu(steer, director);
            Fate::Used
        }
        Some(steer) => steer_menu(steer, director),
        // Any jump key chooses. A click goes by where it is, not by where the cursor is.
        None if is_jump && !matches!(control, Control::Mouse(_)) => steer_menu(Steer::Choose, director),
        None => Fate::Free,
    }
}

/// Whether a press now was meant for the jump or the sum that the run has just ended or stopped on.
pub fn has_just_ended(director: &Director) -> bool {
    let late_seconds = match director.screens.top() {
        Screen::Over(ending) => over::late_press_seconds(director.play.world().setup().mode(), ending),
        Screen::Dojo(Dojo::Lesson(_)) => LATE_ANSWER_SECONDS,
        _ => return false,
    };
    director.screens.seconds_on_top() < late_seconds
}

/// If an action is waiting for its key, gives it this one. Esc, and anything but a key, calls that off.
pub fn rebind(control: Control, director: &mut Director) -> Fate {
    let Screen::Keys { rebinding } = director.screens.top_mut() else { return Fate::Free };
    let Some(action) = rebinding.take() else { return Fate::Free };
    if let Control::Key(key) = control
        && key != Code::Escape
    {
        keys::bind(action, key, &mut director.services);
    }
    Fate::Used
}

pub fn lab_request(control: Control, director: &Director) -> Option<Request> {
    // The lab has that button only while time is held.
    let sprints = control == Control::Pad(Pad::SPRINT)
        && director.play.has_a_use_for(Button::Sprint)
        && director.play.session().phase() != Phase::Held;
    if director.has_lab_keys() && !sprints { Request::of(control, director.services.settings().keys()) } else { None }
}

pub fn is_wanted(stroke: &Keystroke, director: &Director) -> bool {
    let control = Control::Key(stroke.code);
    let is_typing = director.gui.wants_keys();
    if stroke.has_command {
        // Saving the web page is never what Ctrl+S was meant for.
        return match stroke.letter() {
            Some('s') => true,
            Some('y' | 'z') => director.screens.is_in_lab(),
            Some('a' | 'c' | 'v' | 'x') => is_typing,
            _ => false,
        };
    }
    let writes =
        stroke.character.is_some() || matches!(stroke.code, Code::Backspace | Code::Delete | Code::Home | Code::End);
    // A number pad without Num Lock writes no character.
    let is_a_digit = director.number_pad().is_some() && stroke.code.to_string().starts_with("Numpad");
    is_a_digit
        || (writes
            && (is_typing || typing::is_under_way(director) || matches!(director.screens.top(), Screen::Seed(_))))
        || matches!(director.screens.top(), Screen::Keys { rebinding: Some(_) })
        || director.services.settings().keys().action(control).is_some()
        || Steer::of(control).is_some()
        || lab_request(control, director).is_some()
}

fn steer_menu(steer: Steer, director: &mut Director) -> Fate {
    let Some(sheet) = director.sheet() else { return Fate::Free };
    match sheet.steer(director.screens.cursor(), steer) {
        Response::Move(cursor) => {
            director.screens.move_cursor(cursor);
            Fate::Free
        }
        Response::Do(command) => {
            director.command(command);
            Fate::Used
        }
    }
}
