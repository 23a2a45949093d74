//! Changes that were made in the lab, and neither saved nor given up when the game ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::file::OwnFile;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredDrafts {
    /// For each tuning file, its changes as `--set` would take them.
    pub changes: BTreeMap<String, Vec<String>>,
}

impl OwnFile for StoredDrafts {
    const NAME: &'static str = "unsaved.toml";
}
