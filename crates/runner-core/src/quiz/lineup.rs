//! Sorts the facts of a game: those to ask more often, those that are due, and those that may rest.

use std::collections::BTreeSet;

use super::{History, Standing};
use crate::random::{Purpose, Stream};
use crate::tuning::{Fact, Tuning};

/// A tricky fact is asked this many times as often as an ordinary one,
const WEIGHT: usize = 4;
/// and at least this often, where the game has room.
const LEAST_TIMES: usize = 2;
/// Tricky facts take no more than this share of a game, unless each `focus` fact is asked only once.
const MOST_SHARE: f64 = 0.75;

pub(super) struct Lineup {
    /// Every asking of a `focus` fact, or of one that the pupil misses or is slow at, in order. Each `focus` fact comes
    /// once before all others.
    pub tricky: Vec<Fact>,
    pub due: Vec<Fact>,
    /// The soonest due first.
    pub resting: Vec<Fact>,
}

impl Lineup {
    /// For `length` questions.
    pub fn new(tuning: &Tuning, history: &History, length: usize, seed: u32) -> Self {
        let every_fact = tuning.every_fact();
        let mut focus = tuning.focus().to_vec();
        let mut missed = Vec::new();
        let mut slow = Vec::new();
        let mut ordinary = Vec::new();
        for &fact in every_fact.iter().filter(|fact| focus.binary_search(fact).is_err()) {
            match history.standing(fact) {
                Standing::Missed => missed.push(fact),
                Standing::Slow => slow.push(fact),
                _ => ordinary.push(fact),
            }
        }
        let mut stream = Stream::new(seed, Purpose::Lineup);
        for facts in [&mut focus, &mut missed, &mut slow] {
            stream.shuffle(facts);
        }

        let often = [&focus[..], &missed].concat();
        let weights = WEIGHT * often.len() + WEIGHT / 2 * slow.len() + ordinary.len();
        let times = (WEIGHT * length).div_ceil(weights).max(LEAST_TIMES);
        let room = ((MOST_SHARE * length as f64) as usize).max(focus.len());
        let mut tricky = Vec::new();
        for pass in 0..times {
            tricky.extend(&often);
            if pass < times.div_ceil(2) {
                tricky.extend(&slow);
            }
        }
        tricky.truncate(room);

        let (mut due, mut resting): (Vec<_>, Vec<_>) =
            ordinary.into_iter().partition(|&fact| history.games_to_rest(fact) == 0);
        // What found no room among the tricky ones is due like any other.
        let placed: BTreeSet<_> = tricky.iter().collect();
        due.extend(missed.iter().chain(&slow).filter(|fact| !placed.contains(fact)));
        if due.is_empty() && resting.is_empty() {
            due = if missed.is_empty() && slow.is_empty() { every_fact } else { [missed, slow].concat() };
        }
        stream.shuffle(&mut resting);
        resting.sort_by_key(|&fact| history.games_to_rest(fact));
        Self { tricky, due, resting }
    }
}
