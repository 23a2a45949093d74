//! What a move leads to.

use super::attempt::Ending;
use crate::check::atlas::{SiteId, SiteKind};
use crate::check::rest::{Grounds, Stand};
use crate::level::Material;
use crate::rect::Rect;

/// Where riding a platform all the way round may end badly, each of this many parts of its period is another terminus.
const PHASES: u64 = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Terminus {
    pub ending: Ending,
    /// Which part of its period a risky ride is in; otherwise 0.
    phase: u64,
}

impl Terminus {
    pub const GOAL: Self = Self { ending: Ending::Goal, phase: 0 };

    /// Of a player who comes to `ending` at `tick`.
    pub fn of(grounds: &Grounds, ending: Ending, tick: u64) -> Self {
        let Ending::Rest(stand) = ending else { return Self::GOAL };
        let share = period_of_a_risky_ride(grounds, stand.site).map_or(0.0, |period| tick as f64 % period / period);
        Self { ending, phase: (share * PHASES as f64) as u64 }
    }

    pub fn all_on(grounds: &mut Grounds, site: SiteId) -> Vec<Self> {
        let at = |section, phase| Self { ending: Ending::Rest(Stand { site, section }), phase };
        match grounds.atlas.site(site).kind {
            SiteKind::Goal => vec![Self::GOAL],
            SiteKind::Platform(_) if period_of_a_risky_ride(grounds, site).is_some() => {
                (0..PHASES).map(|phase| at(0, phase)).collect()
            }
            SiteKind::Platform(_) => vec![at(0, 0)],
            SiteKind::Ground(_) | SiteKind::Ladder => {
                (0..=grounds.moving_hazards_across(site).len()).map(|section| at(section, 0)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn site(&self, grounds: &Grounds) -> Option<SiteId> {
        match self.ending {
            Ending::Goal => grounds.atlas.goal(),
            Ending::Rest(stand) => Some(stand.site),
        }
    }
}

/// Of a platform that takes its rider into a box or a hazard.
pub(super) fn period_of_a_risky_ride(grounds: &Grounds, site: SiteId) -> Option<f64> {
    let site = grounds.atlas.site(site);
    let SiteKind::Platform(mover) = site.kind else { return None };
    let size = grounds.world.physics().size;
    let rider = Rect { top: site.area.top + size.y, ..site.drawn_area(size) };
    let level = grounds.world.setup().level()?;
    let is_risky =
        level.any_piece_touching(&rider, &[Material::Solid, Material::Hazard], |piece| piece.path().overlaps(&rider));
    is_risky.then_some(mover.period_ticks)
}
