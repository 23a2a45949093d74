//! Finds the most forgiving route, one move at a time.
//!
//! It grows outward from the start, always by the move that keeps the largest window. Each move is practised only when
//! it might be that one, and from the very state that the move before it ended in, so the moves join into one script.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::attempt::{Attempt, Ending};
use super::bridge::{attempt_of, bridge};
use super::practice::{Diligence, Practice, polish};
use super::span::{Care, longest_window};
use super::terminus::Terminus;
use crate::check::atlas::Atlas;
use crate::check::rest::{Grounds, Stand};
use crate::check::search::{Compass, Scout};
use crate::check::slice::Slice;
use crate::random::{Purpose, Stream};
use crate::replay::Script;
use crate::world::{Moment, Outcome, World};

/// Of routes with the same window, it takes the cheapest. A move costs its time, and this many seconds over its window.
const COST_OF_A_WINDOW: f64 = 0.5;
/// What each flight that is still to come is taken to cost. More heads for the goal sooner.
const SECONDS_A_FLIGHT: f64 = 3.0;
/// How many times as long as the compass says a person takes over the rest of the way.
const SLOWER_THAN_THE_COMPASS: f64 = 2.0;
/// What a second, or a last, round of practice may be hoped to multiply a window by.
const SECOND_ROUND_GAIN: f64 = 1.5;
const LAST_ROUND_GAIN: f64 = 1.25;
/// No move with a smaller window is taken until each other has had a second, or a last, round of practice.
const SECOND_ROUND_SECONDS: f64 = 0.25;
const LAST_ROUND_SECONDS: f64 = 0.12;
/// A move with more key changes than this is not measured, and counts as having a window of one tick.
const MOST_CHANGES_MEASURED: usize = 200;
/// How many stops a search for a move is made from, before the quick route is taken as one move.
const MOST_BRIDGES_TRIED: usize = 3;

/// A move that was taken.
#[derive(Debug)]
pub(super) struct Taken {
    /// The index of the stop that it starts from.
    from: usize,
    pub attempt: Attempt,
    pub keys: Script,
    pub window: i64,
}

/// Where a route has got to.
#[derive(Debug)]
struct Stop {
    /// `None` at the start.
    taken: Option<Taken>,
    rest: Moment,
    /// `None` at the goal, and at a start that the player cannot rest at.
    practice: Option<Practice>,
    /// Of the route so far.
    window: i64,
    cost_seconds: f64,
}

/// How much is known of a move.
#[derive(Debug)]
enum Known {
    ToPractise(Diligence),
    /// With its window, which is no larger than that.
    Estimated(Attempt, i64),
    Measured(Attempt, i64),
}

#[derive(Debug)]
struct Lead {
    from: usize,
    to: Terminus,
    known: Known,
}

/// The least is taken up first: by its window, by its cost in milliseconds, and then the oldest.
type Priority = (Reverse<i64>, u64, usize);

pub(super) struct Router<'a> {
    grounds: Grounds<'a>,
    compass: &'a Compass,
    random: Stream,
    stops: Vec<Stop>,
    /// The index of the stop at each terminus that has one.
    reached: BTreeMap<Terminus, usize>,
    leads: BTreeMap<Priority, Lead>,
    lead_count: usize,
    /// Each stop's index with each terminus that a lead was made for.
    led: BTreeSet<(usize, Terminus)>,
}

impl<'a> Router<'a> {
    pub fn new(start: &World, atlas: &'a Atlas, compass: &'a Compass) -> Self {
        Self {
            grounds: Grounds::new(atlas, start),
            compass,
            random: Stream::new(0, Purpose::Moves),
            stops: Vec::new(),
            reached: BTreeMap::new(),
            leads: BTreeMap::new(),
            lead_count: 0,
            led: BTreeSet::new(),
        }
    }

