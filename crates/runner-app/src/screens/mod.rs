//! Every screen of the game. Each has a file that says what it shows and offers; the game carries its commands out.

mod command;
pub mod daily;
pub mod dojo;
mod feel;
mod finale;
mod hints;
pub mod keys;
mod levels;
pub mod menu;
mod missions;
pub mod over;
mod paused;
pub mod running;
mod seed;
mod settings;
pub mod shortcuts;
mod stack;
mod title;
mod unsaved;

pub use command::{Command, Page};
pub use levels::LevelList;
pub use stack::Screens;

use self::dojo::Dojo;
use self::feel::FeelList;
use self::finale::Finale;
use self::menu::Sheet;
use self::seed::TypedSeed;
use crate::input::Action;
use crate::play::{Ending, Play};
use crate::services::Services;

pub enum Screen {
    // One of these three is always at the bottom of the stack.
    /// The main menu, over the bot.
    Title,
    /// A run, and nothing else.
    Running,
    /// A run, beside the lab's panels.
    Lab,

    Levels(LevelList),
    /// The end of the campaign.
    Finale(Finale),
    Quiz,
    Dojo(Dojo),
    Seed(TypedSeed),
    Feel(FeelList),
    Missions,
    Settings,
    Keys {
        rebinding: Option<Action>,
    },
    Paused,
    Over(Ending),
    /// Quitting would lose changes made in the lab.
    Unsaved,
}

impl Screen {
    pub fn of(page: Page, play: &Play, services: &Services) -> Self {
        match page {
            Page::Levels => Self::Levels(LevelList::new(play.benches(), services)),
            Page::Finale => Self::Finale(Finale::new(play.benches(), services)),
            Page::Quiz => Self::Quiz,
            Page::Seed => Self::Seed(TypedSeed::default()),
            Page::Feel => Self::Feel(FeelList::new(play.workbench(), services)),
            Page::Missions => Self::Missions,
            Page::Settings => Self::Settings,
            Page::Keys => Self::Keys { rebinding: None },
            Page::Paused => Self::Paused,
        }
    }

    /// Whether presses go to the run.
    pub fn is_a_run(&self) -> bool {
        matches!(self, Self::Running | Self::Lab)
    }

    /// What the window's title calls it.
    pub fn name(&self, play: &Play, services: &Services) -> &'static str {
        match self {
            Self::Title if services.assignment.is_some() => "homework",
            Self::Title => "title",
            Self::Running | Self::Lab => running::name(play),
            Self::Levels(_) => "levels",
            Self::Finale(_) => "the end",
            Self::Quiz => "quiz",
            Self::Dojo(screen) => screen.name(),
            Self::Seed(_) => "seed",
            Self::Feel(_) => "feel",
            Self::Missions => "missions",
            Self::Settings => "settings",
            Self::Keys { .. } => "keys",
            Self::Paused => "paused",
            Self::Over(_) => play.world().outcome().name(),
            Self::Unsaved => "unsaved",
        }
    }

    /// Takes a command that changes only this screen.
    pub fn take(&mut self, command: &Command) {
        match (self, command) {
            (Self::Keys { rebinding }, &Command::Rebind(action)) => *rebinding = Some(action),
            (Self::Seed(typed), &Command::Digit(digit)) => typed.push(digit),
            (Self::Seed(typed), Command::Erase) => typed.erase(),
            (Self::Dojo(Dojo::Name(typed)), Command::Erase) => _ = typed.text.pop(),
            _ => {}
        }
    }

    /// Its menu as it stands now. A run has none.
    pub fn sheet(&self, play: &Play, services: &Services) -> Option<Sheet> {
        let settings = services.settings();
        let key_for = |command: &Command| hints::shortcut(command, self, services);
        let mut sheet = match self {
            Self::Running | Self::Lab => return None,
            Self::Title => match &services.assignment {
                Some(assignment) => dojo::homework::sheet(assignment, services),
                None => title::sheet(play, services),
            },
            Self::Levels(list) => list.sheet(),
            Self::Finale(finale) => finale.sheet(),
            Self::Quiz => dojo::quiz::sheet(play.workbench(), services),
            Self::Dojo(screen) => screen.sheet(services),
            Self::Seed(typed) => typed.sheet(services.device),
            Self::Feel(list) => list.sheet(),
            Self::Missions => missions::sheet(play, services),
            Self::Settings => settings::sheet(settings),
            Self::Keys { rebinding } => keys::sheet(settings.keys(), *rebinding),
            Self::Paused => paused::sheet(play, services),
            Self::Over(ending) => match play.world().quiz() {
                Some(quiz) => dojo::result::sheet(play, quiz, ending, services),
                None => over::sheet(play, ending, services),
            },
            Self::Unsaved => unsaved::sheet(play.benches()),
        };
        sheet.name_keys(key_for);
        Some(sheet)
    }
}
