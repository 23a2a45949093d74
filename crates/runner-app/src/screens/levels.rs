//! The list of levels: a tab for each setting of the campaign, one for the extras, and one for the user's own.

use runner_core::{Scenery, printable};

use super::Command;
use super::menu::{Cursor, Dial, Icon, Item, Sheet};
use crate::host::{Collection, LevelId, ListedLevel, Platform};
use crate::play::{Progress, first_unfinished};
use crate::services::Services;
use crate::view::cards::{HINT, Prose, TITLE};
use crate::view::score;
use crate::workbench::Benches;

const LEVELS_A_PAGE: usize = 9;
/// Only the levels on one page are read, and a larger one than this only to be played, so that no folder stalls the menu.
const MOST_BYTES_READ: u64 = 128 << 10;
/// More than any item has room for.
const MOST_LETTERS: usize = 80;

const TABS_ROW: usize = 0;

struct Tab {
    label: &'static str,
    collection: Collection,
    levels: Vec<ListedLevel>,
}

/// One page of one tab.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Leaf {
    tab: usize,
    page: usize,
}

/// The levels as of when the list was opened.
pub struct LevelList {
    tabs: Vec<Tab>,
    leaf: Leaf,
    heading: Prose,
    /// The levels of `leaf`.
    items: Vec<Item>,
    /// The index of the one that the list opens on.
    first_item: usize,
}

fn tabs(services: &Services) -> Vec<Tab> {
    let campaign = services.host.levels(Collection::Campaign);
    let settings = campaign.chunks(campaign.len().div_ceil(Scenery::ALL.len()).max(1));
    let of_setting = |(scenery, levels): (&Scenery, &[ListedLevel])| {
        let label = match scenery {
            Scenery::Mine => "Mines",
            Scenery::Citadel => "Citadel",
            _ => "Hills",
        };
        Tab { label, collection: Collection::Campaign, levels: levels.to_vec() }
    };
    let whole = |label, collection| Tab { label, collection, levels: services.host.levels(collection) };
    let others = [whole("Extras", Collection::Extras), whole("Custom", Collection::Own)];
    Scenery::ALL.iter().zip(settings).map(of_setting).chain(others).collect()
}

impl LevelList {
    /// It opens on the user's own levels if there are any, since a tester came for those, and otherwise where the
    /// campaign goes on.
    pub fn new(benches: &Benches, services: &Services) -> Self {
        let tabs = tabs(services);
        let own = tabs.iter().find(|tab| tab.collection == Collection::Own).and_then(|tab| tab.levels.first());
        let first = own.map(|listed| listed.id.clone()).or_else(|| first_unfinished(benches, services));
        Self::open(tabs, first.as_ref(), benches, services)
    }

    /// It opens on this level, if it lists it.
    pub fn at(id: &LevelId, benches: &Benches, services: &Services) -> Self {
        Self::open(tabs(services), Some(id), benches, services)
    }

    fn open(tabs: Vec<Tab>, first: Option<&LevelId>, benches: &Benches, services: &Services) -> Self {
        let place_in = |(index, tab): (usize, &Tab)| {
            tab.levels.iter().position(|listed| Some(&listed.id) == first).map(|position| (index, position))
        };
        let (tab, position) = tabs.iter().enumerate().find_map(place_in).unwrap_or_default();
        let leaf = Leaf { tab, page: position / LEVELS_A_PAGE };
        let first_item = position % LEVELS_A_PAGE;
        let mut list = Self { tabs, leaf, heading: Prose::default(), items: Vec::new(), first_item };
        list.read_leaf(benches, services);
        list
    }

    /// Returns where the cursor goes from `cursor`.
    pub fn turn_to(&mut self, leaf: Leaf, cursor: Cursor, benches: &Benches, services: &Services) -> Cursor {
        let is_same_tab = leaf.tab == self.leaf.tab;
        self.leaf = leaf;
        self.read_leaf(benches, services);
        if cursor.row() == TABS_ROW {
            Cursor::on_row(TABS_ROW).in_column(leaf.tab)
        } else if is_same_tab {
            cursor
        } else {
            Cursor::on_row(self.first_row_of_levels())
        }
    }

