//! A program that uses all of `runner-core`. A `let _: fn(..)` pins a signature, and a typed `let` a field.

// Spelling types out in full is the point here.
#![allow(clippy::type_complexity)]

mod check;
mod course;
mod frontend;
mod level;
mod quiz;
mod replay;
mod text;
mod traits;
mod tuning;
mod world;

use std::fmt::Debug;

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}

/// A list may gain items anywhere, but keeps the released ones in their order.
#[track_caller]
fn assert_keeps<T: PartialEq + Debug>(all: &[T], released: &[T]) {
    let kept: Vec<&T> = all.iter().filter(|item| released.contains(item)).collect();
    assert_eq!(kept, released.iter().collect::<Vec<_>>());
}
