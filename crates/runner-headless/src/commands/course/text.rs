//! A course as a table.

use std::{fmt, iter};

use runner_core::{Feature, Key, ObstacleKind, Section, Target, Tuning, Window, counted};

use super::Listing;
use crate::layout::{Columns, MILLISECONDS_PER_SECOND, length};
use crate::ruler::{PIXELS, Ruler};

const COLUMNS: usize = 11;

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, {} ticks a second\n", self.title(), self.setup.tuning()[Key::TickRate])?;
        let columns = Columns::fitting(self.table());
        for row in self.table() {
            columns.write_row(f, &row)?;
        }
        Ok(())
    }
}

impl Listing {
    fn table(&self) -> impl Iterator<Item = [String; COLUMNS]> {
        let tuning = self.setup.tuning();
        let rows = self.sections().enumerate().flat_map(|(index, section)| rows(index, &section, self));
        iter::once(Row::heading(Ruler::of(tuning))).chain(rows).map(Row::into_cells)
    }
}

/// A row for each jump from a platform, and for each thing on it that is no jump. Only the first names the platform.
fn rows(index: usize, section: &Section, listing: &Listing) -> Vec<Row> {
    let tuning = listing.setup.tuning();
    let mut timed = Vec::new();
    for (road, features) in [("", &section.features[..]), ("high road: ", section.high_road())] {
        for (feature, window) in features.iter().filter_map(|feature| Some((feature, feature.window?))) {
            let row = Row::of_jump(feature, window, tuning);
            timed.push((window.first_tick, Row { jump: format!("{road}{}", row.jump), ..row }));
        }
    }
    let mut note = |tick: u64, words: String| timed.push((tick, Row { jump: format!("({words})"), ..Row::default() }));
    for obstacle in section.obstacles() {
        if matches!(obstacle.kind, ObstacleKind::Birds | ObstacleKind::Hall | ObstacleKind::SinkingRoof) {
            note(listing.tick_of(obstacle), obstacle.kind.name().to_owned());
        }
    }
    if let Some((x, district)) = section.gate().zip(section.district()) {
        note(listing.setup.tick_at(x).unwrap_or(0), format!("gate to {}", district.name()));
    }
    timed.sort_by_key(|&(tick, _)| tick);
    let mut rows: Vec<_> = timed.into_iter().map(|(_, row)| row).collect();
    if rows.is_empty() {
        rows.push(Row::default());
    }
    let edge = |value| Edge { pixels: length(value, 0), tiles: Ruler::of(tuning).tiles(value, PIXELS) };
    let first = &mut rows[0];
    first.platform = index.to_string();
    first.left = edge(section.platform.left);
    first.right = edge(section.platform.right);
    first.top = edge(section.platform.top);
    rows
}

#[derive(Default)]
struct Edge {
    pixels: String,
    tiles: String,
}

#[derive(Default)]
struct Row {
    platform: String,
    left: Edge,
    right: Edge,
    top: Edge,
    jump: String,
    press: String,
    window: String,
    hold: String,
}

impl Row {
    fn heading(ruler: Ruler) -> Self {
        let edge = |name: &str| Edge { pixels: name.to_owned(), tiles: ruler.heading("tiles") };
        Self {
            platform: "platform".to_owned(),
            left: edge("left"),
            right: edge("right"),
            top: edge("top"),
            jump: "jump".to_owned(),
            press: "press after ticks".to_owned(),
            window: "window".to_owned(),
            hold: "hold".to_owned(),
        }
    }

    fn of_jump(feature: &Feature, window: Window, tuning: &Tuning) -> Self {
        let seconds = (window.last_tick - window.first_tick) as f64 / tuning[Key::TickRate];
        let size = |value| format!("{} px{}", length(value, 0), Ruler::of(tuning).aside(value, PIXELS));
        Self {
            jump: match feature.target {
                Target::Gap => format!("gap {} wide", size(feature.area.width())),
                Target::Hazard => format!("hazard {} high", size(feature.area.height())),
                other => other.name().to_owned(),
            },
            press: format!("{} to {}", window.first_tick, window.last_tick),
            window: format!("{:.0} ms", seconds * MILLISECONDS_PER_SECOND),
            hold: match window.hold_ticks {
                0 => "tap".to_owned(),
                ticks => counted(ticks as usize, "tick"),
            },
            ..Self::default()
        }
    }

    fn into_cells(self) -> [String; COLUMNS] {
        let Self { platform, left, right, top, jump, press, window, hold } = self;
        [platform, left.pixels, left.tiles, right.pixels, right.tiles, top.pixels, top.tiles, jump, press, window, hold]
    }
}
