//! Cuts a level into panels that can be read: a long one into rows, like lines of text, and a tall one into columns.

use runner_core::Rect;

use super::panel::{BETWEEN_COLUMNS, WIDTH};

/// In heights of the player. A wider row's small parts could not be told apart.
const WIDEST_ROW: f64 = 70.0;
/// A lower row would be stretched, to make room for its axis.
const LOWEST_ROW: f64 = 8.0;
/// In the picture's pixels. Anything higher takes more than a screen.
const HIGHEST_PANEL: f64 = 1000.0;
const MOST_COLUMNS: f64 = 5.0;
/// Panels take in more of the level when there would be more.
const MOST_PANELS: f64 = 60.0;

/// A part of the level, and the width of its panel.
pub struct Fold {
    pub bounds: Rect,
    pub width: f64,
}

/// In the order of reading, and all to one scale. `extents` is all that is drawn, and `unit` the player's height.
pub fn folds(extents: &[Rect], unit: f64) -> Vec<Fold> {
    let Some(whole) = around(extents.iter().copied(), unit) else { return Vec::new() };
    let mut widest = WIDEST_ROW * unit;
    loop {
        let folds = if whole.width() <= widest { columns(whole, widest) } else { rows(whole, extents, unit, widest) };
        if folds.len() as f64 <= MOST_PANELS {
            return folds;
        }
        widest *= (folds.len() as f64 / MOST_PANELS).sqrt().max(1.25);
    }
}

fn around(areas: impl Iterator<Item = Rect>, margin: f64) -> Option<Rect> {
    areas.reduce(|all, area| all.union(&area)).map(|all| all.grown(margin))
}

/// As many side by side as bring it down to a screen, or as its scale allows.
fn columns(whole: Rect, widest: f64) -> Vec<Fold> {
    let width_of = |across: f64| (WIDTH - (across - 1.0) * BETWEEN_COLUMNS) / across;
    let height_of = |across: f64| whole.height() * width_of(across) / whole.width();
    let mut across = 1.0;
    while height_of(across) > across * HIGHEST_PANEL
        && across < MOST_COLUMNS
        && width_of(across + 1.0) / whole.width() >= WIDTH / widest
    {
        across += 1.0;
    }
    // A shaft that is narrow even for the most columns is shown with the space beside it.
    let width = whole.width().max(if across == MOST_COLUMNS { widest * width_of(across) / WIDTH / 2.0 } else { 0.0 });
    let lines = (whole.height() * width_of(across) / width / HIGHEST_PANEL / across).ceil();
    stacked(Rect { right: whole.left + width, ..whole }, across * lines, width_of(across))
}

/// From the bottom up.
fn stacked(area: Rect, count: f64, width: f64) -> Vec<Fold> {
    let count = count.min(2.0 * MOST_PANELS);
    let height = area.height() / count;
    let part = |index: usize| Rect::new(area.left, area.bottom + index as f64 * height, area.width(), height);
    (0..count as usize).map(|index| Fold { bounds: part(index), width }).collect()
}

/// Each is as high as what it holds.
fn rows(whole: Rect, extents: &[Rect], unit: f64, widest: f64) -> Vec<Fold> {
    let count = (whole.width() / widest).ceil().min(MOST_PANELS);
    let width = whole.width() / count;
    let mut folds = Vec::new();
    for index in 0..count as usize {
        let strip = Rect::new(whole.left + index as f64 * width, whole.bottom, width, whole.height());
        let Some(held) = around(extents.iter().copied().filter(|area| strip.overlaps(area)), unit) else { continue };
        let top = held.top.max(held.bottom + whole.height().min(LOWEST_ROW * unit));
        let row = Rect { bottom: held.bottom, top, ..strip };
        folds.extend(stacked(row, (row.height() * WIDTH / width / HIGHEST_PANEL).ceil(), WIDTH));
    }
    folds
}
