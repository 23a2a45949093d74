//! A tuning, in the units of motion.

use glam::DVec2;

use super::Jump;
use crate::tuning::{Key, Tuning};

/// Everything that motion needs from a tuning.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Physics {
    pub jump: Jump,
    pub size: DVec2,
    pub tick_rate: f64,
    pub corner_correction: f64,
    pub(super) coyote_ticks: u16,
    pub(super) buffer_ticks: u16,
    pub(super) air_jumps: u8,
}

impl Physics {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            jump: Jump::new(tuning),
            size: DVec2::new(tuning[Key::PlayerWidth], tuning[Key::PlayerHeight]),
            tick_rate: tuning[Key::TickRate],
            corner_correction: tuning[Key::CornerCorrection],
            coyote_ticks: tuning.ticks(tuning[Key::CoyoteTime]) as u16,
            buffer_ticks: tuning.ticks(tuning[Key::JumpBuffer]) as u16,
            air_jumps: tuning[Key::AirJumps] as u8,
        }
    }
}
