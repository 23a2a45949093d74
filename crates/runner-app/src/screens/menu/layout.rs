//! Where each part of a menu goes.

use glam::{Vec2, vec2};

use super::{Cursor, Placing, Sheet};
use crate::picture::Area;

const ITEM_HEIGHT: f32 = 40.0;
/// Between two items.
const GAP: f32 = 6.0;
const PADDING: f32 = 22.0;
/// Between the prose and the first item.
const PROSE_GAP: f32 = 14.0;
const TITLE_WIDTH: f32 = 370.0;
const LEAST_WIDTH: f32 = 680.0;

pub struct Layout {
    pub panel: Area,
    /// The middle of the prose's top edge.
    pub prose: Vec2,
    pub items: Vec<(Cursor, Area)>,
}

/// The x of the middle of an item's `◀ value ▶`.
pub fn dial_middle(item: Area) -> f32 {
    item.right() - 85.0
}

impl Sheet {
    pub(super) fn lay_out(&self, screen: Area) -> Layout {
        let prose = self.prose.size();
        let above_items = PADDING + if self.prose.is_empty() { 0.0 } else { prose.y + PROSE_GAP };
        let height = above_items + (ITEM_HEIGHT + GAP) * self.rows.len() as f32 - GAP + PADDING;
        let width = if self.placing == Placing::Title { TITLE_WIDTH } else { LEAST_WIDTH.max(prose.x + 3.0 * PADDING) };
        let size = vec2(width, height);
        let top_left = match self.placing {
            Placing::Middle => screen.center() - size / 2.0,
            Placing::Title => screen.size() - size - vec2(60.0, 50.0),
            Placing::Corner => vec2(screen.w - width - 12.0, 12.0),
        };
        let panel = Area::at(top_left, size);

        let mut items = Vec::new();
        for (row, row_items) in self.rows.iter().enumerate() {
            let y = panel.y + above_items + (ITEM_HEIGHT + GAP) * row as f32;
            let pitch = (width - 2.0 * PADDING + GAP) / row_items.len() as f32;
            for column in 0..row_items.len() {
                let x = panel.x + PADDING + pitch * column as f32;
                items.push((Cursor { row, column }, Area::new(x, y, pitch - GAP, ITEM_HEIGHT)));
            }
        }
        Layout { panel, prose: vec2(panel.center().x, panel.y + PADDING), items }
    }
}
