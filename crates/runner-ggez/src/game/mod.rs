//! The game without its window: signals and seconds go in; a picture and sounds come out.

mod commands;
mod draw;
mod input;
mod lab;
mod runs;
mod saving;
#[cfg(test)]
mod tests;
mod tuning;

use std::sync::Arc;

use ggez::graphics::Color;
use glam::Vec2;
pub use input::Signal;
use runner_core::check::Advice;
use runner_core::{Button, Divergence, Level, Problems, Replay, Run, Tuning};
use runner_io::{CourseMode, FileKind, Origin, read_replay, refuse_overwrite, say, write_atomic};

use crate::audio::Sound;
use crate::controls::Control;
use crate::flags::Flags;
use crate::lab::{Lab, SPEEDS};
use crate::menu::words::Standing;
use crate::menu::{Menus, Page};
use crate::session::{Phase, Pilot, Session};
use crate::source::Source;
use crate::store::{Home, Settings, Store, Switch};
use crate::view::Looks;
use crate::view::palette::{DANGER, SCARF};

const NOTICE_SECONDS: f64 = 6.0;

/// What is being played.
#[derive(Clone)]
enum Choice {
    /// The bot, behind the title screen.
    Demo,
    /// With no seed, each run has a new one.
    Course(CourseMode, Option<u32>),
    /// Math Ninja as picked in its menu.
    PickedQuiz,
    Level(Arc<Level>),
    PracticeGround(Arc<Level>),
    Replay(Arc<Replay>),
}

struct Notice {
    text: String,
    accent: Color,
    seconds_left: f64,
}

pub struct Game {
    pub flags: Flags,
    store: Store,
    tuning_file: Source,
    /// What that file last gave, over the defaults, with any picks and `--set` over it.
    base: Tuning,
    /// `base` with the lab's unsaved changes: the one in play.
    tuning: Tuning,
    level_file: Option<Source>,
    /// Each shipped level's name and best time, as of when the list was opened.
    levels: Vec<(String, Option<f64>)>,
    choice: Choice,
    session: Session,
    /// How the run ended, once it has.
    ending: Option<(Standing, Option<Advice>)>,
    /// The best score for what is being played.
    best: Option<f64>,
    menus: Menus,
    lab: Lab,
    /// Controls that are down, and the button that each holds.
    held: Vec<(Control, Button)>,
    pointer: Vec2,
    notice: Option<Notice>,
    pub divergence: Option<Divergence>,
    is_closing: bool,
}

impl Game {
    pub fn new(flags: Flags, home: Option<Home>) -> Result<Self, Problems> {
        let origin = match (flags.tuning.origin(), &home) {
            _ if flags.replay.is_some() => Origin::Defaults,
            (Origin::Defaults, Some(home)) => {
                home.tuning_file().inspect_err(|problems| say!("{problems}")).map_or(Origin::Defaults, Origin::File)
            }
            (origin, _) => origin,
        };
        let level = flags.play.level_origin();
        let read = [origin.path(), level.as_ref().and_then(Origin::path), flags.replay.as_deref()];
        refuse_overwrite(
            read.into_iter().flatten(),
            &[("--screenshot", &flags.screenshot), ("--record", &flags.record)],
        )?;
        let replay = flags.replay.as_deref().map(read_replay).transpose()?;
        let (tuning_file, described) =
            (Source::open(origin.clone(), FileKind::Tuning)?, flags.tuning.describe(&origin));
        let tuning = match &replay {
            Some(replay) => replay.setup().tuning().clone(),
            None => tuning_file.layers()?.settings(&flags.tuning.settings).finish()?,
        };
        say!("tuning: {}", if replay.is_some() { "the replay's own" } else { &described });

        let level_file = level.map(|origin| Source::open(origin, FileKind::Level)).transpose()?;
        let divergence = replay
            .as_ref()
            .map(|replay| replay.play(|_, _| Ok(())))
            .transpose()?
            .and_then(|(_, divergence)| divergence);
        let course = &flags.play.course;
        let choice = match (replay, &level_file) {
            (Some(replay), _) => Choice::Replay(replay.into()),
            (_, Some(file)) => Choice::Level(file.level()?.into()),
            _ if course.mode.is_none() && course.seed.is_none() && flags.lab && !flags.bot => Choice::practice_ground(),
            _ if course.mode.is_none() && course.seed.is_none() && !flags.is_unattended() => Choice::Demo,
            _ => Choice::Course(course.mode.unwrap_or_default(), course.seed),
        };
        let run = Run::new(choice.setup(&tuning)).map_err(|problems| problems.within(&described))?;
        let mut game = Self {
            session: Session::new(run.clone(), Pilot::Keys, Phase::Waiting),
            lab: Lab::default(),
            store: Store::open(home),
            base: tuning.clone(),
            menus: Menus::default(),
            levels: Vec::new(),
            ending: None,
            best: None,
            held: Vec::new(),
            pointer: Vec2::ZERO,
            notice: None,
            is_closing: false,
            flags,
            tuning_file,
            tuning,
            level_file,
            choice,
            divergence,
        };
        game.lab.is_open = game.flags.lab;
        game.begin(
            run,
            if game.flags.is_unattended() || game.flags.lab && game.choice.level().is_some() {
                Phase::Playing
            } else {
                Phase::Waiting
            },
        )?;
        if matches!(game.choice, Choice::Demo) {
            game.menus.open(Page::Title);
        }
        if let Some(divergence) = game.divergence.clone() {
            game.warn(format!("This replay {divergence}"));
        }
        Ok(game)
    }

