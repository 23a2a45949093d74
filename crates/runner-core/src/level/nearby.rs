//! The few blocks around the player, kept so that a tick costs the same among any number of boxes.

use std::ops::ControlFlow;

use glam::DVec2;

use super::Map;
use crate::motion::{Block, Terrain, Walls};
use crate::rect::Rect;

/// Enough for a corner of a tiled room, and few enough to keep a world cheap to copy.
const MOST_BLOCKS: usize = 23;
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
    numbers: [u32; MOST_BLOCKS],
    /// `None` where the boxes are too dense to list.
    count: Option<u8>,
    /// How far the next region reaches past the player. It adapts, so that a region holds a handful of blocks.
    margin: f32,
}

impl Nearby {
    pub fn new() -> Self {
        let nowhere = Rect::point(DVec2::NEG_ONE);
        Self { region: nowhere, numbers: [0; MOST_BLOCKS], count: None, margin: FIRST_MARGIN }
    }

    /// The terrain for a tick in which the player stays within `reach`.
    #[inline]
    pub fn terrain<'a>(&'a mut self, map: &'a Map, reach: Rect) -> impl Terrain + 'a {
        if !self.region.covers(&reach) {
            self.refresh(map, &reach);
        }
        Surroundings { map, reach, nearby: self }
    }

    #[inline(never)]
    fn refresh(&mut self, map: &Map, reach: &Rect) {
        self.region = reach.grown(f64::from(self.margin));
        let mut count = 0;
        let search = map.search(&self.region, |number| {
            let Some(slot) = self.numbers.get_mut(usize::from(count)) else { return ControlFlow::Break(()) };
            *slot = number;
            count += 1;
            ControlFlow::Continue(())
        });
        self.count = search.is_continue().then_some(count);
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
    nearby: &'a Nearby,
}

impl Surroundings<'_> {
    #[cold]
    fn ask_the_index(&self, visit: &mut dyn FnMut(&Block)) {
        _ = self.map.search(&self.reach, |number| {
            visit(self.map.block(number));
            ControlFlow::Continue(())
        });
    }
}

impl Terrain for Surroundings<'_> {
    const WALLS: Walls = Walls::Stop;

    #[inline]
    fn blocks(&self, mut visit: impl FnMut(&Block)) {
        let Some(count) = self.nearby.count else { return self.ask_the_index(&mut visit) };
        for &number in &self.nearby.numbers[..usize::from(count)] {
            visit(self.map.block(number));
        }
    }

    fn extent(&self) -> Rect {
        if self.nearby.count.is_some() { self.nearby.region } else { self.reach }
    }
}
