//! The names on this device.

use super::Wish;
use crate::screens::Command;
use crate::screens::menu::{Icon, Item, Sheet};
use crate::services::Services;
use crate::view::cards::{BODY, Prose, TITLE};

const NAMES_TO_A_ROW: usize = 4;

/// With no names to pick from, it goes straight to typing one.
pub fn command(services: &Services) -> Wish {
    if services.records.pupils().names().is_empty() { Wish::AskName(None) } else { Wish::SeePupils }
}

/// For another menu: who is playing, and the way to change that.
pub fn item(services: &Services) -> Item {
    let pupils = services.records.pupils();
    let item = Item::new("Who is playing?", command(services));
    match pupils.playing() {
        Some(name) => item.with_value(name).between(None, Some(Icon::Belt(pupils.history().belt()))),
        None => item,
    }
}

pub fn sheet(services: &Services) -> Sheet {
    let pupils = services.records.pupils();
    let names = pupils.names();
    let name_item = |&name: &&str| {
        let belt = Icon::Belt(pupils.history_of(Some(name)).belt());
        Item::new(name, Wish::BePupil(name.to_owned())).between(Some(belt), None).picked(pupils.playing() == Some(name))
    };
    let mut sheet = Sheet::new(Prose::new("Who is playing?", TITLE)).wide();
    for row in names.chunks(NAMES_TO_A_ROW) {
        sheet = sheet.row(row.iter().map(name_item));
    }
    let mut buttons = vec![Item::new("New name", Wish::AskName(None))];
    if let Some(name) = pupils.playing() {
        buttons.push(Item::new("Fix my name", Wish::AskName(Some(name.to_owned()))));
        // In homework, one child must not be able to wipe another's work.
        if services.assignment.is_none() {
            buttons.push(Item::new("Remove me", Wish::AskToRemove(name.to_owned())));
        }
    }
    buttons.push(Item::back());
    sheet.caption(" ").row(buttons)
}

pub fn removal(name: &str) -> Sheet {
    let prose = Prose::new(name, TITLE).and("Remove this name, with its belt and all its answers?", BODY);
    Sheet::new(prose)
        .list([Item::new("No, keep it", Command::Back), Item::new("Yes, remove it", Wish::Remove(name.to_owned()))])
}
