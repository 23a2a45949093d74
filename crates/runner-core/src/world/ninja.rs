//! Math Ninja's rules.

use glam::DVec2;

use super::{Layout, Outcome, Rules, Setup, runner};
use crate::course::{Feature, NumberPlan, Target, Track};
use crate::events::{Event, Events};
use crate::motion::{Body, Controls, Input, Physics, State};
use crate::quiz::{Quiz, Subscriber, Timer};
use crate::random::between;
use crate::text::Problems;
use crate::tuning::{AnswerBy, Tuning};

/// How far onto the next platform a carry goes, in seconds of running, and at most as a share of that platform.
const SET_DOWN_SECONDS: f64 = 0.2;
const SET_DOWN_MOST_SHARE: f64 = 0.25;
/// A carry arches over whatever is in the way. At its middle it gains a quarter of this many player heights.
const ARCH: f64 = 2.0;
/// A right answer that was typed needs no reading, so it shows for no longer than this.
const PRAISE_SECONDS: f64 = 0.5;

/// A lift from a crash to the next platform.
#[derive(Debug, Clone, Copy)]
struct Carry {
    from: DVec2,
    to: DVec2,
}

impl Carry {
    /// How much of it is done at `x`, from 0 to 1.
    fn share_at(&self, x: f64) -> f64 {
        ((x - self.from.x) / (self.to.x - self.from.x)).min(1.0)
    }

    /// It goes up first and across after.
    fn y_at(&self, share: f64, player_height: f64) -> f64 {
        let left = 1.0 - share;
        between(self.to.y, self.from.y, left * left) + ARCH * player_height * share * left
    }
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
    /// The bot makes its jumps, since the player is typing.
    pub runs_by_itself: bool,
}

impl Ninja {
    pub fn new(setup: &Setup, seed: u32, physics: &Physics) -> Result<Self, Problems> {
        let layout = Layout::of(setup)?;
        let plan = layout.plan;
        let tuning = setup.tuning();
        let mut timer = Timer::new(tuning);
        timer.subscribe(match setup.listed() {
            Some(listed) => Quiz::listed(tuning, listed.questions.clone()),
            None => Quiz::seeded(tuning, seed, &setup.history.clone().unwrap_or_default()),
        });
        let runs_by_itself = tuning.answer_by() == AnswerBy::Typing;
        Ok(Self { track: layout.into_track(setup, physics), timer, plan, carry: None, touched: None, runs_by_itself })
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.timer.subscribers().next()
    }

    fn quiz_mut(&mut self) -> &mut Quiz {
        self.timer.subscribers_mut().next().expect("it subscribed at the start")
    }

    pub fn is_carrying(&self) -> bool {
        self.carry.is_some()
    }

    /// The timer goes first: its events belong to the start of the tick.
    #[inline(never)]
    pub fn step(&mut self, body: &mut Body, rules: &Rules, tick: u64, controls: Controls) -> (Events, Outcome) {
        let Rules { setup, physics } = rules;
        let input = controls.as_played();
        let mut events = self.timer.tick();
        if events.contains(Event::PreTimerElapsed) {
            self.float_numbers(tick - 1, setup.tuning());
        }
        if setup.tuning().answer_by() == AnswerBy::Typing {
            self.follow_typing(controls.answer(), tick, setup.tuning(), &mut events);
        }
        if self.carry.is_none() {
            let moved = runner::run(&mut self.track, body, physics, tick, input);
            events.add_all(moved.events);
            self.touch(moved.number, tick, &mut events);
            if runner::crashed(&moved, body, physics) {
                // Only a replay's course has a last platform, with nowhere to be carried from it.
                let Some(carry) = self.carry_from(body.position, physics) else { return (events, Outcome::Died) };
                self.carry = Some(carry);
                events.add(Event::Carried);
            }
        }
        self.follow_excuse(body, tick, input);
        // A carry begins in the tick of its crash, so that x keeps to the pace.
        if let Some(carry) = self.carry {
            self.carry_on(carry, body, physics, tick, input);
            if self.carry.is_none() {
                events.add(Event::Landed);
            }
        }
        (events, self.outcome_after(events))
    }

