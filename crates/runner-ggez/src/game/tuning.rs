//! Changes of tuning or level, from a file or from the lab, applied to the run in progress.

use runner_core::check::Press;
use runner_core::{Change, Key, Layers, Problems, Setup, Tuning};
use runner_io::say;

use super::{Choice, Game};
use crate::session::{Phase, Pilot};

/// The three heights, as every message gives them.
pub(super) fn heights(tuning: &Tuning) -> String {
    let [tap, short, full] = Press::ALL.map(|press| (press.asked(tuning).height * 10.0).round() / 10.0);
    format!("tap {tap} px, short press {short} px, full {full} px")
}

fn listed(changes: &[Change]) -> String {
    changes.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub(super) fn changed_keys(old: &Tuning, new: &Tuning) -> Vec<Key> {
    old.changes(new).iter().map(|change| change.key).collect()
}

impl Game {
    /// The keys that the lab has changed and not saved.
    pub(super) fn unsaved(&self) -> Vec<Key> {
        changed_keys(&self.base, &self.tuning)
    }

    /// The layers under `--set`: the file, and for Math Ninja from its menu, the picks made there.
    pub(super) fn file_and_picks(&self, choice: &Choice) -> Result<Layers, Problems> {
        let picks = if matches!(choice, Choice::PickedQuiz) { self.store.settings.quiz_settings() } else { Vec::new() };
        Ok(self.tuning_file.layers()?.settings(&picks))
    }

    /// The base tuning for `choice`, and the same with the lab's unsaved changes.
    pub(super) fn tunings_for(&self, choice: &Choice) -> Result<(Tuning, Tuning), Problems> {
        let base = self.file_and_picks(choice)?.settings(&self.flags.tuning.settings).finish()?;
        let tuning = base.with(&self.tuning.settings(&self.unsaved()))?;
        Ok((base, tuning))
    }

    /// Carries the run on into `setup`, or leaves everything as it is.
    fn carry_into(&mut self, setup: Setup) -> Result<(), Problems> {
        let mut run = self.session.run().carried_into(setup)?;
        let phase = match self.session.phase {
            Phase::Over if self.session.is_played_by_keys() => Phase::Waiting,
            Phase::Over => Phase::Playing,
            phase => phase,
        };
        let pilot = match self.session.pilot {
            // The bot's route begins at the start.
            Pilot::Script(_) if self.flags.bot => {
                run = run.restarted();
                Pilot::bot(run.world()).unwrap_or(Pilot::Keys)
            }
            Pilot::Bot => Pilot::Bot,
            _ => Pilot::Keys,
        };
        self.note_attempt();
        self.swap_in(run, phase);
        (self.session.pilot, self.lab.solver) = (pilot, None);
        Ok(())
    }

    pub(super) fn retune(&mut self, tuning: Tuning) -> Result<(), Problems> {
        if tuning != self.tuning {
            self.carry_into(self.session.world().setup().with_tuning(tuning.clone()))?;
            self.tuning = tuning;
        }
        Ok(())
    }

    pub(super) fn follow_files(&mut self) {
        if self.tuning_file.was_saved() {
            self.take_in_tuning_file();
        }
        if let Some(mut file) = self.level_file.take() {
            if file.was_saved() {
                let result = file.level().map(std::sync::Arc::new).and_then(|level| {
                    self.carry_into(Setup::in_level(self.tuning.clone(), level.clone()))?;
                    self.choice = Choice::Level(level.clone());
                    Ok(format!("level “{}”", level.name()))
                });
                file.settle(self.announce(file.name(), result));
            }
            self.level_file = Some(file);
        }
    }

    pub(super) fn take_in_tuning_file(&mut self) {
        let result = self.reload_tuning();
        let problems = self.announce(self.tuning_file.name(), result);
        self.tuning_file.settle(problems);
    }

    fn reload_tuning(&mut self) -> Result<String, Problems> {
        // A look back at the older tuning is not a change to keep over the file.
        if self.lab.is_swapped {
            self.swap_tunings()?;
        }
        let (old, unsaved) = (self.tuning.clone(), self.unsaved());
        let (base, tuning) = self.tunings_for(&self.choice)?;
        self.retune(tuning)?;
        let changes = old.changes(&self.tuning);
        if !changes.is_empty() {
            self.lab.remember(&old);
        }
        self.lab.clashes.extend(changed_keys(&self.base, &base).into_iter().filter(|key| unsaved.contains(key)));

        let mut news = format!(
            "{}; {}",
            if changes.is_empty() { "no value changed".to_owned() } else { listed(&changes) },
            heights(&self.tuning)
        );
        let by_flags =
            self.file_and_picks(&self.choice)?.finish().map(|below| below.changes(&base)).unwrap_or_default();
        for (what, masked) in
            [("--set overrides", by_flags), ("unsaved changes in the lab override", base.changes(&self.tuning))]
        {
            news.extend((!masked.is_empty()).then(|| format!(" ({what} the file: {})", listed(&masked))));
        }
        self.base = base;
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
