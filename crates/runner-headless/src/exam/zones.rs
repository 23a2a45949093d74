//! Whether each zone of a level is as expected.

use std::fmt;

use runner_core::check::{ZoneCheck, ZoneVerdict};
use runner_core::{DVec2, Expect, Script, Setup, Zone};
use serde::{Serialize, Serializer};

use crate::ruler::Ruler;

pub struct CheckedZone {
    pub zone: Zone,
    verdict: ZoneVerdict,
    /// The inputs that decide it, if any do.
    pub route: Option<Script>,
    ruler: Ruler,
}

impl CheckedZone {
    /// `checks` has one for each zone of the level of `setup`.
    pub fn all_of(setup: &Setup, checks: Vec<ZoneCheck>) -> Vec<Self> {
        let zones = setup.level().map(|level| level.zones()).unwrap_or_default();
        let ruler = Ruler::of_setup(setup);
        let checked = |(zone, check): (&Zone, ZoneCheck)| Self {
            zone: zone.clone(),
            verdict: check.verdict,
            route: check.route,
            ruler,
        };
        zones.iter().zip(checks).map(checked).collect()
    }

    pub fn holds(&self) -> bool {
        self.verdict.holds() == Some(true)
    }

    pub fn fails(&self) -> bool {
        self.verdict.holds() == Some(false)
    }

    pub fn gave_up(&self) -> bool {
        self.verdict == ZoneVerdict::GaveUp
    }

    fn finding(&self) -> &'static str {
        let is_about_missing = self.zone.expect == Expect::Unavoidable;
        match self.verdict {
            ZoneVerdict::Shown { holds: true } | ZoneVerdict::Proved { holds: true } => "and is",
            ZoneVerdict::Searched { holds: true } => "and no route was found that shows otherwise",
            ZoneVerdict::Proved { .. } => "but it is proved out of reach",
            ZoneVerdict::Shown { .. } if is_about_missing => "but a route to the goal misses it",
            ZoneVerdict::Shown { .. } => "but the player can touch it",
            ZoneVerdict::Searched { .. } => "but the search found no way to it",
            ZoneVerdict::NoGoal => "which is not checked, as there is no goal",
            _ => "but the search gave up; --effort allows more",
        }
    }
}

impl fmt::Display for CheckedZone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Zone { area, expect, name, .. } = &self.zone;
        let name = name.as_ref().map(|name| format!(" `{name}`")).unwrap_or_default();
        let place = self.ruler.point(DVec2::new(area.left, area.bottom), 1);
        write!(f, "the zone{name} at {place} should be {}, {}", expect.name(), self.finding())
    }
}

impl Serialize for CheckedZone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ZoneJson {
            name: self.zone.name.as_deref(),
            expect: self.zone.expect.name(),
            holds: self.verdict.holds(),
            proved: matches!(self.verdict, ZoneVerdict::Shown { .. } | ZoneVerdict::Proved { .. }),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ZoneJson<'a> {
    name: Option<&'a str>,
    expect: &'static str,
    holds: Option<bool>,
    /// A route or a proof shows it, and not only a search that found nothing.
    proved: bool,
}
