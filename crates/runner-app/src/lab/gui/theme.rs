//! egui in the game's type and colours.

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Spacing, TextStyle, vec2};

use super::Fit;
use crate::picture::Font;
use crate::view::palette::{CREAM, GOLD, INK, MIST, TILE, WALL};

/// The height of a button or slider for a finger, in points.
const FINGER_SIZE: f32 = 44.0;

pub fn context() -> Context {
    let context = Context::default();
    let mut fonts = FontDefinitions::empty();
    for (font, family) in [(Font::Plain, FontFamily::Proportional), (Font::Mono, FontFamily::Monospace)] {
        fonts.font_data.insert(font.name().to_owned(), FontData::from_static(font.bytes()).into());
        fonts.families.insert(family, vec![font.name().to_owned()]);
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    // The window's size sets the zoom.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.panel_fill = WALL.into();
        visuals.extreme_bg_color = INK.into();
        visuals.faint_bg_color = INK.into();
        visuals.widgets.inactive.bg_fill = TILE.into();
        visuals.widgets.inactive.weak_bg_fill = TILE.into();
        visuals.widgets.inactive.fg_stroke.color = CREAM.into();
        visuals.widgets.noninteractive.fg_stroke.color = MIST.into();
        visuals.selection.bg_fill = GOLD.into();
        visuals.selection.stroke.color = INK.into();
    });
    context
}

pub fn set_sizes(context: &Context, fit: Fit) {
    context.global_style_mut(|style| {
        style.spacing = Spacing { slider_width: 112.0, item_spacing: vec2(6.0, 3.0), ..Spacing::default() };
        style.text_styles = egui::style::default_text_styles();
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
        if fit.is_for_fingers() {
            style.spacing.interact_size = vec2(FINGER_SIZE, FINGER_SIZE);
            style.spacing.button_padding.x = 12.0;
            style.spacing.item_spacing.y = 4.0;
            style.spacing.icon_width = 22.0;
            style.text_styles.insert(TextStyle::Button, FontId::proportional(15.0));
            style.text_styles.insert(TextStyle::Small, FontId::proportional(12.0));
        }
    });
}
