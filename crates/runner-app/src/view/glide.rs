//! After a respawn the camera cuts to the checkpoint. The picture glides after it, so that the player sees the death,
//! and which way it has been sent back.

use glam::DVec2;

const GLIDE_SECONDS: f64 = 0.4;

#[derive(Debug, Clone, Copy, Default)]
pub struct Glide {
    /// From the camera's view to the one that was last shown.
    gap: DVec2,
    seconds: f64,
}

impl Glide {
    pub fn across(gap: DVec2) -> Self {
        Self { gap, seconds: 0.0 }
    }

    /// Moves on by `seconds`, and returns how far the picture still is from the camera's view.
    pub fn advance(&mut self, seconds: f64) -> DVec2 {
        self.seconds += seconds;
        let share = (self.seconds / GLIDE_SECONDS).min(1.0);
        // It starts and ends with no speed and no acceleration.
        self.gap * (1.0 - share.powi(3) * (10.0 - 15.0 * share + 6.0 * share * share))
    }
}
