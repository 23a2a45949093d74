//! The miss that cuts off the goal.

use std::collections::BTreeSet;

use glam::DVec2;

use super::{Atlas, BUDGET, SiteId, SiteKind, Spread, steps_to};
use crate::check::slice::Slice;
use crate::rect::{Rect, without_minus_zero};

/// The help that wins a level is found to within this share of itself,
const ROUGHLY: f64 = 0.05;
/// and a miss to within this many pixels.
const EXACTLY: f64 = 0.001;
/// Enough to go anywhere that there is a way to, in pixels.
const BOUNDLESS_HELP: f64 = 1e9;

/// What a player cannot get to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sought {
    /// A floor or a slope.
    Ground,
    /// A ladder.
    Ladder,
    /// A moving platform, anywhere on its path.
    Platform,
    /// A spring.
    Spring,
    /// A wall to jump from.
    Wall,
    /// The goal.
    Goal,
    /// The goal, to which no gap is wide enough for the player, however well it jumped.
    SealedGoal,
}

impl Sought {
    /// What a report calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Ladder => "ladder",
            Self::Platform => "moving platform",
            Self::Spring => "spring",
            Self::Wall => "wall",
            Self::Goal | Self::SealedGoal => "goal",
        }
    }
}

/// The foothold whose miss cuts off the goal. If there are several on the way, it is the first.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Missed {
    /// What it is.
    pub what: Sought,
    /// Its nearest point, as the level has it.
    pub position: DVec2,
    /// The least by which the player falls short of it, upward or across, in pixels.
    pub by: f64,
}

impl Missed {
    /// For a player of `size` who gets no nearer to `goal` than `nearest`.
    pub(in crate::check) fn of_goal(what: Sought, goal: &Rect, nearest: DVec2, size: DVec2) -> Self {
        let player = Rect::new(nearest.x, nearest.y, size.x, size.y);
        Self { what, position: goal.nearest_to(nearest), by: tidy(goal.distance_to(&player)) }
    }
}

impl Atlas {
    /// Where the goal is out of reach, and the player gets no nearer than `nearest`.
    pub async fn missed(&self, nearest: DVec2, slice: &mut Slice) -> Option<Missed> {
        let goal = self.start.setup().level()?.goal()?;
        let of_goal = |what| Missed::of_goal(what, &goal, nearest, self.start.physics().size);
        slice.set_budget(BUDGET);
        if self.is_sealed(slice).await {
            return Some(of_goal(Sought::SealedGoal));
        }
        Some(self.first_miss(slice).await.unwrap_or(of_goal(Sought::Goal)))
    }

