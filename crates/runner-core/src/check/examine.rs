//! All that there is to say of a level: whether it can be won, how hard that is, and where it traps a player.

use std::task::{Poll, ready};

use super::atlas::Atlas;
use super::roam::{LostCoin, Roamer, Trap};
use super::search::{Finding, Inquiry, Scout, Search, Terms, Wish};
use super::slice::{Job, Slice};
use super::windows::{Route, most_forgiving, unmeasured};
use crate::level::Material;
use crate::replay::Script;
use crate::text::Problems;
use crate::world::{Setup, World};

/// How much an examination finds out. Each has all that the one before it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Depth {
    /// Whether there is a route.
    Quick,
    /// The most forgiving route, and its windows.
    Windows,
    /// Traps and coins.
    Whole,
}

/// What the player can get to, besides the goal.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Reach {
    /// From left to right. A level with no route has none.
    pub traps: Vec<Trap>,
    /// How many more footholds may be traps, as a search from each gave up.
    pub undecided: usize,
    /// In the level's order.
    pub lost_coins: Vec<LostCoin>,
}

/// The result of [`examine`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Examination {
    /// Its route is the quicker one, and may leave a person no room at all.
    pub search: Search,
    /// `None` if the search found none, or the depth is [`Depth::Quick`].
    pub route: Option<Route>,
    /// `None` short of [`Depth::Whole`], if the search gave up, or in a level that is too intricate to map.
    pub reach: Option<Reach>,
}

impl Examination {
    /// The inputs of the most forgiving route that it has, or why there are none. `setup` is what was examined.
    pub fn into_route(self, setup: &Setup) -> Result<Script, Problems> {
        self.route.map_or_else(|| self.search.into_route(setup), |route| Ok(route.script))
    }
}

/// Examines the level of `setup`. Each pass of a search visits at most `effort` places.
pub fn examine(setup: &Setup, effort: usize, depth: Depth) -> Result<Examination, Problems> {
    Ok(Examiner::new(setup, effort, depth)?.job().finish())
}

/// An [`examine`] that can stop and go on, for a caller that has frames to draw.
#[derive(Debug)]
pub struct Examiner {
    start: World,
    effort: usize,
    depth: Depth,
    job: Option<Job<Examination>>,
}

impl Examiner {
    /// An examination that has not begun, or why `setup` cannot be played.
    pub fn new(setup: &Setup, effort: usize, depth: Depth) -> Result<Self, Problems> {
        Ok(Self { start: World::new(setup.clone())?, effort, depth, job: None })
    }

    /// Does about 0.2 ms of it, the same part on every machine. After the result, it starts over.
    pub fn advance(&mut self) -> Poll<Examination> {
        let job = self.job.take().unwrap_or_else(|| self.job());
        let examination = ready!(self.job.insert(job).advance());
        self.job = None;
        Poll::Ready(examination)
    }

    fn job(&self) -> Job<Examination> {
        Job::new(carry_out(self.start.clone(), self.effort, self.depth))
    }
}

async fn carry_out(start: World, effort: usize, depth: Depth) -> Examination {
    let slice = &mut Slice::new();
    let terms = Terms::new(effort, if depth == Depth::Quick { Wish::AnyRoute } else { Wish::QuickRoute });
    let Inquiry { search, mut atlas, compass } = Inquiry::make(&start, &terms, slice).await;
    if search.finding == Finding::NoGoal && depth == Depth::Whole {
        let has_coins = start.setup().level().is_some_and(|level| level.count(Material::Coin) > 0);
        if !has_coins {
            return Examination { search, route: None, reach: Some(Reach::default()) };
        }
        atlas = Atlas::new(&start, slice).await;
    }
    let quick = match &search.finding {
        _ if depth == Depth::Quick => return Examination { search, route: None, reach: None },
        Finding::GaveUp => return Examination { search, route: None, reach: None },
        Finding::Route(script) => Some(script),
        Finding::NoRoute | Finding::NoGoal => None,
    };
    let Some(atlas) = atlas else {
        return Examination { route: quick.map(|script| unmeasured(&start, script)), search, reach: None };
    };

    let mut scout = Scout::new(&start, &atlas, terms.effort());
    let mut route = None;
    if let Some(quick) = quick {
        route = Some(most_forgiving(&start, &atlas, &compass, &mut scout, quick, slice).await);
    }
    if depth < Depth::Whole {
        return Examination { search, route, reach: None };
    }

    let mut roamer = Roamer::new(&start, &atlas, scout);
    let mut reach = Reach::default();
    if let Some(route) = &route {
        roamer.follow(&route.script, slice).await;
        roamer.roam(true, slice).await;
        (reach.traps, reach.undecided) = roamer.traps(&compass, slice).await;
    } else {
        roamer.roam(false, slice).await;
    }
    reach.lost_coins = roamer.lost_coins();
    Examination { search, route, reach: Some(reach) }
}
