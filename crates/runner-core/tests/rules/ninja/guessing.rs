//! The numbers alone must not tell which of them is right.

use std::collections::{BTreeSet, HashMap};

use runner_core::{Bot, Question};

use super::questions;
use crate::tuning;

/// What a child who does not read the sum can see of a question, and which of its values is right.
struct Sight {
    numbers: Vec<i32>,
    /// Rising, and each once.
    values: Vec<i32>,
    answer: i32,
}

impl Sight {
    fn new(numbers: Vec<i32>, answer: i32) -> Self {
        let values = numbers.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
        Self { numbers, values, answer }
    }

    fn of(question: &Question) -> Self {
        Self::new(question.offers.iter().map(|offer| offer.value).collect(), question.fact.answer())
    }

    fn rank(&self, value: i32) -> i32 {
        self.values.iter().position(|&other| other == value).unwrap() as i32
    }

    fn first_place(&self, value: i32) -> i32 {
        self.numbers.iter().position(|&other| other == value).unwrap() as i32
    }
}

/// A way of looking at the numbers: what a guess may depend on, and what it calls the right one.
type Clue = fn(&Sight) -> (Vec<i32>, i32);

const CLUES: [(&str, Clue); 4] = [
    ("the pattern", |sight| {
        (sight.numbers.iter().map(|&value| sight.first_place(value)).collect(), sight.first_place(sight.answer))
    }),
    ("the size", |sight| (vec![sight.values.len() as i32], sight.rank(sight.answer))),
    ("both", |sight| {
        (sight.numbers.iter().take(6).map(|&value| sight.rank(value)).collect(), sight.rank(sight.answer))
    }),
    ("the very values", |sight| (sight.values.clone(), sight.rank(sight.answer))),
];

/// Learns the best guess from one half of `sights`, and gives how many points above chance it scores on the other.
fn points_above_chance(sights: &[Sight], clue: Clue) -> f64 {
    let (lessons, exam) = sights.split_at(sights.len() / 2);
    let mut seen: HashMap<Vec<i32>, [u32; 32]> = HashMap::new();
    for (look, right) in lessons.iter().map(clue) {
        seen.entry(look).or_default()[right as usize] += 1;
    }
    let mut lead = 0.0;
    for sight in exam {
        let (look, right) = clue(sight);
        let guess = seen.get(&look).map_or(0, |counts| (0..32).max_by_key(|&guess| counts[guess]).unwrap());
        lead += f64::from(guess == right as usize) - 1.0 / sight.values.len() as f64;
    }
    100.0 * lead / exam.len() as f64
}

fn sights(settings: &str) -> Vec<Sight> {
    let settings = format!("questions=10000 updateFrequency=0.1 displayDelay=0.3 tickRate=30 {settings}");
    questions(tuning(&settings), Bot::Perfect).iter().map(Sight::of).collect()
}

#[test]
fn the_best_guess_from_the_numbers_alone_is_within_five_points_of_chance() {
    for round in ["updateDuration=5.5", "updateDuration=10", "updateDuration=30"] {
        for sums in ["", "tables=[7]", "tables=[2,9] operations=[+,-,/]"] {
            let sights = sights(&format!("{round} {sums}"));
            for (name, clue) in CLUES {
                let lead = points_above_chance(&sights, clue);
                println!("{round} {sums}: {name}: {lead:.1}");
                assert!(lead < 5.0, "{name} gives {lead:.1} points with {round} {sums}");
            }
        }
    }
}

#[test]
fn a_listed_fact_is_as_often_the_smallest_as_the_largest_or_between() {
    let sights = sights("updateDuration=20 facts=[7x8,9+6,56/7,?x8=56]");
    for (name, clue) in &CLUES[..3] {
        assert!(points_above_chance(&sights, *clue) < 2.5, "{name}");
    }
}

#[test]
fn the_learner_finds_an_answer_that_comes_twice_running_and_is_always_between() {
    let twins = (0..600).map(|draw| Sight::new(vec![draw % 7, 9, 9, draw % 7 + 20], 9)).collect::<Vec<_>>();
    for (name, clue) in CLUES {
        assert!(points_above_chance(&twins, clue) > 60.0, "{name}");
    }
}

#[test]
fn the_numbers_are_whole_passes_through_three_values_where_six_fit_and_otherwise_two() {
    let mut lengths = BTreeSet::new();
    for round in [5, 7, 10, 20] {
        for question in
            questions(tuning(&format!("questions=300 updateDuration={round} operations=[x,-]")), Bot::Perfect)
        {
            let sight = Sight::of(&question);
            let count = if sight.numbers.len() >= 6 { 3 } else { 2 };
            assert!(sight.values.len() == count && sight.values[0] >= 0, "{question:?}");
            for pass in sight.numbers.chunks(count) {
                assert_eq!(pass.iter().collect::<BTreeSet<_>>().len(), pass.len(), "{question:?}");
            }
            lengths.insert(sight.numbers.len());
        }
    }
    assert!((3..=7).all(|length| lengths.contains(&length)), "{lengths:?}");
}
