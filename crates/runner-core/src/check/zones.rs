//! Whether a zone is as its level expects. Each is a search for a route through a level that is changed a little.

use super::{Depth, Finding, examine};
use crate::level::{Expect, Zone};
use crate::rect::Rect;
use crate::text::Problems;
use crate::world::{Setup, World};

/// An area that must be avoided becomes a hazard this much smaller, in pixels, so that to stand on its top is no touch.
const AVOIDED_INSET: f64 = 1e-4;
/// The goal is smaller still, so that of a goal and a zone with one edge, the zone is touched first.
const GOAL_INSET: f64 = 1e-3;

/// What [`zone`] found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ZoneVerdict {
    /// A route shows whether it holds.
    Shown {
        /// Whether the zone is as expected.
        holds: bool,
    },
    /// No keys at all could show otherwise.
    Proved {
        /// Whether the zone is as expected.
        holds: bool,
    },
    /// The search tried every place on its grid, and found no route that would show otherwise.
    Searched {
        /// Whether the zone is as expected.
        holds: bool,
    },
    /// The search ran out of effort.
    GaveUp,
    /// It should be unavoidable, in a level with no goal.
    NoGoal,
}

impl ZoneVerdict {
    /// Whether the zone is as expected; `None` if that is not known.
    pub fn holds(self) -> Option<bool> {
        match self {
            Self::Shown { holds } | Self::Proved { holds } | Self::Searched { holds } => Some(holds),
            Self::GaveUp | Self::NoGoal => None,
        }
    }
}

/// Checks a zone of the level of `setup`. Each pass of the search visits at most `effort` places.
pub fn zone(setup: &Setup, zone: &Zone, effort: usize) -> Result<ZoneVerdict, Problems> {
    let Some(level) = setup.level() else { return Ok(ZoneVerdict::NoGoal) };
    let world = World::new(setup.clone())?;
    let (start, size) = (world.body().position, world.physics().size);
    let player = Rect::new(start.x, start.y, size.x, size.y);
    if player.overlaps(&zone.area) {
        return Ok(ZoneVerdict::Shown { holds: zone.expect != Expect::Unreachable });
    }
    let goal = level.goal().map(|goal| inset(goal, GOAL_INSET));
    let (target, avoided) = match (zone.expect, goal) {
        // The goal ends a run, so no route leads through it.
        (Expect::Reachable | Expect::Unreachable, _) => (zone.area, goal.filter(|goal| !player.overlaps(goal))),
        (Expect::Unavoidable, Some(goal)) => (goal, Some(inset(zone.area, AVOIDED_INSET))),
        (Expect::Unavoidable, None) => return Ok(ZoneVerdict::NoGoal),
    };
    let trial = Setup::in_level(setup.tuning().clone(), level.aimed_at(start, target, avoided)?);
    let wants_a_route = zone.expect == Expect::Reachable;
    let found = examine(&trial, effort, Depth::Quick)?.search;
    Ok(match found.finding {
        Finding::Route(_) => ZoneVerdict::Shown { holds: wants_a_route },
        Finding::NoRoute if found.proved => ZoneVerdict::Proved { holds: !wants_a_route },
        Finding::NoRoute => ZoneVerdict::Searched { holds: !wants_a_route },
        Finding::GaveUp => ZoneVerdict::GaveUp,
        Finding::NoGoal => ZoneVerdict::NoGoal,
    })
}

fn inset(area: Rect, by: f64) -> Rect {
    area.grown(-by.min(area.width() / 4.0).min(area.height() / 4.0))
}
