//! Moves a body through one tick, leg by leg, taking each contact and change of state at its exact moment.

use glam::DVec2;

use super::clearing::Clearing;
use super::contact::{Contact, Leg, SKIN, swept_area};
use super::{Body, Input, Kind, Physics, Side, State, Terrain, Walls};
use crate::events::{Event, Events};
use crate::rect::Rect;

/// A state that ends this close after a tick ends with it, so that rounding never delays an event by a tick.
const TICK_SLACK: f64 = 1e-9;
/// Real play needs a handful. Past this, the player stays where it is for the rest of the tick.
const MOST_LEGS: usize = 256;

/// What a tick of motion led to.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Moved {
    pub events: Events,
    /// What ended the tick early: a hazard, the goal, or a wall that kills.
    pub stopped_by: Option<Kind>,
    /// The first number touched.
    pub number: Option<u32>,
}

impl Body {
    /// One tick. If nothing is in the way, the body ends at `to_x`.
    #[inline]
    pub fn step<T: Terrain>(&mut self, physics: &Physics, input: Input, to_x: f64, terrain: &T) -> Moved {
        let mut moved = Moved::default();
        self.take_keys(physics, input, &mut moved.events);
        if !self.coast(physics, to_x, terrain) {
            moved = self.sweep(physics, to_x, terrain, moved);
        }
        self.end_tick();
        moved
    }

    /// Most ticks change no state and come near nothing. This plays one of those, to the same bits as a sweep, or
    /// returns false without moving.
    #[inline]
    fn coast(&mut self, physics: &Physics, to_x: f64, terrain: &impl Terrain) -> bool {
        let (phase, from) = (&self.phase, self.position);
        if physics.jump.duration(phase.state) - phase.elapsed() <= 1.0 + TICK_SLACK {
            return false;
        }
        let to = DVec2::new(to_x, phase.y_after(&physics.jump, phase.elapsed() + 1.0, from.y));
        let path = swept_area(from, to, phase.state);
        if !self.clearing.allows(&path, phase.state) {
            self.clearing = Clearing::around(&path, phase.state, terrain);
            if !self.clearing.allows(&path, phase.state) {
                return false;
            }
        }
        (self.position, self.speed_x, self.sides) = (to, to_x - from.x, 0);
        true
    }

    #[inline(never)]
    fn sweep<T: Terrain>(&mut self, physics: &Physics, to_x: f64, terrain: &T, moved: Moved) -> Moved {
        let mut sweep = Sweep {
            speed_x: to_x - self.position.x,
            sides_before: std::mem::take(&mut self.sides),
            body: self,
            physics,
            terrain,
            now: 0.0,
            to_x,
            nudge_left: physics.corner_correction,
            wall: None,
            moved,
        };
        for _ in 0..MOST_LEGS {
            if sweep.advance() == Progress::Done {
                break;
            }
        }
        sweep.moved
    }
}

#[derive(PartialEq)]
enum Progress {
    More,
    Done,
}

/// Why a leg ends, if it meets nothing.
enum Ending {
    Tick,
    State,
    Ledge,
    Wall,
}

struct Sweep<'a, T> {
    body: &'a mut Body,
    physics: &'a Physics,
    terrain: &'a T,
    /// How far into the tick, from 0 to 1.
    now: f64,
    speed_x: f64,
    to_x: f64,
    nudge_left: f64,
    /// The wall that the next leg slides along.
    wall: Option<Rect>,
    sides_before: u8,
    moved: Moved,
}

