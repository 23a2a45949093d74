//! Applies a saved file to the run in progress.

use runner_core::check::Press;
use runner_core::{Layers, Problems, Tuning};
use runner_io::say;

use super::Game;

/// The three heights, as every message gives them.
pub fn heights(tuning: &Tuning) -> String {
    let [tap, short, full] = Press::ALL.map(|press| (press.asked(tuning).height * 10.0).round() / 10.0);
    format!("tap {tap} px, short press {short} px, full {full} px")
}

impl Game {
    pub(super) fn follow_files(&mut self) {
        if self.tuning_file.was_saved() {
            let result = self.reload_tuning();
            self.tuning_file.problems = self.announce(self.tuning_file.name(), result);
        }
    }

    fn reload_tuning(&mut self) -> Result<String, Problems> {
        let tuning = Layers::default()
            .file(&self.tuning_file.name(), self.tuning_file.text()?)
            .settings(&self.flags.tuning.settings)
            .finish()?;
        let changes: Vec<_> =
            self.session.world().setup().tuning().changes(&tuning).iter().map(ToString::to_string).collect();
        let news = format!(
            "{}; {}",
            if changes.is_empty() { "no value changed".to_owned() } else { changes.join(", ") },
            heights(&tuning)
        );
        if !changes.is_empty() {
            let run = self.session.run().carried_into(self.session.world().setup().with_tuning(tuning))?;
            self.session.replace(run);
        }
        Ok(news)
    }

    /// Says how a reload went, and returns its problems.
    fn announce(&mut self, name: String, result: Result<String, Problems>) -> Option<Problems> {
        match result.map_err(|problems| problems.within(&name)) {
            Ok(news) => {
                say!("reloaded {name}: {news}");
                self.notify(format!("Reloaded: {news}"));
                None
            }
            Err(problems) => {
                say!("{problems}");
                self.notice = None;
                Some(problems)
            }
        }
    }
}