    async fn is_sealed(&self, slice: &mut Slice) -> bool {
        let mut is_open = vec![false; self.layout.rooms.len()];
        let of_the_start = self.layout.berths_of_the_start().map(|berth| &self.layout.berths[berth as usize]);
        let mut waiting: Vec<_> = of_the_start.flat_map(|berth| berth.rooms.clone()).collect();
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut is_open[room as usize], true) {
                waiting.extend(&self.layout.rooms[room as usize].doors);
            }
            slice.spend(1);
            slice.pause().await;
        }
        !self.berths_of_the_goal().any(|berth| is_open[self.layout.berths[berth as usize].rooms[0] as usize])
    }

    fn berths_of_the_goal(&self) -> impl Iterator<Item = u32> {
        let berths = (0..).zip(&self.layout.berths).take_while(|(_, berth)| Some(berth.site) <= self.goal());
        berths.filter(|(_, berth)| Some(berth.site) == self.goal()).map(|(index, _)| index)
    }

    /// With the least help that wins, some berths that were out of reach lead on to the goal. This is the nearest.
    async fn first_miss(&self, slice: &mut Slice) -> Option<Missed> {
        let (help, helped) = self.least_help(slice).await?;
        let is_reached = |berth: u32| self.spread[berth as usize].is_some();
        let edges = || (0..).zip(&helped).flat_map(|(from, to)| to.iter().flatten().map(move |&to| (from, to)));
        let beyond = edges().filter(|&(from, _)| !is_reached(from));
        let steps = steps_to(self.berths_of_the_goal(), helped.len(), beyond);
        let leads_on = |berth: u32| steps[berth as usize].is_some();
        let mut sources: Vec<_> =
            edges().filter(|&(from, to)| is_reached(from) && leads_on(to)).map(|(from, _)| from).collect();
        sources.dedup();

        let mut flood = self.flood();
        let mut too_little = 0.0;
        let mut enough = help;
        let mut miss = None;
        while miss.is_none() || enough - too_little > EXACTLY {
            let help = if miss.is_none() { enough } else { f64::midpoint(too_little, enough) };
            let mut found = None;
            for &from in &sources {
                self.fill(&mut flood, from, help, slice).await;
                found = found.or(flood.berths(slice).into_iter().find(|&to| leads_on(to)).map(|to| (from, to)));
                slice.pause_within_budget().await?;
            }
            match found {
                Some(_) => {
                    miss = found;
                    enough = help;
                }
                None if miss.is_none() => return None,
                None => too_little = help,
            }
        }
        let (from, to) = miss?;
        let berths = &self.layout.berths;
        Some(self.miss_of(berths[to as usize].site, &berths[from as usize].area, enough))
    }

    async fn least_help(&self, slice: &mut Slice) -> Option<(f64, Spread)> {
        let wins = |spread: &Spread| self.berths_of_the_goal().any(|berth| spread[berth as usize].is_some());
        let mut too_little = 0.0;
        let mut help = 1.0;
        let mut best: Option<(f64, Spread)> = None;
        while help < BOUNDLESS_HELP {
            let spread = self.spread_with(help, slice).await?;
            if wins(&spread) {
                best = Some((help, spread));
            } else {
                too_little = help;
            }
            help = match best {
                Some((enough, _)) if enough - too_little <= (ROUGHLY * enough).max(1.0) => break,
                Some((enough, _)) => f64::midpoint(too_little, enough),
                None => 4.0 * help,
            };
        }
        best
    }

    /// Where a search found no route, after it stood on the sites that are `stood_on` and passed through `reached`.
    pub async fn missed_by_a_search(
        &self,
        stood_on: &BTreeSet<SiteId>,
        reached: &[Rect],
        slice: &mut Slice,
    ) -> Option<Missed> {
        let flights = self.flights_to_the_goal(|site| !stood_on.contains(&site));
        let stood = stood_on.iter().copied().chain([SiteId::START]);
        let mut next: Vec<_> = stood.flat_map(|site| self.leads_by_relays(site)).collect();
        next.retain(|site| flights[site.index()].is_some());
        next.sort();
        next.dedup();

        let mut nearest: Option<(f64, SiteId, Rect)> = None;
        for site in next {
            for areas in reached.chunks(1000) {
                for area in areas {
                    let distance = self.site(site).area.distance_to(area);
                    if nearest.is_none_or(|(least, ..)| distance < least) {
                        nearest = Some((distance, site, *area));
                    }
                }
                slice.spend(areas.len() / 4);
                slice.pause().await;
            }
        }
        nearest.map(|(distance, site, from)| self.miss_of(site, &from, distance))
    }

    fn miss_of(&self, site: SiteId, from: &Rect, by: f64) -> Missed {
        let site = self.site(site);
        let what = match site.kind {
            SiteKind::Ladder => Sought::Ladder,
            SiteKind::Platform(_) => Sought::Platform,
            SiteKind::Spring { .. } => Sought::Spring,
            SiteKind::Wall => Sought::Wall,
            SiteKind::Goal => Sought::Goal,
            SiteKind::Start | SiteKind::Ground(_) | SiteKind::Coin(_) => Sought::Ground,
        };
        let mut position = site.drawn_area(self.start.physics().size).nearest_to(DVec2::new(from.left, from.top));
        if what == Sought::Ground {
            position.y = site.point_at(from.left).y;
        }
        Missed { what, position: position.map(tidy), by: tidy(by) }
    }
}

/// Without the hairs that the atlas adds.
pub(super) fn tidy(pixels: f64) -> f64 {
    without_minus_zero((pixels * 100.0).round() / 100.0)
}
