//! Plays a move by eye, in a style drawn at random, and writes down its key changes.

use std::borrow::Cow;

use glam::DVec2;

use super::aim::{Aim, Destination};
use super::attempt::Attempt;
use super::plan::{Act, Change, Hands, Plan};
use super::spot::Spot;
use super::style::{Launch, OffTheWall, Style};
use super::terminus::period_of_a_risky_ride;
use crate::check::atlas::{SiteId, SiteKind};
use crate::check::rest::Grounds;
use crate::check::slice::{Slice, TICKS_TO_STEER_A_STEP};
use crate::events::{Event, Events};
use crate::motion::{State, Vertical, Way};
use crate::random::Stream;
use crate::rect::Rect;
use crate::world::Outcome;

const MOST_CHANGES_A_JUMP: usize = 4;
/// Jumps and bounces in one move.
const MOST_JUMPS: usize = 24;
/// The longest that it goes on with no jump or bounce.
const PATIENCE_SECONDS: f64 = 12.0;
/// Toward a goal or a spring, it runs on from a landing for this many times as long as it would linger.
const LINGERS_TO_RUN_ON: i64 = 8;

/// What it is doing with left and right.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Manoeuvre {
    RunUp,
    /// Launched, and yet to head for its aim.
    Outward,
    Homing,
    /// It pushes back against going this way.
    Braking(Way),
    Done,
}

/// The move that a pilot sets out to make.
pub(super) struct Briefing<'a> {
    pub source: SiteId,
    pub target: &'a Destination,
    pub aim: Aim,
    pub style: Style,
    pub sprints: bool,
    /// How many times it may jump on from a landing, with no stop.
    pub hops: usize,
}

pub(super) struct Pilot<'a, 'b> {
    grounds: &'a mut Grounds<'b>,
    random: &'a mut Stream,
    target: Cow<'a, Destination>,
    source: SiteId,
    aim: Aim,
    style: Style,
    manoeuvre: Manoeuvre,
    hands: Hands,
    plan: Plan,
    tick: i64,
    /// Of the last jump, bounce or launch, and of leaving the ground and coming back to it after that.
    launched_at: i64,
    left_at: Option<i64>,
    landed_at: Option<i64>,
    /// Of each jump and bounce.
    take_offs: Vec<DVec2>,
    hops: usize,
}

impl<'a, 'b> Pilot<'a, 'b> {
    pub fn new(grounds: &'a mut Grounds<'b>, random: &'a mut Stream, briefing: Briefing<'a>) -> Self {
        let Briefing { source, target, aim, style, sprints, hops } = briefing;
        Self {
            grounds,
            random,
            target: Cow::Borrowed(target),
            source,
            aim,
            style,
            manoeuvre: Manoeuvre::RunUp,
            hands: Hands::new(sprints),
            plan: Plan { sprints, changes: Vec::new() },
            tick: 0,
            launched_at: 0,
            left_at: None,
            landed_at: None,
            take_offs: Vec::new(),
            hops,
        }
    }

    /// From `spot`, after a `wait`. `None` if it ends nowhere, or takes too many key changes.
    pub fn fly(mut self, spot: &mut Spot, wait: i64, slice: &mut Slice) -> Option<Attempt> {
        let from = spot.after(self.grounds, wait as usize, slice)?;
        self.grounds.world.resume(&from);
        self.tick = wait;
        self.launched_at = wait;
        let patience = self.grounds.ticks(PATIENCE_SECONDS);
        loop {
            self.decide();
            let is_over =
                self.manoeuvre == Manoeuvre::Done && self.hands.are_idle() && self.grounds.world.body().is_still();
            let events = self.grounds.world.step_with(self.hands.take());
            slice.spend(TICKS_TO_STEER_A_STEP);
            self.tick += 1;
            match self.grounds.world.outcome() {
                Outcome::Running if !is_over => self.notice(events),
                Outcome::Died => return None,
                _ => break,
            }
            if self.tick - self.launched_at > patience || self.take_offs.len() > MOST_JUMPS || self.goes_in_circles() {
                return None;
            }
        }
        if !(1..=MOST_CHANGES_A_JUMP * self.take_offs.len().max(1)).contains(&self.plan.changes.len()) {
            return None;
        }
        let tail_ticks = self.tick - self.plan.last_tick();
        Attempt::new(self.grounds, spot.light_copy(), self.plan, tail_ticks, slice)
    }

