//! A level as one size of player meets it, indexed so that a tick costs the same among any number of boxes.

use std::ops::ControlFlow;

use glam::DVec2;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::{Level, Material, snap};
use crate::motion::{Block, Kind, Terrain, Walls};
use crate::rect::Rect;

/// The player is never left of x = 0.
const EDGE: Block = Block { area: Rect { right: 0.0, ..Rect::EVERYWHERE }, kind: Kind::Solid };
/// A hazard reaches this far above its top, so that one laid flush with the floor still kills.
const HAZARD_LIP: f64 = 1e-5;

#[derive(Debug)]
pub(crate) struct Map {
    /// One for each of the level's pieces, in their order, and then [`EDGE`].
    blocks: Vec<Block>,
    index: RTree<GeomWithData<Rectangle<[f64; 2]>, u32>>,
    /// The bottom of the lowest box.
    pub lowest: f64,
}

impl Map {
    pub fn new(level: &Level, player: DVec2) -> Self {
        let mut blocks = Vec::with_capacity(level.pieces().len() + 1);
        for piece in level.pieces() {
            let (kind, lip) = match piece.material {
                Material::Solid => (Kind::Solid, 0.0),
                Material::OneWay => (Kind::OneWay, 0.0),
                Material::Hazard => (Kind::Hazard, HAZARD_LIP),
                Material::Goal => (Kind::Goal, 0.0),
            };
            let area = Block::new(piece.area, kind, player).area;
            blocks.push(Block {
                area: Rect { left: snap(area.left), bottom: snap(area.bottom), top: area.top + lip, ..area },
                kind,
            });
        }
        let entry = |(Block { area, .. }, number): (&Block, u32)| {
            GeomWithData::new(Rectangle::from_corners([area.left, area.bottom], [area.right, area.top]), number)
        };
        let index = RTree::bulk_load(blocks.iter().zip(0..).map(entry).collect());
        blocks.push(EDGE);
        let boxes = level.pieces().iter().filter(|piece| piece.material.is_box());
        Self { blocks, index, lowest: boxes.map(|piece| piece.area.bottom).fold(f64::MAX, f64::min) }
    }

    /// Visits the number of each block that meets `area`, until `visit` says to stop.
    fn search(&self, area: &Rect, mut visit: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        if area.left <= 0.0 {
            visit(self.blocks.len() as u32 - 1)?;
        }
        let envelope = AABB::from_corners([area.left, area.bottom], [area.right, area.top]);
        self.index.locate_in_envelope_intersecting_int(envelope, |entry| visit(entry.data))
    }

    /// The index of each piece that a player anywhere in `area` would touch, in the level's order.
    pub fn pieces_near(&self, area: &Rect) -> Vec<usize> {
        let mut found = Vec::new();
        _ = self.search(area, |number| {
            found.push(number as usize);
            ControlFlow::Continue(())
        });
        found.retain(|&number| number < self.blocks.len() - 1);
        found.sort_unstable();
        found
    }

    /// The first solid box or hazard that a player at `position` is inside.
    pub fn piece_around(&self, position: DVec2) -> Option<usize> {
        let point = Rect::point(position);
        let holds = |block: &Block| matches!(block.kind, Kind::Solid | Kind::Hazard) && block.area.overlaps(&point);
        self.pieces_near(&point).into_iter().find(|&number| holds(&self.blocks[number]))
    }

    pub fn supports(&self, position: DVec2) -> bool {
        let holds =
            |Block { area, .. }: &Block| area.top == position.y && area.left < position.x && position.x < area.right;
        self.pieces_near(&Rect::point(position))
            .into_iter()
            .map(|number| &self.blocks[number])
            .any(|block| block.is_floor() && holds(block))
    }
}

/// The few blocks around the player. The index is asked again only when the player leaves their region.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Nearby {
    region: Rect,
    numbers: [u32; 23],
    /// `None` where the boxes are too dense to list.
    count: Option<u8>,
    /// How far the next region reaches past the player. It adapts, so that a region holds a handful of blocks.
    margin: f32,
}

impl Nearby {
    pub fn new() -> Self {
        Self { region: Rect::point(DVec2::NEG_ONE), numbers: [0; 23], count: None, margin: 64.0 }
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
            (*slot, count) = (number, count + 1);
            ControlFlow::Continue(())
        });
        self.count = search.is_continue().then_some(count);
        self.margin = match count {
            ..=2 => (self.margin * 1.5).min(512.0),
            3..=5 => self.margin,
            _ => (self.margin / 2.0).max(16.0),
        };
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
            visit(&self.map.blocks[number as usize]);
            ControlFlow::Continue(())
        });
    }
}

impl Terrain for Surroundings<'_> {
    const WALLS: Walls = Walls::Stop;

    #[inline]
    fn blocks(&self, mut visit: impl FnMut(&Block)) {
        match self.nearby.count.map(|count| &self.nearby.numbers[..usize::from(count)]) {
            Some(numbers) => numbers.iter().for_each(|&number| visit(&self.map.blocks[number as usize])),
            None => self.ask_the_index(&mut visit),
        }
    }

    fn extent(&self) -> Rect {
        if self.nearby.count.is_some() { self.nearby.region } else { self.reach }
    }
}
