//! Carries out what a menu asks.

use runner_core::{Key, Setup, Tuning};
use runner_io::{CourseMode, LEVELS, Origin};

use super::{Choice, Game};
use crate::audio::Sound;
use crate::controls::Bindings;
use crate::menu::pages::Context;
use crate::menu::{Command, Dial, Page, Sheet, words};
use crate::session::Phase;
use crate::store::Settings;

impl Game {
    /// The top menu page as it stands.
    pub(super) fn sheet(&self) -> Option<Sheet> {
        let page = self.menus.top()?;
        let (standing, advice) =
            self.ending.as_ref().map_or((Default::default(), None), |(standing, advice)| (*standing, advice.as_ref()));
        let ending = (words::result(self.session.world(), standing, advice), advice.is_some());
        let tuning = if page == Page::Quiz { self.picked_quiz() } else { self.tuning.clone() };
        Some(
            Context {
                menus: &self.menus,
                store: &self.store,
                tuning,
                levels: &self.levels,
                ending,
                unsaved: self.unsaved(),
                tuning_file: self.tuning_file.name(),
            }
            .sheet(page),
        )
    }

    fn picked_quiz(&self) -> Tuning {
        self.tunings_for(&Choice::PickedQuiz).map_or_else(|_| self.tuning.clone(), |(_, tuning)| tuning)
    }

    pub(super) fn command(&mut self, command: Command) {
        let before = self.store.settings.clone();
        self.session.sounds.push(Sound::Menu);
        match command {
            Command::Open(page) => self.open(page),
            Command::Back if self.menus.top() == Some(Page::Over) => self.command(Command::ToTitle),
            Command::Back if self.menus.top() == Some(Page::Title) => {}
            Command::Back => self.menus.back(),
            Command::Run(seed) => self.start(Choice::Course(CourseMode::Runner, seed), None, Phase::Playing),
            Command::Level(index) => self.start_level(Origin::shipped(&LEVELS[index])),
            Command::Ninja => self.start(Choice::PickedQuiz, None, Phase::Waiting),
            Command::PracticeGround => {
                self.start(Choice::practice_ground(), None, Phase::Playing);
                self.lab.is_open = matches!(self.choice, Choice::PracticeGround(_));
            }
            Command::Lab => self.toggle_lab(),
            Command::Again => self.start_again(),
            Command::RetryJump => self.retry_jump(),
            Command::ToTitle => self.go_to_title(),
            Command::Quit if self.unsaved().is_empty() => self.is_closing = true,
            Command::Quit if self.menus.top() == Some(Page::Unsaved) => {}
            Command::Quit => self.menus.open(Page::Unsaved),
            Command::QuitAnyway => self.is_closing = true,
            Command::SaveAndQuit => match self.save_tuning() {
                Ok(_) => self.is_closing = true,
                Err(problems) => self.warn(problems),
            },
            Command::Flip(switch) => self.store.settings.flip(switch),
            Command::Turn(dial, steps) => self.turn(dial, steps),
            Command::Rebind(action) => self.menus.rebinding = Some(action),
            Command::ResetKeys => self.store.settings.keys = Bindings::default(),
            Command::Table(table) => self.pick(Key::Tables, self.picked_quiz().tables(), table, i32::to_string),
            Command::Operation(operation) => {
                self.pick(Key::Operations, self.picked_quiz().operations(), operation, |operation| {
                    operation.ascii().to_owned()
                })
            }
            Command::ResetQuiz => self.store.settings.quiz.clear(),
            Command::Digit(digit) => {
                let longer = format!("{}{digit}", self.menus.typed_seed).parse::<u32>();
                longer.into_iter().for_each(|seed| self.menus.typed_seed = seed.to_string());
            }
            Command::Erase => _ = self.menus.typed_seed.pop(),
        }
        if self.store.settings != before {
            self.store.save_settings();
        }
    }

    fn open(&mut self, page: Page) {
        if page == Page::Levels {
            let entry = |file: &runner_io::Shipped| match Origin::shipped(file).level() {
                Ok(level) => (level.name().to_owned(), self.store.best(&Setup::in_level(self.tuning.clone(), level))),
                Err(_) => (format!("{} (has errors)", file.name), None),
            };
            self.levels = LEVELS.iter().map(entry).collect();
        }
        self.menus.open(page);
    }

    fn go_to_title(&mut self) {
        let was_level = matches!(self.choice, Choice::Level(_));
        // The bot and the lab were for the run that is being left.
        (self.flags.bot, self.lab.is_open) = (false, false);
        // If the tuning allows no course, the menu opens over the last run.
        self.start(Choice::Demo, None, Phase::Playing);
        if self.session.phase != Phase::Over && !matches!(self.choice, Choice::Demo) {
            self.session.phase = Phase::Held;
        }
        self.menus.close();
        self.menus.open(Page::Title);
        if was_level {
            self.open(Page::Levels);
        }
    }

    fn turn(&mut self, dial: Dial, steps: i8) {
        let turned = |value: f64, step: f64, least: f64, most: f64| match steps {
            0 if value >= most => least,
            _ => (value + step * f64::from(if steps == 0 { 1 } else { steps })).clamp(least, most),
        };
        let settings = &mut self.store.settings;
        match dial {
            Dial::Volume => settings.volume_percent = turned(settings.volume_percent.into(), 10.0, 0.0, 100.0) as u8,
            Dial::Speed => {
                settings.speed_percent =
                    turned(settings.speed_percent.into(), 10.0, Settings::SLOWEST_PERCENT.into(), 100.0) as u8
            }
            Dial::QuizSpeed => {
                let speed = turned(self.picked_quiz()[Key::QuizRunSpeed], 40.0, 120.0, 520.0);
                self.store.settings.pick(Key::QuizRunSpeed, speed.to_string());
            }
        }
    }

    /// Adds `item` to a list of the quiz's, or takes it out unless it is the last.
    fn pick<T: PartialEq + Copy>(&mut self, key: Key, now: &[T], item: T, text: impl Fn(&T) -> String) {
        let others = now.iter().copied().filter(|&other| other != item);
        let items: Vec<_> = others.chain((!now.contains(&item)).then_some(item)).map(|item| text(&item)).collect();
        if !items.is_empty() {
            self.store.settings.pick(key, format!("[{}]", items.join(", ")));
        }
    }
}
