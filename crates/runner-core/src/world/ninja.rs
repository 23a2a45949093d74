//! Math Ninja's rules.

use glam::DVec2;

use super::{Outcome, runner};
use crate::course::{NumberPlan, Target, Track};
use crate::events::{Event, Events};
use crate::motion::{Body, Input, Physics};
use crate::quiz::{Quiz, Subscriber, Timer};
use crate::random::between;

/// How far onto the next platform a carry goes, in seconds of running.
const SET_DOWN_SECONDS: f64 = 0.2;

/// A lift from a crash to the next platform.
#[derive(Debug, Clone, Copy)]
struct Carry {
    from: DVec2,
    to: DVec2,
}

#[derive(Debug, Clone)]
pub(super) struct Ninja {
    pub track: Track,
    timer: Timer,
    /// `None` in a replay, whose questions come with their numbers.
    plan: Option<NumberPlan>,
    carry: Option<Carry>,
    /// The number that the last tick touched, whether or not it had a value.
    pub touched: Option<u32>,
}

impl Ninja {
    pub fn new(track: Track, mut timer: Timer, quiz: Quiz, plan: Option<NumberPlan>) -> Self {
        timer.subscribe(quiz);
        Self { track, timer, plan, carry: None, touched: None }
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.timer.subscribers().next()
    }

    pub fn is_carrying(&self) -> bool {
        self.carry.is_some()
    }

    /// The timer goes first: its events belong to the start of the tick.
    pub fn step(&mut self, body: &mut Body, physics: &Physics, tick: u64, input: Input) -> (Events, Outcome) {
        let mut events = self.timer.tick();
        if events.contains(Event::PreTimerElapsed) {
            self.float_numbers(tick - 1);
        }
        if self.carry.is_none() {
            let moved = runner::run(&mut self.track, body, physics, tick, input);
            events.add_all(moved.events);
            self.touched = moved.number;
            if let Some(event) =
                moved.number.and_then(|number| self.timer.subscribers_mut::<Quiz>().next()?.touch(number))
            {
                events.add(event);
            }
            if runner::crashed(&moved, body, physics) {
                self.carry = self.carry_from(body.position, physics);
                if self.carry.is_none() {
                    return (events, Outcome::Died);
                }
                events.add(Event::Carried);
            }
        }
        if let Some(Carry { from, to }) = self.carry {
            let x = self.track.pace.x(tick as f64);
            self.track.reach(body.position.x, x);
            let share = ((x - from.x) / (to.x - from.x)).min(1.0);
            // Up first and across after, with a small hop over whatever is in the way.
            let y = between(to.y, from.y, (1.0 - share) * (1.0 - share)) + 2.0 * physics.size.y * share * (1.0 - share);
            body.carry(DVec2::new(x, y), share == 1.0, input);
            if share == 1.0 {
                self.carry = None;
                events.add(Event::Landed);
            }
        }
        let ended = self.quiz().filter(|quiz| events.contains(Event::PlayerActionEvaluated) && quiz.is_game_over());
        (
            events,
            ended.map_or(Outcome::Running, |quiz| if quiz.lives() == 0 { Outcome::Died } else { Outcome::Finished }),
        )
    }

    fn carry_from(&self, from: DVec2, physics: &Physics) -> Option<Carry> {
        let next = self.track.sections().map(|section| section.platform).find(|platform| platform.left > from.x)?;
        let onto =
            (SET_DOWN_SECONDS * physics.tick_rate * self.track.pace.top_speed).min((next.right - next.left) / 4.0);
        Some(Carry { from, to: DVec2::new(next.left + onto, next.top) })
    }

    fn float_numbers(&mut self, now: u64) {
        let end = now + self.timer.round_ticks();
        let in_time = |window| self.plan.is_some_and(|plan| plan.is_in_time(&window, now, end));
        let numbers = self.track.sections().flat_map(|section| &section.features).filter_map(|feature| {
            match (feature.target, feature.window) {
                (Target::Number(number), Some(window)) if in_time(window) => {
                    Some((number, window.first_tick))
                }
                _ => None,
            }
        });
        if let Some(quiz) = self.timer.subscribers_mut::<Quiz>().next() {
            quiz.float(now, end, numbers);
        }
    }
}
