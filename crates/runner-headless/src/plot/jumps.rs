//! The arcs of the three presses.

use runner_core::check::{Measured, Press, Sample};
use runner_core::{DVec2, Key, Rect, Tuning};

use super::page::page;
use super::panel::{Axes, Panel, Stroke};
use crate::layout::rounded;

const PANEL_HEIGHT: f64 = 300.0;
/// The axes reach this many times as far as the arcs, which leaves room for the labels.
const HEADROOM: DVec2 = DVec2::new(1.04, 1.15);

/// One way to lay out an arc.
struct View {
    title: &'static str,
    axes: Axes,
    place: fn(&Sample) -> DVec2,
}

const VIEWS: [View; 2] = [
    View {
        title: "Height over time",
        axes: Axes { x: "time from the press, s", y: "height, px" },
        place: |sample| DVec2::new(sample.seconds, sample.position.y),
    },
    View {
        title: "Height over distance, at runSpeed",
        axes: Axes { x: "distance from the press, px", y: "height, px" },
        place: |sample| sample.position,
    },
];

struct PlottedJump {
    measured: Measured,
    stroke: Stroke,
    label: Option<String>,
}

/// The three jumps over time and over distance, with those of an `old` tuning dashed.
pub fn jumps(tuning: &Tuning, old: Option<&Tuning>) -> String {
    let mut jumps = Vec::new();
    for press in Press::ALL {
        let measured = press.measure(tuning);
        // With no fuel the three are one arc, and need one label.
        let label = if press == Press::Tap || tuning[Key::Fuel] > 0.0 {
            Some(format!("{} {} px", press.name(), rounded(measured.flight.height, 1)))
        } else {
            None
        };
        jumps.push(PlottedJump { measured, stroke: Stroke::Solid, label });
    }
    if let Some(old) = old {
        for press in Press::ALL {
            jumps.push(PlottedJump { measured: press.measure(old), stroke: Stroke::Dashed, label: None });
        }
    }
    let note = if old.is_some() { " (old dashed, new solid)" } else { "" };
    page(&VIEWS.map(|view| view.panel(&jumps, note)), &[])
}

impl View {
    fn panel(&self, jumps: &[PlottedJump], note: &str) -> Panel {
        let points = jumps.iter().flat_map(|jump| &jump.measured.path).map(self.place);
        let size = points.fold(DVec2::ZERO, DVec2::max) * HEADROOM;
        let bounds = Rect::new(0.0, 0.0, size.x, size.y);
        let mut panel = Panel::new(format!("{}{note}", self.title), bounds, PANEL_HEIGHT, self.axes);
        for jump in jumps {
            let path = &jump.measured.path;
            panel.path(path, self.place, jump.stroke);
            if let Some(label) = &jump.label {
                let apex = path.iter().map(self.place).max_by(|a, b| a.y.total_cmp(&b.y));
                panel.label(apex.unwrap_or_default(), label);
            }
        }
        panel
    }
}
