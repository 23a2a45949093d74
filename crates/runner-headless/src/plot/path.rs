//! The player's way through a course or a level.

use runner_core::check::Sample;
use runner_core::{DVec2, Rect, World};

use super::glyph::Glyph;
use super::panel::{Panel, Stroke};
use super::{colors, feet};

pub struct Path<'a> {
    /// The run's last moment.
    pub end: &'a World,
    /// Each but the last ends in a death, and the next starts at a checkpoint.
    pub lives: Vec<Vec<Sample>>,
    pub stroke: Stroke,
    /// What its end is labelled, if anything.
    pub end_label: Option<String>,
}

impl Path<'_> {
    pub fn positions(&self) -> impl Iterator<Item = DVec2> {
        self.lives.iter().flatten().map(|sample| sample.position)
    }

    pub fn draw(&self, panel: &mut Panel) {
        let place = |sample: &Sample| feet(self.end.setup().tuning(), sample.position);
        for life in &self.lives {
            panel.path(life, place, self.stroke);
        }
        let mut ends = self.lives.iter().filter_map(|life| life.last()).map(place);
        let last_end = ends.next_back();
        for death in ends {
            panel.glyph(&Rect::new(death.x, death.y, 0.0, 0.0), Glyph::Death);
        }
        if let (Some(label), Some(end)) = (&self.end_label, last_end) {
            // A fall from a course ends below its panel.
            let end = end.max(DVec2::new(f64::MIN, panel.bottom()));
            panel.ring(end, colors::INK);
            panel.label(end, label);
        }
    }
}
