//! The lists inside a replay, one record a line. Each file here both writes and reads one of them.

pub(super) mod checkpoints;
pub(super) mod course;
mod extras;
pub(super) mod questions;

use crate::rect::Rect;
use crate::text::Explanation;

/// Past the end of the longest run at the highest speed.
const FURTHEST: f64 = 1e13;
const MOST_RECORDS: usize = 2_000_000;
/// Of each kind of thing.
const MOST_ON_A_PLATFORM: usize = 64;

pub(super) const RESTORE: &str = "the replay was edited wrongly; restore it, or record it again";

pub(super) fn edited(fault: impl Into<String>) -> Explanation {
    Explanation::new(fault, RESTORE)
}

fn room_for_one_more(count: usize, most: usize) -> Result<(), Explanation> {
    if count >= most {
        return Err(Explanation::new(format!("this list passes the limit of {most}"), "record a shorter run"));
    }
    Ok(())
}

fn area(edges: &[&str]) -> Result<Rect, Explanation> {
    let [left, right, bottom, top] = numbers(edges)?;
    if right < left || top < bottom {
        return Err(edited("these edges are inside out"));
    }
    Ok(Rect { left, right, bottom, top })
}

fn numbers<const N: usize>(words: &[&str]) -> Result<[f64; N], Explanation> {
    if words.len() != N {
        return Err(edited(format!("this line should have {N} numbers")));
    }
    let mut numbers = [0.0; N];
    for (number, word) in numbers.iter_mut().zip(words) {
        *number = match word.parse::<f64>() {
            Ok(number) if number.abs() <= FURTHEST => number,
            _ => return Err(edited(format!("`{word}` is not a usable number"))),
        };
    }
    Ok(numbers)
}
