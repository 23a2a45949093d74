//! The steps of one search: a try at a proof, and then pass after pass.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;

use super::compass::Compass;
use super::pass::Pass;
use super::plan::{Stage, Walker};
use super::slots::Slots;
use super::survey::Survey;
use super::{Finding, Grid, Search};
use crate::check::atlas::{Atlas, Missed, Sought};
use crate::check::moved_start::MovedStart;
use crate::check::slice::Slice;
use crate::level::Level;
use crate::limits;
use crate::rect::Rect;
use crate::world::World;

/// The most places that are visited in the order of time alone, before a search heads for the goal.
const MOST_PLACES_BY_TIME: usize = 300_000;

/// What is asked of a search, besides its level.
#[derive(Debug, Clone)]
pub(in crate::check) struct Terms {
    effort: usize,
    wanted: RouteWanted,
    pub is_cancelled: Arc<AtomicBool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum RouteWanted {
    AnyRoute,
    /// The quickest on its grid, in a level that has few enough places.
    QuickRoute,
}

impl Terms {
    pub fn new(effort: usize, wanted: RouteWanted) -> Self {
        Self { effort: effort.min(limits::SEARCH_PLACES), wanted, is_cancelled: Arc::default() }
    }

    pub fn effort(&self) -> usize {
        self.effort
    }
}

/// A search that is over, with what it learnt of its level.
pub(in crate::check) struct Inquiry {
    pub search: Search,
    /// `None` if it needed none, or the level is too intricate.
    pub atlas: Option<Atlas>,
    pub compass: Compass,
}

impl Inquiry {
    pub async fn make(start: &World, terms: &Terms, slice: &mut Slice) -> Self {
        let mut inquiry = Self { search: not_begun(start), atlas: None, compass: Compass::NONE };
        let Some(goal) = start.setup().level().and_then(Level::goal) else { return inquiry };
        inquiry.search.finding = Finding::NoRoute;
        if let Some(moved) = MovedStart::of(start).filter(MovedStart::is_past_a_wall) {
            inquiry.search.flaw = Some(moved.as_flaw());
            return inquiry;
        }
        inquiry.search.flaw = start.setup().level().and_then(Level::flaw);
        inquiry.atlas = Atlas::new(start, slice).await;
        match &inquiry.atlas {
            Some(atlas) if !atlas.may_win() || inquiry.search.flaw.is_some() => {
                prove(&mut inquiry.search, atlas, slice).await;
            }
            _ => {
                inquiry.compass = Compass::new(start, slice).await;
                inquiry.explore(start, goal, terms, slice).await;
            }
        }
        inquiry
    }

    async fn explore(&mut self, start: &World, goal: Rect, terms: &Terms, slice: &mut Slice) {
        let Self { search, atlas, compass } = self;
        let slots = atlas.as_ref().map(|atlas| Slots::of(atlas, start.physics())).unwrap_or_default();
        let mut survey = Survey::new(start, goal, compass, atlas.as_ref());
        let mut next = Some(Stage::first(start));
        let mut is_by_time = terms.wanted == RouteWanted::QuickRoute && next == Some(Stage::COARSE);
        while let Some(stage) = next {
            let Some(world) = stage.start(start) else {
                next = Some(Stage::COARSE);
                continue;
            };
            let effort = if is_by_time { terms.effort.min(MOST_PLACES_BY_TIME) } else { terms.effort };
            survey.compass = if is_by_time { &Compass::NONE } else { compass };
            let from = world.moment();
            let mut pass = Pass::new(world.into_trial(), stage.fineness, &slots, effort);
            pass.begin(&[from], &survey, slice);
            let advance = |slice: &mut Slice| {
                if terms.is_cancelled.load(Ordering::Relaxed) {
                    Poll::Ready(Finding::GaveUp)
                } else {
                    pass.advance(&mut survey, slice)
                }
            };
            search.finding = slice.finish(advance).await;
            search.grid = pass.grid();
            search.places = pass.places();
            pass.end(slice).await;
            if std::mem::take(&mut is_by_time) && search.finding == Finding::GaveUp {
                continue;
            }
            next = stage.after(&search.finding, start);
            // The real player may never get to where the nimble one did.
            if stage.walker == Walker::Nimble && next.is_some_and(|next| next.walker == Walker::Real) {
                survey.take_squares(slice).await;
                survey = Survey::new(start, goal, compass, atlas.as_ref());
            }
        }

        search.nearest = survey.nearest();
        search.nearest_standing = survey.nearest_standing();
        let (squares, parts) = survey.take_squares(slice).await;
        search.reached = squares;
        if search.finding == Finding::NoRoute {
            if let Some(atlas) = atlas.as_ref() {
                search.missed = atlas.missed_by_a_search(&survey.stood_on, &parts, slice).await;
            }
            search.missed.get_or_insert(Missed::of_goal(Sought::Goal, &goal, search.nearest, start.physics().size));
        }
    }
}

fn not_begun(start: &World) -> Search {
    let position = start.setup().level().filter(|_| start.tick() == 0).map_or(start.body().position, Level::start);
    Search {
        finding: Finding::NoGoal,
        proved: false,
        missed: None,
        grid: Grid::new(start.setup().tuning(), Stage::first(start).fineness),
        places: 0,
        nearest: position,
        nearest_standing: position,
        reached: Vec::new(),
        flaw: None,
    }
}

async fn prove(search: &mut Search, atlas: &Atlas, slice: &mut Slice) {
    let outline = atlas.outline(slice).await;
    search.proved = true;
    search.missed = atlas.missed(outline.nearest, slice).await;
    search.nearest = outline.nearest;
    search.nearest_standing = outline.nearest_standing;
    search.reached = outline.areas;
}
