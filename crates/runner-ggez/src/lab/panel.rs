//! The lab's widgets. They change nothing in the game themselves; they return requests.

use egui::{Button, Color32, Panel, RichText, ScrollArea, Slider, SliderClamping, TextEdit, Ui};
use runner_core::{Group, Key, Takes, Tuning, World};
use runner_io::PRESETS;

use super::solver::Verdict;
use super::{Lab, Lead, Overlay, Request, SPEEDS};
use crate::view::palette::{DANGER, GOLD, SCARF};

const SIDE_WIDTH: f32 = 350.0;
const STRIP_HEIGHT: f32 = 182.0;

/// What the panel shows of the game.
pub struct Facts<'a> {
    pub world: &'a World,
    pub tuning: &'a Tuning,
    pub unsaved: &'a [Key],
    pub file: String,
    pub is_held: bool,
    pub dropped_ticks: u64,
}

pub fn color(color: ggez::graphics::Color) -> Color32 {
    let (red, green, blue) = color.to_rgb();
    Color32::from_rgb(red, green, blue)
}

/// The part of a key's range that is worth dragging over. The number field takes the rest.
pub fn slider_range(key: Key) -> Option<std::ops::RangeInclusive<f64>> {
    let (Takes::Number(range) | Takes::Whole(range)) = key.takes() else { return None };
    let usual = Tuning::default()[key];
    let (least, most) = if *range.start() == 0.0 {
        (0.0, if usual == 0.0 { 5.0 } else { 5.0 * usual })
    } else {
        (usual / 6.0, usual * 6.0)
    };
    let tidy = |value: f64| if value > 2.0 { value.round() } else { (value * 100.0).round() / 100.0 };
    Some(tidy(least).max(*range.start())..=tidy(most).min(*range.end()))
}

