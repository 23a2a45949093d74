//! A level as one size of player meets it.

use std::ops::ControlFlow;
use std::sync::Arc;

use glam::DVec2;

use super::index::{Hidden, Index};
use super::{Level, Material, Piece};
use crate::motion::{Block, Kind};
use crate::rect::{Rect, snap};

/// The player is never left of x = 0.
const LEFT_WALL: Block = Block { area: Rect { right: 0.0, ..Rect::EVERYWHERE }, kind: Kind::Solid };
/// A hazard reaches this far above its top, so that one laid flush with the floor still kills.
const HAZARD_LIP: f64 = 1e-5;

#[derive(Debug)]
pub(crate) struct Map {
    /// One for each of the level's pieces, in their order, and then [`LEFT_WALL`].
    blocks: Vec<Block>,
    index: Arc<Index>,
    player: DVec2,
    /// The bottom of the lowest box.
    pub lowest: f64,
}

impl Map {
    pub fn new(level: &Level, player: DVec2) -> Self {
        let blocks = level.pieces().iter().map(|piece| block(piece, player)).chain([LEFT_WALL]).collect();
        let boxes = level.pieces().iter().filter(|piece| piece.material.is_box());
        let lowest = boxes.map(|piece| piece.area.bottom).fold(f64::MAX, f64::min);
        Self { blocks, index: level.index.clone(), player, lowest }
    }

    #[inline]
    pub(super) fn block(&self, number: u32) -> &Block {
        &self.blocks[number as usize]
    }

    /// Visits the number of each block that can affect a player in `area`, until `visit` says to stop.
    pub(super) fn search(&self, area: &Rect, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        if area.left <= LEFT_WALL.area.right {
            visit(self.blocks.len() as u32 - 1)?;
        }
        self.index.search(area, self.player, Hidden::LeftOut, visit)
    }

    /// The index of each piece that a player anywhere in `area` would touch, in the level's order.
    pub fn pieces_near(&self, area: &Rect) -> Vec<u32> {
        // A caller may give the edges either way round.
        let area = area.union(&Rect { left: area.right, right: area.left, bottom: area.top, top: area.bottom });
        let mut found = Vec::new();
        _ = self.index.search(&area, self.player, Hidden::Listed, |number| {
            let Rect { left, right, bottom, top } = self.block(number).area;
            if left <= area.right && area.left <= right && bottom <= area.top && area.bottom <= top {
                found.push(number);
            }
            ControlFlow::Continue(())
        });
        found.sort_unstable();
        found
    }

    /// The first solid box or hazard that a player at `position` is inside.
    pub fn piece_around(&self, position: DVec2) -> Option<u32> {
        let point = Rect::point(position);
        self.pieces_near(&point).into_iter().find(|&number| {
            let block = self.block(number);
            matches!(block.kind, Kind::Solid | Kind::Hazard) && block.area.overlaps(&point)
        })
    }

    /// The lowest position at or straight above `position` that is inside no solid box.
    pub fn lifted_clear(&self, mut position: DVec2) -> DVec2 {
        let column = Rect { top: f64::MAX, ..Rect::point(position) };
        let mut blocks: Vec<_> = self.pieces_near(&column).into_iter().map(|number| self.block(number)).collect();
        // From the bottom up, no lift can end inside a box that was passed, so one pass does it.
        blocks.sort_unstable_by(|a, b| a.area.bottom.total_cmp(&b.area.bottom));
        for block in blocks {
            if block.kind == Kind::Solid && block.area.overlaps(&Rect::point(position)) {
                position.y = block.area.top;
            }
        }
        position
    }

    /// Whether a player at `position` stands on a box.
    pub fn supports(&self, position: DVec2) -> bool {
        self.pieces_near(&Rect::point(position)).into_iter().any(|number| {
            let block = self.block(number);
            let Rect { left, right, top, .. } = block.area;
            block.is_floor() && top == position.y && left < position.x && position.x < right
        })
    }
}

fn block(piece: &Piece, player: DVec2) -> Block {
    let kind = match piece.material {
        Material::Solid => Kind::Solid,
        Material::OneWay => Kind::OneWay,
        Material::Hazard => Kind::Hazard,
        Material::Goal => Kind::Goal,
        _ => Kind::OneWay,
    };
    let lip = if kind == Kind::Hazard { HAZARD_LIP } else { 0.0 };
    let area = Block::new(piece.area, kind, player).area;
    Block { area: Rect { left: snap(area.left), bottom: snap(area.bottom), top: area.top + lip, ..area }, kind }
}
