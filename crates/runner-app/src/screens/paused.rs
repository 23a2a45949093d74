//! The pause menu.

use super::menu::{Item, Sheet};
use super::{Command, Page};
use crate::host::Platform;
use crate::view::cards::{Prose, TITLE};

pub fn sheet(platform: Platform) -> Sheet {
    let mut sheet = Sheet::new(Prose::new("Paused", TITLE)).list([
        Item::new("Go on", Command::Back).with_key(),
        Item::new("Start again", Command::Again).with_key(),
        Item::new("Tuning lab", Command::ToggleLab).with_key(),
        Item::new("Settings", Command::Open(Page::Settings)),
        Item::new("Main menu", Command::ToTitle),
    ]);
    if platform == Platform::Page {
        sheet = sheet.list([Item::copy_link()]);
    }
    sheet.list([Item::last(platform)])
}
