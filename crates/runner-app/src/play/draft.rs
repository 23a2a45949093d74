//! Keeps the lab's unsaved changes for the next start, when the game ends without asking about them.

use super::Play;
use crate::services::Services;
use crate::workbench::words;

pub struct Draft {
    /// With none, nothing is kept.
    tuning_id: Option<String>,
    /// What this sitting took from the records, or last gave them.
    kept: Vec<String>,
}

impl Draft {
    pub fn new(tuning_id: Option<String>) -> Self {
        Self { tuning_id, kept: Vec::new() }
    }

    /// Makes the changes that the last sitting left unsaved, and says so.
    pub fn restore(&mut self, play: &mut Play, services: &mut Services) {
        let Some(tuning_id) = &self.tuning_id else { return };
        let changes = services.records.draft(tuning_id);
        let before = play.tuning().clone();
        if let Err(problems) = play.tune(services, |workbench, _, apply| workbench.restore(&changes, apply)) {
            let left = changes.join(", ");
            services.warn(format!("The lab's unsaved changes from last time ({left}) do not fit now.\n{problems}"));
            return;
        }
        self.kept = changes;
        if before != *play.tuning() {
            let changes = words::listed(&before.changes(play.tuning()));
            let news = format!("The lab's unsaved changes are back: {changes}. Save or undo them in the lab.");
            services.host.say(&news);
            services.notify(news);
        }
    }

    /// Keeps `changes` in place of the draft so far. None at all forgets it.
    pub fn keep(&mut self, changes: Vec<String>, services: &mut Services) {
        if let Some(tuning_id) = &self.tuning_id
            && changes != self.kept
        {
            services.records.keep_draft(tuning_id, changes.clone());
            self.kept = changes;
        }
    }
}
