//! The footholds and coins that the player can really get to, and the footholds that it cannot win from.
//!
//! The atlas says what is worth a look, and a short search on the real step settles each.

mod errand;
mod traps;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::DVec2;
pub use traps::Trap;

use self::errand::Errand;
use super::atlas::{Atlas, SiteId, SiteKind};
use super::rest::Grounds;
use super::search::{Extent, Scout};
use super::slice::{Slice, TICKS_TO_WATCH_A_STEP};
use crate::level::Piece;
use crate::motion::Body;
use crate::rect::Rect;
use crate::replay::Script;
use crate::world::{Moment, World};

const TICKS_TO_QUEUE_A_LEAD: usize = 4;

/// A search for one site starts from no more than this many of the footholds around it.
const MOST_SOURCES: usize = 12;

/// A coin that no route was found to.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct LostCoin {
    /// Where it is.
    pub area: Rect,
    /// No keys at all could take it.
    pub proved: bool,
}

/// When roaming can stop.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// Once it has every coin.
    Coins,
    Everything,
}

pub(super) struct Roamer<'a> {
    grounds: Grounds<'a>,
    scout: Scout,
    /// For each foothold that the player is known to get to, a moment of rest on it.
    rests: BTreeMap<SiteId, Moment>,
    /// Those from which the goal is known to be in reach.
    winning: BTreeSet<SiteId>,
}

impl<'a> Roamer<'a> {
    pub fn new(start: &World, atlas: &'a Atlas, scout: Scout) -> Self {
        let rests = BTreeMap::from([(SiteId::START, start.moment())]);
        Self { grounds: Grounds::new(atlas, start), scout, rests, winning: BTreeSet::new() }
    }

    /// Notes each foothold that a winning `route` rests on.
    pub async fn follow(&mut self, route: &Script, slice: &mut Slice) {
        let world = &mut self.scout.world;
        world.resume(&self.rests[&SiteId::START]);
        for keys in route.controls() {
            let was_still = world.body().is_still();
            world.step_with(keys);
            let stand = if was_still && world.body().is_still() { self.grounds.stand_of(world.body()) } else { None };
            if let Some(stand) = stand
                && self.winning.insert(stand.site)
            {
                self.rests.insert(stand.site, world.moment());
            }
            slice.spend(TICKS_TO_WATCH_A_STEP);
            slice.pause().await;
        }
    }

    /// Looks for each foothold and coin that might be within a flight of one that is known, until none is left.
    pub async fn roam(&mut self, until: Until, slice: &mut Slice) {
        let atlas = self.grounds.atlas;
        let coins: Vec<_> = atlas.ids().filter(|&site| coin_of(&self.scout.world, atlas, site).is_some()).collect();
        let mut coins = coins.into_iter().filter(|&coin| atlas.may_reach(coin)).peekable();
        // For each site, the known footholds that lead to it, and how many of those it has been looked for from.
        let mut sources: BTreeMap<SiteId, (Vec<SiteId>, usize)> = BTreeMap::new();
        let mut fresh: Vec<_> = self.rests.keys().copied().collect();
        let mut waiting = VecDeque::new();
        loop {
            while coins.next_if(|&coin| self.has(coin)).is_some() {}
            if until == Until::Coins && coins.peek().is_none() {
                return;
            }
            for from in fresh.drain(..) {
                for to in atlas.leads_by_relays(from).into_iter().filter(|&to| Some(to) != atlas.goal()) {
                    sources.entry(to).or_default().0.push(from);
                    waiting.push_back(to);
                    slice.spend(TICKS_TO_QUEUE_A_LEAD);
                }
                slice.pause().await;
            }
            let Some(site) = waiting.pop_front() else { break };
            let Some((from, tried)) = sources.get_mut(&site).filter(|_| !self.has(site)) else { continue };
            let untried = from[std::mem::replace(tried, from.len())..].to_vec();
            if !untried.is_empty() {
                fresh = self.look_for(site, untried, Extent::Near, slice).await;
            }
        }
        // A coin is put there to be taken, so each that is left gets a longer look.
        for coin in coins {
            if let Some((from, _)) = sources.remove(&coin).filter(|_| !self.has(coin)) {
                self.look_for(coin, from, Extent::Far, slice).await;
            }
        }
    }

    fn has(&self, site: SiteId) -> bool {
        let coin = coin_of(&self.scout.world, self.grounds.atlas, site);
        coin.map_or(self.rests.contains_key(&site), |coin| self.scout.world.has_taken(coin))
    }

    /// Returns the footholds that it came upon.
    async fn look_for(
        &mut self,
        site: SiteId,
        mut sources: Vec<SiteId>,
        extent: Extent,
        slice: &mut Slice,
    ) -> Vec<SiteId> {
        let atlas = self.grounds.atlas;
        let area = atlas.site(site).area;
        let distance = |source: &SiteId| atlas.site(*source).area.distance_to(&area);
        sources.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let from: Vec<_> =
            sources.iter().take(MOST_SOURCES).map(|&source| self.rest_near(source, area.center())).collect();
        let mut errand = Errand::new(&mut self.grounds, &mut self.rests, site, sources, &from);
        self.scout.search(&from, extent, &mut errand, slice).await;
        errand.found
    }

    /// On ground, the player can walk to the safe place that is nearest to `point`.
    fn rest_near(&mut self, source: SiteId, point: DVec2) -> Moment {
        let rest = self.rests[&source];
        let site = self.grounds.atlas.site(source);
        if !matches!(site.kind, SiteKind::Ground(_)) {
            return rest;
        }
        let margin = (site.area.width() / 2.0).min(self.grounds.world.physics().size.x);
        let body = Body::standing(site.point_at(point.x.max(site.area.left + margin).min(site.area.right - margin)));
        let stand = self.grounds.stand_of(&rest.body);
        if self.grounds.stand_of(&body) == stand { Moment { body, ..rest } } else { rest }
    }

    pub fn lost_coins(&self) -> Vec<LostCoin> {
        let atlas = self.grounds.atlas;
        let lost = atlas.ids().filter_map(|site| {
            let coin = coin_of(&self.scout.world, atlas, site).filter(|_| !self.has(site))?;
            Some(LostCoin { area: coin.area, proved: !atlas.may_reach(site) })
        });
        lost.collect()
    }
}

fn coin_of<'a>(world: &'a World, atlas: &Atlas, site: SiteId) -> Option<&'a Piece> {
    let SiteKind::Coin(number) = atlas.site(site).kind else { return None };
    world.setup().level()?.pieces().get(number as usize)
}
