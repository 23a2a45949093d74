//! What a move heads for next.

use std::collections::BTreeMap;

use glam::DVec2;

use crate::check::atlas::{Atlas, SiteId, SiteKind};
use crate::check::rest::Grounds;
use crate::motion::Physics;
use crate::random::{Stream, between};
use crate::rect::Rect;

/// It looks no further than this many springs and walls for a way to its target.
const MOST_RELAYS: usize = 200;
/// How often it keeps to the ways with the fewest flights, and otherwise how many more it allows.
const CHANCE_OF_FEWEST_FLIGHTS: f64 = 0.6;
const MOST_SPARE_FLIGHTS: usize = 2;
/// It aims within this share of a leap, and up to one whole leap more.
const LEAST_SHARE_OF_A_LEAP: f64 = 0.3;

/// Where a whole move should end, and the way there by springs and walls.
#[derive(Debug, Clone)]
pub(super) struct Destination {
    pub site: SiteId,
    /// From each of those that leads to it, and from itself.
    flights_to_go: BTreeMap<SiteId, usize>,
}

impl Destination {
    pub fn new(atlas: &Atlas, from: SiteId, site: SiteId) -> Self {
        let mut relays = vec![from];
        let mut next = 0;
        while next < relays.len() && relays.len() < MOST_RELAYS {
            let is_new = |other: &&SiteId| atlas.site(**other).is_a_relay() && !relays.contains(other);
            let found: Vec<_> = atlas.leads(relays[next]).iter().filter(is_new).collect();
            relays.extend(found);
            next += 1;
        }
        let mut flights_to_go = BTreeMap::from([(site, 0)]);
        for flights in 1.. {
            let leads_on = |relay: &mut SiteId| atlas.leads(*relay).iter().any(|to| flights_to_go.contains_key(to));
            let found: Vec<_> = relays.extract_if(1.., leads_on).collect();
            if found.is_empty() {
                break;
            }
            flights_to_go.extend(found.into_iter().map(|relay| (relay, flights)));
        }
        Self { site, flights_to_go }
    }

    /// For a player who is `near` on `from`. It is most often on the way with the fewest flights.
    pub fn aim(&self, grounds: &Grounds, from: SiteId, near: &Rect, random: &mut Stream) -> Aim {
        let onward = grounds.atlas.leads(from).iter().filter_map(|site| Some((*self.flights_to_go.get(site)?, *site)));
        let mut onward: Vec<_> = onward.collect();
        // The atlas may allow a flight that nobody can make.
        let spare = if random.chance(CHANCE_OF_FEWEST_FLIGHTS) { 0 } else { 1 + random.below(MOST_SPARE_FLIGHTS) };
        let fewest = onward.iter().map(|&(flights, _)| flights).min().unwrap_or_default();
        onward.retain(|&(flights, _)| flights <= fewest + spare);
        let site =
            if from == self.site || onward.is_empty() { self.site } else { onward[random.below(onward.len())].1 };
        let leap = leap_of(grounds.world.physics()) * (LEAST_SHARE_OF_A_LEAP + random.unit());
        Aim::draw(grounds, site, &near.swung(leap), random)
    }
}

/// A point of a site, which moves with it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Aim {
    pub site: SiteId,
    /// From the bottom-left corner of the site.
    offset: DVec2,
}

impl Aim {
    /// Somewhere in `within`, if the site goes there.
    fn draw(grounds: &Grounds, site: SiteId, within: &Rect, random: &mut Stream) -> Self {
        let area = grounds.atlas.site(site).area_at(0);
        let near = grounds.atlas.site(site).area.common(within);
        let is_moving = area != grounds.atlas.site(site).area;
        let part = if is_moving || near.width() < 0.0 { area } else { near };
        let x = between(part.left, part.right, random.unit());
        let y = match grounds.atlas.site(site).kind {
            SiteKind::Ground(_) => grounds.atlas.site(site).point_at(x).y,
            _ if near.height() < 0.0 => area.nearest_to(within.center()).y,
            _ => between(part.bottom, part.top, random.unit()),
        };
        Self { site, offset: DVec2::new(x - area.left, y - area.bottom) }
    }

    pub fn point(&self, grounds: &Grounds, tick: u64) -> DVec2 {
        let area = grounds.atlas.site(self.site).area_at(tick);
        DVec2::new(area.left, area.bottom) + self.offset
    }
}

/// How far one flight might take the player.
pub(super) fn leap_of(physics: &Physics) -> DVec2 {
    let arc = physics.highest_arc();
    f64::from(physics.most_jumps()) * DVec2::new(physics.fastest().x * arc.down_at(-arc.peak), arc.peak)
}
