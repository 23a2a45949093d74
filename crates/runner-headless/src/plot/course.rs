//! A course in rows, like lines of text. Sizes are in the world's pixels at the default `viewHeight`.

use runner_core::{DVec2, Key, Obstacle, ObstacleKind, Rect, Rises, Section, Setup, Target, Window};

use super::glyph::Glyph;
use super::page::{Swatch, page};
use super::panel::{Panel, WIDTH};
use super::path::Path;
use super::{colors, feet};
use crate::layout::{MILLISECONDS_PER_SECOND, rounded};
use crate::ruler::Ruler;

/// Rows grow wider than this only when there would be too many, and then have no room for labels.
const ROW_WIDTH: f64 = 4000.0;
const MOST_ROWS: f64 = 12.0;
const LEAST_ROW_HEIGHT: f64 = 720.0;
const BEHIND_START: f64 = 100.0;
const ABOVE_PATH: f64 = 40.0;
/// A window is a band this deep, under the surface of its platform.
const BAND_DEPTH: f64 = 30.0;
const LABEL_BELOW_BAND: f64 = 85.0;

/// `sections`, with where to press for each window.
pub fn course(title: &str, setup: &Setup, sections: &[Section]) -> String {
    course_run(title, setup, Ruler::of(setup.tuning()), sections, &[])
}

/// The same, with `paths` through them.
pub fn course_run(title: &str, setup: &Setup, ruler: Ruler, sections: &[Section], paths: &[Path<'_>]) -> String {
    let scale = setup.tuning().view_scale();
    let positions = || paths.iter().flat_map(Path::positions);
    let left = positions().map(|position| position.x).reduce(f64::min).unwrap_or(0.0) - BEHIND_START * scale;
    let last_edge = sections.last().map_or(0.0, |section| section.platform.right);
    let right = positions().map(|position| position.x).fold(last_edge, f64::max);
    let length = right.max(left + 1.0) - left;
    let usual_row_width = ROW_WIDTH * scale;
    let row_width = usual_row_width.max(length / MOST_ROWS);
    let row_height =
        positions().map(|position| position.y + ABOVE_PATH * scale).fold(LEAST_ROW_HEIGHT * scale, f64::max);

    let mut panels = Vec::new();
    for index in 0..(length / row_width).ceil() as usize {
        let title = if index == 0 { title } else { "" };
        let bounds = Rect::new(left + index as f64 * row_width, 0.0, row_width, row_height);
        let panel = Panel::of_world(title.to_owned(), bounds, WIDTH, ruler);
        let mut row = Strip { panel, setup, has_room_for_labels: row_width <= usual_row_width };
        for section in sections {
            row.draw(section);
        }
        for path in paths {
            path.draw(&mut row.panel);
        }
        panels.push(row.panel);
    }
    page(&panels, &legend(sections))
}

fn legend(sections: &[Section]) -> Vec<Swatch> {
    let features = || sections.iter().flat_map(|section| &section.features);
    let mut legend = Vec::new();
    // A replay lists no windows.
    if features().any(|feature| feature.window.is_some()) {
        legend.push(Swatch::filled("window to press", colors::WINDOW));
    }
    legend.push(Swatch::filled("hazard", colors::HAZARD));
    if features().any(|feature| !feature.target.is_demanded()) {
        legend.push(Swatch::filled("number", colors::NUMBER));
    }
    for (kind, name, color) in
        [(ObstacleKind::Spring, "spring", colors::SPRING), (ObstacleKind::Fork, "high road", colors::ONE_WAY)]
    {
        if sections.iter().any(|section| section.obstacle(kind).is_some()) {
            legend.push(Swatch::filled(name, color));
        }
    }
    if sections.iter().any(|section| !section.coins().is_empty()) {
        legend.push(Swatch::filled("coin", colors::COIN));
    }
    legend
}

struct Strip<'a> {
    panel: Panel,
    setup: &'a Setup,
    has_room_for_labels: bool,
}

impl Strip<'_> {
    fn draw(&mut self, section: &Section) {
        let scale = self.setup.tuning().view_scale();
        let platform = section.platform;
        let mut solid = Rect::new(platform.left, 0.0, platform.right - platform.left, platform.top);
        if let Some(sinking) = section.obstacle(ObstacleKind::SinkingRoof) {
            self.panel.rect(&Rect { top: sinking.area.bottom, ..solid }, colors::SOLID);
            solid.right = sinking.area.left;
        }
        self.panel.rect(&solid, colors::SOLID);
        for obstacle in section.obstacles() {
            self.draw_obstacle(obstacle);
        }
        if let Some((x, district)) = section.gate().zip(section.district()).filter(|_| self.has_room_for_labels) {
            self.panel.label_if_room(DVec2::new(x, platform.top), &format!("gate to {}", district.name()));
        }
        for coin in section.coins() {
            self.panel.glyph(&coin.area, Glyph::Coin);
        }
        for feature in &section.features {
            match feature.target {
                Target::Hazard => self.panel.rect(&feature.area, colors::HAZARD),
                Target::Number(_) => self.panel.rect(&feature.area, colors::NUMBER),
                _ => {}
            }
            let Some(window) = feature.window else { continue };
            let top = section.top_at(self.feet_after(window.last_tick));
            let band = Rect {
                left: self.feet_after(window.first_tick),
                right: self.feet_after(window.last_tick),
                bottom: top - BAND_DEPTH * scale,
                top,
            };
            self.panel.rect(&band, colors::WINDOW);
            if self.has_room_for_labels && feature.target.is_demanded() {
                let place = DVec2::new(band.center().x, (band.bottom - LABEL_BELOW_BAND * scale).max(0.0));
                self.panel.caption(place, &self.hold_in_words(window));
            }
        }
    }

    /// What moves is drawn where the player meets it.
    fn draw_obstacle(&mut self, obstacle: &Obstacle) {
        let area = &obstacle.area;
        for spikes in obstacle.spikes() {
            self.panel.rect(spikes, colors::HAZARD);
        }
        match obstacle.kind {
            ObstacleKind::Spring => self.panel.rect(area, colors::SPRING),
            ObstacleKind::Hall => self.panel.rect(area, colors::SOLID),
            ObstacleKind::Fork => self.panel.rect(area, colors::ONE_WAY),
            ObstacleKind::SinkingRoof => self.panel.glyph(area, Glyph::Slope(Rises::Left)),
            _ => self.panel.rect(area, colors::HAZARD),
        }
        if self.has_room_for_labels {
            let y = if obstacle.kind == ObstacleKind::Hall { area.bottom } else { area.top };
            self.panel.label_if_room(DVec2::new(area.center().x, y), obstacle.kind.name());
        }
    }

    fn feet_after(&self, tick: u64) -> f64 {
        let x = self.setup.x_after(tick).unwrap_or(0.0);
        feet(self.setup.tuning(), DVec2::new(x, 0.0)).x
    }

    fn hold_in_words(&self, window: Window) -> String {
        if window.hold_ticks == 0 {
            return "tap".to_owned();
        }
        let seconds = window.hold_ticks as f64 / self.setup.tuning()[Key::TickRate];
        format!("hold {} ms", rounded(seconds * MILLISECONDS_PER_SECOND, 0))
    }
}
