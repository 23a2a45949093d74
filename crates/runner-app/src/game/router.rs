//! Sends each press to whatever is on top: a field, a key being rebound, the lab, a menu, or the run.

use glam::Vec2;
use runner_core::Button;

use super::director::Director;
use crate::input::{Action, Code, Control, Held, Keystroke, Mouse, Signal, Steer, Stick};
use crate::lab::Request;
use crate::picture::{SCREEN, Viewport};
use crate::screens::menu::Response;
use crate::screens::{Command, Page, Screen, keys, over, shortcuts};
use crate::view::{hud, marks};

const CLICK: Control = Control::Mouse(Mouse::Left);
/// Held, it walks towards the pointer.
const RIGHT_CLICK: Control = Control::Mouse(Mouse::Right);

/// What became of a press.
#[derive(PartialEq, Eq)]
enum Press {
    /// It did something, and so must not also jump or walk.
    Used,
    Free,
}

#[derive(Default)]
pub struct Router {
    held: Held,
    stick: Stick,
    /// In the window's pixels.
    pointer: Vec2,
    /// Where the view was last drawn.
    view: Option<Viewport>,
}

impl Router {
    pub fn set_view(&mut self, view: Option<Viewport>) {
        self.view = view;
    }

    /// In the view's units.
    pub fn pointer(&self) -> Vec2 {
        self.view.map_or(Vec2::NEG_ONE, |view| view.to_units(self.pointer))
    }

    pub fn signal(&mut self, signal: Signal, director: &mut Director) {
        if director.screens.is_in_lab() && is_typed_in_a_field(signal, director) {
            director.gui.signal(signal);
            return;
        }
        if director.screens.is_in_lab() && !matches!(signal, Signal::Key(_) | Signal::Typed(_)) {
            director.gui.signal(signal);
        }
        match signal {
            Signal::Key(stroke) => self.keystroke(&stroke, director),
            Signal::Down(control) => self.press(control, director),
            Signal::Up(control) => self.release(control, director),
            Signal::Typed(letter) => {
                if let (Screen::Seed(_), Some(digit)) = (director.screens.top(), letter.to_digit(10)) {
                    director.command(Command::Digit(digit as u8));
                }
            }
            Signal::Stick(axis, value) => {
                for signal in self.stick.moved(axis, value) {
                    self.signal(signal, director);
                }
            }
            Signal::Pointer(pointer) => {
                self.pointer = pointer;
                self.point_at_menu(director);
            }
            Signal::Scroll(_) => {}
            Signal::FocusLost => {
                self.release(CLICK, director);
                self.held.clear();
                director.play.session_mut().release_all();
            }
            Signal::Close => director.command(Command::Quit),
        }
        self.drive(director);
    }

    /// While the run is on top, gives it every control that is down, whenever that went down.
    pub fn drive(&mut self, director: &mut Director) {
        if !director.screens.top().is_a_run() {
            return;
        }
        let pointer = self.pointer();
        for handover in self.held.assign(|control| button_of(control, pointer, director)) {
            let session = director.play.session_mut();
            if let Some(button) = handover.released {
                session.release(button);
            }
            if let Some(button) = handover.pressed {
                session.press(button);
            }
        }
        if self.held.is_walking() {
            director.play.session_mut().wake();
        }
    }

    fn keystroke(&mut self, stroke: &Keystroke, director: &mut Director) {
        let control = Control::Key(stroke.code);
        if stroke.is_repeat {
            // It may have gone down while a field or another window had the keyboard.
            self.held.press(control);
            if let Some(request) = lab_request(control, director).filter(Request::repeats) {
                director.request(request);
            }
        } else if let Some(request) = Request::of_shortcut(stroke).filter(|_| has_lab_keys(director)) {
            self.held.press(control);
            self.held.spend(control);
            director.request(request);
        } else {
            self.press(control, director);
        }
    }

    fn press(&mut self, control: Control, director: &mut Director) {
        self.held.press(control);
        if self.use_press(control, director) == Press::Used {
            self.held.spend(control);
        }
    }

