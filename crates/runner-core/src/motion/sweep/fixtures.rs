//! Meeting a fixture, and what that does to the player.

use super::Sweep;
use crate::events::Event;
use crate::motion::contact::{Leg, SKIN};
use crate::motion::fixture::Shape;
use crate::motion::{Fixture, Kind, Side, State, Terrain, Touch};
use crate::rect::Rect;

#[derive(Debug, Clone, Copy)]
pub(super) struct Encounter {
    pub moment: f64,
    pub fixture: Fixture,
}

/// Of fixtures that are met at one moment, which counts first.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Hazard,
    Spring,
    Other,
}

impl Encounter {
    /// The least is met first. A spring comes before any floor that it is flush with.
    fn precedence(&self) -> (f64, Rank, u32) {
        let rank = match self.fixture.shape {
            Shape::Hazard(_) => Rank::Hazard,
            Shape::Spring(_) => Rank::Spring,
            _ => Rank::Other,
        };
        (self.moment, rank, self.fixture.number)
    }
}

impl<T: Terrain> Sweep<'_, T> {
    pub(super) fn platforms_count(&self) -> bool {
        !self.travel.drops() && !self.is_pinned && self.body.state() != State::Climbing
    }

    /// The first fixture along `leg` that changes the player's motion.
    #[inline(never)]
    pub(super) fn first_encounter(&self, leg: &Leg) -> Option<Encounter> {
        let path = leg.path();
        let mut first: Option<Encounter> = None;
        self.terrain.fixtures(|fixture| {
            if path.overlaps(&fixture.bounds)
                && let Some(moment) = self.moment_of(fixture, leg)
            {
                let encounter = Encounter { moment, fixture: *fixture };
                if first.is_none_or(|first| encounter.precedence() < first.precedence()) {
                    first = Some(encounter);
                }
            }
        });
        first
    }

    fn moment_of(&self, fixture: &Fixture, leg: &Leg) -> Option<f64> {
        let ticks_gone = self.terrain.ticks_gone();
        match &fixture.shape {
            // A rider who is level with its top passes over it, whatever rounding says.
            Shape::Incline(incline)
                if self.body.riding.is_some() && incline.area().top <= leg.from.y.min(leg.to.y) + SKIN =>
            {
                None
            }
            Shape::Incline(incline) => incline.landing(leg),
            Shape::Spring(spring) => spring.throw(leg, self.terrain),
            Shape::Platform(_) if !self.platforms_count() || self.body.riding == Some(fixture.number) => None,
            Shape::Platform(mover) => mover.landing(leg, ticks_gone),
            Shape::Hazard(mover) => mover.first_touch(leg, ticks_gone),
            Shape::Ladder(_) | Shape::Coin(_) | Shape::Checkpoint(_) => None,
        }
    }

    #[inline(never)]
    pub(super) fn meet_fixture(&mut self, fixture: &Fixture) {
        match &fixture.shape {
            Shape::Incline(incline) => {
                self.is_pinned |= self.body.riding.is_some();
                self.step_onto(incline.height_at(self.body.position.x));
            }
            Shape::Platform(mover) => {
                self.step_onto(mover.lap(self.terrain.ticks_gone(), self.now).area_at(self.now).top);
            }
            Shape::Spring(spring) => {
                self.body.position.y = spring.area.top;
                self.body.bounce(self.physics, spring.bounce_height, self.now);
                self.body.sides.add(Side::Floor);
                self.moved.events.add(Event::Bounced);
            }
            Shape::Hazard(_) => {
                (self.touch)(Touch::Hazard(fixture.number));
                self.moved.events.add(Event::Hazard);
                self.moved.stopped_by = Some(Kind::Hazard);
            }
            Shape::Ladder(_) | Shape::Coin(_) | Shape::Checkpoint(_) => {}
        }
    }

    /// Which of the things underfoot it goes with is up to the next leg. So one who is standing keeps its very height.
    fn step_onto(&mut self, y: f64) {
        if self.body.state() != State::Grounded {
            self.body.position.y = y;
            self.land();
        }
    }

    /// Reports the coins and checkpoints on `leg`. They cut no leg short, so no bit of the motion depends on them.
    #[inline(never)]
    pub(super) fn touch_along(&mut self, leg: &Leg) {
        let touch = &mut self.touch;
        self.terrain.fixtures(|fixture| {
            let number = fixture.number;
            match &fixture.shape {
                Shape::Coin(area) if leg.first_touch(area).is_some() => touch(Touch::Coin(number)),
                Shape::Checkpoint(area) if let Some(moment) = leg.first_touch(area) => {
                    let was_inside = area.overlaps(&Rect::point(leg.from));
                    touch(Touch::Checkpoint { number, entered_at: (!was_inside).then_some(moment) });
                }
                _ => {}
            }
        });
    }
}
