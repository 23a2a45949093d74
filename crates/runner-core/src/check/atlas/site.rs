//! The things in a level that a flight can begin or end at.

use glam::DVec2;

use super::ground::{End, Segment};
use crate::motion::{Envelope, Mover, Physics};
use crate::rect::Rect;

/// An index among the sites of an atlas.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::check) struct SiteId(pub u32);

impl SiteId {
    pub const START: Self = Self(0);
    /// In a level that has one.
    pub const GOAL: Self = Self(1);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone)]
pub(in crate::check) struct Site {
    pub kind: SiteKind,
    /// Around every position at which the player is on it.
    pub area: Rect,
}

#[derive(Debug, Clone)]
pub(in crate::check) enum SiteKind {
    /// Where the player begins.
    Start,
    Goal,
    /// From left to right.
    Ground(Vec<Segment>),
    Ladder,
    Platform(Mover),
    Spring {
        bounce_height: f64,
    },
    /// One side of a box, where the tuning has a wall jump.
    Wall,
    /// With its number among the level's pieces.
    Coin(u32),
}

impl Site {
    /// Whether the player can come to rest on it.
    pub fn is_a_foothold(&self) -> bool {
        matches!(self.kind, SiteKind::Ground(_) | SiteKind::Ladder | SiteKind::Platform(_))
    }

    /// Whether the player can only pass by way of it.
    pub fn is_a_relay(&self) -> bool {
        matches!(self.kind, SiteKind::Spring { .. } | SiteKind::Wall)
    }

    /// Of the flights that begin there.
    pub(super) fn envelope(&self, physics: &Physics) -> Option<Envelope> {
        match self.kind {
            SiteKind::Start => Some(Envelope::of_a_drop(physics)),
            SiteKind::Spring { bounce_height } => Some(Envelope::of_a_bounce(physics, bounce_height)),
            SiteKind::Goal | SiteKind::Coin(_) => None,
            _ => Some(Envelope::of_a_jump(physics)),
        }
    }

    /// [`Self::area`], but for a moving platform, only where it is after `tick`.
    pub fn area_at(&self, tick: u64) -> Rect {
        match &self.kind {
            SiteKind::Platform(mover) => Segment::top_of(&mover.area_after(tick)).area(),
            _ => self.area,
        }
    }

    /// What it ends at, on the left and on the right.
    pub fn ends(&self) -> (End, End) {
        match &self.kind {
            SiteKind::Ground(segments) => (segments[0].left_end, segments[segments.len() - 1].right_end),
            _ => (End::Open, End::Open),
        }
    }

    /// Where the player is on it, as near to `x` as can be. For anything but ground, that is at its top.
    pub fn point_at(&self, x: f64) -> DVec2 {
        let x = x.clamp(self.area.left, self.area.right);
        let SiteKind::Ground(segments) = &self.kind else { return DVec2::new(x, self.area.top) };
        segments[segments.partition_point(|segment| segment.right.x < x).min(segments.len() - 1)].point_at(x)
    }

    /// Its edges as the level has them, for a player of this `size`, and not as the player's position meets them.
    pub fn drawn_area(&self, size: DVec2) -> Rect {
        let (left_end, right_end) = self.ends();
        let Rect { left, right, bottom, top } = self.area;
        let left = if left_end == End::Open { left + size.x } else { left };
        let right = if right_end == End::Open { right } else { right + size.x };
        let has_height = matches!(self.kind, SiteKind::Goal | SiteKind::Coin(_) | SiteKind::Ladder | SiteKind::Wall);
        let bottom = if has_height { (bottom + size.y).min(top) } else { bottom };
        Rect { left: left.min(right), right: right.max(left), bottom, top }
    }
}
