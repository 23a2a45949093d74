//! Where a search for the goal has been, over all of its passes.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;

use super::Grid;
use super::compass::Compass;
use super::grid::cell;
use super::pass::{Guide, Visit};
use crate::check::atlas::{Atlas, SiteId};
use crate::check::slice::Slice;
use crate::motion::State;
use crate::rect::Rect;
use crate::world::{Outcome, World};

/// The squares that show what was reached are this share of the player's width,
const SQUARE_SHARE: f64 = 0.4;
/// or larger, so that no more than this many cover the level.
const MOST_SQUARES: f64 = 100_000.0;
const TICKS_TO_MOVE_A_SQUARE: usize = 4;

#[derive(Debug)]
struct Nearest {
    position: DVec2,
    distance: f64,
}

impl Nearest {
    fn offer(&mut self, position: DVec2, distance: f64) {
        if distance < self.distance {
            *self = Self { position, distance };
        }
    }
}

#[derive(Debug)]
pub(super) struct Survey<'a> {
    pub compass: &'a Compass,
    atlas: Option<&'a Atlas>,
    /// Where the player's position touches the goal.
    target: Rect,
    nearest: Nearest,
    nearest_standing: Nearest,
    square_size: f64,
    /// By row and column, the area around the positions in each square.
    squares: BTreeMap<(i64, i64), Rect>,
    pub stood_on: BTreeSet<SiteId>,
}

impl<'a> Survey<'a> {
    pub fn new(start: &World, goal: Rect, compass: &'a Compass, atlas: Option<&'a Atlas>) -> Self {
        let size = start.physics().size;
        let bounds = start.setup().level().map_or(goal, |level| level.bounds()).grown(size.y);
        let nowhere = || Nearest { position: start.body().position, distance: f64::INFINITY };
        Self {
            compass,
            atlas,
            target: Rect { left: goal.left - size.x, bottom: goal.bottom - size.y, ..goal },
            nearest: nowhere(),
            nearest_standing: nowhere(),
            square_size: (bounds.width() * bounds.height() / MOST_SQUARES).sqrt().max(SQUARE_SHARE * size.x),
            squares: BTreeMap::new(),
            stood_on: BTreeSet::new(),
        }
    }

    pub fn nearest(&self) -> DVec2 {
        self.nearest.position
    }

    pub fn nearest_standing(&self) -> DVec2 {
        self.nearest_standing.position
    }

    /// Each square that was reached, and the part of it that was, in rows from the bottom.
    pub async fn take_squares(&mut self, slice: &mut Slice) -> (Vec<Rect>, Vec<Rect>) {
        let mut squares = Vec::with_capacity(self.squares.len());
        let mut parts = Vec::with_capacity(self.squares.len());
        let size = self.square_size;
        while let Some(((row, column), part)) = self.squares.pop_first() {
            squares.push(Rect::new((column as f64 - 0.5) * size, (row as f64 - 0.5) * size, size, size));
            parts.push(part);
            slice.spend(TICKS_TO_MOVE_A_SQUARE);
            slice.pause().await;
        }
        (squares, parts)
    }
}

impl Guide for Survey<'_> {
    fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        self.compass.rank(tick, position, grid)
    }

    fn visit(&mut self, world: &World, _: &mut Slice) -> Visit {
        let body = world.body();
        let point = Rect::point(body.position);
        let key = (cell(body.position.y, self.square_size), cell(body.position.x, self.square_size));
        self.squares.entry(key).and_modify(|part| *part = part.union(&point)).or_insert(point);
        let distance = self.target.distance_to(&point);
        self.nearest.offer(body.position, distance);
        if body.state() == State::Grounded {
            self.nearest_standing.offer(body.position, distance);
        }
        self.stood_on.extend(self.atlas.and_then(|atlas| atlas.foothold_of(body)));
        if world.outcome() == Outcome::Finished { Visit::Found } else { Visit::GoOn }
    }
}
