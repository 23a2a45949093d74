//! Keeps the screens and the run in step, and carries out what a screen or the lab asks.

use glam::Vec2;
use runner_core::{Mode, Problems};

use crate::host::{LevelId, TuningId};
use crate::lab::{Gui, Lab, Request};
use crate::layout::Layout;
use crate::play::{Drafts, Play, Venue, WholeQuiz, first_unfinished, follow_files, notes, saving};
use crate::records::Switch;
use crate::screens::menu::Sheet;
use crate::screens::{Command, LevelList, Page, Screen, Screens};
use crate::services::Services;
use crate::session::{Phase, Pilot, Tempo};
use crate::sound::{Mood, Sound};
use crate::view::Looks;
use crate::view::number_pad::Place;

/// Why the game is ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// The player chose to lose the lab's unsaved changes.
    WithoutSaving,
}

pub struct Director {
    pub services: Services,
    pub play: Play,
    pub drafts: Drafts,
    pub screens: Screens,
    pub lab: Lab,
    pub gui: Gui,
    /// Whether the last frame showed the lab's panels.
    pub has_panels: bool,
    /// A gamepad's, on the pad for answers.
    pub pad_cursor: Place,
    pub exit: Option<Exit>,
}

impl Director {
    pub fn new(services: Services, play: Play, drafts: Drafts, bottom: Screen) -> Self {
        Self {
            services,
            play,
            drafts,
            screens: Screens::new(bottom),
            lab: Lab::default(),
            gui: Gui::new(),
            has_panels: false,
            pad_cursor: Place::default(),
            exit: None,
        }
    }

    /// The menu on top, as it stands.
    pub fn sheet(&self) -> Option<Sheet> {
        self.screens.top().sheet(&self.play, &self.services)
    }

    /// Whether the lab's own keys work, and not only a menu's.
    pub fn has_lab_keys(&self) -> bool {
        self.screens.is_in_lab() && matches!(self.screens.top(), Screen::Lab | Screen::Over(_))
    }

    pub fn has_thumb_buttons(&self, layout: &Layout) -> bool {
        let is_watched = matches!(self.play.session().pilot(), Pilot::Planning(_) | Pilot::Route(_) | Pilot::Replay(_));
        layout.is_for_fingers()
            && self.screens.top().is_a_run()
            && self.play.world().setup().level().is_some()
            && !is_watched
    }

    /// Plays one frame, but no tick past `last_tick`. `pointer` is in the view's units.
    pub fn update(&mut self, seconds: f64, last_tick: u64, pointer: Vec2) {
        follow_files(&mut self.play, &mut self.services);
        // A save of the level may have brought another tuning into play.
        self.drafts.restore(&mut self.play, &mut self.services);
        self.close_stale_ending();
        self.screens.age(seconds);
        self.gui.age(seconds);

        let tempo = self.tempo(seconds, last_tick);
        if let Some(ending) = self.play.advance(tempo, &mut self.services) {
            // Whoever is in the lab is working on this level, and wants it again.
            let onward = if self.screens.is_in_lab() { None } else { self.play.onward(&self.services) };
            self.screens.open(Screen::Over(ending.leading(onward)));
        }
        if let Screen::Over(ending) = self.screens.top_mut() {
            ending.update(&mut *self.services.host);
        }
        if self.screens.is_in_lab() {
            self.lab.update(seconds, pointer, &mut self.play, &mut self.services);
            self.close_stale_ending();
        }
        self.services.update(seconds);
    }

    fn tempo(&self, seconds: f64, last_tick: u64) -> Tempo {
        let settings = self.services.settings();
        let speed = match (self.screens.bottom(), self.screens.top()) {
            (Screen::Title, _) => 1.0,
            (Screen::Lab, Screen::Lab | Screen::Over(_)) => settings.speed() * self.lab.speed(),
            (_, Screen::Running | Screen::Over(_)) => settings.speed(),
            _ => 0.0,
        };
        let looks = Looks {
            is_calm: settings.is_on(Switch::ReducedMotion),
            is_stark: settings.is_on(Switch::HighContrast),
            outfit: self.services.outfit(),
            belt: Some(self.services.records.pupils().history().belt()),
        };
        let cue_lead_seconds =
            settings.is_on(Switch::WindowCue).then(|| speed * self.services.host.sound_delay_seconds());
        Tempo { seconds: seconds * speed, last_tick, looks, cue_lead_seconds }
    }