    /// Whether its last jump is from where it has jumped twice before.
    fn goes_in_circles(&self) -> bool {
        let Some((last, earlier)) = self.take_offs.split_last() else { return false };
        let size = self.grounds.world.physics().size;
        earlier.iter().filter(|&&other| (other - *last).abs().cmplt(size).all()).count() >= 2
    }

    fn act(&mut self, act: Act) {
        let is_new = match act {
            Act::Steer(way) => way != self.hands.way,
            Act::Climb(vertical) => vertical != self.hands.vertical,
            Act::Release => self.hands.holds_jump,
            Act::Press | Act::Sprint(_) => true,
        };
        if is_new {
            self.hands.act(act);
            self.plan.changes.push(Change { tick: self.tick, act });
        }
    }

    fn position(&self) -> DVec2 {
        self.grounds.world.body().position
    }

    fn to_aim(&self) -> DVec2 {
        self.aim.point(self.grounds, self.grounds.world.tick()) - self.position()
    }

    fn notice(&mut self, events: Events) {
        if self.grounds.world.body().state().is_in_flight() {
            self.left_at.get_or_insert(self.tick);
        }
        if events.contains(Event::Jumped) || events.contains(Event::Bounced) {
            self.take_offs.push(self.position());
            self.landed_at = None;
        }
        if events.contains(Event::Bounced) {
            self.go_on_from(self.spring_here());
            self.launch_now();
        } else if events.contains(Event::Landed) || events.contains(Event::Grabbed) && self.left_at.is_some() {
            self.landed_at = Some(self.tick);
            let site = self.grounds.atlas.foothold_of(self.grounds.world.body());
            if let Some(site) = site.filter(|&site| self.hops > 0 && self.hands.way.is_some() && self.must_go_on(site))
            {
                self.hops -= 1;
                self.hop_on_from(site);
            }
        }
    }

    /// The one that has just thrown it, which need not be the one that it aimed for.
    fn spring_here(&self) -> SiteId {
        let atlas = self.grounds.atlas;
        let near = atlas.leads(self.source).iter().copied().chain([self.source]);
        let distance = |site: &SiteId| atlas.site(*site).area.distance_to(&Rect::point(self.position()));
        let springs = near.filter(|&site| matches!(atlas.site(site).kind, SiteKind::Spring { .. }));
        springs.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(self.aim.site)
    }

    /// Whether it has landed where it cannot stop, or could not get its speed back if it did.
    fn must_go_on(&mut self, site: SiteId) -> bool {
        let body = *self.grounds.world.body();
        let foot = self.grounds.world.physics().foot;
        let room_needed = foot.stopping_distance(body.momentum) + body.momentum.abs() * foot.ticks_to_top_speed() / 2.0;
        self.grounds.atlas.site(site).area_at(0).width() < room_needed
            || self.grounds.stand_of(&body).is_none()
            || period_of_a_risky_ride(self.grounds, site).is_some()
    }

    fn go_on_from(&mut self, site: SiteId) {
        let tick = self.grounds.world.tick();
        self.source = site;
        self.aim = self.target.aim(self.grounds, site, &Rect::point(self.position()), self.random);
        let source = self.grounds.atlas.site(site);
        self.style = Style::draw(self.grounds, source, &self.aim, tick, self.plan.sprints, self.random);
        self.style.way = Way::of_motion(self.to_aim().x).unwrap_or(self.style.way);
        self.left_at = None;
        self.landed_at = None;
    }

