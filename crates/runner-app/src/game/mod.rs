//! The game as a host sees it: signals and seconds go in; frames and sounds come out.

mod director;
mod frame;
mod launch;
mod router;
#[cfg(test)]
mod tests;

pub use frame::Frame;
pub use launch::{Launch, Start};
use runner_core::{Divergence, Problems, Run};

use self::director::{Director, Exit};
use self::router::Router;
use crate::host::{Host, Storage};
use crate::input::Signal;
use crate::picture::Window;
use crate::play::{Draft, Play, Venue, files};
use crate::records::{Records, Switch};
use crate::screens::Screen;
use crate::services::Services;
use crate::session::Phase;
use crate::sound::Sound;
use crate::view::hud;
use crate::workbench::Workbench;

pub struct Game {
    director: Director,
    router: Router,
    draft: Draft,
    last_tick: Option<u64>,
    is_unattended: bool,
    divergence: Option<Divergence>,
}

impl Game {
    /// With no `storage`, records last only for this sitting.
    pub fn new(launch: Launch, host: Box<dyn Host>, storage: Option<Box<dyn Storage>>) -> Result<Self, Problems> {
        let mut services = Services::new(host, Records::open(storage));
        let is_unattended = launch.is_unattended();
        let venue = launch.venue()?;
        let divergence = match &venue {
            Venue::Replay { replay, .. } => replay.play(|_, _| Ok(()))?.1,
            _ => None,
        };
        let screen = match venue {
            Venue::Demo => Screen::Title,
            _ if launch.opens_lab => Screen::Lab,
            _ => Screen::Running,
        };
        let starts_at_once = is_unattended || (launch.opens_lab && venue.level().is_some());
        let phase = if starts_at_once { Phase::Playing } else { Phase::Waiting };

        let workbench = Workbench::open(launch.tuning, launch.settings, venue.basis(services.settings()))?;
        let mut play = Play::new(workbench, venue, launch.driver, phase, &mut services)?;
        files::say_notes(&play, &mut services);
        let mut draft = Draft::new(launch.tuning_id);
        // A script must get the tuning that it asked for.
        if !is_unattended {
            draft.restore(&mut play, &mut services);
        }
        if let Some(divergence) = &divergence {
            services.warn(format!("This replay {divergence}"));
        }
        let director = Director::new(services, play, screen);
        Ok(Self { director, router: Router::default(), draft, last_tick: launch.last_tick, is_unattended, divergence })
    }

    /// If the bot is to play a level, finds its route here and now. For a host that has no frames to keep up yet.
    pub fn find_route(&mut self) -> Result<(), Problems> {
        self.director.play.session_mut().finish_plan()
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
        let session = self.director.play.session();
        if self.last_tick.is_some_and(|last| session.is_over() || session.world().tick() >= last) {
            self.director.exit.get_or_insert(Exit::Quit);
        }
    }

    pub fn frame(&mut self, window: Window) -> Frame {
        let (frame, view) = frame::build(&mut self.director, window);
        self.router.set_view(view);
        frame
    }

    /// What to play since the last call, each times [`Game::gain`].
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.director.services.take_sounds()
    }

    pub fn gain(&self) -> f32 {
        self.director.services.settings().gain()
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.director.services.settings().is_on(Switch::Fullscreen)
    }

    /// The window's title, which says what the game is doing.
    pub fn title(&self) -> String {
        let Director { screens, play, .. } = &self.director;
        let mut title = format!("Runner: {}", screens.top().name(play));
        if screens.is_in_lab() {
            title += ", in the lab";
        }
        if let Some(best) = play.best() {
            title += &format!(", best {}", hud::score(play.world().setup().mode(), best));
        }
        title
    }

    /// The run on screen, unless that is the bot behind the title.
    pub fn run(&self) -> Option<&Run> {
        let play = &self.director.play;
        if matches!(play.venue(), Venue::Demo) { None } else { Some(play.session().run()) }
    }

    /// Where the replay that the game started with no longer plays as it was recorded.
    pub fn divergence(&self) -> Option<&Divergence> {
        self.divergence.as_ref()
    }

    /// How the run stands, with its checksum.
    pub fn summary(&self) -> String {
        self.director.play.session().summary()
    }

    /// Whether the game has come to its end, and the host should call [`Game::close`].
    pub fn is_closing(&self) -> bool {
        self.director.exit.is_some()
    }

    /// Saves the run, and the lab's unsaved changes unless they were given up. Call it however the game ends.
    pub fn close(&mut self) {
        let Director { play, services, exit, .. } = &mut self.director;
        play.leave(services);
        let changes = if *exit == Some(Exit::WithoutSaving) { Vec::new() } else { play.workbench().draft() };
        self.draft.keep(changes, services);
        services.update(0.0);
    }
}
