//! Seeded randomness that is the same on every platform and in every release.

use rand::Rng;
use rand_pcg::Pcg32;

/// How many different outputs the generator has: one for each `u32`.
const OUTPUTS: f64 = 4_294_967_296.0;

/// What a stream is for. Each purpose has its own, so that drawing more for one never shifts another.
/// The numbers are part of every seed's course: add new ones, never change these.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Purpose {
    Heights = 1,
    Gaps = 2,
    Hazards = 3,
    Phrases = 4,
    Numbers = 5,
    Facts = 6,
    Values = 7,
    Moves = 8,
    Obstacles = 9,
    Coins = 10,
    Districts = 11,
    Lineup = 12,
    Guesses = 13,
}

/// A generator with our own mappings to ranges, because `rand`'s change between its releases.
#[derive(Debug, Clone)]
pub(crate) struct Stream(Pcg32);

impl Stream {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        let purpose = purpose as u64;
        Self(Pcg32::new(scramble(purpose << u32::BITS | u64::from(seed)), purpose))
    }

    /// Uniform in `0.0..1.0`.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / OUTPUTS
    }

    /// In `0.0..1.0`, and more often low.
    pub fn low(&mut self) -> f64 {
        self.unit() * self.unit()
    }

    pub fn chance(&mut self, likelihood: f64) -> bool {
        self.unit() < likelihood
    }

    /// Uniform in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> u32::BITS) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, self.below(place + 1));
        }
    }

    /// An index, each as likely as its weight. `None` if they are all 0.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let mut left = self.unit() * weights.iter().sum::<f64>();
        weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        })
    }
}

/// The SplitMix64 finaliser: neighbouring inputs give unrelated outputs.
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// The point `share` of the way from `from` to `to`.
pub(crate) fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The PCG reference program's first outputs for state 42, stream 54.
    const REFERENCE: [u32; 3] = [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330];

    #[test]
    fn the_generator_and_its_mappings_match_the_pcg_reference() {
        let mut stream = Stream(Pcg32::new(42, 54));
        assert_eq!(stream.unit(), f64::from(REFERENCE[0]) / 4_294_967_296.0);
        assert_eq!(stream.below(256), REFERENCE[1] as usize >> 24);
        assert_eq!(stream.below(16), REFERENCE[2] as usize >> 28);
    }

    #[test]
    fn scramble_matches_the_first_output_of_splitmix64() {
        assert_eq!(scramble(0x9e37_79b9_7f4a_7c15), 0xe220_a839_7b1d_cdaf);
    }
}
