//! One key's name and controls, for a mouse or for a finger.

use std::collections::BTreeMap;

use egui::{Align, Button, DragValue, Layout, RichText, Sides, TextEdit, Ui};
use runner_core::{Key, Takes, Tuning};

use super::slider;
use crate::lab::Way;
use crate::lab::steps::{Scale, nudged, short};
use crate::view::palette::CREAM;
use crate::workbench::Edit;

const NAME_SIZE: egui::Vec2 = egui::vec2(128.0, 18.0);
const FIELD_WIDTH: f32 = 180.0;
/// What a row needs beside its slider.
const NAME_AND_NUMBER_WIDTH: f32 = 216.0;
const FINGER_TYPE: f32 = 16.0;
/// Dragging a number changes it by this share for each point.
const NUMBER_DRAG_SHARE: f64 = 0.005;

/// A list as it was typed. It stays in its field until the value changes, so one that is refused can be mended.
pub struct Typed {
    text: String,
    /// The value that it was typed over.
    over: String,
}

pub struct Row<'a> {
    pub key: Key,
    pub name: RichText,
    pub tuning: &'a Tuning,
    /// `None` for a list, a switch or a word.
    pub scale: Option<Scale>,
}

impl Row<'_> {
    pub fn show_for_a_mouse(self, ui: &mut Ui, typed: &mut BTreeMap<Key, Typed>) -> Option<Edit> {
        ui.spacing_mut().slider_width = ui.spacing().slider_width.min(ui.available_width() - NAME_AND_NUMBER_WIDTH);
        ui.allocate_ui_with_layout(NAME_SIZE, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(NAME_SIZE.x);
            ui.label(self.name.clone());
        });
        match self.scale {
            Some(scale) => {
                let dragged = slider::show(ui, scale, self.tuning[self.key], false);
                dragged.or(self.number(ui, scale)).map(|value| Edit::Number(self.key, value))
            }
            None => match self.key.takes() {
                Takes::Switch => self.switch(ui),
                Takes::Choice(words) => self.choice(ui, words),
                _ => self.list(ui, typed),
            },
        }
    }

    /// The name and value over a slider of the whole width, with a step down and up at its ends. Nothing is typed.
    pub fn show_for_a_finger(self, ui: &mut Ui) -> Option<Edit> {
        let Self { key, tuning, .. } = self;
        let name = self.name.clone().size(FINGER_TYPE);
        ui.add_space(6.0);
        let Some(scale) = self.scale else {
            ui.label(name);
            match key.takes() {
                Takes::Switch => return self.switch(ui),
                Takes::Choice(words) => return ui.horizontal(|ui| self.choice(ui, words)).inner,
                _ => _ = ui.label(tuning.text(key)),
            }
            return None;
        };
        let value = RichText::new(format!("{} {}", short(tuning[key]), key.unit())).size(FINGER_TYPE).color(CREAM);
        Sides::new().height(FINGER_TYPE).show(ui, |ui| ui.label(name), |ui| ui.label(value));
        let controls = ui.horizontal(|ui| {
            let button = ui.spacing().interact_size;
            let step = |ui: &mut Ui, sign: &str, way: Way| {
                if ui.add_sized(button, Button::new(sign)).clicked() { nudged(tuning, key, way) } else { None }
            };
            ui.spacing_mut().slider_width = ui.available_width() - 2.0 * (button.x + ui.spacing().item_spacing.x);
            let less = step(ui, "−", Way::Less);
            let dragged = slider::show(ui, scale, tuning[key], true);
            let more = step(ui, "+", Way::More);
            less.or(dragged).or(more)
        });
        controls.inner.map(|value| Edit::Number(key, value))
    }

    fn number(&self, ui: &mut Ui, scale: Scale) -> Option<f64> {
        let in_play = self.tuning[self.key];
        let mut value = in_play;
        let field = DragValue::new(&mut value)
            .speed(NUMBER_DRAG_SHARE * scale.size_at(in_play))
            .update_while_editing(false)
            .custom_formatter(|value, _| short(value).to_string())
            .suffix(format!(" {}", self.key.unit()));
        let is_changed = ui.add(field).changed();
        if matches!(self.key.takes(), Takes::Whole(_)) {
            value = value.round();
        }
        // Leaving the field gives back the rounded text that it showed, which is no edit.
        (is_changed && value != short(in_play)).then_some(value)
    }

    fn switch(&self, ui: &mut Ui) -> Option<Edit> {
        let mut is_on = self.tuning.is_on(self.key);
        let is_changed = ui.checkbox(&mut is_on, self.tuning.text(self.key)).changed();
        is_changed.then_some(Edit::Number(self.key, f64::from(is_on)))
    }

    fn choice(&self, ui: &mut Ui, words: &[&str]) -> Option<Edit> {
        let mut edit = None;
        for (place, &word) in words.iter().enumerate() {
            if ui.selectable_label(self.tuning[self.key] == place as f64, word).clicked() {
                edit = Some(Edit::Number(self.key, place as f64));
            }
        }
        edit
    }

    fn list(&self, ui: &mut Ui, typed: &mut BTreeMap<Key, Typed>) -> Option<Edit> {
        let in_play = self.tuning.text(self.key);
        let so_far = typed.remove(&self.key).filter(|typed| typed.over == in_play);
        let mut text = so_far.map_or_else(|| in_play.clone(), |typed| typed.text);
        let field = ui.add(TextEdit::singleline(&mut text).desired_width(FIELD_WIDTH));
        if text == in_play || (field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Escape))) {
            return None;
        }
        typed.insert(self.key, Typed { text: text.clone(), over: in_play });
        field.lost_focus().then_some(Edit::Typed(self.key, text))
    }
}
