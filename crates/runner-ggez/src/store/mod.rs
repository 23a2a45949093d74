//! Scores, settings and replays, kept between runs. No fault in here stops the game: each is reported, and play goes on.

mod file;
mod home;
mod settings;

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

pub use home::{Home, make_folder};
use runner_core::{Problem, Problems, Replay, Run, Score, Setup};
use runner_io::{files_in, read_replay, shown, write_atomic};
use serde::{Deserialize, Serialize};
pub use settings::{Settings, Switch};

/// Every run has a new seed, so only this many of the latest seeds keep a ghost.
const MOST_GHOSTS: usize = 300;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scores {
    /// By [`name_of`].
    best: BTreeMap<String, f64>,
}

pub struct Store {
    pub home: Option<Home>,
    pub settings: Settings,
    scores: Scores,
    /// What the player should be told.
    pub news: Vec<String>,
}

fn name_of(setup: &Setup) -> String {
    format!("{}-{}", setup.mode().name(), setup.fingerprint())
}

impl Store {
    pub fn open(home: Option<Home>) -> Self {
        let mut store = Self { home, settings: Settings::default(), scores: Scores::default(), news: Vec::new() };
        if store.home.as_ref().is_some_and(|home| home.data.is_dir()) {
            store.attempt("Settings were not loaded", |store, folder| {
                file::read(&folder.join("settings.toml"), &mut store.news).map(|read| store.settings = read)
            });
            store.attempt("Scores were not loaded", |store, folder| {
                file::read(&folder.join("scores.toml"), &mut store.news).map(|read| store.scores = read)
            });
        }
        store
    }

    /// Does `work` in the store's folder, and reports its failure under `heading`.
    fn attempt(&mut self, heading: &str, work: impl FnOnce(&mut Self, &Path) -> Result<(), Problems>) {
        let Some(folder) = self.home.as_ref().map(|home| home.data.clone()) else { return };
        if let Err(problems) = work(self, &folder) {
            self.news.push(format!("{heading}.\n{problems}"));
        }
    }

    /// Like [`Self::attempt`], while no other copy of the game may write.
    fn change(&mut self, heading: &str, work: impl FnOnce(&mut Self, &Path) -> Result<(), Problems>) {
        self.attempt(heading, |store, folder| {
            make_folder(&folder.join("replays/seeds"))?;
            let path = folder.join("lock");
            let lock = File::create(&path).and_then(|file| file.lock().map(|()| file));
            let _lock = lock.map_err(|error| {
                Problem::new(
                    &shown(&path),
                    format!("cannot write: {error}"),
                    "set RUNNER_HOME to a folder where you may write",
                )
            })?;
            work(store, folder)
        });
    }

    pub fn save_settings(&mut self) {
        self.change("Settings were not saved", |store, folder| {
            let path = folder.join("settings.toml");
            file::read::<Settings>(&path, &mut store.news)?;
            file::write(&path, &store.settings)
        });
    }

    pub fn best(&self, setup: &Setup) -> Option<f64> {
        self.scores.best.get(&name_of(setup)).copied()
    }

    fn ghost_path(folder: &Path, setup: &Setup) -> PathBuf {
        let name = name_of(setup);
        folder
            .join("replays")
            .join(setup.seed().map_or(format!("best-{name}.replay"), |seed| format!("seeds/{name}-{seed}.replay")))
    }

    /// The best run on this seed or level, if it still plays as it did.
    pub fn ghost(&self, setup: &Setup) -> Option<(Replay, Score)> {
        let replay = read_replay(&Self::ghost_path(&self.home.as_ref()?.data, setup)).ok()?;
        let (world, divergence) = replay.play(|_, _| Ok(())).ok()?;
        Some((replay, world.score().filter(|_| divergence.is_none())?))
    }

    /// Keeps `run` as the last, and as the best where it is. True for a new best score.
    pub fn keep(&mut self, run: &Run) -> bool {
        let (setup, replay) = (run.world().setup(), Replay::of(run).to_string());
        let score = run.world().score().filter(|score| !run.is_practice() && score.value > 0.0);
        let beats = |best: Option<f64>| score.is_some_and(|score| best.is_none_or(|best| score.beats(best)));
        let (name, mut is_best) = (name_of(setup), beats(self.best(setup)));
        self.change("This run was not saved", |store, folder| {
            if let Some(score) = score {
                // Read again: another copy of the game may have written since.
                let mut scores: Scores = file::read(&folder.join("scores.toml"), &mut store.news)?;
                let is_best_on_disk = beats(scores.best.get(&name).copied());
                is_best &= is_best_on_disk;
                if is_best_on_disk {
                    scores.best.insert(name.clone(), score.value);
                    file::write(&folder.join("scores.toml"), &scores)?;
                    write_atomic(&folder.join(format!("replays/best-{name}.replay")), &replay)?;
                }
                store.scores.best.extend(scores.best);
                if setup.seed().is_some() && beats(store.ghost(setup).map(|(_, best)| best.value)) {
                    write_atomic(&Self::ghost_path(folder, setup), &replay)?;
                    forget_old_ghosts(&folder.join("replays/seeds"))?;
                }
            }
            write_atomic(&folder.join("replays/last.replay"), &replay)
        });
        // Even if it could not be saved, it is the best of this sitting.
        self.scores.best.extend(score.filter(|_| is_best).map(|score| (name, score.value)));
        is_best
    }
}

fn forget_old_ghosts(folder: &Path) -> Result<(), Problems> {
    let mut ghosts = files_in(folder, &["replay"])?;
    ghosts.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok()));
    ghosts.iter().skip(MOST_GHOSTS).for_each(|path| _ = std::fs::remove_file(path));
    Ok(())
}

#[cfg(test)]
mod tests;
