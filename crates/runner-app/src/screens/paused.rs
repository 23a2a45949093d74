//! The pause menu.

use runner_export::Target;

use super::menu::{Item, Sheet};
use super::{Command, Page, missions};
use crate::host::Platform;
use crate::play::{Play, Quest, Venue};
use crate::services::Services;
use crate::view::cards::{Prose, TITLE};

pub fn sheet(play: &Play, services: &Services) -> Sheet {
    let platform = services.host.platform();
    let mut sheet = Sheet::new(Prose::new("Paused", TITLE))
        .list([Item::new("Go on", Command::Back).with_key(), Item::new("Start again", Command::Again).with_key()])
        // A child is not shown the lab.
        .list(play.world().quiz().is_none().then(|| Item::new("Tuning lab", Command::ToggleLab).with_key()))
        .list([Item::new("Settings", Command::Open(Page::Settings)), Item::new("Main menu", Command::ToTitle)]);
    if services.assignment.is_some() {
        return sheet;
    }
    for mission in play.quest().into_iter().flat_map(Quest::missions) {
        let (icon, text) = missions::badge(mission, play.world());
        sheet = sheet.badge(icon, text);
    }
    if platform == Platform::Page {
        sheet = sheet.list([Item::copy_link()]);
    }
    sheet = sheet.list([Item::last(platform)]);
    // A gamepad has no button to spare for these in the lab.
    if matches!(play.venue(), Venue::PracticeGround(_)) {
        let export = |label, target| Item::new(label, Command::Export(target));
        sheet = sheet.row([export("To Godot", Target::Godot), export("To Unity", Target::CSharp)]);
    }
    sheet
}
