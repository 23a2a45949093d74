//! What a run through a level has gathered on the way.

use std::sync::Arc;

use crate::events::{Event, Events};
use crate::motion::Touch;

const BITS: u32 = u64::BITS;

/// Of the checkpoints touched in one tick, the greatest by each field in turn comes into force.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
struct Candidate {
    entered_at: Option<f64>,
    /// So that a player who stands in two keeps the one that it has.
    is_in_force: bool,
    number: u32,
}

/// Pieces are given by their numbers. Nothing in here changes how the player moves, until it dies.
#[derive(Debug, Clone, Default)]
pub(super) struct Haul {
    /// A bit for each piece, as far as the last coin taken. Clones share it until one of them takes a coin.
    taken: Arc<Vec<u64>>,
    coins: usize,
    checkpoint: Option<u32>,
    pub respawns: u64,
    last_hazard: Option<u32>,
    this_tick: Touched,
}

#[derive(Debug, Clone, Copy, Default)]
struct Touched {
    new_coin: bool,
    checkpoint: Option<Candidate>,
    moving_hazard: Option<u32>,
}

impl Haul {
    pub fn coins(&self) -> usize {
        self.coins
    }

    pub fn checkpoint(&self) -> Option<u32> {
        self.checkpoint
    }

    pub fn last_hazard(&self) -> Option<u32> {
        self.last_hazard
    }

    pub fn has_taken(&self, coin: u32) -> bool {
        self.taken.get((coin / BITS) as usize).is_some_and(|word| word & 1 << (coin % BITS) != 0)
    }

    pub fn note(&mut self, touch: Touch) {
        match touch {
            Touch::Coin(number) if self.has_taken(number) => {}
            Touch::Coin(number) => self.take(number),
            Touch::Checkpoint { number, entered_at } => {
                let candidate = Some(Candidate { entered_at, is_in_force: self.checkpoint == Some(number), number });
                if candidate > self.this_tick.checkpoint {
                    self.this_tick.checkpoint = candidate;
                }
            }
            Touch::Hazard(number) => self.this_tick.moving_hazard = Some(number),
        }
    }

    fn take(&mut self, coin: u32) {
        let word = (coin / BITS) as usize;
        let taken = Arc::make_mut(&mut self.taken);
        taken.resize(taken.len().max(word + 1), 0);
        taken[word] |= 1 << (coin % BITS);
        self.coins += 1;
        self.this_tick.new_coin = true;
    }

    /// Adds the events of the coins and checkpoints that were noted.
    #[inline]
    pub fn end_tick(&mut self, events: &mut Events) {
        if std::mem::take(&mut self.this_tick.new_coin) {
            events.add(Event::Coin);
        }
        if let Some(Candidate { number, is_in_force: false, .. }) = self.this_tick.checkpoint.take() {
            self.checkpoint = Some(number);
            events.add(Event::Checkpoint);
        }
    }

    /// The player has died: of a moving hazard that was noted, of this still one, or else of a fall.
    pub fn die(&mut self, still_hazard: Option<u32>) {
        self.last_hazard = self.this_tick.moving_hazard.take().or(still_hazard);
    }
}
