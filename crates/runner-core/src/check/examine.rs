//! All that there is to say of a level: whether it can be won, how hard that is, and where it traps a player.

use std::task::{Poll, ready};

use super::atlas::Atlas;
use super::roam::{LostCoin, Roamer, Trap, Until};
use super::search::{Compass, Finding, Inquiry, RouteWanted, Scout, Search, Terms};
use super::slice::{Job, Slice};
use super::windows::{Route, most_forgiving, unmeasured};
use super::zones::{self, ZoneCheck, ZoneVerdict};
use crate::level::{Level, Material};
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
    /// Traps, coins and zones.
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
    /// One for each zone of the level; empty short of [`Depth::Whole`].
    pub zones: Vec<ZoneCheck>,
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
    let terms = Terms::new(effort, if depth == Depth::Quick { RouteWanted::AnyRoute } else { RouteWanted::QuickRoute });
    let Inquiry { search, atlas, compass } = Inquiry::make(&start, &terms, slice).await;
    let mut examination = Examination { search, route: None, reach: None, zones: Vec::new() };
    if let (Finding::Route(quick), Depth::Windows | Depth::Whole) = (&examination.search.finding, depth) {
        examination.route = Some(match &atlas {
            Some(atlas) => {
                let scout = &mut Scout::new(&start, atlas, terms.effort());
                most_forgiving(&start, atlas, &compass, scout, quick, slice).await
            }
            None => unmeasured(&start, quick),
        });
    }
    if depth < Depth::Whole {
        return examination;
    }

    let has_coins = start.setup().level().is_some_and(|level| level.count(Material::Coin) > 0);
    examination.reach = match (&examination.search.finding, atlas) {
        (Finding::GaveUp, _) => None,
        (Finding::NoGoal | Finding::NoRoute, _) if !has_coins => Some(Reach::default()),
        (Finding::NoGoal, _) => match Atlas::new(&start, slice).await {
            Some(atlas) => Some(roam(&start, &atlas, None, &terms, slice).await),
            None => None,
        },
        (_, Some(atlas)) => {
            let way_on = examination.route.as_ref().map(|route| (&route.script, &compass));
            Some(roam(&start, &atlas, way_on, &terms, slice).await)
        }
        (_, None) => None,
    };
    for zone in start.setup().level().map_or(&[][..], Level::zones) {
        // The level that is searched for a zone has two more parts, which may be more than a level can hold.
        examination.zones.push(zones::check(&start, zone, effort, slice).await.unwrap_or(ZoneVerdict::GaveUp.into()));
    }
    examination
}

/// It looks for traps only if it has a route, and the compass that found one.
async fn roam(
    start: &World,
    atlas: &Atlas,
    way_on: Option<(&Script, &Compass)>,
    terms: &Terms,
    slice: &mut Slice,
) -> Reach {
    let mut roamer = Roamer::new(start, atlas, Scout::new(start, atlas, terms.effort()));
    let mut reach = Reach::default();
    if let Some((route, compass)) = way_on {
        roamer.follow(route, slice).await;
        roamer.roam(Until::Everything, slice).await;
        (reach.traps, reach.undecided) = roamer.traps(compass, slice).await;
    } else {
        roamer.roam(Until::Coins, slice).await;
    }
    reach.lost_coins = roamer.lost_coins();
    reach
}