    /// An endless run has music, which goes on quietly after it. So do the settings, where its volume is set.
    pub fn mood(&self) -> Option<Mood> {
        let world = self.play.world();
        let is_playing = match self.screens.top() {
            Screen::Running | Screen::Lab => !matches!(self.play.session().phase(), Phase::Waiting | Phase::Held),
            Screen::Over(_) | Screen::Settings => true,
            _ => false,
        };
        (is_playing && world.setup().mode() == Mode::Runner).then(|| Mood::of(world))
    }

    /// A retry, a rewind or a change of tuning brings a run back from its end.
    fn close_stale_ending(&mut self) {
        if !self.play.session().is_over() {
            self.screens.close_ending();
        }
    }

    pub fn command(&mut self, command: Command) {
        self.services.sound(Sound::Menu);
        if let Err(problems) = self.try_command(command) {
            self.services.warn(problems);
        }
        self.close_stale_ending();
    }

    fn try_command(&mut self, command: Command) -> Result<(), Problems> {
        match command {
            Command::Nothing => {}
            Command::PracticeGround | Command::ToggleLab if self.services.assignment.is_some() => {}
            Command::Open(page) => self.open(page),
            Command::Back => self.screens.back(),
            Command::Run(seed) => self.start(Venue::Runner(seed), Phase::Playing, Screen::Running)?,
            Command::Level(id) => self.start_level(id)?,
            Command::Campaign => match first_unfinished(self.play.benches(), &self.services) {
                Some(id) => self.start_level(id)?,
                None => self.open(Page::Finale),
            },
            Command::Turn(leaf) => {
                let cursor = self.screens.cursor();
                if let Screen::Levels(list) = self.screens.top_mut() {
                    let cursor = list.turn_to(leaf, cursor, self.play.benches(), &self.services);
                    self.screens.move_cursor(cursor);
                }
            }
            Command::Feel(name) => {
                self.play.pick_feel(name, &mut self.services)?;
                self.screens = Screens::new(Screen::Title);
                notes::say_changes_to_preset(&self.play, &mut self.services);
            }
            Command::Ninja => self.start_quiz()?,
            Command::Dojo(wish) => self.grant(wish)?,
            Command::PracticeGround => self.start(Venue::practice_ground(), Phase::Playing, Screen::Lab)?,
            Command::ToggleLab => self.toggle_lab(),
            Command::Again => self.start_again()?,
            Command::Retry => self.retry()?,
            Command::ToTitle => self.go_to_title(),
            Command::Quit => self.quit(),
            Command::SaveAndQuit => {
                if saving::save_all(&mut self.play, &mut self.services) {
                    self.exit = Some(Exit::Quit);
                }
            }
            Command::QuitAnyway => self.exit = Some(Exit::WithoutSaving),
            Command::Errand(errand) => self.services.ask_for(errand),
            Command::Export(target) => saving::export(target, &self.play, &mut self.services),
            Command::Choose(choice) => self.services.records.choose(choice),
            Command::Rebind(_) | Command::Digit(_) | Command::Erase => self.screens.top_mut().take(&command),
        }
        Ok(())
    }

    pub fn request(&mut self, request: Request) {
        if self.lab.carry_out(request, &mut self.play, &mut self.services).is_break() {
            self.close_lab();
        }
        self.close_stale_ending();
    }

    pub fn open(&mut self, page: Page) {
        let settings = self.services.settings();
        // Picks from the first release do not say which file they were made over, so it is taken to be this one.
        if page == Page::Quiz && settings.picked_over().is_none() && !settings.picks().is_empty() {
            self.lay_picks_over_the_file();
        }
        self.screens.open(Screen::of(page, &self.play, &self.services));
    }

    pub fn start(&mut self, venue: Venue, phase: Phase, screen: Screen) -> Result<(), Problems> {
        self.play.start(venue, phase, &mut self.services)?;
        self.close_lab();
        self.screens = Screens::new(screen);
        self.drafts.restore(&mut self.play, &mut self.services);
        Ok(())
    }

