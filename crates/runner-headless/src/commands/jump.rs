//! `jump`: what was asked beside what the real step measured.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use clap::Args;
use runner_core::check::{Press, Ramp};
use runner_core::{Key, Problems, Tuning};
use runner_io::{TuningFlags, refuse_overwrite};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::flight::{JUMP_KEYS, Jump, Size, Unit, top_speed_key};
use crate::footwork::{Gait, SpeedChange};
use crate::layout::{rounded, write_table};
use crate::output::{Format, Report, Status};
use crate::ruler::{PIXELS, Ruler};
use crate::{inputs, plot};

/// After [`JUMP_KEYS`], the text names each of these, if it is off its default.
const EXTRA_KEYS: [Key; 7] = [
    Key::FallGravityScale,
    Key::BoostGravityScale,
    Key::BoostSpeedScale,
    Key::ApexSpeed,
    Key::ApexGravityScale,
    Key::RunningJumpScale,
    Key::JumpBoost,
];
/// The speeds that distances are given at.
const SPEED_KEYS: [Key; 3] = [Key::RunSpeed, Key::WalkSpeed, Key::SprintSpeed];
const KEYS_IN_LINE: usize = 3;
const KEY_DECIMALS: usize = 5;

#[derive(Args)]
#[command(after_help = "Examples:\n  runner-headless jump\n  runner-headless jump --config floaty --set fuel=0 --json")]
pub struct Flags {
    #[command(flatten)]
    tuning: TuningFlags,
    /// Draw the arcs of the four jumps as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

impl Flags {
    pub fn run(self, format: Format) -> Result<Status, Problems> {
        let (tuning, origin) = inputs::tuning(&self.tuning)?;
        refuse_overwrite(origin.path(), &[("--plot", &self.plot)])?;
        if let Some(path) = &self.plot {
            plot::save(path, plot::jumps(&tuning))?;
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
    measured: Size,
    asked: Size,
}

impl Jumps {
    fn compare(&self, jump: Jump) -> Comparison {
        Comparison { measured: jump.measured(&self.tuning), asked: jump.asked(&self.tuning) }
    }

    fn ruler(&self) -> Ruler {
        Ruler::of(&self.tuning)
    }

    fn write_keys(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let defaults = Tuning::default();
        let is_moved = |key: &Key| self.tuning[*key] != defaults[*key];
        let extras: Vec<_> = EXTRA_KEYS.into_iter().filter(is_moved).collect();
        let speeds: Vec<_> = SPEED_KEYS.into_iter().filter(|&key| self.tuning.is_on(key)).collect();
        let lines = JUMP_KEYS.chunks(KEYS_IN_LINE).chain(extras.chunks(KEYS_IN_LINE)).chain([&speeds[..]]);
        for keys in lines {
            let values: Vec<_> = keys.iter().map(|&key| self.key_in_words(key)).collect();
            writeln!(f, "{}", values.join(", "))?;
        }
        Ok(())
    }

    fn key_in_words(&self, key: Key) -> String {
        let value = self.tuning[key];
        let in_own_unit = format!("{key} {} {}", rounded(value, KEY_DECIMALS), key.unit());
        format!("{}{}", in_own_unit.trim_end(), self.ruler().aside(value, key.unit()))
    }

    fn title(&self, jump: Jump) -> String {
        match jump {
            Jump::OnCourse(Press::Tap) => "tap (down and up within a tick)".to_owned(),
            Jump::OnCourse(press) => {
                let held_seconds = press.hold_ticks(&self.tuning) as f64 / self.tuning[Key::TickRate];
                format!("{} (held {} s)", press.name(), rounded(held_seconds, 3))
            }
            Jump::Running => format!("running (full, from {})", top_speed_key(&self.tuning)),
        }
    }

    fn jump_table(&self) -> Vec<[String; 4]> {
        let ruler = self.ruler();
        let mut rows = vec![["", "asked", "measured", &ruler.heading("in tiles")].map(String::from)];
        for jump in Jump::ALL {
            rows.push([&self.title(jump), "", "", ""].map(String::from));
            let Comparison { measured, asked } = self.compare(jump);
            for figure in jump.figures() {
                let cell = |size| rounded((figure.of)(size), figure.unit.exact_decimals());
                let tiles = ruler.tiles((figure.of)(&measured), figure.unit.symbol());
                let label = format!("  {}, {}", figure.name, figure.unit.symbol());
                rows.push([label, cell(&asked), cell(&measured), tiles]);
            }
        }
        rows
    }

    /// A row for each change of speed that takes time.
    fn footwork_rows(&self) -> Vec<[String; 4]> {
        let mut rows = Vec::new();
        for gait in Gait::ALL {
            let Some(footwork) = gait.footwork(&self.tuning) else { continue };
            for change in &SpeedChange::ALL {
                let Ramp { seconds, distance, .. } = (change.of)(&footwork);
                if seconds > 0.0 {
                    rows.push([
                        format!("  {}", change.label(gait)),
                        rounded(seconds, Unit::Seconds.exact_decimals()),
                        rounded(distance, Unit::Pixels.exact_decimals()),
                        self.ruler().tiles(distance, PIXELS),
                    ]);
                }
            }
        }
        rows
    }

    fn write_footwork(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.footwork_rows();
        if rows.is_empty() {
            return Ok(());
        }
        let tiles = self.ruler().heading("in tiles");
        rows.insert(0, ["on the ground of a level", "time, s", "distance, px", &tiles].map(String::from));
        writeln!(f)?;
        write_table(f, &rows)
    }
}

impl Report for Jumps {}

impl fmt::Display for Jumps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_keys(f)?;
        writeln!(f)?;
        write_table(f, &self.jump_table())?;
        writeln!(f, "\nMeasured on level ground at {} ticks a second.", self.tuning[Key::TickRate])?;
        writeln!(f, "A course starts at runSpeed. The other speeds, and the running jump, are for levels.")?;
        self.write_footwork(f)
    }
}

impl Serialize for Jumps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for key in JUMP_KEYS {
            object.serialize_entry(key.name(), &self.tuning[key])?;
        }
        for jump in Jump::ALL {
            object.serialize_entry(jump.name(), &self.compare(jump))?;
        }
        let footwork = BTreeMap::from(Gait::ALL.map(|gait| (gait.name(), gait.json(&self.tuning))));
        object.serialize_entry("footwork", &footwork)?;
        object.end()
    }
}
