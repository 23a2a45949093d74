//! What is in view.

use glam::DVec2;

use super::{Stage, World};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};

/// The size of the view in logical pixels, when it has not pulled back.
pub const VIEW: DVec2 = DVec2::new(1280.0, 720.0);
/// The share of the view that lies behind a runner. The rest is more than [`SIGHT`](crate::SIGHT).
const BEHIND: f64 = 0.2;
const HEADROOM: f64 = 10.0;
/// Over this many pixels either side of the top, the view eases into pulling back.
const EASE: f64 = 60.0;
/// Past this the player would be a speck, so the view follows it up instead.
const MOST_ZOOM: f64 = 8.0;

/// In a level the view stays put while the player is this far from its top and bottom.
const STILL_MARGIN: f64 = 190.0;

/// Follows the player, and keeps it in sight however high it jumps.
#[derive(Debug, Clone, Default)]
pub struct Camera {
    /// In a level, the bottom of the last view.
    bottom: Option<f64>,
}

impl Camera {
    /// The part of `world` to draw this frame, with the player drawn at `position`. Its shape is that of [`VIEW`].
    pub fn view(&mut self, world: &World, position: DVec2) -> Rect {
        let head = position.y + world.physics().size.y;
        if let Stage::Level(walk) = &world.stage {
            let margin = STILL_MARGIN.min((VIEW.y - world.physics().size.y) / 2.0);
            let bottom = self
                .bottom
                .unwrap_or(walk.map.lowest)
                .min(position.y - margin)
                .max(head + margin - VIEW.y)
                .max(walk.map.lowest);
            self.bottom = Some(bottom);
            return Rect::new((position.x + (world.physics().size.x - VIEW.x) / 2.0).max(0.0), bottom, VIEW.x, VIEW.y);
        }
        let size = VIEW * zoom(head);
        Rect::new(position.x - BEHIND * size.x, (head + HEADROOM - size.y).max(0.0), size.x, size.y)
    }
}

fn zoom(head: f64) -> f64 {
    let extra = match head + HEADROOM - VIEW.y {
        over if over < -EASE => 0.0,
        over if over < EASE => (over + EASE) * (over + EASE) / (4.0 * EASE),
        over => over,
    };
    (1.0 + extra / VIEW.y).min(MOST_ZOOM)
}

/// The width of the view at the top of the highest jump on a course.
pub(super) fn widest_view(tuning: &Tuning) -> f64 {
    let climb = tuning[Key::FullJumpHeight] * (1.0 + tuning[Key::AirJumps]);
    VIEW.x * zoom(tuning[Key::MaxPlatformHeight] + climb + tuning[Key::PlayerHeight])
}
