//! A hall, entered across a gap by the window in its wall. The wall above stops a jump that is too late or too long.

use super::Builder;
use crate::course::fairness::MARGIN;
use crate::course::{Obstacle, ObstacleKind, Window};
use crate::rect::Rect;

/// The roof before it goes on for this long after the window has closed.
const OVERSHOOT_SECONDS: f64 = 0.2;
/// No longer a window than this leaves the wall anything to stop.
const MOST_LEEWAY_SECONDS: f64 = 0.15;
/// Between the highest fair head and the wall.
const CLEARANCE: f64 = 6.0;
/// Of what stands above the window.
const HEIGHT: f64 = 900.0;
/// Running inside it, after the last fair landing.
const INSIDE_SECONDS: f64 = 0.45;

/// The gap before a hall, and the hall itself.
pub(in crate::course) struct Entrance {
    pub gap: Rect,
    pub window: Window,
    pub hall: Obstacle,
    /// When the player has left it.
    pub ready_tick: u64,
}

impl Builder<'_> {
    /// The way from a roof at `from_top` into a hall whose floor is at `top`, by a window that opens no sooner than `first_tick`.
    pub(in crate::course) fn hall(&self, first_tick: u64, from_top: f64, top: f64) -> Option<Entrance> {
        let rule = self.rule;
        let player = rule.physics.size;
        let rise = top - from_top;
        let first_tick = first_tick + if self.is_debut { self.rest_ticks } else { 0 };
        let length = self.window_ticks.min(rule.min_window + rule.ticks(MOST_LEEWAY_SECONDS));
        let window = Window { first_tick, last_tick: first_tick + length, hold_ticks: rule.full_hold };
        let to_the_edge = length + rule.ticks(OVERSHOOT_SECONDS);
        if rule.real_gap_room(window.hold_ticks, rise, rule.speed_bound(first_tick)) < to_the_edge as f64 {
            return None;
        }
        let left = rule.near_edge(&Window { last_tick: first_tick + to_the_edge, ..window });
        let wall = rule.far_edge(&window, rise);

        // The latest and longest fair jump is the highest at the wall, and from its apex on it only comes down.
        let highest = rule.jump.arc(window.hold_ticks + rule.min_window);
        let at_the_wall = rule.pace.tick_at(wall - player.x) as f64 - 1.0 - MARGIN - window.last_tick as f64;
        if at_the_wall < highest.apex_ticks {
            return None;
        }
        let lintel = from_top + highest.height_at(at_the_wall) + player.y + self.scaled(CLEARANCE);
        let stops_a_jump = lintel < from_top + highest.peak + player.y;
        if !stops_a_jump || lintel >= rule.view_height || lintel <= top + player.y {
            return None;
        }

        let last_tick_inside = window.last_tick + rule.recovery(window.hold_ticks, rise) + rule.ticks(INSIDE_SECONDS);
        let right = rule.pace.x(last_tick_inside as f64).max(wall + player.x);
        let storey = Rect { left: wall, right, bottom: lintel, top: lintel + self.scaled(HEIGHT) };
        Some(Entrance {
            gap: Rect { left, right: wall, bottom: 0.0, top },
            window,
            hall: self.obstacle(ObstacleKind::Hall, storey),
            ready_tick: rule.tick_past(right),
        })
    }
}
