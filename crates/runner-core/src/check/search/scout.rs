//! Short searches from anywhere in a level, for something near.

use super::Finding;
use super::grid::Fineness;
use super::pass::{Guide, Pass};
use super::plan::grids_for;
use super::slots::Slots;
use crate::check::atlas::Atlas;
use crate::check::slice::Slice;
use crate::world::{Moment, World};

/// How many places it visits on each grid.
#[derive(Debug, Clone, Copy)]
pub(in crate::check) enum Extent {
    /// Those within a few jumps, for a question that is asked of every foothold.
    Near,
    Far,
}

#[derive(Debug)]
pub(in crate::check) struct Scout {
    /// It has every coin that any of its searches touched.
    pub world: World,
    slots: Slots,
    effort: usize,
}

impl Scout {
    /// No search visits more than `effort` places on one grid.
    pub fn new(start: &World, atlas: &Atlas, effort: usize) -> Self {
        Self { world: start.clone().into_trial(), slots: Slots::of(atlas, start.physics()), effort }
    }

    /// On finer grids, for as long as it runs out of places. A route leads from the first of `from`, if that is the only one.
    pub async fn search(
        &mut self,
        from: &[Moment],
        extent: Extent,
        guide: &mut impl Guide,
        slice: &mut Slice,
    ) -> Finding {
        let mut finding = Finding::GaveUp;
        for fineness in grids_for(&self.world) {
            match self.search_on(fineness, from, extent, guide, slice).await {
                // What a rougher grid showed still stands.
                Finding::GaveUp => break,
                Finding::NoRoute => finding = Finding::NoRoute,
                route => return route,
            }
        }
        finding
    }

    async fn search_on(
        &mut self,
        fineness: Fineness,
        from: &[Moment],
        extent: Extent,
        guide: &mut impl Guide,
        slice: &mut Slice,
    ) -> Finding {
        let effort = self.effort.min(match extent {
            Extent::Near => 30_000,
            Extent::Far => 400_000,
        });
        let mut pass = Pass::new(self.world.clone(), fineness, &self.slots, effort);
        pass.begin(from, guide, slice);
        let finding = slice.finish(|slice| pass.advance(guide, slice)).await;
        self.world = pass.end(slice).await;
        finding
    }
}
