//! How far each slip of a move can go, and moving a move to the middle of its windows.

use super::attempt::{Attempt, Slip, Slipped};
use super::route::Move;
use super::spot::{Spot, place_on};
use crate::check::rest::Grounds;
use crate::check::slice::Slice;
use crate::world::Moment;

/// In ticks.
pub(super) fn longest_window(grounds: &Grounds) -> i64 {
    grounds.ticks(Move::LONGEST_WINDOW_SECONDS)
}

/// How many ticks one slip can go each way, with the move still a success.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Span {
    pub slip: Slip,
    pub early: i64,
    pub late: i64,
    /// The move can start anywhere on its foothold.
    pub is_whole: bool,
}

impl Span {
    pub fn ticks(&self, longest: i64) -> i64 {
        if self.is_whole { longest } else { (self.early + 1 + self.late).min(longest) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Care {
    /// It plays a few ticks of each span, and takes those between on trust.
    Estimate,
    EveryTick,
}

impl Attempt {
    /// The smallest of its spans, or `longest` if none is smaller.
    pub async fn window(&mut self, grounds: &mut Grounds<'_>, mut longest: i64, care: Care, slice: &mut Slice) -> i64 {
        for slip in self.slips(grounds) {
            longest = self.span(grounds, slip, longest, care, slice).await.ticks(longest);
        }
        longest
    }

    /// It looks no further once the span is `longest`.
    pub async fn span(
        &mut self,
        grounds: &mut Grounds<'_>,
        slip: Slip,
        longest: i64,
        care: Care,
        slice: &mut Slice,
    ) -> Span {
        let half = longest / 2;
        let (mut early, mut early_end) = self.reach(grounds, slip, -1, 0..half, care, slice).await;
        let (late, late_end) = self.reach(grounds, slip, 1, 0..longest - 1 - early, care, slice).await;
        if early == half {
            (early, early_end) = self.reach(grounds, slip, -1, half..longest - 1 - late, care, slice).await;
        }
        let is_whole = [early_end, late_end] == [Slipped::OffTheFoothold; 2];
        Span { slip, early, late, is_whole }
    }

    /// The furthest slip with this `sign` that succeeds, from one that is known to, and what the next one does.
    async fn reach(
        &mut self,
        grounds: &mut Grounds<'_>,
        slip: Slip,
        sign: i64,
        within: std::ops::Range<i64>,
        care: Care,
        slice: &mut Slice,
    ) -> (i64, Slipped) {
        let mut good = within.start;
        let mut bad = within.end + 1;
        let mut beyond = Slipped::Succeeds;
        while good + 1 < bad {
            let next = match (care, beyond) {
                (Care::EveryTick, _) => good + 1,
                (Care::Estimate, Slipped::Succeeds) => (3 * good + 3).min(within.end),
                (Care::Estimate, _) => i64::midpoint(good, bad),
            };
            match self.slipped(grounds, slip, sign * next, slice) {
                Slipped::Succeeds => good = next,
                other => {
                    bad = next;
                    beyond = other;
                }
            }
            slice.pause().await;
        }
        (good, beyond)
    }

    /// Moves the spot, and then each change, toward the middle of its span. `from` is where the last move ended.
    /// Returns the window that those spans suggest.
    pub async fn centre(&mut self, grounds: &mut Grounds<'_>, from: &Moment, slice: &mut Slice) -> i64 {
        let longest = longest_window(grounds);
        let mut window = longest;
        for slip in self.slips(grounds) {
            let span = self.span(grounds, slip, longest, Care::Estimate, slice).await;
            window = window.min(span.ticks(longest));
            // The middle of a long wait, or of a long floor, would only take longer.
            let is_free = matches!(slip, Slip::Spot | Slip::Change(0)) && span.ticks(longest) == longest;
            let by = (span.late - span.early) / 2;
            if by != 0
                && !is_free
                && let Some(moved) = self.moved(grounds, from, slip, by, slice)
            {
                *self = moved;
            }
        }
        window
    }

    fn moved(&self, grounds: &mut Grounds, from: &Moment, slip: Slip, by: i64, slice: &mut Slice) -> Option<Self> {
        let (spot, plan) = match slip {
            Slip::Change(index) => (self.spot.clone(), self.plan_with(grounds, index, by)?),
            Slip::Spot => {
                let stand = self.spot.stand?;
                let place = place_on(grounds.atlas.site(stand.site), &self.spot.rest);
                let step = grounds.world.physics().foot.walk_speed;
                let spot = Spot::at(grounds, stand, from, place + by as f64 * step, slice)?;
                // It begins at the same time as before, if the walk allows, since moving parts do not wait.
                let sooner = self.spot.rest.tick as i64 - spot.rest.tick as i64;
                let wait = if grounds.world.has_moving_parts() { sooner.max(-self.plan.first_tick()) } else { 0 };
                (spot, self.plan.slipped(0, wait)?)
            }
        };
        self.varied(grounds, spot, plan, slice)
    }

    /// Leaves out each change, or two in a row on the same keys, that it succeeds without.
    pub async fn simplify(&mut self, grounds: &mut Grounds<'_>, slice: &mut Slice) {
        for index in (0..self.plan.changes.len()).rev() {
            let Some(&change) = self.plan.changes.get(index) else { continue };
            let mut alone = self.plan.clone();
            alone.changes.remove(index);
            let next = alone.changes[index..].iter().position(|other| other.act.shares_keys_with(change.act));
            let with_the_next = next.map(|offset| {
                let mut plan = alone.clone();
                plan.changes.remove(index + offset);
                plan
            });
            let mut plans = with_the_next.into_iter().chain([alone]).filter(|plan| !plan.changes.is_empty());
            if let Some(simpler) = plans.find_map(|plan| self.varied(grounds, self.spot.clone(), plan, slice)) {
                *self = simpler;
            }
            slice.pause().await;
        }
    }
}
