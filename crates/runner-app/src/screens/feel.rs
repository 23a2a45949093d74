//! The list of feels: the player's own tuning, and each preset.

use runner_core::{Setup, file_name_of, printable};

use super::Command;
use super::menu::{Cursor, Item, Sheet};
use crate::services::Services;
use crate::view::cards::{Prose, TITLE};
use crate::view::score;
use crate::workbench::{Basis, Workbench};

/// What the menus call the tuning file.
pub const OWN: &str = "your tuning";

const SUMMARIES: [(&str, &str); 8] = [
    ("classic", "no skid, no sprint"),
    ("workshop", "small tap, long boost"),
    ("floaty", "long, slow arcs"),
    ("snappy", "quick up, quicker down"),
    ("celeste-like", "tight, with wall jumps"),
    ("mario-like", "weight and a run-up"),
    ("sonic-like", "speed that builds"),
    ("campaign", "as the medals were set"),
];

/// The name of the one in force.
pub fn name(services: &Services) -> &str {
    services.feel.as_ref().map_or(OWN, |feel| &feel.preset().name)
}

/// What the corner of a run calls the `config` of a level.
pub fn of_config(config: &str) -> String {
    let name = printable(file_name_of(config));
    let is_a_file = name.contains('.');
    if is_a_file { name } else { format!("{name} feel") }
}

/// Each feel and its best run, as of when the list was opened.
pub struct FeelList {
    items: Vec<Item>,
    /// The index of the one in force.
    ticked: usize,
}

impl FeelList {
    pub fn new(workbench: &Workbench, services: &Services) -> Self {
        let item = |label: &str, summary: Option<&str>, basis: Basis, command: Command| {
            let course = workbench.tuning_over(&basis).ok().map(|tuning| Setup::runner(tuning, 0));
            let best = course.and_then(|course| Some(score::of_mode(&course, services.records.best(&course)?)));
            let best = best.map(|best| format!("best {best}"));
            let value = summary.into_iter().chain(best.as_deref()).collect::<Vec<_>>().join(" · ");
            let label = if label == name(services) { format!("✓ {label}") } else { label.to_owned() };
            Item::new(label, command).with_value(value)
        };
        let file_name = Some(file_name_of(workbench.file().name())).filter(|&name| name != OWN);
        let mut items = vec![item(OWN, file_name, Basis::File, Command::Feel(None))];
        let presets = services.host.presets();
        for &name in &presets {
            let summary = SUMMARIES.iter().find(|(other, _)| *other == name).map(|&(_, summary)| summary);
            let command = Command::Feel(Some(name.to_owned()));
            items.push(match services.host.read_preset(name) {
                Ok(preset) => item(name, summary, Basis::Preset(preset), command),
                Err(_) => Item::new(name, command).with_value("has errors"),
            });
        }
        let ticked = [OWN].iter().chain(&presets).position(|&label| label == name(services)).unwrap_or(0);
        Self { items, ticked }
    }

    /// On the one in force.
    pub fn first_cursor(&self) -> Cursor {
        Cursor::on_row(self.ticked)
    }

    pub fn sheet(&self) -> Sheet {
        Sheet::new(Prose::new("Feel", TITLE)).list(self.items.iter().cloned()).list([Item::back()])
    }
}

#[test]
fn every_preset_has_a_summary() {
    let presets: Vec<_> = runner_io::PRESETS.iter().map(|preset| preset.name).collect();
    assert_eq!(presets, SUMMARIES.map(|(name, _)| name));
}
