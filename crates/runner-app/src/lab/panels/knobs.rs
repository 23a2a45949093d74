//! A slider or a field for every key.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::{Align, Button, Layout, Rect, RichText, Sides, Slider, SliderClamping, TextEdit, Ui, UiBuilder};
use runner_core::{Group, Key, Takes, Tuning};

use super::Facts;
use crate::lab::steps::{nudged, short, slider_range};
use crate::lab::{Request, Way};
use crate::view::palette::{CREAM, GOLD, SCARF};
use crate::workbench::Edit;

const NAME_SIZE: egui::Vec2 = egui::vec2(112.0, 18.0);
const FIELD_WIDTH: f32 = 190.0;
/// What a row needs beside its slider.
const NAME_AND_NUMBER_WIDTH: f32 = 200.0;
const FINGER_TYPE: f32 = 16.0;

/// Which pair of jump keys the sliders set. The other pair follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Lead {
    #[default]
    HeightAndTime,
    SpeedAndGravity,
}

impl Lead {
    fn followers(self) -> [Key; 2] {
        match self {
            Self::HeightAndTime => [Key::JumpSpeed, Key::Gravity],
            Self::SpeedAndGravity => [Key::JumpHeight, Key::TimeToJumpApex],
        }
    }
}

/// A list as it was typed. It stays in its field until the value changes, so one that is refused can be mended.
struct Typed {
    text: String,
    /// The value that it was typed over.
    over: String,
}

#[derive(Default)]
pub struct Knobs {
    lead: Lead,
    /// For the keyboard and gamepad; `None` until they are used.
    chosen: Option<Key>,
    scrolls_to_chosen: bool,
    typed: BTreeMap<Key, Typed>,
    /// Of each row, when it was last laid out.
    heights: BTreeMap<Key, f32>,
}

impl Knobs {
    /// The chosen key. With none yet, the first is chosen.
    pub fn chosen(&mut self) -> Key {
        *self.chosen.get_or_insert(Key::ALL[0])
    }

    pub fn choose(&mut self, way: Way) {
        let index = match (Key::ALL.iter().position(|&key| Some(key) == self.chosen), way) {
            (None, _) => 0,
            (Some(index), Way::Less) => index.saturating_sub(1),
            (Some(index), Way::More) => (index + 1).min(Key::ALL.len() - 1),
        };
        self.chosen = Some(Key::ALL[index]);
        self.scrolls_to_chosen = true;
    }

    pub fn show(&mut self, ui: &mut Ui, facts: &Facts, requests: &mut Vec<Request>) {
        let unsaved = facts.play.workbench().unsaved();
        for &group in Group::ALL {
            ui.label(RichText::new(format!("[{}]", group.name())).monospace().color(SCARF));
            if group == Group::Jump && !facts.fit.is_compact() {
                self.show_lead(ui);
            }
            for key in group.keys() {
                // On a small screen, the choice of pair waits until the other pair comes up.
                if key == Key::JumpSpeed && facts.fit.is_compact() {
                    self.show_lead(ui);
                }
                if self.skip_if_out_of_sight(ui, key) {
                    continue;
                }
                let row = ui.scope_builder(UiBuilder::new().id(egui::Id::new(key)), |ui| {
                    self.show_key(ui, facts, key, &unsaved)
                });
                self.heights.insert(key, row.response.rect.height());
                if let Some(edit) = row.inner {
                    requests.push(Request::Edit(edit));
                }
            }
        }
    }

    /// Most rows are scrolled away, and leaving only their room saves most of the lab's time.
    fn skip_if_out_of_sight(&self, ui: &mut Ui, key: Key) -> bool {
        let Some(&height) = self.heights.get(&key) else { return false };
        let room = Rect::from_min_size(ui.cursor().min, egui::vec2(ui.available_width(), height));
        // A field that is being typed in would lose its text.
        if ui.is_rect_visible(room) || self.chosen == Some(key) || ui.ctx().text_edit_focused() {
            return false;
        }
        ui.allocate_space(room.size());
        true
    }

