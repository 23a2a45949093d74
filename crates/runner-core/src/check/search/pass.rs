//! One pass over a level, best first, on one grid.

use std::task::Poll;

use glam::DVec2;
use rustc_hash::FxHashSet;

use super::beat::Beats;
use super::choices::choices;
use super::frontier::{Frontier, Slot};
use super::grid::{Fineness, is_flat_out};
use super::slots::Slots;
use super::store::{List, Scrap, Seen};
use super::trail::{Arrival, WayBack};
use super::{Finding, Grid};
use crate::check::slice::Slice;
use crate::motion::{Controls, State};
use crate::random::scramble;
use crate::world::{Moment, Outcome, World};

/// Copying a body and looking up its place take about as long as this many ticks.
const TICKS_TO_LOOK_UP: usize = 8;
/// A waiting place takes as much memory as about this many visited ones, so effort limits both.
const PLACES_PER_WAITING: usize = 12;
/// This many may wait however small the effort is.
const SPARE_WAITING: usize = 1000;
/// The most choices for which keys are held on, to tell a slowly changing speed from its neighbours.
const MOST_CHOICES_HELD: u32 = 240;

/// Setting up a pass takes about as long as this many ticks.
const TICKS_TO_BEGIN: usize = 500;

/// What a pass looks for.
pub(in crate::check) trait Guide {
    /// The lowest is visited first.
    fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64;

    /// The player of `world` is at a place whose turn it is, or has finished the level.
    fn visit(&mut self, world: &World, slice: &mut Slice) -> Visit;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum Visit {
    GoOn,
    /// Nothing that follows from this place is wanted.
    TurnBack,
    Found,
}

/// A place that has been reached, and not yet gone on from.
#[derive(Debug, Clone, Copy)]
struct Waiting {
    /// The index of its arrival.
    place: u32,
    moment: Moment,
}

/// A piece of a pass's memory.
#[derive(Debug)]
#[expect(dead_code, reason = "it is held only to be dropped in its turn")]
enum Memory {
    Waiting(Vec<Slot<Waiting>>),
    Arrivals(Vec<Arrival>),
    Hashes(FxHashSet<u64>),
}

#[derive(Debug)]
pub(super) struct Pass {
    grid: Grid,
    beats: Beats,
    slots: Slots,
    effort: usize,
    /// Where each choice is played.
    world: World,
    seen: Seen,
    /// One for each place, in the order found.
    arrivals: List<Arrival>,
    waiting: Frontier<Waiting>,
    /// Once the guide has found its place, the way back from it.
    way_back: Option<WayBack>,
    scrap: Scrap<Memory>,
}

impl Pass {
    /// `world` is a trial.
    pub fn new(world: World, fineness: Fineness, slots: &Slots, effort: usize) -> Self {
        Self {
            grid: Grid::new(world.setup().tuning(), fineness),
            beats: Beats::new(&world, fineness),
            slots: if matches!(fineness, Fineness::Close | Fineness::Fine) { slots.clone() } else { Slots::default() },
            effort,
            world,
            seen: Seen::new(),
            arrivals: List::new(),
            waiting: Frontier::new(),
            way_back: None,
            scrap: Scrap::new(),
        }
    }

