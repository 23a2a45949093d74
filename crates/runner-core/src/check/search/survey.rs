//! Where a search has been, over all of its passes.

use std::collections::BTreeMap;

use glam::DVec2;

use super::grid::cell;
use crate::check::slice::Slice;
use crate::motion::{Body, State};
use crate::rect::Rect;

/// The squares that show what was reached are this many to the level's longer side.
const SQUARES_ACROSS: f64 = 400.0;
/// In pixels.
const SMALLEST_SQUARE: f64 = 10.0;
const STRIP_SQUARES: i64 = u64::BITS as i64;

/// Squares side by side, which share one word of bits. They sort in rows from the bottom.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Strip {
    row: i64,
    first_column: i64,
}

#[derive(Debug)]
struct Nearest {
    position: DVec2,
    distance_squared: f64,
}

impl Nearest {
    fn new(start: DVec2) -> Self {
        Self { position: start, distance_squared: f64::INFINITY }
    }

    fn offer(&mut self, position: DVec2, distance_squared: f64) {
        if distance_squared < self.distance_squared {
            *self = Self { position, distance_squared };
        }
    }
}

#[derive(Debug)]
pub(super) struct Survey {
    /// Where the player's position touches the goal.
    target: Rect,
    nearest: Nearest,
    nearest_standing: Nearest,
    square_size: f64,
    strips: BTreeMap<Strip, u64>,
    square_count: usize,
}

impl Survey {
    pub fn new(start: DVec2, target: Rect, bounds: Rect) -> Self {
        Self {
            target,
            nearest: Nearest::new(start),
            nearest_standing: Nearest::new(start),
            square_size: (bounds.width().max(bounds.height()) / SQUARES_ACROSS).max(SMALLEST_SQUARE),
            strips: BTreeMap::new(),
            square_count: 0,
        }
    }

    /// Begins again, as if nothing had been noted.
    pub fn forget(&mut self, start: DVec2) {
        self.nearest = Nearest::new(start);
        self.nearest_standing = Nearest::new(start);
        self.strips.clear();
        self.square_count = 0;
    }

    pub fn nearest(&self) -> DVec2 {
        self.nearest.position
    }

    pub fn nearest_standing(&self) -> DVec2 {
        self.nearest_standing.position
    }

    pub fn note(&mut self, body: &Body) {
        let position = body.position;
        self.mark_square(position);
        let to_goal = self.gap_to_goal(position);
        self.nearest.offer(position, to_goal.length_squared());
        if body.state() == State::Grounded {
            self.nearest_standing.offer(position, to_goal.length_squared());
        }
    }

    /// How far the goal is from a player at `position`, along each axis.
    fn gap_to_goal(&self, position: DVec2) -> DVec2 {
        let low = DVec2::new(self.target.left, self.target.bottom);
        let high = DVec2::new(self.target.right, self.target.top);
        (low - position).max(position - high).max(DVec2::ZERO)
    }

    fn mark_square(&mut self, position: DVec2) {
        let column = cell(position.x, self.square_size);
        let offset = column.rem_euclid(STRIP_SQUARES);
        let strip = Strip { row: cell(position.y, self.square_size), first_column: column - offset };
        let marks = self.strips.entry(strip).or_default();
        if *marks & 1 << offset == 0 {
            *marks |= 1 << offset;
            self.square_count += 1;
        }
    }

    /// Moves squares into `reached`, in rows from the bottom. If `slice` still has room afterwards, none is left.
    pub fn drain_squares(&mut self, reached: &mut Vec<Rect>, slice: &mut Slice) {
        reached.reserve_exact(self.square_count - reached.len());
        let size = self.square_size;
        while slice.has_room()
            && let Some((strip, marks)) = self.strips.pop_first()
        {
            let bottom = (strip.row as f64 - 0.5) * size;
            for offset in 0..STRIP_SQUARES {
                if marks & 1 << offset != 0 {
                    let left = ((strip.first_column + offset) as f64 - 0.5) * size;
                    reached.push(Rect::new(left, bottom, size, size));
                }
            }
            slice.spend(STRIP_SQUARES as usize);
        }
    }
}