    fn show_lead(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.label("Lead with");
            ui.selectable_value(&mut self.lead, Lead::HeightAndTime, "height and time");
            ui.selectable_value(&mut self.lead, Lead::SpeedAndGravity, "speed and gravity");
        });
    }

    fn show_key(&mut self, ui: &mut Ui, facts: &Facts, key: Key, unsaved: &[Key]) -> Option<Edit> {
        let tuning = facts.play.tuning();
        let is_chosen = self.chosen == Some(key);
        let mut name = RichText::new(if is_chosen { format!("▶ {key}") } else { key.to_string() }).strong();
        if unsaved.contains(&key) {
            name = name.color(GOLD);
        }
        let row = ui.add_enabled_ui(!self.lead.followers().contains(&key), |ui| {
            let edit = if facts.fit.is_for_fingers() {
                row_for_a_finger(ui, tuning, key, name)
            } else {
                ui.horizontal(|ui| self.row_for_a_mouse(ui, tuning, key, name)).inner
            };
            ui.label(RichText::new(key.meaning()).small());
            edit
        });
        if is_chosen && self.scrolls_to_chosen {
            self.scrolls_to_chosen = false;
            row.response.scroll_to_me(None);
        }
        row.inner
    }

    fn row_for_a_mouse(&mut self, ui: &mut Ui, tuning: &Tuning, key: Key, name: RichText) -> Option<Edit> {
        ui.spacing_mut().slider_width = ui.spacing().slider_width.min(ui.available_width() - NAME_AND_NUMBER_WIDTH);
        ui.allocate_ui_with_layout(NAME_SIZE, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(NAME_SIZE.x);
            ui.label(name);
        });
        match slider_range(key) {
            Some(range) => drag(ui, tuning, key, |value| slider(value, key, range)),
            None => self.field(ui, tuning, key),
        }
    }

    fn field(&mut self, ui: &mut Ui, tuning: &Tuning, key: Key) -> Option<Edit> {
        let in_play = tuning.text(key);
        let typed = self.typed.remove(&key).filter(|typed| typed.over == in_play);
        let mut text = typed.map_or_else(|| in_play.clone(), |typed| typed.text);
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(FIELD_WIDTH));
        if text == in_play || (field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape))) {
            return None;
        }
        self.typed.insert(key, Typed { text: text.clone(), over: in_play });
        field.lost_focus().then_some(Edit::Typed(key, text))
    }
}

/// The name and value over a slider of the whole width, with a step down and up at its ends. Nothing is typed.
fn row_for_a_finger(ui: &mut Ui, tuning: &Tuning, key: Key, name: RichText) -> Option<Edit> {
    ui.add_space(6.0);
    let Some(range) = slider_range(key) else {
        ui.label(name.size(FINGER_TYPE));
        ui.label(tuning.text(key));
        return None;
    };
    let value = RichText::new(format!("{} {}", short(tuning[key]), key.unit())).size(FINGER_TYPE).color(CREAM);
    Sides::new().height(FINGER_TYPE).show(ui, |ui| ui.label(name.size(FINGER_TYPE)), |ui| ui.label(value));
    let controls = ui.horizontal(|ui| {
        let button = ui.spacing().interact_size;
        let step = |ui: &mut Ui, sign: &str, way: Way| {
            let is_pressed = ui.add_sized(button, Button::new(sign)).clicked();
            nudged(tuning, key, way).filter(|_| is_pressed).map(|value| Edit::Number(key, value))
        };
        ui.spacing_mut().slider_width = ui.available_width() - 2.0 * (button.x + ui.spacing().item_spacing.x);
        let less = step(ui, "−", Way::Less);
        let dragged = drag(ui, tuning, key, |value| slider(value, key, range).show_value(false));
        let more = step(ui, "+", Way::More);
        less.or(dragged).or(more)
    });
    controls.inner
}

fn slider(value: &mut f64, key: Key, range: RangeInclusive<f64>) -> Slider<'_> {
    let is_a_scale = *range.start() > 0.0;
    let slider = Slider::new(value, range)
        .logarithmic(is_a_scale)
        // Any clamping rewrites a value outside the slider's own range.
        .clamping(SliderClamping::Never)
        .update_while_editing(false)
        .suffix(format!(" {}", key.unit()));
    match key.takes() {
        Takes::Whole(_) => slider.integer(),
        _ => slider.custom_formatter(|value, _| short(value).to_string()),
    }
}

/// Shows a slider for `key`, and returns the edit that was made with it.
fn drag(ui: &mut Ui, tuning: &Tuning, key: Key, slider: impl FnOnce(&mut f64) -> Slider<'_>) -> Option<Edit> {
    let mut value = tuning[key];
    // Leaving the number field gives back the rounded text that it showed, which is no edit.
    let is_edited = ui.add(slider(&mut value)).changed() && value != short(tuning[key]);
    is_edited.then_some(Edit::Number(key, value))
}
