//! The main menu of a game that was opened on homework, and what follows handing in.

use runner_core::AnswerBy;

use super::{facts, pupils};
use crate::assignment::Assignment;
use crate::host::{Errand, Platform};
use crate::picture::Style;
use crate::play::HandIn;
use crate::screens::dojo::Wish;
use crate::screens::menu::{Item, Sheet};
use crate::screens::{Command, Page};
use crate::services::Services;
use crate::view::cards::{BODY, HINT, Prose, TITLE};
use crate::view::palette::{GOLD, MIST};

const HEADING: Style = Style { color: MIST, ..BODY };
const STANDING_OUT: Style = Style { size: 32.0, color: GOLD, ..TITLE };

pub fn sheet(Assignment { homework, tuning }: &Assignment, services: &Services) -> Sheet {
    let how = if homework.answer_by == AnswerBy::Typing { "Type each answer." } else { "Jump to each answer." };
    let length = match homework.questions {
        0 => String::new(),
        1 => "1 question. ".to_owned(),
        count => format!("{count} questions. "),
    };
    let prose = Prose::new("Math Ninja homework", HEADING).and(homework.topic(), TITLE).and(length + how, BODY);

    let mut sheet = match services.records.pupils().playing() {
        None => Sheet::new(prose).list([Item::new("Who is playing?", pupils::command(services))]),
        Some(name) => Sheet::new(prose.and(format!("Hello, {name}!"), STANDING_OUT))
            .list([Item::new("Start", Command::Ninja), Item::new("I am somebody else", Wish::SeePupils)])
            .list(HandIn::is_ready(services).then(|| Item::new("Hand in my last game", Wish::HandIn)))
            .list([facts::item(tuning)]),
    };
    sheet = sheet.list([Item::new("Settings", Command::Open(Page::Settings))]);
    sheet.list((services.host.platform() == Platform::Desktop).then(|| Item::last(Platform::Desktop)))
}

/// `place` is where the file went, unless it could not be saved.
pub fn handed_in(place: Option<&str>, code: &str) -> Sheet {
    let prose = match place {
        Some(place) => Prose::new("Your game is saved", TITLE)
            .and("Send this file to your teacher:", BODY)
            .and(place, Style { size: 26.0, ..STANDING_OUT })
            .and("Or copy the code, and paste it in a message.", HINT),
        None => Prose::new("The file could not be saved", TITLE)
            .and("Copy the code, and paste it in a message to your teacher.", BODY),
    };
    Sheet::new(prose).list([
        Item::new("Done", Command::Back),
        Item::new("Copy the code", Command::Errand(Errand::CopyCode(code.into()))),
    ])
}
