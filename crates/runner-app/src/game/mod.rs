//! The game as a host sees it: signals and seconds go in; frames and sounds come out.

mod aim;
mod director;
mod dojo;
mod fingers;
mod frame;
mod launch;
mod presses;
mod router;
mod showing;
#[cfg(test)]
mod tests;
mod typing;

pub use frame::Frame;
pub use launch::{Launch, Start};
use runner_core::{Divergence, Problems, Run, Tuning};
use runner_school::Homework;
pub use showing::Showing;

use self::director::{Director, Exit};
use self::router::Router;
use crate::assignment::Assignment;
use crate::host::{Errand, Host, Storage};
use crate::input::{Keystroke, Signal};
use crate::lab::Gui;
use crate::picture::Window;
use crate::play::{Drafts, Play, Rival, Venue, notes, saving};
use crate::records::{Choice, Feel, Records, Switch};
use crate::screens::dojo::{Dojo, HomeworkForm};
use crate::screens::{Screen, daily};
use crate::services::Services;
use crate::session::Phase;
use crate::sound::{Music, Sound};
use crate::view::score;
use crate::workbench::Benches;

pub struct Game {
    director: Director,
    router: Router,
    music: Music,
    last_tick: Option<u64>,
    is_unattended: bool,
    divergence: Option<Divergence>,
}

impl Game {
    /// With no `storage`, records last only for this sitting.
    pub fn new(launch: Launch, host: Box<dyn Host>, storage: Option<Box<dyn Storage>>) -> Result<Self, Problems> {
        let mut services = Services::new(host, Records::open(storage), launch.device);
        let is_unattended = launch.is_unattended();
        if let Start::Homework(file) = &launch.start {
            services.assignment = Some(Assignment::read(file)?);
        }
        // A script, or homework, must get the same tuning whatever was last done in a menu or the lab.
        let is_the_players_own = !is_unattended && services.assignment.is_none();
        if !launch.is_tuning_named && is_the_players_own {
            match Feel::named(services.settings().feel(), &*services.host) {
                Ok(feel) => services.feel = feel,
                Err(problems) => services.warn(format!("Your tuning is played in place of the feel.\n{problems}")),
            }
        }
        let venue = launch.venue(&*services.host)?;
        let divergence = divergence_of(&venue, &mut services)?;
        let screen = match venue {
            Venue::Demo => Screen::Title,
            _ if launch.opens_lab => Screen::Lab,
            _ => Screen::Running,
        };
        let starts_at_once = is_unattended || (launch.opens_lab && venue.level().is_some());
        let phase = if starts_at_once { Phase::Playing } else { Phase::Waiting };

        let benches = Benches::open(launch.tuning, launch.settings, &venue.source(&services))?;
        let rival = launch.rival.map(|inputs| Rival { tuning: benches.in_play().tuning().clone(), inputs });
        let mut play = Play::new(benches, venue, launch.driver, rival, phase, &mut services)?;
        notes::say_stand_in(&play, &mut services);
        notes::say_unsuited_feel(&play, &mut services);
        notes::say_how_map_was_read(&play, &mut services);
        notes::say_level_warning(&play, &mut services);
        let mut drafts = Drafts::new(launch.draft_name, is_the_players_own);
        drafts.restore(&mut play, &mut services);
        notes::say_notes(&play, &mut services);
        let director = Director::new(services, play, drafts, screen);
        Ok(Self {
            director,
            router: Router::default(),
            music: Music::default(),
            last_tick: launch.last_tick,
            is_unattended,
            divergence,
        })
    }

    /// If the bot is to play a level, finds its route here and now. For a host that has no frames to keep up yet.
    pub fn find_route(&mut self) -> Result<(), Problems> {
        self.director.play.session_mut().finish_plan()
    }

    /// Plays a level or a replay in place of what is on screen, or says why it cannot and stays as it is.
    pub fn play(&mut self, start: &Start) -> Result<(), Problems> {
        let venue = start.venue(false, &*self.director.services.host)?;
        self.director.play.check_replay(&venue, &self.director.services)?;
        self.divergence = divergence_of(&venue, &mut self.director.services)?;
        self.director.start(venue, Phase::Waiting, Screen::Running)?;
        self.director.announce_level();
        Ok(())
    }

    /// Whether it was opened on homework, and plays nothing else.
    pub fn is_homework(&self) -> bool {
        self.director.services.assignment.is_some()
    }

    /// The answer to [`Errand::AskName`].
    pub fn name_pupil(&mut self, old: Option<String>, name: &str) -> Result<(), Problems> {
        self.director.name_pupil(old, name)
    }

    /// Shows the teacher's form, filled in.
    pub fn set_homework(&mut self, homework: Homework) {
        self.director.pause();
        self.director.show(Dojo::Form(HomeworkForm::of(homework)));
    }

    /// Hands the host the movement in play, as code for another engine.
    pub fn export(&mut self, target: runner_export::Target) {
        saving::export(target, &self.director.play, &mut self.director.services);
    }

    /// Makes the next game start with the tuning file, and not with a preset that was picked in the menu.
    pub fn forget_feel(&mut self) {
        self.director.services.records.choose(Choice::Feel(None));
    }

    /// Whether the game has a use for this key now. A browser keeps the others.
    pub fn wants(&self, stroke: &Keystroke) -> bool {
        presses::is_wanted(stroke, &self.director)
    }

    pub fn signal(&mut self, signal: Signal) {
        self.router.signal(signal, &mut self.director);
        if signal == Signal::FocusLost && !self.is_unattended {
            self.director.pause();
        }
    }

