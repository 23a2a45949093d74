//! Keeps the lab's unsaved changes for the next start, when the game ends without asking about them.

use super::Play;
use crate::host::TuningId;
use crate::services::Services;
use crate::workbench::words;

pub struct Drafts {
    /// What those of the main tuning file are kept under. With none, they are not kept.
    main_name: Option<String>,
    /// A script must get the tuning that it asked for.
    restores: bool,
    /// For each file that has been in play, what this sitting took from the records, or last gave them.
    kept: Vec<(TuningId, Vec<String>)>,
}

impl Drafts {
    pub fn new(main_name: Option<String>, restores: bool) -> Self {
        Self { main_name, restores, kept: Vec::new() }
    }

    fn name_of(&self, id: &TuningId) -> Option<String> {
        match id {
            TuningId::Main => self.main_name.clone(),
            TuningId::BuiltIn(name) => Some(format!("{name} (built in)")),
            TuningId::File(file) => Some(file.to_string_lossy().into_owned()),
        }
    }

    /// When a file is first in play, makes the changes that the last sitting left unsaved in it, and says so.
    pub fn restore(&mut self, play: &mut Play, services: &mut Services) {
        let id = play.workbench().id();
        if self.kept.iter().any(|(seen, _)| seen == id) {
            return;
        }
        let id = id.clone();
        let changes = match self.name_of(&id) {
            Some(name) if self.restores => make_again(services.records.draft(&name), play, services),
            _ => Vec::new(),
        };
        self.kept.push((id, changes));
    }

    /// Keeps each file's unsaved changes in place of its draft so far, or if they are `given_up`, forgets that.
    pub fn keep(&mut self, play: &Play, given_up: bool, services: &mut Services) {
        for index in 0..self.kept.len() {
            let (id, kept) = &self.kept[index];
            let bench = play.benches().get(id).filter(|_| !given_up);
            let changes = bench.map(|bench| bench.draft()).unwrap_or_default();
            if let Some(name) = self.name_of(id)
                && changes != *kept
            {
                services.records.keep_draft(&name, changes.clone());
                self.kept[index].1 = changes;
            }
        }
    }
}

/// Returns the changes that it made: all, or none.
fn make_again(changes: Vec<String>, play: &mut Play, services: &mut Services) -> Vec<String> {
    let before = play.tuning().clone();
    if let Err(problems) = play.tune(services, |workbench, _, apply| workbench.restore(&changes, apply)) {
        let left = changes.join(", ");
        services.warn(format!("The lab's unsaved changes from last time ({left}) do not fit now.\n{problems}"));
        return Vec::new();
    }
    if before != *play.tuning() {
        let changes = words::listed(&before.changes(play.tuning()));
        let news = format!("The lab's unsaved changes are back: {changes}. Save or undo them in the lab.");
        services.host.say(&news);
        services.notify(news);
    }
    changes
}