    /// It keeps its speed, for one of the footholds further on.
    fn hop_on_from(&mut self, site: SiteId) {
        let atlas = self.grounds.atlas;
        let nearer = |other: &&SiteId| {
            atlas.flights_to_go(**other).is_some_and(|to_go| Some(to_go) <= atlas.flights_to_go(site))
        };
        let onward: Vec<_> = atlas.leads(site).iter().filter(nearer).collect();
        if !onward.is_empty() {
            self.target = Cow::Owned(Destination::new(atlas, site, *onward[self.random.below(onward.len())]));
            self.go_on_from(site);
            self.style = Style { launch: Launch::Jump, steers_after: None, ..self.style };
            self.manoeuvre = Manoeuvre::RunUp;
            self.launched_at = self.tick;
        }
    }

    fn decide(&mut self) {
        if self.manoeuvre == Manoeuvre::RunUp {
            self.run_up();
        }
        if self.manoeuvre != Manoeuvre::RunUp {
            self.work_the_jump_key();
            self.work_up_and_down();
            self.steer();
        }
    }

    fn run_up(&mut self) {
        let Style { launch, way, take_off, steers_after, .. } = self.style;
        let body = *self.grounds.world.body();
        let left = self.grounds.atlas.site(self.source).area_at(self.grounds.world.tick()).left;
        let is_there = way.along(body.position.x + body.momentum - left - take_off) >= 0.0;
        let is_stuck = self.hands.way.is_some() && body.momentum == 0.0;
        if steers_after.is_none() && !matches!(launch, Launch::Climb(_)) {
            self.act(Act::Steer(Some(way)));
        }
        match launch {
            Launch::Jump | Launch::Leap if !is_there && !is_stuck && steers_after.is_none() => return,
            Launch::Jump => self.act(Act::Press),
            Launch::Leap => self.act(Act::Climb(Some(Vertical::Up))),
            Launch::Climb(vertical) => self.act(Act::Climb(Some(vertical))),
            Launch::Walk => {}
        }
        self.launch_now();
    }

    fn launch_now(&mut self) {
        self.manoeuvre = Manoeuvre::Outward;
        self.launched_at = self.tick;
    }

    fn work_the_jump_key(&mut self) {
        let body = *self.grounds.world.body();
        let since = self.tick - self.launched_at;
        let is_due = body.state().is_in_flight() && since >= self.style.jumps_again_after;
        let is_short_of_its_aim = self.to_aim().y > 0.0 || self.to_aim().x.abs() > self.grounds.world.physics().size.x;
        if let (Some(wall), Some(off)) = (body.wall_in_reach(), self.style.wall_jumps)
            && since >= self.style.jumps_again_after / 2
            && is_short_of_its_aim
        {
            self.act(Act::Press);
            self.launched_at = self.tick;
            self.aim = self.target.aim(self.grounds, self.target.site, &Rect::point(body.position), self.random);
            let is_last = self.to_aim().y < self.grounds.world.physics().jump.height;
            let onward = Way::of_motion(self.to_aim().x).filter(|_| is_last);
            self.style.way = onward.unwrap_or(if off == OffTheWall::Away { wall.opposite() } else { wall });
            self.style = Style { steers_after: None, turns_after: None, ..self.style };
            self.act(Act::Steer(Some(self.style.way)));
            self.manoeuvre = Manoeuvre::Outward;
        } else if is_due && self.style.air_jumps > 0 {
            self.act(Act::Press);
            self.style.air_jumps -= 1;
            self.launched_at = self.tick;
        }
        if self.style.hold == Some(self.tick - self.launched_at) {
            self.act(Act::Release);
        }
    }

