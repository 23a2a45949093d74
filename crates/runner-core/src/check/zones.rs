//! Whether a zone is as its level expects. Each is a search for a route through a level that is changed a little.

use super::search::{Finding, Inquiry, RouteWanted, Terms};
use super::slice::{Job, Slice};
use crate::level::{Expect, Zone};
use crate::rect::Rect;
use crate::replay::Script;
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

/// A zone, as an examination found it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ZoneCheck {
    /// Whether it holds.
    pub verdict: ZoneVerdict,
    /// The inputs that show that: a way to the zone, or a way to the goal that misses it.
    pub route: Option<Script>,
}

impl From<ZoneVerdict> for ZoneCheck {
    fn from(verdict: ZoneVerdict) -> Self {
        Self { verdict, route: None }
    }
}

/// Checks a zone of the level of `setup`. Each pass of the search visits at most `effort` places.
pub fn zone(setup: &Setup, zone: &Zone, effort: usize) -> Result<ZoneVerdict, Problems> {
    let start = World::new(setup.clone())?;
    let zone = zone.clone();
    Ok(Job::new(async move { check(&start, &zone, effort, &mut Slice::new()).await }).finish()?.verdict)
}

pub(super) async fn check(world: &World, zone: &Zone, effort: usize, slice: &mut Slice) -> Result<ZoneCheck, Problems> {
    let Some(level) = world.setup().level() else { return Ok(ZoneVerdict::NoGoal.into()) };
    let start = world.body().position;
    let size = world.physics().size;
    let player = Rect::new(start.x, start.y, size.x, size.y);
    if player.overlaps(&zone.area) {
        return Ok(ZoneVerdict::Shown { holds: zone.expect != Expect::Unreachable }.into());
    }
    let goal = level.goal().map(|goal| inset(goal, GOAL_INSET));
    let (target, avoided) = match (zone.expect, goal) {
        // The goal ends a run, so no route leads through it.
        (Expect::Reachable | Expect::Unreachable, _) => (zone.area, goal.filter(|goal| !player.overlaps(goal))),
        (Expect::Unavoidable, Some(goal)) => (goal, Some(inset(zone.area, AVOIDED_INSET))),
        (Expect::Unavoidable, None) => return Ok(ZoneVerdict::NoGoal.into()),
    };
    let trial = World::new(Setup::in_level(world.setup().tuning().clone(), level.aimed_at(start, target, avoided)?))?;
    let found = Inquiry::make(&trial, &Terms::new(effort, RouteWanted::AnyRoute), slice).await.search;
    let wants_a_route = zone.expect == Expect::Reachable;
    Ok(match found.finding {
        Finding::Route(route) => ZoneCheck { verdict: ZoneVerdict::Shown { holds: wants_a_route }, route: Some(route) },
        Finding::NoRoute if found.proved => ZoneVerdict::Proved { holds: !wants_a_route }.into(),
        Finding::NoRoute => ZoneVerdict::Searched { holds: !wants_a_route }.into(),
        Finding::GaveUp => ZoneVerdict::GaveUp.into(),
        Finding::NoGoal => ZoneVerdict::NoGoal.into(),
    })
}

fn inset(area: Rect, by: f64) -> Rect {
    area.grown(-by.min(area.width() / 4.0).min(area.height() / 4.0))
}
