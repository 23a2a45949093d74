//! The ordinary facts of a game, dealt like cards, so that each is asked before any is asked again.

use std::sync::Arc;

use crate::random::{Purpose, Stream};
use crate::tuning::Fact;

#[derive(Debug, Clone)]
pub(super) struct Deck {
    stream: Stream,
    cards: Arc<[Fact]>,
    dealt: usize,
    /// This many cards at the bottom are dealt last, in their order. After one pass, none is.
    resting: usize,
}

impl Deck {
    /// There must be at least one card.
    pub fn new(due: Vec<Fact>, resting: Vec<Fact>, seed: u32) -> Self {
        Self {
            stream: Stream::new(seed, Purpose::Facts),
            resting: resting.len(),
            cards: [due, resting].concat().into(),
            dealt: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.cards.len()
    }

    pub fn deal(&mut self) -> Fact {
        let cards = Arc::make_mut(&mut self.cards);
        if self.dealt == cards.len() {
            self.dealt = 0;
            self.resting = 0;
        }
        let place = self.dealt;
        let shuffled = (cards.len() - self.resting).saturating_sub(place);
        cards.swap(place, place + self.stream.below(shuffled));
        self.dealt += 1;
        cards[place]
    }
}
