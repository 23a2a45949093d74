//! What a grounded player goes along, where there is more than level floor.

use super::{Ending, Sweep};
use crate::motion::contact::{AlongY, Leg, SKIN};
use crate::motion::fixture::{Incline, Lap, Shape};
use crate::motion::stride::Stride;
use crate::motion::way::Way;
use crate::motion::{Fixture, Kind, Terrain};

#[derive(Debug, Clone, Copy)]
pub(super) enum Support {
    /// A level floor that stays still, or nothing at all.
    Floor,
    Incline(Incline),
    Platform {
        number: u32,
        lap: Lap,
    },
}

/// Of several things underfoot, the player goes with the highest by each field in turn.
#[derive(PartialEq, PartialOrd)]
struct Claim {
    /// How it lifts the player from now on. The others are left below.
    speed: f64,
    curve: f64,
    tie_break: TieBreak,
    /// So that it never comes down to the order of a search.
    number: u32,
}

/// Among things that are level with each other. So the player stays with the platform, or the ground, that it is on.
#[derive(PartialEq, PartialOrd)]
enum TieBreak {
    OtherPlatform,
    Incline,
    Floor,
    OwnPlatform,
}

impl Claim {
    const FLOOR: Self = Self { speed: 0.0, curve: 0.0, tie_break: TieBreak::Floor, number: 0 };
}

impl<T: Terrain> Sweep<'_, T> {
    #[inline(never)]
    pub(super) fn support(&self) -> Support {
        let stride = self.free_stride();
        let mut best: Option<(Claim, Support)> = None;
        self.terrain.fixtures(|fixture| {
            if let Some((claim, support)) = self.claim_of(fixture, &stride)
                && best.as_ref().is_none_or(|(best, _)| claim > *best)
            {
                best = Some((claim, support));
            }
        });
        match best {
            Some((claim, support)) if claim > Claim::FLOOR || !self.is_on_a_floor(stride.heading()) => support,
            _ => Support::Floor,
        }
    }

    fn claim_of(&self, fixture: &Fixture, stride: &Stride) -> Option<(Claim, Support)> {
        let number = fixture.number;
        let position = self.body.position;
        // A player who is held back on a slope stays on it, even at its very tip.
        let was_on_a_slope = matches!(self.support, Support::Incline(_));
        let heading = if was_on_a_slope { self.travel.stride().heading() } else { stride.heading() };
        match fixture.shape {
            Shape::Incline(incline) if incline.is_underfoot(position, heading) => {
                let Stride { speed, curve, .. } = stride.times(incline.gradient);
                Some((Claim { speed, curve, tie_break: TieBreak::Incline, number }, Support::Incline(incline)))
            }
            Shape::Platform(mover) if self.platforms_count() => {
                let lap = mover.lap(self.terrain.ticks_gone(), self.now);
                let is_ridden = self.body.riding == Some(number);
                let is_level = is_ridden || (position.y - lap.area_at(self.now).top).abs() <= SKIN;
                let is_underfoot = is_level && lap.spans(position.x, self.now, self.stride_along(&lap).heading());
                let tie_break = if is_ridden { TieBreak::OwnPlatform } else { TieBreak::OtherPlatform };
                let claim = Claim { speed: lap.velocity().y, curve: 0.0, tie_break, number };
                is_underfoot.then_some((claim, Support::Platform { number, lap }))
            }
            _ => None,
        }
    }

    pub(super) fn is_on_a_floor(&self, heading: Option<Way>) -> bool {
        let x = heading.unwrap_or(Way::Right).along(self.body.position.x);
        self.floor_reach(x, heading) > x
    }

    /// Whether the player is on a one-way box, moving or not.
    #[inline(never)]
    pub(super) fn is_on_a_one_way_box(&self) -> bool {
        let position = self.body.position;
        let mut found = false;
        self.terrain.blocks(|block| found |= block.kind == Kind::OneWay && block.is_under(position));
        self.terrain.fixtures(|fixture| {
            if let Shape::Platform(mover) = fixture.shape {
                let lap = mover.lap(self.terrain.ticks_gone(), self.now);
                found |=
                    (position.y - lap.area_at(self.now).top).abs() <= SKIN && lap.spans(position.x, self.now, None);
            }
        });
        found
    }

    /// The player keeps its motion along x, and the face gives it its height.
    #[inline(never)]
    pub(super) fn leg_along(&self, incline: &Incline) -> (Leg, Ending) {
        let (mut leg, mut ending) = self.leg_in_open_air();
        let Some(way) = leg.stride.heading() else { return (leg, ending) };
        leg.along_y = AlongY::With(leg.stride.times(incline.gradient));
        let end_x = incline.end(way);
        if way.along(leg.to.x) >= way.along(end_x) {
            leg.end_at_x(end_x);
            ending = Ending::Turn;
        }
        if leg.to.x != leg.from.x {
            leg.to.y = incline.height_at(leg.to.x);
        }
        (leg, ending)
    }
}
