//! Small sums that many drawings share.

use glam::Vec2;

/// How many things about `pitch` long share `length` evenly: at least one.
pub fn how_many_fit(length: f64, pitch: f64) -> f64 {
    (length / pitch).round().max(1.0)
}

/// A corner of an outline that lies `by` further from its `middle`.
pub fn swollen(corner: Vec2, middle: Vec2, by: f32) -> Vec2 {
    corner + (corner - middle).normalize_or_zero() * by
}
