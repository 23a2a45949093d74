//! What a tuning does to a course, for comparing one with another.

use crate::course::{ObstacleKind, Section, Target};
use crate::text::Problems;
use crate::tuning::{Key, Tuning};
use crate::world::Setup;

const SEEDS: u32 = 10;
/// Enough to reach top speed, and stay there a while.
const PLATFORMS: usize = 300;

/// Long enough for each kind to have had its turn.
const EVERY_KIND_SECONDS: f64 = 420.0;

/// The kinds that the endless runner has none of with this tuning, though `obstacleChance` asks for them: its jump
/// cannot clear them fairly. It looks at the first seven minutes of seeds 0 to 9.
pub fn obstacles_left_out(tuning: &Tuning) -> Result<Vec<ObstacleKind>, Problems> {
    if !tuning.is_on(Key::ObstacleChance) {
        return Ok(Vec::new());
    }
    let mut kinds = ObstacleKind::ALL.to_vec();
    kinds.retain(|kind| !matches!(kind, ObstacleKind::Gap | ObstacleKind::Hazard));
    for seed in 0..SEEDS {
        let setup = Setup::runner(tuning.clone(), seed);
        let end = setup.x_after(tuning.ticks(EVERY_KIND_SECONDS)).unwrap_or(0.0);
        for section in setup.course()?.take_while(|section| section.platform.left < end) {
            kinds.retain(|&kind| section.obstacle(kind).is_none());
        }
    }
    Ok(kinds)
}

/// The extremes of the endless runner's course, over the first 300 platforms of seeds 0 to 9.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Demands {
    /// The shortest window.
    pub hardest_window_seconds: f64,
    /// The longest hold that a window asks for.
    pub longest_hold_seconds: f64,
    /// The widest gap, in pixels.
    pub widest_gap: f64,
    /// The highest step up, in pixels.
    pub highest_step: f64,
}

impl Demands {
    /// What courses with this tuning ask of a player, or why it allows none.
    pub fn of(tuning: &Tuning) -> Result<Self, Problems> {
        let mut demands = Self {
            hardest_window_seconds: f64::INFINITY,
            longest_hold_seconds: 0.0,
            widest_gap: 0.0,
            highest_step: 0.0,
        };
        for seed in 0..SEEDS {
            for section in Setup::runner(tuning.clone(), seed).course()?.take(PLATFORMS) {
                demands.include(&section, tuning[Key::TickRate]);
            }
        }
        Ok(demands)
    }

    fn include(&mut self, section: &Section, tick_rate: f64) {
        for feature in &section.features {
            let Some(window) = feature.window else { continue };
            let window_seconds = (window.last_tick - window.first_tick) as f64 / tick_rate;
            self.hardest_window_seconds = self.hardest_window_seconds.min(window_seconds);
            self.longest_hold_seconds = self.longest_hold_seconds.max(window.hold_ticks as f64 / tick_rate);
            if feature.target == Target::Gap {
                self.widest_gap = self.widest_gap.max(feature.area.width());
                self.highest_step = self.highest_step.max(feature.area.top - section.top_at(feature.area.left));
            }
        }
    }
}
