//! One level under one tuning, examined for `verify` or `diff`.

mod effort;
mod json;
mod nearest;
mod standards;
pub mod words;
mod zones;

pub use effort::Effort;
pub use json::ExamJson;
pub use nearest::Nearest;
use runner_core::check::{Depth, Examination, Finding, LostCoin, Reach, Route, Search, Trap, examine};
use runner_core::{Key, Material, Problems, Script, Setup};
pub use standards::Standards;
pub use zones::CheckedZone;

use crate::layout::rounded;

pub struct Exam {
    pub setup: Setup,
    pub search: Search,
    pub route: Option<Route>,
    reach: Option<Reach>,
    /// `None` with `--quick`.
    zones: Option<Vec<CheckedZone>>,
}

impl Exam {
    pub fn take(setup: Setup, effort: &Effort, depth: Depth) -> Result<Self, Problems> {
        let Examination { search, route, reach, zones, .. } = examine(&setup, effort.places(), depth)?;
        let zones = (depth != Depth::Quick).then(|| CheckedZone::all_of(&setup, zones));
        Ok(Self { setup, search, route, reach, zones })
    }

    /// The most forgiving route that it has.
    pub fn script(&self) -> Option<&Script> {
        self.route.as_ref().map(|route| &route.script).or(self.quickest())
    }

    /// The quickest route that it has.
    pub fn quickest(&self) -> Option<&Script> {
        let Finding::Route(quick) = &self.search.finding else { return None };
        [quick].into_iter().chain(self.route.iter().map(|route| &route.script)).min_by_key(|script| script.ticks())
    }

    fn seconds_of(&self, script: &Script) -> f64 {
        script.ticks() as f64 / self.setup.tuning()[Key::TickRate]
    }

    pub fn quickest_seconds(&self) -> Option<f64> {
        self.quickest().map(|script| self.seconds_of(script))
    }

    pub fn window_seconds(&self) -> Option<f64> {
        self.route.as_ref().map(Route::window_seconds)
    }

    pub fn traps(&self) -> &[Trap] {
        self.reach.as_ref().map_or(&[], |reach| &reach.traps)
    }

    /// How many there are, and those that the player cannot get to.
    pub fn coins(&self) -> Option<(usize, &[LostCoin])> {
        Some((self.setup.level()?.count(Material::Coin), &self.reach.as_ref()?.lost_coins))
    }

    /// Whether it looked for traps, and could not look everywhere.
    fn may_have_more_traps(&self) -> bool {
        self.route.is_some() && self.reach.as_ref().is_none_or(|reach| reach.undecided > 0)
    }

    pub fn zones(&self) -> &[CheckedZone] {
        self.zones.as_deref().unwrap_or_default()
    }

    /// Whether a search for the goal, or for a zone, ran out of effort.
    pub fn gave_up(&self) -> bool {
        self.search.finding == Finding::GaveUp || self.zones().iter().any(CheckedZone::gave_up)
    }

    /// What it found, in a few words.
    pub fn verdict(&self) -> String {
        if let Some(seconds) = self.quickest_seconds() {
            return format!("winnable in {} s", rounded(seconds, 2));
        }
        let no = if self.search.proved || self.search.flaw.is_some() { "NOT winnable" } else { "no route found" };
        match &self.search.finding {
            Finding::NoRoute => match self.setup.level().and_then(|level| level.drawing()?.caveat()) {
                Some(caveat) => format!("{no}, with some of the map {caveat}"),
                None => no.to_owned(),
            },
            Finding::NoGoal => "skipped (no goal)".to_owned(),
            _ => "unknown (gave up)".to_owned(),
        }
    }
}
