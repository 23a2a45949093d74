//! Space around the player that is known to be empty, so that most ticks look at no block at all.

use super::{State, Terrain};
use crate::rect::Rect;

#[derive(Debug, Clone, Copy)]
pub(super) struct Clearing {
    /// No block overlaps this.
    area: Rect,
    /// Whether it is a line along the top of one floor, short of both its ends.
    is_floor: bool,
}

impl Clearing {
    pub const NONE: Self =
        Self { area: Rect { left: f64::MAX, right: f64::MIN, bottom: f64::MAX, top: f64::MIN }, is_floor: false };

    /// Whether a player in `state` can go along `path` without meeting a block or running out of floor.
    #[inline]
    pub fn allows(&self, path: &Rect, state: State) -> bool {
        self.area.covers(path) && (self.is_floor || state != State::Grounded)
    }

    /// One that allows `path`, if the terrain does.
    #[inline(never)]
    pub fn around(path: &Rect, state: State, terrain: &impl Terrain) -> Self {
        let mut area = terrain.extent();
        if state == State::Grounded {
            (area.bottom, area.top) = (path.bottom, path.top);
        }
        let mut is_floor = false;
        terrain.blocks(|block| {
            let Rect { left, right, bottom, top } = block.area;
            if state == State::Grounded
                && top == path.bottom
                && left < path.left
                && path.right < right
                && block.is_floor()
            {
                (area.left, area.right) = (area.left.max(left.next_up()), area.right.min(right.next_down()));
                is_floor = true;
            } else if area.overlaps(&block.area) {
                // Cut the block off, on a side that keeps the path if there is one.
                if top <= path.bottom {
                    area.bottom = top;
                } else if left >= path.right {
                    area.right = left;
                } else if right <= path.left {
                    area.left = right;
                } else {
                    area.top = bottom;
                }
            }
        });
        Self { area, is_floor }
    }
}
