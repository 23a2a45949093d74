//! A slider or a field for every key.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use egui::{Align, Layout, RichText, Slider, SliderClamping, TextEdit, Ui};
use runner_core::{Group, Key, Takes, Tuning};

use crate::lab::steps::{short, slider_range};
use crate::lab::{Request, Way};
use crate::view::palette::{GOLD, SCARF};
use crate::workbench::{Edit, Workbench};

const NAME_SIZE: egui::Vec2 = egui::vec2(112.0, 18.0);
const FIELD_WIDTH: f32 = 190.0;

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

#[derive(Default)]
pub struct Knobs {
    lead: Lead,
    /// For the keyboard and gamepad; `None` until they are used.
    chosen: Option<Key>,
    scrolls_to_chosen: bool,
    /// Lists that are being typed.
    typed: BTreeMap<Key, String>,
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

    pub fn show(&mut self, ui: &mut Ui, workbench: &Workbench, requests: &mut Vec<Request>) {
        let unsaved = workbench.unsaved();
        for &group in Group::ALL {
            ui.label(RichText::new(format!("[{}]", group.name())).monospace().color(SCARF));
            if group == Group::Jump {
                ui.horizontal(|ui| {
                    ui.label("Lead with");
                    ui.selectable_value(&mut self.lead, Lead::HeightAndTime, "height and time");
                    ui.selectable_value(&mut self.lead, Lead::SpeedAndGravity, "speed and gravity");
                });
            }
            for key in group.keys() {
                if let Some(edit) = self.show_key(ui, workbench.tuning(), key, &unsaved) {
                    requests.push(Request::Edit(edit));
                }
            }
        }
    }

    fn show_key(&mut self, ui: &mut Ui, tuning: &Tuning, key: Key, unsaved: &[Key]) -> Option<Edit> {
        let is_chosen = self.chosen == Some(key);
        let mut name = RichText::new(if is_chosen { format!("▶ {key}") } else { key.to_string() }).strong();
        if unsaved.contains(&key) {
            name = name.color(GOLD);
        }
        let mut edit = None;
        let row = ui.add_enabled_ui(!self.lead.followers().contains(&key), |ui| {
            ui.horizontal(|ui| {
                ui.allocate_ui_with_layout(NAME_SIZE, Layout::left_to_right(Align::Center), |ui| {
                    ui.set_min_width(NAME_SIZE.x);
                    ui.label(name);
                });
                edit = match slider_range(key) {
                    Some(range) => slider(ui, tuning, key, range),
                    None => self.field(ui, tuning, key),
                };
            });
            ui.label(RichText::new(key.meaning()).small());
        });
        if is_chosen && self.scrolls_to_chosen {
            self.scrolls_to_chosen = false;
            row.response.scroll_to_me(None);
        }
        edit
    }

    fn field(&mut self, ui: &mut Ui, tuning: &Tuning, key: Key) -> Option<Edit> {
        let mut text = self.typed.remove(&key).unwrap_or_else(|| tuning.text(key));
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(FIELD_WIDTH));
        if field.lost_focus() && text != tuning.text(key) {
            return Some(Edit::Typed(key, text));
        }
        if field.has_focus() {
            self.typed.insert(key, text);
        }
        None
    }
}

fn slider(ui: &mut Ui, tuning: &Tuning, key: Key, range: RangeInclusive<f64>) -> Option<Edit> {
    let mut value = tuning[key];
    let is_a_scale = *range.start() > 0.0;
    let slider = Slider::new(&mut value, range)
        .logarithmic(is_a_scale)
        // Any clamping rewrites a value outside the slider's own range.
        .clamping(SliderClamping::Never)
        .update_while_editing(false)
        .suffix(format!(" {}", key.unit()));
    let slider = match key.takes() {
        Takes::Whole(_) => slider.integer(),
        _ => slider.custom_formatter(|value, _| short(value).to_string()),
    };
    // Leaving the number field gives back the rounded text that it showed, which is no edit.
    let is_edited = ui.add(slider).changed() && value != short(tuning[key]);
    is_edited.then_some(Edit::Number(key, value))
}
