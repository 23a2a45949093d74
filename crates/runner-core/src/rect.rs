//! The shape of nearly everything in the game.

use glam::DVec2;

/// An upright rectangle in pixels, y up.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rect {
    /// The smallest x.
    pub left: f64,
    /// The largest x.
    pub right: f64,
    /// The smallest y.
    pub bottom: f64,
    /// The largest y.
    pub top: f64,
}

impl Rect {
    pub(crate) const EVERYWHERE: Self = Self { left: f64::MIN, right: f64::MAX, bottom: f64::MIN, top: f64::MAX };
    /// It covers nothing, not even a point.
    pub(crate) const NOWHERE: Self = Self { left: f64::MAX, right: f64::MIN, bottom: f64::MAX, top: f64::MIN };

    /// The rectangle whose bottom-left corner is at `x`, `y`.
    pub fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { left: x, right: x + width, bottom: y, top: y + height }
    }

    /// The size along x.
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// The size along y.
    pub fn height(&self) -> f64 {
        self.top - self.bottom
    }

    /// The middle.
    pub fn center(&self) -> DVec2 {
        DVec2::new(self.left + self.right, self.bottom + self.top) / 2.0
    }

    /// Whether the two share any area. Edges that only meet share none.
    pub fn overlaps(&self, other: &Rect) -> bool {
        self.left < other.right && other.left < self.right && self.bottom < other.top && other.bottom < self.top
    }

    /// The rectangle with `margin` added on every side.
    pub fn grown(&self, margin: f64) -> Self {
        Self {
            left: self.left - margin,
            right: self.right + margin,
            bottom: self.bottom - margin,
            top: self.top + margin,
        }
    }

    /// The smallest rectangle around both.
    pub fn union(&self, other: &Rect) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        }
    }

    pub(crate) fn point(at: DVec2) -> Self {
        Self::new(at.x, at.y, 0.0, 0.0)
    }

    /// The smallest around both points.
    pub(crate) fn between(a: DVec2, b: DVec2) -> Self {
        Self::point(a).union(&Self::point(b))
    }

    /// All that it covers when it is shifted up to `by`, either way.
    pub(crate) fn swung(&self, by: DVec2) -> Self {
        self.union(&self.shifted(by)).union(&self.shifted(-by))
    }

    pub(crate) fn shifted(&self, by: DVec2) -> Self {
        Self { left: self.left + by.x, right: self.right + by.x, bottom: self.bottom + by.y, top: self.top + by.y }
    }

    /// The rectangle with `change` made to each edge.
    pub fn map(&self, change: impl Fn(f64) -> f64) -> Self {
        Self { left: change(self.left), right: change(self.right), bottom: change(self.bottom), top: change(self.top) }
    }

    /// Whether the two share a point.
    pub(crate) fn touches(&self, other: &Rect) -> bool {
        self.left <= other.right && other.left <= self.right && self.bottom <= other.top && other.bottom <= self.top
    }

    /// What the two share. On an axis on which they are apart, its size is negative.
    pub fn common(&self, other: &Rect) -> Self {
        Self {
            left: self.left.max(other.left),
            right: self.right.min(other.right),
            bottom: self.bottom.max(other.bottom),
            top: self.top.min(other.top),
        }
    }

    pub(crate) fn nearest_to(&self, point: DVec2) -> DVec2 {
        point.max(DVec2::new(self.left, self.bottom)).min(DVec2::new(self.right, self.top))
    }

    /// Between their nearest points.
    pub(crate) fn distance_to(&self, other: &Rect) -> f64 {
        let common = self.common(other);
        DVec2::new(common.width(), common.height()).min(DVec2::ZERO).length()
    }

    pub(crate) fn covers(&self, other: &Rect) -> bool {
        self.left <= other.left && other.right <= self.right && self.bottom <= other.bottom && other.top <= self.top
    }
}

/// Rounds away the error of adding decimals. A box from 0.1 that is 0.2 high then has the very same top as one that
/// is 0.3 high, and the player cannot catch on the seam.
pub fn snap(value: f64) -> f64 {
    // Past this, in pixels, an `f64` has too few digits for the finer steps.
    const FAR: f64 = 1e5;
    const STEPS_A_PIXEL: f64 = 1e9;
    const FAR_STEPS_A_PIXEL: f64 = 1e6;
    let steps = if value.abs() < FAR { STEPS_A_PIXEL } else { FAR_STEPS_A_PIXEL };
    without_minus_zero((value * steps).round() / steps)
}

/// Turns -0 into 0, so that the two have the same bits and are written alike.
#[inline]
pub(crate) fn without_minus_zero(value: f64) -> f64 {
    value + 0.0
}
