//! `jump`: what was asked beside what the real step measured.

use std::path::PathBuf;

use clap::Args;
use runner_core::check::{Flight, Press};
use runner_core::{Key, Problems};
use runner_io::{TuningFlags, refuse_overwrite, write_atomic};
use serde_json::{Value, json};

use crate::report::{Report, columns, rounded};
use crate::{inputs, plot};

#[derive(Args)]
#[command(after_help = "Examples:\n  runner-headless jump\n  runner-headless jump --config floaty --set fuel=0 --json")]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    /// Draw the three arcs as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// Each figure of a flight: its name for people, its unit, and the decimals worth showing.
pub const FIGURES: [(&str, &str, usize); 4] =
    [("height", "px", 3), ("time to apex", "s", 5), ("air time", "s", 5), ("distance", "px", 3)];

pub fn figures(flight: &Flight) -> [f64; 4] {
    [flight.height, flight.time_to_apex, flight.air_time, flight.distance]
}

pub fn flight_json(flight: &Flight) -> Value {
    json!({ "height": flight.height, "timeToApex": flight.time_to_apex, "airTime": flight.air_time, "distance": flight.distance })
}

impl Flags {
    pub fn run(self) -> Result<Report, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(origin.path(), &[("--plot", &self.plot)])?;
        self.plot.iter().try_for_each(|path| write_atomic(path, plot::jumps(&tuning, None)))?;
        let (mut text, mut json) = (String::new(), json!({}));
        for line in
            [[Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel], [Key::JumpSpeed, Key::Gravity, Key::TerminalVelocity]]
        {
            text += &line.map(|key| format!("{key} {} {}", rounded(tuning[key], 5), key.unit())).join(", ");
            text += "\n";
            line.into_iter().for_each(|key| json[key.name()] = tuning[key].into());
        }

        let mut rows = vec![["", "asked", "measured"].map(String::from)];
        for press in Press::ALL {
            let (asked, measured) = (press.asked(&tuning), press.measure(&tuning).flight);
            let held = press.hold_ticks(&tuning) as f64 / tuning[Key::TickRate];
            let title = if press == Press::Tap {
                "tap (down and up within a tick)".to_owned()
            } else {
                format!("{} (held {} s)", press.name(), rounded(held, 3))
            };
            rows.push([title, String::new(), String::new()]);
            for (((name, unit, decimals), asked), measured) in
                FIGURES.into_iter().zip(figures(&asked)).zip(figures(&measured))
            {
                rows.push([format!("  {name}, {unit}"), rounded(asked, decimals), rounded(measured, decimals)]);
            }
            json[press.name()] = flight_json(&measured);
            json[press.name()]["asked"] = flight_json(&asked);
        }
        text += &format!(
            "\n{}\nMeasured on level ground at {} px/s and {} ticks a second.",
            columns(&rows),
            rounded(tuning[Key::RunSpeed], 3),
            tuning[Key::TickRate]
        );
        Ok(Report::new(text, json))
    }
}
