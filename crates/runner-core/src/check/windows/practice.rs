//! Tries a move again and again, and keeps the most forgiving way to make it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::aim::{Destination, leap_of};
use super::attempt::{Attempt, Ending};
use super::pilot::{Briefing, Pilot};
use super::span::{Care, longest_window};
use super::spot::Spot;
use super::style::{Launch, Style};
use super::terminus::Terminus;
use crate::check::atlas::{SiteId, SiteKind};
use crate::check::rest::{Grounds, Stand};
use crate::check::slice::Slice;
use crate::random::{Stream, between};
use crate::rect::Rect;
use crate::replay::Script;
use crate::world::Moment;

/// Spots are this far apart, at `walkSpeed`.
const SPOT_SECONDS: f64 = 1.0 / 40.0;
const LONGEST_WAIT_SECONDS: f64 = 60.0;
/// The most times that the best attempt is centred again.
const POLISHES: usize = 4;
/// One in this many of the centred attempts is polished.
const POLISHED_ONE_IN: usize = 3;
/// How often a try starts where the player already stands, and does not walk to a spot first.
const CHANCE_TO_STAY: f64 = 0.05;
/// After the first round, how often a try may jump on from its landings, and from how many.
const CHANCE_TO_HOP: f64 = 0.3;
const MOST_HOPS: usize = 3;

/// How hard it tries at one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Diligence {
    First,
    Second,
    Last,
}

impl Diligence {
    fn tries(self) -> usize {
        match self {
            Self::First => 48,
            Self::Second => 200,
            Self::Last => 800,
        }
    }

    /// The work after which no more seeds are centred, and the same again for polishing. A long move has many spans.
    pub fn budget(self) -> usize {
        match self {
            Self::First => 400_000,
            Self::Second => 1_200_000,
            Self::Last => 3_000_000,
        }
    }

    /// How many of the tries that succeed are centred.
    fn seeds(self) -> usize {
        match self {
            Self::First => 4,
            Self::Second => 10,
            Self::Last => 24,
        }
    }
}

/// What the tries at one move share.
struct Drill {
    target: Destination,
    /// The part of its own foothold that it starts from.
    near: Rect,
    diligence: Diligence,
    /// By how many spacings along each is, or under `None`, where the player already stands. One that the player cannot
    /// walk to is `None`.
    spots: BTreeMap<Option<i64>, Option<Spot>>,
}

/// The moves from where one move ended.
#[derive(Debug)]
pub(super) struct Practice {
    pub stand: Stand,
    pub rest: Moment,
    /// Tries that succeeded and are not yet centred, whether or not they went where they were meant to.
    pub seeds: BTreeMap<Terminus, Vec<Attempt>>,
}

impl Practice {
    /// The best way that it finds to `terminus`, with an estimate of its window.
    pub async fn best_way(
        &mut self,
        grounds: &mut Grounds<'_>,
        terminus: Terminus,
        diligence: Diligence,
        random: &mut Stream,
        slice: &mut Slice,
    ) -> Option<(Attempt, i64)> {
        let target = Destination::new(grounds.atlas, self.stand.site, terminus.site(grounds)?);
        let near = self.part_that_matters(grounds, terminus, target.site);
        let mut drill = Drill { target, near, diligence, spots: BTreeMap::new() };
        for _ in 0..diligence.tries() {
            if self.seeds.get(&terminus).is_some_and(|seeds| seeds.len() >= diligence.seeds()) {
                break;
            }
            if let Some(attempt) = self.try_once(grounds, &mut drill, random, slice) {
                let seeds = self.seeds.entry(Terminus::of(grounds, attempt.ending, grounds.world.tick())).or_default();
                if seeds.len() < diligence.seeds() {
                    seeds.push(attempt);
                }
            }
            slice.pause().await;
        }

        let mut seeds = self.seeds.insert(terminus, Vec::new()).unwrap_or_default();
        seeds.sort_by_key(|seed| (seed.plan.changes.len(), seed.ticks()));
        let mut centred = Vec::new();
        slice.set_budget(diligence.budget());
        for mut seed in seeds {
            let window = seed.centre(grounds, &self.rest, slice).await;
            centred.push((seed, window));
            if window == longest_window(grounds) || !slice.is_within_budget() {
                break;
            }
        }
        centred.sort_by_key(|&(_, window)| Reverse(window));
        let mut polished = Vec::new();
        slice.set_budget(diligence.budget());
        for (seed, _) in centred.into_iter().take(diligence.seeds() / POLISHED_ONE_IN) {
            if slice.is_within_budget() {
                polished.push(polish(grounds, seed, &self.rest, slice).await);
            }
        }
        polished.into_iter().min_by_key(|(attempt, window)| (Reverse(*window), attempt.ticks()))
    }

