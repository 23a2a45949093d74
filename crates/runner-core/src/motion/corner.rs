//! Corner correction: the shift that takes a player round a corner that it only just met.

use glam::DVec2;

use super::contact::SKIN;
use super::way::{Faces, Vertical, Way};
use super::{Kind, Shape, Terrain};
use crate::rect::Rect;

/// A player who has met a solid box.
pub(super) struct Corner<'a, T> {
    pub terrain: &'a T,
    pub position: DVec2,
    /// The furthest that it may be shifted, in pixels.
    pub most_shift: f64,
}

/// A block's faces on the axis of the shift, and on the axis on which the player was stopped.
struct Outline {
    sideways: Faces,
    ahead: Faces,
}

impl<T: Terrain> Corner<'_, T> {
    /// The nearest place beside a ceiling. Of two as near, it is the one that lies the `way` of travel.
    pub fn past_ceiling(&self, way: Way) -> Option<DVec2> {
        let DVec2 { x, y } = self.position;
        let to_x = match (self.past_edge(Vertical::Up, way), self.past_edge(Vertical::Up, way.opposite())) {
            (Some(onward), Some(back)) if (back - x).abs() < (onward - x).abs() => back,
            (Some(onward), _) => onward,
            (None, back) => back?,
        };
        Some(DVec2::new(to_x, y))
    }

    /// The x, along `way`, that is just clear of the ceiling or floor that stopped a player going `vertical`.
    pub fn past_edge(&self, vertical: Vertical, way: Way) -> Option<f64> {
        let see = |area: &Rect| Outline { sideways: way.faces(area), ahead: vertical.faces(area) };
        let x = way.along(self.way_round(way.along(self.position.x), vertical.along(self.position.y), see)?);
        let there = self.position.with_x(x);
        let is_in_a_slope =
            self.terrain.any_fixture(|shape| matches!(shape, Shape::Incline(incline) if incline.encloses(there)));
        if is_in_a_slope { None } else { Some(x) }
    }

    /// The place on top of a wall that was met going this `way`.
    pub fn onto_ledge(&self, way: Way) -> Option<DVec2> {
        let see = |area: &Rect| Outline { sideways: Vertical::Up.faces(area), ahead: way.faces(area) };
        let y = self.way_round(self.position.y, way.along(self.position.x), see)?;
        Some(DVec2::new(self.position.x, y))
    }

    /// Where the player, now at `from` on the axis of the shift and `stopped_at` on the other, is past every face that
    /// stops it. `None` if that is too far, or a box beside it is in the way.
    fn way_round(&self, from: f64, stopped_at: f64, see: impl Fn(&Rect) -> Outline) -> Option<f64> {
        let mut reach = from;
        loop {
            let mut further = reach;
            let mut is_blocked = false;
            self.terrain.blocks(|block| {
                let Outline { sideways, ahead } = see(&block.area);
                let matters = block.kind == Kind::Solid && sideways.near < reach && ahead.far > stopped_at + SKIN;
                if !matters {
                    return;
                }
                let is_beside = ahead.near < stopped_at - SKIN;
                if is_beside {
                    is_blocked |= sideways.far > from + SKIN;
                } else if ahead.near <= stopped_at + SKIN {
                    further = further.max(sideways.far);
                }
            });
            if is_blocked || further - from > self.most_shift {
                return None;
            }
            if further == reach {
                return if reach > from { Some(reach) } else { None };
            }
            reach = further;
        }
    }
}
