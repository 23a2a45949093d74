//! Makes a course from a seed. It picks each window first, and then builds the ground around it.

use glam::DVec2;

use super::build::{Builder, Roof};
use super::coin::Mint;
use super::fairness::{Caps, shortest_hold};
use super::feel::{self, EASY_LEEWAY_SECONDS};
use super::phrase::{Beat, NUMBER_DRAWS, Phrase, Phrases};
use super::programme::{Bill, Programme};
use super::wish::Wish;
use super::{Fairness, NumberPlan, ObstacleKind, Section, Target, Window};
use crate::random::{Purpose, Stream, between};
use crate::rect::Rect;
use crate::tuning::{Key, Tuning};

#[derive(Debug, Clone)]
struct Numbers {
    plan: NumberPlan,
    stream: Stream,
    placed: u32,
}

/// What every section draws for its hazard, in this order, whether or not it gets one.
struct HazardDraws {
    presence: f64,
    tallness: f64,
    size: f64,
    rest: f64,
}

impl HazardDraws {
    fn new(stream: &mut Stream) -> Self {
        Self { presence: stream.unit(), tallness: stream.unit(), size: stream.unit(), rest: stream.unit() }
    }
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

    /// Every section draws the same count from each stream, whatever it then uses.
    pub fn next_section(&mut self) -> Section {
        let beat = self.phrases.next(self.height_share());
        self.furnish(beat);
        let next_roof = self.gap(beat);
        let shows_the_way = self.has_a_debut();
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
        let area = numbers.plan.area(&self.rule, &window, self.roof.top());
        self.roof.add_jump(Target::Number(numbers.placed), area, window);
        numbers.placed += 1;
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

    /// The height rule. `suit` takes the top that the rhythm wishes for to one that suits what it will carry.
    fn next_top(&mut self, beat: Beat, speed: f64, suit: impl Fn(f64) -> f64) -> f64 {
        let draw = self.heights.unit();
        let rule = &self.rule;
        let top = self.roof.top();
        let lowest = (top - rule.jump.height).max(rule.lowest_top);
        let highest = top + rule.fair_rise(rule.jump.height.min(rule.highest_top - top), speed);
        let stair = |room: f64| (room / beat.platforms_left as f64).min(feel::STEEPEST_STAIR * rule.jump.height);
        let wished = match beat.phrase {
            Phrase::Free | Phrase::Rest => between(lowest, highest, draw),
            Phrase::StairsUp => top + stair(rule.highest_top - top),
            Phrase::StairsDown => top - stair(top - rule.lowest_top),
            Phrase::Hops => top,
            Phrase::Leap => between(lowest, top, draw),
        };
        suit(wished).min(highest).min(rule.highest_top).max(lowest)
    }

    /// Ends the platform being built with a gap, and returns the next, which it bills.
    fn gap(&mut self, beat: Beat) -> Roof {
        let rule = self.rule;
        let difficulty = self.difficulty();
        let min_window_seconds = rule.min_window as f64 / rule.physics.tick_rate;
        let gap_difficulty = if self.bill.is_a_debut() { 0.0 } else { difficulty };
        let wish = Wish::draw(&mut self.gaps, beat.phrase, gap_difficulty, min_window_seconds);

        let rest_share = self.rest_share();
        let builder = Builder::new(&rule, &self.bill, difficulty, rest_share);
        let is_to_sink = self.bill.kinds().contains(&ObstacleKind::SinkingRoof);
        let sinking = if is_to_sink { builder.start_sinking(&mut self.roof) } else { None };
        // The way out of a sinking roof is demand enough, and a debut and a gate each stand alone.
        let stands_alone = self.has_a_debut() || self.bill == Bill::Gate;
        let is_next_billed = self.phrases.is_next_free() && sinking.is_none() && !stands_alone;
        self.bill = if is_next_billed { self.programme.next(self.seconds()) } else { Bill::Plain };
        let next_builder = Builder::new(&rule, &self.bill, difficulty, rest_share);

        let wide_enough =
            rule.pace.tick_at(self.roof.left() + feel::NARROWEST_PLATFORM * rule.scale).saturating_sub(rule.min_window);
        let first_tick = self.tick_after(rest_share * wish.rest_seconds).max(wide_enough);
        let from_top = self.roof.top();
        let bill = self.bill.clone();
        let leads_to_a_hall = bill.kinds().contains(&ObstacleKind::Hall);
        let top = self.next_top(beat, rule.speed_bound(first_tick), |wished| match sinking {
            Some(_) => from_top,
            None if leads_to_a_hall => next_builder.suitable_top(bill.kinds(), from_top).min(from_top),
            // From a low roof, more of the new skyline shows.
            None if bill == Bill::Gate => rule.lowest_top,
            None => next_builder.suitable_top(bill.kinds(), wished),
        });

        if leads_to_a_hall && let Some(entrance) = next_builder.hall(first_tick, from_top, top) {
            let mut next = self.end_roof(entrance.gap, entrance.window, entrance.ready_tick);
            next.add(entrance.hall);
            return next;
        }
        let rise = top - from_top;
        // Off a sinking roof, a jump must work from where that ends, and has landed by when one from its top would.
        let climb = rise + sinking.map_or(0.0, |sinking| sinking.depth);
        let window = self.gap_window(wish, first_tick, climb);
        let area = Rect { left: rule.near_edge(&window), right: rule.far_edge(&window, climb), bottom: 0.0, top };
        if let Some(sinking) = sinking {
            builder.finish_sinking(&mut self.roof, sinking, area.left);
        }
        self.end_roof(area, window, window.last_tick + rule.recovery(window.hold_ticks, rise))
    }

    fn has_a_debut(&self) -> bool {
        self.roof.section.obstacles().iter().any(|obstacle| obstacle.is_first)
    }

    fn gap_window(&self, wish: Wish, first_tick: u64, rise: f64) -> Window {
        let rule = &self.rule;
        let speed = rule.speed_bound(first_tick);
        let longest_hold = self.caps.hold_ticks;
        let wished_hold = rule.hold_in_sight((wish.hold_share * longest_hold as f64).round() as u64, rise, speed);
        let room = |hold: u64| rule.real_gap_room(hold, rise, speed);
        let wished_window = self.window_with(wish.leeway_seconds);
        let length = (wished_window.min(room(longest_hold)) as u64).max(rule.min_window);
        let hold_ticks = shortest_hold(wished_hold, longest_hold, |hold| room(hold) >= length as f64);
        Window { first_tick, last_tick: first_tick + length, hold_ticks }
    }

    /// Ends the platform being built at `gap`, and returns the one after it.
    fn end_roof(&mut self, gap: Rect, window: Window, ready_tick: u64) -> Roof {
        self.roof.section.platform.right = gap.left;
        self.roof.add_jump(Target::Gap, gap, window);
        Roof::new(gap.right, gap.top, ready_tick)
    }

    /// Adds a tall hazard that takes a held key, a low one to hop, or none if the jump can clear neither fairly.
    fn hazard(&mut self, draws: &HazardDraws) {
        let rule = self.rule;
        let first_tick = self.tick_after(self.rest_share() * feel::HAZARD_REST_SECONDS.at(draws.rest));
        let wished_ticks = self.window_with(EASY_LEEWAY_SECONDS * feel::HAZARD_LEEWAY.at(self.difficulty()));
        let low = DVec2::new(feel::LOW_HAZARD_WIDTH.at(draws.size) * rule.scale, feel::low_hazard_height(&rule));
        for size in self.tall_hazard_size(draws).into_iter().chain([low]) {
            if let Some(window) = rule.hazard_window(size, first_tick, wished_ticks, self.caps.hold_ticks) {
                let area = Rect::new(rule.hazard_left(&window, size.y), self.roof.top(), size.x, size.y);
                self.roof.add_jump(Target::Hazard, area, window);
                self.roof.busy_until(window.last_tick + rule.recovery(window.hold_ticks, 0.0));
                return;
            }
        }
    }

    fn tall_hazard_size(&self, draws: &HazardDraws) -> Option<DVec2> {
        let jump = &self.rule.jump;
        let height = between(jump.height, jump.arc(self.caps.hold_ticks).peak, feel::TALL_HAZARD_HEIGHT.at(draws.size));
        let scale = self.rule.scale;
        let fits =
            height > feel::TALL_HAZARD_LEAST_HEIGHT * jump.height && height <= feel::TALL_HAZARD_MOST_HEIGHT * scale;
        if draws.tallness < feel::TALL_HAZARD_CHANCE && fits {
            Some(DVec2::new(feel::TALL_HAZARD_WIDTH * scale, height))
        } else {
            None
        }
    }
}
