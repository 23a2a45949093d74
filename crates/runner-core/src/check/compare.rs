//! What a tuning does to a course, for comparing one with another.

use crate::course::Target;
use crate::text::Problems;
use crate::tuning::{Key, Tuning};
use crate::world::Setup;

const SEEDS: u32 = 10;
/// Enough to reach top speed, and stay there a while.
const PLATFORMS: usize = 300;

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
        let seconds = |ticks: u64| ticks as f64 / tuning[Key::TickRate];
        let mut most = Self {
            hardest_window_seconds: f64::INFINITY,
            longest_hold_seconds: 0.0,
            widest_gap: 0.0,
            highest_step: 0.0,
        };
        for seed in 0..SEEDS {
            for section in Setup::runner(tuning.clone(), seed).course()?.take(PLATFORMS) {
                for (feature, window) in section.features.iter().filter_map(|feature| Some((feature, feature.window?)))
                {
                    most.hardest_window_seconds =
                        most.hardest_window_seconds.min(seconds(window.last_tick - window.first_tick));
                    most.longest_hold_seconds = most.longest_hold_seconds.max(seconds(window.hold_ticks));
                    if feature.target == Target::Gap {
                        most.widest_gap = most.widest_gap.max(feature.area.width());
                        most.highest_step = most.highest_step.max(feature.area.top - section.platform.top);
                    }
                }
            }
        }
        Ok(most)
    }
}
