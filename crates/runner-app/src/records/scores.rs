//! The best score for each mode, level and tuning.

use std::collections::BTreeMap;

use runner_core::{Score, Setup};
use serde::{Deserialize, Serialize};

use super::file::OwnFile;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    /// By [`name_of`].
    best: BTreeMap<String, f64>,
    /// The bests of this sitting, whether or not they could be saved.
    #[serde(skip)]
    taken: BTreeMap<String, Score>,
}

/// What the records of `setup` are filed under.
pub fn name_of(setup: &Setup) -> String {
    format!("{}-{}", setup.mode().name(), setup.fingerprint())
}

impl OwnFile for Scores {
    const NAME: &'static str = "scores.toml";

    /// No run could ever beat `nan`, an endless distance or a time below zero.
    fn drop_impossible_values(&mut self) -> bool {
        let count = self.best.len();
        self.best.retain(|_, best| best.is_finite() && *best > 0.0);
        self.best.len() < count
    }
}

impl Scores {
    pub fn best(&self, name: &str) -> Option<f64> {
        self.best.get(name).copied()
    }

    /// Takes `score` if it is the best under `name`, and says whether it was.
    pub fn offer(&mut self, name: &str, score: Score) -> bool {
        let is_best = self.best(name).is_none_or(|best| score.beats(best));
        if is_best {
            self.best.insert(name.to_owned(), score.value);
            self.taken.insert(name.to_owned(), score);
        }
        is_best
    }

    /// Takes on the scores of `stored`, and keeps those that it lacks or that this sitting has beaten.
    pub fn learn(&mut self, stored: Scores) {
        self.best.extend(stored.best);
        for (name, score) in self.taken.clone() {
            self.offer(&name, score);
        }
    }
}
