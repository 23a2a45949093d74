//! Where each part of a menu goes, on a screen of any size.

use glam::{Vec2, vec2};

use super::{Cursor, ITEM_LABEL, Item, Placing, Sheet};
use crate::layout::{Form, Layout};
use crate::picture::{Area, Viewport};

const ITEM_HEIGHT: f32 = 40.0;
/// At the overlay's usual scale, this is the 44 points that a finger needs.
const FINGER_SIZE: f32 = 59.0;
/// Between two items.
const GAP: f32 = 6.0;
/// Between the prose and the first item.
const PROSE_GAP: f32 = 14.0;
pub const BADGE_HEIGHT: f32 = 36.0;
const CAPTION_HEIGHT: f32 = 32.0;
/// The width that an icon takes, with the gap to its text.
pub const ICON_ROOM: f32 = 36.0;
/// Around a label in a row of several.
const LABEL_ROOM: f32 = 16.0;
/// The least between a panel and the screen's edge.
const MARGIN: f32 = 8.0;
/// The most above a panel with tabs.
const TABS_TOP: f32 = 30.0;
const TITLE_WIDTH: f32 = 370.0;
const USUAL_WIDTH: f32 = 680.0;
const WIDE_WIDTH: f32 = 1000.0;
/// Each of a pair needs this much.
const PAIRED_WIDTH: f32 = 380.0;
const TWO_COLUMN_WIDTH: f32 = 830.0;
const TWO_COLUMN_TITLE_WIDTH: f32 = 520.0;
const COLUMN_WIDTH: f32 = 330.0;
const SIDE_WIDTH: f32 = 440.0;
const LOW_SCREEN: f32 = 600.0;

pub struct Arrangement {
    /// The overlay, or where the menu would not fit in that, a finer one.
    pub viewport: Viewport,
    pub panel: Area,
    /// Where the prose is centred, from its top. The badges follow it.
    pub prose: Area,
    pub figure: Area,
    /// In the order of the sheet's own.
    pub captions: Vec<Area>,
    pub items: Vec<(Cursor, Area)>,
}

/// The x of the middle of an item's `◀ value ▶`.
pub fn dial_middle(item: Area) -> f32 {
    item.right() - 85.0
}

impl Sheet {
    pub(super) fn arrange(&self, layout: &Layout) -> Arrangement {
        let screen = layout.overlay.size;
        // On a tall screen, the title keeps clear of the run behind it if it can.
        let is_under_the_view = layout.form == Form::Tall && self.placing == Placing::Title;
        let room = screen.y - 2.0 * MARGIN - if is_under_the_view { layout.view_in_overlay().bottom() } else { 0.0 };
        let mut arrangement = self.in_columns(1, room, layout);
        if arrangement.panel.h > room && (layout.form != Form::Tall || is_under_the_view) {
            arrangement = self.in_columns(2, room, layout);
        }
        let shrink = (screen.y / (arrangement.panel.h + 2.0 * MARGIN)).min(1.0);
        arrangement.viewport =
            Viewport { scale: layout.overlay.scale * shrink, size: screen / shrink, ..layout.overlay };

        let corner = self.top_left(arrangement.viewport.size - arrangement.panel.size(), layout.form);
        let items = arrangement.items.iter_mut().map(|(_, area)| area);
        let others = [&mut arrangement.panel, &mut arrangement.prose, &mut arrangement.figure];
        for area in items.chain(&mut arrangement.captions).chain(others) {
            *area = Area::at(area.top_left() + corner, area.size());
        }
        arrangement
    }

    /// `spare` is how much larger the screen is than the panel.
    fn top_left(&self, spare: Vec2, form: Form) -> Vec2 {
        match (self.placing, form) {
            // Tabs stay under the pointer, however long the list below them is.
            (Placing::Middle, _) if self.turns.is_some() => vec2(spare.x / 2.0, (spare.y / 2.0).min(TABS_TOP)),
            (Placing::Middle, _) => spare / 2.0,
            (_, Form::Tall) => vec2(spare.x / 2.0, spare.y - MARGIN),
            (Placing::Title, Form::Framed) => spare - vec2(60.0, 50.0),
            (Placing::Title, Form::Wide) => spare - (spare / 12.0).max(Vec2::splat(MARGIN)),
            (Placing::Corner | Placing::Side, Form::Framed) => vec2(spare.x - 12.0, 12.0),
            (Placing::Corner | Placing::Side, Form::Wide) => vec2(spare.x - MARGIN, MARGIN),
        }
    }

