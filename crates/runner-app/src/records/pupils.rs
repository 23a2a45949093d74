//! The pupils of this device: what each has made of every fact, and the last game that each can hand in.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use runner_core::{Answer, History};
use runner_school::is_same_pupil;
use serde::{Deserialize, Serialize};

use super::file::OwnFile;

/// One change. It is stored by itself, so that two copies of the game keep each other's.
#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    /// This pupil plays from now on, and is added if new.
    Pick(String),
    Rename {
        old: String,
        new: String,
    },
    Remove(String),
    /// With no name, they are those of whoever plays without one.
    Answers {
        name: Option<String>,
        starts_a_game: bool,
        answers: Vec<Answer>,
    },
    Finished {
        name: String,
        game: FinishedGame,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FinishedGame {
    /// The fingerprint of its tuning.
    pub quiz: String,
    /// As a hand-in.
    pub replay: String,
}

/// `None` if its text could not be read, which must not cost the other pupils theirs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
struct StoredHistory(Option<History>);

impl Default for StoredHistory {
    fn default() -> Self {
        Self(Some(History::default()))
    }
}

impl From<String> for StoredHistory {
    fn from(text: String) -> Self {
        Self(History::parse("", &text).ok())
    }
}

impl From<StoredHistory> for String {
    fn from(stored: StoredHistory) -> Self {
        stored.0.unwrap_or_default().to_string()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
struct Pupil {
    history: StoredHistory,
    last_game: Option<FinishedGame>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Pupils {
    playing: Option<String>,
    nameless: Pupil,
    named: BTreeMap<String, Pupil>,
}

impl OwnFile for Pupils {
    const NAME: &'static str = "pupils.toml";

    fn drop_impossible_values(&mut self) -> bool {
        let mut has_dropped = false;
        for pupil in self.named.values_mut().chain([&mut self.nameless]).filter(|pupil| pupil.history.0.is_none()) {
            pupil.history = StoredHistory::default();
            has_dropped = true;
        }
        has_dropped
    }
}

impl Pupils {
    /// In the order of the alphabet.
    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.named.keys().map(String::as_str).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    /// The name that is here, of which `typed` may be another letter case.
    pub fn find(&self, typed: &str) -> Option<&str> {
        self.named.keys().map(String::as_str).find(|name| is_same_pupil(name, typed))
    }

    pub fn playing(&self) -> Option<&str> {
        self.playing.as_deref().filter(|&name| self.named.contains_key(name))
    }

    pub fn history_of(&self, name: Option<&str>) -> &History {
        static EMPTY: LazyLock<History> = LazyLock::new(History::default);
        let pupil = name.map_or(Some(&self.nameless), |name| self.named.get(name));
        pupil.and_then(|pupil| pupil.history.0.as_ref()).unwrap_or(&EMPTY)
    }

    /// Of whoever is playing.
    pub fn history(&self) -> &History {
        self.history_of(self.playing())
    }

    /// Of whoever is playing.
    pub fn last_game(&self) -> Option<&FinishedGame> {
        self.named.get(self.playing()?)?.last_game.as_ref()
    }

    pub(super) fn apply(&mut self, entry: &Entry) {
        match entry {
            Entry::Pick(name) => {
                self.named.entry(name.clone()).or_default();
                self.playing = Some(name.clone());
            }
            Entry::Rename { old, new } => {
                // Another copy of the game may have given that name away.
                if !self.named.contains_key(new) {
                    let pupil = self.named.remove(old).unwrap_or_default();
                    self.named.insert(new.clone(), pupil);
                }
                self.playing = Some(new.clone());
            }
            Entry::Remove(name) => {
                self.named.remove(name);
                self.playing.take_if(|playing| playing == name);
            }
            Entry::Answers { name, starts_a_game, answers } => {
                let pupil = match name {
                    Some(name) => self.named.entry(name.clone()).or_default(),
                    None => &mut self.nameless,
                };
                let history = pupil.history.0.get_or_insert_default();
                if *starts_a_game {
                    history.start_game();
                }
                history.add(answers);
            }
            Entry::Finished { name, game } => {
                self.named.entry(name.clone()).or_default().last_game = Some(game.clone());
            }
        }
    }
}
