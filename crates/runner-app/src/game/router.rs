//! Follows what is down and where it points, and gives the run whatever nothing on top has used.

use glam::Vec2;
use runner_core::Button;

use super::aim::{self, Target};
use super::director::Director;
use super::fingers::{Fingers, Purpose};
use super::presses::{self, Fate};
use super::typing;
use crate::input::{Action, Code, Control, Device, Held, Keystroke, Mouse, Pad, Signal, Stick, Touch, TouchPhase};
use crate::lab::Request;
use crate::layout::Layout;
use crate::screens::dojo::Wish;
use crate::screens::{Command, Screen, over};
use crate::view::{marks, thumbs};

const CLICK: Control = Control::Mouse(Mouse::Left);
/// Held, it walks towards the pointer.
const RIGHT_CLICK: Control = Control::Mouse(Mouse::Right);

#[derive(Default)]
pub struct Router {
    held: Held,
    stick: Stick,
    fingers: Fingers,
    /// In the window's pixels.
    pointer: Vec2,
    has_seen_pointer: bool,
    /// As the last frame was drawn.
    layout: Option<Layout>,
}

impl Router {
    pub fn set_layout(&mut self, layout: Option<Layout>) {
        self.layout = layout;
    }

    pub fn held(&self) -> &Held {
        &self.held
    }

    /// In the view's units.
    pub fn pointer(&self) -> Vec2 {
        self.layout.map_or(Vec2::NEG_ONE, |layout| layout.view.to_units(self.pointer))
    }

    pub fn signal(&mut self, signal: Signal, director: &mut Director) {
        if let Some(device) = Device::of(signal) {
            director.services.device = device;
        }
        // egui would take Tab for itself, and then Space, so it gets keys only while a field is being typed in.
        let is_typing = match signal {
            Signal::Key(stroke) => stroke.code != Code::Tab && director.gui.wants_keys(),
            Signal::Typed(_) => director.gui.wants_keys(),
            _ => false,
        };
        if director.has_panels && (is_typing || !matches!(signal, Signal::Key(_) | Signal::Typed(_))) {
            director.gui.signal(signal);
        }
        match signal {
            _ if is_typing => {}
            Signal::Key(stroke) => self.keystroke(&stroke, director),
            Signal::Down(control) => self.press(control, director),
            Signal::Up(control) => self.release(control, director),
            Signal::Typed(letter) if typing::is_a_name(director) => director.command(Wish::Letter(letter).into()),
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
            Signal::Touch(touch) => self.touch(touch, director),
            Signal::Pointer(pointer) => {
                // A new window is told where the pointer lies, which is no move.
                if self.has_seen_pointer && pointer != self.pointer {
                    self.aim(pointer, director);
                }
                self.pointer = pointer;
                self.has_seen_pointer = true;
            }
            Signal::Scroll(_) => {}
            Signal::FocusLost => {
                self.release(CLICK, director);
                self.held.clear();
                self.fingers.clear();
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
        let mut held = std::mem::take(&mut self.held);
        let handovers = held.assign(|control| self.buttons_of(control, director));
        self.held = held;
        let session = director.play.session_mut();
        if self.held.holds(Button::Up) {
            let keys = director.services.settings().keys();
            session
                .let_up_jump(self.held.holders(Button::Up).any(|control| keys.action(control) == Some(Action::Jump)));
        }
        for handover in handovers {
            for &button in handover.released {
                session.release(button);
            }
            for &button in handover.pressed {
                session.press(button);
            }
        }
        if self.held.holds(Button::Left) || self.held.holds(Button::Right) {
            session.wake();
        }
    }

    /// What `control` does to the run while it is down.
    fn buttons_of(&self, control: Control, director: &Director) -> &'static [Button] {
        let world = director.play.world();
        let keys = director.services.settings().keys();
        let buttons: &[Button] = match (control, keys.action(control)) {
            // With no ladder about, a key that also jumps is only a jump key, so its replays need no newer format.
            _ if keys.climbs(control) && director.play.has_a_use_for(Button::Up) => &[Button::Up],
            (_, Some(Action::Jump)) => &[Button::Jump],
            (_, Some(Action::Left)) => &[Button::Left],
            (_, Some(Action::Right)) => &[Button::Right],
            (_, Some(Action::Sprint)) | (Control::Pad(Pad::SPRINT), _) => &[Button::Sprint],
            (_, Some(Action::Down)) | (Control::Pad(Pad::Down), _) => &[Button::Down],
            (RIGHT_CLICK, _) => {
                let feet = marks::feet(director.play.session().scene().lens(), world, world.player().position);
                if self.pointer().x < feet.x { &[Button::Left] } else { &[Button::Right] }
            }
            (Control::Finger(id), _) => self.buttons_of_finger(id, director).unwrap_or_default(),
            _ => &[],
        };
        if buttons.iter().all(|&button| director.play.has_a_use_for(button)) { buttons } else { &[] }
    }

    fn buttons_of_finger(&self, id: u64, director: &Director) -> Option<&'static [Button]> {
        let finger = self.fingers.get(id)?;
        let overlay = self.layout?.overlay;
        match finger.purpose {
            Purpose::Jump => Some(&[Button::Jump]),
            Purpose::Walk => {
                thumbs::buttons_at(overlay.area(), director.play.world().setup(), overlay.to_units(finger.at))
            }
            _ => None,
        }
    }

