//! Looks for a route through a level, best first, on the real step.

mod beat;
mod chart;
mod choices;
mod compass;
mod frontier;
mod grid;
mod pass;
mod plan;
mod store;
mod survey;
mod trail;

use std::task::{Poll, ready};

use glam::DVec2;
pub use grid::Grid;

use self::compass::Compass;
use self::pass::Pass;
use self::plan::{Stage, Walker};
use self::survey::Survey;
use super::moved_start::MovedStart;
use super::slice::Slice;
use crate::level::Level;
use crate::limits;
use crate::rect::Rect;
use crate::replay::Script;
use crate::text::{Problem, Problems};
use crate::world::{Setup, World};

/// Places that each pass of a search visits before it gives up, unless told otherwise.
pub const DEFAULT_EFFORT: usize = 12_000_000;

/// What a search found.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Finding {
    /// These inputs finish the level.
    Route(Script),
    /// It visited every place that can be reached on the fine grid, and none touches the goal.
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
    /// The grid of the last pass.
    pub grid: Grid,
    /// Places visited in the last pass.
    pub places: usize,
    /// The player's position nearest to the goal.
    pub nearest: DVec2,
    /// The same, among places where the player stood.
    pub nearest_standing: DVec2,
    /// Squares that together cover every position reached, in rows from the bottom.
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

/// Searches the level of `setup` on a coarse grid and, for as long as that finds no route, on a finer one.
///
/// Each pass visits at most `effort` places. `keep_going` is asked now and then, so that another thread can cancel.
pub fn search(setup: &Setup, effort: usize, mut keep_going: impl FnMut() -> bool) -> Result<Search, Problems> {
    let mut searcher = Searcher::new(setup, effort)?;
    loop {
        if let Some(attempt) = &mut searcher.attempt
            && attempt.is_exploring()
            && !keep_going()
        {
            attempt.end_pass(Finding::GaveUp);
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
    effort: usize,
    /// `None` if there is no goal, or the player cannot begin at the start.
    attempt: Option<Attempt>,
}

impl Searcher {
    /// A search that has not begun, or why `setup` cannot be played. Each pass visits at most `effort` places.
    pub fn new(setup: &Setup, effort: usize) -> Result<Self, Problems> {
        let start = World::new(setup.clone())?;
        let effort = effort.min(limits::SEARCH_PLACES);
        Ok(Self { attempt: Attempt::new(&start, effort), start, effort })
    }

    /// Does about 0.2 ms of the search, the same part on every machine. After the result, it starts over.
    pub fn advance(&mut self) -> Poll<Search> {
        let Some(attempt) = &mut self.attempt else { return Poll::Ready(self.without_an_attempt()) };
        let mut search = ready!(attempt.advance(&self.start, self.effort));
        search.flaw = self.start.setup().level().and_then(Level::flaw);
        self.attempt = Attempt::new(&self.start, self.effort);
        Poll::Ready(search)
    }

    fn without_an_attempt(&self) -> Search {
        let level = self.start.setup().level().filter(|level| level.goal().is_some());
        let start = level.map_or(self.start.body().position, Level::start);
        Search {
            finding: if level.is_some() { Finding::NoRoute } else { Finding::NoGoal },
            grid: Grid::new(self.start.setup().tuning(), Stage::first(&self.start).fineness),
            places: 0,
            nearest: start,
            nearest_standing: start,
            reached: Vec::new(),
            flaw: level.and(MovedStart::of(&self.start)).map(|moved| moved.as_flaw()),
        }
    }
}

/// A search of a level that has a goal.
#[derive(Debug)]
struct Attempt {
    stage: Stage,
    compass: Compass,
    pass: Pass,
    survey: Survey,
    /// What the pass found, from when it ends until its memory is freed and `reached` is filled in.
    result: Option<Search>,
}

impl Attempt {
    fn new(start: &World, effort: usize) -> Option<Self> {
        let level = start.setup().level()?;
        let goal = level.goal()?;
        if MovedStart::of(start).is_some_and(|moved| moved.is_past_a_wall()) {
            return None;
        }
        let size = start.physics().size;
        let compass = Compass::new(&goal, start);
        let target = Rect { left: goal.left - size.x, bottom: goal.bottom - size.y, ..goal };
        let survey = Survey::new(start.body().position, target, level.bounds());
        let stage = Stage::first(start);
        Some(Self {
            stage,
            pass: Pass::new(start.clone(), stage.fineness, &compass, effort),
            compass,
            survey,
            result: None,
        })
    }

    fn is_exploring(&self) -> bool {
        self.result.is_none()
    }

    fn advance(&mut self, start: &World, effort: usize) -> Poll<Search> {
        let mut slice = Slice::new();
        let Some(result) = &mut self.result else {
            ready!(self.compass.prepare(start, &mut slice));
            let finding = ready!(self.pass.advance(&self.compass, &mut self.survey, &mut slice));
            self.end_pass(finding);
            return Poll::Pending;
        };

        let next = self.stage.after(&result.finding, start);
        if next.is_none() {
            self.survey.drain_squares(&mut result.reached, &mut slice);
        }
        self.pass.free(&mut slice);
        if !slice.has_room() {
            return Poll::Pending;
        }
        let search = self.result.take();
        let Some(next) = next else { return search.map_or(Poll::Pending, Poll::Ready) };
        self.begin_pass(next, start, effort);
        Poll::Pending
    }

    fn begin_pass(&mut self, stage: Stage, start: &World, effort: usize) {
        let Some(world) = stage.start(start) else { return self.begin_pass(Stage::COARSE, start, effort) };
        // The real player may never get to where the nimble one did.
        if self.stage.walker == Walker::Nimble && stage.walker == Walker::Real {
            self.survey.forget(start.body().position);
        }
        self.stage = stage;
        self.pass = Pass::new(world, stage.fineness, &self.compass, effort);
    }

    fn end_pass(&mut self, finding: Finding) {
        self.result = Some(Search {
            finding,
            grid: self.pass.grid(),
            places: self.pass.places(),
            nearest: self.survey.nearest(),
            nearest_standing: self.survey.nearest_standing(),
            flaw: None,
            reached: Vec::new(),
        });
    }
}