    pub fn first_cursor(&self) -> Cursor {
        Cursor::on_row(self.first_row_of_levels() + self.first_item)
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.leaf.tab]
    }

    fn pages(&self) -> usize {
        self.tab().levels.len().div_ceil(LEVELS_A_PAGE)
    }

    fn first_row_of_levels(&self) -> usize {
        TABS_ROW + 1 + usize::from(self.pages() > 1)
    }

    fn read_leaf(&mut self, benches: &Benches, services: &Services) {
        let tab = self.tab();
        let shown = tab.levels.iter().skip(self.leaf.page * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
        let items = shown.map(|listed| item(listed, tab.collection, benches, services)).collect();
        self.heading = heading(tab, services);
        self.items = items;
    }

    pub fn sheet(&self) -> Sheet {
        let to_tab = |tab: usize| Command::Turn(Leaf { tab: tab % self.tabs.len(), page: 0 });
        let Leaf { tab: open, page } = self.leaf;
        let tab_item = |(index, tab): (usize, &Tab)| Item::new(tab.label, to_tab(index)).picked(index == open);
        let mut sheet = Sheet::new(self.heading.clone())
            .row(self.tabs.iter().enumerate().map(tab_item))
            .turning(to_tab(open + self.tabs.len() - 1), to_tab(open + 1));
        if self.pages() > 1 {
            let dial = Dial { least: 1.0, most: self.pages() as f64, step: 1.0 };
            let turn = |number: f64| Command::Turn(Leaf { tab: open, page: number as usize - 1 });
            sheet = sheet.list([dial.item("Page", (page + 1) as f64, &format!("/{}", self.pages()), turn)]);
        }
        sheet.list(self.items.iter().cloned()).list([Item::back()])
    }
}

fn heading(tab: &Tab, services: &Services) -> Prose {
    let is_campaign = tab.collection == Collection::Campaign;
    let title = Prose::new(if is_campaign { "The campaign" } else { "Levels" }, TITLE);
    let unsuited = services.feel.as_ref().filter(|feel| !feel.suits_levels() && !is_campaign);
    match (services.host.platform(), unsuited) {
        (Platform::Desktop, _) if tab.levels.is_empty() => {
            title.and(format!("Put level files or maps in {}", services.host.level_folders().join(" or in ")), HINT)
        }
        (Platform::Page, _) if tab.levels.is_empty() => {
            title.and("Drop a level file or a map on the game, or open one under Files and links", HINT)
        }
        (_, Some(feel)) => title.and(format!("{} fits only its own level", feel.preset().name), HINT),
        (_, None) => title,
    }
}

fn item(listed: &ListedLevel, collection: Collection, benches: &Benches, services: &Services) -> Item {
    let named = |name: &str| Item::new(shortened(name), Command::Level(listed.id.clone()));
    if listed.bytes > MOST_BYTES_READ {
        return named(&listed.file_name).with_value(format!("{} KiB", listed.bytes >> 10));
    }
    // A broken level stays in the list, and choosing it shows its errors.
    let Ok(progress) = Progress::of(&listed.id, benches, services) else {
        return named(&listed.file_name).with_value("has errors");
    };
    let mut facts = Vec::new();
    if collection == Collection::Extras {
        facts.extend(progress.config.as_deref().map(shortened));
    }
    facts.extend(progress.medal.map(|medal| medal.name().to_owned()));
    facts.extend(progress.best_seconds.map(score::time));
    if progress.coins > 0 {
        facts.push(format!("{}/{}", progress.coins_taken, progress.coins));
    }
    named(&progress.name)
        .with_value(facts.join(" · "))
        .between(progress.medal.map(Icon::Medal), (progress.coins > 0).then_some(Icon::Coin))
}

fn shortened(name: &str) -> String {
    printable(&name.chars().take(MOST_LETTERS).collect::<String>())
}
