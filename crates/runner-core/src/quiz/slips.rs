//! The values that float for a question. Nothing about them tells which is right; only the sum does.

use arrayvec::ArrayVec;

use super::Offer;
use crate::random::Stream;
use crate::tuning::{Fact, Operation};

const MOST_VALUES: usize = 3;
/// From an answer this large, a carry may go wrong as well as a count.
const CARRIES_FROM: i32 = 20;
const CARRY: i32 = 10;

/// Evenly spaced and rising, with the answer among them.
type Values = ArrayVec<i32, MOST_VALUES>;

/// Why a fact is asked, which settles what else could have been.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Company {
    /// As one row of a table, all of which are asked alike.
    Table,
    /// For its own sake.
    Alone,
}

/// How many values a question has, if this many numbers float for it. With room for two passes, it is three.
pub(crate) fn value_count(numbers: usize) -> usize {
    if numbers >= 2 * MOST_VALUES { MOST_VALUES } else { 2 }
}

/// Gives `offers` shuffled passes through the question's values, with no regard to which is right.
pub(super) fn fill(offers: &mut [Offer], fact: Fact, company: Company, stream: &mut Stream) {
    let count = value_count(offers.len());
    let mut values = match fact.table_and_row() {
        Some((table, row)) if company == Company::Table => rows_around(fact, table, row, count, stream),
        _ => slips_around(fact, count, stream),
    };
    for pass in offers.chunks_mut(count) {
        stream.shuffle(&mut values);
        for (offer, &value) in pass.iter_mut().zip(&values) {
            offer.value = value;
        }
    }
}

/// The answers of neighbouring rows. They stay inside the table, since a value that is never right could be ruled out.
fn rows_around(fact: Fact, table: i32, row: i32, count: usize, stream: &mut Stream) -> Values {
    let (first_row, last_row) = Fact::ROWS.into_inner();
    // The table's ends push a run of rows inward, which favours the outermost. One draw in every few takes its run
    // from the table cut into whole runs, where no row is favoured, and that thins the rest out.
    let rows_below = match stream.below(count + 1) {
        draw if draw < count => draw as i32,
        _ => (row - first_row) % count as i32,
    };
    let lowest = (row - rows_below).clamp(first_row, last_row + 1 - count as i32);
    let (_, operation, _) = fact.terms();
    (lowest..).take(count).filter_map(|row| Fact::in_table(table, operation, row)).map(Fact::answer).collect()
}

/// Mistakes that somebody might really make: a neighbouring fact, a miscount or a wrong carry.
fn slips_around(fact: Fact, count: usize, stream: &mut Stream) -> Values {
    let answer = fact.answer();
    let steps = match fact.terms() {
        _ if fact.has_a_missing_term() => [1, 1],
        (left, Operation::Multiply, right) => [left.max(1), right.max(1)],
        (_, Operation::Add | Operation::Subtract, _) if answer.abs() >= CARRIES_FROM => [1, CARRY],
        _ => [1, 1],
    };
    let mut step = steps[stream.below(steps.len())];
    let mut below = stream.below(count) as i32;
    // No slip is negative unless the answer is.
    if answer >= 0 && answer < below * step {
        step = 1;
        below = below.min(answer);
    }
    (0..count as i32).map(|place| answer + (place - below) * step).collect()
}
