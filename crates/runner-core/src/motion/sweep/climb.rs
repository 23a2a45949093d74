//! On a ladder. The player moves along one axis at a time, and up or down wins over left or right.

use glam::DVec2;

use super::{Ending, Sweep};
use crate::events::Event;
use crate::motion::contact::{AlongY, Leg};
use crate::motion::fixture::Ladders;
use crate::motion::stride::Stride;
use crate::motion::way::{Vertical, Way};
use crate::motion::{Block, Kind, Side, Terrain};

/// What keeps a climber from going as its keys say, for the rest of the tick.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Hindrance {
    /// It caught the edge of the opening that the ladder leads through, and first shifts to this x.
    Edge(f64),
    Ceiling,
    Wall,
}

impl<'a, T: Terrain> Sweep<'a, T> {
    pub(super) fn ladders(&self) -> Ladders<'a, T> {
        Ladders { terrain: self.terrain, position: self.body.position }
    }

    #[inline(never)]
    pub(super) fn leg_climbing(&self) -> (Leg, Ending) {
        let x = self.body.position.x;
        // It took hold from the top, and has let go of down before getting any lower.
        if self.body.grip.vertical() != Some(Vertical::Down) && self.ladders().are_all_below() {
            return (Leg { end: self.now, to: self.body.position, ..self.leg_at(DVec2::ZERO) }, Ending::TopRung);
        }
        match (self.hindrance, self.body.grip.vertical(), self.travel.pushed_way()) {
            (Some(Hindrance::Edge(to_x)), ..) if let Some(way) = Way::of_motion(to_x - x) => self.leg_round(way, to_x),
            (None | Some(Hindrance::Edge(_)), Some(vertical), _) => self.leg_up_or_down(vertical),
            (None | Some(Hindrance::Ceiling), _, Some(way)) => self.leg_across(way),
            _ => (self.leg_at(DVec2::ZERO), Ending::Tick),
        }
    }

    /// The rest of the tick, at a steady `velocity`.
    fn leg_at(&self, velocity: DVec2) -> Leg {
        let from = self.body.position;
        Leg {
            stint: self.body.stint,
            start: self.now,
            end: 1.0,
            from,
            to: from + velocity * (1.0 - self.now),
            stride: Stride::steady(velocity.x),
            along_y: AlongY::With(Stride::steady(velocity.y)),
        }
    }

    fn leg_up_or_down(&self, vertical: Vertical) -> (Leg, Ending) {
        let mut leg = self.leg_at(DVec2::new(0.0, vertical.along(self.physics.climb_speed)));
        let Some(end_y) = self.ladders().end_along_y(vertical, leg.to.y) else { return (leg, Ending::Tick) };
        leg.end = leg.moment_at_y(end_y);
        leg.to.y = end_y;
        (leg, if vertical == Vertical::Up { Ending::TopRung } else { Ending::Ledge })
    }

    fn leg_across(&self, way: Way) -> (Leg, Ending) {
        let mut leg = self.leg_at(DVec2::new(way.along(self.physics.climb_speed), 0.0));
        let Some(end_x) = self.ladders().end_along_x(way, leg.to.x) else { return (leg, Ending::Tick) };
        leg.end_at_x(end_x);
        (leg, Ending::Ledge)
    }

    fn leg_round(&self, way: Way, to_x: f64) -> (Leg, Ending) {
        let mut leg = self.leg_at(DVec2::new(way.along(self.physics.climb_speed), 0.0));
        if way.along(leg.to.x) >= way.along(to_x) {
            leg.end_at_x(to_x);
        }
        (leg, Ending::Turn)
    }

    /// Takes in a leg on the ladder, apart from the change of place. A climber has no momentum to leave it with.
    pub(super) fn follow_climbing(&mut self, leg: &Leg) {
        self.body.speed_x = leg.stride.speed;
        self.body.lift = Some(leg.y().speed);
        self.travel.resume(self.body, self.physics, self.now);
    }

    #[inline(never)]
    pub(super) fn meet_while_climbing(&mut self, side: Side, block: &Block) {
        let area = &block.area;
        match side {
            Side::Floor => {
                self.body.position.y = area.top;
                let way_round = self.ladders().way_round(Vertical::Down).filter(|_| block.kind == Kind::Solid);
                match way_round {
                    Some(x) => self.hindrance = Some(Hindrance::Edge(x)),
                    None => self.land(),
                }
            }
            Side::Ceiling => {
                self.body.position.y = area.bottom;
                match self.ladders().way_round(Vertical::Up) {
                    Some(x) => self.hindrance = Some(Hindrance::Edge(x)),
                    None => self.stop_climbing_at(side, Hindrance::Ceiling, Event::Ceiling),
                }
            }
            Side::Left | Side::Right => {
                self.body.position.x = if side == Side::Left { area.right } else { area.left };
                self.stop_climbing_at(side, Hindrance::Wall, Event::Wall);
            }
        }
    }

    fn stop_climbing_at(&mut self, side: Side, hindrance: Hindrance, event: Event) {
        self.hindrance = Some(hindrance);
        self.touch_side(side, event);
    }
}
