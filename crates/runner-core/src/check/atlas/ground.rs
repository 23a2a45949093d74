//! The stretches of ground that a player can walk along.

use std::ops::ControlFlow;

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::HAIR;
use crate::check::slice::Slice;
use crate::level::{Map, Member};
use crate::motion::{Block, Incline, Kind, Physics, Shape};
use crate::rect::Rect;

/// Ends this near are one point, in pixels.
const JOINT: f64 = 1e-3;
/// No two edges of a level are this near, unless they are the same.
const SLIVER: f64 = 5e-10;
const TICKS_TO_LOOK_UP: usize = 30;
const TICKS_TO_CUT: usize = 2;

/// What a segment ends at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum End {
    /// A drop, or more ground.
    Open,
    Wall,
    Hazard,
    Spring,
}

/// A straight part of the ground, as the player's position follows it.
#[derive(Debug, Clone, Copy)]
pub(in crate::check) struct Segment {
    pub left: DVec2,
    pub right: DVec2,
    pub left_end: End,
    pub right_end: End,
}

/// A span of x over which the player cannot stand on a segment.
struct Cut {
    from: f64,
    to: f64,
    end: End,
}

impl Segment {
    pub fn between(left: DVec2, right: DVec2) -> Self {
        Self { left, right, left_end: End::Open, right_end: End::Open }
    }

    pub fn top_of(area: &Rect) -> Self {
        Self::between(DVec2::new(area.left, area.top), DVec2::new(area.right, area.top))
    }

    pub fn area(&self) -> Rect {
        Rect::between(self.left, self.right)
    }

    pub fn is_level(&self) -> bool {
        self.left.y == self.right.y
    }

    fn gradient(&self) -> f64 {
        if self.is_level() { 0.0 } else { (self.right.y - self.left.y) / (self.right.x - self.left.x) }
    }

    /// On the line, which goes on past both ends.
    pub fn point_at(&self, x: f64) -> DVec2 {
        DVec2::new(x, self.left.y + self.gradient() * (x - self.left.x))
    }

    pub fn holds(&self, point: DVec2) -> bool {
        let is_over_it = self.left.x - JOINT <= point.x && point.x <= self.right.x + JOINT;
        is_over_it && (self.point_at(point.x).y - point.y).abs() <= JOINT
    }

    /// The span of x over which this line is below that of `other`; it may be empty, or have no end.
    fn under(&self, other: &Self) -> (f64, f64) {
        let depth = other.point_at(self.left.x).y - self.left.y;
        let deepening = other.gradient() - self.gradient();
        let crossing = self.left.x - depth / deepening;
        if deepening.abs() * (self.right.x - self.left.x) <= HAIR {
            if depth > HAIR { (f64::MIN, f64::MAX) } else { (f64::MAX, f64::MIN) }
        } else if deepening > 0.0 {
            (crossing, f64::MAX)
        } else {
            (f64::MIN, crossing)
        }
    }

    /// Where it is between two lines, and the two ends of `area`.
    fn cut_between(&self, below: &Self, above: &Self, area: &Rect, end: End) -> Option<Cut> {
        let (under_from, under_to) = self.under(above);
        let (over_from, over_to) = below.under(self);
        let from = area.left.max(under_from).max(over_from);
        let to = area.right.min(under_to).min(over_to);
        (to - from > JOINT).then_some(Cut { from, to, end })
    }

    fn cut_by_block(&self, &Block { area, kind }: &Block) -> Option<Cut> {
        let end = match kind {
            Kind::Solid => End::Wall,
            Kind::Hazard => End::Hazard,
            _ => return None,
        };
        // The edge of the world has no top to draw a line along.
        if self.is_level() || area.top == f64::MAX {
            let is_inside = area.bottom + HAIR < self.left.y && self.left.y < area.top;
            return is_inside.then_some(Cut { from: area.left, to: area.right, end });
        }
        let level_at = |y: f64| Self::between(self.left.with_y(y), self.right.with_y(y));
        self.cut_between(&level_at(area.bottom), &level_at(area.top), &area, end)
    }

    fn cut_by_slope(&self, incline: &Incline) -> Option<Cut> {
        let area = incline.area();
        let base = Self::between(self.left.with_y(area.bottom - JOINT), self.right.with_y(area.bottom - JOINT));
        self.cut_between(&base, &face_of(incline), &area, End::Open)
    }

