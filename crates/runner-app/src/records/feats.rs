//! What endless runs have done besides go far: missions, the best bonus, and today's course.

use std::collections::{BTreeMap, BTreeSet};

use runner_core::{Mission, Setup};
use serde::{Deserialize, Serialize};

use super::file::OwnFile;
use super::scores::name_of;

/// What one run did.
#[derive(Debug, Clone)]
pub struct Feat {
    pub missions: Vec<Mission>,
    pub run: RunBest,
    /// The day whose course it was, in days since 1970.
    pub day: Option<u32>,
}

/// How far a run went, and its bonus.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunBest {
    pub pixels: f64,
    pub bonus: u64,
}

/// The last day whose course was run.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Daily {
    day: u32,
    /// The days in a row, up to that one.
    streak: u32,
    /// Its furthest run, by the name of the score.
    best: BTreeMap<String, RunBest>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Feats {
    /// By their numbers.
    missions_done: BTreeSet<u32>,
    /// By the name of the score.
    best_bonus: BTreeMap<String, u64>,
    daily: Daily,
}

impl OwnFile for Feats {
    const NAME: &'static str = "feats.toml";

    fn drop_impossible_values(&mut self) -> bool {
        let count = self.daily.best.len();
        self.daily.best.retain(|_, best| best.pixels.is_finite() && best.pixels > 0.0);
        self.daily.best.len() < count
    }
}

impl Feats {
    pub fn open_missions(&self) -> Vec<Mission> {
        Mission::open(|number| self.missions_done.contains(&number))
    }

    pub fn missions_done(&self) -> usize {
        self.missions_done.len()
    }

    pub fn best_bonus(&self, setup: &Setup) -> u64 {
        self.best_bonus.get(&name_of(setup)).copied().unwrap_or(0)
    }

    pub fn best_of_day(&self, day: u32, setup: &Setup) -> Option<RunBest> {
        self.daily.best.get(&name_of(setup)).copied().filter(|_| self.daily.day == day)
    }

    /// The days in a row. It stands until the end of the day after the last.
    pub fn streak(&self, today: u32) -> u32 {
        if today.saturating_sub(self.daily.day) <= 1 { self.daily.streak } else { 0 }
    }

    /// Adding the same run again, or more of it, counts nothing twice.
    pub(super) fn add(&mut self, setup: &Setup, feat: &Feat) {
        let name = name_of(setup);
        self.missions_done.extend(feat.missions.iter().map(Mission::number));
        if feat.run.bonus > self.best_bonus(setup) {
            self.best_bonus.insert(name.clone(), feat.run.bonus);
        }
        // A run that began before midnight may end after one of the next day.
        let Some(day) = feat.day.filter(|&day| day.saturating_add(1) != self.daily.day) else { return };
        if day != self.daily.day || self.daily.streak == 0 {
            let days_before = if day.checked_sub(1) == Some(self.daily.day) { self.daily.streak } else { 0 };
            self.daily = Daily { day, streak: days_before.saturating_add(1), best: BTreeMap::new() };
        }
        let best = self.daily.best.entry(name).or_default();
        if feat.run.pixels > best.pixels {
            *best = feat.run;
        }
    }
}
