//! Level mode's rules.

use std::sync::Arc;

use glam::DVec2;

use super::haul::Haul;
use super::{Outcome, Rules, places};
use crate::events::{Event, Events};
use crate::level::{Level, Map, Material, Nearby, Piece};
use crate::motion::{Body, Controls, Kind, Moved, Physics, Shape, Touch};
use crate::rect::Rect;
use crate::text::Problems;

/// Room for rounding, in pixels.
const SPARE_REACH: f64 = 1.0;
/// A player whom a hazard has stopped is no further from it than this, in pixels.
const AT_A_HAZARD: f64 = 1e-6;

#[derive(Debug, Clone)]
pub(super) struct Walk {
    pub map: Arc<Map>,
    /// The level's, or where this player has room near it.
    pub start: DVec2,
    pub haul: Haul,
    /// It only tries what might happen, so a death ends it whatever checkpoint it has touched.
    pub is_a_trial: bool,
    nearby: Nearby,
    /// The furthest that one tick can move the player along each axis.
    reach: DVec2,
}

impl Walk {
    pub fn new(level: &Level, physics: &Physics) -> Result<Self, Problems> {
        let map = Map::new(level, physics);
        let start = places::start(level, &map, physics.size)?;
        places::check_checkpoints(level, &map, physics.size)?;
        Ok(Self {
            reach: reach_of(&map, physics) + physics.corner_correction + SPARE_REACH,
            map: Arc::new(map),
            start,
            haul: Haul::default(),
            is_a_trial: false,
            nearby: Nearby::new(),
        })
    }

    /// The player at `position`, or on top of the boxes that now stand there, or at the start if that is in a hazard.
    pub fn body_at(&self, physics: &Physics, position: DVec2) -> Body {
        let lifted = self.map.lifted_clear(position, f64::MAX);
        self.body_at_rest(physics, if self.map.piece_around(lifted).is_some() { self.start } else { lifted })
    }

    fn body_at_rest(&self, physics: &Physics, position: DVec2) -> Body {
        if self.map.supports(position) { Body::standing(position) } else { Body::dropped(position, &physics.jump) }
    }

    /// Plays the tick that ends at `tick`.
    #[inline]
    pub fn step(&mut self, body: &mut Body, rules: &Rules, tick: u64, controls: Controls) -> (Events, Outcome) {
        let physics = &rules.physics;
        let moved =
            if body.cruise(physics, controls) { Moved::default() } else { self.walk(body, physics, tick, controls) };
        match moved.stopped_by {
            Some(Kind::Goal) => (moved.events, Outcome::Finished),
            None if body.position.y + physics.size.y >= self.map.lowest => (moved.events, Outcome::Running),
            _ => self.die(body, rules, moved.events),
        }
    }

    #[inline(never)]
    fn walk(&mut self, body: &mut Body, physics: &Physics, tick: u64, controls: Controls) -> Moved {
        let low = body.position - self.reach;
        let high = body.position + self.reach;
        let reach = Rect { left: low.x, right: high.x, bottom: low.y, top: high.y };
        let terrain = self.nearby.terrain(&self.map, reach, tick - 1);
        let haul = &mut self.haul;
        let mut moved = body.walk(physics, controls, &terrain, &mut |touch: Touch| haul.note(touch));
        self.haul.end_tick(&mut moved.events);
        moved
    }

    #[cold]
    fn die(&mut self, body: &mut Body, rules: &Rules, mut events: Events) -> (Events, Outcome) {
        let still_hazard = if events.contains(Event::Hazard) { self.still_hazard_at(body.position) } else { None };
        self.haul.die(still_hazard);
        let Some(again) = self.body_after_a_death(rules) else { return (events, Outcome::Died) };
        body.begin_again_as(again);
        self.haul.respawns += 1;
        events.add(Event::Respawned);
        (events, Outcome::Running)
    }

    fn still_hazard_at(&self, position: DVec2) -> Option<u32> {
        // A search dies millions of times, and never asks of what.
        if self.is_a_trial {
            return None;
        }
        let near = self.map.pieces_near(&Rect::point(position).grown(AT_A_HAZARD), &[Material::Hazard]);
        near.into_iter().find(|&number| self.map.shape_of(number).is_none())
    }

    fn body_after_a_death(&self, rules: &Rules) -> Option<Body> {
        let number = self.haul.checkpoint().filter(|_| !self.is_a_trial)?;
        self.body_at_checkpoint(&rules.setup.level()?.pieces()[number as usize], &rules.physics)
    }

    pub fn body_at_checkpoint(&self, checkpoint: &Piece, physics: &Physics) -> Option<Body> {
        Some(self.body_at_rest(physics, places::place_at(&checkpoint.area, &self.map, physics.size)?))
    }
}

/// The furthest that the player can move, or look, along each axis in one tick of this level.
fn reach_of(map: &Map, physics: &Physics) -> DVec2 {
    let on_foot = physics.fastest();
    let mut reach = on_foot;
    for fixture in map.fixtures() {
        reach = reach.max(match &fixture.shape {
            Shape::Incline(incline) => DVec2::Y * on_foot.x * incline.gradient.abs(),
            // A climber looks as far as its own width for a way round an edge.
            Shape::Ladder(_) => physics.climb_speed + DVec2::X * physics.size.x,
            Shape::Spring(spring) => DVec2::Y * physics.jump.speed_to_reach(spring.bounce_height),
            Shape::Platform(mover) => mover.speed() + DVec2::X * on_foot.x,
            Shape::Hazard(_) | Shape::Coin(_) | Shape::Checkpoint(_) => DVec2::ZERO,
        });
    }
    reach
}
