//! Moves a body through one tick, leg by leg, taking each contact and change of phase at its exact moment.

mod among;
mod climb;
mod fixtures;
mod legs;
mod meet;
mod ride;
mod support;
mod travel;

pub(super) use travel::Drive;

use self::climb::Hindrance;
use self::support::Support;
use self::travel::Travel;
use super::contact::Leg;
use super::side::Sides;
use super::wall::wall_beside;
use super::{Body, Kind, Physics, State, Terrain, Touch};
use crate::events::{Event, Events};
use crate::rect::Rect;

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
    pub(super) fn sweep<T: Terrain>(
        &mut self,
        physics: &Physics,
        drive: Drive,
        terrain: &T,
        touch: &mut dyn FnMut(Touch),
        moved: Moved,
    ) -> Moved {
        let mut sweep = Sweep {
            travel: Travel::new(self, physics, drive),
            sides_before: std::mem::replace(&mut self.sides, Sides::NONE),
            body: self,
            physics,
            terrain,
            now: 0.0,
            nudge_left: physics.corner_correction,
            wall: None,
            support: Support::Floor,
            hindrance: None,
            is_pinned: false,
            touch,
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
    Phase,
    /// The player goes on another way: its stride, its wall or what it stands on has ended or turned.
    Turn,
    /// The floor, or the ladder, runs out.
    Ledge,
    TopRung,
}

struct Sweep<'a, T> {
    body: &'a mut Body,
    physics: &'a Physics,
    terrain: &'a T,
    /// How far into the tick, from 0 to 1.
    now: f64,
    travel: Travel,
    /// What is left of `cornerCorrection` for this tick.
    nudge_left: f64,
    /// The wall that the next leg goes along.
    wall: Option<Rect>,
    /// What the current leg goes along, if the player is grounded.
    support: Support,
    hindrance: Option<Hindrance>,
    /// A platform has carried the player into a ceiling or a slope, so none holds it for the rest of the tick.
    is_pinned: bool,
    touch: &'a mut dyn FnMut(Touch),
    sides_before: Sides,
    moved: Moved,
}

impl<T: Terrain> Sweep<'_, T> {
    #[inline]
    fn advance(&mut self) -> Progress {
        if self.physics.wall.can_slide() && self.body.state().is_downward() {
            self.start_or_stop_sliding();
        }
        let has_met_something =
            if self.terrain.has_fixtures() { self.go_among_fixtures() } else { self.go_among_blocks() };
        if self.moved.stopped_by.is_some() || !has_met_something && self.now >= 1.0 {
            return Progress::Done;
        }
        self.travel.steer(self.body, self.physics, self.now);
        Progress::More
    }

    /// Goes along one leg, and returns whether it met anything.
    #[inline]
    fn go_among_blocks(&mut self) -> bool {
        let (leg, ending) = self.next_leg();
        let contact = leg.first_contact(self.terrain, |block| self.counts(block.kind));
        self.go_until(&leg, contact.map(|contact| contact.moment));
        self.follow(&leg);
        self.wall = None;
        match contact {
            Some(contact) => self.meet(contact),
            None => self.end_leg(ending),
        }
        contact.is_some()
    }

    /// Moves the body to a `moment` of the leg, or to its end.
    #[inline]
    fn go_until(&mut self, leg: &Leg, moment: Option<f64>) {
        self.now = moment.unwrap_or(leg.end);
        self.body.position = moment.map_or(leg.to, |moment| leg.position_at(moment));
    }

    /// Takes in the leg so far, apart from the change of place.
    #[inline]
    fn follow(&mut self, leg: &Leg) {
        if self.wall.is_some() {
            self.travel.wait(self.body, self.now);
        } else {
            self.travel.follow(self.body, self.now - leg.start);
        }
    }

    #[inline]
    fn end_leg(&mut self, ending: Ending) {
        match ending {
            Ending::Tick | Ending::Turn => {}
            Ending::Phase => self.enter_next_phase(),
            Ending::TopRung => self.land(),
            Ending::Ledge => self.lose_footing(),
        }
    }

    fn lose_footing(&mut self) {
        if self.body.state() == State::Climbing {
            self.body.speed_x = 0.0;
        }
        if self.travel.drops() && self.is_on_a_one_way_box() {
            // A drop is no slip, so it gets no coyote time.
            self.body.fly_on(self.physics, 0.0, self.now);
            self.moved.events.add(Event::Dropped);
        } else {
            // Ground that stops the player at once has done so, even at its very edge. Or the air would carry it back.
            if self.travel.stride().heading().is_none() {
                self.body.momentum = 0.0;
            }
            self.body.leave_ledge(self.physics, self.now);
        }
    }

    /// Whether a block of this kind can be met, or stood on.
    #[inline]
    fn counts(&self, kind: Kind) -> bool {
        match kind {
            Kind::Number(_) => self.moved.number.is_none(),
            Kind::OneWay => !self.travel.drops(),
            Kind::Solid | Kind::Spring | Kind::Hazard | Kind::Goal => true,
        }
    }

    #[inline]
    fn enter_next_phase(&mut self) {
        let was_upward = self.body.state().is_upward();
        self.body.fly_on(self.physics, self.body.stint.phase.end_speed, self.now);
        if was_upward && self.body.state().is_downward() {
            self.moved.events.add(Event::Apex);
        }
    }

    /// On the way down, the player slides for as long as it pushes against a wall.
    #[inline(never)]
    fn start_or_stop_sliding(&mut self) {
        let heading = self.travel.stride().heading();
        let pushed_way = self.travel.pushed_way().filter(|&way| heading != Some(way.opposite()));
        let wall = pushed_way.and_then(|way| wall_beside(self.terrain, self.body.position, way));
        // With no control in the air, no contact will come to say where the wall ends.
        if heading.is_none() {
            self.wall = wall;
        }
        if wall.is_some() == (self.body.state() == State::Sliding) {
            return;
        }
        let Physics { jump, wall: moves, .. } = self.physics;
        let speed = self.body.stint.speed_at(self.now).min(0.0);
        let leap = self.body.leap;
        let phase = if wall.is_some() { jump.slide(speed, moves.slide_speed, leap) } else { jump.fly(speed, leap) };
        self.body.enter(phase, self.now);
    }
}
