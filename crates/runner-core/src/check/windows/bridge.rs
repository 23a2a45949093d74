//! A move that no practice finds, got by a search from where the last one ended.

use std::collections::BTreeSet;

use glam::DVec2;

use super::attempt::Attempt;
use super::plan::Plan;
use super::spot::Spot;
use crate::check::rest::{Grounds, Stand};
use crate::check::search::{Compass, Extent, Finding, Grid, Guide, Scout, Visit};
use crate::check::slice::Slice;
use crate::replay::Script;
use crate::world::{Moment, Outcome, World};

/// Heads for the goal, and stops at the first of some stands that the player can rest on.
struct ToAStand<'a, 'b> {
    grounds: &'a mut Grounds<'b>,
    compass: &'a Compass,
    wanted: &'a BTreeSet<Stand>,
    /// The keys that bring the player to rest there.
    stop: Script,
}

impl Guide for ToAStand<'_, '_> {
    fn rank(&self, tick: u64, position: DVec2, grid: &Grid) -> u64 {
        self.compass.rank(tick, position, grid)
    }

    fn visit(&mut self, world: &World, slice: &mut Slice) -> Visit {
        if world.outcome() == Outcome::Finished {
            return Visit::Found;
        }
        let stand = self.grounds.stand_of(world.body()).filter(|stand| self.wanted.contains(stand));
        match stand.and_then(|stand| self.grounds.stop_on(stand.site, &world.moment(), slice)) {
            Some((stand, stop)) if self.wanted.contains(&stand) => {
                self.stop = stop;
                Visit::Found
            }
            _ => Visit::GoOn,
        }
    }
}

/// From a player on `stand` at that moment, to rest on one that is `wanted`, or to the goal.
pub(super) async fn bridge(
    grounds: &mut Grounds<'_>,
    scout: &mut Scout,
    compass: &Compass,
    (stand, from): (Option<Stand>, Moment),
    wanted: &BTreeSet<Stand>,
    slice: &mut Slice,
) -> Option<Attempt> {
    let mut guide = ToAStand { grounds, compass, wanted, stop: Script::default() };
    let Finding::Route(mut script) = scout.search(&[from], Extent::Far, &mut guide, slice).await else { return None };
    script.append(&guide.stop);
    attempt_of(grounds, stand, from, &script, slice)
}

pub(super) fn attempt_of(
    grounds: &mut Grounds,
    stand: Option<Stand>,
    from: Moment,
    script: &Script,
    slice: &mut Slice,
) -> Option<Attempt> {
    let plan = Plan::of_script(script)?;
    let tail_ticks = script.ticks() as i64 - plan.last_tick();
    Attempt::new(grounds, Spot::new(grounds, stand, Script::default(), from), plan, tail_ticks, slice)
}
