//! Everywhere that a player might get to in a level, worked out with no stepping.
//!
//! Each doubt goes the player's way: it has its highest speed at once, times every moving part perfectly, and falls
//! through any one-way box. So what the atlas leaves out, no keys can reach, and that is the proof of a "no".
//!
//! | Word | Is |
//! | --- | --- |
//! | site | something that a flight can begin or end at, such as a floor, a ladder, a spring or the goal |
//! | relay | a site that the player can only pass by way of |
//! | mark | an area in which the player may be at a site |
//! | berth | a part of a site, all of which is reached once any of it is |
//! | room | a rectangle of open space; its doors are the rooms beside it |
//! | help | how much higher or further than it can a flight is let go, to measure a miss |

mod finder;
mod flood;
mod gather;
mod ground;
mod layout;
mod missed;
mod outline;
mod rooms;
mod site;

use std::collections::VecDeque;

pub(super) use ground::End;
pub use missed::{Missed, Sought};
pub(super) use site::{Site, SiteId, SiteKind};

use self::finder::Finder;
use self::flood::Flood;
use self::gather::Gathered;
use self::layout::Layout;
use super::slice::Slice;
use crate::motion::Body;
use crate::world::World;

/// More than the step's own rounding ever moves a player, in pixels.
const HAIR: f64 = 1e-4;
/// The most work that an atlas may take, in ticks: a few seconds.
const BUDGET: usize = 100_000_000;

/// For each berth, those that a flight from it might touch; `None` if it cannot be reached.
type Spread = Vec<Option<Vec<u32>>>;

#[derive(Debug)]
pub(super) struct Atlas {
    start: World,
    sites: Vec<Site>,
    finder: Finder,
    layout: Layout,
    spread: Spread,
    /// For each site, the others that a flight from it might touch; `None` if it cannot be reached.
    leads: Vec<Option<Vec<SiteId>>>,
    /// For each site, the fewest flights that might take the player from it to the goal.
    flights_to_go: Vec<Option<u32>>,
}

impl Atlas {
    /// The player of `start` is on a foothold, or at rest in the air. `None` on a course, or if the level is too intricate.
    pub async fn new(start: &World, slice: &mut Slice) -> Option<Self> {
        let map = start.map()?;
        let physics = start.physics();
        slice.set_budget(BUDGET);
        let Gathered { sites, marks, obstacles, finder } =
            Gathered::from(map, physics, start.body().position, slice).await;
        let layout = Layout::new(&sites, &marks, &obstacles, map.lowest, physics, slice).await?;
        let mut atlas = Self {
            start: start.clone(),
            sites,
            finder,
            layout,
            spread: Vec::new(),
            leads: Vec::new(),
            flights_to_go: Vec::new(),
        };
        atlas.spread = atlas.spread_with(0.0, slice).await?;
        atlas.leads = atlas.leads_between_sites(slice).await;
        atlas.flights_to_go = atlas.flights_to_the_goal(|_| true);
        Some(atlas)
    }