    fn try_once(
        &self,
        grounds: &mut Grounds,
        drill: &mut Drill,
        random: &mut Stream,
        slice: &mut Slice,
    ) -> Option<Attempt> {
        let physics = *grounds.world.physics();
        let source = grounds.atlas.site(self.stand.site);
        let Drill { target, near, diligence, spots } = drill;
        let aim = target.aim(grounds, self.stand.site, near, random);
        let sprints = physics.foot.can_sprint() && random.chance(0.5);
        let wait = (random.unit() * self.longest_wait(grounds, target.site)) as i64;
        let style = Style::draw(grounds, source, &aim, self.rest.tick + wait as u64, sprints, random);

        let along = match source.kind {
            SiteKind::Ladder if matches!(style.launch, Launch::Climb(_)) && random.chance(0.5) => None,
            SiteKind::Ladder => Some(between(near.bottom, near.top, random.unit()) - source.area.bottom),
            _ if random.chance(CHANCE_TO_STAY) => None,
            _ => {
                let width = source.area_at(0).width();
                let wanted = style.take_off - style.way.along(style.run_up);
                let margin = random.low() * (width / 2.0).min(physics.size.x);
                Some(wanted.min(width - margin).max(margin))
            }
        };
        let spacing = physics.foot.walk_speed * grounds.ticks(SPOT_SECONDS) as f64;
        let spot = match along.map(|along| (along / spacing).round()) {
            Some(index) => spots
                .entry(Some(index as i64))
                .or_insert_with(|| Spot::at(grounds, self.stand, &self.rest, index * spacing, slice)),
            None => spots
                .entry(None)
                .or_insert_with(|| Some(Spot::new(grounds, Some(self.stand), Script::default(), self.rest))),
        };
        let spot = spot.as_mut()?;
        let hops = if *diligence != Diligence::First && random.chance(CHANCE_TO_HOP) {
            1 + random.below(MOST_HOPS)
        } else {
            0
        };
        let briefing = Briefing { source: self.stand.site, target, aim, style, sprints, hops };
        Pilot::new(grounds, random, briefing).fly(spot, wait, slice)
    }

    /// Of its own foothold: the part nearest to the target, or to the moving hazard that is in the way.
    fn part_that_matters(&self, grounds: &mut Grounds, terminus: Terminus, target: SiteId) -> Rect {
        let atlas = grounds.atlas;
        let source = atlas.site(self.stand.site).area;
        let to = atlas.site(target).area;
        let position = self.rest.body.position;
        let mut paths: Vec<_> = grounds.moving_hazards_across(target).iter().map(|hazard| hazard.path()).collect();
        paths.sort_by(|a, b| a.center().x.total_cmp(&b.center().x).then(a.center().y.total_cmp(&b.center().y)));
        let section = match terminus.ending {
            Ending::Rest(Stand { section, .. }) if section > 0 => paths.get(section - 1),
            _ => paths.first(),
        };
        let wanted = section.filter(|_| target == self.stand.site).unwrap_or(&to);
        let nearest = Rect::point(source.nearest_to(wanted.nearest_to(position)));
        let leap = leap_of(grounds.world.physics());
        let around = if section.is_some() && target == self.stand.site { *wanted } else { nearest };
        around.swung(leap).common(&source)
    }

    /// In ticks: the longest period of what moves near the way to `target`.
    fn longest_wait(&self, grounds: &Grounds, target: SiteId) -> f64 {
        let Some(map) = grounds.world.map_with_moving_parts() else { return 0.0 };
        let source = grounds.atlas.site(self.stand.site).area;
        let to = grounds.atlas.site(target).area;
        let nearest = to.nearest_to(self.rest.body.position);
        let way = Rect::between(nearest, source.nearest_to(nearest));
        let way = if target == self.stand.site { source } else { way };
        let mut longest: f64 = 0.0;
        map.periods_near(&way.grown(leap_of(grounds.world.physics()).x), |period| longest = longest.max(period));
        let spare = if longest > 0.0 { longest_window(grounds) as f64 } else { 0.0 };
        longest.min(grounds.ticks(LONGEST_WAIT_SECONDS) as f64) + spare
    }
}

/// Centres `attempt` for as long as that widens its window, which it returns too. `from` is where the last move ended.
pub(super) async fn polish(
    grounds: &mut Grounds<'_>,
    mut attempt: Attempt,
    from: &Moment,
    slice: &mut Slice,
) -> (Attempt, i64) {
    let longest = longest_window(grounds);
    let mut window = attempt.window(grounds, longest, Care::Estimate, slice).await;
    for _ in 0..POLISHES {
        if window == longest || !slice.is_within_budget() {
            break;
        }
        let mut next = attempt.clone();
        next.centre(grounds, from, slice).await;
        let next_window = next.window(grounds, longest, Care::Estimate, slice).await;
        if next_window <= window {
            break;
        }
        attempt = next;
        window = next_window;
    }
    // Centring can leave a jump that does nothing.
    let mut simpler = attempt.clone();
    simpler.simplify(grounds, slice).await;
    if simpler.plan != attempt.plan {
        let simpler_window = simpler.window(grounds, longest, Care::Estimate, slice).await;
        if simpler_window >= window {
            attempt = simpler;
            window = simpler_window;
        }
    }
    attempt.spot = attempt.spot.light_copy();
    (attempt, window)
}
