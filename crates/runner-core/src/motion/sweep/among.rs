//! One leg among fixtures: along whatever holds the player, as far as the first block or fixture that it meets.

use super::fixtures::Encounter;
use super::support::Support;
use super::{Ending, Sweep};
use crate::motion::contact::{Contact, Leg};
use crate::motion::{Block, Kind, Side, State, Terrain};
use crate::rect::without_minus_zero;

impl<T: Terrain> Sweep<'_, T> {
    /// Goes along one leg, and returns whether it met anything. A fixture that it does not meet changes no bit of it.
    #[inline(never)]
    pub(super) fn go_among_fixtures(&mut self) -> bool {
        let (mut leg, mut ending) = self.next_leg_among_fixtures();
        let contact = leg.first_contact(self.terrain, |block| self.counts_among_fixtures(block));
        let encounter = self.first_encounter(&leg).filter(|encounter| comes_first(encounter, contact));
        let moment = encounter.map(|encounter| encounter.moment).or(contact.map(|contact| contact.moment));
        self.go_until(&leg, moment);
        leg.end = self.now;
        leg.to = self.body.position;
        self.touch_along(&leg);
        self.follow_among_fixtures(&leg);
        self.wall = None;

        let has_walked_off_a_floor =
            matches!(ending, Ending::Ledge) && leg.stint.state() == State::Grounded && leg.to.x != leg.from.x;
        if has_walked_off_a_floor && !matches!(self.support(), Support::Floor) {
            ending = Ending::Turn;
        }
        match (encounter, contact) {
            (Some(encounter), _) => self.meet_fixture(&encounter.fixture),
            (None, Some(contact)) => self.meet(contact),
            (None, None) => self.end_leg(ending),
        }
        moment.is_some()
    }

    fn next_leg_among_fixtures(&mut self) -> (Leg, Ending) {
        self.support = if self.body.state() == State::Grounded { self.support() } else { Support::Floor };
        self.body.riding = if let Support::Platform { number, .. } = self.support { Some(number) } else { None };
        match &self.support {
            Support::Incline(incline) => self.leg_along(incline),
            Support::Platform { lap, .. } => self.leg_riding(lap),
            Support::Floor if self.body.state() == State::Climbing => self.leg_climbing(),
            Support::Floor => self.next_leg(),
        }
    }

    fn counts_among_fixtures(&self, block: &Block) -> bool {
        match &self.support {
            Support::Incline(incline) if block.is_floor() && incline.buries(&block.area) => false,
            _ if self.body.state() == State::Climbing && block.kind == Kind::OneWay => {
                !self.ladders().go_below(block.area.top)
            }
            _ => self.counts(block.kind),
        }
    }

    fn follow_among_fixtures(&mut self, leg: &Leg) {
        self.body.highest_y = self.body.highest_y.max(leg.to.y);
        self.body.lift = None;
        match self.support {
            Support::Platform { .. } => self.follow_riding(self.now - leg.start),
            Support::Incline(incline) => {
                self.follow(leg);
                self.body.lift = Some(without_minus_zero(incline.gradient * self.body.speed_x));
            }
            Support::Floor if self.body.state() == State::Climbing => self.follow_climbing(leg),
            Support::Floor => self.follow(leg),
        }
    }
}

/// A fixture wins a tie, except with a wall, or a player sliding down that would land on a spring that is flush in it.
fn comes_first(encounter: &Encounter, contact: Option<Contact>) -> bool {
    contact.is_none_or(|contact| {
        let is_a_wall = contact.block.kind == Kind::Solid && matches!(contact.side, Side::Left | Side::Right);
        encounter.moment < contact.moment || encounter.moment == contact.moment && !is_a_wall
    })
}