impl<T: Terrain> Sweep<'_, T> {
    #[inline]
    fn advance(&mut self) -> Progress {
        let (leg, ending) = self.next_leg();
        let contact = leg.first_contact(&self.physics.jump, self.terrain, self.moved.number.is_none());
        self.now = contact.map_or(leg.end, |contact| contact.moment);
        self.body.speed_x = leg.speed_x;
        if self.wall.take().is_some() {
            self.to_x = leg.from.x + self.speed_x * (1.0 - self.now);
        }
        if let Some(contact) = contact {
            self.body.position = leg.position_at(&self.physics.jump, self.now);
            return self.meet(contact);
        }
        self.body.position = leg.to;
        match (ending, leg.phase.state) {
            (Ending::Tick | Ending::Wall, _) => {}
            (Ending::Ledge, _) => self.body.leave_ledge(self.physics, self.now),
            (Ending::State, State::Boosting) => self.body.enter(State::Rising, self.now),
            (Ending::State, State::Rising) => {
                self.body.enter(State::Falling, self.now);
                self.moved.events.add(Event::Apex);
            }
            (Ending::State, _) => self.body.enter(State::Terminal, self.now),
        }
        if self.now < 1.0 { Progress::More } else { Progress::Done }
    }

    #[inline]
    fn next_leg(&self) -> (Leg, Ending) {
        let (jump, phase, from) = (&self.physics.jump, self.body.phase, self.body.position);
        let duration = jump.duration(phase.state);
        let (mut ending, end, ticks) = match duration - phase.elapsed() {
            left if left > 1.0 + TICK_SLACK => (Ending::Tick, 1.0, phase.elapsed() + 1.0),
            left if left > 1.0 - TICK_SLACK => (Ending::State, 1.0, duration),
            left => (Ending::State, left.max(self.now), duration),
        };
        let speed_x = if self.wall.is_some() { 0.0 } else { self.speed_x };
        let x = self.to_x - speed_x * (1.0 - end);
        // Rounding must not move it backwards, into a box just left.
        let to = DVec2::new(if (x - from.x) * speed_x > 0.0 { x } else { from.x }, phase.y_after(jump, ticks, from.y));
        let mut leg = Leg { phase, start: self.now, end, from, to, speed_x };

        if phase.state == State::Grounded {
            if let Some(edge) = self.ledge(&leg) {
                leg.cut(jump, if speed_x == 0.0 { self.now } else { leg.moment_at_x(edge) });
                (leg.to.x, ending) = (edge, Ending::Ledge);
            }
        } else if let Some(wall) = self.wall {
            let clear = if phase.state.is_upward() { wall.top } else { wall.bottom };
            if (clear - from.y) * (to.y - clear) > 0.0 {
                leg.cut(jump, leg.moment_at_y(jump, clear));
                (leg.to.y, ending) = (clear, Ending::Wall);
            }
        }
        (leg, ending)
    }

    /// Where the floor runs out along a grounded leg. Boxes that meet count as one floor.
    #[inline]
    fn ledge(&self, leg: &Leg) -> Option<f64> {
        let way = if leg.speed_x < 0.0 { -1.0 } else { 1.0 };
        let mut reach = way * leg.from.x;
        loop {
            let mut further = reach;
            self.terrain.blocks(|block| {
                if block.area.top == leg.from.y && block.is_floor() {
                    let (near, far) = along(way, block.area.left, block.area.right);
                    if far > further && (near < reach || near == reach && leg.speed_x != 0.0) {
                        further = far;
                    }
                }
            });
            if further > way * leg.to.x {
                return None;
            } else if further == reach {
                return Some(way * reach);
            }
            reach = further;
        }
    }

    #[inline(never)]
    fn meet(&mut self, Contact { side, block, .. }: Contact) -> Progress {
        let (area, position) = (block.area, &mut self.body.position);
        match (block.kind, side) {
            (Kind::Number(number), _) => self.moved.number = Some(number),
            (Kind::Hazard | Kind::Goal, _) => {
                if block.kind == Kind::Hazard {
                    self.moved.events.add(Event::Hazard);
                }
                self.moved.stopped_by = Some(block.kind);
                return Progress::Done;
            }
            (_, Side::Floor) => {
                *position = DVec2::new(position.x.clamp(area.left, area.right), area.top);
                self.body.land(self.now);
                self.touch(side, Event::Landed);
            }
            (_, Side::Ceiling) => {
                position.y = area.bottom;
                if !self.nudge(side) {
                    self.body.enter(State::Falling, self.now);
                    self.touch(side, Event::Ceiling);
                }
            }
            (_, Side::Left | Side::Right) => {
                position.x = if side == Side::Right { area.left } else { area.right };
                if !self.nudge(side) {
                    self.body.sides |= side.bit();
                    if self.sides_before & side.bit() == 0 {
                        self.moved.events.add(Event::Wall);
                    }
                    if T::WALLS == Walls::Kill {
                        self.moved.stopped_by = Some(block.kind);
                        return Progress::Done;
                    }
                    self.wall = Some(area);
                }
            }
        }
        Progress::More
    }

    fn touch(&mut self, side: Side, event: Event) {
        self.body.sides |= side.bit();
        self.moved.events.add(event);
    }

    /// Corner correction: past a ceiling's corner, or up onto a ledge. False if there is no way round.
    fn nudge(&mut self, side: Side) -> bool {
        let DVec2 { x, y } = self.body.position;
        let to = if side == Side::Ceiling {
            let sideways = |way: f64| {
                let view = |area: &Rect| (along(way, area.left, area.right), (area.bottom, area.top));
                self.way_round(way * x, y, view).map(|reach| way * reach)
            };
            let ways = if self.speed_x < 0.0 { [-1.0, 1.0] } else { [1.0, -1.0] };
            let nearest = ways.into_iter().filter_map(sideways).min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()));
            nearest.map(|x| DVec2::new(x, y))
        } else if self.body.state().is_upward() && T::WALLS == Walls::Stop {
            // The jump is still climbing the wall, and a lift now would raise its peak.
            None
        } else {
            let way = if side == Side::Right { 1.0 } else { -1.0 };
            let view = |area: &Rect| ((area.bottom, area.top), along(way, area.left, area.right));
            self.way_round(y, way * x, view).map(|y| DVec2::new(x, y))
        };
        let Some(to) = to else { return false };
        self.nudge_left -= (to.x - x).abs() + (to.y - y);
        self.to_x += to.x - x;
        self.body.position = to;
        self.moved.events.add(Event::Nudged);
        match (side, self.body.state()) {
            (Side::Ceiling, _) => {}
            (_, State::Grounded) => self.body.phase.from_y = to.y,
            (_, State::Boosting | State::Rising) => self.body.phase.from_y += to.y - y,
            (_, State::Falling | State::Terminal) => {
                self.body.land(self.now);
                self.touch(Side::Floor, Event::Landed);
            }
        }
        true
    }

    /// How far along one axis the player must shift from `from` to get past the faces ahead of it on the other, where
    /// it is at `ahead`. `view` gives a block's spans on those two axes, each pointing the way of travel.
    fn way_round(&self, from: f64, ahead: f64, view: impl Fn(&Rect) -> ((f64, f64), (f64, f64))) -> Option<f64> {
        let mut reach = from;
        loop {
            let (mut further, mut blocked) = (reach, false);
            self.terrain.blocks(|block| {
                let ((low, high), (near, far)) = view(&block.area);
                if block.kind == Kind::Solid && low < reach && far > ahead + SKIN {
                    if near < ahead - SKIN {
                        blocked |= high > from + SKIN;
                    } else if near <= ahead + SKIN {
                        further = further.max(high);
                    }
                }
            });
            if blocked || further - from > self.nudge_left {
                return None;
            } else if further == reach {
                return (reach > from).then_some(reach);
            }
            reach = further;
        }
    }
}

/// The span from `low` to `high` as seen along `way`, which is 1 or -1.
fn along(way: f64, low: f64, high: f64) -> (f64, f64) {
    if way > 0.0 { (low, high) } else { (-high, -low) }
}
