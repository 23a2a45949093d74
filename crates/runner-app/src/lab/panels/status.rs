//! Whether the tuning is saved, whether the level can be finished, and how hard that is. Each stays one line whatever it
//! says, since a slider must not move while it is dragged.

use egui::{RichText, Sense, TextStyle, Ui};
use glam::{DVec2, Vec2, vec2};
use runner_core::Level;
use runner_core::check::{Leeway, window_in_words};

use super::Facts;
use crate::lab::overlay::{TRAP_COLOR, color_of};
use crate::lab::solver::{Outlook, Solver, Verdict};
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
    let level = facts.play.venue().level().filter(|level| level.goal().is_some());
    let (Some(solver), Some(level)) = (facts.solver, level) else {
        return line(ui, captions, "Drag a ring on an arc, or a slider".to_owned(), GREY);
    };
    for (text, color) in [way_on(solver, level), hardship(solver.verdict(), level)] {
        line(ui, captions, text, color);
    }
}

/// Whether the goal can be reached: from where the player stands, once it has left the start.
fn way_on(solver: &Solver, level: &Level) -> (String, Color) {
    let caveat = level.drawing().and_then(|drawing| drawing.caveat());
    let no =
        |text: &str| (caveat.map_or(format!("✗ {text}"), |caveat| format!("✗ {text}, with parts {caveat}")), DANGER);
    match (solver.outlook(), solver.verdict()) {
        (_, Some(Verdict::Flawed(fault))) => (format!("✗ {fault}"), DANGER),
        (Some(Outlook::CanFinish { seconds }), _) => (format!("✓ Can be finished from here, in {seconds:.1} s"), SCARF),
        (Some(Outlook::Trapped { proved: true }), _) => no("Cannot be finished from here"),
        (Some(Outlook::Trapped { proved: false }), _) => no("No route found from here"),
        (Some(Outlook::Unknown), _) => ("No route from here is known yet".to_owned(), GREY),
        (None, Some(Verdict::Won(won))) => (format!("✓ The level can be finished, in {:.1} s", won.seconds), SCARF),
        (None, Some(Verdict::Lost { proved: true, .. })) => no("Cannot be finished"),
        (None, Some(Verdict::Lost { proved: false, .. })) => no("No route found"),
        (None, Some(Verdict::GaveUp)) => ("The search for a route gave up".to_owned(), GOLD),
        (None, None) => ("Looking for a route…".to_owned(), GREY),
    }
}

/// Of the whole level: its hardest move and its traps, or what the player misses.
fn hardship(verdict: Option<&Verdict>, level: &Level) -> (String, Color) {
    let place = |at: DVec2| level.cell_at(at).map_or(format!("x {:.0}, y {:.0}", at.x, at.y), |cell| cell.to_string());
    match verdict {
        Some(Verdict::Won(won)) => {
            let Some(route) = &won.route else { return ("Measuring each move…".to_owned(), GREY) };
            let (hardest, color) = match route.hardest().filter(|hardest| hardest.needs_timing()) {
                Some(hardest) => {
                    let window = window_in_words(hardest.window_seconds);
                    (format!("Tightest window: {window}, at {}", place(hardest.position)), color_of(hardest.leeway()))
                }
                None => ("Every window is 1 s or more".to_owned(), color_of(Leeway::Easy)),
            };
            match won.reach.traps.len() {
                _ if won.zones.iter().any(|&(_, holds)| holds == Some(false)) => {
                    (format!("A zone fails. {hardest}"), DANGER)
                }
                0 => (hardest, color),
                1 => (format!("1 trap. {hardest}"), TRAP_COLOR),
                count => (format!("{count} traps. {hardest}"), TRAP_COLOR),
            }
        }
        Some(Verdict::Lost { missed, .. }) => {
            (format!("Missed by {:.1} px: {} at {}", missed.by, missed.what.name(), place(missed.position)), DANGER)
        }
        _ => (" ".to_owned(), GREY),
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
