//! The main menu.

use runner_core::Setup;

use super::menu::{Item, Placing, Sheet};
use super::{Command, Page, daily, feel, hints};
use crate::input::Code;
use crate::play::Play;
use crate::services::Services;
use crate::view::cards::Prose;
use crate::view::score;

pub fn sheet(play: &Play, services: &Services) -> Sheet {
    let course = Setup::runner(play.tuning().clone(), 0);
    let run = Item::new("Run", Command::Run(None));
    let run = match services.records.best(&course) {
        // The title stands in a level only where there is no course to run.
        _ if play.world().setup().level().is_some() => run.with_value("no course"),
        Some(best) => run.with_value(format!("best {}", score::of_mode(&course, best))),
        None => run.with_hint(hints::choose(Code::Space, services.device)),
    };
    let today = services.host.today();
    let missions_done = match services.records.feats().missions_done() {
        0 => String::new(),
        count => format!("{count} done"),
    };
    Sheet::new(Prose::default()).placed(Placing::Title).list([
        run,
        Item::new("Campaign", Command::Campaign),
        Item::new("Levels", Command::Open(Page::Levels)),
        Item::new("Math Ninja", Command::Open(Page::Quiz)),
        Item::new("Tuning lab", Command::PracticeGround),
        Item::new("Today's course", Command::Run(Some(today))).with_value(daily::beside_its_item(&course, services)),
        Item::new("Missions", Command::Open(Page::Missions)).with_value(missions_done),
        Item::new("Type a seed", Command::Open(Page::Seed)),
        Item::new("Feel", Command::Open(Page::Feel)).with_value(feel::name(services)),
        Item::new("Settings", Command::Open(Page::Settings)),
        Item::last(services.host.platform()),
    ])
}
