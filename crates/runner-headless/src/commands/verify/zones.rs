//! Whether each zone of a level is as expected.

use std::fmt;

use runner_core::check::ZoneVerdict;
use runner_core::{DVec2, Expect, Problems, Setup, Zone};
use serde::{Serialize, Serializer};

use crate::ruler::Ruler;
use crate::search::Effort;

pub struct CheckedZone {
    zone: Zone,
    verdict: ZoneVerdict,
    ruler: Ruler,
}

impl CheckedZone {
    pub fn all_of(setup: &Setup, effort: &Effort) -> Result<Vec<Self>, Problems> {
        let zones = setup.level().map(|level| level.zones()).unwrap_or_default();
        let ruler = Ruler::of_setup(setup);
        zones.iter().map(|zone| Ok(Self { verdict: effort.zone(setup, zone)?, zone: zone.clone(), ruler })).collect()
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
            ZoneVerdict::Shown { holds: true } | ZoneVerdict::Searched { holds: true } => "and is",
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
        let alarm = if self.fails() { "FAIL " } else { "" };
        let name = name.as_ref().map(|name| format!(" `{name}`")).unwrap_or_default();
        let place = self.ruler.point(DVec2::new(area.left, area.bottom), 1);
        write!(f, "{alarm}the zone{name} at {place} should be {}, {}", expect.name(), self.finding())
    }
}

impl Serialize for CheckedZone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ZoneJson {
            name: self.zone.name.as_deref(),
            expect: self.zone.expect.name(),
            holds: self.verdict.holds(),
            proved: matches!(self.verdict, ZoneVerdict::Shown { .. }),
        };
        json.serialize(serializer)
    }
}

#[derive(Serialize)]
struct ZoneJson<'a> {
    name: Option<&'a str>,
    expect: &'static str,
    holds: Option<bool>,
    /// A route shows it, and not only the lack of one.
    proved: bool,
}
