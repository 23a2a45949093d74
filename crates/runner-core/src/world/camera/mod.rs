//! What is in view.

mod follower;
mod shot;

use glam::DVec2;

use self::follower::Follower;
use self::shot::Shot;
use super::World;
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};

/// The size of the view in logical pixels, when it has not pulled back.
///
/// It is for the default `viewHeight`: multiply it by [`Tuning::view_scale`]. Every size in this module scales
/// with it.
pub const VIEW: DVec2 = DVec2::new(1280.0, 720.0);
/// The share of the view that lies behind a runner. The rest is more than [`SIGHT`](crate::SIGHT).
const BEHIND: f64 = 0.2;
const HEADROOM: f64 = 10.0;
/// Over this many pixels either side of the top, the view eases into pulling back.
const EASE: f64 = 60.0;
/// Past this the player would be a speck, so the view follows it up instead.
const MOST_ZOOM: f64 = 8.0;

/// Follows the player, and keeps it in sight however high it jumps.
///
/// In a level it eases after the player in game time, so keep one from frame to frame. At a respawn it cuts to the
/// checkpoint: draw the player there at once, and not between two ticks.
#[derive(Debug, Clone, Default)]
pub struct Camera {
    follower: Option<Follower>,
}

impl Camera {
    /// The part of `world` to draw this frame, with the player drawn at `position`. Its shape is that of [`VIEW`].
    pub fn view(&mut self, world: &World, position: DVec2) -> Rect {
        self.view_between(world, position, blend_at(world, position))
    }

    /// [`Camera::view`] for a frame at [`Clock::blend`](crate::Clock::blend) between the last two ticks. It is then
    /// smooth between ticks even while the player stands still. Once the run is over, let `blend` count on past 1, in
    /// ticks, and the view comes to rest.
    pub fn view_between(&mut self, world: &World, position: DVec2, blend: f64) -> Rect {
        let scale = world.setup().tuning().view_scale();
        let view = match Shot::of(world, position, blend) {
            Some(shot) => self.follower.get_or_insert_with(|| Follower::new(shot)).follow(shot),
            None => {
                self.follower = None;
                course_view(position / scale, world.physics().size / scale)
            }
        };
        view.map(|edge| edge * scale)
    }
}

/// How far through the last tick the player was at `position`, as far as its speed shows.
fn blend_at(world: &World, position: DVec2) -> f64 {
    let player = world.player();
    let step = player.velocity.length() / world.physics().tick_rate;
    if step > 0.0 { (1.0 - player.position.distance(position) / step).max(0.0) } else { 1.0 }
}

fn course_view(position: DVec2, player_size: DVec2) -> Rect {
    let head = position.y + player_size.y;
    let size = VIEW * zoom(head);
    Rect::new(position.x - BEHIND * size.x, (head + HEADROOM - size.y).max(0.0), size.x, size.y)
}

/// How far the view pulls back for a player whose head is at this y.
fn zoom(head: f64) -> f64 {
    let over = head + HEADROOM - VIEW.y;
    let extra_height = if over < -EASE {
        0.0
    } else if over < EASE {
        // The parabola that joins the two straight parts with no kink.
        (over + EASE) * (over + EASE) / (4.0 * EASE)
    } else {
        over
    };
    (1.0 + extra_height / VIEW.y).min(MOST_ZOOM)
}

/// The width of the view at the top of the highest jump on a course.
pub(super) fn widest_view(tuning: &Tuning) -> f64 {
    // A walkway or a spring is less than one more jump above its roof.
    let from_an_obstacle = if tuning.is_on(Key::ObstacleChance) { 1.0 } else { 0.0 };
    let climb = tuning[Key::FullJumpHeight] * (1.0 + tuning[Key::AirJumps] + from_an_obstacle);
    let scale = tuning.view_scale();
    VIEW.x * scale * zoom((tuning[Key::MaxPlatformHeight] + climb + tuning[Key::PlayerHeight]) / scale)
}