    /// With the panel at the origin, and each run of items that have a row to themselves in this many columns. A
    /// figure takes what is left of the height `room`.
    fn in_columns(&self, columns: usize, room: f32, layout: &Layout) -> Arrangement {
        let padding = if layout.form == Form::Framed { 22.0 } else { 14.0 };
        // Across the top of a low screen, a result would hide the jump that it speaks of.
        let column_width = match (self.placing, layout.form) {
            (Placing::Corner | Placing::Side, Form::Wide) if layout.overlay.size.y < LOW_SCREEN => COLUMN_WIDTH,
            (Placing::Side, Form::Framed | Form::Wide) => SIDE_WIDTH,
            _ => f32::MAX,
        };
        let widest = (layout.overlay.size.x - 2.0 * MARGIN).min(column_width);
        let prose = self.prose.size(widest - 2.0 * padding);
        let wanted = match (self.placing, columns) {
            (Placing::Title, 1) => TITLE_WIDTH,
            (Placing::Title, _) => TWO_COLUMN_TITLE_WIDTH,
            _ if self.is_wide => WIDE_WIDTH,
            (_, 1) => USUAL_WIDTH,
            _ => TWO_COLUMN_WIDTH,
        };
        let width = wanted.max(prose.x + 3.0 * padding).min(widest);
        let badges_height = BADGE_HEIGHT * self.badges.len() as f32;
        let mut grid = Grid {
            left: padding,
            width: width - 2.0 * padding,
            top: 0.0,
            height: if layout.is_for_fingers() { FINGER_SIZE } else { ITEM_HEIGHT },
            captions: Vec::new(),
            items: Vec::new(),
        };
        self.fill(&mut grid, columns);

        let words_height = prose.y + badges_height;
        let figure_top = padding + if words_height > 0.0 { words_height + PROSE_GAP } else { 0.0 };
        let spare = room - figure_top - PROSE_GAP - grid.top - padding;
        let heights = self.figure.as_ref().map(|figure| figure.heights());
        let figure_height = heights.map(|heights| spare.clamp(*heights.start(), *heights.end()));
        let items_top = figure_top + figure_height.map_or(0.0, |height| height + PROSE_GAP);
        for area in grid.items.iter_mut().map(|(_, area)| area).chain(&mut grid.captions) {
            area.y += items_top;
        }
        Arrangement {
            viewport: layout.overlay,
            panel: Area::new(0.0, 0.0, width, items_top + grid.top - GAP + padding),
            prose: Area::new((width - widest) / 2.0 + padding, padding, widest - 2.0 * padding, prose.y),
            figure: Area::new(padding, figure_top, grid.width, figure_height.unwrap_or(0.0)),
            captions: grid.captions,
            items: grid.items,
        }
    }

    fn fill(&self, grid: &mut Grid, columns: usize) {
        let has_caption = |row: usize| self.captions.iter().any(|&(under, _)| under == row);
        let numbers: Vec<_> = (0..self.rows.len()).collect();
        let go_together =
            |&a: &usize, &b: &usize| self.rows[a].len() == 1 && self.rows[b].len() == 1 && !has_caption(b);
        for run in numbers.chunk_by(go_together) {
            let row = run[0];
            if has_caption(row) {
                grid.add_caption();
            }
            if run.len() == 1 {
                let longest = self.rows[row].iter().map(Item::least_width).fold(grid.height, f32::max);
                grid.add_across(row, self.rows[row].len(), longest);
            } else if self.pairs.contains(&row) && grid.width >= 2.0 * PAIRED_WIDTH {
                grid.add_down(row, run.len(), 2);
            } else {
                grid.add_down(row, run.len(), columns);
            }
        }
    }
}

impl Item {
    /// In a row of several.
    fn least_width(&self) -> f32 {
        let icons = self.icons.iter().flatten().count() as f32;
        ITEM_LABEL.width(&self.label) + LABEL_ROOM + icons * (ICON_ROOM + LABEL_ROOM)
    }
}

/// Lines of items, filled from the top.
struct Grid {
    left: f32,
    width: f32,
    /// Of the next line.
    top: f32,
    /// Of an item.
    height: f32,
    captions: Vec<Area>,
    items: Vec<(Cursor, Area)>,
}

impl Grid {
    fn cell(&self, line: usize, place: usize, per_line: usize) -> Area {
        let pitch = (self.width + GAP) / per_line as f32;
        Area::new(
            self.left + pitch * place as f32,
            self.top + (self.height + GAP) * line as f32,
            pitch - GAP,
            self.height,
        )
    }

    fn add_caption(&mut self) {
        self.captions.push(Area::new(self.left, self.top, self.width, CAPTION_HEIGHT));
        self.top += CAPTION_HEIGHT;
    }

    /// The `count` items of one row, in as few even lines as leave each its `least_width`.
    fn add_across(&mut self, row: usize, count: usize, least_width: f32) {
        let most_per_line = (((self.width + GAP) / (least_width + GAP)) as usize).max(1);
        let lines = count.div_ceil(most_per_line);
        let per_line = count.div_ceil(lines);
        for column in 0..count {
            self.items.push((Cursor { row, column }, self.cell(column / per_line, column % per_line, per_line)));
        }
        self.top += (self.height + GAP) * lines as f32;
    }

    /// `count` rows of one item each, down one column and then the next.
    fn add_down(&mut self, first_row: usize, count: usize, columns: usize) {
        let lines = count.div_ceil(columns);
        for index in 0..count {
            let cursor = Cursor { row: first_row + index, column: 0 };
            self.items.push((cursor, self.cell(index % lines, index / lines, columns)));
        }
        self.top += (self.height + GAP) * lines as f32;
    }
}