    fn work_up_and_down(&mut self) {
        let body = *self.grounds.world.body();
        let aim = self.grounds.atlas.site(self.aim.site);
        let Some(vertical) = self.hands.vertical else {
            let is_at_its_ladder =
                matches!(aim.kind, SiteKind::Ladder) && aim.area.overlaps(&Rect::point(body.position));
            if is_at_its_ladder && body.state() != State::Climbing && self.manoeuvre != Manoeuvre::Done {
                self.act(Act::Climb(Some(Vertical::Up)));
                self.left_at.get_or_insert(self.tick);
            }
            return;
        };
        let has_lingered = |since: i64| self.tick - since >= self.style.lingers;
        let is_done = match (self.style.launch, body.state()) {
            _ if self.landed_at.is_some_and(has_lingered) => true,
            (Launch::Climb(_), State::Climbing) => self.style.lead.is_some() && vertical.along(self.to_aim().y) <= 0.0,
            (Launch::Climb(_), _) => self.style.lead.is_some() && has_lingered(self.launched_at),
            _ => false,
        };
        let is_stuck = !body.state().is_in_flight() && body.speed_y() == 0.0 && has_lingered(self.launched_at + 1);
        if self.tick > self.launched_at && (is_done || is_stuck) {
            self.act(Act::Climb(None));
        }
    }

    fn steer(&mut self) {
        let body = *self.grounds.world.body();
        let Style { way, steers_after, turns_after, lead, lingers, launch, .. } = self.style;
        let to_aim = self.to_aim().x;
        let aim = self.grounds.atlas.site(self.aim.site);
        let runs_on = matches!(aim.kind, SiteKind::Goal | SiteKind::Spring { .. })
            && self.tick - self.launched_at < LINGERS_TO_RUN_ON * lingers;
        let has_landed = self.landed_at.is_some_and(|tick| self.tick - tick >= lingers && !runs_on);
        let is_stuck = body.is_still() && self.tick - self.launched_at > lingers;
        match self.manoeuvre {
            Manoeuvre::Outward | Manoeuvre::Homing if has_landed || is_stuck && self.hands.vertical.is_none() => {
                self.stop()
            }
            Manoeuvre::Outward | Manoeuvre::Homing if body.state() == State::Climbing && self.landed_at.is_some() => {
                self.stop()
            }
            Manoeuvre::Outward if matches!(launch, Launch::Climb(_)) && (self.left_at.is_none() || lead.is_none()) => {}
            Manoeuvre::Outward if steers_after.is_some_and(|ticks| self.tick - self.launched_at < ticks) => {}
            Manoeuvre::Outward => match (turns_after, self.left_at) {
                (Some(ticks), Some(left_at)) if self.tick - left_at >= ticks => self.home_in(),
                (None, _) if steers_after.is_some() || way.along(to_aim) > 0.0 => self.home_in(),
                _ => self.act(Act::Steer(Some(way))),
            },
            Manoeuvre::Homing => {
                let is_near = |way: Way| lead.is_some_and(|lead| way.along(to_aim - body.momentum * lead) <= 0.0);
                if self.hands.way.is_none_or(is_near) {
                    self.stop();
                }
            }
            Manoeuvre::Braking(way) if way.along(body.momentum) <= 0.0 => {
                self.act(Act::Steer(None));
                self.manoeuvre = Manoeuvre::Done;
            }
            Manoeuvre::RunUp | Manoeuvre::Braking(_) | Manoeuvre::Done => {}
        }
    }

    fn home_in(&mut self) {
        let to_aim = self.to_aim().x;
        let is_over_it = self.hands.way.is_none() && to_aim.abs() < self.grounds.world.physics().size.x / 2.0;
        self.act(Act::Steer(Way::of_motion(to_aim).filter(|_| !is_over_it)));
        self.manoeuvre = Manoeuvre::Homing;
    }

    fn stop(&mut self) {
        let going = Way::of_motion(self.grounds.world.body().momentum).filter(|_| self.style.brakes);
        self.act(Act::Steer(going.map(Way::opposite)));
        self.manoeuvre = going.map_or(Manoeuvre::Done, Manoeuvre::Braking);
    }
}
