//! The few blocks and fixtures around the player, kept so that a tick costs the same among any number of parts.

use std::ops::ControlFlow;

use glam::DVec2;

use super::Map;
use super::map::Member;
use crate::motion::{Block, Fixture, Terrain, Walls};
use crate::rect::Rect;

/// Enough for a corner of a tiled room, and few enough to keep a world cheap to copy.
const MOST_ITEMS: usize = 31;
/// A region with fewer blocks than this grows next time, and one with more than [`MANY_BLOCKS`] shrinks.
const FEW_BLOCKS: u8 = 3;
const MANY_BLOCKS: u8 = 5;
const GROWTH: f32 = 1.5;
const SHRINKAGE: f32 = 0.5;
/// In pixels.
const FIRST_MARGIN: f32 = 64.0;
const LEAST_MARGIN: f32 = 16.0;
const MOST_MARGIN: f32 = 512.0;

/// The index is asked again only when the player leaves the region.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Nearby {
    region: Rect,
    /// Those of blocks from the front, and those of fixtures from the back.
    indexes: [u32; MOST_ITEMS],
    /// `None` where the parts are too dense to list.
    counts: Option<Counts>,
    /// How far the next region reaches past the player. It adapts, so that a region holds a handful of blocks.
    margin: f32,
}

#[derive(Debug, Clone, Copy, Default)]
struct Counts {
    blocks: u8,
    fixtures: u8,
}

impl Nearby {
    pub fn new() -> Self {
        let nowhere = Rect::point(DVec2::NEG_ONE);
        Self { region: nowhere, indexes: [0; MOST_ITEMS], counts: None, margin: FIRST_MARGIN }
    }

    /// The terrain for the tick after `ticks_gone`, in which the player stays within `reach`.
    #[inline]
    pub fn terrain<'a>(&'a mut self, map: &'a Map, reach: Rect, ticks_gone: u64) -> impl Terrain + 'a {
        if !self.region.covers(&reach) {
            self.refresh(map, &reach);
        }
        Surroundings { map, reach, ticks_gone, nearby: self }
    }

    #[inline(never)]
    fn refresh(&mut self, map: &Map, reach: &Rect) {
        self.region = reach.grown(f64::from(self.margin));
        let mut counts = Counts::default();
        let search = map.search(&self.region, |item| {
            if usize::from(counts.blocks + counts.fixtures) == MOST_ITEMS {
                return ControlFlow::Break(());
            }
            match item {
                Member::Block(index) => {
                    self.indexes[usize::from(counts.blocks)] = index;
                    counts.blocks += 1;
                }
                Member::Fixture(index) => {
                    counts.fixtures += 1;
                    self.indexes[MOST_ITEMS - usize::from(counts.fixtures)] = index;
                }
            }
            ControlFlow::Continue(())
        });
        self.counts = search.is_continue().then_some(counts);
        let count = counts.blocks.max(counts.fixtures);
        if count < FEW_BLOCKS {
            self.margin = (self.margin * GROWTH).min(MOST_MARGIN);
        } else if count > MANY_BLOCKS {
            self.margin = (self.margin * SHRINKAGE).max(LEAST_MARGIN);
        }
    }
}

struct Surroundings<'a> {
    map: &'a Map,
    reach: Rect,
    ticks_gone: u64,
    nearby: &'a Nearby,
}

impl Surroundings<'_> {
    #[cold]
    fn ask_the_index(&self, visit: &mut dyn FnMut(Member)) {
        _ = self.map.search(&self.reach, |item| {
            visit(item);
            ControlFlow::Continue(())
        });
    }
}

impl Terrain for Surroundings<'_> {
    const WALLS: Walls = Walls::Stop;

    #[inline]
    fn blocks(&self, mut visit: impl FnMut(&Block)) {
        let Some(counts) = self.nearby.counts else {
            return self.ask_the_index(&mut |item| {
                if let Member::Block(index) = item {
                    visit(self.map.block(index));
                }
            });
        };
        for &index in &self.nearby.indexes[..usize::from(counts.blocks)] {
            visit(self.map.block(index));
        }
    }

    #[inline]
    fn fixtures(&self, mut visit: impl FnMut(&Fixture)) {
        let fixtures = self.map.fixtures();
        match self.nearby.counts {
            Some(counts) => {
                for &index in &self.nearby.indexes[MOST_ITEMS - usize::from(counts.fixtures)..] {
                    visit(&fixtures[index as usize]);
                }
            }
            None if fixtures.is_empty() => {}
            None => self.ask_the_index(&mut |item| {
                if let Member::Fixture(index) = item {
                    visit(&fixtures[index as usize]);
                }
            }),
        }
    }

    #[inline]
    fn has_fixtures(&self) -> bool {
        self.nearby.counts.map_or(!self.map.fixtures().is_empty(), |counts| counts.fixtures > 0)
    }

    fn ticks_gone(&self) -> u64 {
        self.ticks_gone
    }

    fn extent(&self) -> Rect {
        if self.nearby.counts.is_some() { self.nearby.region } else { self.reach }
    }
}