    fn flood(&self) -> Flood<'_> {
        Flood::new(&self.layout, self.start.physics().corner_correction)
    }

    /// Fills `flood` from a berth, with every flight going `help` pixels higher or further. False if none begins there.
    async fn fill(&self, flood: &mut Flood<'_>, berth: u32, help: f64, slice: &mut Slice) -> bool {
        let berth = &self.layout.berths[berth as usize];
        let Some(envelope) = self.site(berth.site).envelope(self.start.physics()) else { return false };
        flood.fill(berth, envelope, help, slice).await;
        true
    }

    async fn spread_with(&self, help: f64, slice: &mut Slice) -> Option<Spread> {
        let mut flood = self.flood();
        let mut spread: Spread = vec![None; self.layout.berths.len()];
        let mut is_found = vec![false; spread.len()];
        let mut waiting: Vec<_> = self.layout.berths_of_the_start().collect();
        while let Some(berth) = waiting.pop() {
            let has_flights = self.fill(&mut flood, berth, help, slice).await;
            let touched = if has_flights { flood.berths(slice) } else { Vec::new() };
            waiting.extend(touched.iter().filter(|&&next| !std::mem::replace(&mut is_found[next as usize], true)));
            spread[berth as usize] = Some(touched);
            slice.pause_within_budget().await?;
        }
        Some(spread)
    }

    async fn leads_between_sites(&self, slice: &mut Slice) -> Vec<Option<Vec<SiteId>>> {
        let berths = &self.layout.berths;
        let mut leads: Vec<Option<Vec<SiteId>>> = vec![None; self.sites.len()];
        for (berth, touched) in berths.iter().zip(&self.spread) {
            let Some(touched) = touched else { continue };
            let sites = leads[berth.site.index()].get_or_insert_default();
            let others = touched.iter().map(|&next| berths[next as usize].site);
            sites.extend(others.filter(|&site| site != berth.site && site != SiteId::START));
            sites.sort();
            sites.dedup();
            slice.spend(1 + sites.len() / 2);
            slice.pause().await;
        }
        leads
    }

    /// For each site, going only by way of those that `is_allowed`.
    fn flights_to_the_goal(&self, is_allowed: impl Fn(SiteId) -> bool) -> Vec<Option<u32>> {
        let edges = self.ids().filter(|&site| is_allowed(site));
        let edges = edges.flat_map(|from| self.leads(from).iter().map(move |to| (from.0, to.0)));
        steps_to(self.goal().map(|goal| goal.0), self.sites.len(), edges)
    }

    pub fn ids(&self) -> impl Iterator<Item = SiteId> + use<> {
        (0..self.sites.len() as u32).map(SiteId)
    }

    pub fn site(&self, id: SiteId) -> &Site {
        &self.sites[id.index()]
    }

    pub fn goal(&self) -> Option<SiteId> {
        matches!(self.sites.get(SiteId::GOAL.index())?.kind, SiteKind::Goal).then_some(SiteId::GOAL)
    }

    pub fn foothold_of(&self, body: &Body) -> Option<SiteId> {
        self.finder.foothold_of(body, self.start.map()?)
    }

    pub fn may_reach(&self, site: SiteId) -> bool {
        self.leads[site.index()].is_some()
    }

    /// The other sites that a flight from `site` might touch.
    pub fn leads(&self, site: SiteId) -> &[SiteId] {
        self.leads[site.index()].as_deref().unwrap_or_default()
    }

    /// The same, and those by way of springs and walls, but for the springs and walls themselves.
    pub fn leads_by_relays(&self, site: SiteId) -> Vec<SiteId> {
        let mut found = std::collections::BTreeSet::from([site]);
        let mut waiting = vec![site];
        while let Some(from) = waiting.pop() {
            waiting.extend(self.leads(from).iter().filter(|&&to| found.insert(to) && self.site(to).is_a_relay()));
        }
        found.into_iter().filter(|&other| other != site && !self.site(other).is_a_relay()).collect()
    }

    /// `None` if no keys lead from `site` to the goal.
    pub fn flights_to_go(&self, site: SiteId) -> Option<u32> {
        self.flights_to_go[site.index()]
    }

    pub fn may_win(&self) -> bool {
        self.goal().is_some_and(|goal| self.may_reach(goal))
    }

    /// Each span of x, narrower than `widest`, in which the player must be to pass between two obstacles.
    pub fn slots(&self, widest: f64) -> Vec<(f64, f64)> {
        rooms::slots(&self.layout.rooms, widest)
    }
}

/// For each of `count` nodes, the fewest `edges` from it to one of the `ends`.
fn steps_to(
    ends: impl IntoIterator<Item = u32>,
    count: usize,
    edges: impl Iterator<Item = (u32, u32)>,
) -> Vec<Option<u32>> {
    let mut comes_from = vec![Vec::new(); count];
    for (from, to) in edges {
        comes_from[to as usize].push(from);
    }
    let mut steps = vec![None; count];
    let mut waiting: VecDeque<_> = ends.into_iter().map(|end| (end, 0)).collect();
    while let Some((node, taken)) = waiting.pop_front() {
        if steps[node as usize].is_none() {
            steps[node as usize] = Some(taken);
            waiting.extend(comes_from[node as usize].iter().map(|&from| (from, taken + 1)));
        }
    }
    steps
}
