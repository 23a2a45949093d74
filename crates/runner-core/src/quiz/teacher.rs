//! Chooses what to ask, and which numbers to float for it.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::Offer;
use crate::random::{Purpose, Stream};
use crate::tuning::{Fact, Operation, Tuning};

const TABLE_ROWS: std::ops::RangeInclusive<i32> = 1..=12;
/// Wrong numbers repeat too, or seeing one twice would give the answer away.
const WRONG_VALUES: usize = 2;

#[derive(Debug, Clone)]
pub(super) struct Teacher {
    facts: Stream,
    values: Stream,
    /// Dealt like cards, so that every fact is asked before any is asked again.
    deck: Arc<[Fact]>,
    dealt: usize,
    /// Missed facts, due at the next question and at the one after.
    due: [Option<Fact>; 2],
}

impl Teacher {
    pub fn new(tuning: &Tuning, seed: u32) -> Self {
        let mut deck = tuning.facts().to_vec();
        for (&table, &operation) in
            tuning.tables().iter().flat_map(|table| tuning.operations().iter().map(move |operation| (table, operation)))
        {
            deck.extend(TABLE_ROWS.map(|row| Fact::from_table(table, operation, row)));
        }
        deck.sort();
        deck.dedup();
        Self {
            facts: Stream::new(seed, Purpose::Facts),
            values: Stream::new(seed, Purpose::Values),
            deck: deck.into(),
            dealt: 0,
            due: [None; 2],
        }
    }

    pub fn ask_again_soon(&mut self, fact: Fact) {
        self.due[1] = Some(fact);
    }

    pub fn next_fact(&mut self, last: Option<Fact>) -> Fact {
        let [now, next] = self.due;
        self.due = [next, None];
        now.unwrap_or_else(|| {
            let fact = self.deal();
            if Some(fact) == last { self.deal() } else { fact }
        })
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
        let mut slips = slips(fact);
        let wrong: [i32; WRONG_VALUES] = std::array::from_fn(|_| slips.swap_remove(self.values.below(slips.len())));
        let count = offers.len();
        let late = second_half + self.values.below(count - second_half);
        let other = (late + 1 + self.values.below(count.saturating_sub(1))) % count.max(1);
        let mut wrong = wrong.into_iter().cycle();
        for (index, offer) in offers.iter_mut().enumerate() {
            // A long question offers the answer more often, so that nobody waits for it.
            let is_right = index == late || index == other || count > 8 && self.values.below(4) == 0;
            offer.value = if is_right { fact.answer() } else { wrong.next().unwrap_or_default() };
        }
    }
}

/// Mistakes that somebody might really make: a neighbouring fact, or the digits swapped. Always two or more.
fn slips(fact: Fact) -> ArrayVec<i32, 8> {
    let (answer, Fact { left, right, .. }) = (fact.answer(), fact);
    let steps = match fact.operation {
        Operation::Multiply => [left, right],
        Operation::Add | Operation::Subtract => [1, if answer.abs() >= 20 { 10 } else { 2 }],
        Operation::Divide => [1, 2],
    };
    let (head, tens, ones) = (answer - answer % 100, answer / 10 % 10, answer % 10);
    let swapped = (tens != 0 && ones != 0).then_some(head + 10 * ones + tens);
    let mut slips = ArrayVec::new();
    let mut add = |value: i32, most: usize| {
        if value != answer && (value >= 0 || answer < 0) && !slips.contains(&value) && slips.len() < most {
            slips.push(value);
        }
    };
    steps.into_iter().flat_map(|step| [answer - step, answer + step]).chain(swapped).for_each(|value| add(value, 8));
    [answer + 1, answer + 2].into_iter().for_each(|value| add(value, WRONG_VALUES));
    slips
}
