//! A level as one size of player meets it.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use glam::DVec2;

use super::index::{Family, Hidden, Index};
use super::shapes::Shaper;
use super::{Level, Material};
use crate::motion::{Block, Fixture, Kind, Physics, Shape};
use crate::rect::Rect;

/// The player is never left of x = 0.
const LEFT_WALL: Block = Block { area: Rect { right: 0.0, ..Rect::EVERYWHERE }, kind: Kind::Solid };
const SOLIDS: &[Material] = &[Material::Solid, Material::Slope];

/// An index among a map's blocks, or among its fixtures.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Member {
    Block(u32),
    Fixture(u32),
}

/// How many blocks and fixtures come before those of a piece.
#[derive(Debug, Clone, Copy, Default)]
struct Offsets {
    blocks: u32,
    fixtures: u32,
}

#[derive(Debug)]
pub(crate) struct Map {
    /// In the order of the level's pieces, and then [`LEFT_WALL`].
    blocks: Vec<Block>,
    fixtures: Vec<Fixture>,
    /// One for each piece, and one for the end.
    offsets: Vec<Offsets>,
    index: Arc<Index>,
    player: DVec2,
    /// The bottom of the lowest thing that can stop a fall.
    pub lowest: f64,
}

impl Map {
    /// No player can begin inside one of these.
    pub const NO_ROOM_IN: &[Material] = &[Material::Solid, Material::Slope, Material::Hazard];

    pub fn new(level: &Level, physics: &Physics) -> Self {
        let shaper = Shaper::new(level, physics);
        let mut blocks = Vec::with_capacity(level.pieces().len() + 1);
        let mut fixtures = Vec::new();
        let mut offsets = vec![Offsets::default()];
        for piece in level.pieces() {
            if let Some(shape) = shaper.shape(piece, &mut blocks) {
                fixtures.push(Fixture::new(piece.number, shape));
            }
            offsets.push(Offsets { blocks: blocks.len() as u32, fixtures: fixtures.len() as u32 });
        }
        blocks.push(LEFT_WALL);
        let ground = level.pieces().iter().filter(|piece| piece.material.is_ground());
        let lowest = ground.map(|piece| piece.path().bottom).fold(f64::MAX, f64::min);
        Self { blocks, fixtures, offsets, index: level.index.clone(), player: physics.size, lowest }
    }

    #[inline]
    pub fn block(&self, index: u32) -> &Block {
        &self.blocks[index as usize]
    }

    #[inline]
    pub fn fixtures(&self) -> &[Fixture] {
        &self.fixtures
    }

    fn block_indexes(&self, number: u32) -> Range<u32> {
        self.offsets[number as usize].blocks..self.offsets[number as usize + 1].blocks
    }

    fn fixture_index(&self, number: u32) -> Option<u32> {
        (self.offsets[number as usize].fixtures..self.offsets[number as usize + 1].fixtures).next()
    }

    fn blocks_of(&self, number: u32) -> impl Iterator<Item = &Block> {
        self.block_indexes(number).map(|index| self.block(index))
    }

    fn fixture_of(&self, number: u32) -> Option<&Fixture> {
        self.fixture_index(number).map(|index| &self.fixtures[index as usize])
    }

    pub fn shape_of(&self, number: u32) -> Option<&Shape> {
        self.fixture_of(number).map(|fixture| &fixture.shape)
    }

    /// Visits each block and fixture that can affect a player in `area`, until `visit` says to stop.
    pub fn search(&self, area: &Rect, mut visit: impl FnMut(Member) -> ControlFlow<()>) -> ControlFlow<()> {
        if area.left <= LEFT_WALL.area.right {
            visit(Member::Block(self.blocks.len() as u32 - 1))?;
        }
        self.index.search(
            area,
            self.player,
            |_| true,
            Hidden::LeftOut,
            |number| {
                for index in self.block_indexes(number) {
                    visit(Member::Block(index))?;
                }
                self.fixture_index(number).map_or(ControlFlow::Continue(()), |index| visit(Member::Fixture(index)))
            },
        )
    }

    /// The number of each piece of these `materials` that a player anywhere in `area` would touch, in the level's order.
    pub fn pieces_near(&self, area: &Rect, materials: &[Material]) -> Vec<u32> {
        self.find(area, materials, Hidden::Listed)
    }

