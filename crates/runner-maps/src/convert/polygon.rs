//! Cuts a polygon into upright strips, each with one straight edge below and one above.

use glam::DVec2;
use runner_core::Rect;
use rustc_hash::FxHashMap;

/// Lengths that differ by less than this, in pixels, are the same.
pub const TINY: f64 = 1e-6;

/// The heights of an edge at a strip's left and right.
pub type Heights = [f64; 2];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strip {
    pub left: f64,
    pub right: f64,
    pub below: Heights,
    pub above: Heights,
}

impl Strip {
    pub fn bounds(&self) -> Rect {
        let bottom = self.below[0].min(self.below[1]);
        let top = self.above[0].max(self.above[1]);
        Rect { left: self.left, right: self.right, bottom, top }
    }

    pub fn is_a_box(&self) -> bool {
        is_level(self.below) && is_level(self.above)
    }

    /// The same area as `count` strips of one width.
    pub fn slices(self, count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |index| {
            let shares = [index, index + 1].map(|edge| edge as f64 / count as f64);
            let along = |[from, to]: Heights| shares.map(|share| from + (to - from) * share);
            let [left, right] = along([self.left, self.right]);
            Self { left, right, below: along(self.below), above: along(self.above) }
        })
    }
}

pub fn is_level([left, right]: Heights) -> bool {
    (right - left).abs() < TINY
}

/// From left to right. Where the outline crosses itself, what is inside it an odd number of times counts.
pub fn strips(corners: &[DVec2]) -> Vec<Strip> {
    let ends = corners.iter().zip(corners.iter().cycle().skip(1));
    let edges: Vec<_> = ends.map(|(&a, &b)| if a.x <= b.x { (a, b) } else { (b, a) }).collect();
    let mut xs: Vec<_> = corners.iter().map(|corner| corner.x).collect();
    xs.sort_by(f64::total_cmp);
    xs.dedup();

    let mut strips: Vec<Strip> = Vec::new();
    // By the numbers of the edges below and above it, so that a corner elsewhere does not cut a strip in two.
    let mut growing: FxHashMap<(usize, usize), usize> = FxHashMap::default();
    for pair in xs.windows(2) {
        let left = pair[0];
        let right = pair[1];
        let heights = |(a, b): (DVec2, DVec2)| [left, right].map(|x| a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x));
        let spanning = edges.iter().enumerate().filter(|(_, (a, b))| a.x <= left && right <= b.x);
        let mut crossings: Vec<_> = spanning.map(|(number, &edge)| (number, heights(edge))).collect();
        crossings.sort_by(|(_, a), (_, b)| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
        let mut grown = FxHashMap::default();
        for &[(lower, below), (upper, above)] in crossings.as_chunks().0 {
            let index = *growing.get(&(lower, upper)).unwrap_or(&strips.len());
            if index == strips.len() {
                strips.push(Strip { left, right, below, above });
            }
            let strip = &mut strips[index];
            strip.right = right;
            strip.below[1] = below[1];
            strip.above[1] = above[1];
            grown.insert((lower, upper), index);
        }
        growing = grown;
    }
    strips.retain(|strip| strip.right - strip.left >= TINY);
    strips
}
