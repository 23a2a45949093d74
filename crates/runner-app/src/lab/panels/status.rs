//! Two lines: whether the tuning is saved, and whether the level can be finished. Each stays one line whatever it
//! says, since a slider must not move while it is dragged.

use egui::{RichText, Sense, TextStyle, Ui};
use glam::{DVec2, Vec2, vec2};

use super::Facts;
use crate::lab::solver::Verdict;
use crate::picture::{Color, Font, Label, Layer, Style, Viewport};
use crate::view::palette::{DANGER, GOLD, GREY, SCARF};

pub fn show(ui: &mut Ui, captions: &mut Vec<Layer>, facts: &Facts) {
    let workbench = facts.play.workbench();
    let older = if workbench.history().is_swapped() { "Older tuning. " } else { "" };
    if workbench.unsaved().is_empty() {
        line(ui, captions, format!("{older}As in {}", workbench.name()), GREY);
    } else {
        line(ui, captions, format!("{older}Unsaved changes to {}", workbench.name()), GOLD);
    }
    let (verdict, color) = match facts.verdict {
        Some(Verdict::Route(path)) => {
            let seconds = path.last().map_or(0.0, |end| end.seconds);
            (format!("✓ The level can be finished, in {seconds:.1} s"), SCARF)
        }
        Some(Verdict::Stuck { nearest }) => (stuck(*nearest, facts), DANGER),
        Some(Verdict::Flawed(fault)) => (format!("✗ {fault}"), DANGER),
        Some(Verdict::Working) => ("Looking for a route…".to_owned(), GREY),
        Some(Verdict::GaveUp) => ("The search for a route gave up".to_owned(), GOLD),
        Some(Verdict::NoGoal) | None => ("Drag the ring on the tap's arc, or a slider".to_owned(), GREY),
    };
    line(ui, captions, verdict, color);
}

fn stuck(nearest: DVec2, facts: &Facts) -> String {
    let Some(drawing) = facts.play.venue().level().and_then(|level| level.drawing()) else {
        return format!("✗ Cannot be finished: stuck near x {:.0}, y {:.0}", nearest.x, nearest.y);
    };
    let cell = drawing.grid.cell_at(nearest);
    match drawing.caveat() {
        Some(caveat) => format!("✗ Stuck near {cell}, with parts {caveat}"),
        None => format!("✗ Cannot be finished: stuck near {cell}"),
    }
}

/// A file's name may be in a script that the panel's font lacks. The host then draws it, in a space left for it.
fn line(ui: &mut Ui, captions: &mut Vec<Layer>, text: String, color: Color) {
    let height = ui.text_style_height(&TextStyle::Body);
    let label = Label { text, at: Vec2::ZERO, style: Style::new(Font::Plain, height, color) };
    if label.is_simple() {
        ui.add(egui::Label::new(RichText::new(label.text).color(color)).truncate());
        return;
    }
    let (space, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), height), Sense::hover());
    let scale = ui.pixels_per_point();
    let origin = (vec2(space.left(), space.top()) * scale).round();
    let viewport = Viewport { origin, scale, size: vec2(space.width(), space.height()) };
    captions.push(Layer { labels: vec![label], ..Layer::new(viewport) });
}
