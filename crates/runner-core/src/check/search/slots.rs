//! Gaps so narrow that a grid could step over them. A player lines up with one by walking from a wall.

use crate::check::atlas::Atlas;
use crate::motion::Physics;

/// A gap that leaves the player less than this to spare, in pixels, may lie inside one cell of the finest grid.
const WIDEST: f64 = 5.0;
/// Each multiplies the places, so no more than this many ways to line up are told apart.
const MOST_LINES: usize = 12;
const ROUNDING: f64 = 1e-6;

#[derive(Debug, Clone, Default)]
pub(super) struct Slots {
    /// The span of x of each, from left to right.
    spans: Vec<(f64, f64)>,
    /// For each that is narrower than a step: its left end less whole steps, and its width.
    lines: Vec<(f64, f64)>,
    step: f64,
}

impl Slots {
    pub fn of(atlas: &Atlas, physics: &Physics) -> Self {
        let step = physics.foot.walk_speed;
        let spans = atlas.slots(WIDEST);
        let mut lines = Vec::new();
        for &(left, right) in spans.iter().filter(|_| !physics.foot.has_momentum()) {
            let line = (left.rem_euclid(step), right - left);
            let is_known = |&(from, width): &(f64, f64)| (from - line.0).abs() + (width - line.1).abs() < ROUNDING;
            if line.1 < step && lines.len() < MOST_LINES && !lines.iter().any(is_known) {
                lines.push(line);
            }
        }
        Self { spans, lines, step }
    }

    /// A bit for being in one, and a bit for each that whole steps from `x` lead into.
    pub fn bits(&self, x: f64) -> u64 {
        let next = self.spans.get(self.spans.partition_point(|&(_, right)| right + ROUNDING < x));
        let is_in_one = next.is_some_and(|&(left, _)| left - ROUNDING <= x);
        let leads_in =
            |&(from, width): &(f64, f64)| (x - from + ROUNDING).rem_euclid(self.step) <= width + 2.0 * ROUNDING;
        self.lines.iter().fold(is_in_one.into(), |bits, line| bits << 1 | u64::from(leads_in(line)))
    }
}
