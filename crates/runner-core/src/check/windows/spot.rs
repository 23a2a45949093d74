//! The places on a foothold that a move can start from, and the walk to each.

use glam::DVec2;

use crate::check::atlas::{End, Site, SiteKind};
use crate::check::rest::{Grounds, Stand};
use crate::check::slice::{Slice, TICKS_TO_WATCH_A_STEP};
use crate::level::Material;
use crate::motion::{Body, Controls, Way};
use crate::rect::Rect;
use crate::replay::Script;
use crate::world::{Moment, Outcome};

/// A wait is played once, and the player is kept after each this many ticks of it.
const TICKS_BETWEEN_KEPT: usize = 8;

/// How far along `site` the player is: from its left end, or up a ladder.
pub(super) fn place_on(site: &Site, at: &Moment) -> f64 {
    match site.kind {
        SiteKind::Ladder => at.body.position.y - site.area.bottom,
        _ => at.body.position.x - site.area_at(at.tick).left,
    }
}

/// A player at rest, who has come from where the last move ended.
#[derive(Debug, Clone)]
pub(super) struct Spot {
    /// `None` at a start that the player cannot rest at.
    pub stand: Option<Stand>,
    pub walk: Script,
    pub rest: Moment,
    /// The player as it waits there, from the first tick; empty if nothing can move it.
    waiting: Vec<Body>,
}

impl Spot {
    pub fn new(grounds: &Grounds, stand: Option<Stand>, walk: Script, rest: Moment) -> Self {
        let here = Rect::point(rest.body.position);
        let is_by_a_platform = grounds.world.map_with_moving_parts().is_some_and(|map| {
            map.pieces_near(&here.grown(1.0), &[Material::OneWay]).iter().any(|&number| map.shape_of(number).is_some())
        });
        let waiting = if is_by_a_platform || stand.is_none() { vec![rest.body] } else { Vec::new() };
        Self { stand, walk, rest, waiting }
    }

    /// Walks or climbs from `from` to about that `place`. `None` if it ends anywhere but on the same stand.
    pub fn at(grounds: &mut Grounds, stand: Stand, from: &Moment, place: f64, slice: &mut Slice) -> Option<Self> {
        let site = grounds.atlas.site(stand.site);
        let is_a_ladder = matches!(site.kind, SiteKind::Ladder);
        let way = Way::of_motion(place - place_on(site, from)).unwrap_or(Way::Right);
        let keys =
            if is_a_ladder { Controls::NONE.with_up(way == Way::Right).with_down(way == Way::Left) } else { way.key() };
        let foot = grounds.world.physics().foot;
        let mut walk = Script::default();
        let mut now = *from;
        let mut to_go = way.along(place - place_on(site, from));
        grounds.world.resume(from);
        while to_go > foot.stopping_distance(now.body.momentum) + now.body.momentum.abs() / 2.0 {
            if !grounds.step(keys, &mut walk, slice) || grounds.world.body().state().is_in_flight() {
                return None;
            }
            now = grounds.world.moment();
            let to_go_before = std::mem::replace(&mut to_go, way.along(place - place_on(site, &now)));
            if to_go >= to_go_before {
                break;
            }
        }
        let is_there = grounds.settle(&mut walk, slice) == Some(stand);
        is_there.then(|| Self::new(grounds, Some(stand), walk, grounds.world.moment()))
    }

    /// The player after it has waited for `ticks`; `None` if that ends the run.
    pub fn after(&mut self, grounds: &mut Grounds, ticks: usize, slice: &mut Slice) -> Option<Moment> {
        let Some(last_kept) = self.waiting.len().checked_sub(1) else {
            return Some(Moment { tick: self.rest.tick + ticks as u64, ..self.rest });
        };
        let kept = last_kept.min(ticks / TICKS_BETWEEN_KEPT);
        let first = kept * TICKS_BETWEEN_KEPT;
        grounds.world.resume(&Moment { tick: self.rest.tick + first as u64, body: self.waiting[kept] });
        for waited in first + 1..=ticks {
            grounds.world.step_with(Controls::NONE);
            slice.spend(TICKS_TO_WATCH_A_STEP);
            if grounds.world.outcome() != Outcome::Running {
                return None;
            }
            if waited == self.waiting.len() * TICKS_BETWEEN_KEPT {
                self.waiting.push(*grounds.world.body());
            }
        }
        Some(grounds.world.moment())
    }

    /// Whether a player who walked `by` pixels further on level ground would touch the goal on the way.
    pub fn is_by_the_goal(&self, grounds: &Grounds, by: f64) -> bool {
        let (Some(stand), Some(goal)) = (self.stand, grounds.atlas.goal()) else { return false };
        let here = Rect::point(self.rest.body.position);
        let ground = grounds.atlas.site(stand.site).area;
        let way = here.union(&here.shifted(by * DVec2::X)).common(&ground);
        self.rest.body.is_on_a_floor() && ground.height() == 0.0 && way.overlaps(&grounds.atlas.site(goal).area)
    }

    /// For keeping, without the memory of its wait.
    pub fn light_copy(&self) -> Self {
        Self { walk: self.walk.clone(), waiting: self.waiting.iter().take(1).copied().collect(), ..*self }
    }

    /// The player of `at`, had it stopped `by` pixels further along. A wall stops it where it would go too far.
    /// `None` off its stand.
    pub fn displaced(&self, grounds: &mut Grounds, at: &Moment, by: f64) -> Option<Moment> {
        let stand = self.stand?;
        let site = grounds.atlas.site(stand.site);
        let area = site.area_at(at.tick);
        let mut body = at.body;
        body.position += by * if matches!(site.kind, SiteKind::Ladder) { DVec2::Y } else { DVec2::X };
        let DVec2 { x, y } = body.position;
        let is_on_it = match site.kind {
            SiteKind::Ground(_) => {
                body = Body::standing(site.point_at(x));
                let (left_end, right_end) = site.ends();
                (x > area.left || left_end == End::Wall) && (x < area.right || right_end == End::Wall)
            }
            _ if grounds.world.map().is_some_and(|map| map.is_blocked(body.position)) => false,
            SiteKind::Ladder => area.bottom < y && y < area.top,
            _ => area.left < x && x < area.right,
        };
        (is_on_it && grounds.stand_of(&body) == Some(stand)).then_some(Moment { body, ..*at })
    }
}
