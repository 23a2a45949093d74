//! What a search for one foothold or coin does on its way.

use std::collections::BTreeMap;

use glam::DVec2;

use super::coin_of;
use crate::check::atlas::SiteId;
use crate::check::rest::Grounds;
use crate::check::search::{Grid, Guide, Visit, rank};
use crate::check::slice::Slice;
use crate::rect::Rect;
use crate::world::{Moment, Outcome, World};

pub(super) struct Errand<'a, 'b> {
    grounds: &'a mut Grounds<'b>,
    rests: &'a mut BTreeMap<SiteId, Moment>,
    wanted: SiteId,
    /// The footholds that it may go by way of.
    sources: Vec<SiteId>,
    /// Each of the moments that it starts from is taken to be this late, since they are of different runs.
    last_start: u64,
    /// The footholds that it has added to `rests`.
    pub found: Vec<SiteId>,
}

impl<'a, 'b> Errand<'a, 'b> {
    pub fn new(
        grounds: &'a mut Grounds<'b>,
        rests: &'a mut BTreeMap<SiteId, Moment>,
        wanted: SiteId,
        sources: Vec<SiteId>,
        from: &[Moment],
    ) -> Self {
        let last_start = from.iter().map(|moment| moment.tick).max().unwrap_or_default();
        Self { grounds, rests, wanted, sources, last_start, found: Vec::new() }
    }
}

impl Guide for Errand<'_, '_> {
    fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        let distance = self.grounds.atlas.site(self.wanted).area.distance_to(&Rect::point(position));
        rank(tick.saturating_sub(self.last_start), distance / self.grounds.world.physics().foot.walk_speed, grid)
    }

    fn visit(&mut self, world: &World, slice: &mut Slice) -> Visit {
        let atlas = self.grounds.atlas;
        if coin_of(world, atlas, self.wanted).is_some_and(|coin| world.has_taken(coin)) {
            return Visit::Found;
        }
        let Some(site) = atlas.foothold_of(world.body()).filter(|_| world.outcome() == Outcome::Running) else {
            return Visit::GoOn;
        };
        if !self.rests.contains_key(&site) && self.grounds.stop_on(site, &world.moment(), slice).is_some() {
            self.rests.insert(site, self.grounds.world.moment());
            self.found.push(site);
        }
        // A foothold that the player cannot stop on has no search of its own, so this one goes on from it.
        match self.rests.contains_key(&site) {
            true if site == self.wanted => Visit::Found,
            true if !self.sources.contains(&site) => Visit::TurnBack,
            _ => Visit::GoOn,
        }
    }
}