impl Lab {
    /// Lays out both panels. What is left of `ui` is for the game.
    pub fn panels(&mut self, ui: &mut Ui, facts: &Facts) -> Vec<Request> {
        let mut requests = Vec::new();
        Panel::right("lab").exact_size(SIDE_WIDTH).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            self.buttons(ui, facts, &mut requests);
            self.knowledge(ui, facts);
            ui.separator();
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for &group in Group::ALL {
                    ui.label(RichText::new(format!("[{}]", group.name())).monospace().color(color(SCARF)));
                    if group == Group::Jump {
                        ui.horizontal(|ui| {
                            ui.label("Lead with");
                            ui.selectable_value(&mut self.lead, Lead::HeightAndTime, "height and time");
                            ui.selectable_value(&mut self.lead, Lead::SpeedAndGravity, "speed and gravity");
                        });
                    }
                    group.keys().for_each(|key| requests.extend(self.key(ui, facts, key)));
                }
            });
        });
        Panel::bottom("readout").exact_size(STRIP_HEIGHT).resizable(false).show(ui, |ui| {
            ui.add_space(4.0);
            self.readout(ui, facts);
        });
        requests
    }

    fn buttons(&self, ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
        let mut row = |ui: &mut Ui, buttons: &[(&str, &str, bool, Request)]| {
            ui.horizontal(|ui| {
                for (label, help, is_enabled, request) in buttons {
                    if ui.add_enabled(*is_enabled, Button::new(*label)).on_hover_text(*help).clicked() {
                        requests.push(request.clone());
                    }
                }
            });
        };
        let (is_level, speed) =
            (facts.world.setup().level().is_some(), format!("{:.0}% (V)", 100.0 * SPEEDS[self.slowness]));
        row(
            ui,
            &[
                ("Save (Ctrl+S)", "Write the changed values to the tuning file", true, Request::Save),
                ("Save a test (T)", "Write the last attempt as a scenario", true, Request::SaveTest),
                ("Close (Tab)", "Changes stay in play", true, Request::Close),
            ],
        );
        row(
            ui,
            &[
                ("Undo", "Ctrl+Z", !self.undo.is_empty(), Request::Undo),
                ("Redo", "Ctrl+Y", !self.redo.is_empty(), Request::Redo),
                ("Swap (C)", "Switch between this tuning and the one before", self.other.is_some(), Request::Swap),
                (
                    "Replay try (G)",
                    "Play the last attempt's keys with this tuning, beside its ghost",
                    is_level,
                    Request::PlayAgain,
                ),
            ],
        );
        row(
            ui,
            &[
                (if facts.is_held { "Play (P)" } else { "Pause (P)" }, "Stop and start time", true, Request::Hold),
                ("Tick (N)", "Advance one tick", true, Request::Step),
                ("Rewind (B)", "Rewind half a second; hold the key to go on", true, Request::Rewind { seconds: 0.5 }),
                (&speed, "Slow down", true, Request::Slow),
            ],
        );
        let presets = PRESETS.iter().map(|preset| (preset.name, preset.text)).chain([("default", "")]);
        let mut presets: Vec<_> =
            presets.map(|(name, text)| (name, "Load this preset; the quiz stays", true, Request::Load(text))).collect();
        presets.push(("Restart (R)", "Start this run again", true, Request::Restart));
        row(ui, &presets);
    }

    fn knowledge(&mut self, ui: &mut Ui, facts: &Facts) {
        ui.horizontal(|ui| {
            ui.label("Show");
            let second = if facts.world.setup().level().is_some() {
                (Overlay::Route, "route")
            } else {
                (Overlay::Windows, "windows")
            };
            for (overlay, name) in [(Overlay::Boxes, "collision boxes"), second] {
                let mut is_shown = self.shown.contains(&overlay);
                if ui.checkbox(&mut is_shown, name).changed() {
                    self.shown.retain(|&shown| shown != overlay);
                    self.shown.extend(is_shown.then_some(overlay));
                }
            }
        });
        // One line each, whatever they say: a slider must not move while it is dragged.
        let mut line = |text: String, tint| _ = ui.add(egui::Label::new(RichText::new(text).color(tint)).truncate());
        let (plain, older) = (Color32::GRAY, if self.is_swapped { "Older tuning. " } else { "" });
        match facts.unsaved.len() {
            0 => line(format!("{older}As in {}", facts.file), plain),
            _ => line(format!("{older}Unsaved changes to {}", facts.file), color(GOLD)),
        }
        match self.solver.as_ref().map(|solver| solver.verdict()) {
            Some(Verdict::Route(path)) => line(
                format!("✓ The level can be finished, in {:.1} s", path.last().map_or(0.0, |end| end.seconds)),
                color(SCARF),
            ),
            Some(Verdict::Stuck { nearest }) => {
                line(format!("✗ Cannot be finished: stuck near x {:.0}, y {:.0}", nearest.x, nearest.y), color(DANGER))
            }
            Some(Verdict::Working) => line("Looking for a route…".to_owned(), plain),
            Some(Verdict::GaveUp) => line("The search for a route gave up".to_owned(), color(GOLD)),
            Some(Verdict::NoGoal) | None => line("Drag the ring on the tap's arc, or a slider".to_owned(), plain),
        }
    }

    fn key(&mut self, ui: &mut Ui, facts: &Facts, key: Key) -> Option<Request> {
        let (is_chosen, mut request) = (self.chosen.is_some_and(|index| Key::ALL[index] == key), None);
        let mut name = RichText::new(format!("{}{key}", if is_chosen { "▶ " } else { "" })).strong();
        if facts.unsaved.contains(&key) {
            name = name.color(color(GOLD));
        }
        let row = ui.add_enabled_ui(!self.lead.is_followed_by(key), |ui| {
            ui.horizontal(|ui| {
                ui.allocate_ui_with_layout(
                    egui::vec2(112.0, 18.0),
                    egui::Layout::left_to_right(egui::Align::Center),
                    |ui| {
                        ui.set_min_width(112.0);
                        ui.label(name);
                    },
                );
                if let Some(range) = slider_range(key) {
                    let (mut value, is_scale) = (facts.tuning[key], *range.start() > 0.0);
                    // `Never`, since any clamping rewrites a value outside the slider's own range.
                    let slider = Slider::new(&mut value, range)
                        .logarithmic(is_scale)
                        .clamping(SliderClamping::Never)
                        .update_while_editing(false);
                    let slider = if matches!(key.takes(), Takes::Whole(_)) {
                        slider.integer()
                    } else {
                        slider.custom_formatter(|value, _| short(value))
                    };
                    // Leaving the number field gives back the rounded text that it showed, which is no edit.
                    if ui.add(slider.suffix(format!(" {}", key.unit()))).changed()
                        && value.to_string() != short(facts.tuning[key])
                    {
                        request = Some(Request::Set(key, value.to_string()));
                    }
                } else {
                    let mut draft = self.drafts.remove(&key).unwrap_or_else(|| facts.tuning.text(key));
                    let field = ui.add(TextEdit::singleline(&mut draft).desired_width(190.0));
                    if field.lost_focus() && draft != facts.tuning.text(key) {
                        request = Some(Request::Set(key, draft));
                    } else if field.has_focus() {
                        self.drafts.insert(key, draft);
                    }
                }
            });
            ui.label(RichText::new(key.meaning()).small());
        });
        if is_chosen && std::mem::take(&mut self.scrolls_to_chosen) {
            row.response.scroll_to_me(None);
        }
        request
    }
}

/// A value to four significant digits, or a whole one in full, so that it fits its field.
pub fn short(value: f64) -> String {
    let scale = 10_f64.powf((3.0 - value.abs().log10().floor()).clamp(0.0, 6.0));
    ((value * scale).round() / scale).to_string()
}
