//! A whole SVG file: a legend, and panels in lines. Sizes are in the picture's pixels.

use std::fmt::Write;

use runner_core::{DVec2, State};

use super::colors::{self, INK};
use super::glyph::Glyph;
use super::panel::{BETWEEN_COLUMNS, MARGIN_LEFT, PAGE_WIDTH, Panel};

const ABOVE_LEGEND: f64 = 10.0;
const LEGEND_LINE_HEIGHT: f64 = 20.0;
const SWATCH_SIZE: DVec2 = DVec2::new(16.0, 12.0);
/// From the top of a swatch to the line that its name stands on.
const SWATCH_NAME_DROP: f64 = 11.0;
/// From the left of a swatch to its name.
const SWATCH_NAME_OFFSET: f64 = 21.0;
/// What a swatch takes of the legend's width, besides its name.
const SWATCH_SPACING: f64 = 40.0;
const CHARACTER_WIDTH: f64 = 7.0;

/// An entry of the legend.
#[derive(Clone, Copy)]
pub struct Swatch {
    pub name: &'static str,
    pub glyph: Glyph,
}

impl Swatch {
    pub const fn filled(name: &'static str, color: &'static str) -> Self {
        Self { name, glyph: Glyph::Fill(color) }
    }
}

/// The legend has the states of a jump if any panel shows a path, any other state that is shown, and then `swatches`.
pub fn page(panels: &[Panel], swatches: &[Swatch]) -> String {
    let mut all_swatches = Vec::new();
    let shown: Vec<_> = panels.iter().flat_map(Panel::states).collect();
    for state in State::EVERY {
        if shown.contains(&state) || (State::ALL.contains(state) && !shown.is_empty()) {
            all_swatches.push(Swatch::filled(state.name(), colors::of_state(*state)));
        }
    }
    all_swatches.extend_from_slice(swatches);

    let mut body = String::new();
    let mut height = write_legend(&mut body, &all_swatches);
    let mut right = PAGE_WIDTH;
    let mut top = height;
    for panel in panels {
        let left = if panel.fits_after(right) { right + BETWEEN_COLUMNS } else { MARGIN_LEFT };
        if left == MARGIN_LEFT {
            top = height;
        }
        panel.write(&mut body, left, top);
        right = left + panel.width();
        height = height.max(top + panel.height_with_margins());
    }
    let size = format!(r#"width="{PAGE_WIDTH}" height="{height:.0}""#);
    let view = format!(r#"viewBox="0 0 {PAGE_WIDTH} {height:.0}""#);
    let font = format!(r#"font-family="sans-serif" font-size="13" fill="{INK}""#);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {view} {font}>\n<rect {size} fill=\"white\"/>\n{body}</svg>\n"
    )
}

/// In as many lines as it takes. Returns its height.
fn write_legend(svg: &mut String, swatches: &[Swatch]) -> f64 {
    let mut corner = DVec2::new(MARGIN_LEFT, ABOVE_LEGEND);
    for Swatch { name, glyph } in swatches {
        let width = SWATCH_SPACING + CHARACTER_WIDTH * name.len() as f64;
        if corner.x + width > PAGE_WIDTH {
            corner = DVec2::new(MARGIN_LEFT, corner.y + LEGEND_LINE_HEIGHT);
        }
        *svg += &glyph.svg(corner, SWATCH_SIZE);
        let DVec2 { x, y } = corner + DVec2::new(SWATCH_NAME_OFFSET, SWATCH_NAME_DROP);
        _ = writeln!(svg, r#"<text x="{x}" y="{y}">{name}</text>"#);
        corner.x += width;
    }
    corner.y + LEGEND_LINE_HEIGHT
}