    pub fn begin(&mut self, from: &[Moment], guide: &impl Guide, slice: &mut Slice) {
        slice.spend(TICKS_TO_BEGIN);
        for moment in from {
            self.world.resume(moment);
            self.offer(self.place(Controls::NONE), Arrival::START, guide, slice);
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn places(&self) -> usize {
        self.arrivals.len()
    }

    pub fn advance(&mut self, guide: &mut impl Guide, slice: &mut Slice) -> Poll<Finding> {
        while slice.has_room() {
            if let Some(way_back) = &mut self.way_back {
                return way_back.advance(&self.arrivals, slice).map(Finding::Route);
            }
            let Some(from) = self.waiting.pop() else { return Poll::Ready(Finding::NoRoute) };
            if self.is_out_of_effort() {
                return Poll::Ready(Finding::GaveUp);
            }
            self.visit(&from, guide, slice);
        }
        Poll::Pending
    }

    /// Gives back its memory, and its world.
    pub async fn end(mut self, slice: &mut Slice) -> World {
        self.waiting.take_slots().discard_into(&mut self.scrap, Memory::Waiting);
        self.arrivals.discard_into(&mut self.scrap, Memory::Arrivals);
        self.seen.discard_into(&mut self.scrap, Memory::Hashes);
        slice.finish(|slice| self.scrap.free(slice)).await;
        self.world
    }

    fn is_out_of_effort(&self) -> bool {
        self.places() > self.effort || self.waiting.len() > self.effort / PLACES_PER_WAITING + SPARE_WAITING
    }

    /// Tries every choice of keys from a place.
    fn visit(&mut self, from: &Waiting, guide: &mut impl Guide, slice: &mut Slice) {
        self.world.resume(&from.moment);
        slice.spend(TICKS_TO_LOOK_UP);
        match guide.visit(&self.world, slice) {
            Visit::GoOn => {}
            Visit::TurnBack => return,
            Visit::Found => {
                self.way_back = Some(WayBack::new(from.place));
                return;
            }
        }
        for keys in choices(&self.world) {
            self.try_keys(from, keys, guide, slice);
            if self.world.outcome() == Outcome::Finished && guide.visit(&self.world, slice) == Visit::Found {
                let goal = self.arrivals.push(self.arrival(from, keys));
                self.way_back = Some(WayBack::new(goal));
                return;
            }
        }
    }

    /// Plays one choice. A speed that changes slowly would merge with its neighbours at every choice, and so never build
    /// up. So the keys stay down until they lead to a new place, or to another band of speeds. A run-up goes on even then, since
    /// each merge may lose it a cell. So too for waiting, riding and climbing, which can all be slower than a cell a choice.
    fn try_keys(&mut self, from: &Waiting, keys: Controls, guide: &impl Guide, slice: &mut Slice) {
        self.world.resume(&from.moment);
        let band = self.grid.band_of(&from.moment.body, self.world.physics());
        let lingers_at = self.may_linger(keys).then(|| self.place(keys));
        let mut controls = keys;
        for _ in 0..MOST_CHOICES_HELD {
            let mut speed_before = 0.0;
            for _ in 0..self.grid.ticks {
                speed_before = self.world.body().momentum;
                self.world.step_with(controls);
                controls = keys.held_on();
            }
            slice.spend(self.grid.ticks as usize + TICKS_TO_LOOK_UP);
            if self.world.outcome() != Outcome::Running {
                return;
            }
            let place = self.place(keys);
            if self.offer(place, self.arrival(from, keys), guide, slice) {
                return;
            }
            let body = self.world.body();
            let physics = self.world.physics();
            let is_building_up = physics.foot.has_momentum() && body.momentum != speed_before;
            let is_a_run_up = body.state() == State::Grounded && is_flat_out(body, physics, keys);
            let gathers_speed = is_building_up && (is_a_run_up || self.grid.band_of(body, physics) == band);
            let lingers = lingers_at == Some(place) && self.may_linger(keys);
            if !gathers_speed && !lingers {
                return;
            }
        }
    }

    /// Whether these keys, held, will take the player to another place in the end, however slowly.
    fn may_linger(&self, keys: Controls) -> bool {
        let body = self.world.body();
        match body.state() {
            State::Climbing if keys != Controls::NONE => true,
            State::Grounded | State::Climbing => keys == Controls::NONE && self.beats.of(&self.world).is_some(),
            _ => false,
        }
    }

    /// A hash of the place where the player now is. `keys` led to it.
    fn place(&self, keys: Controls) -> u64 {
        let spot = self.grid.place_of(self.world.body(), self.world.physics(), keys)
            ^ self.slots.bits(self.world.body().position.x);
        self.beats.of(&self.world).map_or(spot, |beat| scramble(spot ^ beat))
    }

    fn arrival(&self, from: &Waiting, keys: Controls) -> Arrival {
        Arrival { from: from.place, keys, ticks: (self.world.tick() - from.moment.tick) as u32 }
    }

    /// Keeps the place where the player now is, if it is new.
    fn offer(&mut self, place: u64, arrival: Arrival, guide: &impl Guide, slice: &mut Slice) -> bool {
        let is_new = self.seen.insert(place, slice);
        if is_new {
            let moment = self.world.moment();
            let place = self.arrivals.push(arrival);
            self.waiting.push(guide.rank(moment.tick, moment.body.position, &self.grid), Waiting { place, moment });
        }
        is_new
    }
}
