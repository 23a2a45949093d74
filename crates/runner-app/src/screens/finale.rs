//! The end of the campaign, and what the player has won in it.

use runner_core::Medal;

use super::Command;
use super::menu::{Icon, Item, Sheet};
use crate::host::{Collection, LevelId, ListedLevel};
use crate::play::{Progress, first_unfinished};
use crate::services::Services;
use crate::view::cards::{BODY, HINT, Prose, TITLE};
use crate::view::score;
use crate::workbench::Benches;

pub struct Finale {
    levels: Vec<(LevelId, Progress)>,
    unfinished: Option<LevelId>,
}

impl Finale {
    pub fn new(benches: &Benches, services: &Services) -> Self {
        let mut levels = Vec::new();
        for ListedLevel { id, .. } in services.host.levels(Collection::Campaign) {
            if let Ok(progress) = Progress::of(&id, benches, services) {
                levels.push((id, progress));
            }
        }
        Self { levels, unfinished: first_unfinished(benches, services) }
    }

    fn all(&self) -> impl Iterator<Item = &Progress> {
        self.levels.iter().map(|(_, progress)| progress)
    }

    /// The first level with something left to win, and what that is.
    fn next_aim(&self) -> Option<Item> {
        if let Some(id) = &self.unfinished {
            return Some(Item::new("Finish the rest", Command::Level(id.clone())));
        }
        let lacks_gold = |progress: &Progress| progress.medal != Some(Medal::Gold);
        let (id, progress) =
            self.levels.iter().find(|(_, progress)| lacks_gold(progress) || progress.coins_taken < progress.coins)?;
        let label = if lacks_gold(progress) { "Go for gold" } else { "Find the last coins" };
        Some(Item::new(label, Command::Level(id.clone())).with_value(&progress.name))
    }

    pub fn sheet(&self) -> Sheet {
        let finished = self.all().filter(|progress| progress.is_finished).count();
        let mut tally = format!("{finished} of {} levels finished", self.levels.len());
        if let Some(seconds) = self.all().map(|progress| progress.best_seconds).sum::<Option<f64>>() {
            tally += &format!(", in {} at your best", score::time(seconds));
        }
        let aim = self.next_aim();
        let story = match aim {
            Some(_) => "Over the hills, through the mine, and up to the top of the keep.",
            None => "Every gold medal and every coin. There is nothing left to win!",
        };
        let mut sheet = Sheet::new(Prose::new("The citadel is yours", TITLE).and(story, BODY).and(tally, HINT));
        for &medal in Medal::ALL {
            let won = self.all().filter(|progress| progress.medal == Some(medal)).count();
            if won > 0 {
                sheet = sheet.badge(Icon::Medal(medal), format!("{won} {}", medal.name()));
            }
        }
        let taken: usize = self.all().map(|progress| progress.coins_taken).sum();
        let coins: usize = self.all().map(|progress| progress.coins).sum();
        sheet
            .badge(Icon::Coin, format!("{taken} of {coins} coins"))
            .list([Item::new("Menu", Command::ToTitle)])
            .list(aim)
    }
}