    fn touch(&mut self, number: Option<u32>, tick: u64, events: &mut Events) {
        self.touched = number;
        if let Some(number) = number
            && let Some(event) = self.quiz_mut().touch(number, tick)
        {
            events.add(event);
        }
    }

    fn follow_typing(&mut self, typed: Option<i32>, tick: u64, tuning: &Tuning, events: &mut Events) {
        if events.contains(Event::PlayerActionEvaluated) && self.quiz().is_some_and(|quiz| quiz.streak() > 0) {
            // This tick is the first of the wait.
            self.timer.hurry(tuning.ticks(PRAISE_SECONDS) - 1);
        }
        if let Some(typed) = typed
            && let Some(event) = self.quiz_mut().take_typed(typed, tick)
        {
            events.add(event);
        }
    }

    /// Tells the quiz what it needs to settle whether a crash took the player's turn.
    fn follow_excuse(&mut self, body: &Body, tick: u64, input: Input) {
        if input.jump || input.tap {
            self.quiz_mut().note_press();
        }
        if self.carry.is_some() {
            self.quiz_mut().note_carry();
        } else if body.state() == State::Grounded && self.quiz().is_some_and(Quiz::is_a_repeat) {
            let opens_now = |feature: &&Feature| feature.window.is_some_and(|window| window.first_tick == tick);
            let opening = self.track.sections().flat_map(|section| &section.features).find(opens_now);
            if let Some(&Feature { target: Target::Number(number), .. }) = opening {
                self.quiz_mut().note_chance(number);
            }
        }
    }

    fn carry_from(&self, from: DVec2, physics: &Physics) -> Option<Carry> {
        let next = self.track.sections().map(|section| section.platform).find(|platform| platform.left > from.x)?;
        let wished = SET_DOWN_SECONDS * physics.tick_rate * self.track.pace.top_speed;
        let onto = wished.min(SET_DOWN_MOST_SHARE * (next.right - next.left));
        Some(Carry { from, to: DVec2::new(next.left + onto, next.top) })
    }

    /// Plays one tick of `carry`, and ends it if that sets the player down.
    fn carry_on(&mut self, carry: Carry, body: &mut Body, physics: &Physics, tick: u64, input: Input) {
        let x = self.track.pace.x(tick as f64);
        self.track.reach(body.position.x, x);
        let share = carry.share_at(x);
        let is_set_down = share == 1.0;
        body.carry(&physics.jump, DVec2::new(x, carry.y_at(share, physics.size.y)), is_set_down, input);
        if is_set_down {
            self.carry = None;
        }
    }

    /// A run ends only in a tick that judges an answer.
    fn outcome_after(&self, events: Events) -> Outcome {
        if !events.contains(Event::PlayerActionEvaluated) {
            return Outcome::Running;
        }
        match self.quiz() {
            Some(quiz) if quiz.lives() == 0 => Outcome::Died,
            Some(quiz) if quiz.is_game_over() => Outcome::Finished,
            _ => Outcome::Running,
        }
    }

    /// Hands the question that begins at `first_tick` the numbers that can answer it.
    fn float_numbers(&mut self, first_tick: u64, tuning: &Tuning) {
        let last_tick = first_tick + self.timer.round_ticks();
        let in_time = |feature: &Feature| {
            let Target::Number(number) = feature.target else { return None };
            let window = feature.window?;
            self.plan?.is_in_time(&window, first_tick, last_tick).then_some(number)
        };
        let numbers = self.track.sections().flat_map(|section| &section.features).filter_map(in_time);
        if let Some(quiz) = self.timer.subscribers_mut::<Quiz>().next() {
            quiz.float(first_tick, last_tick, numbers, tuning);
        }
    }
}
