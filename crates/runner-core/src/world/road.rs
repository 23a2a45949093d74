//! Where the player is on a course: which jumps lie ahead, and what it has run into.

use super::{Outcome, World};
use crate::course::{Feature, Obstacle, ObstacleKind, Section, Target};
use crate::rect::Rect;

/// A player whom something has stopped is no further from it than this, in pixels.
const TOUCHING: f64 = 1e-3;

impl World {
    /// The jumps of the road that the player is on: [`World::features`], and those of a high road while up there.
    pub fn road(&self) -> impl Iterator<Item = &Feature> {
        self.sections().flat_map(move |section| {
            section.features.iter().flat_map(move |feature| {
                let is_up_there = feature.target == Target::Fork && self.is_on_the_high_road_of(section);
                // Its first jump is the way up.
                let along_the_top = if is_up_there { section.high_road().get(1..) } else { None };
                std::iter::once(feature).chain(along_the_top.unwrap_or_default())
            })
        })
    }

    fn is_on_the_high_road_of(&self, section: &Section) -> bool {
        let position = self.body.position;
        section.obstacle(ObstacleKind::Fork).is_some_and(|fork| {
            let walkway = fork.footprint(self.physics().size);
            position.y >= walkway.top && (walkway.left..walkway.right).contains(&position.x)
        })
    }

    /// What ended a run on a course. `None` while it goes on, and in Math Ninja, where a crash ends nothing.
    pub fn fatal_obstacle(&self) -> Option<ObstacleKind> {
        let track = self.track().filter(|_| self.outcome == Outcome::Died && self.quiz().is_none())?;
        let player = self.player().area().grown(TOUCHING);
        let position = Rect::point(self.body.position).grown(TOUCHING);
        let blame = |obstacle: &Obstacle| {
            let is_harmless =
                matches!(obstacle.kind, ObstacleKind::Spring | ObstacleKind::Fork | ObstacleKind::SinkingRoof);
            if !is_harmless && obstacle.footprint(self.physics().size).overlaps(&position) {
                return Some(obstacle.kind);
            }
            let spikes = obstacle.spikes().iter().find(|spikes| spikes.overlaps(&player))?;
            let is_its_doing = obstacle.kind == ObstacleKind::Spring || spikes.bottom >= obstacle.area.top;
            Some(if is_its_doing { obstacle.kind } else { ObstacleKind::Hazard })
        };
        if let Some(kind) = track.nearest().flat_map(Section::obstacles).find_map(blame) {
            return Some(kind);
        }
        if self.features().any(|feature| feature.target == Target::Hazard && feature.area.overlaps(&player)) {
            return Some(ObstacleKind::Hazard);
        }
        let left_behind = self.sections().filter(|section| section.platform.right <= player.right).last();
        let has_sunk = left_behind.is_some_and(|section| section.obstacle(ObstacleKind::SinkingRoof).is_some());
        Some(if has_sunk { ObstacleKind::SinkingRoof } else { ObstacleKind::Gap })
    }
}