    /// Plays the `seconds` since the last call.
    pub fn update(&mut self, seconds: f64) {
        self.router.drive(&mut self.director);
        self.director.update(seconds, self.last_tick.unwrap_or(u64::MAX), self.router.pointer());
        self.director.teach(!self.is_unattended);
        let session = self.director.play.session();
        if self.last_tick.is_some_and(|last| session.is_over() || session.world().tick() >= last) {
            self.director.exit.get_or_insert(Exit::Quit);
        }
    }

    pub fn frame(&mut self, window: Window) -> Frame {
        let (frame, layout) = frame::build(&mut self.director, window, self.router.held());
        self.router.set_layout(layout);
        frame
    }

    /// Call when the textures that frames have brought are lost. The next frame brings them again.
    pub fn forget_textures(&mut self) {
        self.director.gui = Gui::new();
    }

    /// What the player has asked of the host since the last call.
    pub fn take_errand(&mut self) -> Option<Errand> {
        self.director.services.take_errand()
    }

    /// Shows a line of the host's news.
    pub fn notify(&mut self, text: &str) {
        self.director.services.notify(text);
    }

    /// Shows, and says, that something has gone wrong in the host.
    pub fn warn(&mut self, text: &str) {
        self.director.services.warn(text);
    }

    /// What to play since the last call, each times [`Game::gain`].
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.director.services.take_sounds()
    }

    /// The next `count` samples of the music, in mono and at its own volume, or none while it is silent. A host keeps
    /// a little of it ahead of the speaker.
    pub fn take_music(&mut self, count: usize, sample_rate: u32) -> Vec<f32> {
        let gain = self.director.services.settings().music_gain();
        if gain == 0.0 {
            return Vec::new();
        }
        let mut samples = self.music.play(self.director.mood(), count, sample_rate);
        for sample in &mut samples {
            *sample *= gain;
        }
        samples
    }

    /// The best run on today's course, as a line to send to a friend. `None` on any other course.
    pub fn daily_result(&self) -> Option<String> {
        daily::result(&self.director.play, &self.director.services)
    }

    pub fn gain(&self) -> f32 {
        self.director.services.settings().gain()
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.director.services.settings().is_on(Switch::Fullscreen)
    }

    /// Call when the system has left fullscreen, or refused it.
    pub fn leave_fullscreen(&mut self) {
        self.director.services.records.choose(Choice::Off(Switch::Fullscreen));
    }

    /// The window's title, which says what the game is doing.
    pub fn title(&self) -> String {
        let Director { screens, play, services, .. } = &self.director;
        let mut title = format!("Runner: {}", screens.top().name(play, services));
        if screens.is_in_lab() {
            title += ", in the lab";
        }
        if let Some(best) = play.best() {
            title += &format!(", best {}", score::of_mode(play.world().setup(), best));
        }
        title
    }

    /// The run on screen, unless that is the bot behind the title.
    pub fn run(&self) -> Option<&Run> {
        let play = &self.director.play;
        if matches!(play.venue(), Venue::Demo) { None } else { Some(play.session().run()) }
    }

    pub fn is_run_over(&self) -> bool {
        self.director.play.session().is_over()
    }

    /// What is on screen, in a form that can start another game.
    pub fn showing(&self) -> Showing {
        Showing::of(&self.director)
    }

    /// Where the tuning in play comes from.
    pub fn tuning_name(&self) -> &str {
        self.director.play.workbench().name()
    }

    /// The text of a file that gives the tuning in play, with the comments of the file that it came from.
    pub fn tuning_text(&self) -> Result<String, Problems> {
        self.text_of(self.director.play.tuning())
    }

    /// The same, for another tuning.
    pub fn text_of(&self, tuning: &Tuning) -> Result<String, Problems> {
        self.director.play.workbench().text_of(tuning)
    }

    /// Why the tuning file's last save is not in play.
    pub fn tuning_problems(&self) -> Option<&Problems> {
        self.director.play.benches().main().file().problems()
    }

    /// Where the replay that the game started with no longer plays as it was recorded.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.divergence.as_ref()
    }

    /// How the run stands, with its checksum.
    pub fn summary(&self) -> String {
        self.director.play.session().summary()
    }

    /// Whether the game has come to its end, and the host should call [`Game::save`].
    pub fn is_closing(&self) -> bool {
        self.director.exit.is_some()
    }

    /// For a host that cannot end: takes the game on past its last tick, paused, as one that somebody attends.
    pub fn carry_on(&mut self) {
        self.last_tick = None;
        self.is_unattended = false;
        self.director.exit = None;
        self.director.pause();
    }

    /// Saves the run, and the lab's unsaved changes unless they were given up. Call it however the game ends, and
    /// whenever it might without warning.
    pub fn save(&mut self) {
        let Director { play, drafts, services, exit, .. } = &mut self.director;
        play.leave(services);
        drafts.keep(play, *exit == Some(Exit::WithoutSaving), services);
        services.update(0.0);
    }
}

/// Plays a replay through unseen, and warns if it does not go as it was recorded.
fn divergence_of(venue: &Venue, services: &mut Services) -> Result<Option<Divergence>, Problems> {
    let Venue::Replay { replay, .. } = venue else { return Ok(None) };
    let (_, divergence) = replay.play(|_, _| Ok(()))?;
    if let Some(divergence) = &divergence {
        services.warn(format!("This replay {divergence}"));
    }
    Ok(divergence)
}
