//! A course as a table.

use std::{fmt, iter};

use runner_core::{Feature, Key, Section, Target, Window};

use super::Listing;
use crate::layout::{Columns, MILLISECONDS_PER_SECOND, rounded};

const HEADING: [&str; 8] = ["platform", "left", "right", "top", "jump", "press after ticks", "window", "hold"];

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
    fn table(&self) -> impl Iterator<Item = [String; HEADING.len()]> {
        let tick_rate = self.setup.tuning()[Key::TickRate];
        let rows = self.sections().enumerate().flat_map(move |(index, section)| rows(index, &section, tick_rate));
        iter::once(HEADING.map(String::from)).chain(rows.map(Row::into_cells))
    }
}

/// A row for each jump from a platform. Only the first names the platform.
fn rows(index: usize, section: &Section, tick_rate: f64) -> Vec<Row> {
    let mut rows = Vec::new();
    for feature in &section.features {
        if let Some(window) = feature.window {
            rows.push(Row::of_jump(feature, window, tick_rate));
        }
    }
    if rows.is_empty() {
        rows.push(Row::default());
    }
    let first = &mut rows[0];
    first.platform = index.to_string();
    first.left = rounded(section.platform.left, 0);
    first.right = rounded(section.platform.right, 0);
    first.top = rounded(section.platform.top, 0);
    rows
}

#[derive(Default)]
struct Row {
    platform: String,
    left: String,
    right: String,
    top: String,
    jump: String,
    press: String,
    window: String,
    hold: String,
}

impl Row {
    fn of_jump(feature: &Feature, window: Window, tick_rate: f64) -> Self {
        let seconds = (window.last_tick - window.first_tick) as f64 / tick_rate;
        Self {
            jump: match feature.target {
                Target::Gap => format!("gap {:.0} px wide", feature.area.width()),
                Target::Hazard => format!("hazard {:.0} px high", feature.area.height()),
                other => other.name().to_owned(),
            },
            press: format!("{} to {}", window.first_tick, window.last_tick),
            window: format!("{:.0} ms", seconds * MILLISECONDS_PER_SECOND),
            hold: match window.hold_ticks {
                0 => "tap".to_owned(),
                ticks => format!("{ticks} ticks"),
            },
            ..Self::default()
        }
    }

    fn into_cells(self) -> [String; HEADING.len()] {
        [self.platform, self.left, self.right, self.top, self.jump, self.press, self.window, self.hold]
    }
}
