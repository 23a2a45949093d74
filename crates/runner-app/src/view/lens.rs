//! From the world's pixels, y up, to the picture's, y down.
//!
//! Scenery is drawn in art pixels, which are the world's at the default `viewHeight`. The scene converts what it hands
//! over, so the code that draws knows nothing of the game's scale.

use glam::{DVec2, Vec2, vec2};
use runner_core::{Rect, VIEW};

use crate::picture::Area;

/// How far outside the view a thing may lie and still show in it, by its glow or its outline, in art pixels.
const REACH: f64 = 100.0;

#[derive(Debug, Clone, Copy)]
pub struct Lens {
    pub view: Rect,
    /// Picture pixels to one of the world's.
    pub scale: f32,
    /// The world's pixels to an art pixel.
    unit: f64,
}

impl Lens {
    /// `unit` is the tuning's `view_scale`.
    pub fn new(view: Rect, unit: f64) -> Self {
        Self { view, scale: (VIEW.x / view.width()) as f32, unit }
    }

    /// The same view, for what is given in art pixels.
    pub(super) fn for_art(&self) -> Self {
        Self::new(self.to_art(&self.view), 1.0)
    }

    pub(super) fn to_art(self, rect: &Rect) -> Rect {
        rect.map(|edge| edge / self.unit)
    }

    pub(super) fn point_to_art(&self, at: DVec2) -> DVec2 {
        at / self.unit
    }

    /// The difference is taken in `f64`, which keeps the picture steady far from the origin.
    pub fn point(&self, at: DVec2) -> Vec2 {
        vec2((at.x - self.view.left) as f32, (self.view.top - at.y) as f32) * self.scale
    }

    /// `rect` on the picture, cut a little outside the view so that a huge one keeps its precision.
    pub fn area(&self, rect: &Rect) -> Area {
        let bounds = self.view.grown(2.0 * REACH * self.unit);
        let top_left = self.point(DVec2::new(rect.left.max(bounds.left), rect.top.min(bounds.top)));
        let size = self.point(DVec2::new(rect.right.min(bounds.right), rect.bottom.max(bounds.bottom))) - top_left;
        Area::new(top_left.x, top_left.y, size.x, size.y)
    }

    /// The view, and all around it that can show in it.
    pub(super) fn surroundings(&self) -> Rect {
        self.view.grown(REACH * self.unit)
    }

    pub fn sees(&self, rect: &Rect) -> bool {
        self.surroundings().overlaps(rect)
    }

    /// Of `count` things laid `pitch` apart from `left`, the index and x of each that is in view.
    pub fn repeats(&self, left: f64, pitch: f64, count: i64) -> impl Iterator<Item = (i64, f64)> + use<> {
        let index = |x: f64| ((x - left) / pitch).floor() as i64;
        (index(self.view.left).saturating_sub(1).max(0)..index(self.view.right).saturating_add(2).min(count))
            .map(move |index| (index, left + index as f64 * pitch))
    }

    /// Like [`Self::repeats`], down from `top`, with the y of each.
    pub(super) fn repeats_down(&self, top: f64, pitch: f64, count: i64) -> impl Iterator<Item = (i64, f64)> + use<> {
        let turned = Self { view: Rect { left: -self.view.top, right: -self.view.bottom, ..self.view }, ..*self };
        turned.repeats(-top, pitch, count).map(|(index, down)| (index, -down))
    }
}
