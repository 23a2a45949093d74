//! A tuning, in the units of motion.

use glam::DVec2;

use super::Jump;
use super::arc::JumpArc;
use super::foot::Foot;
use super::wall::WallMoves;
use crate::tuning::{Key, Tuning};

/// Everything that motion needs from a tuning.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Physics {
    pub jump: Jump,
    pub foot: Foot,
    pub wall: WallMoves,
    pub climb_speed: f64,
    pub size: DVec2,
    pub tick_rate: f64,
    pub corner_correction: f64,
    pub coyote_ticks: u16,
    pub(super) buffer_ticks: u16,
    pub(super) air_jumps: u8,
}

impl Physics {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            jump: Jump::new(tuning),
            foot: Foot::new(tuning),
            wall: WallMoves::new(tuning),
            climb_speed: tuning[Key::ClimbSpeed] / tuning[Key::TickRate],
            size: DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]),
            tick_rate: tuning[Key::TickRate],
            corner_correction: tuning[Key::CornerCorrection],
            coyote_ticks: tuning.ticks(tuning[Key::CoyoteTime]) as u16,
            buffer_ticks: tuning.ticks(tuning[Key::JumpBuffer]) as u16,
            air_jumps: tuning[Key::AirJumps] as u8,
        }
    }

    /// The shortest hold of a standing jump after which holding on changes nothing.
    pub fn full_hold(&self) -> u64 {
        self.jump.full_hold(1.0, self.tick_rate)
    }

    /// Between two landings, leaving out those from walls.
    pub fn most_jumps(&self) -> u8 {
        1 + self.air_jumps
    }

    /// Whether the speed along x in one tick of a level can matter in the next.
    pub fn keeps_speed(&self) -> bool {
        self.foot.has_momentum() || self.foot.scales_jumps() || self.wall.can_jump()
    }

    /// Whether a player who drifts through the air can be stopped by the ground before it has gone any further.
    pub fn can_stop_dead_on_landing(&self) -> bool {
        self.foot.grips_at_once_only_on_the_ground() || self.wall.can_jump() && self.wall.lock_ticks > 0.0
    }

    /// A full hold, with whichever run-up takes it highest.
    pub fn highest_arc(&self) -> JumpArc {
        self.jump.scaled_arc(self.foot.largest_jump_scale(), self.full_hold())
    }

    /// The most that the player can move along each axis in one tick of a level of still boxes.
    pub fn fastest(&self) -> DVec2 {
        let jump_scale = self.foot.largest_jump_scale();
        DVec2::new(
            self.foot.highest_speed().max(self.wall.jump_speed),
            (jump_scale * self.jump.boost_speed).max(self.jump.terminal_speed),
        )
    }
}
