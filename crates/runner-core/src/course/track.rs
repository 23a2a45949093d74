//! The part of a course near the player. It drops what is behind, so memory does not grow with distance.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::DVec2;

use super::{Generator, ObstacleKind, Pace, Platform, Section, Target};
use crate::motion::{Block, Fixture, Kind, Terrain, Walls};
use crate::rect::Rect;

/// Where sections come from.
#[derive(Debug, Clone)]
pub(crate) enum SectionSupply {
    Seeded(Arc<Generator>),
    /// A replay's own list, and how much of it is used.
    Listed {
        sections: Arc<[Section]>,
        used: usize,
    },
}

impl Iterator for SectionSupply {
    type Item = Section;

    fn next(&mut self) -> Option<Section> {
        match self {
            Self::Seeded(generator) => Some(Arc::make_mut(generator).next_section()),
            Self::Listed { sections, used } => {
                let section = sections.get(*used)?.clone();
                *used += 1;
                Some(section)
            }
        }
    }
}

/// How much of the course to keep around the player, in pixels.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Keep {
    pub behind: f64,
    pub ahead: f64,
}

#[derive(Debug, Clone)]
pub(crate) struct Track {
    pub pace: Pace,
    /// Both are shared between clones until one of them moves on, which keeps a clone cheap.
    supply: SectionSupply,
    sections: Arc<VecDeque<Section>>,
    /// The first section whose far edge the player has not passed.
    current: usize,
    player_size: DVec2,
    keep: Keep,
    /// Until this x, [`Self::reach`] has nothing to do.
    settled_until: f64,
    /// The furthest x of this tick.
    to_x: f64,
}

impl Track {
    pub fn new(supply: SectionSupply, pace: Pace, player_size: DVec2, keep: Keep) -> Self {
        let mut track = Self {
            pace,
            supply,
            sections: Arc::default(),
            current: 0,
            player_size,
            keep,
            settled_until: f64::NEG_INFINITY,
            to_x: 0.0,
        };
        track.reach(0.0, 0.0);
        track
    }

    pub fn sections(&self) -> impl Iterator<Item = &Section> {
        self.sections.iter()
    }

    /// The section that the player is on or flying to, the one before, whose last coins may lie over it, and the next.
    pub fn nearest(&self) -> impl Iterator<Item = &Section> {
        self.sections.range(self.current.saturating_sub(1)..).take(3)
    }

    /// Whether a player at `position` is less than `distance` from anything that kills at a touch.
    pub fn is_near_a_hazard(&self, position: DVec2, distance: f64) -> bool {
        let mut is_near = false;
        self.blocks(|block| {
            is_near |= block.kind == Kind::Hazard && block.area.distance_to(&Rect::point(position)) < distance
        });
        is_near
    }

    /// The sections that this tick can touch.
    #[inline]
    fn within_reach(&self) -> impl Iterator<Item = &Section> {
        self.sections
            .range(self.current..)
            .take_while(|section| section.platform.left - self.player_size.x <= self.to_x)
    }

    /// Gets ready for a tick that goes from `x` to `to_x`.
    #[inline]
    pub fn reach(&mut self, x: f64, to_x: f64) {
        self.to_x = to_x;
        if to_x >= self.settled_until {
            self.settle(x);
        }
    }

    #[inline(never)]
    fn settle(&mut self, x: f64) {
        let Keep { behind, ahead } = self.keep;
        self.extend(x - behind, self.to_x + ahead);
        self.current = self.sections.partition_point(|section| section.platform.right < x);
        let next_passed = self.sections.get(self.current).map_or(f64::INFINITY, |section| section.platform.right);
        self.settled_until = next_passed.min(self.built_until() - ahead);
    }

    /// Builds now what the run will need up to `tick`, so that clones made from here on share it.
    pub fn build_until(&mut self, tick: u64) {
        self.extend(self.to_x - self.keep.behind, self.pace.x(tick as f64) + self.keep.ahead);
    }

    fn built_until(&self) -> f64 {
        self.sections.back().map_or(f64::NEG_INFINITY, |section| section.platform.right)
    }

    /// Builds the course up to `to_x`, and in doing so drops what ends before `from_x`.
    fn extend(&mut self, from_x: f64, to_x: f64) {
        while self.built_until() <= to_x {
            let Some(section) = self.supply.next() else { break };
            let sections = Arc::make_mut(&mut self.sections);
            // A section stays until the one after it is behind too: its window may still be holding the key.
            while sections.get(1).is_some_and(|next| next.platform.left < from_x) && self.current > 1 {
                sections.pop_front();
                self.current -= 1;
            }
            sections.push_back(section);
        }
    }
}

impl Terrain for Track {
    const WALLS: Walls = Walls::Kill;

    #[inline]
    fn blocks(&self, mut visit: impl FnMut(&Block)) {
        let size = self.player_size;
        for section in self.within_reach() {
            let Platform { left, right, top } = section.platform;
            let mut solid = Rect { left, right, bottom: f64::NEG_INFINITY, top };
            for obstacle in section.obstacles() {
                obstacle.blocks(size, &mut visit);
                if obstacle.kind == ObstacleKind::SinkingRoof {
                    visit(&Block::new(Rect { top: obstacle.area.bottom, ..solid }, Kind::Solid, size));
                    solid.right = obstacle.area.left;
                }
            }
            visit(&Block::new(solid, Kind::Solid, size));
            for feature in &section.features {
                match feature.target {
                    Target::Hazard => visit(&Block::new(feature.area, Kind::Hazard, size)),
                    Target::Number(number) => visit(&Block::new(feature.area, Kind::Number(number), size)),
                    Target::Gap | Target::Barrel | Target::Cart | Target::Beam | Target::Spring | Target::Fork => {}
                }
            }
        }
    }

    fn fixtures(&self, mut visit: impl FnMut(&Fixture)) {
        for obstacle in self.within_reach().flat_map(Section::obstacles) {
            if let Some(fixture) = obstacle.fixture(self.player_size) {
                visit(&fixture);
            }
        }
    }

    #[inline]
    fn has_fixtures(&self) -> bool {
        self.within_reach().any(|section| !section.obstacles().is_empty())
    }

    /// It ends short of the next section. The player never goes back, so what is behind does not count.
    fn extent(&self) -> Rect {
        let mut starts = self.sections.range(self.current..).map(|section| section.platform.left - self.player_size.x);
        let right = starts.find(|&start| start > self.to_x).map_or(self.to_x, f64::next_down);
        Rect { right, ..Rect::EVERYWHERE }
    }
}
