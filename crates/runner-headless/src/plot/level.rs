//! A level, with a path through it or the part of it that can be reached.

use runner_core::check::{Finding, Sample, Search};
use runner_core::{DVec2, Key, Level, Rect, Setup, Tuning, World};

use super::page::page;
use super::panel::{Panel, Stroke};
use super::path::Path;
use super::{colors, feet, parts};
use crate::ruler::Ruler;

/// Around everything drawn. This and the sizes of rows are in the world's pixels at the default `viewHeight`.
const MARGIN: f64 = 50.0;
/// A longer level is cut into rows, like lines of text, or its small parts could not be told apart.
const WIDEST_ROW: f64 = 3500.0;
/// A lower row would be stretched, to make room for its axis.
const LOWEST_ROW: f64 = 400.0;
/// Rows grow wider when there would be more.
const MOST_ROWS: f64 = 12.0;
/// Rows of reached squares overlap by this share of a square, so that no seam shows between them.
const SEAM_OVERLAP: f64 = 0.1;

/// The coins that the last of `paths` took are drawn as taken.
pub fn level_run(title: String, tuning: &Tuning, ruler: Ruler, level: &Level, paths: &[Path<'_>]) -> String {
    level_page(&Picture { tuning, ruler, level, paths, reached: &[], nearest: None }.rows(title))
}

pub struct LevelSearch<'a> {
    pub title: String,
    pub setup: &'a Setup,
    pub search: &'a Search,
}

/// For each level, the route or the part that can be reached.
pub fn searches<'a>(searches: impl Iterator<Item = LevelSearch<'a>>) -> String {
    let panels: Vec<_> = searches.filter_map(search_rows).flatten().collect();
    level_page(&panels)
}

/// Its legend has only what is drawn.
fn level_page(panels: &[Panel]) -> String {
    let mut legend = parts::LEGEND.to_vec();
    legend.retain(|swatch| panels.iter().any(|panel| panel.shows(swatch.glyph)));
    page(panels, &legend)
}

fn search_rows(LevelSearch { title, setup, search }: LevelSearch<'_>) -> Option<Vec<Panel>> {
    let tuning = setup.tuning();
    let level = setup.level()?;
    let bare = Picture { tuning, ruler: Ruler::of(tuning), level, paths: &[], reached: &[], nearest: None };
    let Finding::Route(script) = &search.finding else {
        let nearest = (search.finding != Finding::NoGoal).then_some(search.nearest);
        return Some(Picture { reached: &search.reached, nearest, ..bare }.rows(title));
    };
    let mut world = World::new(setup.clone()).ok()?;
    let mut samples = vec![Sample::of(&world)];
    for controls in script.controls() {
        world.step_with(controls);
        samples.push(Sample::of(&world));
    }
    let route = Path { end: &world, lives: vec![samples], stroke: Stroke::Solid, end_label: None };
    Some(Picture { paths: &[route], ..bare }.rows(title))
}

/// A level, and all that is drawn over it.
struct Picture<'a> {
    tuning: &'a Tuning,
    ruler: Ruler,
    level: &'a Level,
    paths: &'a [Path<'a>],
    reached: &'a [Rect],
    /// To the goal, in a search that did not reach it.
    nearest: Option<DVec2>,
}

impl Picture<'_> {
    /// All to one scale, and each as high as what it holds.
    fn rows(&self, mut title: String) -> Vec<Panel> {
        let scale = self.tuning.view_scale();
        let margin = MARGIN * scale;
        let whole = self.extents().fold(self.level.bounds(), |all, area| all.union(&area)).grown(margin);
        let count = (whole.width() / (WIDEST_ROW * scale)).ceil().min(MOST_ROWS);
        let width = whole.width() / count;
        let least_height = whole.height().min(LOWEST_ROW * scale);

        let mut rows = Vec::new();
        for index in 0..count as usize {
            let column = Rect::new(whole.left + index as f64 * width, whole.bottom, width, whole.height());
            let inside = self.extents().filter(|area| column.overlaps(area));
            let Some(held) = inside.reduce(|all, area| all.union(&area)) else { continue };
            let Rect { bottom, top, .. } = held.grown(margin);
            let bounds = Rect { bottom, top: top.max(bottom + least_height), ..column };
            // Only the first row has the title.
            let mut row = Panel::of_world(std::mem::take(&mut title), bounds, self.ruler);
            self.draw(&mut row);
            rows.push(row);
        }
        rows
    }

    /// Where each thing is drawn.
    fn extents(&self) -> impl Iterator<Item = Rect> {
        let positions = self.paths.iter().flat_map(Path::positions).chain([self.level.start()]);
        let points = positions.map(|position| Rect::new(position.x, position.y, 0.0, 0.0));
        self.level.pieces().iter().map(parts::extent).chain(points).chain(self.reached.iter().copied())
    }

    fn draw(&self, panel: &mut Panel) {
        shade(panel, self.tuning, self.reached);
        parts::draw(panel, self.level, self.paths.last().map(|path| path.end));
        for path in self.paths {
            path.draw(panel);
        }
        self.mark(panel, self.level.start(), "start", colors::INK);
        if let Some(nearest) = self.nearest {
            self.mark(panel, nearest, "nearest", colors::HAZARD);
        }
        parts::label(panel, self.level);
    }

    fn mark(&self, panel: &mut Panel, position: DVec2, name: &str, color: &str) {
        let point = feet(self.tuning, position);
        panel.ring(point, color);
        let cell = self.level.cell_at(position).map(|cell| format!(" ({cell})")).unwrap_or_default();
        panel.label(point, &format!("{name}{cell}"));
    }
}

/// Squares side by side become one strip, which keeps the file small.
fn shade(panel: &mut Panel, tuning: &Tuning, squares: &[Rect]) {
    let are_neighbours = |a: &Rect, b: &Rect| a.bottom == b.bottom && b.left - a.right < a.width() / 2.0;
    let to_middle = tuning[Key::PlayerWidth] / 2.0;
    for strip in squares.chunk_by(are_neighbours) {
        let first = strip[0];
        let last = strip[strip.len() - 1];
        let area = first.union(&last).grown(SEAM_OVERLAP * first.width());
        panel.rect(&Rect { left: area.left + to_middle, right: area.right + to_middle, ..area }, colors::REACHED);
    }
}
