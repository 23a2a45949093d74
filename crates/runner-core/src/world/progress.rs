//! What a run through a level has gathered on the way.

use std::sync::Arc;

const BITS: u32 = u64::BITS;

/// Pieces are given by their numbers. Nothing in here changes how the player moves, until it dies.
#[derive(Debug, Clone, Default)]
pub(super) struct Progress {
    /// A bit for each piece, as far as the last coin taken. Clones share it until one of them takes a coin.
    taken: Arc<Vec<u64>>,
    coins: usize,
    pub checkpoint: Option<u32>,
    pub respawns: u64,
    pub last_hazard: Option<u32>,
}

impl Progress {
    pub fn coins(&self) -> usize {
        self.coins
    }

    pub fn has_taken(&self, coin: u32) -> bool {
        self.taken.get((coin / BITS) as usize).is_some_and(|word| word & 1 << (coin % BITS) != 0)
    }

    /// Whether it was still there to take.
    pub fn take(&mut self, coin: u32) -> bool {
        if self.has_taken(coin) {
            return false;
        }
        let word = (coin / BITS) as usize;
        let taken = Arc::make_mut(&mut self.taken);
        taken.resize(taken.len().max(word + 1), 0);
        taken[word] |= 1 << (coin % BITS);
        self.coins += 1;
        true
    }
}
