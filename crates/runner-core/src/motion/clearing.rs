//! Space around the player that is known to be empty, so that most ticks look at no block at all.

use super::{State, Terrain};
use crate::rect::Rect;

#[derive(Debug, Clone, Copy)]
pub(super) struct Clearing {
    /// No block or fixture overlaps this.
    area: Rect,
    /// Whether it is a line along the top of one floor, short of both its ends.
    is_floor: bool,
}

impl Clearing {
    pub const NONE: Self = Self { area: Rect::NOWHERE, is_floor: false };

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
            area.bottom = path.bottom;
            area.top = path.top;
        }
        let mut is_floor = false;
        terrain.blocks(|block| {
            let Rect { left, right, top, .. } = block.area;
            let is_underfoot = state == State::Grounded && top == path.bottom && left < path.left && path.right < right;
            if is_underfoot && block.is_floor() {
                area.left = area.left.max(left.next_up());
                area.right = area.right.min(right.next_down());
                is_floor = true;
            } else if area.overlaps(&block.area) {
                cut_off(&mut area, &block.area, path);
            }
        });
        terrain.fixtures(|fixture| {
            if area.overlaps(&fixture.bounds) {
                cut_off(&mut area, &fixture.bounds, path);
            }
        });
        Self { area, is_floor }
    }
}

/// Shrinks `area` to leave out `block`, on a side that keeps `path` if there is one.
#[inline]
fn cut_off(area: &mut Rect, block: &Rect, path: &Rect) {
    if block.top <= path.bottom {
        area.bottom = block.top;
    } else if block.left >= path.right {
        area.right = block.left;
    } else if block.right <= path.left {
        area.left = block.right;
    } else {
        area.top = block.bottom;
    }
}
