//! Sends each press to whatever is on top: a key being rebound, a menu, the lab, or the run.

use ggez::winit::event::MouseButton;
use ggez::winit::keyboard::KeyCode;
use glam::Vec2;
use runner_core::{Button, Mode};

use super::{Choice, Game};
use crate::controls::{Action, Control, Steer};
use crate::lab::Request;
use crate::menu::{Command, Page};
use crate::session::Phase;
use crate::store::Switch;
use crate::view::{hud, marks};

/// A press this soon after a run ends was meant for the jump. A child needs longer, to see the facts missed.
const LATE_PRESS_SECONDS: f64 = 0.2;
const LATE_QUIZ_PRESS_SECONDS: f64 = 2.5;
const LEFT_CLICK: Control = Control::Mouse(MouseButton::Left);
/// Held, it walks towards the pointer.
const RIGHT_CLICK: Control = Control::Mouse(MouseButton::Right);

/// What the window tells the game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Signal {
    Down(Control),
    /// A key with Ctrl or Command.
    Shortcut(KeyCode),
    /// The keyboard's own repeat of a held key.
    Repeat(KeyCode),
    Up(Control),
    /// What a key typed.
    Digit(u8),
    /// In the view's pixels.
    Pointer(Vec2),
    FocusLost,
    Close,
}

impl Game {
    pub fn signal(&mut self, signal: Signal) {
        let is_in_lab = self.lab.is_open && matches!(self.menus.top(), None | Some(Page::Over));
        match signal {
            Signal::Shortcut(key) => match Request::of(Control::Key(key), true).filter(|_| is_in_lab) {
                Some(request) => self.request(request),
                None => self.press(Control::Key(key), false),
            },
            Signal::Down(control) => self.press(control, is_in_lab),
            Signal::Repeat(key) => {
                let request = Request::of(Control::Key(key), false).filter(|request| is_in_lab && request.repeats());
                request
                    .filter(|_| self.settings().keys.action(Control::Key(key)).is_none())
                    .into_iter()
                    .for_each(|request| self.request(request));
            }
            Signal::Up(control) => {
                self.let_go(control);
                if control == LEFT_CLICK {
                    self.drag_apex();
                    self.lab.grip = None;
                }
            }
            Signal::Digit(digit) if self.menus.top() == Some(Page::Seed) => self.command(Command::Digit(digit)),
            Signal::Digit(_) => {}
            Signal::Pointer(pointer) => {
                self.pointer = pointer;
                self.sheet().into_iter().for_each(|sheet| _ = self.menus.point(&sheet, pointer));
            }
            Signal::FocusLost => {
                self.held.clear();
                self.session.latch.clear();
                self.lab.grip = None;
                if matches!(self.session.phase, Phase::Playing | Phase::Ready { .. })
                    && self.menus.top().is_none()
                    && !self.flags.is_unattended()
                {
                    self.pause();
                }
            }
            Signal::Close => self.command(Command::Quit),
        }
    }

    /// In the lab a menu would hide the arcs, so time just stops.
    fn pause(&mut self) {
        if self.lab.is_open { self.session.phase = Phase::Held } else { self.menus.open(Page::Paused) }
    }

    fn press(&mut self, control: Control, is_in_lab: bool) {
        if let Some(action) = self.menus.rebinding.take() {
            if let Control::Key(key) = control
                && key != KeyCode::Escape
            {
                self.store.settings.keys.bind(action, key);
                self.store.save_settings();
            }
            return;
        }
        let (action, page) = (self.settings().keys.action(control), self.menus.top());
        let is_for_the_menu = page.is_some() && (Steer::of(control).is_some() || control == LEFT_CLICK);
        match (action, page) {
            (Some(Action::Mute), _) if !is_for_the_menu => self.command(Command::Flip(Switch::Mute)),
            (Some(Action::Fullscreen), _) if !is_for_the_menu => self.command(Command::Flip(Switch::Fullscreen)),
            (Some(Action::Lab), Some(Page::Title)) if !is_for_the_menu => self.command(Command::PracticeGround),
            (Some(Action::Lab), None | Some(Page::Paused | Page::Over)) if !is_for_the_menu => self.toggle_lab(),
            (Some(Action::Retry), None | Some(Page::Paused | Page::Over)) if !is_for_the_menu => self.retry_jump(),
            (None, _) if let Some(request) = Request::of(control, false).filter(|_| is_in_lab) => self.request(request),
            (_, Some(page)) => self.press_in_menu(control, action, page),
            (Some(Action::Pause), None) => self.menus.open(Page::Paused),
            _ if control == LEFT_CLICK && self.grip_apex() => {}
            _ if control == LEFT_CLICK && hud::PAUSE_BUTTON.contains(self.pointer) => self.menus.open(Page::Paused),
            (Some(Action::Jump), None) => self.hold_button(control, Button::Jump),
            (Some(Action::Left), None) => self.hold_button(control, Button::Left),
            (Some(Action::Right), None) => self.hold_button(control, Button::Right),
            _ if control == RIGHT_CLICK => self.hold_button(control, self.way_to_pointer()),
            _ => {}
        }
    }

    fn press_in_menu(&mut self, control: Control, action: Option<Action>, page: Page) {
        let Some(sheet) = self.sheet() else { return };
        let wait = if self.session.world().setup().mode() == Mode::Ninja {
            LATE_QUIZ_PRESS_SECONDS
        } else {
            LATE_PRESS_SECONDS
        };
        let command = match (page, action) {
            (Page::Over, Some(Action::Jump)) if self.menus.seconds < wait => None,
            _ if control == LEFT_CLICK => self.menus.point(&sheet, self.pointer),
            // Every jump key starts again, wherever the cursor is; a gamepad's chooses.
            (Page::Over, Some(Action::Jump)) if matches!(control, Control::Key(_)) => Some(Command::Again),
            (Page::Paused, Some(Action::Pause)) => Some(Command::Back),
            (Page::Seed, _) if control == Control::Key(KeyCode::Backspace) => Some(Command::Erase),
            _ => Steer::of(control)
                .or((action == Some(Action::Jump)).then_some(Steer::Choose))
                .and_then(|steer| self.menus.steer(&sheet, steer)),
        };
        command.into_iter().for_each(|command| self.command(command));
    }

    fn hold_button(&mut self, control: Control, button: Button) {
        let is_walk_on_a_course = button != Button::Jump && self.session.world().setup().level().is_none();
        if !is_walk_on_a_course
            && !matches!(self.choice, Choice::Demo)
            && self.held.iter().all(|(down, _)| *down != control)
        {
            self.held.push((control, button));
            self.session.press(button);
        }
    }

    fn let_go(&mut self, control: Control) {
        self.held
            .extract_if(.., |(down, _)| *down == control)
            .for_each(|(_, button)| self.session.latch.release(button));
    }

    fn way_to_pointer(&self) -> Button {
        let (world, lens) = (self.session.world(), &self.session.scene.lens);
        if self.pointer.x < marks::feet(lens, world, world.player().position).x { Button::Left } else { Button::Right }
    }

    pub(super) fn steer_with_mouse(&mut self) {
        if self.held.iter().any(|&(control, button)| control == RIGHT_CLICK && button != self.way_to_pointer()) {
            self.let_go(RIGHT_CLICK);
            self.hold_button(RIGHT_CLICK, self.way_to_pointer());
        }
    }
}