    fn start_level(&mut self, id: LevelId) -> Result<(), Problems> {
        let host = &*self.services.host;
        let document = host.read_level(&id)?;
        let venue = Venue::level_file(id, document, false, host)?;
        self.start(venue, Phase::Waiting, Screen::Running)?;
        self.announce_level();
        Ok(())
    }

    /// Says what its designer should know of a level that has just been started.
    pub fn announce_level(&mut self) {
        notes::say_unsuited_feel(&self.play, &mut self.services);
        notes::say_how_map_was_read(&self.play, &mut self.services);
        notes::say_level_warning(&self.play, &mut self.services);
        notes::say_changes_to_preset(&self.play, &mut self.services);
        // What is amiss in the main file was said at the start.
        if matches!(self.play.workbench().id(), TuningId::File(_)) {
            notes::say_notes(&self.play, &mut self.services);
        }
    }

    fn start_again(&mut self) -> Result<(), Problems> {
        // A level's clock should not run before the player does.
        let waits = self.play.venue().level().is_some() && !self.screens.is_in_lab();
        if matches!(self.play.venue(), Venue::Misses(..)) && self.play.session().is_over() {
            // After the practice, it is the whole quiz that is to be tried again.
            return match self.play.venue().whole_quiz() {
                WholeQuiz::OfTheFile(seed) => self.start(Venue::Ninja(seed), Phase::Waiting, Screen::Running),
                WholeQuiz::Chosen => self.start_quiz(),
            };
        }
        self.play.start_again(if waits { Phase::Waiting } else { Phase::Playing }, &mut self.services);
        self.screens.close_menus();
        Ok(())
    }

    fn retry(&mut self) -> Result<(), Problems> {
        let ending = self.screens.ending();
        if let Some(advice) = ending.and_then(|ending| ending.advice()) {
            self.play.retry_from(advice.retry_tick, &self.services);
        } else if !ending.is_some_and(|ending| ending.is_seeking_advice()) {
            self.start_again()?;
        }
        Ok(())
    }

    fn go_to_title(&mut self) {
        let left = if let Venue::Level { id, .. } = self.play.venue() { Some(id.clone()) } else { None };
        let has_ended_a_quiz = matches!(self.play.venue(), Venue::PickedQuiz | Venue::Misses(..))
            && self.play.session().is_over()
            && self.services.assignment.is_none();
        self.close_lab();
        self.play.start_demo(&mut self.services);
        self.screens = Screens::new(Screen::Title);
        self.drafts.restore(&mut self.play, &mut self.services);
        if let Some(id) = left {
            self.screens.open(Screen::Levels(LevelList::at(&id, self.play.benches(), &self.services)));
        } else if has_ended_a_quiz {
            self.open(Page::Quiz);
        }
    }

    fn toggle_lab(&mut self) {
        if self.screens.is_in_lab() {
            self.close_lab();
            return;
        }
        self.screens.set_bottom(Screen::Lab);
        // In the lab a menu would hide the arcs, so time just stops.
        if matches!(self.screens.top(), Screen::Paused) {
            self.screens.back();
            self.play.session_mut().hold();
        }
    }

    fn close_lab(&mut self) {
        self.screens.set_bottom(Screen::Running);
        self.lab.close();
        self.hide_panels();
        self.play.end_drag();
        self.play.session_mut().unhold(Phase::Waiting);
    }

    pub fn hide_panels(&mut self) {
        if self.has_panels {
            self.has_panels = false;
            self.gui.close();
        }
    }

    /// Stops a run that is under way, as when the window loses focus.
    pub fn pause(&mut self) {
        if !matches!(self.play.session().phase(), Phase::Playing | Phase::Ready { .. }) {
            return;
        }
        match self.screens.top() {
            Screen::Running => self.open(Page::Paused),
            Screen::Lab => self.play.session_mut().hold(),
            _ => {}
        }
    }

    fn quit(&mut self) {
        if self.play.benches().all().all(|bench| bench.unsaved().is_empty()) {
            self.exit = Some(Exit::Quit);
        } else if !matches!(self.screens.top(), Screen::Unsaved) {
            self.screens.open(Screen::Unsaved);
        }
    }
}
