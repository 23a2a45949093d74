//! What the camera has to frame in a level, and where that lets the view be.

use glam::DVec2;

use super::VIEW;
use crate::motion::State;
use crate::rect::Rect;
use crate::tuning::Key;
use crate::world::{ModeState, Outcome, World};

/// However fast the player goes, it stays this far inside the view, unless the level ends sooner.
const LEAST_MARGIN: f64 = 40.0;

/// One frame of a level, in pixels of the default `viewHeight`.
#[derive(Debug, Clone, Copy)]
pub(super) struct Shot {
    pub tick: u64,
    pub seconds: f64,
    /// The player's bottom-left corner.
    pub position: DVec2,
    pub size: DVec2,
    /// The y of what the player stands on, climbs, slides down or is jumping from, or at which it won.
    pub foothold: Option<f64>,
    /// The y at which the player's rise began, and at which it will end, while it is in free flight upward.
    pub rise: Option<(f64, f64)>,
    pub respawns: u64,
    /// The run has yet to leave the level's start.
    pub is_opening: bool,
    /// All that is worth showing. A fall below it is a death.
    pub level: Rect,
}

impl Shot {
    /// `None` on a course.
    pub fn of(world: &World, position: DVec2, blend: f64) -> Option<Self> {
        let ModeState::Level(walk) = &world.mode else { return None };
        let level = world.setup().level()?;
        let scale = world.setup().tuning().view_scale();
        let body = world.body();
        let foothold = match body.state() {
            _ if world.outcome() == Outcome::Finished => Some(body.position.y),
            State::Grounded | State::Sliding | State::Climbing => Some(body.position.y),
            State::Boosting => Some(body.phase_began_at_y()),
            State::Rising | State::Falling | State::Terminal => None,
        };
        let rise = (foothold.is_none() && body.state() == State::Rising).then(|| {
            let speed = body.speed_y() * world.physics().tick_rate;
            let apex = body.position.y + speed * speed / (2.0 * world.setup().tuning()[Key::Gravity]);
            (body.phase_began_at_y() / scale, apex / scale)
        });
        let bounds = level.bounds();
        Some(Self {
            tick: world.tick(),
            seconds: (world.tick() as f64 - 1.0 + blend).max(0.0) / world.physics().tick_rate,
            position: position / scale,
            size: world.physics().size / scale,
            foothold: foothold.map(|y| y / scale),
            rise,
            respawns: world.respawns(),
            is_opening: world.tick() == 0 && position == walk.start,
            level: Rect {
                left: bounds.left.max(0.0) / scale,
                right: bounds.right.max(0.0) / scale,
                bottom: walk.map.lowest / scale,
                top: bounds.top / scale,
            },
        })
    }

    /// The nearest to `corner`, the view's bottom-left, that shows nothing beyond the level. A narrow one is centred.
    pub fn within_level(&self, corner: DVec2) -> DVec2 {
        // A player who leaps off either end stretches the level, with room to see ahead.
        let stretch = |overhang: f64| overhang.max(0.0) + overhang.clamp(0.0, VIEW.x / 2.0);
        let first = (self.level.left - stretch(self.level.left - self.position.x)).max(0.0);
        let last = self.level.right + stretch(self.position.x + self.size.x - self.level.right) - VIEW.x;
        DVec2::new(kept_between(corner.x, first, last), corner.y.max(self.level.bottom))
    }

    /// The nearest to `corner` that shows the player.
    pub fn around_player(&self, corner: DVec2) -> DVec2 {
        let least = self.position + self.size + LEAST_MARGIN - VIEW;
        let most = self.position - LEAST_MARGIN;
        DVec2::new(kept_between(corner.x, least.x, most.x), kept_between(corner.y, least.y, most.y))
    }
}

/// `value` kept between the limits, or midway if they have crossed.
fn kept_between(value: f64, least: f64, most: f64) -> f64 {
    if least <= most { value.clamp(least, most) } else { (least + most) / 2.0 }
}
