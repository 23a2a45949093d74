//! One way to make a move, played on the real step as it is planned or with one slip.

use super::plan::{Hands, Plan};
use super::spot::Spot;
use crate::check::rest::{Grounds, Stand};
use crate::check::slice::{Slice, TICKS_TO_PLAY_A_STEP};
use crate::motion::Controls;
use crate::rect::Rect;
use crate::replay::Script;
use crate::world::{Moment, Outcome};

/// A move that goes on for this much longer than it should has failed.
const OVERTIME_SECONDS: f64 = 2.0;

/// Where a move ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    Goal,
    Rest(Stand),
}

/// What a person may get a little wrong.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Slip {
    /// Where the move starts, in ticks of walking.
    Spot,
    /// When the change with this index is made.
    Change(usize),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Slipped {
    Succeeds,
    Fails,
    /// The player could not have stood there.
    OffTheFoothold,
}

/// A move just before one of its ticks.
#[derive(Debug, Clone, Copy)]
struct Snapshot {
    moment: Moment,
    hands: Hands,
    /// As its plan counts.
    tick: i64,
}

impl Snapshot {
    fn at_the_first_change(moment: Moment, plan: &Plan) -> Self {
        Self { moment, hands: Hands::new(plan.sprints), tick: plan.first_tick() }
    }
}

#[derive(Debug, Clone)]
pub(super) struct Attempt {
    pub spot: Spot,
    pub plan: Plan,
    pub ending: Ending,
    /// From the last change to the end.
    pub tail_ticks: i64,
    /// Before each tick that has a change, so that a slip need be played only from there.
    kept: Vec<Snapshot>,
}

impl Attempt {
    /// `None` unless `plan` leads from `spot` to an ending, within about `tail_ticks` of its last change.
    pub fn new(grounds: &mut Grounds, mut spot: Spot, plan: Plan, tail_ticks: i64, slice: &mut Slice) -> Option<Self> {
        let from = spot.after(grounds, usize::try_from(plan.first_tick()).ok()?, slice)?;
        let mut kept = Vec::new();
        let keep = |happening: Happening| {
            if let Happening::Change(snapshot) = happening {
                kept.push(*snapshot);
            }
        };
        let ending = play(grounds, Snapshot::at_the_first_change(from, &plan), &plan, tail_ticks, slice, keep)?;
        let tail_ticks = (grounds.world.tick() - spot.rest.tick) as i64 - plan.last_tick();
        Some(Self { spot, plan, ending, tail_ticks, kept })
    }

    /// The same with another spot or plan, if that ends in the same way.
    pub fn varied(&self, grounds: &mut Grounds, spot: Spot, plan: Plan, slice: &mut Slice) -> Option<Self> {
        let longest_tail = self.tail_ticks + (self.plan.last_tick() - plan.last_tick()).max(0);
        Self::new(grounds, spot, plan, longest_tail, slice).filter(|other| other.ending == self.ending)
    }

    /// From the end of the last move to the end of this one.
    pub fn ticks(&self) -> i64 {
        self.spot.walk.ticks() as i64 + self.plan.last_tick() + self.tail_ticks
    }

    /// All that has a window. Where nothing moves, a player at rest can begin at any time.
    pub fn slips(&self, grounds: &Grounds) -> impl Iterator<Item = Slip> + use<> {
        let first = usize::from(self.spot.stand.is_some() && !grounds.world.has_moving_parts());
        self.spot.stand.map(|_| Slip::Spot).into_iter().chain((first..self.plan.changes.len()).map(Slip::Change))
    }

    /// The plan with one change slipped. If it would begin before the player is there, and no time matters, it all waits.
    pub fn plan_with(&self, grounds: &Grounds, index: usize, by: i64) -> Option<Plan> {
        let plan = self.plan.slipped(index, by)?;
        match plan.first_tick() {
            0.. => Some(plan),
            early if index > 0 && self.can_wait(grounds) => plan.slipped(0, -early),
            _ => None,
        }
    }

    fn can_wait(&self, grounds: &Grounds) -> bool {
        let Some(map) = grounds.world.map_with_moving_parts() else {
            return self.spot.stand.is_some();
        };
        // The whole move lies within this.
        let reach = grounds.world.physics().fastest() * (self.plan.last_tick() + self.tail_ticks) as f64;
        let position = self.spot.rest.body.position;
        let mut is_still = self.spot.stand.is_some();
        map.periods_near(&Rect::between(position - reach, position + reach), |_| is_still = false);
        is_still
    }

