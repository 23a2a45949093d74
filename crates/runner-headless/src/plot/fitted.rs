//! A game's logs, under the motion that was fitted to them.

use runner_core::check::fit::{Followed, Log};
use runner_core::{DVec2, Rect};

use super::axis::Axis;
use super::colors::{FITTED, LOGGED};
use super::glyph::Glyph;
use super::page::{Swatch, page};
use super::panel::{Axes, Panel, Stroke};
use crate::ruler::Ruler;

const PANEL_HEIGHT: f64 = 220.0;
/// A panel holds at most this many, so that each can be seen.
const MOST_FRAMES: usize = 500;
/// Above and below the motion, as a share of its span.
const HEADROOM: f64 = 0.06;

pub fn fitted(names: &[String], logs: &[Log], followed: &Followed) -> String {
    let ruler = Ruler::of(&followed.tuning);
    let mut panels = Vec::new();
    for ((name, log), path) in names.iter().zip(logs).zip(&followed.paths) {
        let length = path.len().div_ceil(path.len().div_ceil(MOST_FRAMES));
        for (what, axis) in [("height", DVec2::Y), ("x", DVec2::X)] {
            if axis == DVec2::X && !log.is_steered() {
                continue;
            }
            for (frames, path) in log.frames().chunks(length).zip(path.chunks(length)) {
                let logged =
                    frames.iter().map(|frame| DVec2::new(frame.seconds, DVec2::new(frame.x, frame.y).dot(axis)));
                let fitted = frames.iter().zip(path).map(|(frame, point)| DVec2::new(frame.seconds, point.dot(axis)));
                let axes = Axes { x: Axis::seconds("time"), y: Axis::pixels(what, ruler) };
                panels.push(panel(format!("{name}: {what}"), axes, &Vec::from_iter(logged), &Vec::from_iter(fitted)));
            }
        }
    }
    page(&panels, &[Swatch::filled("logged", LOGGED), Swatch { name: "fitted", glyph: Glyph::Line(FITTED) }])
}

fn panel(title: String, axes: Axes, logged: &[DVec2], fitted: &[DVec2]) -> Panel {
    let points = logged.iter().chain(fitted);
    let (least, most) = points.fold((DVec2::MAX, DVec2::MIN), |(least, most), &at| (least.min(at), most.max(at)));
    let size = (most - least).max(DVec2::new(f64::EPSILON, 1.0));
    let bounds = Rect::new(least.x, least.y - HEADROOM * size.y, size.x, (1.0 + 2.0 * HEADROOM) * size.y);
    let mut panel = Panel::new(title, bounds, PANEL_HEIGHT, axes);
    panel.dots(logged, LOGGED);
    panel.line(fitted, FITTED, Stroke::Thin);
    panel
}