    /// Visits, in ticks, the period of each moving piece whose path a player in `area` could touch.
    pub fn periods_near(&self, area: &Rect, mut visit: impl FnMut(f64)) {
        let moves = |family: Family| !family.is_plain && matches!(family.material, Material::OneWay | Material::Hazard);
        _ = self.index.search(area, self.player, moves, Hidden::Listed, |number| {
            if let Some(Shape::Platform(mover) | Shape::Hazard(mover)) = self.shape_of(number) {
                visit(mover.period_ticks);
            }
            ControlFlow::Continue(())
        });
    }

    fn find(&self, area: &Rect, materials: &[Material], hidden: Hidden) -> Vec<u32> {
        // A caller may give the edges either way round.
        let area = area.union(&Rect { left: area.right, right: area.left, bottom: area.top, top: area.bottom });
        let mut found = Vec::new();
        _ = self.index.search(
            &area,
            self.player,
            |family| materials.contains(&family.material),
            hidden,
            |number| {
                if self.bounds_of(number).touches(&area) {
                    found.push(number);
                }
                ControlFlow::Continue(())
            },
        );
        found.sort_unstable();
        found
    }

    fn bounds_of(&self, number: u32) -> Rect {
        let areas = self.blocks_of(number).map(|block| block.area);
        areas
            .chain(self.fixture_of(number).map(|fixture| fixture.bounds))
            .fold(Rect::NOWHERE, |all, one| all.union(&one))
    }

    /// Whether a player at `position` is inside a solid box, a slope or a hazard that stays still.
    pub fn is_blocked(&self, position: DVec2) -> bool {
        let near = self.find(&Rect::point(position), Self::NO_ROOM_IN, Hidden::LeftOut);
        near.into_iter().any(|number| self.encloses(number, position))
    }

    /// The first solid box, slope or hazard that a player at `position` is inside at tick 0.
    pub fn piece_around(&self, position: DVec2) -> Option<u32> {
        let point = Rect::point(position);
        self.pieces_near(&point, Self::NO_ROOM_IN).into_iter().find(|&number| match self.shape_of(number) {
            Some(Shape::Hazard(mover)) => mover.home.overlaps(&point),
            _ => self.encloses(number, position),
        })
    }

    fn encloses(&self, number: u32, position: DVec2) -> bool {
        let shape = self.shape_of(number);
        self.blocks_of(number).any(|block| block.area.overlaps(&Rect::point(position)))
            || matches!(shape, Some(Shape::Incline(incline)) if incline.encloses(position))
    }

    /// The y at which a player at `x` stands on a piece that is not a mover.
    pub fn top_of(&self, number: u32, x: f64) -> f64 {
        match self.shape_of(number) {
            Some(Shape::Incline(incline)) => incline.height_at(x),
            _ => self.bounds_of(number).top,
        }
    }

    /// The lowest position at or straight above `position`, as far as `highest_y`, that is inside no solid box or slope.
    pub fn lifted_clear(&self, mut position: DVec2, highest_y: f64) -> DVec2 {
        let column = Rect { top: highest_y, ..Rect::point(position) };
        let mut numbers = self.find(&column, SOLIDS, Hidden::LeftOut);
        // From the bottom up, no lift can end inside a piece that was passed, so one pass does it.
        numbers.sort_by(|&a, &b| self.bounds_of(a).bottom.total_cmp(&self.bounds_of(b).bottom));
        for number in numbers {
            if self.encloses(number, position) {
                position.y = self.top_of(number, position.x);
            }
        }
        position
    }

    /// Whether a player at `position` has something to stand on, at tick 0.
    pub fn supports(&self, position: DVec2) -> bool {
        let floors = [Material::Solid, Material::OneWay, Material::Slope, Material::Ladder];
        self.pieces_near(&Rect::point(position), &floors).into_iter().any(|number| {
            self.blocks_of(number).any(|block| block.is_under(position))
                || match self.shape_of(number) {
                    Some(Shape::Incline(incline)) => incline.is_underfoot(position, None),
                    Some(Shape::Platform(mover)) => Block { area: mover.home, kind: Kind::OneWay }.is_under(position),
                    _ => false,
                }
        })
    }
}
