//! The lab's widgets. They change nothing in the game themselves; they return requests.

mod buttons;
mod footwork;
mod knobs;
mod plot;
mod readout;
mod row;
mod slider;
mod status;

use egui::scroll_area::{DragScroll, ScrollSource};
use egui::{Panel, ScrollArea, Ui};

use self::knobs::Knobs;
use super::Request;
use super::arcs::{Arcs, OnLevelGround};
use super::gui::{Dock, Fit};
use super::overlay::Overlays;
use super::solver::Solver;
use crate::picture::Layer;
use crate::play::Play;
use crate::services::Services;

const SIDE_WIDTH: f32 = 350.0;
const STRIP_HEIGHT: f32 = 182.0;
/// The strip shows both plots if it has this much room for them, and otherwise a choice.
const TWO_PLOTS_WIDTH: f32 = 520.0;
/// The most of a small window that the panel of tabs takes, beside the game and under it.
const MOST_OF_THE_WIDTH: f32 = 0.48;
const MOST_OF_THE_HEIGHT: f32 = 0.55;
/// Under a view of 16 by 9, the game keeps this many points for the buttons that walk.
const THUMB_ROOM: f32 = 90.0;

/// What the panels show of the game.
pub struct Facts<'a> {
    pub play: &'a Play,
    pub services: &'a Services,
    pub arcs: &'a Arcs,
    pub solver: Option<&'a Solver>,
    /// Game seconds to a real one.
    pub speed: f64,
    pub fit: Fit,
}

impl Facts<'_> {
    fn is_in_a_level(&self) -> bool {
        self.play.world().setup().level().is_some()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
enum Chart {
    #[default]
    Height,
    Speed,
}

impl Chart {
    fn show(self, ui: &mut Ui, facts: &Facts, now: &OnLevelGround) {
        let before = facts.arcs.before();
        match self {
            Self::Height => plot::show(ui, now, before, facts.is_in_a_level()),
            Self::Speed => footwork::show(ui, &now.tuning, before.map(|before| &before.tuning)),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Tune,
    Tools,
    Figures,
}

#[derive(Default)]
pub struct Panels {
    knobs: Knobs,
    overlays: Overlays,
    tab: Tab,
    /// The plot to show where there is room for only one.
    chart: Chart,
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
        let window = facts.fit.size;
        let tabbed = match facts.fit.dock {
            Dock::Around => {
                self.show_all(ui, captions, facts, &mut requests);
                return requests;
            }
            Dock::Side => Panel::right("tabs beside").exact_size(SIDE_WIDTH.min(MOST_OF_THE_WIDTH * window.x)),
            Dock::Below => {
                let spare = window.y - window.x * 9.0 / 16.0 - THUMB_ROOM;
                Panel::bottom("tabs below").exact_size(spare.clamp(0.0, MOST_OF_THE_HEIGHT * window.y))
            }
        };
        tabbed.resizable(false).show(ui, |ui| self.show_tabs(ui, captions, facts, &mut requests));
        requests
    }

    fn show_all(&mut self, ui: &mut Ui, captions: &mut Vec<Layer>, facts: &Facts, requests: &mut Vec<Request>) {
        Panel::right("lab").exact_size(SIDE_WIDTH).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            buttons::show(ui, facts, requests);
            self.show_overlay_switches(ui, facts);
            status::show(ui, captions, facts);
            ui.separator();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.knobs.show(ui, facts, requests));
        });
        Panel::bottom("readout").exact_size(STRIP_HEIGHT).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            let Some(now) = facts.arcs.now() else { return };
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(SIDE_WIDTH);
                    readout::show(ui, facts.play.session(), now);
                });
                ui.vertical(|ui| self.show_charts(ui, facts, now));
            });
        });
    }

    fn show_charts(&mut self, ui: &mut Ui, facts: &Facts, now: &OnLevelGround) {
        if !facts.is_in_a_level() {
            Chart::Height.show(ui, facts, now);
        } else if ui.available_width() >= TWO_PLOTS_WIDTH {
            ui.columns_const(|[left, right]| {
                Chart::Height.show(left, facts, now);
                Chart::Speed.show(right, facts, now);
            });
        } else {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.chart, Chart::Height, "Height");
                ui.selectable_value(&mut self.chart, Chart::Speed, "Speed");
            });
            self.chart.show(ui, facts, now);
        }
    }

    fn show_tabs(&mut self, ui: &mut Ui, captions: &mut Vec<Layer>, facts: &Facts, requests: &mut Vec<Request>) {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.selectable_value(&mut self.tab, Tab::Tune, "Tune");
            ui.selectable_value(&mut self.tab, Tab::Tools, "Tools");
            ui.selectable_value(&mut self.tab, Tab::Figures, "Figures");
            buttons::show_close(ui, facts, requests);
        });
        status::show(ui, captions, facts);
        ui.separator();
        let drag = if facts.fit.is_for_fingers() { DragScroll::Always } else { DragScroll::Never };
        let scroll =
            ScrollArea::vertical().id_salt(self.tab).scroll_source(ScrollSource { drag, ..Default::default() });
        scroll.auto_shrink(false).show(ui, |ui| match self.tab {
            Tab::Tune => self.knobs.show(ui, facts, requests),
            Tab::Tools => {
                buttons::show(ui, facts, requests);
                self.show_overlay_switches(ui, facts);
            }
            Tab::Figures => {
                let Some(now) = facts.arcs.now() else { return };
                let size = egui::vec2(ui.available_width(), STRIP_HEIGHT);
                ui.allocate_ui(size, |ui| Chart::Height.show(ui, facts, now));
                readout::show(ui, facts.play.session(), now);
                if facts.is_in_a_level() {
                    ui.allocate_ui(size, |ui| Chart::Speed.show(ui, facts, now));
                }
            }
        });
    }

    fn show_overlay_switches(&mut self, ui: &mut Ui, facts: &Facts) {
        ui.horizontal(|ui| {
            ui.label("Show");
            ui.checkbox(&mut self.overlays.boxes, "collision boxes");
            if facts.is_in_a_level() {
                ui.checkbox(&mut self.overlays.route, "route");
            } else {
                ui.checkbox(&mut self.overlays.windows, "windows");
            }
        });
    }
}