    fn use_press(&self, control: Control, director: &mut Director) -> Press {
        let is_on_a_panel =
            director.screens.is_in_lab() && matches!(control, Control::Mouse(_)) && !SCREEN.contains(self.pointer());
        if is_on_a_panel || is_too_late(control, director) {
            return Press::Used;
        }
        if let Screen::Keys { rebinding } = director.screens.top_mut()
            && let Some(action) = rebinding.take()
        {
            if let Control::Key(key) = control
                && key != Code::Escape
            {
                keys::bind(action, key, &mut director.services);
            }
            return Press::Used;
        }
        if let Some(request) = lab_request(control, director) {
            director.request(request);
            return Press::Used;
        }
        if let Some(command) = shortcuts::command_for(control, director.screens.top(), director.services.settings()) {
            director.command(command);
            return Press::Used;
        }
        if control == CLICK { self.click(director) } else { steer_menu(control, director) }
    }

    fn click(&self, director: &mut Director) -> Press {
        if !director.screens.top().is_a_run() {
            if let Some(command) = self.point_at_menu(director) {
                director.command(command);
            }
            return Press::Used;
        }
        if director.screens.is_in_lab() && director.lab.grab(self.pointer(), &mut director.play) {
            return Press::Used;
        }
        if hud::pause_button(SCREEN).contains(self.pointer()) {
            director.open(Page::Paused);
            return Press::Used;
        }
        Press::Free
    }

    /// Moves the cursor to the item under the pointer, and returns what a click there would do.
    fn point_at_menu(&self, director: &mut Director) -> Option<Command> {
        let (cursor, command) = director.sheet()?.under(self.pointer(), SCREEN)?;
        director.screens.move_cursor(cursor);
        Some(command)
    }

    fn release(&mut self, control: Control, director: &mut Director) {
        if let Some(button) = self.held.release(control) {
            director.play.session_mut().release(button);
        }
        if control == CLICK {
            director.lab.let_go(self.pointer(), &mut director.play, &mut director.services);
        }
    }
}

/// egui would take Tab for itself, and then Space, so it gets keys only while a field is being typed in.
fn is_typed_in_a_field(signal: Signal, director: &Director) -> bool {
    let is_for_a_field = match signal {
        Signal::Key(stroke) => stroke.code != Code::Tab,
        Signal::Typed(_) => true,
        _ => false,
    };
    is_for_a_field && director.gui.wants_keys()
}

fn has_lab_keys(director: &Director) -> bool {
    director.screens.is_in_lab() && matches!(director.screens.top(), Screen::Lab | Screen::Over(_))
}

fn lab_request(control: Control, director: &Director) -> Option<Request> {
    Request::of(control, director.services.settings().keys()).filter(|_| has_lab_keys(director))
}

/// Whether this press was meant for the jump that the run has just ended on.
fn is_too_late(control: Control, director: &Director) -> bool {
    matches!(director.screens.top(), Screen::Over(_))
        && director.services.settings().keys().action(control) == Some(Action::Jump)
        && director.screens.seconds_on_top() < over::late_press_seconds(director.play.world().setup().mode())
}

fn steer_menu(control: Control, director: &mut Director) -> Press {
    let is_jump = director.services.settings().keys().action(control) == Some(Action::Jump);
    let steer = Steer::of(control).or(is_jump.then_some(Steer::Choose));
    let (Some(sheet), Some(steer)) = (director.sheet(), steer) else { return Press::Free };
    match sheet.steer(director.screens.cursor(), steer) {
        Response::Move(cursor) => {
            director.screens.move_cursor(cursor);
            Press::Free
        }
        Response::Do(command) => {
            director.command(command);
            Press::Used
        }
    }
}

/// What `control` does to the run while it is down.
fn button_of(control: Control, pointer: Vec2, director: &Director) -> Option<Button> {
    let world = director.play.world();
    let button = match director.services.settings().keys().action(control) {
        Some(Action::Jump) => return Some(Button::Jump),
        Some(Action::Left) => Button::Left,
        Some(Action::Right) => Button::Right,
        None if control == RIGHT_CLICK => {
            let feet = marks::feet(director.play.session().scene().lens(), world, world.player().position);
            if pointer.x < feet.x { Button::Left } else { Button::Right }
        }
        _ => return None,
    };
    // Nobody walks on a course.
    world.setup().level().map(|_| button)
}
