//! Applies a saved file to the run in progress.

use runner_core::check::Press;
use runner_core::{Change, Layers, Level, Problems, Setup, Tuning};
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
        if let Some(mut file) = self.level_file.take() {
            if file.was_saved() {
                let result = file.text().and_then(|text| self.reload_level(Level::parse(&file.name(), text)?));
                file.problems = self.announce(file.name(), result);
            }
            self.level_file = Some(file);
        }
    }

    fn reload_tuning(&mut self) -> Result<String, Problems> {
        let from_file = Layers::default().file(&self.tuning_file.name(), self.tuning_file.text()?);
        let tuning = from_file.clone().settings(&self.flags.tuning.settings).finish()?;
        let listed = |changes: Vec<Change>| changes.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        let changes = listed(self.session.world().setup().tuning().changes(&tuning));
        let masked = listed(from_file.finish().map(|from_file| from_file.changes(&tuning)).unwrap_or_default());
        let mut news =
            format!("{}; {}", if changes.is_empty() { "no value changed" } else { &changes }, heights(&tuning));
        if !masked.is_empty() {
            news += &format!(" (--set overrides the file: {masked})");
        }
        if !changes.is_empty() {
            let run = self.session.run().carried_into(self.session.world().setup().with_tuning(tuning))?;
            self.session.replace(run);
        }
        Ok(news)
    }

    fn reload_level(&mut self, level: Level) -> Result<String, Problems> {
        let news = format!("level “{}”", level.name());
        let run =
            self.session.run().carried_into(Setup::in_level(self.session.world().setup().tuning().clone(), level))?;
        self.session.replace(run);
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
