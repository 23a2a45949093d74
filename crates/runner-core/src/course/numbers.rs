//! Where Math Ninja's numbers float, and how closely a course must follow them.
//!
//! A question can start at any tick, and must then have two numbers, one in its second half. So no two numbers
//! may be too far apart. There is at most one other jump between them, and this caps how long that jump can take.

use super::fairness::{Caps, MARGIN, shortest_hold};
use super::feel::{EASY_LEEWAY_SECONDS, OPENING_SECONDS};
use super::{Fairness, Window};
use crate::rect::Rect;
use crate::text::{Problem, Problems, brief};

/// A number's height and least width, in pixels at the default `viewHeight`.
const SIZE: f64 = 64.0;
/// The air between a runner's head and a number, as a share of `jumpHeight`, and the most of it in pixels.
const CLEARANCE: f64 = 0.5;
const MOST_CLEARANCE: f64 = 50.0;

/// A plan's ease goes from 1, the gentlest, to 0, the most hurried that is still fair, in this many steps.
const EASE_STEPS: u32 = 10;
/// The least time to read a question before its first number.
const HURRIED_READING_SECONDS: f64 = 0.3;

// What the gentlest plan adds to the most hurried. The others add their ease's share of each.

const READING_SECONDS: f64 = 0.9;
/// Running before a number's window opens.
const NUMBER_REST_SECONDS: f64 = 0.05;
/// How much longer than `minJumpWindow` a number's window may be.
const NUMBER_LEEWAY_SECONDS: f64 = 0.15;
/// The most running before the window of a gap or a hazard opens.
const OTHER_REST_SECONDS: f64 = 0.25;

#[derive(Debug, Clone, Copy)]
pub(crate) struct NumberPlan {
    /// For the gaps and hazards between the numbers.
    pub(super) caps: Caps,
    /// How high the feet must be for the head to touch.
    lift: f64,
    width: f64,
    /// Until this many ticks after a press, every fair hold that has come level with the number stays so.
    level_until: f64,
    window_ticks: u64,
    rest_ticks: u64,
    /// A number whose window opens sooner than this after a question gets no value: nobody could have read it.
    reading_ticks: u64,
    /// From a window's opening until even its last press has touched.
    touch_ticks: u64,
    /// If not, the course only leaves room for them.
    pub(super) has_numbers: bool,
}

impl NumberPlan {
    /// The gentlest plan that fits a question of `round_ticks`.
    pub fn new(rule: &Fairness, round_ticks: u64) -> Result<Self, Problems> {
        let hurried = Self::with_ease(rule, 0.0);
        if hurried.reach(rule) > rule.sight() {
            let fault = format!("the jump for a number would begin more than {} px before it", brief(rule.sight()));
            return Err(no_quiz(&fault, "lower `quizRunSpeed` or `timeToJumpApex`"));
        }
        for step in (0..=EASE_STEPS).rev() {
            let plan = Self::with_ease(rule, f64::from(step) / f64::from(EASE_STEPS));
            if plan.shortest_round(rule) <= round_ticks {
                return Ok(plan);
            }
        }
        let seconds = up_to_tenths(hurried.shortest_round(rule) as f64 / rule.physics.tick_rate);
        let cure = format!(
            "raise `updateDuration` to {seconds} or more, or make the jump quicker with `timeToJumpApex` or \
             `minJumpWindow`"
        );
        Err(no_quiz("a question is too short to offer two numbers with this jump", &cure))
    }

    /// The gentlest course, for questions that are typed.
    pub fn without_numbers(rule: &Fairness) -> Self {
        Self { has_numbers: false, ..Self::with_ease(rule, 1.0) }
    }