    /// The keys before the first move, and the moves.
    pub async fn find(
        &mut self,
        scout: &mut Scout,
        quick: &Script,
        slice: &mut Slice,
    ) -> Option<(Script, Vec<&Taken>)> {
        let start = self.grounds.world.moment();
        let stands_on_the_way = self.stands_on(quick, slice).await;
        self.add_stop(None, start, None);

        // A player who begins in the air first comes down.
        let mut opening = Script::default();
        self.grounds.world.resume(&start);
        if let Some(stand) = self.grounds.settle(&mut opening, slice) {
            self.add_stop(Some(stand), self.grounds.world.moment(), None);
        } else if self.grounds.world.outcome() == Outcome::Finished {
            return Some((opening, Vec::new()));
        }

        while !self.reached.contains_key(&Terminus::GOAL) {
            match self.leads.pop_first() {
                Some((_, lead)) => self.take_up(lead, slice).await,
                None => self.bridge_on(scout, &stands_on_the_way, quick, slice).await?,
            }
        }
        let mut stop = self.reached[&Terminus::GOAL];
        let mut moves = Vec::new();
        while let Some(taken) = &self.stops[stop].taken {
            moves.insert(0, taken);
            stop = taken.from;
        }
        Some((if stop == 0 { Script::default() } else { opening }, moves))
    }

    /// Those that `script` touches, in order.
    async fn stands_on(&mut self, script: &Script, slice: &mut Slice) -> Vec<Stand> {
        let mut stands = Vec::new();
        let mut controls = Script::default();
        for keys in script.controls() {
            self.grounds.step(keys, &mut controls, slice);
            let body = *self.grounds.world.body();
            stands.extend(self.grounds.stand_of(&body).filter(|stand| stands.last() != Some(stand)));
            slice.pause().await;
        }
        stands
    }

    fn add_stop(&mut self, stand: Option<Stand>, rest: Moment, taken: Option<Taken>) {
        let index = self.stops.len();
        let (window, cost_seconds) = match &taken {
            Some(taken) => {
                let before = &self.stops[taken.from];
                (before.window.min(taken.window), before.cost_seconds + self.cost(taken.attempt.ticks(), taken.window))
            }
            None => (longest_window(&self.grounds), 0.0),
        };
        let ending = stand.map(Ending::Rest).or(taken.as_ref().map(|taken| taken.attempt.ending));
        if let Some(ending) = ending {
            self.reached.entry(Terminus::of(&self.grounds, ending, rest.tick)).or_insert(index);
        }
        let practice = stand.map(|stand| Practice { stand, rest, seeds: BTreeMap::new() });
        self.stops.push(Stop { taken, rest, practice, window, cost_seconds });
        let Some(stand) = stand else { return };
        for site in self.grounds.atlas.leads_by_relays(stand.site).into_iter().chain([stand.site]) {
            for terminus in Terminus::all_on(&mut self.grounds, site) {
                self.lead_to(index, terminus);
            }
        }
    }

    fn cost(&self, ticks: i64, window: i64) -> f64 {
        let tick_rate = self.grounds.world.physics().tick_rate;
        ticks as f64 / tick_rate + COST_OF_A_WINDOW * tick_rate / window as f64
    }

    fn lead_to(&mut self, from: usize, to: Terminus) {
        if self.led.insert((from, to)) {
            self.add_lead(Lead { from, to, known: Known::ToPractise(Diligence::First) }, self.stops[from].window);
        }
    }

    /// `window` is the best that may be hoped of it.
    fn add_lead(&mut self, lead: Lead, window: i64) {
        let atlas = self.grounds.atlas;
        let Some(site) = lead.to.site(&self.grounds).filter(|_| !self.reached.contains_key(&lead.to)) else { return };
        let Some(flights) = atlas.flights_to_go(site) else { return };
        let physics = self.grounds.world.physics();
        let from = &self.stops[lead.from];
        let nearest = atlas.site(site).area.nearest_to(from.rest.body.position);
        let ticks = match &lead.known {
            Known::Estimated(attempt, _) | Known::Measured(attempt, _) => attempt.ticks(),
            Known::ToPractise(_) => (nearest.distance(from.rest.body.position) / physics.foot.walk_speed) as i64,
        };
        let to_come = SECONDS_A_FLIGHT * f64::from(flights)
            + SLOWER_THAN_THE_COMPASS * self.compass.ticks_left(nearest) / physics.tick_rate;
        let seconds = from.cost_seconds + self.cost(ticks, window) + to_come;
        self.lead_count += 1;
        self.leads.insert((Reverse(window.min(from.window)), (seconds * 1000.0) as u64, self.lead_count), lead);
    }