    pub fn update(&mut self, seconds: f64) {
        self.follow_files();
        self.menus.seconds += seconds;
        let settings = &self.store.settings;
        let looks =
            Looks { is_calm: settings.is_on(Switch::ReducedMotion), is_stark: settings.is_on(Switch::HighContrast) };
        let speed = match self.menus.top() {
            _ if self.menus.has(Page::Title) => 1.0,
            None | Some(Page::Over) => {
                settings.speed() * if self.lab.is_open { SPEEDS[self.lab.slowness] } else { 1.0 }
            }
            Some(_) => 0.0,
        };
        self.steer_with_mouse();
        self.session.advance(seconds * speed, self.flags.ticks.unwrap_or(u64::MAX), looks);
        if self.session.phase == Phase::Over && self.ending.is_none() {
            self.end_run();
        }
        self.update_lab();

        self.notice = self
            .notice
            .take()
            .map(|notice| Notice { seconds_left: notice.seconds_left - seconds, ..notice })
            .filter(|notice| notice.seconds_left > 0.0);
        self.tell_store_news();
        if self
            .flags
            .ticks
            .is_some_and(|ticks| self.session.phase == Phase::Over || self.session.world().tick() >= ticks)
        {
            self.is_closing = true;
        }
    }

    fn tell_store_news(&mut self) {
        std::mem::take(&mut self.store.news).into_iter().for_each(|news| self.warn(news));
    }

    fn notify(&mut self, text: String) {
        self.notice = Some(Notice { text, accent: SCARF, seconds_left: NOTICE_SECONDS });
    }

    /// Says on screen, and in the terminal, that something went wrong.
    fn warn(&mut self, text: impl ToString) {
        let text = text.to_string();
        say!("{text}");
        self.notice = Some(Notice { text, accent: DANGER, seconds_left: 2.0 * NOTICE_SECONDS });
    }

    pub fn settings(&self) -> &Settings {
        &self.store.settings
    }

    /// What to play since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let (is_demo, has_cue) = (matches!(self.choice, Choice::Demo), self.settings().is_on(Switch::WindowCue));
        let mut sounds = std::mem::take(&mut self.session.sounds);
        sounds.retain(|&sound| if is_demo { sound == Sound::Menu } else { has_cue || sound != Sound::Cue });
        sounds
    }

    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// Saves what quitting should, and returns what to print.
    pub fn close(&mut self) -> (String, Result<(), Problems>) {
        self.leave_run();
        self.tell_store_news();
        let world = self.session.world();
        let (outcome, position, dropped) =
            (world.outcome().name(), world.player().position, self.session.dropped_ticks());
        let summary = format!(
            "{outcome} after {} ticks at x = {:.3}, y = {:.3}\nchecksum {}\ndropped ticks {dropped}",
            world.tick(),
            position.x,
            position.y,
            world.checksum()
        );
        (summary, self.record())
    }

    /// Writes `--record`. The title's bot and a run that has not begun never replace a real one.
    fn record(&self) -> Result<(), Problems> {
        let is_real =
            !matches!(self.choice, Choice::Demo) && (self.session.world().tick() > 0 || self.flags.ticks.is_some());
        self.flags
            .record
            .iter()
            .filter(|_| is_real)
            .try_for_each(|path| write_atomic(path, Replay::of(self.session.run()).to_string()))
    }
}
