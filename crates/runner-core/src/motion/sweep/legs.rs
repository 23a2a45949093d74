//! Where the next leg goes, in the air or on a level floor, and what ends it.

use glam::DVec2;

use super::{Ending, Sweep};
use crate::motion::contact::{AlongY, Leg};
use crate::motion::stride::Stride;
use crate::motion::way::{Vertical, Way};
use crate::motion::{State, TICK_SLACK, Terrain};

impl<T: Terrain> Sweep<'_, T> {
    /// The leg from now to the first thing that ends it, other than a contact.
    #[inline]
    pub(super) fn next_leg(&self) -> (Leg, Ending) {
        let (mut leg, ending) = self.leg_in_open_air();
        if leg.stint.state() == State::Grounded {
            if let Some(edge) = self.ledge(&leg) {
                leg.cut(if leg.stride.heading().is_none() { self.now } else { leg.moment_at_x(edge) });
                leg.to.x = edge;
                return (leg, Ending::Ledge);
            }
        } else if self.cut_where_the_wall_ends(&mut leg) {
            return (leg, Ending::Turn);
        }
        (leg, ending)
    }

    /// Whether the leg goes along a wall and past its end.
    #[inline]
    pub(super) fn cut_where_the_wall_ends(&self, leg: &mut Leg) -> bool {
        let Some(wall) = self.wall else { return false };
        let wall_ends_at = if leg.vertical() == Some(Vertical::Up) { wall.top } else { wall.bottom };
        let passes_it = (wall_ends_at - leg.from.y) * (leg.to.y - wall_ends_at) > 0.0;
        if passes_it {
            leg.cut(leg.moment_at_y(wall_ends_at));
            leg.to.y = wall_ends_at;
        }
        passes_it
    }

    /// The leg from now to the end of the stride, the phase or the tick.
    #[inline]
    pub(super) fn leg_in_open_air(&self) -> (Leg, Ending) {
        let duration = self.body.stint.phase.ticks;
        let elapsed = self.body.stint.elapsed();
        let phase_ends_at = duration - elapsed;
        let end = if phase_ends_at > 1.0 - TICK_SLACK { 1.0 } else { phase_ends_at.max(self.now) };
        let stride_ends_at = self.now + self.travel.stride().ticks;
        if stride_ends_at < end - TICK_SLACK && self.wall.is_none() {
            (self.leg_until(stride_ends_at, elapsed + stride_ends_at), Ending::Turn)
        } else if phase_ends_at > 1.0 + TICK_SLACK {
            (self.leg_until(end, elapsed + 1.0), Ending::Tick)
        } else {
            (self.leg_until(end, duration), Ending::Phase)
        }
    }

    /// The leg from now to the moment `end`, by which the phase has lasted `ticks_in_phase`.
    #[inline]
    fn leg_until(&self, end: f64, ticks_in_phase: f64) -> Leg {
        let stint = self.body.stint;
        let from = self.body.position;
        let x = if self.wall.is_some() { from.x } else { self.travel.x_at(end, self.now, from.x) };
        let y = if stint.state() == State::Grounded { from.y } else { stint.y_after(ticks_in_phase, from.y) };
        Leg {
            stint,
            start: self.now,
            end,
            from,
            to: DVec2::new(x, y),
            stride: self.free_stride(),
            along_y: AlongY::Phase,
        }
    }

    /// The player's own stride, unless a wall holds it back.
    #[inline]
    pub(super) fn free_stride(&self) -> Stride {
        if self.wall.is_some() { Stride::steady(0.0) } else { self.travel.stride() }
    }

    /// Where the floor runs out along a grounded leg. Boxes that meet count as one floor.
    #[inline]
    fn ledge(&self, leg: &Leg) -> Option<f64> {
        let heading = leg.stride.heading();
        let way = heading.unwrap_or(Way::Right);
        let mut reach = way.along(leg.from.x);
        loop {
            let further = self.floor_reach(reach, heading);
            if further > way.along(leg.to.x) {
                return None;
            }
            if further == reach {
                return Some(way.along(reach));
            }
            reach = further;
        }
    }

    /// How far the floors at the player's height go on from `reach`, by one box. Both are measured along the way.
    #[inline]
    pub(super) fn floor_reach(&self, reach: f64, heading: Option<Way>) -> f64 {
        let way = heading.unwrap_or(Way::Right);
        let mut further = reach;
        self.terrain.blocks(|block| {
            if block.area.top == self.body.position.y && block.is_floor() && self.counts(block.kind) {
                let faces = way.faces(&block.area);
                if faces.far > further && (faces.near < reach || faces.near == reach && heading.is_some()) {
                    further = faces.far;
                }
            }
        });
        further
    }
}
