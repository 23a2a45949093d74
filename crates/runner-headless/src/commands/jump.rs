//! `jump`: what was asked beside what the real step measured.

use std::fmt;
use std::path::PathBuf;

use clap::Args;
use runner_core::check::Press;
use runner_core::{Key, Problems, Tuning};
use runner_io::{TuningFlags, refuse_overwrite, write_atomic};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::flight::{FIGURES, Figures};
use crate::layout::{rounded, write_table};
use crate::output::{Format, Report, Status};
use crate::{inputs, plot};

/// The keys that shape the jump, as the lines that the text opens with.
const KEY_LINES: [[Key; 3]; 2] =
    [[Key::JumpHeight, Key::TimeToJumpApex, Key::Fuel], [Key::JumpSpeed, Key::Gravity, Key::TerminalVelocity]];
const KEY_DECIMALS: usize = 5;

#[derive(Args)]
#[command(after_help = "Examples:\n  runner-headless jump\n  runner-headless jump --config floaty --set fuel=0 --json")]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    /// Draw the three arcs as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(origin.path(), &[("--plot", &self.plot)])?;
        if let Some(path) = &self.plot {
            write_atomic(path, plot::jumps(&tuning, None))?;
        }
        format.print(&Jumps { tuning })
    }
}

struct Jumps {
    tuning: Tuning,
}

#[derive(Serialize)]
struct Comparison {
    #[serde(flatten)]
    measured: Figures,
    asked: Figures,
}

impl Jumps {
    fn compare(&self, press: Press) -> Comparison {
        Comparison { measured: Figures(press.measure(&self.tuning).flight), asked: Figures(press.asked(&self.tuning)) }
    }

    fn title(&self, press: Press) -> String {
        if press == Press::Tap {
            return "tap (down and up within a tick)".to_owned();
        }
        let held_seconds = press.hold_ticks(&self.tuning) as f64 / self.tuning[Key::TickRate];
        format!("{} (held {} s)", press.name(), rounded(held_seconds, 3))
    }

    fn table(&self) -> Vec<[String; 3]> {
        let mut rows = vec![["", "asked", "measured"].map(String::from)];
        for press in Press::ALL {
            rows.push([self.title(press), String::new(), String::new()]);
            let Comparison { measured: Figures(measured), asked: Figures(asked) } = self.compare(press);
            for figure in FIGURES {
                let cell = |flight| rounded((figure.of)(flight), figure.unit.exact_decimals());
                rows.push([format!("  {}, {}", figure.name, figure.unit.symbol()), cell(&asked), cell(&measured)]);
            }
        }
        rows
    }
}

impl Report for Jumps {}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for keys in KEY_LINES {
            let values = keys.map(|key| format!("{key} {} {}", rounded(self.tuning[key], KEY_DECIMALS), key.unit()));
            writeln!(f, "{}", values.join(", "))?;
        }
        writeln!(f)?;
        write_table(f, &self.table())?;
        let speed = rounded(self.tuning[Key::RunSpeed], 3);
        writeln!(f, "\nMeasured on level ground at {speed} px/s and {} ticks a second.", self.tuning[Key::TickRate])
    }
}

impl Serialize for Jumps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for &key in KEY_LINES.as_flattened() {
            object.serialize_entry(key.name(), &self.tuning[key])?;
        }
        for press in Press::ALL {
            object.serialize_entry(press.name(), &self.compare(press))?;
        }
        object.end()
    }
}
