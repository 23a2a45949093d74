//! Chooses what to ask next, and which numbers to float for it.

use std::sync::Arc;

use super::deck::Deck;
use super::lineup::Lineup;
use super::slips::{self, Company};
use super::{History, Offer};
use crate::random::{Purpose, Stream};
use crate::tuning::{Fact, Key, Tuning};

/// An endless game is planned in stretches of this many questions.
const ENDLESS_STRETCH: usize = 20;
/// How many other questions come before each return of a missed fact. It has no more returns than these.
const QUESTIONS_BEFORE_RETURN: [usize; 2] = [1, 3];

/// A fact that was missed in this game.
#[derive(Debug, Clone, Copy)]
struct Miss {
    fact: Fact,
    /// How often it has been asked since.
    returns: usize,
    /// The question, counted from 0, from which it should be asked again.
    due: Option<usize>,
}

#[derive(Debug, Clone)]
pub(super) struct Teacher {
    values: Stream,
    deck: Deck,
    /// See [`Lineup::tricky`].
    tricky: Arc<[Fact]>,
    tricky_taken: usize,
    focus_count: usize,
    /// The questions that `tricky` is spread over.
    stretch: usize,
    /// A miss may end the game early.
    has_lives: bool,
    asked: usize,
    last: Option<Fact>,
    misses: Vec<Miss>,
}

impl Teacher {
    pub fn new(tuning: &Tuning, seed: u32, history: &History) -> Self {
        let stretch = match tuning[Key::Questions] as usize {
            0 => ENDLESS_STRETCH.max(2 * tuning.focus().len()),
            questions => questions,
        };
        let Lineup { tricky, due, resting } = Lineup::new(tuning, history, stretch, seed);
        Self {
            values: Stream::new(seed, Purpose::Values),
            deck: Deck::new(due, resting, seed),
            tricky: tricky.into(),
            tricky_taken: 0,
            focus_count: tuning.focus().len(),
            stretch,
            has_lives: !tuning.is_on(Key::Practice),
            asked: 0,
            last: None,
            misses: Vec::new(),
        }
    }

    /// Call when the last fact was missed.
    pub fn ask_again_soon(&mut self, fact: Fact) {
        let place = self.misses.iter().position(|miss| miss.fact == fact).unwrap_or_else(|| {
            self.misses.push(Miss { fact, returns: 0, due: None });
            self.misses.len() - 1
        });
        let miss = &mut self.misses[place];
        miss.due = QUESTIONS_BEFORE_RETURN.get(miss.returns).map(|others| self.asked + others);
    }

    pub fn next_fact(&mut self) -> Fact {
        if self.asked.is_multiple_of(self.stretch) {
            self.tricky_taken = 0;
        }
        let fact = self.urgent_focus().or_else(|| self.returning()).or_else(|| self.tricky_in_turn());
        let fact = fact.unwrap_or_else(|| self.deal());
        if let Some(miss) = self.misses.iter_mut().find(|miss| miss.fact == fact) {
            miss.returns += 1;
            miss.due = None;
        }
        self.asked += 1;
        self.last = Some(fact);
        fact
    }

    /// A `focus` fact that has not been asked, if the game might end before it is.
    fn urgent_focus(&mut self) -> Option<Fact> {
        let unasked = self.focus_count.saturating_sub(self.tricky_taken);
        let questions_left = self.stretch.saturating_sub(self.asked);
        if unasked == 0 || questions_left == 0 || !(self.has_lives || unasked >= questions_left) {
            return None;
        }
        self.tricky_taken += 1;
        Some(self.tricky[self.tricky_taken - 1])
    }

    fn returning(&self) -> Option<Fact> {
        let due = self.misses.iter().filter(|miss| miss.due.is_some_and(|due| due <= self.asked));
        due.min_by_key(|miss| miss.due).map(|miss| miss.fact)
    }

    /// The tricky facts are spread evenly, so that a game opens with an ordinary one and ends with the last of them.
    fn tricky_in_turn(&mut self) -> Option<Fact> {
        let wanted_by_now = (self.asked % self.stretch + 1) * self.tricky.len() / self.stretch;
        while self.tricky_taken < wanted_by_now {
            let fact = self.tricky[self.tricky_taken];
            if Some(fact) == self.last {
                return None;
            }
            self.tricky_taken += 1;
            if !self.has_had_its_returns(fact) {
                return Some(fact);
            }
        }
        None
    }

    /// Not the last fact, nor one that has had its returns, while the deck has any other.
    fn deal(&mut self) -> Fact {
        // What is left of one pass and the whole of the next are sure to hold every card.
        let tries = 2 * self.deck.len().min(self.misses.len() + 2);
        let mut fallback = None;
        for _ in 0..tries {
            let fact = self.deck.deal();
            if Some(fact) == self.last {
                continue;
            }
            if !self.has_had_its_returns(fact) {
                return fact;
            }
            fallback = Some(fact);
        }
        let next = self.deck.deal();
        if Some(next) == self.last { fallback.unwrap_or(next) } else { next }
    }

    fn has_had_its_returns(&self, fact: Fact) -> bool {
        self.misses.iter().any(|miss| miss.fact == fact && miss.returns >= QUESTIONS_BEFORE_RETURN.len())
    }

    /// Gives each of `offers` its value.
    pub fn fill(&mut self, fact: Fact, offers: &mut [Offer], tuning: &Tuning) {
        let (_, operation, _) = fact.terms();
        let is_in_a_table = fact.table_and_row().is_some_and(|(table, _)| tuning.tables().contains(&table))
            && tuning.operations().contains(&operation);
        let company = if is_in_a_table && !tuning.focus().contains(&fact) { Company::Table } else { Company::Alone };
        slips::fill(offers, fact, company, &mut self.values);
    }
}