    pub fn slipped(&mut self, grounds: &mut Grounds, slip: Slip, by: i64, slice: &mut Slice) -> Slipped {
        let plan = match slip {
            Slip::Spot => Some(self.plan.clone()),
            Slip::Change(index) => self.plan_with(grounds, index, by),
        };
        let Some(plan) = plan else { return Slipped::Fails };
        let mut from = match self.unchanged_until(slip, by) {
            Some(snapshot) => snapshot,
            None => match self.spot.after(grounds, plan.first_tick() as usize, slice) {
                Some(moment) => Snapshot::at_the_first_change(moment, &plan),
                None => return Slipped::Fails,
            },
        };
        if slip == Slip::Spot {
            let step = by as f64 * grounds.world.physics().foot.walk_speed;
            if self.ending == Ending::Goal && self.spot.is_by_the_goal(grounds, step) {
                return Slipped::Succeeds;
            }
            match self.spot.displaced(grounds, &from.moment, step) {
                Some(moment) => from.moment = moment,
                None => return Slipped::OffTheFoothold,
            }
        }
        let ending = play(grounds, from, &plan, self.tail_ticks, slice, |_| {});
        if ending == Some(self.ending) { Slipped::Succeeds } else { Slipped::Fails }
    }

    /// The last that was kept of what a slip leaves as it was.
    fn unchanged_until(&self, slip: Slip, by: i64) -> Option<Snapshot> {
        let Slip::Change(index @ 1..) = slip else { return None };
        let first_difference = self.plan.changes[index].tick + by.min(0);
        self.kept.iter().rev().find(|snapshot| snapshot.tick <= first_difference).copied()
    }

    /// Its keys, from the end of the last move, which the world is at. It is left where they end.
    pub fn perform(&self, grounds: &mut Grounds, slice: &mut Slice) -> Option<Script> {
        let mut script = Script::default();
        let wait = std::iter::repeat_n(Controls::NONE, self.plan.first_tick() as usize);
        for keys in self.spot.walk.controls().chain(wait) {
            grounds.step(keys, &mut script, slice);
        }
        let from = Snapshot::at_the_first_change(grounds.world.moment(), &self.plan);
        if grounds.world.outcome() != Outcome::Running {
            return None;
        }
        let write = |happening: Happening| {
            if let Happening::Keys(keys) = happening {
                script.push_controls(keys);
            }
        };
        let ending = play(grounds, from, &self.plan, self.tail_ticks, slice, write);
        (ending == Some(self.ending)).then_some(script)
    }
}

/// What [`play`] tells of.
enum Happening<'a> {
    /// A tick that has a change is about to be played.
    Change(&'a Snapshot),
    Keys(Controls),
}

fn play(
    grounds: &mut Grounds,
    from: Snapshot,
    plan: &Plan,
    tail_ticks: i64,
    slice: &mut Slice,
    mut note: impl FnMut(Happening),
) -> Option<Ending> {
    grounds.world.resume(&from.moment);
    let mut hands = from.hands;
    let mut changes = plan.changes.iter().skip_while(|change| change.tick < from.tick).peekable();
    for tick in from.tick..=plan.last_tick() + tail_ticks + grounds.ticks(OVERTIME_SECONDS) {
        if changes.peek().is_some_and(|change| change.tick == tick) {
            note(Happening::Change(&Snapshot { moment: grounds.world.moment(), hands, tick }));
        }
        while let Some(change) = changes.next_if(|change| change.tick == tick) {
            hands.act(change.act);
        }
        let may_be_over = tick > plan.last_tick() && hands.are_idle() && grounds.world.body().is_still();
        if may_be_over {
            hands = Hands::new(false);
        }
        let keys = hands.take();
        note(Happening::Keys(keys));
        grounds.world.step_with(keys);
        slice.spend(TICKS_TO_PLAY_A_STEP);
        match grounds.world.outcome() {
            Outcome::Running if may_be_over && grounds.world.body().is_still() => {
                let body = *grounds.world.body();
                return grounds.stand_of(&body).map(Ending::Rest);
            }
            Outcome::Running => {}
            Outcome::Finished => return Some(Ending::Goal),
            Outcome::Died => return None,
        }
    }
    None
}
