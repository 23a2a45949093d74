//! Makes a course from a seed. It picks each window first, and then builds the ground around it.

use super::fairness::shortest_hold;
use super::phrase::{Phrase, Phrases};
use super::{Fairness, Feature, NumberPlan, Platform, Section, Target, Window};
use crate::random::{Purpose, Stream, between};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};

/// The first platform starts out of view, behind the player.
const FIRST_LEFT: f64 = -2000.0;
pub(super) const OPENING_SECONDS: f64 = 2.0;
/// How much longer than `minJumpWindow` the easiest windows are.
pub(super) const EASY_EXTRA_SECONDS: f64 = 0.35;
/// At full difficulty, the share of free jumps that take a full hold and leave little time.
const HARD_SHARE: f64 = 0.55;
const NARROWEST_PLATFORM: f64 = 40.0;

/// How a jump should feel. The fairness rule has the last word.
#[derive(Debug, Clone, Copy)]
struct Wish {
    /// Running before the window opens.
    rest_seconds: f64,
    /// How much longer than `minJumpWindow` the window is.
    extra_seconds: f64,
    /// The hold, as a share of the fuel.
    hold_share: f64,
}

/// The most time that any one jump may take.
#[derive(Debug, Clone, Copy)]
pub(super) struct Caps {
    pub rest_ticks: u64,
    pub window_ticks: u64,
    pub hold_ticks: u64,
}

#[derive(Debug, Clone)]
struct Numbers {
    plan: NumberPlan,
    stream: Stream,
    placed: u32,
}

#[derive(Debug, Clone)]
pub(crate) struct Generator {
    caps: Caps,
    /// Only in Math Ninja.
    numbers: Option<Numbers>,
    rule: Fairness,
    hazard_chance: f64,
    heights: Stream,
    gaps: Stream,
    hazards: Stream,
    phrases: Phrases,
    /// The platform being built.
    left: f64,
    top: f64,
    /// By this tick every fair way of making the last jump has landed.
    ready: u64,
}

impl Generator {
    pub fn new(tuning: &Tuning, rule: Fairness, seed: u32, plan: Option<NumberPlan>) -> Self {
        let free = Caps { rest_ticks: u64::MAX, window_ticks: u64::MAX, hold_ticks: rule.jump.full_hold() };
        Self {
            caps: plan.map_or(free, |plan| plan.caps),
            numbers: plan.map(|plan| Numbers { plan, stream: Stream::new(seed, Purpose::Numbers), placed: 0 }),
            rule,
            hazard_chance: tuning[Key::HazardChance],
            heights: Stream::new(seed, Purpose::Heights),
            gaps: Stream::new(seed, Purpose::Gaps),
            hazards: Stream::new(seed, Purpose::Hazards),
            phrases: Phrases::new(seed),
            left: FIRST_LEFT,
            top: between(rule.lowest_top, rule.highest_top, 0.5),
            ready: rule.ticks(OPENING_SECONDS),
        }
    }

    /// Every section draws the same count from each stream, whatever it then uses.
    pub fn next_section(&mut self) -> Section {
        let (left, top) = (self.left, self.top);
        let span = self.rule.highest_top - self.rule.lowest_top;
        let (phrase, steps_left) = self.phrases.next((top - self.rule.lowest_top) / span.max(1.0));
        let hazard_draws = [(); 4].map(|()| self.hazards.unit());
        let mut features = Vec::with_capacity(2);
        let extra = self.numbers.as_mut().map_or(0, |numbers| numbers.stream.below(2));
        let count = match phrase {
            Phrase::Free | Phrase::Leap => 3 + extra,
            Phrase::StairsUp | Phrase::StairsDown | Phrase::Hops => 2,
            Phrase::Rest => 6,
        };
        self.float_numbers(count - 1, &mut features);
        if phrase == Phrase::Free && left != FIRST_LEFT && hazard_draws[0] < self.hazard_chance {
            features.extend(self.hazard(hazard_draws));
        }
        self.float_numbers(1, &mut features);
        let wish = self.wish(phrase);
        let gap = self.gap(phrase, steps_left, wish);
        features.push(gap);
        Section { platform: Platform { left, right: gap.area.left, top }, features }
    }

    fn float_numbers(&mut self, count: usize, features: &mut Vec<Feature>) {
        let Some(numbers) = &mut self.numbers else { return };
        for _ in 0..count {
            features.push(numbers.plan.place(&self.rule, numbers.placed, self.top, &mut self.ready));
            numbers.placed += 1;
        }
    }

    /// The tick at which a window opens after this much running.
    fn after(&self, rest_seconds: f64) -> u64 {
        self.ready + self.rule.ticks(rest_seconds).min(self.caps.rest_ticks)
    }

    /// The length of a window that is this much longer than it has to be.
    fn window_with(&self, extra_seconds: f64) -> f64 {
        (self.rule.min_window + self.rule.ticks(extra_seconds)).min(self.caps.window_ticks) as f64
    }

    /// From 0 at the start to 1 at top speed; a course that never speeds up still gets harder. Math Ninja never does.
    fn difficulty(&self) -> f64 {
        if self.numbers.is_some() {
            return 0.0;
        }
        let rate = self.rule.physics.tick_rate;
        (self.ready as f64 / self.rule.pace.ramp_ticks.clamp(30.0 * rate, 120.0 * rate)).min(1.0)
    }

