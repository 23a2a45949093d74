//! The outline of a box or a slope, and cutting a pattern to it.

use glam::DVec2;
use runner_core::{Rect, Rises};

/// A box, or with `rises`, a slope.
#[derive(Debug, Clone, Copy)]
pub struct Shape {
    pub rect: Rect,
    pub rises: Option<Rises>,
}

impl Shape {
    /// How far its top goes up for each pixel to the right.
    pub fn gradient(&self) -> f64 {
        match self.rises {
            Some(Rises::Right) => self.rect.height() / self.rect.width(),
            Some(Rises::Left) => -self.rect.height() / self.rect.width(),
            None => 0.0,
        }
    }

    /// Its top at `x`, or at its nearer end if `x` is outside it.
    pub fn top_at(&self, x: f64) -> DVec2 {
        let x = x.clamp(self.rect.left, self.rect.right);
        DVec2::new(x, self.line_at(x))
    }

    fn line_at(&self, x: f64) -> f64 {
        let summit = if self.rises == Some(Rises::Right) { self.rect.right } else { self.rect.left };
        self.rect.top + (x - summit) * self.gradient()
    }

    /// The corners of as much of it as is in `view`.
    pub fn within(&self, view: &Rect) -> Vec<DVec2> {
        self.cut(&corners(view))
    }

    /// The part of a convex polygon that lies inside. It may have no corners at all.
    pub fn cut(&self, polygon: &[DVec2]) -> Vec<DVec2> {
        let mut corners = polygon.to_vec();
        keep_inside(&mut corners, |at| at.x - self.rect.left);
        keep_inside(&mut corners, |at| self.rect.right - at.x);
        keep_inside(&mut corners, |at| at.y - self.rect.bottom);
        keep_inside(&mut corners, |at| self.line_at(at.x) - at.y);
        corners
    }
}

/// Cuts off the part of a convex polygon whose `depth` behind a straight line is negative.
fn keep_inside(corners: &mut Vec<DVec2>, depth: impl Fn(DVec2) -> f64) {
    if corners.iter().all(|&corner| depth(corner) >= 0.0) {
        return;
    }
    let whole = std::mem::take(corners);
    for (index, &from) in whole.iter().enumerate() {
        let to = whole[(index + 1) % whole.len()];
        if depth(from) >= 0.0 {
            corners.push(from);
        }
        if depth(from) * depth(to) < 0.0 {
            corners.push(from.lerp(to, depth(from) / (depth(from) - depth(to))));
        }
    }
}

pub fn corners(rect: &Rect) -> [DVec2; 4] {
    [(rect.left, rect.bottom), (rect.right, rect.bottom), (rect.right, rect.top), (rect.left, rect.top)]
        .map(DVec2::from)
}