    /// What is at `pixel`. If it is an item of a menu, the cursor goes to it.
    fn aim(&self, pixel: Vec2, director: &mut Director) -> Target {
        let target = aim::at(pixel, self.layout.as_ref(), director);
        if let Target::Button(Some(cursor), _) = target {
            director.screens.move_cursor(cursor);
        }
        target
    }

    fn keystroke(&mut self, stroke: &Keystroke, director: &mut Director) {
        let control = Control::Key(stroke.code);
        if typing::offer_key(stroke, director) == Fate::Used {
            self.held.press(control);
            self.held.spend(control);
            return;
        }
        if stroke.is_repeat {
            // It may have gone down while a field or another window had the keyboard.
            self.held.press(control);
            if let Some(request) = presses::lab_request(control, director).filter(Request::repeats) {
                director.request(request);
            }
            return;
        }
        // On macOS, a key that comes up under Command is never reported.
        self.release(control, director);
        if director.has_lab_keys()
            && let Some(request) = Request::of_shortcut(stroke)
        {
            self.held.press(control);
            self.held.spend(control);
            director.request(request);
        } else {
            self.press(control, director);
        }
    }

    fn press(&mut self, control: Control, director: &mut Director) {
        self.held.press(control);
        let is_on_a_panel = matches!(control, Control::Mouse(_)) && self.aim(self.pointer, director) == Target::Panel;
        let is_used = is_on_a_panel
            || presses::offer(control, director) == Fate::Used
            || (control == CLICK && self.click(director) == Fate::Used);
        if is_used {
            self.held.spend(control);
        }
    }

    fn click(&self, director: &mut Director) -> Fate {
        match self.aim(self.pointer, director) {
            Target::Run | Target::Walk => return Fate::Free,
            Target::Button(_, command) => director.command(command),
            Target::Ring(handle) => director.lab.grab(handle, self.pointer(), &mut director.play),
            Target::Panel | Target::Behind | Target::Nothing => {}
        }
        Fate::Used
    }

    fn release(&mut self, control: Control, director: &mut Director) {
        for &button in self.held.release(control) {
            director.play.session_mut().release(button);
        }
        if control == CLICK {
            director.lab.let_go(self.pointer(), &mut director.play, &mut director.services);
        }
    }

    fn touch(&mut self, Touch { finger: id, phase, at }: Touch, director: &mut Director) {
        if phase == TouchPhase::Landed {
            let purpose = self.land(id, at, director);
            self.fingers.land(id, at, purpose);
            self.held.press(Control::Finger(id));
        }
        if self.fingers.slide(id, at).is_some_and(|finger| finger.purpose == Purpose::Pointer) {
            self.pointer = at;
            director.gui.point_with_finger(phase, at);
        }
        if matches!(phase, TouchPhase::Landed | TouchPhase::Moved) {
            return;
        }
        self.release(Control::Finger(id), director);
        match self.fingers.lift(id).map(|finger| finger.purpose) {
            Some(Purpose::Pointer) => director.lab.let_go(self.pointer(), &mut director.play, &mut director.services),
            Some(Purpose::Tap(command))
                if phase == TouchPhase::Lifted && self.tap_at(at, director).as_ref() == Some(&command) =>
            {
                director.command(command);
            }
            _ => {}
        }
    }

    /// Settles what a new finger is for.
    fn land(&mut self, id: u64, at: Vec2, director: &mut Director) -> Purpose {
        let target = self.aim(at, director);
        if matches!(target, Target::Panel | Target::Ring(_)) {
            if self.fingers.has_a_pointer() {
                return Purpose::Nothing;
            }
            self.pointer = at;
            if let Target::Ring(handle) = target {
                director.lab.grab(handle, self.pointer(), &mut director.play);
            }
            return Purpose::Pointer;
        }
        if presses::has_just_ended(director) || presses::rebind(Control::Finger(id), director) == Fate::Used {
            return Purpose::Nothing;
        }
        match target {
            Target::Run => Purpose::Jump,
            Target::Walk => Purpose::Walk,
            _ => self.tap_at(at, director).map_or(Purpose::Nothing, Purpose::Tap),
        }
    }

    fn tap_at(&self, at: Vec2, director: &mut Director) -> Option<Command> {
        match self.aim(at, director) {
            Target::Button(_, command) => Some(command),
            // As every jump key does. A child's stray touch must not take a result away.
            Target::Behind => match director.screens.top() {
                Screen::Over(ending) if director.play.world().quiz().is_none() => Some(over::usual_command(ending)),
                _ => None,
            },
            _ => None,
        }
    }
}
