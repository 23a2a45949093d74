//! Where a player can stop and think, and how it gets to a stop.

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::atlas::{Atlas, SiteId, SiteKind};
use super::slice::{Slice, TICKS_TO_RECORD_A_STEP};
use crate::level::Material;
use crate::motion::{Body, Controls, Mover, Shape, Way};
use crate::replay::Script;
use crate::world::{Moment, Outcome, World};

/// Long enough to come to a stop on the iciest floor, or to fall a long way.
const SETTLING_SECONDS: f64 = 30.0;

/// A foothold, or the part of one that lies between the paths of two moving hazards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stand {
    pub site: SiteId,
    /// How many of those paths lie to its left, or on a ladder, below it.
    pub section: usize,
}

/// A trial of a level, and what it knows of its footholds.
#[derive(Debug)]
pub(super) struct Grounds<'a> {
    pub atlas: &'a Atlas,
    pub world: World,
    /// For each foothold that was asked about, the hazards that move across it.
    hazards: FxHashMap<SiteId, Vec<Mover>>,
}

impl<'a> Grounds<'a> {
    pub fn new(atlas: &'a Atlas, start: &World) -> Self {
        Self { atlas, world: start.clone().into_trial(), hazards: FxHashMap::default() }
    }

    pub fn ticks(&self, seconds: f64) -> i64 {
        (seconds * self.world.physics().tick_rate).round().max(1.0) as i64
    }

    pub fn moving_hazards_across(&mut self, site: SiteId) -> &[Mover] {
        let Some(map) = self.world.map_with_moving_parts() else { return &[] };
        self.hazards.entry(site).or_insert_with(|| {
            let numbers = map.pieces_near(&self.atlas.site(site).area, &[Material::Hazard]);
            let shapes = numbers.into_iter().filter_map(|number| map.shape_of(number));
            shapes.filter_map(|shape| if let Shape::Hazard(mover) = shape { Some(*mover) } else { None }).collect()
        })
    }

    /// `None` in the air, and where a moving hazard will come.
    pub fn stand_of(&mut self, body: &Body) -> Option<Stand> {
        let site = self.atlas.foothold_of(body)?;
        let axis = match self.atlas.site(site).kind {
            SiteKind::Platform(_) => return Some(Stand { site, section: 0 }),
            SiteKind::Ladder => DVec2::Y,
            _ => DVec2::X,
        };
        let hazards = self.moving_hazards_across(site);
        let is_passed = |hazard: &&Mover| (body.position - hazard.path().center()).dot(axis) > 0.0;
        let is_safe = !hazards.iter().any(|hazard| hazard.ever_covers(body.position));
        is_safe.then(|| Stand { site, section: hazards.iter().filter(is_passed).count() })
    }

    /// Plays one tick, and adds it to `script`. False once the run is over.
    pub fn step(&mut self, keys: Controls, script: &mut Script, slice: &mut Slice) -> bool {
        self.world.step_with(keys);
        script.push_controls(keys);
        slice.spend(TICKS_TO_RECORD_A_STEP);
        self.world.outcome() == Outcome::Running
    }

    /// Lets go of every key, and waits for the player to be at rest. The world is left there.
    pub fn settle(&mut self, script: &mut Script, slice: &mut Slice) -> Option<Stand> {
        for _ in 0..self.ticks(SETTLING_SECONDS) {
            // One tick more shows a press that was waiting, or a floor that the player is just off.
            let was_still = self.world.body().is_still();
            if !self.step(Controls::NONE, script, slice) {
                break;
            }
            let body = *self.world.body();
            if was_still && body.is_still() {
                return self.stand_of(&body);
            }
        }
        None
    }

    /// Stops a player who is on `site` at that moment, by letting go or else by pushing back. The world is left there.
    pub fn stop_on(&mut self, site: SiteId, from: &Moment, slice: &mut Slice) -> Option<(Stand, Script)> {
        let pushing_back = Way::of_motion(from.body.momentum).map(Some);
        for brakes in [None].into_iter().chain(pushing_back) {
            self.world.resume(from);
            let mut script = Script::default();
            while let Some(way) = brakes
                && way.along(self.world.body().momentum) > 0.0
                && !self.world.body().state().is_in_flight()
                && self.step(way.opposite().key(), &mut script, slice)
            {}
            if let Some(stand) = self.settle(&mut script, slice).filter(|stand| stand.site == site) {
                return Some((stand, script));
            }
        }
        None
    }
}
