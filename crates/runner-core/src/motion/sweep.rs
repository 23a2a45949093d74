//! Moves a body through one tick, leg by leg, taking each contact and change of state at its exact moment.

use glam::DVec2;

use super::contact::{Contact, Leg};
use super::corner::Corner;
use super::side::Sides;
use super::way::Way;
use super::{Block, Body, Kind, Physics, Side, State, Terrain, Walls};
use crate::events::{Event, Events};
use crate::rect::Rect;

/// A state that ends this close after a tick ends with it, so that rounding never delays an event by a tick.
pub(super) const TICK_SLACK: f64 = 1e-9;
/// Real play needs a handful. Past this, the player stays where it is for the rest of the tick.
const MOST_LEGS: usize = 256;

/// What a tick of motion led to.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Moved {
    pub events: Events,
    /// What ended the tick early: a hazard, the goal, or a wall that kills.
    pub stopped_by: Option<Kind>,
    /// The first number touched.
    pub number: Option<u32>,
}

impl Body {
    #[inline(never)]
    pub(super) fn sweep<T: Terrain>(&mut self, physics: &Physics, to_x: f64, terrain: &T, moved: Moved) -> Moved {
        let mut sweep = Sweep {
            speed_x: to_x - self.position.x,
            sides_before: std::mem::replace(&mut self.sides, Sides::NONE),
            body: self,
            physics,
            terrain,
            now: 0.0,
            to_x,
            nudge_left: physics.corner_correction,
            wall: None,
            moved,
        };
        for _ in 0..MOST_LEGS {
            if sweep.advance() == Progress::Done {
                break;
            }
        }
        sweep.moved
    }
}

#[derive(PartialEq)]
enum Progress {
    More,
    Done,
}

/// Why a leg ends, if it meets nothing.
enum Ending {
    Tick,
    State,
    Ledge,
    Wall,
}

struct Sweep<'a, T> {
    body: &'a mut Body,
    physics: &'a Physics,
    terrain: &'a T,
    /// How far into the tick, from 0 to 1.
    now: f64,
    speed_x: f64,
    to_x: f64,
    /// What is left of `cornerCorrection` for this tick.
    nudge_left: f64,
    /// The wall that the next leg slides along.
    wall: Option<Rect>,
    sides_before: Sides,
    moved: Moved,
}

