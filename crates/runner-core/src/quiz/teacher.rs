//! Chooses what to ask, and which numbers to float for it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::Offer;
use super::slips::{LEAST_SLIPS, slips};
use crate::random::{Purpose, Stream};
use crate::tuning::{Fact, Tuning};

const TABLE_ROWS: RangeInclusive<i32> = 1..=12;
/// Wrong numbers repeat too, or seeing one twice would give the answer away.
const WRONG_VALUES: usize = LEAST_SLIPS;
/// A question with more numbers than this offers the answer more often, so that nobody waits for it.
const LONG_QUESTION: usize = 8;
/// In one, each further number is right one time in this many.
const EXTRA_ANSWER_ODDS: usize = 4;

#[derive(Debug, Clone)]
pub(super) struct Teacher {
    facts: Stream,
    values: Stream,
    /// Dealt like cards, so that every fact is asked before any is asked again.
    deck: Arc<[Fact]>,
    dealt: usize,
    /// Missed facts, due at the next question and at the one after.
    due_next: Option<Fact>,
    due_after: Option<Fact>,
}

impl Teacher {
    pub fn new(tuning: &Tuning, seed: u32) -> Self {
        Self {
            facts: Stream::new(seed, Purpose::Facts),
            values: Stream::new(seed, Purpose::Values),
            deck: every_fact(tuning).into(),
            dealt: 0,
            due_next: None,
            due_after: None,
        }
    }

    pub fn ask_again_soon(&mut self, fact: Fact) {
        self.due_after = Some(fact);
    }

    pub fn next_fact(&mut self, last: Option<Fact>) -> Fact {
        let due = self.due_next;
        self.due_next = self.due_after.take();
        if let Some(fact) = due {
            return fact;
        }
        let fact = self.deal();
        if Some(fact) == last { self.deal() } else { fact }
    }

    fn deal(&mut self) -> Fact {
        let deck = Arc::make_mut(&mut self.deck);
        let place = self.dealt % deck.len();
        deck.swap(place, place + self.facts.below(deck.len() - place));
        self.dealt = place + 1;
        deck[place]
    }

    /// Gives each of `offers` its value. The right one is among those from `second_half` on, and one other at least.
    pub fn fill(&mut self, fact: Fact, offers: &mut [Offer], second_half: usize) {
        let wrong_values = self.draw_wrong_values(fact);
        let count = offers.len();
        let late_answer = second_half + self.values.below(count - second_half);
        let other_answer = (late_answer + 1 + self.values.below(count.saturating_sub(1))) % count.max(1);

        let mut wrong_so_far = 0;
        for (index, offer) in offers.iter_mut().enumerate() {
            if index == late_answer || index == other_answer || self.draw_extra_answer(count) {
                offer.value = fact.answer();
            } else {
                offer.value = wrong_values[wrong_so_far % WRONG_VALUES];
                wrong_so_far += 1;
            }
        }
    }

    fn draw_wrong_values(&mut self, fact: Fact) -> [i32; WRONG_VALUES] {
        let mut slips = slips(fact);
        std::array::from_fn(|_| slips.swap_remove(self.values.below(slips.len())))
    }

    fn draw_extra_answer(&mut self, offers: usize) -> bool {
        offers > LONG_QUESTION && self.values.below(EXTRA_ANSWER_ODDS) == 0
    }
}

/// The listed facts and those of the tables, each once and in order.
fn every_fact(tuning: &Tuning) -> Vec<Fact> {
    let mut facts = tuning.facts().to_vec();
    for &table in tuning.tables() {
        for &operation in tuning.operations() {
            facts.extend(TABLE_ROWS.map(|row| Fact::from_table(table, operation, row)));
        }
    }
    facts.sort();
    facts.dedup();
    facts
}
