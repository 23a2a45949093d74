//! One pass over a level, best first, on one grid.

use std::task::Poll;

use rustc_hash::FxHashSet;

use super::beat::Beats;
use super::choices::choices;
use super::compass::Compass;
use super::frontier::{Frontier, Slot};
use super::grid::{Fineness, is_flat_out};
use super::store::{List, Scrap, Seen};
use super::survey::Survey;
use super::trail::{Arrival, WayBack};
use super::{Finding, Grid};
use crate::check::slice::Slice;
use crate::motion::{Body, Controls, State};
use crate::random::scramble;
use crate::world::{Outcome, World};

/// Copying a body and looking up its place take about as long as this many ticks.
const TICKS_TO_LOOK_UP: usize = 8;
/// A waiting place takes as much memory as about this many visited ones, so effort limits both.
const PLACES_PER_WAITING: usize = 12;
/// This many may wait however small the effort is.
const SPARE_WAITING: usize = 1000;
/// The most choices for which keys are held on, to tell a slowly changing speed from its neighbours.
const MOST_CHOICES_HELD: u32 = 240;

/// A place that has been reached, and not yet gone on from.
#[derive(Debug, Clone, Copy)]
struct Waiting {
    /// The index of its arrival.
    place: u32,
    tick: u64,
    body: Body,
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
    effort: usize,
    /// Where each choice is played.
    world: World,
    seen: Seen,
    /// One for each place, in the order found.
    arrivals: List<Arrival>,
    waiting: Frontier<Waiting>,
    /// Once the goal is reached, the way back from it.
    way_back: Option<WayBack>,
    scrap: Scrap<Memory>,
}

impl Pass {
    pub fn new(start: World, fineness: Fineness, compass: &Compass, effort: usize) -> Self {
        let mut pass = Self {
            grid: Grid::new(start.setup().tuning(), fineness),
            beats: Beats::new(&start, fineness),
            effort,
            world: start.into_trial(),
            seen: Seen::new(),
            arrivals: List::new(),
            waiting: Frontier::new(),
            way_back: None,
            scrap: Scrap::new(),
        };
        pass.offer(pass.place(Controls::NONE), Arrival::START, compass, &mut Slice::new());
        pass
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn places(&self) -> usize {
        self.arrivals.len()
    }

    pub fn advance(&mut self, compass: &Compass, survey: &mut Survey, slice: &mut Slice) -> Poll<Finding> {
        while slice.has_room() {
            if let Some(way_back) = &mut self.way_back {
                return way_back.advance(&self.arrivals, slice).map(Finding::Route);
            }
            let Some(from) = self.waiting.pop() else { return Poll::Ready(Finding::NoRoute) };
            if self.is_out_of_effort() {
                return Poll::Ready(Finding::GaveUp);
            }
            self.visit(&from, compass, survey, slice);
        }
        Poll::Pending
    }

    /// Gives back the memory of a pass that is over. If `slice` still has room afterwards, none is left.
    pub fn free(&mut self, slice: &mut Slice) {
        self.waiting.take_slots().discard_into(&mut self.scrap, Memory::Waiting);
        self.arrivals.discard_into(&mut self.scrap, Memory::Arrivals);
        self.seen.discard_into(&mut self.scrap, Memory::Hashes);
        self.scrap.free(slice);
    }

    fn is_out_of_effort(&self) -> bool {
        self.places() > self.effort || self.waiting.len() > self.effort / PLACES_PER_WAITING + SPARE_WAITING
    }

    /// Tries every choice of keys from a place.
    fn visit(&mut self, from: &Waiting, compass: &Compass, survey: &mut Survey, slice: &mut Slice) {
        survey.note(&from.body);
        self.world.resume(from.tick, &from.body);
        for keys in choices(&self.world) {
            self.try_keys(from, keys, compass, slice);
            if self.world.outcome() == Outcome::Finished {
                survey.note(self.world.body());
                let goal = self.arrivals.push(self.arrival(from, keys));
                self.way_back = Some(WayBack::new(goal));
                return;
            }
        }
    }

    /// Plays one choice. A speed that changes slowly would merge with its neighbours at every choice, and so never build
    /// up. So the keys stay down until they lead to a new place, or to another band of speeds. A run-up goes on even then, since
    /// each merge may lose it a cell. So too for waiting, riding and climbing, which can all be slower than a cell a choice.
    fn try_keys(&mut self, from: &Waiting, keys: Controls, compass: &Compass, slice: &mut Slice) {
        self.world.resume(from.tick, &from.body);
        let band = self.grid.band_of(&from.body, self.world.physics());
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
            if self.offer(place, self.arrival(from, keys), compass, slice) {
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
        let spot = self.grid.place_of(self.world.body(), self.world.physics(), keys);
        self.beats.of(&self.world).map_or(spot, |beat| scramble(spot ^ beat))
    }

    fn arrival(&self, from: &Waiting, keys: Controls) -> Arrival {
        Arrival { from: from.place, keys, ticks: (self.world.tick() - from.tick) as u32 }
    }

    /// Keeps the place where the player now is, if it is new.
    fn offer(&mut self, place: u64, arrival: Arrival, compass: &Compass, slice: &mut Slice) -> bool {
        let body = self.world.body();
        let is_new = self.seen.insert(place, slice);
        if is_new {
            let tick = self.world.tick();
            let place = self.arrivals.push(arrival);
            self.waiting.push(compass.rank(tick, body.position, &self.grid), Waiting { place, tick, body: *body });
        }
        is_new
    }
}
