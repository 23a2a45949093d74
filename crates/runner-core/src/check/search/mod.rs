//! Looks for a route through a level, best first, on the real step.

mod beat;
mod chart;
mod choices;
mod compass;
mod frontier;
mod grid;
mod inquiry;
mod pass;
mod plan;
mod scout;
mod slots;
mod store;
mod survey;
mod trail;

use std::sync::atomic::Ordering;
use std::task::{Poll, ready};

pub(super) use compass::{Compass, rank};
use glam::DVec2;
pub use grid::Grid;
pub(super) use inquiry::{Inquiry, RouteWanted, Terms};
pub(super) use pass::{Guide, Visit};
pub(super) use scout::{Extent, Scout};

use super::atlas::Missed;
use super::slice::{Job, Slice};
use crate::rect::Rect;
use crate::replay::Script;
use crate::text::{Problem, Problems};
use crate::world::{Outcome, Setup, World};

/// Places that each pass of a search visits before it gives up, unless told otherwise.
pub const DEFAULT_EFFORT: usize = 12_000_000;

/// What a search found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    /// These inputs finish the level.
    Route(Script),
    /// There is none, or none on its finest grid. [`Search::proved`] says which.
    NoRoute,
    /// It ran out of effort, or was told to stop, with places left to try.
    GaveUp,
    /// There is nothing to look for.
    NoGoal,
}

/// The result of [`search`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Search {
    /// What it found.
    pub finding: Finding,
    /// It found no route, and no keys at all could win without dying.
    pub proved: bool,
    /// Where it found no route, what the player cannot get to.
    pub missed: Option<Missed>,
    /// The grid of the last pass.
    pub grid: Grid,
    /// Places visited in the last pass. A proof visits none.
    pub places: usize,
    /// The player's position nearest to the goal.
    pub nearest: DVec2,
    /// The same, among places where the player stood.
    pub nearest_standing: DVec2,
    /// Areas that together cover every position reached, in rows from the bottom.
    pub reached: Vec<Rect>,
    /// Why there is no route, if that shows without a search.
    pub flaw: Option<Problem>,
}

impl Search {
    /// Whether the level can be finished; `None` if the search cannot say.
    pub fn winnable(&self) -> Option<bool> {
        match self.finding {
            Finding::Route(_) => Some(true),
            Finding::NoRoute => Some(false),
            Finding::GaveUp | Finding::NoGoal => None,
        }
    }

    /// The inputs that it found, for the bot to play, or why there are none. `setup` is what was searched.
    pub fn into_route(self, setup: &Setup) -> Result<Script, Problems> {
        let reason = match self.finding {
            Finding::Route(script) => return Ok(script),
            _ if let Some(flaw) = self.flaw => return Err(flaw.into()),
            Finding::NoGoal => "it has no goal",
            Finding::NoRoute if self.proved => "the goal is out of reach",
            Finding::NoRoute | Finding::GaveUp => "it found no route to the goal",
        };
        let name = setup.level().map_or("", |level| level.name());
        let mut fault = format!("the bot cannot play this level: {reason}");
        if let Some(caveat) = setup.level().and_then(|level| level.drawing()?.caveat()) {
            fault += &format!(", but some of the map was {caveat}");
        }
        Err(Problem::new(name, fault, "play it with keys or a script; `verify --level` says more").into())
    }
}

/// Tries to prove that the level of `setup` has no route. Failing that, it searches on a coarse grid and, for as long
/// as that finds no route, on a finer one.
///
/// Each pass visits at most `effort` places. `keep_going` is asked now and then, so that another thread can cancel.
pub fn search(setup: &Setup, effort: usize, mut keep_going: impl FnMut() -> bool) -> Result<Search, Problems> {
    let mut searcher = Searcher::new(setup, effort)?;
    loop {
        if !searcher.terms.is_cancelled.load(Ordering::Relaxed) && !keep_going() {
            searcher.terms.is_cancelled.store(true, Ordering::Relaxed);
        }
        if let Poll::Ready(search) = searcher.advance() {
            return Ok(search);
        }
    }
}

/// Inputs that finish the level of `setup`, for the bot to play, or why there are none.
pub fn route(setup: &Setup) -> Result<Script, Problems> {
    search(setup, DEFAULT_EFFORT, || true)?.into_route(setup)
}

/// A [`search`] that can stop and go on, for a caller that has frames to draw.
///
/// Dropping one that is under way frees all of its memory at once.
#[derive(Debug)]
pub struct Searcher {
    start: World,
    terms: Terms,
    job: Option<Job<Search>>,
}

impl Searcher {
    /// A search that has not begun, or why `setup` cannot be played. Each pass visits at most `effort` places.
    pub fn new(setup: &Setup, effort: usize) -> Result<Self, Problems> {
        Ok(Self { start: World::new(setup.clone())?, terms: Terms::new(effort, RouteWanted::QuickRoute), job: None })
    }

    /// A search from where the player of `world` now is, whose route goes on from there.
    ///
    /// `None` in the air, and once the run is over.
    pub fn from_here(world: &World, effort: usize) -> Option<Self> {
        let has_a_footing = world.outcome() == Outcome::Running && !world.body().state().is_in_flight();
        has_a_footing.then(|| Self {
            start: world.clone(),
            terms: Terms::new(effort, RouteWanted::AnyRoute),
            job: None,
        })
    }

    /// Does about 0.2 ms of the search, the same part on every machine. After the result, it starts over.
    pub fn advance(&mut self) -> Poll<Search> {
        let job = self.job.get_or_insert_with(|| {
            let start = self.start.clone();
            let terms = self.terms.clone();
            Job::new(async move { Inquiry::make(&start, &terms, &mut Slice::new()).await.search })
        });
        let search = ready!(job.advance());
        self.job = None;
        Poll::Ready(search)
    }
}
