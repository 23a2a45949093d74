//! What each piece is to a player of one size: blocks, a fixture, or both.

use std::collections::BTreeSet;

use glam::DVec2;

use super::{Level, Material, Part, Patrol, Piece, Rises};
use crate::motion::{Block, Incline, Kind, Ladder, Mover, Physics, Shape, Spring};
use crate::rect::{Rect, snap};

/// A hazard reaches this far above its top, so that one laid flush with the floor still kills.
const HAZARD_LIP: f64 = 1e-5;

pub(super) struct Shaper {
    player: DVec2,
    tick_rate: f64,
    /// The numbers of the ladders whose tops are joins in a longer one.
    continued_ladders: BTreeSet<u32>,
}

impl Shaper {
    pub fn new(level: &Level, physics: &Physics) -> Self {
        Self { player: physics.size, tick_rate: physics.tick_rate, continued_ladders: continued_ladders(level) }
    }

    /// Adds the blocks of `piece` to `blocks`, and returns the shape of its fixture.
    pub fn shape(&self, piece: &Piece, blocks: &mut Vec<Block>) -> Option<Shape> {
        let area = piece.area;
        match piece.part {
            Part::Solid => blocks.push(self.block(area, Kind::Solid)),
            Part::OneWay(None) => blocks.push(self.block(area, Kind::OneWay)),
            Part::Hazard(None) => blocks.push(self.block(area, Kind::Hazard)),
            Part::Goal => blocks.push(self.block(area, Kind::Goal)),
            Part::OneWay(Some(patrol)) => return Some(Shape::Platform(self.mover(area, patrol, Kind::OneWay))),
            Part::Hazard(Some(patrol)) => return Some(Shape::Hazard(self.mover(area, patrol, Kind::Hazard))),
            Part::Slope(rises) => return self.slope(area, rises, blocks),
            Part::Ladder => {
                if !self.continued_ladders.contains(&piece.number) {
                    blocks.push(self.block(Rect { bottom: area.top, ..area }, Kind::OneWay));
                }
                return Some(Shape::Ladder(Ladder { area: self.grown(area), player: self.player, foot: area.bottom }));
            }
            Part::Spring { bounce_height } => {
                blocks.push(self.block(area, Kind::Spring));
                return Some(Shape::Spring(Spring { area: self.grown(area), bounce_height }));
            }
            Part::Checkpoint => return Some(Shape::Checkpoint(self.grown(area))),
            Part::Coin => return Some(Shape::Coin(self.grown(area))),
        }
        None
    }

    /// Where the player's position is while it overlaps `area`.
    fn grown(&self, area: Rect) -> Rect {
        Rect { left: snap(area.left - self.player.x), bottom: snap(area.bottom - self.player.y), ..area }
    }

    fn block(&self, area: Rect, kind: Kind) -> Block {
        let lip = if kind == Kind::Hazard { HAZARD_LIP } else { 0.0 };
        Block { area: Rect { top: area.top + lip, ..self.grown(area) }, kind }
    }

    fn mover(&self, area: Rect, patrol: Patrol, kind: Kind) -> Mover {
        Mover {
            home: self.block(area, kind).area,
            away: self.block(patrol.far_end(&area), kind).area,
            period_ticks: patrol.period_seconds * self.tick_rate,
        }
    }

    fn slope(&self, area: Rect, rises: Rises, blocks: &mut Vec<Block>) -> Option<Shape> {
        let upright_x = if rises == Rises::Right { area.right } else { area.left };
        let base = self.block(Rect { top: area.bottom, ..area }, Kind::Solid);
        let upright = self.block(Rect { left: upright_x, right: upright_x, ..area }, Kind::Solid);
        blocks.extend([base, upright]);
        let incline = match rises {
            Rises::Right => {
                Incline::between(DVec2::new(base.area.left, area.bottom), DVec2::new(upright.area.left, area.top))
            }
            Rises::Left => Incline::between(DVec2::new(area.left, area.top), DVec2::new(area.right, area.bottom)),
        };
        incline.map(Shape::Incline)
    }
}

/// Those whose tops another ladder of the same column goes on from. A fall down the column must not land there.
fn continued_ladders(level: &Level) -> BTreeSet<u32> {
    let mut ladders: Vec<_> = level.pieces().iter().filter(|piece| piece.material == Material::Ladder).collect();
    ladders.sort_by(|a, b| {
        let a = a.area;
        let b = b.area;
        a.left.total_cmp(&b.left).then(a.right.total_cmp(&b.right)).then(a.bottom.total_cmp(&b.bottom))
    });
    let mut continued = BTreeSet::new();
    let mut highest: Option<&Piece> = None;
    for ladder in ladders {
        let area = ladder.area;
        let joins = |below: &&Piece| {
            below.area.left == area.left && below.area.right == area.right && area.bottom <= below.area.top
        };
        match highest.filter(joins) {
            Some(below) if below.area.top >= area.top => _ = continued.insert(ladder.number),
            Some(below) => {
                continued.insert(below.number);
                highest = Some(ladder);
            }
            None => highest = Some(ladder),
        }
    }
    continued
}
