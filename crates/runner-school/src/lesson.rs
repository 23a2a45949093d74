//! What to show a child who has missed a fact: an easier one to lean on, and counters.

use runner_core::{Fact, Operation};

/// More rows or columns of counters than this are no picture at all.
const MOST_ACROSS: i32 = 12;
/// Counters for adding lie in rows of ten.
const TEN: i32 = 10;
const MOST_IN_TENS: i32 = 50;

/// Counters in rows, in two colours. The first `known` are the fact to lean on, and the rest are added to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counters {
    pub per_row: i32,
    pub known: i32,
    /// Or, if it is negative, taken from it.
    pub more: i32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lesson {
    /// The step in the first colour, and then the step in the second.
    pub steps: [String; 2],
    pub counters: Option<Counters>,
}

impl Lesson {
    pub fn of(fact: Fact) -> Self {
        match fact.terms() {
            // It builds up from the number that the child was given.
            (left, Operation::Multiply, right) if fact.has_a_missing_term() && fact.answer() == left => {
                multiplying(right, left)
            }
            (left, Operation::Multiply, right) => multiplying(left, right),
            (left, Operation::Divide, right) => dividing(left, right),
            (left, Operation::Add, right) => adding(left, right),
            (left, _, right) => subtracting(left, right),
        }
    }

    fn new(first: String, second: String, counters: Option<Counters>) -> Self {
        Self { steps: [first, second].map(|step| with_minus_signs(&step)), counters }
    }
}

/// Each row is one lot of `lot`.
fn in_lots(lot: i32, known_rows: i32, more_rows: i32) -> Option<Counters> {
    let fits = (1..=MOST_ACROSS).contains(&lot) && (1..=MOST_ACROSS).contains(&(known_rows + more_rows.max(0)));
    fits.then(|| Counters { per_row: lot, known: lot * known_rows, more: lot * more_rows })
}

fn in_tens(known: i32, more: i32) -> Option<Counters> {
    let fits = (1..=MOST_IN_TENS).contains(&(known + more.max(0))) && known + more >= 0;
    fits.then_some(Counters { per_row: TEN, known, more })
}

/// It leans on the lots that children learn first: 1, 2, 5 and 10.
fn multiplying(lot: i32, lots: i32) -> Lesson {
    let product = lot * lots;
    let easy = match lots {
        0 => return Lesson::new(format!("No lots of {lot}"), "make 0".to_owned(), None),
        1 => return Lesson::new(format!("One lot of {lot}"), format!("is just {lot}"), in_lots(lot, 1, 0)),
        2 => 1,
        3 | 4 => 2,
        5 => {
            return Lesson::new(
                format!("{lot} × 10 = {}", 10 * lot),
                format!("half of that is {product}"),
                in_lots(lot, 10, -5),
            );
        }
        6..=8 => 5,
        9 => {
            return Lesson::new(
                format!("{lot} × 10 = {}", 10 * lot),
                format!("take away {lot} to make {product}"),
                in_lots(lot, 10, -1),
            );
        }
        10 => {
            return Lesson::new(
                format!("{lot} × 5 = {}", 5 * lot),
                format!("double that is {product}"),
                in_lots(lot, 5, 5),
            );
        }
        _ => (lots - 1) / TEN * TEN,
    };
    let rest = lots - easy;
    let more = if rest == 1 { format!("{lot} more") } else { format!("{lot} × {rest} is {} more, which", lot * rest) };
    Lesson::new(format!("{lot} × {easy} = {}", lot * easy), format!("{more} makes {product}"), in_lots(lot, easy, rest))
}

fn dividing(whole: i32, lot: i32) -> Lesson {
    let lots = whole / lot;
    let noun = if lots == 1 { "lot" } else { "lots" };
    Lesson::new(
        format!("{lot} × {lots} = {whole}"),
        format!("so {whole} is {lots} {noun} of {lot}"),
        in_lots(lot, lots, 0),
    )
}

/// `text` as a child's book prints it, where a hyphen would look too short.
pub fn with_minus_signs(text: &str) -> String {
    text.replace('-', "−")
}

/// From the larger number, by way of the next ten.
fn adding(left: i32, right: i32) -> Lesson {
    let larger = left.max(right);
    let smaller = left.min(right);
    let to_ten = TEN - larger % TEN;
    let sum = left + right;
    if to_ten < smaller && to_ten < TEN {
        let ten = larger + to_ten;
        let counters = in_tens(ten, sum - ten);
        return Lesson::new(
            format!("{larger} + {to_ten} = {ten}"),
            format!("{} more makes {sum}", sum - ten),
            counters,
        );
    }
    Lesson::new(format!("Start at {larger}"), format!("{smaller} more makes {sum}"), in_tens(larger, smaller))
}

fn subtracting(whole: i32, part: i32) -> Lesson {
    let rest = whole - part;
    if rest < 0 {
        return Lesson::new(format!("{whole} - {whole} = 0"), format!("take away {} more to make {rest}", -rest), None);
    }
    Lesson::new(
        format!("{rest} + {part} = {whole}"),
        format!("take away {part}, and {rest} is left"),
        in_tens(whole, -part),
    )
}
