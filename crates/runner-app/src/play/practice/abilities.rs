//! What a tuning can reach, which is all that the practice ground is made from.

use glam::DVec2;
use runner_core::check::{Approach, Footwork, Press};
use runner_core::{Key, Tuning};

/// No measure is taken to be more than this many pixels, so that the whole ground stays within a level's limits.
const LONGEST: f64 = 1_000_000.0;
/// A ground serves a jump that is up to this many times larger or smaller than its own,
pub const MOST_CHANGE: f64 = 3.0;
/// and a player up to this many times larger.
pub const MOST_GROWTH: f64 = 1.25;
/// A wall jump crosses the chimney in this share of its time to the apex, and so gains height.
const CROSSING_SHARE: f64 = 0.6;

/// In pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Abilities {
    pub view_scale: f64,
    /// 0 for none.
    pub tile: f64,
    pub player: DVec2,
    pub tap_height: f64,
    pub full_height: f64,
    pub running_height: f64,
    pub standing_distance: f64,
    pub running_distance: f64,
    pub wall_jump_distance: f64,
    /// From rest to the highest top speed.
    pub run_up: f64,
    /// What corner correction adds to a height, and coyote time to a running distance.
    pub forgiveness: DVec2,
    pub steers_in_the_air: bool,
}

impl Abilities {
    pub fn of(tuning: &Tuning) -> Self {
        let standing = Press::Full.measure_on_foot(tuning, Approach::Standing).flight;
        let running = Press::Full.asked_running(tuning);
        let off_a_wall = if tuning.is_on(Key::WallJumpSpeed) { Key::WallJumpSpeed } else { Key::WalkSpeed };
        let sprint_run_up = Footwork::sprinting(tuning).map_or(0.0, |sprint| sprint.speed_up.distance);
        Self {
            view_scale: tuning.view_scale(),
            tile: tuning[Key::TileSize],
            player: DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]),
            tap_height: tuning[Key::JumpHeight],
            full_height: standing.height.min(LONGEST),
            running_height: running.height.min(LONGEST),
            standing_distance: standing.distance.min(LONGEST),
            running_distance: running.distance.min(LONGEST),
            wall_jump_distance: (CROSSING_SHARE * tuning[off_a_wall] * standing.time_to_apex).min(LONGEST),
            run_up: Footwork::walking(tuning).speed_up.distance.max(sprint_run_up),
            forgiveness: DVec2::new(tuning[Key::CoyoteTime] * tuning.top_speed(), tuning[Key::CornerCorrection]),
            steers_in_the_air: tuning.is_on(Key::AirControl),
        }
    }

    /// Whether a ground made for this has room for the player of `other`.
    pub fn has_room_for(&self, other: &Self) -> bool {
        other.player.cmple(MOST_GROWTH * self.player).all()
    }

    /// Whether a ground made for this is still of use with `other`.
    pub fn serves(&self, other: &Self) -> bool {
        let is_near = |own: f64, other: f64| own.max(other) <= MOST_CHANGE * own.min(other);
        self.has_room_for(other)
            && self.view_scale == other.view_scale
            && self.tile == other.tile
            && self.steers_in_the_air == other.steers_in_the_air
            && is_near(self.full_height, other.full_height)
            && is_near(self.running_distance, other.running_distance)
    }
}
