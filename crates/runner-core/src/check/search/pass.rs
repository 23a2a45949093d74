//! One pass over a level, breadth first, on one grid.

use std::collections::VecDeque;
use std::task::Poll;

use rustc_hash::FxHashSet;

use arrayvec::ArrayVec;

use super::store::{Queue, Scrap, Seen};
use super::survey::Survey;
use super::{Finding, Grid};
use crate::check::slice::Slice;
use crate::motion::{Input, State};
use crate::replay::Script;
use crate::world::{Outcome, World};

/// Copying a world and looking up its place take about as long as this many ticks.
const TICKS_TO_LOOK_UP: usize = 8;
/// A waiting world takes as much memory as about this many visited places, so effort limits both.
const PLACES_PER_WAITING_WORLD: usize = 32;
/// This many may wait however small the effort is.
const SPARE_WAITING_WORLDS: usize = 1000;

/// How a place was first reached.
#[derive(Debug, Clone, Copy)]
struct Arrival {
    /// The index of the place before it.
    from: u32,
    keys: Input,
}

/// A piece of a pass's memory.
#[derive(Debug)]
#[expect(dead_code, reason = "it is held only to be dropped in its turn")]
enum Memory {
    Worlds(VecDeque<World>),
    Arrivals(VecDeque<Arrival>),
    Hashes(FxHashSet<u64>),
}

#[derive(Debug)]
pub(super) struct Pass {
    grid: Grid,
    effort: usize,
    seen: Seen,
    /// One for each place, in the order found. The start's is first, and means nothing.
    arrivals: Queue<Arrival>,
    /// The worlds of the places from `next_place` on.
    waiting: Queue<World>,
    next_place: u32,
    /// Once the goal is reached, the way back from it.
    way_back: Option<WayBack>,
    scrap: Scrap<Memory>,
}

impl Pass {
    pub fn new(start: &World, grid: Grid, effort: usize) -> Self {
        let mut pass = Self {
            grid,
            effort,
            seen: Seen::new(),
            arrivals: Queue::new(),
            waiting: Queue::new(),
            next_place: 0,
            way_back: None,
            scrap: Scrap::new(),
        };
        pass.seen.insert(grid.place_of(start), &mut Slice::new());
        pass.arrivals.push(Arrival { from: 0, keys: Input::NONE });
        pass.waiting.push(start.clone());
        pass
    }

    pub fn places(&self) -> usize {
        self.arrivals.len()
    }

    pub fn advance(&mut self, survey: &mut Survey, slice: &mut Slice) -> Poll<Finding> {
        while slice.has_room() {
            if let Some(way_back) = &mut self.way_back {
                return way_back.advance(&self.arrivals, self.grid, slice).map(Finding::Route);
            }
            let Some(world) = self.waiting.pop() else { return Poll::Ready(Finding::NoRoute) };
            if self.is_out_of_effort() {
                return Poll::Ready(Finding::GaveUp);
            }
            self.visit(&world, survey, slice);
        }
        Poll::Pending
    }

    /// Gives back the memory of a pass that is over. If `slice` still has room afterwards, none is left.
    pub fn free(&mut self, slice: &mut Slice) {
        self.waiting.discard_into(&mut self.scrap, Memory::Worlds);
        self.arrivals.discard_into(&mut self.scrap, Memory::Arrivals);
        self.seen.discard_into(&mut self.scrap, Memory::Hashes);
        self.scrap.free(slice);
    }

    fn is_out_of_effort(&self) -> bool {
        let most_waiting = self.effort / PLACES_PER_WAITING_WORLD + SPARE_WAITING_WORLDS;
        self.places() > self.effort || self.waiting.len() > most_waiting
    }

    /// Tries every choice of keys from the next place.
    fn visit(&mut self, from: &World, survey: &mut Survey, slice: &mut Slice) {
        survey.note(from);
        for keys in choices(from) {
            let mut world = from.clone();
            world.step(keys);
            for _ in 1..self.grid.ticks {
                world.step(Input { tap: false, ..keys });
            }
            slice.spend(self.grid.ticks as usize + TICKS_TO_LOOK_UP);

            let arrival = Arrival { from: self.next_place, keys };
            if world.outcome() == Outcome::Finished {
                survey.note(&world);
                self.way_back = Some(WayBack::new(self.places(), world.tick()));
                self.arrivals.push(arrival);
                return;
            }
            if world.outcome() == Outcome::Running && self.seen.insert(self.grid.place_of(&world), slice) {
                self.arrivals.push(arrival);
                self.waiting.push(world);
            }
        }
        self.next_place += 1;
    }
}

/// The keys that could change anything. A press with no jump left would only fill the buffer.
fn choices(world: &World) -> impl Iterator<Item = Input> + use<> {
    let can_jump = world.body().jumps_left(world.physics()) > 0;
    let has_fuel = world.physics().jump.fuel_ticks > 0.0;
    let mut jumps = ArrayVec::<Input, 4>::new();
    jumps.push(Input::NONE);
    if world.body().state() == State::Boosting {
        jumps.push(Input::JUMP);
    }
    if can_jump {
        jumps.push(Input::TAP);
    }
    if can_jump && has_fuel {
        jumps.push(Input { tap: true, ..Input::JUMP });
    }
    jumps.into_iter().flat_map(|jump| [jump, Input { right: true, ..jump }, Input { left: true, ..jump }])
}

/// Follows arrivals from the goal to the start, and then writes their keys down the other way round.
#[derive(Debug)]
struct WayBack {
    place: usize,
    keys_last_first: Vec<Input>,
    route: Script,
    /// The goal may be touched before the last choice's ticks are over.
    route_ticks: u64,
}

impl WayBack {
    fn new(place: usize, route_ticks: u64) -> Self {
        Self { place, keys_last_first: Vec::new(), route: Script::default(), route_ticks }
    }

    fn advance(&mut self, arrivals: &Queue<Arrival>, grid: Grid, slice: &mut Slice) -> Poll<Script> {
        while slice.has_room() {
            slice.spend(TICKS_TO_LOOK_UP);
            if self.place > 0 {
                let arrival = arrivals.get(self.place);
                self.keys_last_first.push(arrival.keys);
                self.place = arrival.from as usize;
            } else if let Some(keys) = self.keys_last_first.pop() {
                let ticks = u64::from(grid.ticks).min(self.route_ticks - self.route.ticks());
                self.route.hold(keys, ticks as u32);
            } else {
                return Poll::Ready(std::mem::take(&mut self.route));
            }
        }
        Poll::Pending
    }
}
