//! The gap that ends a platform, and the height of the next.

use super::Generator;
use crate::course::build::{Builder, Roof};
use crate::course::fairness::shortest_hold;
use crate::course::phrase::{Beat, Phrase};
use crate::course::programme::Bill;
use crate::course::wish::GapWish;
use crate::course::{ObstacleKind, Target, Window, feel};
use crate::random::between;
use crate::rect::Rect;

impl Generator {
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
    pub(super) fn gap(&mut self, beat: Beat) -> Roof {
        let rule = self.rule;
        let difficulty = self.difficulty();
        let rest_share = self.rest_share();
        let min_window_seconds = rule.min_window as f64 / rule.physics.tick_rate;
        let gap_difficulty = if self.bill.is_a_debut() { 0.0 } else { difficulty };
        let wish = GapWish::draw(&mut self.gaps, beat.phrase, gap_difficulty, min_window_seconds);

        let builder = Builder::new(&rule, &self.bill, difficulty, rest_share);
        let is_to_sink = self.bill.kinds().contains(&ObstacleKind::SinkingRoof);
        let sinking = if is_to_sink { builder.start_sinking(&mut self.roof) } else { None };
        let wide_enough =
            rule.pace.tick_at(self.roof.left() + feel::NARROWEST_PLATFORM * rule.scale).saturating_sub(rule.min_window);
        let first_tick = self.tick_after(rest_share * wish.rest_seconds).max(wide_enough);
        let speed = rule.speed_bound(first_tick);
        let from_top = self.roof.top();

        if let Some(sinking) = sinking {
            // The way out is demand enough, so the next platform is plain, and level with where this one began.
            self.bill = Bill::Plain;
            let top = self.next_top(beat, speed, |_| from_top);
            let next = self.plain_gap(wish, first_tick, top, sinking.depth);
            builder.finish_sinking(&mut self.roof, sinking);
            return next;
        }

        let bill = self.next_bill();
        self.bill = bill.clone();
        let next_builder = Builder::new(&rule, &bill, difficulty, rest_share);
        let leads_to_a_hall = bill.kinds().contains(&ObstacleKind::Hall);
        let top = self.next_top(beat, speed, |wished| match &bill {
            // From a low roof, more of the new skyline shows.
            Bill::Gate => rule.lowest_top,
            _ if leads_to_a_hall => next_builder.suitable_top(bill.kinds(), from_top).min(from_top),
            _ => next_builder.suitable_top(bill.kinds(), wished),
        });
        if leads_to_a_hall && let Some(entrance) = next_builder.hall(first_tick, from_top, top) {
            let mut next = self.end_roof(entrance.gap, entrance.window, entrance.ready_tick);
            next.add(entrance.hall);
            return next;
        }
        self.plain_gap(wish, first_tick, top, 0.0)
    }

    /// A debut and a gate each stand alone, and a set phrase carries nothing.
    fn next_bill(&mut self) -> Bill {
        let stands_alone = self.roof.has_a_debut() || self.bill == Bill::Gate;
        if self.phrases.is_next_free() && !stands_alone { self.programme.next(self.seconds()) } else { Bill::Plain }
    }

    /// A gap to a platform at `top`, from one whose edge has `sunk` this far.
    fn plain_gap(&mut self, wish: GapWish, first_tick: u64, top: f64, sunk: f64) -> Roof {
        let rule = self.rule;
        let rise = top - self.roof.top();
        // The jump must work from as low as the roof gets, and has landed by when one from its top would.
        let window = self.gap_window(wish, first_tick, rise + sunk);
        let area = Rect { left: rule.near_edge(&window), right: rule.far_edge(&window, rise + sunk), bottom: 0.0, top };
        self.end_roof(area, window, window.last_tick + rule.recovery(window.hold_ticks, rise))
    }

    fn gap_window(&self, wish: GapWish, first_tick: u64, rise: f64) -> Window {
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
}
