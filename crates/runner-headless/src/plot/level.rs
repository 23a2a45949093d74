//! A level, with whatever is drawn under and over it.

use runner_core::{DVec2, Key, Level, Rect, Tuning};

use super::fold::folds;
use super::page::page;
use super::panel::Panel;
use super::path::Path;
use super::{colors, feet, parts};
use crate::ruler::Ruler;

/// The coins that the last of `paths` took are drawn as taken.
pub fn level_run(title: String, tuning: &Tuning, ruler: Ruler, level: &Level, paths: &[Path<'_>]) -> String {
    let picture = Picture { tuning, ruler, level };
    let points = paths.iter().flat_map(Path::positions).map(point);
    level_page(&picture.panels(title, points, |panel| {
        parts::draw(panel, level, paths.last().map(|path| path.end));
        for path in paths {
            path.draw(panel);
        }
    }))
}

/// Its legend has only what is drawn.
pub fn level_page(panels: &[Panel]) -> String {
    let mut legend = parts::LEGEND.to_vec();
    legend.retain(|swatch| panels.iter().any(|panel| panel.shows(swatch.glyph)));
    page(panels, &legend)
}

pub fn point(at: DVec2) -> Rect {
    Rect::new(at.x, at.y, 0.0, 0.0)
}

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub tuning: &'a Tuning,
    pub ruler: Ruler,
    pub level: &'a Level,
}

impl Picture<'_> {
    /// They take in the level and all `others`. `draw` fills each, before the start and the parts are labelled.
    pub fn panels(
        &self,
        mut title: String,
        others: impl Iterator<Item = Rect>,
        draw: impl Fn(&mut Panel),
    ) -> Vec<Panel> {
        let own = self.level.pieces().iter().map(parts::extent).chain([point(self.level.start())]);
        let extents: Vec<_> = own.chain(others).collect();
        let mut panels = Vec::new();
        // A game may show its small scale by its player, or by its view.
        let unit = self.tuning[Key::PlayerHeight].min(Tuning::default()[Key::PlayerHeight] * self.tuning.view_scale());
        for fold in folds(&extents, unit) {
            // Only the first has the title.
            let mut panel = Panel::of_world(std::mem::take(&mut title), fold.bounds, fold.width, self.ruler);
            draw(&mut panel);
            self.mark(&mut panel, self.level.start(), "start", colors::INK);
            parts::label(&mut panel, self.level);
            panels.push(panel);
        }
        panels
    }

    /// A ring at the feet of a player at `position`.
    pub fn mark(&self, panel: &mut Panel, position: DVec2, name: &str, color: &str) {
        let point = feet(self.tuning, position);
        panel.ring(point, color);
        let cell = self.level.cell_at(position).map(|cell| format!(" ({cell})")).unwrap_or_default();
        panel.label(point, &format!("{name}{cell}"));
    }
}
