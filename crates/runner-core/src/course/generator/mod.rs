//! Makes a course from a seed. It picks each window first, and then builds the ground around it.

mod gap;
mod hazard;

use self::hazard::HazardDraws;
use super::build::{Builder, Roof};
use super::coin::Mint;
use super::fairness::Caps;
use super::phrase::{Beat, NUMBER_DRAWS, Phrase, Phrases};
use super::programme::{Bill, Programme};
use super::{Fairness, NumberPlan, Section, Target, feel};
use crate::random::{Purpose, Stream, between};
use crate::tuning::{Key, Tuning};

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
    programme: Programme,
    mint: Mint,
    /// The platform being built, and what it is to carry.
    roof: Roof,
    bill: Bill,
}

impl Generator {
    pub fn new(tuning: &Tuning, rule: Fairness, seed: u32, plan: Option<NumberPlan>) -> Self {
        let uncapped = Caps { rest_ticks: u64::MAX, window_ticks: u64::MAX, hold_ticks: rule.full_hold };
        // Math Ninja has the child's mind on other things.
        let extras = if plan.is_some() { &Tuning::default() } else { tuning };
        let first_top = between(rule.lowest_top, rule.highest_top, feel::FIRST_TOP);
        Self {
            caps: plan.map_or(uncapped, |plan| plan.caps),
            numbers: plan.map(|plan| Numbers { plan, stream: Stream::new(seed, Purpose::Numbers), placed: 0 }),
            rule,
            hazard_chance: tuning[Key::HazardChance],
            heights: Stream::new(seed, Purpose::Heights),
            gaps: Stream::new(seed, Purpose::Gaps),
            hazards: Stream::new(seed, Purpose::Hazards),
            phrases: Phrases::new(seed),
            programme: Programme::new(extras, seed),
            mint: Mint::new(seed, extras[Key::CoinChance]),
            roof: Roof::new(feel::FIRST_LEFT * rule.scale, first_top, rule.ticks(feel::OPENING_SECONDS)),
            bill: Bill::Plain,
        }
    }

    /// Every section draws the same count from the streams of heights, gaps and hazards, whatever it then uses.
    pub fn next_section(&mut self) -> Section {
        let beat = self.phrases.next(self.height_share());
        self.furnish(beat);
        let next_roof = self.gap(beat);
        // The way into a first hall is this platform's gap.
        let shows_the_way = self.roof.has_a_debut() || next_roof.has_a_debut();
        let mut section = std::mem::replace(&mut self.roof, next_roof).section;
        for obstacle in section.obstacles() {
            self.programme.meet(obstacle.kind);
        }
        self.mint.scatter(&mut section, &self.rule, shows_the_way);
        section
    }

    /// Puts on the platform being built all that comes before its gap.
    fn furnish(&mut self, beat: Beat) {
        if let Some(district) = self.programme.district() {
            self.roof.section.extras_mut().district = Some(district);
        }
        let hazard_draws = HazardDraws::new(&mut self.hazards);
        let is_the_first = self.roof.left() == feel::FIRST_LEFT * self.rule.scale;
        let may_have_hazard = beat.phrase == Phrase::Free && !is_the_first && self.bill == Bill::Plain;

        // The last number parts the hazard from the gap, so that at most one other jump comes between two numbers.
        for _ in 1..self.draw_number_count(beat.phrase) {
            self.float_number();
        }
        if may_have_hazard && hazard_draws.presence < self.hazard_chance {
            self.hazard(&hazard_draws);
        }
        self.float_number();

        Builder::new(&self.rule, &self.bill, self.difficulty(), self.rest_share())
            .build(&mut self.roof, self.bill.kinds());
        if self.bill == Bill::Gate {
            let tick = self.tick_after(feel::BEFORE_GATE_SECONDS);
            let x = self.rule.pace.x(tick as f64).max(self.roof.left());
            self.roof.section.extras_mut().gate = Some(x);
            self.roof.busy_until(self.rule.tick_past(x) + self.rule.ticks(feel::AFTER_GATE_SECONDS));
        }
    }

    /// How high the platform being built is, from 0 at the lowest top to 1 at the highest.
    fn height_share(&self) -> f64 {
        let range = self.rule.highest_top - self.rule.lowest_top;
        (self.roof.top() - self.rule.lowest_top) / range.max(self.rule.scale)
    }

    fn draw_number_count(&mut self, phrase: Phrase) -> usize {
        match &mut self.numbers {
            Some(numbers) => phrase.numbers(numbers.stream.below(NUMBER_DRAWS)),
            None => 0,
        }
    }

    /// Adds the next number, in Math Ninja.
    fn float_number(&mut self) {
        let Some(numbers) = &mut self.numbers else { return };
        let window = numbers.plan.window_after(self.roof.ready_tick);
        if numbers.plan.has_numbers {
            let area = numbers.plan.area(&self.rule, &window, self.roof.top());
            self.roof.add_jump(Target::Number(numbers.placed), area, window);
            numbers.placed += 1;
        }
        self.roof.busy_until(window.first_tick + numbers.plan.busy_ticks(&self.rule));
    }

    /// When the player is ready for the next jump.
    fn seconds(&self) -> f64 {
        self.roof.ready_tick as f64 / self.rule.physics.tick_rate
    }

    fn rest_share(&self) -> f64 {
        self.programme.rest_share(self.seconds())
    }

    /// The tick at which a window opens after this much running.
    fn tick_after(&self, rest_seconds: f64) -> u64 {
        self.roof.ready_tick + self.rule.ticks(rest_seconds).min(self.caps.rest_ticks)
    }

    /// The length of a window that is this much longer than it has to be, in ticks.
    fn window_with(&self, leeway_seconds: f64) -> f64 {
        (self.rule.min_window + self.rule.ticks(leeway_seconds)).min(self.caps.window_ticks) as f64
    }

    /// From 0 at the start to 1 at top speed; a course that never speeds up still gets harder. Math Ninja never does.
    fn difficulty(&self) -> f64 {
        if self.numbers.is_some() {
            return 0.0;
        }
        let rate = self.rule.physics.tick_rate;
        let soonest = feel::FULL_DIFFICULTY_SECONDS.start() * rate;
        let latest = feel::FULL_DIFFICULTY_SECONDS.end() * rate;
        (self.roof.ready_tick as f64 / self.rule.pace.ramp_ticks.clamp(soonest, latest)).min(1.0)
    }
}
