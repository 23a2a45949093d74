//! What meeting a block does to the player.

use glam::DVec2;

use super::Sweep;
use super::support::Support;
use crate::events::Event;
use crate::motion::contact::Contact;
use crate::motion::corner::Corner;
use crate::motion::way::Way;
use crate::motion::{Block, Kind, Side, State, Terrain, Walls};

impl<T: Terrain> Sweep<'_, T> {
    #[inline(never)]
    pub(super) fn meet(&mut self, Contact { side, block, .. }: Contact) {
        match block.kind {
            Kind::Number(number) => self.moved.number = Some(number),
            Kind::Hazard => {
                self.moved.events.add(Event::Hazard);
                self.moved.stopped_by = Some(Kind::Hazard);
            }
            Kind::Goal => self.moved.stopped_by = Some(Kind::Goal),
            Kind::Solid | Kind::OneWay | Kind::Spring if self.body.state() == State::Climbing => {
                self.meet_while_climbing(side, &block)
            }
            Kind::Solid | Kind::OneWay | Kind::Spring => match side {
                Side::Floor => self.meet_floor(&block),
                Side::Ceiling => self.meet_ceiling(&block),
                Side::Left => self.meet_wall(Way::Left, &block),
                Side::Right => self.meet_wall(Way::Right, &block),
            },
        }
    }

    fn meet_floor(&mut self, block: &Block) {
        let floor = &block.area;
        self.body.position = DVec2::new(self.body.position.x.clamp(floor.left, floor.right), floor.top);
        if self.body.state() != State::Grounded {
            self.land();
        } else if self.body.riding.is_none() || self.is_on_a_floor(self.travel.stride().heading()) {
            // A slope or a platform has brought the player down to it.
            self.body.riding = None;
        } else {
            // A rider who is carried at the very corner cannot stand there, and goes on down its side.
            self.stop_at(if self.body.position.x < floor.center().x { Way::Right } else { Way::Left }, block);
        }
    }

    pub(super) fn land(&mut self) {
        self.body.land(self.now);
        self.body.sides.add(Side::Floor);
        self.moved.events.add(Event::Landed);
    }

    fn meet_ceiling(&mut self, ceiling: &Block) {
        self.body.position.y = ceiling.area.bottom;
        let way = self.travel.stride().heading().unwrap_or(Way::Right);
        match self.support {
            // The slope leads nowhere but into the ceiling, so the two make a wall.
            Support::Incline(incline) => {
                let uphill = if incline.gradient > 0.0 { Way::Right } else { Way::Left };
                self.touch_side(uphill.side(), Event::Wall);
                self.stop_at(uphill, ceiling);
                return;
            }
            Support::Platform { .. } => self.is_pinned = true,
            // On a course, nothing but the pace may move the player along x.
            Support::Floor if T::WALLS == Walls::Kill => {}
            Support::Floor => {
                if let Some(beside) = self.corner().past_ceiling(way) {
                    self.nudge(beside);
                    return;
                }
            }
        }
        self.body.bump_head(self.physics, self.now);
        self.body.sides.add(Side::Ceiling);
        self.moved.events.add(Event::Ceiling);
    }

    fn meet_wall(&mut self, way: Way, wall: &Block) {
        self.body.position.x = way.along(way.faces(&wall.area).near);
        // A jump that can slide up the wall is still going up, and a lift now would raise its peak.
        let is_going_up = self.body.state().is_upward() && T::WALLS == Walls::Stop;
        let is_only_carried = self.body.riding.is_some() && self.travel.stride().heading() != Some(way);
        if !is_going_up
            && !is_only_carried
            && let Some(ledge) = self.corner().onto_ledge(way)
        {
            self.lift_onto(ledge);
            return;
        }
        self.touch_side(way.side(), Event::Wall);
        match T::WALLS {
            Walls::Stop => self.stop_at(way, wall),
            Walls::Kill => self.moved.stopped_by = Some(wall.kind),
        }
    }

    /// Leaning on a side does not repeat its event.
    pub(super) fn touch_side(&mut self, side: Side, event: Event) {
        self.body.sides.add(side);
        if !self.sides_before.contains(side) {
            self.moved.events.add(event);
        }
    }

    /// The wall takes the speed into it, and holds back a player who pushes on.
    fn stop_at(&mut self, way: Way, wall: &Block) {
        if let Support::Platform { lap, .. } = self.support {
            self.wall = self.stop_rider_at(way, &lap).then_some(wall.area);
            return;
        }
        self.body.momentum = 0.0;
        self.body.speed_x = 0.0;
        self.body.lock_ticks = 0.0;
        self.travel.steer(self.body, self.physics, self.now);
        if self.travel.stride().heading() == Some(way) {
            self.wall = Some(wall.area);
        }
        if self.physics.wall.can_jump() && wall.is_wall() && self.body.state() != State::Grounded {
            self.body.presses.brush_wall(self.physics, way);
        }
    }

    fn corner(&self) -> Corner<'_, T> {
        Corner { terrain: self.terrain, position: self.body.position, most_shift: self.nudge_left }
    }

    fn lift_onto(&mut self, ledge: DVec2) {
        let lift = ledge.y - self.body.position.y;
        self.nudge(ledge);
        if self.body.state().is_downward() {
            self.land();
        } else if self.body.state().is_upward() {
            self.body.stint.from_y += lift;
        } else {
            self.body.stint.from_y = ledge.y;
            self.body.riding = None;
        }
    }

    fn nudge(&mut self, to: DVec2) {
        let shift = to - self.body.position;
        self.nudge_left -= shift.x.abs() + shift.y;
        self.travel.shift(shift.x);
        self.body.position = to;
        self.moved.events.add(Event::Nudged);
    }
}