    /// What is left of it. A player can stand in a gap with no width, as in a hole that it just fits.
    fn without(&self, mut cuts: Vec<Cut>, stands_at_a_hazard: bool) -> Vec<Self> {
        cuts.sort_by(|a, b| a.from.total_cmp(&b.from));
        cuts.retain(|cut| self.left.x < cut.to && cut.from < self.right.x);
        cuts.push(Cut { from: self.right.x, to: f64::MAX, end: End::Open });
        let mut parts = Vec::new();
        let mut x = self.left.x;
        let mut left_end = End::Open;
        for Cut { from, to, end: right_end } in cuts {
            let ends = [left_end, right_end];
            let needs_no_width = !ends.contains(&End::Open) || stands_at_a_hazard && ends.contains(&End::Hazard);
            if from > x + SLIVER || from >= x - HAIR && needs_no_width {
                parts.push(Self { left: self.point_at(x), right: self.point_at(from.max(x)), left_end, right_end });
            }
            if to > x {
                x = to;
                left_end = right_end;
            }
        }
        parts
    }
}

pub(super) fn face_of(incline: &Incline) -> Segment {
    let Rect { left, right, .. } = incline.area();
    Segment::between(DVec2::new(left, incline.height_at(left)), DVec2::new(right, incline.height_at(right)))
}

/// A part of a segment where there is room for the player.
pub(super) struct Clear {
    pub segment: Segment,
    /// The top corners of solid boxes that lie on it. Corner correction lifts a player onto those.
    pub corners: Vec<DVec2>,
}

/// What is left of `segment` among the parts of the level. A spring takes its span from any other ground.
pub(super) fn clear_parts(
    segment: Segment,
    is_a_spring: bool,
    map: &Map,
    physics: &Physics,
    slice: &mut Slice,
) -> Vec<Clear> {
    let mut cuts = Vec::new();
    let mut corners = Vec::new();
    slice.spend(TICKS_TO_LOOK_UP);
    _ = map.search(&segment.area().grown(JOINT), |item| {
        slice.spend(TICKS_TO_CUT);
        match item {
            Member::Block(index) => {
                let block = map.block(index);
                cuts.extend(segment.cut_by_block(block));
                let top = Segment::top_of(&block.area);
                corners.extend([top.left, top.right].into_iter().filter(|&at| block.is_wall() && segment.holds(at)));
            }
            Member::Fixture(index) => match &map.fixtures()[index as usize].shape {
                Shape::Incline(incline) => cuts.extend(segment.cut_by_slope(incline)),
                Shape::Spring(spring) if !is_a_spring && segment.is_level() && spring.area.top == segment.left.y => {
                    cuts.push(Cut { from: spring.area.left, to: spring.area.right, end: End::Spring });
                }
                _ => {}
            },
        }
        ControlFlow::Continue(())
    });
    corners.sort_by(|a, b| a.x.total_cmp(&b.x));
    let with_corners = |segment: Segment| {
        let first = corners.partition_point(|corner| corner.x < segment.left.x - JOINT);
        let on_it = corners[first..].iter().take_while(|corner| corner.x <= segment.right.x + JOINT);
        Clear { segment, corners: on_it.copied().collect() }
    };
    segment.without(cuts, physics.can_stop_dead_on_landing()).into_iter().map(with_corners).collect()
}

/// The tops of `floors`, with those that meet as one.
pub(super) fn merged_tops(mut floors: Vec<Rect>) -> Vec<Segment> {
    floors.sort_unstable_by(|a, b| a.top.total_cmp(&b.top).then(a.left.total_cmp(&b.left)));
    let mut tops: Vec<Segment> = Vec::new();
    for floor in floors {
        match tops.last_mut() {
            Some(last) if last.left.y == floor.top && floor.left <= last.right.x => {
                last.right.x = last.right.x.max(floor.right);
            }
            _ => tops.push(Segment::top_of(&floor)),
        }
    }
    tops
}

/// Each list is of parts that follow on from one another, from left to right.
pub(super) fn joined(mut parts: Vec<Clear>) -> Vec<Vec<Clear>> {
    let key = |point: DVec2| (point / JOINT).round().as_i64vec2();
    parts.sort_by(|a, b| a.segment.left.x.total_cmp(&b.segment.left.x));
    let mut stretches: Vec<Vec<Clear>> = Vec::new();
    let mut open_ends = FxHashMap::default();
    for part in parts {
        let Segment { left, right, left_end, right_end } = part.segment;
        let before = if left_end == End::Open { open_ends.remove(&key(left)) } else { None };
        let index = before.unwrap_or(stretches.len());
        if before.is_none() {
            stretches.push(Vec::new());
        }
        stretches[index].push(part);
        if right_end == End::Open {
            open_ends.insert(key(right), index);
        }
    }
    stretches
}
