//! Mistakes that somebody might really make: a neighbouring fact, or the digits swapped.

use arrayvec::ArrayVec;

use crate::tuning::{Fact, Operation};

/// Every fact has this many.
pub(super) const LEAST_SLIPS: usize = 2;
/// Two steps, each either way, and the swapped digits.
const MOST_SLIPS: usize = 5;

/// Counting goes wrong by these.
const MISCOUNTS: [i32; 2] = [1, 2];
/// From an answer this large, a carry that goes wrong is likelier than a count that is off by two.
const CARRIES_FROM: i32 = 20;
const MISCOUNT_OR_CARRY: [i32; 2] = [1, 10];

type Slips = ArrayVec<i32, MOST_SLIPS>;

pub(super) fn slips(fact: Fact) -> Slips {
    let answer = fact.answer();
    let steps = match fact.operation {
        Operation::Multiply => [fact.left, fact.right],
        Operation::Add | Operation::Subtract if answer.abs() >= CARRIES_FROM => MISCOUNT_OR_CARRY,
        Operation::Add | Operation::Subtract | Operation::Divide => MISCOUNTS,
    };
    let mut slips = Slips::new();
    for step in steps {
        add(&mut slips, answer - step, answer);
        add(&mut slips, answer + step, answer);
    }
    if let Some(swapped) = last_digits_swapped(answer) {
        add(&mut slips, swapped, answer);
    }
    // A fact such as 0 × 0 has no neighbours to speak of.
    for step in MISCOUNTS {
        if slips.len() < LEAST_SLIPS {
            add(&mut slips, answer + step, answer);
        }
    }
    slips
}

/// Adds `value` if it is wrong, new, and negative only for an answer that is.
fn add(slips: &mut Slips, value: i32, answer: i32) {
    if value != answer && (value >= 0 || answer < 0) && !slips.contains(&value) {
        slips.push(value);
    }
}

/// 65 for 56. Nobody swaps a zero.
fn last_digits_swapped(number: i32) -> Option<i32> {
    let hundreds = number - number % 100;
    let tens = number / 10 % 10;
    let ones = number % 10;
    if tens == 0 || ones == 0 { None } else { Some(hundreds + 10 * ones + tens) }
}
