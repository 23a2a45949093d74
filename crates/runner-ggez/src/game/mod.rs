//! The game without its window: signals and seconds go in, a picture comes out.

mod overlay;
mod reload;

use std::hash::{BuildHasher, RandomState};

use ggez::winit::keyboard::KeyCode;
use runner_core::{Button, Layers, Level, Problems, Replay, Run, Setup};
use runner_io::{FileKind, Origin, read_replay, refuse_overwrite, say, write_atomic};

use crate::controls::{self, Action};
use crate::flags::Flags;
use crate::home::Home;
use crate::picture::Picture;
use crate::session::{Phase, Pilot, Session};
use crate::source::Source;
use crate::view::cards::{self, BODY, HINT, TITLE};
use crate::view::hud;

const NOTICE_SECONDS: f64 = 6.0;
/// A press this soon after a death was meant for the jump, not for a new run.
const LATE_PRESS_SECONDS: f64 = 0.2;

/// What the window tells the game.
#[derive(Debug, Clone, PartialEq)]
pub enum Signal {
    Down(KeyCode),
    Up(KeyCode),
    FocusLost,
    Close,
}

pub struct Game {
    pub flags: Flags,
    tuning_file: Source,
    level_file: Option<Source>,
    session: Session,
    /// A line of news, and the seconds that it has left.
    notice: Option<(String, f64)>,
    is_closing: bool,
}

/// Short enough to read out to a friend.
fn fresh_seed() -> u32 {
    (RandomState::new().hash_one(0) % 1_000_000) as u32
}

impl Game {
    pub fn new(flags: Flags, home: Option<Home>) -> Result<Self, Problems> {
        let origin = match (flags.tuning.origin(), &home) {
            (Origin::Defaults, Some(home)) => {
                home.tuning_file().inspect_err(|problems| say!("{problems}")).map_or(Origin::Defaults, Origin::File)
            }
            (origin, _) => origin,
        };
        let read = [origin.path(), flags.play.level.as_deref(), flags.replay.as_deref()];
        refuse_overwrite(
            read.into_iter().flatten(),
            &[("--screenshot", &flags.screenshot), ("--record", &flags.record)],
        )?;
        let tuning_file = Source::open(origin, FileKind::Tuning)?;
        let tuning = Layers::default()
            .file(&tuning_file.name(), tuning_file.text()?)
            .settings(&flags.tuning.settings)
            .finish()?;
        say!("tuning: {}", flags.tuning.describe(&tuning_file.origin));
        let level_file = flags.play.level_origin().map(|origin| Source::open(origin, FileKind::Level)).transpose()?;
        let setup = match &level_file {
            Some(file) => Setup::in_level(tuning, Level::parse(&file.name(), file.text()?)?),
            None => flags.play.course.setup(tuning, fresh_seed()),
        };
        let replay = flags.replay.as_deref().map(read_replay).transpose()?;
        let run = Run::new(replay.as_ref().map_or(setup, |replay| replay.setup().clone()))
            .map_err(|problems| problems.within(&tuning_file.name()))?;
        let pilot = match &replay {
            Some(replay) => Pilot::script(replay.inputs()),
            None if flags.bot => Pilot::bot(run.world())?,
            None => Pilot::Keys,
        };
        let session = Session::new(run, pilot, if flags.is_unattended() { Phase::Playing } else { Phase::Waiting });
        Ok(Self { flags, tuning_file, level_file, session, notice: None, is_closing: false })
    }

    pub fn signal(&mut self, signal: Signal) {
        match signal {
            Signal::Down(key) => match (controls::action(key), self.session.phase) {
                (Some(Action::Pause), Phase::Playing) => self.session.phase = Phase::Paused,
                (Some(Action::Pause | Action::Play(Button::Jump)), Phase::Paused) => {
                    self.session.phase = Phase::Playing
                }
                (Some(Action::Play(Button::Jump)), Phase::Over { seconds }) if seconds > LATE_PRESS_SECONDS => {
                    self.restart()
                }
                (Some(Action::Play(button)), Phase::Waiting | Phase::Playing) => self.session.press(button),
                _ => {}
            },
            Signal::Up(key) => {
                if let Some(Action::Play(button)) = controls::action(key) {
                    self.session.latch.release(button);
                }
            }
            Signal::FocusLost => {
                self.session.latch.clear();
                if self.session.phase == Phase::Playing && !self.flags.is_unattended() {
                    self.session.phase = Phase::Paused;
                }
            }
            Signal::Close => self.is_closing = true,
        }
    }

    fn restart(&mut self) {
        let setup = self.session.world().setup();
        let fresh = (setup.level().is_none() && self.flags.play.course.seed.is_none())
            .then(|| Run::new(setup.with_seed(fresh_seed())).ok());
        let run = fresh.flatten().unwrap_or_else(|| self.session.run().restarted());
        self.session.replace(run);
        self.session.phase = Phase::Playing;
    }

    fn notify(&mut self, news: String) {
        self.notice = Some((news, NOTICE_SECONDS));
    }

    pub fn update(&mut self, seconds: f64) {
        self.follow_files();
        self.session.advance(seconds, self.flags.ticks.unwrap_or(u64::MAX));
        self.notice = self.notice.take().map(|(news, left)| (news, left - seconds)).filter(|notice| notice.1 > 0.0);
        let is_over = matches!(self.session.phase, Phase::Over { .. });
        self.is_closing |= self.flags.ticks.is_some_and(|ticks| is_over || self.session.world().tick() >= ticks);
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// The window's title, which says what the game is doing.
    pub fn title(&self) -> String {
        let doing = match self.session.phase {
            Phase::Waiting => "ready",
            Phase::Playing => "playing",
            Phase::Paused => "paused",
            Phase::Over { .. } => self.session.world().outcome().name(),
        };
        format!("Runner: {doing}")
    }

    pub fn draw(&self, picture: &mut Picture) {
        let world = self.session.world();
        self.session.scene.draw(picture, world);
        hud::draw(picture, world);
        let lines = match self.session.phase {
            Phase::Playing => vec![],
            Phase::Waiting => overlay::waiting(world),
            Phase::Paused => vec![("Paused".into(), TITLE), ("Esc or Space to go on".into(), HINT)],
            Phase::Over { .. } => [overlay::result(world), vec![("Space to go again".into(), BODY)]].concat(),
        };
        if !lines.is_empty() {
            cards::card(picture, 150.0, &lines);
        }
        if let Some(problems) = [Some(&self.tuning_file), self.level_file.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|file| file.problems.as_ref())
        {
            cards::errors(picture, "Not applied. The last good file plays on.", &problems.to_string());
        }
        if let Some((news, _)) = &self.notice {
            cards::notice(picture, news);
        }
    }

    pub fn record(&self) -> Result<(), Problems> {
        self.flags.record.iter().try_for_each(|path| write_atomic(path, Replay::of(self.session.run()).to_string()))
    }

    /// What to print on quitting.
    pub fn summary(&self) -> String {
        let world = self.session.world();
        let position = world.player().position;
        format!(
            "{} after {} ticks at x = {:.3}, y = {:.3}\nchecksum {}\ndropped ticks {}",
            world.outcome().name(),
            world.tick(),
            position.x,
            position.y,
            world.checksum(),
            self.session.dropped_ticks()
        )
    }
}