    async fn take_up(&mut self, Lead { from, to, known }: Lead, slice: &mut Slice) {
        slice.spend(1);
        slice.pause().await;
        match known {
            _ if self.reached.contains_key(&to) => {}
            Known::ToPractise(diligence) => self.practise(from, to, diligence, slice).await,
            Known::Estimated(mut attempt, estimate) => {
                let window = attempt.window(&mut self.grounds, estimate, Care::EveryTick, slice).await;
                attempt.spot = attempt.spot.light_copy();
                self.add_lead(Lead { from, to, known: Known::Measured(attempt, window) }, window);
            }
            Known::Measured(attempt, window) => {
                if self.take(from, attempt, window, slice).is_some() {
                    self.reached.entry(to).or_insert(self.stops.len() - 1);
                }
            }
        }
    }

    async fn practise(&mut self, from: usize, to: Terminus, diligence: Diligence, slice: &mut Slice) {
        let Some(practice) = &mut self.stops[from].practice else { return };
        let best = practice.best_way(&mut self.grounds, to, diligence, &mut self.random, slice).await;
        for terminus in practice.seeds.keys().copied().collect::<Vec<_>>() {
            self.lead_to(from, terminus);
        }
        let window = best.as_ref().map_or(0, |&(_, window)| window);
        if let Some((attempt, _)) = best {
            self.add_lead(Lead { from, to, known: Known::Estimated(attempt, window) }, window);
        }
        let (next, least_seconds, gain) = match diligence {
            Diligence::First => (Diligence::Second, SECOND_ROUND_SECONDS, SECOND_ROUND_GAIN),
            Diligence::Second => (Diligence::Last, LAST_ROUND_SECONDS, LAST_ROUND_GAIN),
            Diligence::Last => return,
        };
        let hope = self.grounds.ticks(least_seconds).max((gain * window as f64) as i64);
        // A tight move is worth a second round even on a route that has a tighter one.
        let is_tight = diligence == Diligence::First && (1..self.grounds.ticks(SECOND_ROUND_SECONDS)).contains(&window);
        if is_tight || window < self.stops[from].window.min(hope) {
            self.add_lead(Lead { from, to, known: Known::ToPractise(next) }, hope);
        }
    }

    fn take(&mut self, from: usize, attempt: Attempt, window: i64, slice: &mut Slice) -> Option<()> {
        self.grounds.world.resume(&self.stops[from].rest);
        let keys = attempt.perform(&mut self.grounds, slice)?;
        let stand = if let Ending::Rest(stand) = attempt.ending { Some(stand) } else { None };
        self.add_stop(stand, self.grounds.world.moment(), Some(Taken { from, attempt, keys, window }));
        Some(())
    }

    /// Practice has found no way on. The quick route has one, from the last stand on it that has been reached.
    async fn bridge_on(&mut self, scout: &mut Scout, way: &[Stand], quick: &Script, slice: &mut Slice) -> Option<()> {
        let stand_of = |stop: &Stop| stop.practice.as_ref().map(|practice| practice.stand);
        let stops: BTreeMap<_, _> = self.stops.iter().map(stand_of).zip(0..).collect();
        let on_the_way = way.iter().enumerate().filter_map(|(order, &stand)| Some((order, *stops.get(&Some(stand))?)));
        let sources: Vec<(usize, usize)> = [(0, 0)].into_iter().chain(on_the_way).rev().collect();
        let ahead = way[sources[0].0..].iter().filter(|&&stand| !stops.contains_key(&Some(stand)));
        let wanted = ahead.copied().collect();
        for &(_, from) in sources.iter().take(MOST_BRIDGES_TRIED) {
            let source = (stand_of(&self.stops[from]), self.stops[from].rest);
            if let Some(attempt) = bridge(&mut self.grounds, scout, self.compass, source, &wanted, slice).await
                && self.take_as_found(from, attempt, slice).await.is_some()
            {
                return Some(());
            }
        }
        let attempt = attempt_of(&mut self.grounds, None, self.stops[0].rest, quick, slice)?;
        self.take_as_found(0, attempt, slice).await
    }

    async fn take_as_found(&mut self, from: usize, mut attempt: Attempt, slice: &mut Slice) -> Option<()> {
        let mut window = 1;
        if attempt.plan.changes.len() <= MOST_CHANGES_MEASURED {
            attempt.simplify(&mut self.grounds, slice).await;
            // Leaving out one change can make another needless.
            attempt.simplify(&mut self.grounds, slice).await;
            slice.set_budget(Diligence::Last.budget());
            (attempt, window) = polish(&mut self.grounds, attempt, &self.stops[from].rest, slice).await;
            window = attempt.window(&mut self.grounds, window, Care::EveryTick, slice).await;
        }
        self.take(from, attempt, window, slice)
    }
}
