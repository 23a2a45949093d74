//! What each page offers.

use runner_core::{Key, Mode, Operation, Setup, Tuning};

use super::words::{self, Lines};
use super::{Command, Dial, Item, Menus, Page, Sheet};
use crate::controls::Action;
use crate::store::{Store, Switch};
use crate::view::cards::{BODY, HINT, TITLE};

/// What pages show of the game.
pub struct Context<'a> {
    pub menus: &'a Menus,
    pub store: &'a Store,
    /// On the quiz page, with the picks made there.
    pub tuning: Tuning,
    /// Each shipped level's name and best time.
    pub levels: &'a [(String, Option<f64>)],
    /// Lines for the page that ends a run, and whether a jump can be retried.
    pub ending: (Lines, bool),
    pub unsaved: Vec<Key>,
    pub tuning_file: String,
}

fn item(label: impl Into<String>, value: impl Into<String>, command: Command) -> Item {
    Item { label: label.into(), value: value.into(), is_picked: false, command }
}

fn row(label: impl Into<String>, value: impl Into<String>, command: Command) -> Vec<Item> {
    vec![item(label, value, command)]
}

/// The day's number since 1970 in UTC, so that everybody has the same course.
fn todays_seed() -> u32 {
    (std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / 86_400) as u32
}

impl Context<'_> {
    pub fn sheet(self, page: Page) -> Sheet {
        let (keys, back) = (&self.store.settings.keys, row("Back", "Esc", Command::Back));
        let heading = |text: &str| vec![(text.to_owned(), TITLE)];
        let (lines, rows) = match page {
            Page::Title => (Vec::new(), self.title()),
            Page::Levels => {
                let level = |(index, (name, best)): (usize, &(String, Option<f64>))| {
                    row(name, best.map_or(String::new(), |best| words::score(Mode::Level, best)), Command::Level(index))
                };
                (heading("Levels"), self.levels.iter().enumerate().map(level).chain([back]).collect())
            }
            Page::Quiz => (self.quiz_lines(), [self.quiz(), vec![back]].concat()),
            Page::Seed => {
                let typed = &self.menus.typed_seed;
                let digits = (0..10).map(|digit| item(digit.to_string(), "", Command::Digit(digit))).chain([item(
                    "⌫",
                    "",
                    Command::Erase,
                )]);
                let lines = vec![
                    ("Type a seed".to_owned(), BODY),
                    (format!("{typed}_"), TITLE),
                    ("The same seed is the same course, with your best run as a ghost.".to_owned(), HINT),
                ];
                (
                    lines,
                    vec![row("Run", "Enter", Command::Run(Some(typed.parse().unwrap_or(0)))), digits.collect(), back],
                )
            }
            Page::Settings => (heading("Settings"), [self.settings(), vec![back]].concat()),
            Page::Keys => {
                let names = |action| {
                    if self.menus.rebinding == Some(action) {
                        "press a key, or Esc".to_owned()
                    } else {
                        keys.names(action)
                    }
                };
                let actions =
                    Action::ALL.map(|action| row(format!("{action:?}"), names(action), Command::Rebind(action)));
                (heading("Keys"), [&actions[..], &[row("Use the usual keys", "", Command::ResetKeys), back]].concat())
            }
            Page::Paused => (
                heading("Paused"),
                vec![
                    row("Go on", keys.first_name(Action::Pause), Command::Back),
                    row("Start again", keys.first_name(Action::Retry), Command::Again),
                    row("Tuning lab", keys.first_name(Action::Lab), Command::Lab),
                    row("Settings", "", Command::Open(Page::Settings)),
                    row("Main menu", "", Command::ToTitle),
                    row("Quit", "", Command::Quit),
                ],
            ),
            Page::Over => {
                let mut buttons = vec![item(format!("Again ({})", keys.first_name(Action::Jump)), "", Command::Again)];
                buttons.extend(
                    self.ending.1.then(|| {
                        item(format!("Retry jump ({})", keys.first_name(Action::Retry)), "", Command::RetryJump)
                    }),
                );
                buttons.push(item("Menu (Esc)", "", Command::ToTitle));
                (self.ending.0, vec![buttons])
            }
            Page::Unsaved => {
                let names: Vec<_> = self.unsaved.iter().map(|key| key.name()).collect();
                let rows = vec![
                    row("Save and quit", "", Command::SaveAndQuit),
                    row("Quit without saving", "", Command::QuitAnyway),
                    back,
                ];
                (
                    vec![
                        ("The lab has unsaved changes".to_owned(), TITLE),
                        (format!("{} in {}", names.join(", "), self.tuning_file), HINT),
                    ],
                    rows,
                )
            }
        };
        Sheet { page, lines, rows }
    }

    fn title(&self) -> Vec<Vec<Item>> {
        let best = self
            .store
            .best(&Setup::runner(self.tuning.clone(), 0))
            .map(|best| format!("best {}", words::score(Mode::Runner, best)));
        vec![
            row("Run", best.unwrap_or("Space".to_owned()), Command::Run(None)),
            row("Levels", "", Command::Open(Page::Levels)),
            row("Math Ninja", "", Command::Open(Page::Quiz)),
            row("Tuning lab", "", Command::PracticeGround),
            row("Today's course", format!("seed {}", todays_seed()), Command::Run(Some(todays_seed()))),
            row("Type a seed", "", Command::Open(Page::Seed)),
            row("Settings", "", Command::Open(Page::Settings)),
            row("Quit", "", Command::Quit),
        ]
    }

    fn quiz_lines(&self) -> Lines {
        let facts = match self.tuning.facts().len() {
            0 => "Pick the tables and the kinds of sum: at least one of each.".to_owned(),
            count => format!("The tuning file lists {count} facts. Picking a table replaces them."),
        };
        vec![("Math Ninja".to_owned(), TITLE), (facts, HINT)]
    }

    fn quiz(&self) -> Vec<Vec<Item>> {
        let best = self
            .store
            .best(&Setup::ninja(self.tuning.clone(), 0))
            .map(|best| format!("best {}", words::score(Mode::Ninja, best)));
        let pick = |label: String, is_picked, command| Item { is_picked, ..item(label, "", command) };
        let operation = |&operation: &Operation| {
            pick(operation.to_string(), self.tuning.operations().contains(&operation), Command::Operation(operation))
        };
        vec![
            row("Play", best.unwrap_or_default(), Command::Ninja),
            (1..=12)
                .map(|table| pick(table.to_string(), self.tuning.tables().contains(&table), Command::Table(table)))
                .collect(),
            Operation::ALL.iter().map(operation).collect(),
            row("Running speed", format!("{:.0}", self.tuning[Key::QuizRunSpeed]), Command::Turn(Dial::QuizSpeed, 0)),
            row("Use the tuning file's quiz", "", Command::ResetQuiz),
        ]
    }

    fn settings(&self) -> Vec<Vec<Item>> {
        let settings = &self.store.settings;
        let switch = |label: &str, switch| {
            row(label, if settings.is_on(switch) { "✓ on" } else { "off" }, Command::Flip(switch))
        };
        vec![
            row("Volume", format!("{}%", settings.volume_percent), Command::Turn(Dial::Volume, 0)),
            switch("Mute", Switch::Mute),
            row("Game speed", format!("{}%", settings.speed_percent), Command::Turn(Dial::Speed, 0)),
            switch("A sound when it is time to jump", Switch::WindowCue),
            switch("Reduced motion", Switch::ReducedMotion),
            switch("High contrast", Switch::HighContrast),
            switch("Fullscreen", Switch::Fullscreen),
            row("Keys", "", Command::Open(Page::Keys)),
        ]
    }
}
