//! The controls that do something on a screen wherever its cursor is. Presses and labels both ask here, so a label
//! can only name a key that does what it says.

use super::dojo::Dojo;
use super::{Command, Page, Screen, over};
use crate::input::{Action, Code, Control, Steer};
use crate::records::{Settings, Switch};

pub fn command_for(control: Control, screen: &Screen, settings: &Settings) -> Option<Command> {
    let action = settings.keys().action(control);
    let is_key = matches!(control, Control::Key(_));
    if screen.is_a_run() {
        return match action? {
            Action::Pause => Some(Command::Open(Page::Paused)),
            Action::Retry => Some(Command::Retry),
            Action::Lab => Some(Command::ToggleLab),
            action => switch(action, settings),
        };
    }
    match (screen, action, Steer::fixed(control)) {
        // Every jump key goes on; a gamepad's chooses.
        (Screen::Over(ending), Some(Action::Jump), _) if is_key => Some(over::usual_command(ending)),
        (Screen::Over(_), _, Some(Steer::Back)) => Some(Command::ToTitle),
        (Screen::Title, _, Some(Steer::Back)) => None,
        (_, _, Some(Steer::Back)) => Some(Command::Back),
        (_, _, Some(_)) => None,
        (Screen::Over(ending), Some(Action::Retry), _) if ending.onward().is_some() => Some(Command::Again),
        (Screen::Over(_), Some(Action::Retry), _) => Some(Command::Retry),
        (Screen::Paused, Some(Action::Retry), _) => Some(Command::Again),
        (Screen::Paused, Some(Action::Pause), _) => Some(Command::Back),
        (Screen::Over(_) | Screen::Paused, Some(Action::Lab), _) => Some(Command::ToggleLab),
        _ if Steer::of(control).is_some() => None,
        (Screen::Seed(_) | Screen::Dojo(Dojo::Name(_)), ..) if control == Control::Key(Code::Backspace) => {
            Some(Command::Erase)
        }
        (Screen::Title, Some(Action::Lab), _) => Some(Command::PracticeGround),
        (_, action, _) => switch(action?, settings),
    }
}

fn switch(action: Action, settings: &Settings) -> Option<Command> {
    match action {
        Action::Mute => Some(Command::Choose(settings.flipped(Switch::Mute))),
        Action::Fullscreen => Some(Command::Choose(settings.flipped(Switch::Fullscreen))),
        _ => None,
    }
}
