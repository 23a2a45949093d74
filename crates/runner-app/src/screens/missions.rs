//! The three missions, and the outfits that they unlock.

use runner_core::{Mission, Setup, World, counted};

use super::Command;
use super::menu::{Icon, Item, Sheet};
use crate::play::{Play, Quest};
use crate::records::Choice;
use crate::services::Services;
use crate::view::Outfit;
use crate::view::cards::{HINT, Prose, TITLE};

const OUTFITS_TO_A_ROW: usize = 2;

pub fn sheet(play: &Play, services: &Services) -> Sheet {
    let feats = services.records.feats();
    let done = feats.missions_done();
    let mut prose = Prose::new("Missions", TITLE)
        .and("Do each in one endless run. A close call is a jump that only just works.", HINT)
        .and(format!("Missions unlock the outfits below. You have done {done}."), HINT);
    if World::new(Setup::runner(play.tuning().clone(), 0)).is_ok_and(|world| world.tally().is_none()) {
        prose = prose.and("This feel has only gaps and spikes. Most missions need another: see Feel.", HINT);
    }
    let mut sheet = Sheet::new(prose);
    for mission in feats.open_missions() {
        sheet = sheet.badge(Icon::Mission { is_done: false }, mission.to_string());
    }
    for outfits in Outfit::ALL.chunks(OUTFITS_TO_A_ROW) {
        sheet = sheet.row(outfits.iter().map(|&outfit| outfit_item(outfit, services)));
    }
    sheet.list([Item::back()])
}

fn outfit_item(outfit: Outfit, services: &Services) -> Item {
    if !services.has_unlocked(outfit) {
        return Item::new(format!("{}: {}", outfit.name(), counted(outfit.price(), "mission")), Command::Nothing)
            .between(Some(Icon::Lock), None);
    }
    let item = Item::new(outfit.name(), Command::Choose(Choice::Outfit(outfit.name())));
    item.between(Some(Icon::Outfit(outfit)), None).picked(outfit == services.outfit())
}

/// A mission, and how far this run has got with it.
pub fn badge(mission: Mission, world: &World) -> (Icon, String) {
    let is_done = mission.is_met(world);
    let progress =
        if is_done { String::new() } else { format!("  ·  {} of {}", mission.progress(world), mission.target()) };
    (Icon::Mission { is_done }, format!("{mission}{progress}"))
}

/// For the end of a run: what it did and unlocked, or else the mission that it came nearest to.
pub fn outcome(quest: &Quest, world: &World) -> Vec<(Icon, String)> {
    let mut lines: Vec<_> =
        quest.missions().filter(|mission| mission.is_met(world)).map(|met| badge(met, world)).collect();
    if lines.is_empty() {
        let share = |mission: &Mission| mission.progress(world) as f64 / mission.target() as f64;
        let nearest = quest.missions().reduce(|best, other| if share(&other) > share(&best) { other } else { best });
        lines.extend(nearest.map(|mission| badge(mission, world)));
    }
    lines.extend(
        quest
            .new_outfits(world)
            .map(|outfit| (Icon::Outfit(outfit), format!("New outfit in Missions: {}", outfit.name()))),
    );
    lines
}
