//! The most coins that a finished run has taken, for each level and tuning.
//!
//! They have a file of their own, since an earlier release would take a new table among the scores for damage.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::OwnFile;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Coins {
    /// By the name of the score.
    most: BTreeMap<String, usize>,
}

impl OwnFile for Coins {
    const NAME: &'static str = "coins.toml";
}

impl Coins {
    pub fn most(&self, name: &str) -> usize {
        self.most.get(name).copied().unwrap_or(0)
    }

    /// Takes `coins` if they are the most under `name`, and says whether they were.
    pub fn offer(&mut self, name: &str, coins: usize) -> bool {
        let is_most = coins > self.most(name);
        if is_most {
            self.most.insert(name.to_owned(), coins);
        }
        is_most
    }
}
