//! egui in the game's type and colours.

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, TextStyle};

use crate::picture::Font;
use crate::view::palette::{CREAM, GOLD, INK, MIST, TILE, WALL};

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
        style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
        style.spacing.slider_width = 112.0;
        style.spacing.item_spacing.x = 6.0;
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
