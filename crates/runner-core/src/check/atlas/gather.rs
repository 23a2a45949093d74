//! Reads the sites and the obstacles of a level off its map.

use std::ops::ControlFlow;

use glam::DVec2;

use super::HAIR;
use super::finder::Finder;
use super::ground::{Clear, Segment, clear_parts, face_of, joined, merged_tops};
use super::site::{Site, SiteId, SiteKind};
use crate::check::slice::Slice;
use crate::level::{Map, Member};
use crate::motion::{Block, Envelope, Kind, Mover, Physics, Shape};
use crate::rect::Rect;

/// What slants is covered by boxes no higher than this share of a jump,
const STEP_SHARE: f64 = 1.0 / 32.0;
/// or by this many.
const MOST_STEPS: f64 = 32.0;

/// An area in which the player may be at a site.
#[derive(Debug, Clone, Copy)]
pub(super) struct Mark {
    pub site: SiteId,
    pub area: Rect,
}

#[derive(Debug, Default)]
pub(super) struct Gathered {
    /// The start, then the goal if there is one, then the rest.
    pub sites: Vec<Site>,
    pub marks: Vec<Mark>,
    /// No flight goes through these.
    pub obstacles: Vec<Rect>,
    pub finder: Finder,
}

impl Gathered {
    pub async fn from(map: &Map, physics: &Physics, start: DVec2, slice: &mut Slice) -> Self {
        let mut blocks = Vec::new();
        _ = map.search(&Rect::EVERYWHERE, |item| {
            if let Member::Block(index) = item {
                blocks.push(*map.block(index));
            }
            ControlFlow::Continue(())
        });
        slice.spend(blocks.len());
        let mut gathered = Self::default();
        gathered.add_whole(SiteKind::Start, Rect::point(start));
        if let Some(goal) = blocks.iter().find(|block| block.kind == Kind::Goal) {
            gathered.add_whole(SiteKind::Goal, goal.area);
        }
        gathered.add_blocks(&blocks, physics);
        gathered.add_ground(&blocks, map, physics, slice).await;
        gathered.add_fixtures(map, physics, slice).await;
        gathered.add_ladders(map);
        gathered
    }

    fn add(&mut self, kind: SiteKind, area: Rect) -> SiteId {
        self.sites.push(Site { kind, area });
        SiteId(self.sites.len() as u32 - 1)
    }

    fn add_whole(&mut self, kind: SiteKind, area: Rect) -> SiteId {
        let site = self.add(kind, area);
        self.marks.push(Mark { site, area });
        site
    }

    fn add_blocks(&mut self, blocks: &[Block], physics: &Physics) {
        for block in blocks {
            match block.kind {
                Kind::Solid => self.obstacles.push(block.area),
                Kind::Hazard => self.add_hazard(block.area, physics),
                _ => {}
            }
            if block.is_wall() && physics.wall.can_jump() {
                // Short of its ends, or a side that is buried in a floor would touch the air above.
                let Rect { bottom, top, .. } = block.area.grown(-2.0 * HAIR);
                for x in [block.area.left, block.area.right] {
                    self.add_whole(SiteKind::Wall, Rect { left: x, right: x, bottom, top });
                }
            }
        }
    }

    fn add_hazard(&mut self, area: Rect, physics: &Physics) {
        // Corner correction could shift the player right past a thinner one.
        if area.width().min(area.height()) > physics.corner_correction + HAIR {
            self.obstacles.push(area);
        }
    }

    async fn add_ground(&mut self, blocks: &[Block], map: &Map, physics: &Physics, slice: &mut Slice) {
        let is_a_floor = |block: &&Block| block.is_wall() || block.kind == Kind::OneWay;
        let floors = merged_tops(blocks.iter().filter(is_a_floor).map(|block| block.area).collect());
        let slopes = map.fixtures().iter().filter_map(|fixture| match &fixture.shape {
            Shape::Incline(incline) => Some(face_of(incline)),
            _ => None,
        });
        let mut parts = Vec::new();
        for segment in floors.into_iter().chain(slopes) {
            parts.extend(clear_parts(segment, false, map, physics, slice));
            slice.pause().await;
        }
        for stretch in joined(parts) {
            let segments: Vec<_> = stretch.iter().map(|part| part.segment).collect();
            let area = segments.iter().fold(Rect::NOWHERE, |all, segment| all.union(&segment.area()));
            let site = self.add(SiteKind::Ground(segments), area);
            for part in &stretch {
                self.finder.add_ground(site, part.segment);
                self.mark(site, part, physics);
            }
        }
        self.finder.sort();
    }

