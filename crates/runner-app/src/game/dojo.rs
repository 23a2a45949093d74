//! Carries out what Math Ninja's screens ask.

use runner_core::{Problem, Problems, Signature};

use super::director::Director;
use crate::host::{Document, Errand, Platform};
use crate::input::Device;
use crate::play::{HandIn, Venue, of_misses};
use crate::records::{Choice, Entry};
use crate::screens::Screen;
use crate::screens::dojo::{Dojo, TypedName, Wish};
use crate::screens::menu::Cursor;
use crate::session::{Phase, Pilot};
use crate::view::number_pad::NumberPad;

impl Director {
    /// The pad, while somebody is to type answers.
    pub fn number_pad(&self) -> Option<NumberPad> {
        let world = self.play.world();
        let is_played = matches!(self.play.session().pilot(), Pilot::Keys) && self.screens.top().is_a_run();
        (world.runs_by_itself() && is_played).then(|| NumberPad::of(world.setup().tuning()))
    }

    /// The homework, or else what the menu has picked.
    pub(super) fn start_quiz(&mut self) -> Result<(), Problems> {
        let venue = match &self.services.assignment {
            Some(assignment) => Venue::Homework(assignment.tuning.clone().into()),
            None => Venue::PickedQuiz,
        };
        self.start(venue, Phase::Waiting, Screen::Running)
    }

    /// Notes that the menu's picks are made over the tuning file's quiz as it is now.
    pub(super) fn lay_picks_over_the_file(&mut self) {
        let of_file = self.play.benches().main().file_quiz();
        self.services.records.choose(Choice::PicksOver { was: of_file.clone(), now: of_file });
    }

    /// Stops the run to show a fact that has just been missed. The lab, and a game that nobody attends, go on.
    pub(super) fn teach(&mut self, is_attended: bool) {
        if let Some(miss) = self.play.session_mut().take_miss()
            && is_attended
            && !self.screens.is_in_lab()
        {
            self.screens.open(Screen::Dojo(Dojo::Lesson(miss)));
        }
    }

    pub(super) fn grant(&mut self, wish: Wish) -> Result<(), Problems> {
        match wish {
            Wish::Pick(picks) => {
                self.lay_picks_over_the_file();
                for (key, value) in picks {
                    self.services.records.choose(Choice::Pick(key, value));
                }
            }
            Wish::Type(key) => self.play.session_mut().type_key(key),
            Wish::PractiseMisses => {
                let misses = self.play.world().quiz().map_or(&[][..], |quiz| quiz.missed());
                let tuning = of_misses(self.play.tuning(), misses)?;
                self.start(
                    Venue::Misses(tuning.into(), self.play.venue().whole_quiz()),
                    Phase::Waiting,
                    Screen::Running,
                )?;
            }
            Wish::HandIn => self.hand_in()?,
            Wish::SeePupils => self.show(Dojo::Pupils),
            Wish::BePupil(name) => {
                self.services.records.enter(Entry::Pick(name));
                self.close_pupils();
            }
            // A browser has every script's fonts and keyboards, but nothing that a gamepad can type with.
            Wish::AskName(old)
                if self.services.host.platform() == Platform::Page && self.services.device != Device::Gamepad =>
            {
                self.services.ask_for(Errand::AskName(old));
            }
            Wish::AskName(old) => self.show(Dojo::Name(TypedName::new(old))),
            Wish::Letter(letter) => {
                if let Screen::Dojo(Dojo::Name(typed)) = self.screens.top_mut() {
                    typed.push(letter);
                }
            }
            Wish::TakeName => {
                if let Screen::Dojo(Dojo::Name(TypedName { old, text })) = self.screens.top() {
                    self.name_pupil(old.clone(), &text.clone())?;
                }
            }
            Wish::AskToRemove(name) => self.show(Dojo::Removal(name)),
            Wish::Remove(name) => {
                self.services.records.enter(Entry::Remove(name));
                self.screens.back();
            }
            Wish::SeeFacts(operation) => self.show(Dojo::Facts(operation)),
            Wish::SeeTeachers => self.show(Dojo::Teachers),
            Wish::Fill(form) => self.show(Dojo::Form(*form)),
            Wish::SaveFile(file) => {
                let place = self.services.host.give_file(&file)?;
                self.services.notify(format!("Saved {place}"));
            }
        }
        Ok(())
    }

    /// Opens `screen`, or puts it in place of one of its kind, with the cursor where it is.
    pub(super) fn show(&mut self, screen: Dojo) {
        match self.screens.top_mut() {
            Screen::Dojo(open) if std::mem::discriminant(open) == std::mem::discriminant(&screen) => *open = screen,
            _ => self.screens.open(Screen::Dojo(screen)),
        }
    }

    /// Adds a pupil, or gives the `old` one another name. A name that is here already is only picked.
    pub(super) fn name_pupil(&mut self, old: Option<String>, typed: &str) -> Result<(), Problems> {
        let name = Signature::tidy_name(typed)?;
        let known = self.services.records.pupils().find(&name).map(str::to_owned);
        let entry = match (old, known) {
            (Some(old), Some(known)) if known != old => {
                let fault = format!("somebody here is called {known} already");
                return Err(Problem::new("", fault, "add the first letter of your last name").into());
            }
            (Some(old), _) => Entry::Rename { old, new: name },
            (None, known) => Entry::Pick(known.unwrap_or(name)),
        };
        self.services.records.enter(entry);
        self.close_pupils();
        Ok(())
    }

    fn close_pupils(&mut self) {
        while matches!(self.screens.top(), Screen::Dojo(Dojo::Pupils | Dojo::Name(_))) {
            self.screens.back();
        }
        // Whoever has just given their name wants to play.
        self.screens.move_cursor(Cursor::default());
    }

    fn hand_in(&mut self) -> Result<(), Problems> {
        let HandIn { file_name, replay, code } = HandIn::of_last_game(&self.services)?;
        let saved = self.services.host.give_file(&Document { name: file_name, text: replay });
        self.show(Dojo::HandedIn { place: saved.clone().ok(), code });
        saved.map(drop)
    }
}
