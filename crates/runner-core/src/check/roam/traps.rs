//! Which of the footholds that the player gets to have no way on to the goal.

use std::collections::BTreeSet;

use glam::DVec2;

use super::Roamer;
use crate::check::atlas::SiteId;
use crate::check::rest::Grounds;
use crate::check::search::{Compass, Extent, Finding, Grid, Guide, Visit};
use crate::check::slice::Slice;
use crate::world::{Outcome, World};

/// A foothold that the player can come to rest on, and from which it cannot get to the goal.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Trap {
    /// The x of its left end.
    pub left: f64,
    /// The x of its right end.
    pub right: f64,
    /// Its height; of a slope or a ladder, the lowest.
    pub y: f64,
    /// No keys at all lead from it to the goal. Otherwise, only a search found none.
    pub proved: bool,
}

/// Heads for the goal, and stops at any foothold that is known to lead there.
struct Escape<'a, 'b> {
    grounds: &'a mut Grounds<'b>,
    compass: &'a Compass,
    winning: &'a BTreeSet<SiteId>,
    trapping: &'a BTreeSet<SiteId>,
}

impl Guide for Escape<'_, '_> {
    fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        self.compass.rank(tick, position, grid)
    }

    fn visit(&mut self, world: &World, slice: &mut Slice) -> Visit {
        match self.grounds.atlas.foothold_of(world.body()) {
            _ if world.outcome() == Outcome::Finished => Visit::Found,
            Some(site) if self.grounds.atlas.flights_to_go(site).is_none() => Visit::TurnBack,
            Some(site) if self.trapping.contains(&site) && world.body().is_still() => Visit::TurnBack,
            Some(site)
                if self.winning.contains(&site) && self.grounds.stop_on(site, &world.moment(), slice).is_some() =>
            {
                Visit::Found
            }
            _ => Visit::GoOn,
        }
    }
}

impl Roamer<'_> {
    /// From left to right, and how many more footholds a search gave up on.
    pub async fn traps(&mut self, compass: &Compass, slice: &mut Slice) -> (Vec<Trap>, usize) {
        let atlas = self.grounds.atlas;
        let mut doubtful: Vec<_> = self.rests.keys().copied().filter(|&site| site != SiteId::START).collect();
        // Those near the goal come first, so that each search is short.
        doubtful.sort_by_key(|&site| atlas.flights_to_go(site));
        let mut trapping = BTreeSet::new();
        for extent in [Extent::Near, Extent::Far] {
            for site in std::mem::take(&mut doubtful) {
                match self.escape(site, extent, compass, &trapping, slice).await {
                    Finding::Route(_) => _ = self.winning.insert(site),
                    Finding::NoRoute => _ = trapping.insert(site),
                    Finding::GaveUp | Finding::NoGoal => doubtful.push(site),
                }
            }
        }

        let size = self.grounds.world.physics().size;
        let trap_at = |site: SiteId| {
            let area = atlas.site(site).drawn_area(size);
            Trap { left: area.left, right: area.right, y: area.bottom, proved: atlas.flights_to_go(site).is_none() }
        };
        let mut traps: Vec<_> = trapping.into_iter().map(trap_at).collect();
        traps.sort_by(|a, b| a.left.total_cmp(&b.left).then(a.y.total_cmp(&b.y)));
        (traps, doubtful.len())
    }

    async fn escape(
        &mut self,
        site: SiteId,
        extent: Extent,
        compass: &Compass,
        trapping: &BTreeSet<SiteId>,
        slice: &mut Slice,
    ) -> Finding {
        if self.winning.contains(&site) {
            return Finding::Route(Default::default());
        }
        if self.grounds.atlas.flights_to_go(site).is_none() {
            return Finding::NoRoute;
        }
        let mut escape = Escape { grounds: &mut self.grounds, compass, winning: &self.winning, trapping };
        self.scout.search(&[self.rests[&site]], extent, &mut escape, slice).await
    }
}