impl<T: Terrain> Sweep<'_, T> {
    #[inline]
    fn advance(&mut self) -> Progress {
        let (leg, ending) = self.next_leg();
        let contact = leg.first_contact(&self.physics.jump, self.terrain, self.moved.number.is_none());
        self.now = contact.map_or(leg.end, |contact| contact.moment);
        self.body.speed_x = leg.speed_x;
        if self.wall.take().is_some() {
            self.to_x = leg.from.x + self.speed_x * (1.0 - self.now);
        }
        if let Some(contact) = contact {
            self.body.position = leg.position_at(&self.physics.jump, self.now);
            return self.meet(contact);
        }
        self.body.position = leg.to;
        match ending {
            Ending::Tick | Ending::Wall => {}
            Ending::Ledge => self.body.leave_ledge(self.physics, self.now),
            Ending::State => self.enter_next_state(),
        }
        if self.now < 1.0 { Progress::More } else { Progress::Done }
    }

    #[inline]
    fn enter_next_state(&mut self) {
        match self.body.state() {
            State::Boosting => self.body.enter(State::Rising, self.now),
            State::Rising => {
                self.body.enter(State::Falling, self.now);
                self.moved.events.add(Event::Apex);
            }
            State::Falling => self.body.enter(State::Terminal, self.now),
            // These last until something ends them.
            State::Grounded | State::Terminal => {}
        }
    }

    /// The leg from now to the first thing that ends it, other than a contact.
    #[inline]
    fn next_leg(&self) -> (Leg, Ending) {
        let jump = &self.physics.jump;
        let duration = jump.duration(self.body.state());
        let elapsed = self.body.stint.elapsed();
        let state_ends_at = duration - elapsed;
        let outlasts_tick = state_ends_at > 1.0 + TICK_SLACK;
        let end = if state_ends_at > 1.0 - TICK_SLACK { 1.0 } else { state_ends_at.max(self.now) };
        let mut leg = self.leg_until(end, if outlasts_tick { elapsed + 1.0 } else { duration });

        if leg.stint.state == State::Grounded {
            if let Some(edge) = self.ledge(&leg) {
                leg.cut(jump, if leg.speed_x == 0.0 { self.now } else { leg.moment_at_x(edge) });
                leg.to.x = edge;
                return (leg, Ending::Ledge);
            }
        } else if let Some(wall) = self.wall {
            let wall_ends_at = if leg.stint.state.is_upward() { wall.top } else { wall.bottom };
            let passes_it = (wall_ends_at - leg.from.y) * (leg.to.y - wall_ends_at) > 0.0;
            if passes_it {
                leg.cut(jump, leg.moment_at_y(jump, wall_ends_at));
                leg.to.y = wall_ends_at;
                return (leg, Ending::Wall);
            }
        }
        (leg, if outlasts_tick { Ending::Tick } else { Ending::State })
    }

    /// The leg from now to the moment `end`, by which the state has lasted `ticks_in_state`.
    #[inline]
    fn leg_until(&self, end: f64, ticks_in_state: f64) -> Leg {
        let stint = self.body.stint;
        let from = self.body.position;
        let speed_x = if self.wall.is_some() { 0.0 } else { self.speed_x };
        let x = self.to_x - speed_x * (1.0 - end);
        // Rounding must not move it backwards, into a box just left.
        let x = if (x - from.x) * speed_x > 0.0 { x } else { from.x };
        let y = stint.y_after(&self.physics.jump, ticks_in_state, from.y);
        Leg { stint, start: self.now, end, from, to: DVec2::new(x, y), speed_x }
    }

    /// Where the floor runs out along a grounded leg. Boxes that meet count as one floor.
    #[inline]
    fn ledge(&self, leg: &Leg) -> Option<f64> {
        let way = Way::of(leg.speed_x);
        let mut reach = way.along(leg.from.x);
        loop {
            let mut further = reach;
            self.terrain.blocks(|block| {
                if block.area.top == leg.from.y && block.is_floor() {
                    let faces = way.faces(&block.area);
                    if faces.far > further && (faces.near < reach || faces.near == reach && leg.speed_x != 0.0) {
                        further = faces.far;
                    }
                }
            });
            if further > way.along(leg.to.x) {
                return None;
            }
            if further == reach {
                return Some(way.along(reach));
            }
            reach = further;
        }
    }

    #[inline(never)]
    fn meet(&mut self, Contact { side, block, .. }: Contact) -> Progress {
        match block.kind {
            Kind::Number(number) => self.moved.number = Some(number),
            Kind::Hazard => {
                self.moved.events.add(Event::Hazard);
                self.moved.stopped_by = Some(Kind::Hazard);
            }
            Kind::Goal => self.moved.stopped_by = Some(Kind::Goal),
            Kind::Solid | Kind::OneWay => match side {
                Side::Floor => self.meet_floor(&block.area),
                Side::Ceiling => self.meet_ceiling(&block.area),
                Side::Left | Side::Right => self.meet_wall(side, &block),
            },
        }
        if self.moved.stopped_by.is_some() { Progress::Done } else { Progress::More }
    }

    fn meet_floor(&mut self, floor: &Rect) {
        self.body.position = DVec2::new(self.body.position.x.clamp(floor.left, floor.right), floor.top);
        self.land();
    }

    fn land(&mut self) {
        self.body.land(self.now);
        self.body.sides.add(Side::Floor);
        self.moved.events.add(Event::Landed);
    }

    fn meet_ceiling(&mut self, ceiling: &Rect) {
        self.body.position.y = ceiling.bottom;
        if let Some(beside) = self.corner().past_ceiling(Way::of(self.speed_x)) {
            self.nudge(beside);
            return;
        }
        self.body.enter(State::Falling, self.now);
        self.body.sides.add(Side::Ceiling);
        self.moved.events.add(Event::Ceiling);
    }

    fn meet_wall(&mut self, side: Side, wall: &Block) {
        let way = if side == Side::Right { Way::Right } else { Way::Left };
        self.body.position.x = if way == Way::Right { wall.area.left } else { wall.area.right };
        // A jump that can slide up the wall is still climbing it, and a lift now would raise its peak.
        let is_climbing = self.body.state().is_upward() && T::WALLS == Walls::Stop;
        if !is_climbing && let Some(ledge) = self.corner().onto_ledge(way) {
            self.lift_onto(ledge);
            return;
        }
        self.body.sides.add(side);
        if !self.sides_before.contains(side) {
            self.moved.events.add(Event::Wall);
        }
        match T::WALLS {
            Walls::Stop => self.wall = Some(wall.area),
            Walls::Kill => self.moved.stopped_by = Some(wall.kind),
        }
    }

    fn corner(&self) -> Corner<'_, T> {
        Corner { terrain: self.terrain, position: self.body.position, most_shift: self.nudge_left }
    }

    fn lift_onto(&mut self, ledge: DVec2) {
        let lift = ledge.y - self.body.position.y;
        self.nudge(ledge);
        match self.body.state() {
            State::Grounded => self.body.stint.from_y = ledge.y,
            State::Boosting | State::Rising => self.body.stint.from_y += lift,
            State::Falling | State::Terminal => self.land(),
        }
    }

    fn nudge(&mut self, to: DVec2) {
        let shift = to - self.body.position;
        self.nudge_left -= shift.x.abs() + shift.y;
        self.to_x += shift.x;
        self.body.position = to;
        self.moved.events.add(Event::Nudged);
    }
}