    fn wish(&mut self, phrase: Phrase) -> Wish {
        let [rest, extra, hold, hardness] = [(); 4].map(|()| self.gaps.unit());
        let difficulty = self.difficulty();
        let eased = |easy: f64, hard: f64| between(easy, hard, difficulty);
        let min_seconds = self.rule.min_window as f64 / self.rule.physics.tick_rate;
        let rest_seconds = eased(between(0.3, 0.9, rest), between(0.05, 0.45, rest));
        let tight = eased(EASY_EXTRA_SECONDS, 0.6 * min_seconds.min(EASY_EXTRA_SECONDS) * extra);
        let steady = EASY_EXTRA_SECONDS * eased(0.7, 0.35);
        let (rest_seconds, extra_seconds, hold_share) = match phrase {
            Phrase::Free if hardness < HARD_SHARE * difficulty => (rest_seconds, tight, 1.0),
            Phrase::Free => (
                rest_seconds,
                EASY_EXTRA_SECONDS * eased(between(0.8, 1.0, extra), between(0.1, 0.7, extra)),
                hold * between(0.5, 1.0, difficulty),
            ),
            Phrase::StairsUp | Phrase::StairsDown => (0.1, steady, 0.3),
            Phrase::Hops => (0.0, 0.6 * steady, 0.0),
            Phrase::Leap => (1.0, 0.6 * tight, 1.0),
            Phrase::Rest => (2.2, EASY_EXTRA_SECONDS, 0.0),
        };
        Wish { rest_seconds, extra_seconds, hold_share }
    }

    /// The height rule.
    fn next_top(&mut self, phrase: Phrase, steps_left: usize, speed: f64) -> f64 {
        let (rule, top, draw) = (&self.rule, self.top, self.heights.unit());
        let lowest = (top - rule.jump.height).max(rule.lowest_top);
        let highest = top + rule.fair_rise(rule.jump.height.min(rule.highest_top - top), speed);
        let stair = |room: f64| (room / steps_left as f64).min(0.6 * rule.jump.height);
        let next = match phrase {
            Phrase::Free | Phrase::Rest => between(lowest, highest, draw),
            Phrase::StairsUp => top + stair(rule.highest_top - top),
            Phrase::StairsDown => top - stair(top - rule.lowest_top),
            Phrase::Hops => top,
            Phrase::Leap => between(lowest, top, draw),
        };
        next.min(highest).min(rule.highest_top).max(lowest)
    }

    /// The speed by the end of a jump whose window opens at `first_tick`, or more.
    fn speed_bound(&self, first_tick: u64) -> f64 {
        let jump = &self.rule.jump;
        let longest = self.rule.min_window + self.rule.ticks(EASY_EXTRA_SECONDS);
        self.rule.pace.speed((first_tick + longest) as f64 + jump.down_at(jump.full_hold(), 0.0))
    }

    fn gap(&mut self, phrase: Phrase, steps_left: usize, wish: Wish) -> Feature {
        let rule = self.rule;
        let wide_enough = rule.pace.tick_at(self.left + NARROWEST_PLATFORM).saturating_sub(rule.min_window);
        let first_tick = self.after(wish.rest_seconds).max(wide_enough);
        let speed = self.speed_bound(first_tick);
        let top = self.next_top(phrase, steps_left, speed);
        let rise = top - self.top;

        let longest_hold = self.caps.hold_ticks;
        let wished_hold = rule.hold_in_sight((wish.hold_share * longest_hold as f64).round() as u64, rise, speed);
        let room = |hold: u64| rule.real_gap_room(hold, rise, speed);
        let wished_window = self.window_with(wish.extra_seconds);
        let length = (wished_window.min(room(longest_hold)) as u64).max(rule.min_window);
        let hold_ticks = shortest_hold(wished_hold, longest_hold, |hold| room(hold) >= length as f64);

        let window = Window { first_tick, last_tick: first_tick + length, hold_ticks };
        let (near, far) = rule.gap_edges(&window, rise);
        (self.left, self.top, self.ready) = (far, top, window.last_tick + rule.recovery(hold_ticks, rise));
        Feature { target: Target::Gap, area: Rect { left: near, right: far, bottom: 0.0, top }, window: Some(window) }
    }

    /// A tall hazard that takes a held key, a low one to hop, or none if the jump can clear neither fairly.
    fn hazard(&mut self, [_, kind, size, rest]: [f64; 4]) -> Option<Feature> {
        let (rule, jump) = (self.rule, self.rule.jump);
        let first_tick = self.after(between(0.1, 0.5, rest));
        let (speed, top_speed) = (rule.pace.speed(first_tick as f64), self.speed_bound(first_tick));
        let longest_hold = self.caps.hold_ticks;
        let wished_window = self.window_with(EASY_EXTRA_SECONDS * between(0.6, 0.3, self.difficulty()));

        let tall = between(jump.height, jump.peak(longest_hold), between(0.3, 0.6, size));
        let is_tall = kind < 0.35 && tall > 1.1 * jump.height && tall <= 300.0;
        let low = (between(30.0, 70.0, size), (0.3 * jump.height).min(36.0));
        is_tall.then_some((26.0, tall)).into_iter().chain([low]).find_map(|(width, height)| {
            let room = |hold: u64| rule.hazard_room(hold, width, height, speed, top_speed);
            // A low hazard stays a hop whenever a tap leaves a fair window.
            let tap_is_fair = room(0) >= rule.min_window as f64;
            let length = wished_window.min(room(if tap_is_fair { 0 } else { longest_hold })) as u64;
            if length < rule.min_window {
                return None;
            }
            let hold_ticks = shortest_hold(0, longest_hold, |hold| room(hold) >= length as f64);
            let window = Window { first_tick, last_tick: first_tick + length, hold_ticks };
            self.ready = window.last_tick + rule.recovery(hold_ticks, 0.0);
            let area = Rect::new(rule.hazard_left(&window, height), self.top, width, height);
            Some(Feature { target: Target::Hazard, area, window: Some(window) })
        })
    }
}
