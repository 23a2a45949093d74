//! What an endless run is for, besides distance: its missions, its bonus, and whether it is today's course.

use runner_core::{Mission, Mode, Tally, World};

use super::Venue;
use crate::records::{Feat, RunBest};
use crate::services::Services;
use crate::view::Outfit;

/// How long a mission that has just been done is announced, in game time.
const NEWS_SECONDS: f64 = 2.2;

/// As things stood when the run began.
#[derive(Debug, Clone)]
pub struct Quest {
    /// Each, and the game time at which this run met it.
    missions: Vec<(Mission, Option<f64>)>,
    missions_done_before: usize,
    best_bonus: u64,
    /// The day whose course this is.
    day: Option<u32>,
    /// How far that course had been run, in pixels.
    best_of_day: Option<f64>,
}

impl Quest {
    /// `None` unless `world` is an endless run that somebody has started.
    pub(super) fn new(venue: &Venue, world: &World, services: &Services) -> Option<Self> {
        let Venue::Runner(seed) = *venue else { return None };
        debug_assert_eq!(world.setup().mode(), Mode::Runner);
        let feats = services.records.feats();
        // The day's number is the seed, so that everybody has the same course.
        let day = seed.filter(|&seed| seed == services.host.today());
        Some(Self {
            missions: feats.open_missions().into_iter().map(|mission| (mission, None)).collect(),
            missions_done_before: feats.missions_done(),
            best_bonus: feats.best_bonus(world.setup()),
            day,
            best_of_day: day.and_then(|day| feats.best_of_day(day, world.setup())).map(|best| best.pixels),
        })
    }

    /// Call after each frame of a run that counts. True if that met a mission.
    pub(super) fn follow(&mut self, world: &World) -> bool {
        let mut has_met_one = false;
        for (mission, met_at) in &mut self.missions {
            if met_at.is_none() && mission.is_met(world) {
                *met_at = Some(world.seconds());
                has_met_one = true;
            }
        }
        has_met_one
    }

    pub(super) fn feat(&self, world: &World) -> Feat {
        Feat {
            missions: self.missions().filter(|mission| mission.is_met(world)).collect(),
            run: RunBest { pixels: world.player().position.x, bonus: world.tally().map_or(0, Tally::bonus) },
            day: self.day,
        }
    }

    pub fn missions(&self) -> impl Iterator<Item = Mission> {
        self.missions.iter().map(|&(mission, _)| mission)
    }

    /// One that was met a moment ago.
    pub fn news(&self, world: &World) -> Option<Mission> {
        let is_recent = |met_at: f64| (met_at..met_at + NEWS_SECONDS).contains(&world.seconds());
        self.missions.iter().find(|(_, met_at)| met_at.is_some_and(is_recent)).map(|&(mission, _)| mission)
    }

    /// Those that this run has unlocked.
    pub fn new_outfits(&self, world: &World) -> impl Iterator<Item = Outfit> {
        let before = self.missions_done_before;
        let now = before + self.missions().filter(|mission| mission.is_met(world)).count();
        Outfit::ALL.iter().copied().filter(move |outfit| (before + 1..=now).contains(&outfit.price()))
    }

    pub fn best_bonus(&self) -> u64 {
        self.best_bonus
    }

    pub fn day(&self) -> Option<u32> {
        self.day
    }

    pub fn best_of_day(&self) -> Option<f64> {
        self.best_of_day
    }
}
