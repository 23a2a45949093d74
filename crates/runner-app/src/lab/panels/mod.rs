//! The lab's widgets. They change nothing in the game themselves; they return requests.

mod buttons;
mod knobs;
mod plot;
mod readout;
mod status;

use egui::{Panel, ScrollArea, Ui};

use self::knobs::Knobs;
use super::Request;
use super::arcs::Arcs;
use super::overlay::Overlays;
use super::solver::Verdict;
use crate::picture::Layer;
use crate::play::Play;
use crate::services::Services;

const SIDE_WIDTH: f32 = 350.0;
const STRIP_HEIGHT: f32 = 182.0;

/// What the panels show of the game.
pub struct Facts<'a> {
    pub play: &'a Play,
    pub services: &'a Services,
    pub arcs: &'a Arcs,
    pub verdict: Option<&'a Verdict>,
    /// Game seconds to a real one.
    pub speed: f64,
}

#[derive(Default)]
pub struct Panels {
    knobs: Knobs,
    overlays: Overlays,
}

impl Panels {
    pub fn knobs(&mut self) -> &mut Knobs {
        &mut self.knobs
    }

    pub fn overlays(&self) -> Overlays {
        self.overlays
    }

    pub fn show(&mut self, ui: &mut Ui, captions: &mut Vec<Layer>, facts: &Facts) -> Vec<Request> {
        let mut requests = Vec::new();
        Panel::right("lab").exact_size(SIDE_WIDTH).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            buttons::show(ui, facts, &mut requests);
            self.show_overlay_switches(ui, facts);
            status::show(ui, captions, facts);
            ui.separator();
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.knobs.show(ui, facts.play.workbench(), &mut requests));
        });
        Panel::bottom("readout").exact_size(STRIP_HEIGHT).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            let Some(now) = facts.arcs.now() else { return };
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| readout::show(ui, facts.play.session(), now));
                plot::show(ui, now, facts.arcs.before());
            });
        });
        requests
    }

    fn show_overlay_switches(&mut self, ui: &mut Ui, facts: &Facts) {
        ui.horizontal(|ui| {
            ui.label("Show");
            ui.checkbox(&mut self.overlays.boxes, "collision boxes");
            if facts.play.world().setup().level().is_some() {
                ui.checkbox(&mut self.overlays.route, "route");
            } else {
                ui.checkbox(&mut self.overlays.windows, "windows");
            }
        });
    }
}
