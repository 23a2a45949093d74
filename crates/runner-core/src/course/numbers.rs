//! Where Math Ninja's numbers float, and how closely a course must follow them.
//!
//! A question can start at any tick, and must then offer its answer twice, once in its second half. So no two numbers
//! may be too far apart. There is at most one other jump between them, and this caps how long that jump can take.

use super::fairness::{MARGIN, shortest_hold};
use super::generator::{Caps, EASY_EXTRA_SECONDS, OPENING_SECONDS};
use super::{Fairness, Feature, SIGHT, Target, Window};
use crate::rect::Rect;
use crate::text::{Problem, Problems};

const SIZE: f64 = 64.0;
/// The most air between a runner's head and a number.
const CLEARANCE: f64 = 50.0;
/// Steps from the gentlest course to the most hurried one that is still fair.
const HURRY_STEPS: u32 = 10;

#[derive(Debug, Clone, Copy)]
pub(crate) struct NumberPlan {
    pub(super) caps: Caps,
    /// How high the feet must be for the head to touch.
    lift: f64,
    width: f64,
    /// From the first to the second of these ticks after a press, every fair hold is level with the number.
    level: (f64, f64),
    window_ticks: u64,
    rest_ticks: u64,
    /// A number whose window opens sooner than this after a question gets no value: nobody could have read it.
    pub reading_ticks: u64,
    /// From a window's opening until even its last press has touched.
    pub touch_ticks: u64,
}

impl NumberPlan {
    /// The gentlest plan that fits a question of `round_ticks`.
    pub fn new(rule: &Fairness, round_ticks: u64) -> Result<Self, Problems> {
        let refuse =
            |fault: String, cure: &str| Err(Problem::new("", format!("no quiz is possible: {fault}"), cure).into());
        let hurried = Self::with_ease(rule, 0.0);
        if hurried.reach(rule) > SIGHT {
            return refuse(
                format!("the jump for a number would begin more than {SIGHT} px before it"),
                "lower `quizRunSpeed` or `timeToJumpApex`",
            );
        }
        let plans = (0..=HURRY_STEPS).rev().map(|step| Self::with_ease(rule, f64::from(step) / f64::from(HURRY_STEPS)));
        plans.into_iter().find(|plan| plan.shortest_round(rule) <= round_ticks).map(Ok).unwrap_or_else(|| {
            let seconds = (hurried.shortest_round(rule) as f64 / rule.physics.tick_rate * 10.0).ceil() / 10.0;
            let cure = format!("raise `updateDuration` to {seconds} or more, or make the jump quicker with `timeToJumpApex` or `minJumpWindow`");
            refuse("a question is too short to offer its answer twice with this jump".to_owned(), &cure)
        })
    }

    fn with_ease(rule: &Fairness, ease: f64) -> Self {
        let (jump, speed, least) = (&rule.jump, rule.pace.top_speed, rule.min_window);
        let lift = (jump.height / 2.0).min(CLEARANCE);
        let over = lift + rule.physics.size.y + SIZE;
        let from = jump.up_at(0, lift);
        let passed = if jump.peak(least) > over { jump.up_at(least, over) } else { f64::INFINITY };
        let until = jump.down_at(0, lift).min(passed).min(from + least as f64);
        let spare = until - from - 2.0 * MARGIN;
        let width = SIZE.max((least as f64 - spare) * speed - rule.physics.size.x);
        let room = (width + rule.physics.size.x) / speed + spare;
        let window_ticks = (room as u64).clamp(least, least + rule.ticks(0.15 * ease));

        let steepest = rule.fair_rise(rule.largest_step(), speed);
        let needed_hold =
            shortest_hold(0, jump.full_hold(), |hold| rule.gap_room(hold, steepest, speed) >= least as f64);
        let caps = Caps {
            rest_ticks: rule.ticks(0.25 * ease),
            window_ticks: least + rule.ticks(EASY_EXTRA_SECONDS * ease),
            hold_ticks: needed_hold.max((ease * jump.full_hold() as f64) as u64),
        };
        let touch_ticks = until.max(window_ticks as f64 + from).ceil() as u64 + 1;
        Self {
            caps,
            lift,
            width,
            level: (from, until),
            window_ticks,
            rest_ticks: rule.ticks(0.05 * ease),
            reading_ticks: rule.ticks(0.3 + 0.9 * ease),
            touch_ticks,
        }
    }

    /// From the player when a window opens to the far side of its number.
    fn reach(&self, rule: &Fairness) -> f64 {
        self.level.1 * rule.pace.top_speed + rule.physics.size.x + self.width
    }

    /// From a window's opening until every jump in it has landed, and the number is behind.
    fn busy_ticks(&self, rule: &Fairness) -> u64 {
        (self.window_ticks + rule.recovery(0, 0.0)).max((self.reach(rule) / rule.pace.top_speed) as u64 + 1)
    }

    fn shortest_round(&self, rule: &Fairness) -> u64 {
        let other_jump =
            self.caps.rest_ticks + self.caps.window_ticks + rule.recovery(self.caps.hold_ticks, -rule.largest_step());
        let apart = self.busy_ticks(rule) + other_jump + self.rest_ticks;
        let first = (self.reading_ticks + apart).max(rule.ticks(OPENING_SECONDS) + self.rest_ticks);
        (first + apart + self.touch_ticks).max(2 * (apart + self.touch_ticks) + 1)
    }

    /// The number with `index` over a platform at `top`, after the tick `ready`, which it moves on.
    pub(super) fn place(&self, rule: &Fairness, index: u32, top: f64, ready: &mut u64) -> Feature {
        let first_tick = *ready + self.rest_ticks;
        *ready = first_tick + self.busy_ticks(rule);
        let left = rule.pace.x_within(first_tick as f64 + self.level.1 - MARGIN) + rule.physics.size.x;
        let area = Rect::new(left, top + rule.physics.size.y + self.lift, self.width, SIZE);
        Feature {
            target: Target::Number(index),
            area,
            window: Some(Window { first_tick, last_tick: first_tick + self.window_ticks, hold_ticks: 0 }),
        }
    }
}
