//! Scores, settings, pupils and replays, kept between sittings. No fault in here stops the game: each is reported, and play
//! goes on.

mod coins;
mod drafts;
mod feats;
mod feel;
mod file;
mod ghosts;
mod pupils;
mod scores;
mod settings;
#[cfg(test)]
mod tests;

pub use feats::{Feat, Feats, RunBest};
pub use feel::Feel;
pub use ghosts::SEED_GHOSTS;
pub use pupils::{Entry, FinishedGame, Pupils};
use runner_core::{Problems, Replay, Run, Score, Setup};
pub use settings::{Choice, Settings, Switch};

use self::coins::Coins;
use self::drafts::StoredDrafts;
use self::file::OwnFile;
use self::scores::{Scores, name_of};
use crate::host::Storage;

pub const LAST_RUN: &str = "replays/last.replay";

pub struct Records {
    shelf: Shelf,
    settings: Settings,
    scores: Scores,
    coins: Coins,
    feats: Feats,
    pupils: Pupils,
}

/// The storage, if there is any, and what has gone wrong with it.
struct Shelf {
    storage: Option<Box<dyn Storage>>,
    /// What the player should be told.
    news: Vec<String>,
}

impl Shelf {
    /// A file's contents. If it cannot be read, that is reported under `heading`.
    fn load<T: OwnFile>(&mut self, heading: &str) -> T {
        let Some(storage) = self.storage.as_deref() else { return T::default() };
        file::read(storage, &mut self.news).unwrap_or_else(|problems| {
            self.news.push(format!("{heading}.\n{problems}"));
            T::default()
        })
    }

    /// Does `work` while no other copy of the game may write, and reports its failure under `heading`.
    fn change(&mut self, heading: &str, work: impl FnOnce(&dyn Storage, &mut Vec<String>) -> Result<(), Problems>) {
        let Some(storage) = self.storage.as_deref() else { return };
        if let Err(problems) = storage.lock().and_then(|_lock| work(storage, &mut self.news)) {
            self.news.push(format!("{heading}.\n{problems}"));
        }
    }

    /// Changes a file as it is now, since another copy of the game may have written it.
    fn amend<T: OwnFile>(&mut self, heading: &str, amend: impl FnOnce(&mut T)) {
        self.change(heading, |storage, news| {
            let mut contents = file::read(storage, news)?;
            amend(&mut contents);
            file::write(storage, &contents)
        });
    }
}

impl Records {
    pub fn open(storage: Option<Box<dyn Storage>>) -> Self {
        let mut shelf = Shelf { storage, news: Vec::new() };
        Self {
            settings: shelf.load("Settings were not loaded"),
            scores: shelf.load("Scores were not loaded"),
            coins: shelf.load("Coins were not loaded"),
            feats: shelf.load("Missions were not loaded"),
            pupils: shelf.load("Pupils were not loaded"),
            shelf,
        }
    }

    /// What has gone wrong since the last call.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.shelf.news)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn choose(&mut self, choice: Choice) {
        let before = self.settings.clone();
        self.settings.apply(&choice);
        if self.settings != before {
            self.shelf.amend("Settings were not saved", |stored: &mut Settings| stored.apply(&choice));
        }
    }

    pub fn best(&self, setup: &Setup) -> Option<f64> {
        self.scores.best(&name_of(setup))
    }

    /// The most that one run has taken to the goal.
    pub fn most_coins(&self, setup: &Setup) -> usize {
        self.coins.most(&name_of(setup))
    }

    pub fn feats(&self) -> &Feats {
        &self.feats
    }

    /// Keeps what an endless run of `setup` has done.
    pub fn keep_feat(&mut self, setup: &Setup, feat: &Feat) {
        let before = self.feats.clone();
        self.feats.add(setup, feat);
        if self.feats != before {
            self.shelf.amend("Missions were not saved", |stored: &mut Feats| stored.add(setup, feat));
        }
    }

    pub fn pupils(&self) -> &Pupils {
        &self.pupils
    }

    pub fn enter(&mut self, entry: Entry) {
        self.pupils.apply(&entry);
        self.shelf.amend("Pupils were not saved", |stored: &mut Pupils| stored.apply(&entry));
    }

    /// The best run on this seed or level, if it still plays as it did.
    pub fn ghost(&self, setup: &Setup) -> Option<Replay> {
        ghosts::read(self.shelf.storage.as_deref()?, setup).map(|(replay, _)| replay)
    }

    /// Keeps `run` as the last. With a `score` that counts, it is also kept as the best where it is.
    pub fn keep(&mut self, run: &Run, score: Option<Score>) {
        let setup = run.world().setup();
        let name = name_of(setup);
        let replay = Replay::of(run).to_string();
        // Even if it cannot be saved, it is the best of this sitting.
        if let Some(score) = score {
            self.scores.offer(&name, score);
        }
        let coins = run.world().coins();
        if score.is_some() && self.coins.offer(&name, coins) {
            self.shelf.amend("Coins were not saved", |stored: &mut Coins| _ = stored.offer(&name, coins));
        }
        self.shelf.change("This run was not saved", |storage, news| {
            if let Some(score) = score {
                let mut stored: Scores = file::read(storage, news)?;
                if stored.offer(&name, score) {
                    file::write(storage, &stored)?;
                    storage.write(&ghosts::best_run_name(setup), &replay)?;
                }
                // Another copy of the game may have done better.
                self.scores.learn(stored);
                ghosts::offer(storage, setup, score, &replay)?;
            }
            storage.write(LAST_RUN, &replay)
        });
    }

    /// The lab's changes to `tuning_file` that the last sitting left unsaved, as `--set` would take them.
    pub fn draft(&mut self, tuning_file: &str) -> Vec<String> {
        let mut drafts: StoredDrafts = self.shelf.load("The lab's unsaved changes were not loaded");
        drafts.changes.remove(tuning_file).unwrap_or_default()
    }

    /// Replaces the draft for `tuning_file`; with no `changes`, forgets it.
    pub fn keep_draft(&mut self, tuning_file: &str, changes: Vec<String>) {
        self.shelf.amend("The lab's unsaved changes were not kept", |drafts: &mut StoredDrafts| {
            if changes.is_empty() {
                drafts.changes.remove(tuning_file);
            } else {
                drafts.changes.insert(tuning_file.to_owned(), changes);
            }
        });
    }
}
