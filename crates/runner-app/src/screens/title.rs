//! The main menu.

use runner_core::Setup;

use super::menu::{Item, Placing, Sheet};
use super::{Command, Page, feel, hints};
use crate::input::Code;
use crate::play::Play;
use crate::services::Services;
use crate::view::cards::Prose;
use crate::view::hud;

pub fn sheet(play: &Play, services: &Services) -> Sheet {
    let course = Setup::runner(play.tuning().clone(), 0);
    let beside_run = match services.records.best(&course) {
        // The title stands in a level only where there is no course to run.
        _ if play.world().setup().level().is_some() => "no course".to_owned(),
        Some(best) => format!("best {}", hud::score(&course, best)),
        None => hints::choose(Code::Space, services.device),
    };
    // The day's number is the seed, so that everybody has the same course.
    let today = services.host.today();
    Sheet::new(Prose::default()).placed(Placing::Title).list([
        Item::new("Run", Command::Run(None)).with_value(beside_run),
        Item::new("Campaign", Command::Campaign),
        Item::new("Levels", Command::Open(Page::Levels)),
        Item::new("Math Ninja", Command::Open(Page::Quiz)),
        Item::new("Tuning lab", Command::PracticeGround),
        Item::new("Today's course", Command::Run(Some(today))).with_value(format!("seed {today}")),
        Item::new("Type a seed", Command::Open(Page::Seed)),
        Item::new("Feel", Command::Open(Page::Feel)).with_value(feel::name(services)),
        Item::new("Settings", Command::Open(Page::Settings)),
        Item::last(services.host.platform()),
    ])
}