    fn with_ease(rule: &Fairness, ease: f64) -> Self {
        let jump = &rule.jump;
        let player = rule.physics.size;
        let speed = rule.pace.top_speed;
        let min_window = rule.min_window;

        // When a press is level with the number: a tap must not have dropped below it, nor a long hold passed above.
        let lift = (CLEARANCE * jump.height).min(MOST_CLEARANCE * rule.scale);
        let size = SIZE * rule.scale;
        let above = lift + player.y + size;
        let level_from = jump.arc(0).up_at(lift);
        let passes_above =
            if jump.arc(min_window).peak > above { jump.arc(min_window).up_at(above) } else { f64::INFINITY };
        let level_until = jump.arc(0).down_at(lift).min(passes_above).min(level_from + min_window as f64);
        let level_ticks = level_until - level_from - 2.0 * MARGIN;

        // The number is made wider until the time spent level with it and beside it makes a fair window.
        let width = size.max((min_window as f64 - level_ticks) * speed - player.x);
        let room = (width + player.x) / speed + level_ticks;
        let window_ticks = (room as u64).clamp(min_window, min_window + rule.ticks(NUMBER_LEEWAY_SECONDS * ease));

        Self {
            caps: caps_with_ease(rule, ease),
            lift,
            width,
            level_until,
            window_ticks,
            rest_ticks: rule.ticks(NUMBER_REST_SECONDS * ease),
            reading_ticks: rule.ticks(HURRIED_READING_SECONDS + READING_SECONDS * ease),
            touch_ticks: level_until.max(window_ticks as f64 + level_from).ceil() as u64 + 1,
            has_numbers: true,
        }
    }

    /// Whether a number with `window` can answer a question that lasts from `first_tick` to `last_tick`.
    pub fn is_in_time(&self, window: &Window, first_tick: u64, last_tick: u64) -> bool {
        window.first_tick >= first_tick + self.reading_ticks && window.first_tick + self.touch_ticks <= last_tick
    }

    /// From the player when a window opens to the far side of its number.
    fn reach(&self, rule: &Fairness) -> f64 {
        self.level_until * rule.pace.top_speed + rule.physics.size.x + self.width
    }

    /// From a window's opening until every jump in it has landed, and the number is behind.
    pub(super) fn busy_ticks(&self, rule: &Fairness) -> u64 {
        let landed = self.window_ticks + rule.recovery(0, 0.0);
        let passed = (self.reach(rule) / rule.pace.top_speed) as u64 + 1;
        landed.max(passed)
    }

    /// The shortest question that is sure of two numbers, with one of them in its second half.
    fn shortest_round(&self, rule: &Fairness) -> u64 {
        let other_jump =
            self.caps.rest_ticks + self.caps.window_ticks + rule.recovery(self.caps.hold_ticks, -rule.largest_step());
        let apart = self.busy_ticks(rule) + other_jump + self.rest_ticks;
        let latest_first = (self.reading_ticks + apart).max(rule.ticks(OPENING_SECONDS) + self.rest_ticks);
        let for_two = latest_first + apart + self.touch_ticks;
        let for_second_half = 2 * (apart + self.touch_ticks) + 1;
        for_two.max(for_second_half)
    }

    /// The window of a number that follows a jump which is over by `ready_tick`.
    pub(super) fn window_after(&self, ready_tick: u64) -> Window {
        let first_tick = ready_tick + self.rest_ticks;
        Window { first_tick, last_tick: first_tick + self.window_ticks, hold_ticks: 0 }
    }

    /// Where the number with `window` floats, over a platform at `top`.
    pub(super) fn area(&self, rule: &Fairness, window: &Window, top: f64) -> Rect {
        let left = rule.pace.x_within(window.first_tick as f64 + self.level_until - MARGIN) + rule.physics.size.x;
        Rect::new(left, top + rule.physics.size.y + self.lift, self.width, SIZE * rule.scale)
    }
}

/// However hurried the plan, a hold may be as long as the steepest step needs.
fn caps_with_ease(rule: &Fairness, ease: f64) -> Caps {
    let speed = rule.pace.top_speed;
    let full_hold = rule.full_hold;
    let steepest = rule.fair_rise(rule.largest_step(), speed);
    let needed_hold =
        shortest_hold(0, full_hold, |hold| rule.gap_room(hold, steepest, speed) >= rule.min_window as f64);
    Caps {
        rest_ticks: rule.ticks(OTHER_REST_SECONDS * ease),
        window_ticks: rule.min_window + rule.ticks(EASY_LEEWAY_SECONDS * ease),
        hold_ticks: needed_hold.max((ease * full_hold as f64) as u64),
    }
}

fn no_quiz(fault: &str, cure: &str) -> Problems {
    Problem::new("", format!("no quiz is possible: {fault}"), cure).into()
}

fn up_to_tenths(number: f64) -> f64 {
    (number * 10.0).ceil() / 10.0
}