    fn mark(&mut self, site: SiteId, Clear { segment, corners }: &Clear, physics: &Physics) {
        self.mark_sweep(site, Rect::point(segment.left), segment.right - segment.left, physics);
        if physics.corner_correction > 0.0 {
            self.marks.extend(corners.iter().map(|&corner| {
                // Short of the corner, or one that is buried in a floor would touch the air above.
                let top = corner.y - 2.0 * HAIR;
                let bottom = (corner.y - physics.corner_correction).min(top);
                Mark { site, area: Rect { bottom, top, ..Rect::point(corner) } }
            }));
        }
    }

    /// Everywhere that `area` passes as it moves `by`.
    fn mark_sweep(&mut self, site: SiteId, area: Rect, by: DVec2, physics: &Physics) {
        let step = STEP_SHARE * Envelope::of_a_jump(physics).peak();
        let steps = if by.x == 0.0 { 1.0 } else { (by.y.abs() / step).ceil().clamp(1.0, MOST_STEPS) };
        let after = |step: u32| area.shifted(by * (f64::from(step) / steps));
        self.marks.extend((0..steps as u32).map(|step| Mark { site, area: after(step).union(&after(step + 1)) }));
    }

    async fn add_fixtures(&mut self, map: &Map, physics: &Physics, slice: &mut Slice) {
        for fixture in map.fixtures() {
            match fixture.shape {
                Shape::Spring(spring) => {
                    for part in clear_parts(Segment::top_of(&spring.area), true, map, physics, slice) {
                        let kind = SiteKind::Spring { bounce_height: spring.bounce_height };
                        let site = self.add(kind, part.segment.area());
                        self.mark(site, &part, physics);
                    }
                }
                Shape::Platform(mover) => self.add_platform(fixture.number, mover, physics),
                Shape::Hazard(Mover { home, away, .. }) => self.add_hazard(home.common(&away), physics),
                Shape::Coin(area) => _ = self.add_whole(SiteKind::Coin(fixture.number), area),
                Shape::Incline(_) | Shape::Ladder(_) | Shape::Checkpoint(_) => {}
            }
            slice.spend(1);
            slice.pause().await;
        }
    }

    fn add_platform(&mut self, number: u32, mover: Mover, physics: &Physics) {
        let [home, away] = [mover.home, mover.away].map(|area| Segment::top_of(&area));
        let site = self.add(SiteKind::Platform(mover), home.area().union(&away.area()));
        self.finder.add_piece(site, number);
        self.mark_sweep(site, home.area(), away.left - home.left, physics);
    }

    /// Those of one column that meet are one site.
    fn add_ladders(&mut self, map: &Map) {
        let ladders = map.fixtures().iter().filter_map(|fixture| match fixture.shape {
            Shape::Ladder(ladder) => Some((ladder.area, fixture.number)),
            _ => None,
        });
        let mut ladders: Vec<_> = ladders.collect();
        ladders.sort_by(|(a, _), (b, _)| {
            a.left.total_cmp(&b.left).then(a.right.total_cmp(&b.right)).then(a.bottom.total_cmp(&b.bottom))
        });
        let is_one_ladder =
            |(a, _): &(Rect, u32), (b, _): &(Rect, u32)| a.left == b.left && a.right == b.right && b.bottom <= a.top;
        for column in ladders.chunk_by(is_one_ladder) {
            let area = column.iter().fold(Rect::NOWHERE, |all, (area, _)| all.union(area));
            let site = self.add_whole(SiteKind::Ladder, area);
            for &(_, number) in column {
                self.finder.add_piece(site, number);
            }
        }
    }
}
